"""Paints the pictures by which the studio shows the bundled scenarios.

Usage: python scripts/previews.py [SCENARIO...]
"""

import sys

from generator.scenario.inheritance import bundled_folders
from generator.studio.library import PREVIEWS
from generator.studio.work import thumbnail

if __name__ == "__main__":
    folders = bundled_folders()
    for name in sys.argv[1:] or folders:
        (PREVIEWS / f"{name}.jpg").write_bytes(thumbnail(lambda _: None, folders[name]))
