"""Written by training, beside `expert.bin`."""

CHECKSUM = 0x7328D855
