"""Plays the smoke lesson with the Windows zip under Wine 8. Run it by hand:

python -m tests.portable.wine dist/go-fish-windows.zip

It needs Debian's wine, wine64 and binutils-mingw-w64-x86-64.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.portable import smoke

# Rust's programs take random bytes from this library, which Wine 8 lacks. An older function does the same.
_FORWARDER = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def main(archive):
    with tempfile.TemporaryDirectory() as scratch:
        prefix, exports = Path(scratch, "prefix"), Path(scratch, "forwarder.def")
        # Python's _wmi module crashes Wine 8. Python does without it, so it is switched off.
        os.environ.update(WINEPREFIX=str(prefix), WINEDEBUG="-all", WINEDLLOVERRIDES="_wmi.pyd=d")
        subprocess.run(["wineboot", "--init"], check=True)
        exports.write_text(_FORWARDER)
        library = prefix / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
        subprocess.run(["x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library, exports], check=True)
        try:
            smoke.main(archive, Path(scratch, "home"), "wine")
        finally:
            subprocess.run(["wineserver", "--kill"])  # only this prefix's


if __name__ == "__main__":
    main(sys.argv[1])
