# /// script
# dependencies = ["opencv-python-headless<5"]  # 5 has no Darknet importer
# ///
"""What OpenCV's Darknet importer makes of seeded weights. `uv run` this file to save that again."""

import tempfile
from pathlib import Path

import cv2
import numpy as np

FEATURES = Path(__file__).with_name("darknet_reference.npz")
SIDE, CHANNELS_KEPT = 96, slice(None, None, 16)


class Description:
    """YOLOv4 in Darknet's own terms, with random weights in the order that Darknet reads them."""

    def __init__(self):
        self.random = np.random.RandomState(0)  # the one generator whose stream never changes
        self.image = self.random.rand(1, 3, SIDE, SIDE).astype("f4")
        self.sections, self.channels, self.values, self.outputs = [], [], [], []
        self.conv(32, 3)
        levels = [self.stage(*row) for row in ((64, 1), (128, 2), (256, 8), (512, 8), (1024, 4))]
        pooled = [self.leaky(512, 3)]
        for size in (5, 9, 13):
            self.route(pooled[-1])
            pooled.insert(0, self.add("maxpool", 512, size=size, stride=1))
        self.route(*pooled)
        tops = [self.leaky(512, 3)]
        for channels, level in ((256, levels[3]), (128, levels[2])):
            self.leaky(channels, 1)
            enlarged = self.add("upsample", channels, stride=2)
            self.route(level)
            self.route(self.leaky(channels, 1), enlarged)
            tops.append(self.leaky(channels, 5))
        last = tops.pop()
        for channels in (256, 512, 1024):
            self.conv(channels, 3, "leaky")
            self.outputs.append(f"conv_{self.conv(255, 1, 'linear')}")
            if tops:
                self.route(last)
                self.route(self.conv(channels, 3, "leaky", 2), tops.pop())
                last = self.leaky(channels, 5)

    def add(self, kind, channels, **settings):
        self.sections.append(f"[{kind}]\n" + "".join(f"{k}={v}\n" for k, v in settings.items()))
        self.channels.append(channels)
        return len(self.channels) - 1

    def route(self, *layers):
        self.add("route", sum(self.channels[n] for n in layers), layers=",".join(map(str, layers)))

    def conv(self, filters, size, activation="mish", stride=1):
        inputs, has_norm = (self.channels or [3])[-1] * size**2, activation != "linear"
        spans = [(-0.2, 0.2), (0.8, 1.2), (-0.2, 0.2), (0.8, 1.2)][: 4 if has_norm else 1]
        self.values += [self.random.uniform(*span, filters).astype("f4") for span in spans]
        limit = (3.9 / inputs) ** 0.5
        self.values.append(self.random.uniform(-limit, limit, filters * inputs).astype("f4"))
        return self.add("convolutional", filters, batch_normalize=int(has_norm), filters=filters,
                        size=size, stride=stride, pad=1, activation=activation)  # fmt: skip

    def leaky(self, channels, count):
        return [self.conv(channels << n % 2, 1 + n % 2 * 2, "leaky") for n in range(count)][-1]

    def stage(self, channels, blocks):
        branch = channels if blocks == 1 else channels // 2
        start, bypass = self.conv(channels, 3, stride=2), self.conv(branch, 1)
        self.route(start)
        self.conv(branch, 1)
        for _ in range(blocks):
            self.conv(channels // 2, 1)
            self.conv(branch, 3)
            self.add("shortcut", branch, **{"from": -3, "activation": "linear"})
        self.route(self.conv(branch, 1), bypass)
        return self.conv(channels, 1)

    def write_weights(self, path):
        header = np.array([0, 2, 5, 0, 0], "<i4").tobytes()
        path.write_bytes(header + np.concatenate(self.values).tobytes())


if __name__ == "__main__":
    description = Description()
    with tempfile.TemporaryDirectory() as folder:
        cfg, weights = Path(folder, "yolov4.cfg"), Path(folder, "yolov4.weights")
        header = f"[net]\nwidth={SIDE}\nheight={SIDE}\nchannels=3\n"
        cfg.write_text(header + "".join(description.sections))
        description.write_weights(weights)
        network = cv2.dnn.readNetFromDarknet(str(cfg), str(weights))
    network.setInput(description.image)
    np.savez(FEATURES, *(level[:, CHANNELS_KEPT] for level in network.forward(description.outputs)))
