"""Shell scripts whose `miner` runs in this process, which spares each command a second of imports."""

import json
import os
import shlex
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, chdir
from pathlib import Path
from unittest.mock import patch

from miner.cli.app import app

# It hands over its arguments, folder, variables and streams, and exits as it is told.
_STAND_IN = """
import json, os, socket, sys
channel = socket.socket(fileno=int(sys.argv[1]))
socket.send_fds(channel, [json.dumps([sys.argv[2:], os.getcwd(), dict(os.environ)]).encode()], [0, 1, 2])
sys.exit(int(channel.recv(9) or 1))
"""


def run_script(script, folder, variables, *, installed=False):
    """What `sh -e` printed. It has to succeed. With `installed`, `miner` is a process of its own."""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"} | variables
    ours, theirs = socket.socketpair()
    if not installed:
        stand_in = shlex.join([sys.executable, "-ISc", _STAND_IN, str(theirs.fileno())])
        script = f'miner() {{ {stand_in} "$@"; }}\n{script}'
    with ours, tempfile.TemporaryFile() as output:
        with theirs:
            shell = subprocess.Popen(
                ["sh", "-ec", script], cwd=folder, env=environment, stdout=output, pass_fds=[theirs.fileno()]
            )
        while (request := socket.recv_fds(ours, 2**20, 3))[0]:
            ours.send(b"%d" % _run(*json.loads(request[0]), request[1]))
        assert shell.wait() == 0
        output.seek(0)
        return output.read().decode()


def _run(arguments, folder, environment, streams):
    with ExitStack() as stack:
        stack.enter_context(chdir(folder))
        stack.enter_context(patch.dict(os.environ, environment, clear=True))
        for name, mode, stream in zip(("stdin", "stdout", "stderr"), "rww", streams, strict=True):
            stack.enter_context(patch.object(sys, name, stack.enter_context(open(stream, mode))))
        try:
            app(arguments, prog_name="miner")
        except SystemExit as end:
            return end.code or 0
