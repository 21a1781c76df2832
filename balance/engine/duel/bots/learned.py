"""Untrained weights."""

QUICK = "0 " * 449
DEEP = "0 " * 890
SECRET_MIX = "1 " * 16
