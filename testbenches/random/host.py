#!/usr/bin/env -S python3 -IS
"""Stands in for the importer under a `host` layer, in a hundredth of its time.

The result follows from every byte of the operands, so one that is stale or misplaced shows.
"""

import os
import struct
import sys
import zlib


def result_of(operands: list[bytes], elements: int) -> list[int]:
    """`operands` are whole .npy files. Every number format holds the values exactly."""
    checksum = zlib.crc32(b"".join(operands))
    return [zlib.crc32(index.to_bytes(4), checksum) % 8 for index in range(elements)]


def main(folder: str, shape: str) -> None:
    operands: list[bytes] = []
    while os.path.exists(path := f"{folder}/{len(operands)}.npy"):
        with open(path, "rb") as operand:
            operands.append(operand.read())
    elements = 1
    for extent in filter(None, shape.split(",")):
        elements *= int(extent)
    with open(f"{folder}/result.f64", "wb") as result:
        result.write(struct.pack(f"{elements}d", *result_of(operands, elements)))


if __name__ == "__main__":
    main(*sys.argv[-2:])
