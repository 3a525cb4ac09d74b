"""Runs an edited Python program for each attempt on standard input.

tools/edits/bench.c describes the format. The argument is the program's build folder.
"""

import collections
import functools
import io
import os
import resource
import signal
import site
import sys

TICK = 0.004
MOST_BYTES = 1 << 28


class Spent(BaseException):
    """The attempt has used up its steps or its time."""


@functools.lru_cache(maxsize=64)
def compiled(source):
    return compile(source, "main.py", "exec")


def attempt(source, most_steps, most_ms, profiled):
    """Returns whether the program ended well, and the numbers that follow that in the reply."""
    steps = 0
    trail, samples = [], collections.Counter()  # a profiled run notes the slot of each step

    def step(_):
        nonlocal steps
        steps += 1
        if steps > most_steps:
            raise Spent

    def on_tick(*_):
        nonlocal most_ms, most_steps
        samples.update(trail[-1:])
        most_ms -= 1000 * TICK
        if most_ms < 0 or len(trail) > most_steps:
            most_steps = -1
            signal.setitimer(signal.ITIMER_PROF, 0)
            raise Spent

    names = {"__name__": "__main__", "gj_step": trail.append if profiled else step}
    kept = most_steps + 1
    signal.signal(signal.SIGPROF, on_tick)
    sys.setrecursionlimit(1000)
    try:
        try:
            code = compiled(source)
            signal.setitimer(signal.ITIMER_PROF, TICK, TICK)
            exec(code, names)
            threading = sys.modules.get("threading")
            for thread in threading.enumerate()[1:] if threading else ():
                thread.join()
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        ended = True
    except SystemExit as leaving:
        ended = not leaving.code
    except BaseException:
        ended = False
    del trail[kept:]  # so that it does not matter when the last tick came
    steps += len(trail)
    counts = collections.Counter(trail)
    profile = [n for slot in counts for n in (slot, counts[slot], samples[slot])]
    return [int(ended and steps <= most_steps), steps] + profile


def serve():
    requests = io.BytesIO(sys.stdin.buffer.read())
    replies = os.fdopen(os.dup(1), "wb")
    given = open(".input", "w+b", buffering=0)
    # Python starts with -S, since an installation's start-up files can take longer than the attempts.
    site.setquit()
    sys.path = [sys.argv[1]] + sys.path + site.getsitepackages()
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    for header in requests:
        steps, ms, most_output, profiled, input_size, edit_size = map(int, header.split())
        if input_size >= 0:
            given.truncate(0)
            os.pwrite(given.fileno(), requests.read(input_size), 0)
        sys.stdin = None  # one that the last attempt opened would close the new one
        given.seek(0)
        os.dup2(given.fileno(), 0)
        output = io.BytesIO()
        sys.stdin = open(0, encoding="utf-8", closefd=False)
        sys.stdout = printer = io.TextIOWrapper(output, encoding="utf-8", write_through=True)
        numbers = attempt(requests.read(edit_size).decode(errors="replace"), steps, ms, profiled)
        printed = b"" if printer.closed else output.getvalue()[:most_output]
        tail = "\1" + " ".join(map(str, numbers)) + "\1"
        replies.write(printed.replace(b"\1", b"?") + tail.encode())
        replies.flush()


serve()
