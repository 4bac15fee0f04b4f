"""Small videos whose frames show their own numbers."""

from fractions import Fraction

import av
import numpy as np

B_FRAMES = {"bf": "3", "g": "20", "x264-params": "b-adapt=0:scenecut=0"}
BITS = 10


def numbered(number):
    """Stripes for its bits, over a ramp."""
    pixels = np.tile(np.linspace(40, 200, 16 * BITS).astype(np.uint8)[:, None], (48, 1, 3))
    pixels[:16] = np.repeat([255 * (number >> bit & 1) for bit in range(BITS)], 16)[:, None]
    return pixels


def number_on(pixels):
    return sum(1 << bit for bit in range(BITS) if pixels[8, 16 * bit + 8, 1] > 127)


def film(
    path, times, rate=25, codec="libx264", form=None, options=B_FRAMES, draw=numbered, prepare=None,
    stamp=None, muxing=None,
):  # fmt: skip
    """`times` are seconds, or a count of evenly spaced frames."""
    times = np.arange(times) / rate if isinstance(times, int) else np.asarray(times)
    tick = Fraction(1, rate if np.allclose(times * rate, np.round(times * rate)) else 1000)
    with av.open(str(path), "w", form, container_options=muxing) as out:
        if stamp:
            out.metadata["creation_time"] = stamp
        stream = out.add_stream(codec, rate, options if codec.startswith("libx") else {})
        encoder = stream.codec_context
        encoder.height, encoder.width = draw(0).shape[:2]
        encoder.time_base, encoder.pix_fmt = tick, "yuvj420p" if codec == "mjpeg" else "yuv420p"
        if prepare:
            prepare(stream)
        for number, seconds in enumerate(times):
            frame = av.VideoFrame.from_ndarray(draw(number), "bgr24")
            frame.pts, frame.time_base = round(seconds / tick), tick
            out.mux(stream.encode(frame))
        out.mux(stream.encode())
    return path


def stretched(aspect):
    return lambda stream: setattr(stream.codec_context, "sample_aspect_ratio", Fraction(aspect))


def blank_packet(path, index):
    with av.open(str(path)) as video:
        start, size = [(packet.pos, packet.size) for packet in video.demux(video=0)][index]
    data = bytearray(path.read_bytes())
    data[start : start + size] = bytes(size)
    path.write_bytes(data)


def halve(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    return path


def add_sound(out, seconds):
    """Returns a function that writes it, once every stream has been added."""
    stream = out.add_stream("aac", 8000)
    frame = av.AudioFrame.from_ndarray(np.zeros((1, 8000 * seconds), "f4"), "fltp", "mono")
    frame.sample_rate, frame.pts = 8000, 0
    return lambda: out.mux([*stream.encode(frame), *stream.encode()])
