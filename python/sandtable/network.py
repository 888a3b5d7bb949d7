"""Marks an ONNX file as a network that Sandtable can play. It needs the `onnx` package."""

import os
from typing import Protocol

import onnx

from sandtable.errors import SandtableError


class Trained(Protocol):
    """What `stamp` reads of an environment."""

    ruleset: str
    encoding: str
    observation_version: int
    observation_size: int
    action_count: int


def stamp(file: str | os.PathLike[str], env: Trained) -> None:
    """Writes into `file` what its network was trained on, and any weights that were exported beside it."""
    model = onnx.load(os.fspath(file))
    weights = {weight.name for weight in model.graph.initializer}
    inputs = {value.name for value in model.graph.input} - weights
    outputs = {value.name for value in model.graph.output}
    if inputs - {"mask"} != {"observations"}:
        raise SandtableError(f"A network's inputs are observations and perhaps mask, not {sorted(inputs)}.")
    if not outputs >= {"logits", "value"}:
        raise SandtableError(f"A network's outputs are logits and value, not {sorted(outputs)}.")
    facts = {
        "sandtable.ruleset": env.ruleset,
        "sandtable.encoding": env.encoding,
        "sandtable.observationVersion": str(env.observation_version),
        "sandtable.observationSize": str(env.observation_size),
        "sandtable.actionCount": str(env.action_count),
    }
    onnx.helper.set_model_props(model, {entry.key: entry.value for entry in model.metadata_props} | facts)
    onnx.save(model, os.fspath(file))
