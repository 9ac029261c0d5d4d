"""Written by training, beside `expert.bin`."""

CHECKSUM = 0xE8FF2FC2
