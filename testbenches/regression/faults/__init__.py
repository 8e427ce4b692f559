"""Faults to plant in the source, by the file that they are in."""

from . import hardware, software

FAULTS = hardware.FAULTS | software.FAULTS
