import gc
import os
import select
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from sandtable import BatchEnv, EngineError, SandtableError, _pipe


def exists(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def test_closing_or_dropping_an_environment_ends_its_child():
    closed, dropped = BatchEnv("dogfight/duel"), BatchEnv("dogfight/duel")
    pids = [closed.pid, dropped.pid]
    assert all(map(exists, pids))
    closed.close()
    closed.close()
    del dropped
    gc.collect()
    assert not any(map(exists, pids))
    with pytest.raises(EngineError, match="closed"):
        closed.reset()


def test_a_dead_child_raises_a_clear_error_every_time():
    env = BatchEnv("dogfight/duel")
    os.kill(env.pid, signal.SIGKILL)
    for _ in range(2):
        with pytest.raises(EngineError, match="killed by signal 9"):
            env.step([24])
    assert not exists(env.pid)


def test_the_child_ends_when_its_parent_is_killed():
    # The child inherits one end of a pipe, so the other end reads to its end only once both have gone.
    watch, held = os.pipe()
    script = f"""
import functools, os, subprocess, sandtable
subprocess.Popen = functools.partial(subprocess.Popen, pass_fds=[{held}])
env = sandtable.BatchEnv("dogfight/duel")
os.kill(os.getpid(), 9)
"""
    parent = subprocess.run([sys.executable, "-c", script], pass_fds=[held], cwd=Path(__file__).parents[1])
    os.close(held)
    assert parent.returncode == -signal.SIGKILL
    assert select.select([watch], [], [], 30)[0] == [watch]
    os.close(watch)


def test_an_interrupted_call_ends_the_child_and_says_so():
    # A shell starts its background jobs with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    env = BatchEnv("dogfight/sweep", 1000)
    threading.Timer(0.2, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        env.bot_actions("mcts:iterations=1000000")
    assert not exists(env.pid)
    with pytest.raises(EngineError, match="interrupted"):
        env.current()


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_copy_is_refused_and_leaves_the_child_to_its_owner():
    with BatchEnv("dogfight/duel") as env:
        if (copy := os.fork()) == 0:
            try:
                env.current()
            except EngineError:
                env.close()
                os._exit(0)
            os._exit(1)
        assert os.waitpid(copy, 0)[1] == 0
        assert env.current().seats.tolist() == [0]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("no-such-sandtable", "Cannot start no-such-sandtable"),
        ("""node -e 'console.error("Out of sand"); process.exit(3)'""", "status 3.*\nOut of sand"),
        ("""node -e 'console.log("Welcome to something else"); process.stdin.resume()'""", "wrote text"),
    ],
)
def test_a_wrong_command_is_explained(monkeypatch, command, cause):
    monkeypatch.setenv("SANDTABLE_COMMAND", command)
    with pytest.raises(EngineError, match=cause):
        BatchEnv("dogfight/duel")


def test_the_pipe_refuses_bad_requests_and_carries_on():
    pipe = _pipe.Pipe([])
    opening = {"call": "open", "version": _pipe.VERSION, "options": {"scenario": "dogfight/duel"}}
    for head, cause in [
        (None, "open first"),
        ({"call": "fly"}, "call"),
        ({**opening, "version": 0}, "release"),
    ]:
        with pytest.raises(SandtableError, match=cause):
            pipe.ask(head)
    assert pipe.ask(opening)[0]["ruleset"] == "dogfight"
    with pytest.raises(SandtableError, match="4 bytes"):
        pipe.ask(None, b"abc")
    pipe.close()
