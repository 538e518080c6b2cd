"""Calls FUNCTION(N) of FILE twice, and prints each result: driver.py FILE FUNCTION N"""

import importlib
import json
import os
import sys
import types
from collections.abc import Iterable
from typing import Any

# LeetCode imports these unasked, so its solutions use List, deque and the like without a word.
MODULES = "bisect collections copy functools heapq itertools math string typing".split()


def load(path: str) -> "dict[str, Any]":
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    for name in MODULES:
        exec(f"from {name} import *", names)
    names.update({name: importlib.import_module(name) for name in [*MODULES, "sys"]})
    del names["pow"]  # that of math would hide the built-in one
    names["__file__"] = path
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), names)
    return names


def find(names: "dict[str, Any]", function: str) -> Any:
    """A method gets a new object for each call, as each of LeetCode's cases does."""
    for owner in (names.get("Solution"), *names.values()):
        if isinstance(owner, type) and hasattr(owner, function):
            return getattr(owner(), function)
    return names[function]


def plain(value: Any) -> object:
    return list(value) if isinstance(value, Iterable) else int(value)


def main(path: str, function: str, n: str) -> None:
    results, sys.stdout = sys.stdout, sys.stderr  # what the function prints is not its answer
    names = load(path)
    for heading in ("", "-- second call --\n"):
        print(heading, end="", file=results, flush=True)
        result = find(names, function)(int(n))
        print(json.dumps(result, default=plain, ensure_ascii=False), file=results, flush=True)


main(*sys.argv[1:])
