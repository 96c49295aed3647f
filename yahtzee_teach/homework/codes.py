"""Data as a short run of letters and digits that survives a link, a form or a chat.

A code is a prefix such as `YZW1-`, which gives its kind and version, and then base 32 of
compressed JSON. The compression ends in a checksum, so a code that has been harmed is noticed.
"""

import base64
import json
import re
import zlib
from typing import Any

from .literals import read_json

LINK, WORK = "YZL", "YZW"
VERSION = 1
MAX_CODE_LENGTH = 8_000
_MOST_BYTES = 200_000  # of JSON
# What most codes would otherwise spell out. It is part of version 1, and must never change.
_KNOWN = (
    b'{"title":"","questions":["01 q1","02 q2",{"wording":"What is the probability that the ",'
    b'"answer":"","wrong":[["'
    b"'dice': 'sides': 'first': 'second': 'third': 'percent': 'turns': 'n': 'k': 'hits': "
    b'{"name":"","pupil":"","homework":"","time":17,"records":[{"version":1,"lesson":"0",'
    b'"question":"own1","last":["{}","...","blank",""],"first":null,"hints":1,"solution":true,'
    b'"time":0,"cell":""},{"version":1,"lesson":"1","question":"q","last":["{\'","\'0.\'",'
    b'"right",""],"first":["{\'sides\': ","\'1/6\'","wrong",""],"hints":0,"solution":false,'
    b'"time":0,"cell":""}]}'
)


class BadCode(ValueError):
    """Its message is a clause, such as "is cut short". `start` is what could be read of it."""

    def __init__(self, why: str, start: bytes = b"") -> None:
        super().__init__(why)
        self.start = start.decode("utf-8", "replace")


def as_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def pack(kind: str, data: object) -> str:
    packer = zlib.compressobj(9, strategy=zlib.Z_FIXED, zdict=_KNOWN)
    packed = packer.compress(as_json(data).encode()) + packer.flush()
    return f"{kind}{VERSION}-{base64.b32encode(packed).decode().rstrip('=')}"


def find(kind: str, text: str) -> list[str]:
    """Each code of this kind in some text, with whatever follows it up to the next."""
    return re.split(rf"(?ai)(?={kind}\d{{1,3}}-)", text)[1:]


def unpack(code: str) -> Any:
    """The data in a code that `find` gave. Its case, line breaks and what follows do not matter."""
    prefix, _, rest = code.partition("-")
    if int(prefix[3:]) != VERSION:
        raise BadCode("is from a later release of the workbook")
    run = re.split(r"[^A-Za-z2-7\s]", rest, maxsplit=1)[0]
    letters = "".join(run.split()).upper()[:MAX_CODE_LENGTH]
    unpacker, data = zlib.decompressobj(zdict=_KNOWN), b""
    try:
        # A piece at a time, so that the start of a damaged code can still say whose it is.
        for start in range(0, len(letters), 8):
            piece = base64.b32decode(letters[start : start + 8].ljust(8, "A"))
            data += unpacker.decompress(piece)
            if unpacker.eof:
                return read_json(data.decode())
            if len(data) > _MOST_BYTES:
                break
    except (zlib.error, ValueError):
        raise BadCode("is damaged or cut short", data) from None
    if len(letters) == MAX_CODE_LENGTH or len(data) > _MOST_BYTES:
        raise BadCode(f"is past the limit of {MAX_CODE_LENGTH:,} characters", data)
    raise BadCode("is damaged or cut short", data)
