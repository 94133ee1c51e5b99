"""ttt for Python's sqlite3.

    db = sqlite3.connect("games.db")
    sqlite_ttt.load(db)
"""

import platform
import sqlite3
import sys
from pathlib import Path

__all__ = ["load", "loadable_path"]


def loadable_path() -> str:
    """The extension's file, for `load_extension` or the sqlite3 shell's `.load`."""
    libraries = Path(__file__).resolve().parent / "lib"
    here = f"{sys.platform}-{platform.machine()}"
    for library in (libraries / here).glob("ttt.*"):
        return str(library)
    built_for = ", ".join(path.name for path in libraries.glob("*")) or "no platform"
    raise OSError(
        f"This sqlite-ttt was built for {built_for}, but this is {here}."
        " Build and install it on this platform."
    )


def load(db: sqlite3.Connection) -> None:
    """Loads ttt into the connection, and leaves the loading of extensions off."""
    if not hasattr(db, "enable_load_extension"):
        raise sqlite3.NotSupportedError(
            "This Python's sqlite3 cannot load extensions. Use a Python that can,"
            " such as Debian's, Homebrew's or conda-forge's, or build one with"
            " --enable-loadable-sqlite-extensions."
        )
    path = loadable_path()
    db.enable_load_extension(True)
    try:
        db.load_extension(path)
    finally:
        db.enable_load_extension(False)
