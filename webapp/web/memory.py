"""Makes the C library give a large job's memory back to the system."""

import sys
from contextlib import suppress

# The numbers of two of glibc's `mallopt` settings.
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


def give_back_when_freed() -> None:
    """Left alone, glibc lets every thread keep as much as its largest job has needed."""
    if sys.platform == "linux":
        # Python may be built without ctypes, and another C library may have no `mallopt`.
        with suppress(ImportError, AttributeError):
            from ctypes import CDLL

            set_option = CDLL(None).mallopt
            set_option(_MMAP_THRESHOLD, 512 * 1024)
            # Enough stays for a small request, which would be slower on fresh pages.
            set_option(_TRIM_THRESHOLD, 2 * 1024 * 1024)
