"""Writes each binding's raw declarations from the C headers. Run: python3 bindings/generate"""

import argparse
import sys
from pathlib import Path

from csharp import write_csharp
from header import read_api
from lua import write_lua

NOTICE = "Written from include/footwork/c by: python3 bindings/generate"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if any is out of date")
    is_check = parser.parse_args().check

    bindings = Path(__file__).resolve().parent.parent
    api = read_api(bindings.parent / "include/footwork/c")
    texts = {
        bindings / "csharp/Footwork/Native.g.cs": write_csharp(api, NOTICE),
        bindings / "lua/footwork/declarations.lua": write_lua(api, NOTICE),
    }
    status = 0
    for path, text in texts.items():
        if not is_check:
            path.write_bytes(text.encode())
        elif path.read_text(encoding="utf-8") != text:
            print(f"{path} has drifted; run: python3 bindings/generate", file=sys.stderr)
            status = 1
    return status


sys.exit(main())
