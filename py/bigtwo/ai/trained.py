"""Written by training, beside `expert.bin`."""

CHECKSUM = 0x21640616
