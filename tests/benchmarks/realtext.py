# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: realtext.py MIB FILE...

Prints the files end to end, again and again, up to that size. Each pass has other digits and hexadecimal ids, so that
no cache can know its lines. Dates and times stay as they are, since others would not be valid.
"""

import codecs
import random
import re
import sys
from pathlib import Path

DIGITS = b"0123456789"
HEX_LETTERS = b"abcdef"
# A colour code, a date or a time.
KEPT = re.compile(rb"\x1b\[[\d;]*|\d{2,4}[-/]\w{2,3}[-/]\d{2,4}|\d\d:\d\d:\d\d|\b[A-Z][a-z]{2} +\d\d?\b|\b[IWEF]\d{4} ")
HEX_ID = re.compile(rb"\b(?=[a-f]*\d)[\da-f]{7,}\b")


def mask_of(pattern: re.Pattern[bytes], text: bytes) -> int:
    """A number that has the bits set of each byte that the pattern matches."""
    mask = bytearray(len(text))
    for match in pattern.finditer(text):
        mask[match.start() : match.end()] = b"\xff" * len(match[0])
    return int.from_bytes(mask, "big")


def shuffled(text: bytes, alphabet: bytes, chance: random.Random) -> int:
    table = bytes.maketrans(alphabet, bytes(chance.sample(alphabet, len(alphabet))))
    return int.from_bytes(text.translate(table), "big")


def text_of(path: Path) -> bytes:
    """Whole lines, in UTF-8: UTF-16 could not be joined to other logs, nor its digits be found."""
    text = path.read_bytes()
    if text.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = text.decode("utf-16", "replace").encode()
    return text.removesuffix(b"\n") + b"\n"


def main() -> None:
    left = int(sys.argv[1]) << 20
    text = b"".join(text_of(Path(name)) for name in sys.argv[2:])
    original, kept, ids = int.from_bytes(text, "big"), mask_of(KEPT, text), mask_of(HEX_ID, text)
    chance = random.Random(1)
    while left > 0:
        # A zero stays, so that an exit code of 0 keeps its meaning.
        changes = (shuffled(text, DIGITS[1:], chance) ^ original) & ~kept
        changes |= (shuffled(text, HEX_LETTERS, chance) ^ original) & ids
        varied = (original ^ changes).to_bytes(len(text), "big")
        left -= sys.stdout.buffer.write(varied[: varied.find(b"\n", min(left, len(varied)) - 1) + 1])


if __name__ == "__main__":
    main()
