"""Shell scripts whose `miner` is a fork of this process, which spares each command a second of imports."""

import json
import os
import shlex
import socket
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from miner.cli.app import app
from tests.safety.statements import fork

# It hands over its arguments, folder, variables and streams, and exits as it is told.
_STAND_IN = """
import json, os, socket, sys
channel = socket.socket(fileno=int(sys.argv[1]))
socket.send_fds(channel, [json.dumps([sys.argv[2:], os.getcwd(), dict(os.environ)]).encode()], [0, 1, 2])
sys.exit(int(channel.recv(9)))
"""


def run_script(script, folder, variables, *, forking=True):
    """What `sh -e` printed. It has to succeed. Without `forking`, `miner` is the installed command."""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"} | variables
    ours, theirs = socket.socketpair()
    if forking:
        stand_in = shlex.join([sys.executable, "-ISc", _STAND_IN, str(theirs.fileno())])
        script = f'miner() {{ {stand_in} "$@"; }}\n{script}'
    with ours, tempfile.TemporaryFile() as output:
        with theirs:
            shell = subprocess.Popen(
                ["sh", "-ec", script], cwd=folder, env=environment, stdout=output, pass_fds=[theirs.fileno()]
            )
        while (request := socket.recv_fds(ours, 2**20, 3))[0]:
            status = fork(partial(_run, *json.loads(request[0]), request[1]))()
            for stream in request[1]:
                os.close(stream)
            ours.send(b"%d" % status)
        assert shell.wait() == 0
        output.seek(0)
        return output.read().decode()


def _run(arguments, folder, environment, streams):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with open(streams[0]) as sys.stdin, open(streams[1], "w") as sys.stdout, open(streams[2], "w") as sys.stderr:
        try:
            app(arguments, prog_name="miner")
        except SystemExit as end:
            status = end.code
    sys.stderr = sys.__stderr__
    assert not status, arguments
