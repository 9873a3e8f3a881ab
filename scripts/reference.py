#!/usr/bin/python3
"""Print the reference of lesson keys: scripts/reference.py build/hillock > docs/lessons.md"""

import json
import re
import subprocess
import sys
from typing import Any

HEADER = """# Lesson keys

The inputs and results of every lesson, for `--set`, `--only`, scenes and goals.
`scripts/reference.py` writes this page.

People count from 1, angles are in degrees, and a matrix is a list of rows."""


def cell(text: str) -> str:
    return re.sub(r"([|*<])", r"\\\1", text)


def default(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return f"`{text if len(text) <= 40 else text[:36].rsplit(' ', 1)[0] + ' …'}`"


def main(program: str) -> None:
    print(HEADER)
    for lesson in json.loads(subprocess.check_output([program, "--list"])):
        print(f"\n## `{lesson['id']}`\n\n| Input | Default | Allowed | Meaning |\n|---|---|---|---|")
        for field in lesson["inputs"]:
            print(f"| `{field['key']}` | {default(field['default'])} | {field['allowed']} | {cell(field['help'])} |")
        print("\n| Result | Meaning |\n|---|---|")
        for key in lesson["results"]:
            print(f"| `{key}` | {cell(lesson['result_help'][key])} |")


if __name__ == "__main__":
    main(sys.argv[1])
