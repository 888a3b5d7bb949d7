"""The child process, `sandtable pipe`, and the messages that pass to and from it."""

import contextlib
import importlib.metadata
import io
import json
import os
import shlex
import shutil
import socket
import struct
import subprocess
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO, Any, TypeVar, cast
from urllib.parse import urlsplit
from urllib.request import url2pathname

import numpy as np
from numpy.typing import NDArray

from sandtable.errors import EngineError, IllegalActionError, SandtableError

VERSION = 1
_Result = TypeVar("_Result")
_PREFIX = struct.Struct("<II")
_CHANNEL_BYTES = 1 << 20
_MAX_HEAD_BYTES = 1 << 26
_LAST_WORDS_BYTES = 2000
_SECONDS_TO_EXIT = 1
_HOW_TO_INSTALL = (
    "Put the `sandtable` command on PATH, or set SANDTABLE_COMMAND, "
    "for example to 'node /path/to/sandtable/dist/cli/main.js' after `npm run build`."
)


def _source_folders() -> Iterator[Path]:
    """The folder that this package lies in, then the one that pip installed it from (PEP 610)."""
    here = Path(__file__).resolve().parents[1]
    yield here
    for distribution in importlib.metadata.distributions(name="sandtable", path=[str(here)]):
        origin = json.loads(distribution.read_text("direct_url.json") or "{}")
        if "dir_info" in origin:
            yield Path(url2pathname(urlsplit(origin["url"]).path))


def _find_command() -> list[str]:
    if chosen := os.environ.get("SANDTABLE_COMMAND", "").strip():
        return [word.strip('"') for word in shlex.split(chosen, posix=os.name == "posix")]
    for folder in _source_folders():
        if (main := folder.parent / "dist" / "cli" / "main.js").is_file():
            return ["node", str(main)]
    if installed := shutil.which("sandtable"):
        return [installed]
    raise EngineError(f"Sandtable's engine was not found. {_HOW_TO_INSTALL}")


def _plain(value: object) -> object:
    if isinstance(value, np.generic):
        return value.item()
    raise SandtableError(f"{value!r} is not text, a number or a boolean.")


def _reply_channel() -> tuple[io.FileIO, io.FileIO]:
    """The ends to read and to write. A socket pair lets both copy at once; in a pipe they take turns."""
    if os.name == "posix":
        ours, theirs = socket.socketpair()
        with contextlib.suppress(OSError):
            theirs.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _CHANNEL_BYTES)
        for end in (ours, theirs):
            end.setblocking(True)
        read, write = ours.detach(), theirs.detach()
    else:
        read, write = os.pipe()
    return io.FileIO(read, "r"), io.FileIO(write, "w")


def _stop(child: "subprocess.Popen[bytes]", streams: list[IO[bytes]], owner: int) -> None:
    for stream in streams:
        stream.close()
    # The child holds nothing worth saving. A forked copy of this process must leave it to its owner.
    if os.getpid() == owner:
        child.kill()
        child.wait()


class Pipe:
    """The child ends with `close`, with this object, or with this process: its input then ends."""

    def __init__(self, rulesets: Iterable[str]) -> None:
        command = [*_find_command(), "pipe", *(f"--ruleset={source}" for source in rulesets)]
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._replies, far_end = _reply_channel()
        try:
            # In a session of its own, Ctrl-C at a prompt or in a notebook does not reach it.
            self._child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=far_end,
                stderr=self._log,
                bufsize=0,
                start_new_session=True,
            )
        except OSError as error:
            self._log.close()
            self._replies.close()
            raise EngineError(f"Cannot start {shlex.join(command)}: {error}. {_HOW_TO_INSTALL}") from error
        finally:
            far_end.close()
        self._requests = cast(io.FileIO, self._child.stdin)
        self._owner = os.getpid()
        streams: list[IO[bytes]] = [self._requests, self._replies, self._log]
        self._stop = weakref.finalize(self, _stop, self._child, streams, self._owner)
        self._why_closed = "This environment has been closed."
        self._is_reply_due = False

    @property
    def pid(self) -> int:
        return self._child.pid

    def close(self) -> None:
        self._stop()

    def ask(self, head: dict[str, Any] | None, data: bytes = b"") -> tuple[dict[str, Any], NDArray[np.uint8]]:
        self.send(head, data)
        return self.receive()

    def send(self, head: dict[str, Any] | None, data: bytes = b"") -> None:
        self._check_open()
        if self._is_reply_due:
            raise SandtableError("A step has been sent: receive it first.")
        text = b"" if head is None else json.dumps(head, allow_nan=False, default=_plain).encode()
        self._transfer(self._write, _PREFIX.pack(len(text), len(data)) + text + data)

    def receive(self) -> tuple[dict[str, Any], NDArray[np.uint8]]:
        """Gives the reply's head and data, or raises its refusal."""
        self._check_open()
        if not self._is_reply_due:
            raise SandtableError("There is no step to receive: send one first.")
        reply, body = self._transfer(self._read_reply)
        if refusal := reply.get("error"):
            kind = IllegalActionError if refusal["code"] == "ILLEGAL_MOVE" else SandtableError
            raise kind(refusal["message"], refusal["code"])
        return reply, body

    def _check_open(self) -> None:
        if not self._stop.alive:
            raise EngineError(self._why_closed)
        if os.getpid() != self._owner:
            raise EngineError("An environment does not survive a fork: make it in the process that uses it.")

    def _transfer(self, work: Callable[..., _Result], *arguments: bytes) -> _Result:
        try:
            result = work(*arguments)
            self._is_reply_due = not self._is_reply_due
            return result
        except (EOFError, OSError):
            self._why_closed = self._describe_death()
            self.close()
            raise EngineError(self._why_closed) from None
        except BaseException:
            # Half a message may be left in the pipe, and the next call would take it for its own reply.
            self._why_closed = "This environment was closed when a call was interrupted: make a new one."
            self.close()
            raise

    def _write(self, message: bytes) -> None:
        left = memoryview(message)
        while left:
            left = left[self._requests.write(left) :]

    def _read_reply(self) -> tuple[dict[str, Any], NDArray[np.uint8]]:
        head_bytes, data_bytes = _PREFIX.unpack(self._read(_PREFIX.size).data)
        if head_bytes > _MAX_HEAD_BYTES:
            raise EngineError(f"The engine's command wrote text where a reply was due. {_HOW_TO_INSTALL}")
        head = json.loads(self._read(head_bytes).tobytes()) if head_bytes else {}
        return head, self._read(data_bytes)

    def _read(self, size: int) -> NDArray[np.uint8]:
        array = np.empty(size, np.uint8)
        left = array.data
        while left:
            count = self._replies.readinto(left)
            if not count:
                raise EOFError
            left = left[count:]
        return array

    def _describe_death(self) -> str:
        try:
            status = self._child.wait(_SECONDS_TO_EXIT)
            fate = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        except subprocess.TimeoutExpired:
            fate = "closed its pipe"
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - _LAST_WORDS_BYTES))
        last_words = self._log.read().decode(errors="replace").strip()
        return (
            f"Sandtable's engine (process {self.pid}) {fate}, and its games are lost.\n{last_words}".strip()
        )
