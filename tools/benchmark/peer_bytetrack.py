"""Usage: peer_bytetrack.py FOLDER VIDEO [STRIDE]. YOLO26n with ByteTrack, in its own environment.

With no stride it only exports, to OpenVINO in INT8 at the peer's usual 640 px. The weights are
FOLDER/model.pt. Without that file they are random and find nothing, which flatters its time.
"""

import json
import sys
from pathlib import Path

import cv2
from peer_yolo26 import YOLO, configure

SIZE_HW, CALIBRATION_FRAMES = (384, 640), 16


def export(folder: Path, video: str) -> None:
    (folder / "images").mkdir(parents=True, exist_ok=True)
    capture = cv2.VideoCapture(video)
    for number in range(CALIBRATION_FRAMES):
        cv2.imwrite(str(folder / "images" / f"{number}.jpg"), capture.read()[1])
    data = {"path": str(folder), "train": "images", "val": "images", "nc": 80}
    (folder / "data.yaml").write_text(json.dumps(data))
    if not (folder / "model.pt").exists():
        YOLO("yolo26n.yaml").save(folder / "model.pt")
    options = {"format": "openvino", "int8": True, "data": str(folder / "data.yaml")}
    YOLO(folder / "model.pt").export(imgsz=SIZE_HW, **options)


if __name__ == "__main__":
    configure()
    folder, video, *stride = Path(sys.argv[1]), *sys.argv[2:]
    exported = folder / "model_int8_openvino_model"
    if not exported.exists():
        export(folder, video)
    if stride:
        options = {"imgsz": SIZE_HW, "vid_stride": int(stride[0]), "stream": True, "verbose": False}
        for _ in YOLO(exported, task="detect").track(video, tracker="bytetrack.yaml", **options):
            pass
