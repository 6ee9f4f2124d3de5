"""The length of an Ogg Vorbis file, read without decoding it."""

import struct
from pathlib import Path


def length_seconds(ogg: Path) -> float:
    """The first page of the file has the sample rate, and the last has the count of samples."""
    data = ogg.read_bytes()
    (rate,) = struct.unpack_from("<I", data, data.index(b"\x01vorbis") + 12)
    (samples,) = struct.unpack_from("<Q", data, data.rindex(b"OggS\x00") + 6)
    return round(float(samples / rate), 6)
