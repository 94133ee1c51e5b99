"""What the installed Python package does when it loads, and when it cannot."""

import importlib.metadata
import sqlite3
import unittest
from unittest import mock

import sqlite_ttt


class Loading(unittest.TestCase):
    def test_has_the_version_of_the_extension(self):
        db = sqlite3.connect(":memory:")
        sqlite_ttt.load(db)
        version = db.execute("SELECT ttt_version()").fetchone()[0]
        self.assertEqual(version, importlib.metadata.version("sqlite-ttt"))

    def test_turns_loading_off_again(self):
        db = sqlite3.connect(":memory:")
        sqlite_ttt.load(db)
        with self.assertRaisesRegex(sqlite3.OperationalError, "not authorized"):
            db.load_extension(sqlite_ttt.loadable_path())

    def test_explains_a_python_that_cannot_load(self):
        with self.assertRaisesRegex(sqlite3.NotSupportedError, "Use a Python that can"):
            sqlite_ttt.load(mock.Mock(spec=["execute"]))

    def test_names_both_platforms(self):
        with mock.patch("platform.machine", return_value="vax"):
            with self.assertRaisesRegex(OSError, "built for linux-.*this is linux-vax"):
                sqlite_ttt.loadable_path()


unittest.main()
