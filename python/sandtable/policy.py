"""`python -m sandtable.policy FILE` plays the `policy(observation, mask)` of FILE as the bot `python:FILE`.

A frame on standard input is two uint32 (observation size, action count), the float32 observation and the
uint8 mask. Each is answered with one int32 on standard output. All are little-endian.
"""

import importlib.util
import operator
import os
import struct
import sys
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import BinaryIO, SupportsIndex, cast

import numpy as np
from numpy.typing import NDArray

Policy = Callable[[NDArray[np.float32], NDArray[np.bool_]], SupportsIndex]
_SIZES = struct.Struct("<II")
_ACTION = struct.Struct("<i")
_MAX_FRAME_BYTES = 1 << 26


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keeps them from the policy by descriptor, since compiled libraries and subprocesses print too."""
    frames, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return frames, answers


def _load(path: Path) -> Policy:
    if not path.is_file():
        sys.exit(f"There is no policy file {str(path)!r}.")
    # As when it is run as a script, the file can import its neighbours.
    sys.path.insert(0, str(path.resolve().parent))
    loader = SourceFileLoader("sandtable_user_policy", str(path))
    spec = importlib.util.spec_from_file_location(loader.name, path, loader=loader)
    assert spec is not None
    module = sys.modules[loader.name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    if not callable(getattr(module, "policy", None)):
        sys.exit(f"{str(path)!r} must define policy(observation, mask), which returns an action's number.")
    return cast(Policy, module.policy)


def _whole(data: bytes, size: int) -> bytes:
    if len(data) < size:
        sys.exit("The input ended in the middle of a frame.")
    return data


def _serve(policy: Policy, frames: BinaryIO, answers: BinaryIO) -> None:
    while sizes := frames.read(_SIZES.size):
        values, actions = _SIZES.unpack(_whole(sizes, _SIZES.size))
        size = 4 * values + actions
        if size > _MAX_FRAME_BYTES:
            sys.exit(f"A frame has at most {_MAX_FRAME_BYTES} bytes, not {size}.")
        frame = _whole(frames.read(size), size)
        observation = np.frombuffer(frame, "<f4", values).astype(np.float32)
        action = policy(observation, np.frombuffer(frame, np.uint8, actions, 4 * values) != 0)
        try:
            answer = _ACTION.pack(operator.index(action))
        except (TypeError, struct.error):
            sys.exit(f"policy must return an action's number, not {action!r:.60}.")
        answers.write(answer)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("Usage: python -m sandtable.policy FILE")
    frames, answers = _take_standard_streams()
    try:
        _serve(_load(Path(sys.argv[1])), frames, answers)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
