"""Prints the real interpreter behind a wrapper such as pyenv's, which cannot run confined."""

import os
import sys

print(os.path.realpath(sys.executable))
