"""Exported models against the checkpoints that they came from."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from helpers import ROOT, obb, put
from mmengine.config import Config
from mmengine.registry import init_default_scope
from mmrotate.registry import MODELS

from obb_plugins.export import exporter
from obb_plugins.export.files import in_onnx_runtime, in_openvino, save
from obb_plugins.export.graph import trace
from obb_runtime import Detector, InputError
from obb_runtime.inference.backends import OnnxBackend, OpenVinoBackend
from obb_runtime.inference.backends.graph import split_by_image
from obb_runtime.media.images import read_image
from obb_runtime.structures.nms import suppress
from obb_runtime.structures.task import Task

HEADS = ["frontpoint_yolov4_deformable_dota", "frontpoint_fast_dota", "bfq_fast"]
# Of the corners and of the parallelograms, the first and the last take each option both ways.
HEADS += [f"bfq_yolov4_{name}" for name in ("c1", "c4", "psa1", "psa4", "l1", "l2", "l3")]


def narrow_network(name):
    """With outputs that differ from cell to cell, which an untrained one's hardly do."""
    settings = Config.fromfile(ROOT / "configs" / f"{name}.py").model
    if "yolov4" in name:
        settings.backbone.update(width=0.125, depth=0.1)
        settings.neck.in_channels = settings.bbox_head.in_channels = [32, 64, 128]
    if name.startswith("frontpoint_yolov4"):
        settings.bbox_head.anchors = [(side, 2 * side) for side in range(8, 80, 8)]
    if name == "frontpoint_fast_dota":
        settings.bbox_head.refiner = {"type": "FrontAttention"}
    if name.startswith("bfq_yolov4"):  # the same backbone would only be traced eleven more times
        settings.backbone = {
            "type": "FastBackbone",
            "channels": [8, 32, 64, 128],
            "blocks": [0] * 4,
        }
        settings.neck = {"type": "TopDownNeck", "in_channels": [32, 64, 128], "levels": 3}
    init_default_scope("mmrotate")
    torch.manual_seed(0)
    network = MODELS.build(settings)
    for layer in network.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1
    network.bf16 = False
    network.features_of(list(np.random.default_rng(1).integers(0, 256, (4, 128, 128, 3), "u1")))
    for layer in network.bbox_head.layers:
        torch.nn.init.normal_(layer.weight, std=0.05)
    for key, parameter in network.named_parameters():
        if "offsets" in key:
            torch.nn.init.normal_(parameter, std=0.1)
    return network.eval()


@pytest.mark.parametrize("name", HEADS)
def test_every_head_exports_to_both_formats(name, detector, random, tmp_path):
    network = narrow_network(name)
    card = replace(detector.card, task=Task.BOTTOM_FACE if "bfq" in name else Task.AERIAL)
    traced = trace(network, card)
    assert {node.domain for node in traced.graph.node} == {""}
    assert "BatchNormalization" not in {node.op_type for node in traced.graph.node}
    assert "Mish" not in {node.op_type for node in in_onnx_runtime(traced).graph.node}
    backends = [
        OnnxBackend(save(in_onnx_runtime(traced), tmp_path / "a")),
        OpenVinoBackend(save(in_openvino(traced, card), tmp_path / "b"), exact=True),
    ]
    for shape in ((64, 128, 3), (131, 75, 3)):
        image = random.integers(0, 256, shape, "u1")
        wanted = network.bbox_head.candidates(network.features_of([image]), 0)[0]
        for backend in backends:
            found = backend.candidates(image, 0)
            assert found.labels.tolist() == wanted.labels.tolist()
            assert found.scores == pytest.approx(wanted.scores, abs=1e-4)
            # Random lines are sometimes so near parallel that rounding moves their crossing.
            for part in ("quads", "extents"):
                assert np.percentile(abs(getattr(found, part) - getattr(wanted, part)), 99) < 0.1
            assert not len(backend.candidates(image, 1)) and backend.card == card


def test_plain_onnx_runtime_takes_a_batch_and_agrees(run, detector, scenes):
    onnx.checker.check_model(run / "model.onnx")
    images = [read_image(path) for path in sorted((scenes / "val/images").iterdir())[:3]]
    session = onnxruntime.InferenceSession(str(run / "model.onnx"))
    outputs = session.run(None, {"images": np.stack(images), "min_score": np.array(0.3, "f4")})
    for image, found in zip(images, split_by_image(outputs, 3)):
        wanted = detector.backend.candidates(image, 0.3)
        assert len(found) > 10 and found.quads == pytest.approx(wanted.quads, abs=0.1)


@pytest.mark.parametrize("size", [(512, 512), (301, 433)])
def test_detections_agree_within_a_tenth_of_a_pixel(run, detector, scenes, size):
    image = read_image(scenes / "val/images/val_001.jpg")[: size[0], : size[1]]
    wanted, found = detector(image), Detector(run / "model.onnx")(image)
    assert len(found) > 3 and found.quads == pytest.approx(wanted.quads, abs=0.1)


@pytest.mark.parametrize(("kind", "name"), [("onnx", "a.onnx"), ("openvino", "a")])
def test_int8_keeps_its_accuracy_and_leaves_decoding_in_float(model, scenes, tmp_path, kind, name):
    data = scenes if kind == "openvino" else scenes / "val" / "images"
    output = obb("export", model, "--format", kind, "--out", tmp_path / name, "--int8", data).output
    assert "differ from the checkpoint's by" in output
    assert abs(float(output.split("INT8 changes AP50 by ")[1].split(",")[0])) < 0.1
    assert len(Detector(tmp_path / name)(scenes / "val/images/val_000.jpg")) > 5
    if kind == "onnx":
        nodes = onnx.load(tmp_path / name).graph.node
        rounded = {node.output[0] for node in nodes if node.op_type == "DequantizeLinear"}
        users = [node.op_type for node in nodes if rounded & set(node.input)]
        assert len(users) > 15 and set(users) <= {"Conv", "Add", "Resize", "Shape"}
    else:
        assert "FakeQuantize" in (tmp_path / name / "model.xml").read_text()


