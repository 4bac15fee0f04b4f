"""A short real clip as a long film of a modern camera's size, for timing."""

from pathlib import Path

import av
import cv2

from obb_runtime.media.video import read_frames

RATE = 25
# Each size's codec and its options. The 4K preset is quick, since encoding is slow enough as it is.
KINDS = {
    "1080p": ((1920, 1080), "libx264", {}),
    "4K": ((3840, 2160), "libx265", {"preset": "ultrafast", "x265-params": "log-level=none"}),
}


def enlarge(clip: Path, kind: str, out: Path) -> None:
    size_wh, codec, options = KINDS[kind]
    with av.open(out, "w") as file:
        stream = file.add_stream(codec, RATE, options)
        stream.codec_context.width, stream.codec_context.height = size_wh
        for frame in read_frames(clip):
            pixels = cv2.resize(frame.pixels(), size_wh, interpolation=cv2.INTER_CUBIC)
            file.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format="bgr24")))
        file.mux(stream.encode())


def repeat(clip: Path, times: int, out: Path) -> None:
    with av.open(out, "w") as file:
        stream = None
        for number in range(times):
            with av.open(clip) as source:
                video = source.streams.video[0]
                stream = stream or file.add_stream_from_template(video)
                for packet in filter(lambda packet: packet.size, source.demux(video)):
                    packet.pts += number * video.duration
                    packet.dts += number * video.duration
                    packet.stream = stream
                    file.mux(packet)
