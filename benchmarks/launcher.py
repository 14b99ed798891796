"""Run one command under caps, and write its time and peak memory to a file.

A child inherits its parent's peak memory in `wait4`, so commands start from this small process, not the harness.
"""

import json
import os
import select
import signal
import sys
import time


def resident_bytes(pid):
    with open(f"/proc/{pid}/statm") as statm:
        return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def main(result_path, time_cap, memory_cap, *command):
    start = time.perf_counter()
    pid = os.posix_spawn(command[0], command, os.environ)
    ended = os.pidfd_open(pid)
    cap = None
    # Resident memory is watched, because an address-space limit would also count what threads only reserve.
    while not cap and not select.select([ended], [], [], 0.05)[0]:
        if time.perf_counter() - start > float(time_cap):
            cap = f"hit the time cap of {time_cap} s"
        elif resident_bytes(pid) > float(memory_cap) * 1e9:
            cap = f"hit the memory cap of {memory_cap} GB"
    if cap:
        os.kill(pid, signal.SIGKILL)
    _, status, usage = os.wait4(pid, 0)
    result = {
        "seconds": time.perf_counter() - start,
        "megabytes": usage.ru_maxrss * 1024 / 1e6,
        "status": os.waitstatus_to_exitcode(status),
        "cap": cap,
    }
    with open(result_path, "w") as file:
        json.dump(result, file)


if __name__ == "__main__":
    main(*sys.argv[1:])