def test_openvino_finds_the_same_once_it_has_compiled_for_a_size(run, scenes):
    backend = OpenVinoBackend(run / "model_openvino", exact=True)
    image = read_image(scenes / "val/images/val_000.jpg")[:300, :410]
    first, *_, last = (suppress(backend.candidates(image, 0.3), 0.3) for _ in range(20))
    assert backend._for_size.cache_info().currsize == 1 and len(first) > 3
    assert np.sort(last.scores)[-3:] == pytest.approx(np.sort(first.scores)[-3:], abs=0.03)
    assert np.median(abs(last.quads[:3, None] - first.quads).max(axis=(2, 3)).min(axis=1)) < 1


def test_an_export_that_disagrees_is_not_written(model, tmp_path, monkeypatch):
    def trace_wrongly(detector, card):
        other = exporter.open_model(model)[0]
        other.bbox_head.layers[0].bias.data[0] += 0.1
        return trace(other, card)

    monkeypatch.setattr(exporter, "trace", trace_wrongly)
    assert (
        "differs from it by 0.80 px"
        in obb("export", model, "--out", tmp_path / "a.onnx", status=1).output
    )
    assert not list(tmp_path.iterdir())


def test_export_refuses_what_it_cannot_use(run, model, tmp_path):
    assert "exists" in obb("export", model, "--out", run / "model.onnx", status=1).output
    assert ".onnx file" in obb("export", model, "--out", tmp_path / "a", status=2).output
    assert (
        "starts from"
        in obb("export", run / "model.onnx", "--out", tmp_path / "a.onnx", status=1).output
    )


def test_cut_off_and_foreign_exports_are_refused(run, tmp_path):
    whole, foreign = run / "model_openvino", onnx.load(run / "model.onnx")
    del foreign.metadata_props[:]
    put(tmp_path / "foreign.onnx", foreign.SerializeToString())
    put(tmp_path / "cut.onnx", (run / "model.onnx").read_bytes()[:99_999])
    for cut in ("xml", "bin"):
        for part in ("xml", "bin"):
            data = (whole / f"model.{part}").read_bytes()
            put(tmp_path / cut / f"model.{part}", data[: len(data) // 2] if part == cut else data)
    for name, message in [
        ("foreign.onnx", "no description"), ("cut.onnx", "not a whole"), ("xml", "not a whole"),
        ("bin", "not a whole"), (".", "a folder with no"),
    ]:  # fmt: skip
        with pytest.raises(InputError, match=message):
            Detector(tmp_path / name)


def test_exports_run_with_no_torch_no_telemetry_and_no_crash_on_ctrl_c(run, scenes):
    script = (
        "import sys\n"
        "sys.modules.update(dict.fromkeys(['torch', 'mmcv', 'mmengine']))\n"
        "from obb_runtime import Detector\n"
        "print(*(len(Detector(model)(sys.argv[1])) > 5 for model in sys.argv[2:]))\n"
        "import gc, os, signal\n"  # models that are freed oldest first must leave signals working
        "first, second = Detector(sys.argv[3]), Detector(sys.argv[3])\n"
        "del first; gc.collect(); del second; gc.collect()\n"
        "signal.signal(signal.SIGINT, lambda *_: None), os.kill(os.getpid(), signal.SIGINT)\n"
        "import openvino_telemetry\n"
        "print(openvino_telemetry.Telemetry.opted_out_by_env())"
    )
    paths = scenes / "val/images/val_000.jpg", run / "model.onnx", run / "model_openvino"
    assert subprocess.check_output([sys.executable, "-c", script, *paths]) == b"True True\nTrue\n"


def test_openvino_opens_onnx_where_onnx_runtime_is_absent(run, scenes, monkeypatch):
    image = scenes / "val/images/val_000.jpg"
    wanted = Detector(run / "model.onnx")
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    detector = Detector(run / "model.onnx")
    assert isinstance(detector.backend, OpenVinoBackend) and detector.card == wanted.card
    assert detector(image).quads == pytest.approx(wanted(image).quads, abs=0.1)


def test_gpu_providers_are_taken_when_present(run, monkeypatch):
    asked, session = [], onnxruntime.InferenceSession
    present = ["CPUExecutionProvider", "AzureExecutionProvider", "CUDAExecutionProvider"]

    def open_on_the_cpu(path, options, providers):
        asked.extend(providers)
        return session(path, options, present[:1])

    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: present)
    monkeypatch.setattr(onnxruntime, "InferenceSession", open_on_the_cpu)
    with pytest.warns(UserWarning, match="It runs on the CPU"):
        Detector(run / "model.onnx")
    assert asked == [("CUDAExecutionProvider", {"device_id": 0}), "CPUExecutionProvider"]
    with pytest.raises(InputError, match="cannot use the GPU"):
        Detector(run / "model.onnx", device="cuda:1")
    Detector(run / "model.onnx", device="cpu")
    assert asked[2:] == [("CUDAExecutionProvider", {"device_id": 1}), *present[:1] * 2]
