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
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent

# An sdist has the project's source inside it, and a checkout has it around this folder.
TOP = HERE / "source" if (HERE / "source").is_dir() else HERE.parents[1]


def make(*arguments: str) -> str:
    command = ["make", "-s", "--no-print-directory", "-C", str(TOP), *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class BuildWithLibrary(build_py):
    def run(self) -> None:
        super().run()
        # The folder's name is how the package knows which platform it is for.
        platform_name = f"{sys.platform}-{platform.machine()}"
        is_editable = getattr(self, "editable_mode", False)
        root = HERE if is_editable else self.build_lib
        folder = Path(root, "sqlite_ttt", "lib", platform_name)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as build:
            make(f"BUILD={build}", "library")
            (library,) = Path(build).glob("ttt.*")
            shutil.copy(library, folder)


class SdistWithSource(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(
            base_dir, [f for f in files if not Path(f).is_absolute()]
        )
        with tempfile.TemporaryDirectory() as build:
            make(f"BUILD={build}", "dist")
            (archive,) = Path(build).glob("*.tar.gz")
            shutil.unpack_archive(archive, build)
            shutil.move(str(archive).removesuffix(".tar.gz"), Path(base_dir, "source"))


# The library does not call Python, so one wheel serves every version of it.
with tempfile.TemporaryDirectory() as scratch:
    setup(
        version=make("version").strip(),
        cmdclass={"build_py": BuildWithLibrary, "sdist": SdistWithSource},
        options={
            "bdist_wheel": {"plat_name": sysconfig.get_platform()},
            "build": {"build_base": scratch},
            "egg_info": {"egg_base": scratch},
        },
    )
