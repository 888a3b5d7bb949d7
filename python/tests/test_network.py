from types import SimpleNamespace

import numpy as np
import pytest

from sandtable import SandtableError

onnx = pytest.importorskip("onnx")
from sandtable.network import stamp  # noqa: E402

ENV = SimpleNamespace(
    ruleset="dogfight", encoding="flat", observation_version=1, observation_size=32, action_count=120
)


def save(file, given="observations", **options):
    def port(name, width):
        return onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, ["batch", width])

    widths = {"logits": 120, "value": 1}
    graph = onnx.helper.make_graph(
        [onnx.helper.make_node("MatMul", [given, f"to_{name}"], [name]) for name in widths],
        "net",
        [port(given, 32)],
        [port(name, width) for name, width in widths.items()],
        [
            onnx.numpy_helper.from_array(np.ones((32, width), np.float32), f"to_{name}")
            for name, width in widths.items()
        ],
    )
    model = onnx.helper.make_model(graph)
    onnx.helper.set_model_props(model, {"author": "me", "sandtable.ruleset": "fleet"})
    onnx.save(model, file, **options)
    return file


def test_a_stamp_replaces_the_last_and_gathers_the_weights_into_the_file(tmp_path):
    file = save(tmp_path / "net.onnx", save_as_external_data=True, location="weights")
    stamp(file, ENV)
    (tmp_path / "weights").unlink()
    model = onnx.load(file)
    assert onnx.numpy_helper.to_array(model.graph.initializer[0]).sum() == 32 * 120
    assert sorted((entry.key, entry.value) for entry in model.metadata_props) == [
        ("author", "me"),
        ("sandtable.actionCount", "120"),
        ("sandtable.encoding", "flat"),
        ("sandtable.observationSize", "32"),
        ("sandtable.observationVersion", "1"),
        ("sandtable.ruleset", "dogfight"),
    ]


def test_an_input_of_another_name_is_refused(tmp_path):
    with pytest.raises(SandtableError, match="not \\['x'\\]"):
        stamp(save(tmp_path / "net.onnx", "x"), ENV)
