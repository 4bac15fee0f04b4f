"""Usage: peer_darknet.py CFG WEIGHTS SIDE. Runs OpenCV 4's Darknet importer once for each line."""

import sys

import cv2
import numpy as np

if __name__ == "__main__":
    network, side = cv2.dnn.readNetFromDarknet(*sys.argv[1:3]), int(sys.argv[3])
    blob = np.random.default_rng(0).random((1, 3, side, side), "f4")
    print("ready", flush=True)
    for _ in sys.stdin:
        network.setInput(blob)
        network.forward(network.getUnconnectedOutLayersNames())
        print("done", flush=True)
