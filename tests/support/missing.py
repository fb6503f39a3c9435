import os
import shutil
from pathlib import Path

import pytest

# .ci/run puts conda-forge's programs in the first. Debian keeps servers in the second.
_ELSEWHERE = [str(Path(__file__).parents[2] / ".tools" / "conda" / "bin"), "/usr/sbin"]


def missing(what, how):
    """A machine without `what` skips the test, but CI must have everything."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and CI does not skip.")
    pytest.skip(f"Needs {what}: {how}")


def program(name, package):
    """The path of a program that a test needs. `package` says where to get it."""
    found = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), *_ELSEWHERE]))
    return found or missing(name, f"install it on PATH ({package})")
