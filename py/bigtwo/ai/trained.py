"""Written by training, beside `expert.bin`."""

CHECKSUM = 0x234B9124
