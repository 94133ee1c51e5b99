#!/usr/bin/python3
"""Real readers open the pictures: ezdxf the drawing, and an XML parser the SVG."""
import io
import os
import sqlite3
from xml.etree import ElementTree

import ezdxf

db = sqlite3.connect(":memory:")
db.enable_load_extension(True)
db.load_extension(os.environ["BUILD"] + "/ttt")
dxf, svg = db.execute("SELECT ttt_dxf(?1), ttt_svg(?1, 'X')", ["XO..X...O"]).fetchone()

drawing = ezdxf.read(io.StringIO(dxf))
assert not drawing.audit().has_errors
shapes = drawing.modelspace()
circles = [tuple(circle.dxf.center.vec2) for circle in shapes.query("CIRCLE[color==1]")]
assert circles == [(150, 250), (250, 50)], circles
assert len(shapes.query("LINE[color==5]")) == 4
assert len(shapes.query("LINE[layer=='GRID']")) == 4

words = [text.text for text in ElementTree.fromstring(svg).findall("{*}text")]
assert words == [*"ABC123", "draws", "wins", "draws", "wins", "draws"], words
