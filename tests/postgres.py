"""A private Postgres cluster on a Unix socket, for tests and benchmarks."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path


def find_programs():
    """The folder of initdb and pg_ctl, or None. Debian keeps them off the PATH."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    return found[-1].parent if found else None


def unprivileged(command):
    """Database servers refuse to run as root."""
    return ["runuser", "-u", "postgres", "--", *command] if os.geteuid() == 0 else command


class Cluster:
    def __init__(self, **settings):
        self.programs = find_programs()
        self.folder = Path(tempfile.mkdtemp(prefix="miner-pg-"))
        self.data = self.folder / "data"
        self.settings = {"listen_addresses": "", "unix_socket_directories": self.folder, **settings}

    def __enter__(self):
        if os.geteuid() == 0:
            shutil.chown(self.folder, "postgres")
        self.run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        with (self.data / "postgresql.conf").open("a") as conf:
            conf.writelines(f"{name} = '{value}'\n" for name, value in self.settings.items())
        self.control("start")
        return self

    def __exit__(self, *_):
        try:
            self.control("stop", "-m", "immediate")
        finally:
            shutil.rmtree(self.folder)

    def run(self, program, *arguments):
        command = unprivileged([str(self.programs / program), "-D", str(self.data), *arguments])
        subprocess.run(command, check=True, cwd=self.folder, stdout=subprocess.DEVNULL)

    def control(self, *arguments):
        self.run("pg_ctl", "-w", "-l", str(self.folder / "log"), *arguments)

    def url(self, database="postgres", user="postgres"):
        return f"postgresql+psycopg://{user}@/{database}?host={self.folder}"
