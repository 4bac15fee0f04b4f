"""A camera on this machine: MediaMTX on loopback, and a film that is sent to it as it plays."""

import json
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

import av

USER, PASSWORD = "viewer", "s3cr3t-Pa55"


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Yields the camera's address, which needs the password."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    rights = [{"action": action} for action in ("publish", "read")]
    settings = {
        **dict.fromkeys(("rtmp", "hls", "webrtc", "srt"), False),
        "rtspAddress": f"127.0.0.1:{port}",
        "rtspTransports": ["tcp"],
        "authInternalUsers": [{"user": USER, "pass": PASSWORD, "permissions": rights}],
        "paths": {"camera": {}},
    }
    (path := folder / "mediamtx.yml").write_text(json.dumps(settings))
    with subprocess.Popen(["mediamtx", path], cwd=folder, stdout=subprocess.PIPE) as server:
        try:
            next(line for line in server.stdout if b"[RTSP]" in line)
            yield f"rtsp://{USER}:{PASSWORD}@127.0.0.1:{port}/camera"
        finally:
            server.terminate()


def broadcast(film: Path, address: str, cut: tuple[float, float]) -> None:
    """The camera is gone between the two times of the cut, which are seconds of the film."""
    began = time.monotonic()
    with av.open(film) as source:
        video = source.streams.video[0]
        timed = ((float(p.dts * p.time_base), p) for p in source.demux(video) if p.size)
        for is_cut, packets in groupby(timed, lambda pair: cut[0] <= pair[0] < cut[1]):
            if is_cut:
                continue
            with av.open(address, "w", "rtsp", {"rtsp_transport": "tcp"}) as out:
                stream = out.add_stream_from_template(video)
                for seconds, packet in packets:
                    time.sleep(max(began + seconds - time.monotonic(), 0))
                    packet.stream = stream
                    out.mux(packet)
