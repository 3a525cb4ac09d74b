"""Compiles main.py to main.pyc. Bytes that are not UTF-8, as in GBK comments, are replaced."""

import importlib.util
import marshal
import sys

sys.tracebacklimit = 0
with open("main.py", encoding="utf-8", errors="replace") as source:
    code = compile(source.read(), "main.py", "exec")
with open("main.pyc", "wb") as compiled:
    compiled.write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
