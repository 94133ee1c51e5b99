"""Builds ttt with the project's own Makefile, and puts it into the package."""

import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

TOP = Path(__file__).resolve().parents[2]


def make(*arguments: str) -> str:
    command = ["make", "-s", "--no-print-directory", "-C", str(TOP), *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class BuildWithLibrary(build_py):
    def run(self) -> None:
        super().run()
        # The folder's name is how the package knows which platform it is for.
        platform_name = f"{sys.platform}-{platform.machine()}"
        folder = Path(self.build_lib, "sqlite_ttt", "lib", platform_name)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as build:
            make(f"BUILD={build}")
            (library,) = Path(build).glob("ttt.*")
            shutil.copy(library, folder)


# The library does not call Python, so one wheel serves every version of it.
with tempfile.TemporaryDirectory() as scratch:
    setup(
        version=make("version").strip(),
        cmdclass={"build_py": BuildWithLibrary},
        options={
            "bdist_wheel": {"plat_name": sysconfig.get_platform()},
            "build": {"build_base": scratch},
            "egg_info": {"egg_base": scratch},
        },
    )
