"""Calls a function of a file, and writes each value to descriptor 3 as a line of JSON.

driver.py FILE FUNCTION twice|once N   calls FUNCTION(N)
driver.py FILE FUNCTION boards N       calls FUNCTION(board) for each line of standard input
driver.py FILE "" cells ARGUMENT...    runs a notebook's cells, and shows what Jupyter would
"""

from __future__ import annotations

import builtins
import importlib
import io
import json
import os
import symtable
import sys
import types

TYPE_CHECKING = False  # importing typing would slow every run
if TYPE_CHECKING:
    from typing import Any, Iterator

# LeetCode imports these unasked, with all that is in them.
MODULES = """collections typing itertools functools math heapq bisect copy operator string random re
             statistics datetime io sys json""".split()
# What its "Python", which is 2.7, has besides.
PYTHON_2: dict[str, Any] = dict(xrange=range, long=int, unicode=str, basestring=str, unichr=chr)

TOP_LEVEL_AWAIT = 0x2000  # ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, as in Jupyter; ast is slow to import
NOT_LOADED = "(it could not be loaded)"
load_failed = False


def globals_used(table: symtable.SymbolTable) -> Iterator[str]:
    top = table.get_name() == "top"
    for symbol in table.get_symbols():
        if symbol.is_referenced() and (top or symbol.is_global()):
            yield symbol.get_name()
    for child in table.get_children():
        yield from globals_used(child)


def leetcode_names(source: bytes | str, path: str) -> dict[str, Any]:
    """Only what the source uses and does not define, as importing everything is slow."""
    table = symtable.symtable(source, path, "exec")  # type: ignore[arg-type]
    own = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    missing = set(globals_used(table)) - own - set(vars(builtins))
    names = {name: importlib.import_module(name) for name in missing & set(MODULES)}
    names.update({key: PYTHON_2[key] for key in missing & set(PYTHON_2)})
    for name in MODULES + ["sortedcontainers"] * any(key.startswith("Sorted") for key in missing):
        if missing <= set(names):
            break
        offered = vars(importlib.import_module(name))
        names.update({key: offered[key] for key in (missing - set(names)) & set(offered)})
    return {key: value for key, value in names.items() if not key.startswith("_")}


def cells_of(path: str) -> Iterator[tuple[int, str]]:
    """Each with the number of lines before it."""
    with open(path, encoding="utf-8") as file:
        cells = file.read().split("# -- cell --\n")
    lines = 0
    for cell in cells:
        yield lines, cell
        lines += cell.count("\n") + 1


def ipython(module: types.ModuleType) -> Any:
    """A shell whose magics repeat nothing and print nothing of their own."""
    import contextlib
    import re
    import tempfile

    base = importlib.import_module("IPython").InteractiveShell
    if base.initialized():
        return base.instance()
    config = importlib.import_module("traitlets.config").Config(HistoryManager={"enabled": False})
    shell = base.instance(user_module=module, config=config, ipython_dir=tempfile.gettempdir())

    def quiet_magic(name: str, line: str) -> Any:
        """A later cell may depend on it. To draw or measure would only cost time."""
        if name == "timeit" and "-o" in line.split():
            line = "-q -o -n1 -r1 pass"
        elif name in ("matplotlib", "prun", "timeit", "reset"):  # a run starts afresh anyway
            return None
        with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(Exception):
            return base.run_line_magic(shell, name, line)

    def line_magic(name: str, line: str, *_: object, **__: object) -> Any:
        if name == "run":
            return base.run_line_magic(shell, name, line)
        if name != "time":
            return quiet_magic(name, line)
        caller = sys._getframe(1)
        try:
            code = compile(line, "%time", "eval")
        except SyntaxError:
            code = compile(line, "%time", "exec")
        return eval(code, caller.f_globals, caller.f_locals)

    def cell_magic(name: str, line: str, cell: str) -> None:
        if name == "time":
            run_cell(module, 0, cell)
        elif name in ("timeit", "prun", "capture"):
            setup = re.sub(r"^(\s*-[a-z]+(\s*\d+)?)*", "", line)
            options = {"timeit": "-q -n1 -r1 " + setup, "prun": "-q"}.get(name, line)
            base.run_cell_magic(shell, name, options, cell)
        elif name in ("writefile", "file"):
            with contextlib.redirect_stdout(io.StringIO()):
                base.run_cell_magic(shell, name, line, cell)
            importlib.invalidate_caches()

    shell.run_line_magic, shell.run_cell_magic = line_magic, cell_magic
    shell.system = lambda command: None  # as in `!pip install`, whose output is not kept
    return shell


def translated(module: types.ModuleType, cell: str) -> str:
    """IPython is slow to start and may be missing, so it gets only what is not plain Python."""
    try:
        used = compile(cell, "cell", "exec", TOP_LEVEL_AWAIT, dont_inherit=True).co_names
        first = (cell.split() or [""])[0]
        bare = first in used and "=" not in cell and len(cell.strip().splitlines()) == 1  # ls -l
        if not bare or hasattr(module, first) or hasattr(builtins, first):
            return cell
    except SyntaxError:
        pass
    return str(ipython(module).transform_cell(cell.strip("\n")))


def execute(module: types.ModuleType, tree: Any, mode: str) -> None:
    code = compile(tree, str(module.__file__), mode, TOP_LEVEL_AWAIT, dont_inherit=True)
    if coroutine := eval(code, vars(module)):
        importlib.import_module("asyncio").run(coroutine)


def run_cell(module: types.ModuleType, lines: int, cell: str) -> None:
    import ast

    source = "\n" * lines + translated(module, cell)
    if module.__name__ != "__main__":
        return run_source(module, source)
    tree = ast.parse(source, str(module.__file__))
    last = tree.body[-1] if tree.body and not cell.rstrip().endswith(";") else None
    shown = tree.body.pop() if isinstance(last, ast.Expr) else None
    execute(module, tree, "exec")
    if shown:
        execute(module, ast.Interactive([shown]), "single")


def run_source(module: types.ModuleType, source: bytes | str) -> None:
    path, names = str(module.__file__), vars(module)
    code = compile(source, path, "exec", dont_inherit=True)
    names.update({**leetcode_names(source, path), **names})
    try:
        exec(code, names)
    except (SystemExit, EOFError):  # an example at the end of the file may stop, or prompt
        pass


def load(path: str, name: str) -> dict[str, Any]:
    global load_failed
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = path
    if not path.endswith(".cells.py"):
        sys.path[0] = os.path.dirname(path)
        load_failed = True
        with open(path, "rb") as file:
            run_source(module, file.read())
        load_failed = False
        return vars(module)
    sys.path[0] = os.getcwd()
    vars(module).update(display=print, get_ipython=lambda: ipython(module))
    for lines, cell in cells_of(path):
        try:
            run_cell(module, lines, cell)
        except Exception as error:  # as in Jupyter, the later cells can still be run
            if name == "__main__":
                raise
            load_failed = True
            print(f"a cell failed: {type(error).__name__}: {error}", file=sys.stderr)
    return vars(module)


def parameters(function: Any) -> tuple[int, int]:
    """How many it needs, and how many it takes."""
    code = getattr(function, "__code__", None)
    if code is None or hasattr(function, "__wrapped__") or code.co_flags & 4:  # *args
        return 1, 1
    count = code.co_argcount - isinstance(function, types.MethodType)
    return count - len(function.__defaults__ or ()), count


def call(names: dict[str, Any], name: str, argument: Any, n: int) -> Any:
    """A method gets a new object for each call, as each of LeetCode's cases does."""
    function = names.get(name)
    owners = [names.get("Solution")]
    if not callable(function):
        owners += names.values()
    for owner in owners:
        if isinstance(owner, type) and hasattr(owner, name):
            takes_size = parameters(getattr(owner, "__init__"))[0] == 2
            function = getattr(owner(n) if takes_size else owner(), name)
            break
    if function is None:
        sys.exit(f"the file ended without defining {name}\n{NOT_LOADED}")
    if isinstance(function, types.FunctionType) and function.__code__.co_varnames[:1] == ("self",):
        function = types.MethodType(function, types.SimpleNamespace())  # pasted without its class
    needs, takes = parameters(function)
    if needs == 2 and isinstance(argument, list):
        return function(argument, n)
    return function(argument) if takes else function()


def plain(value: Any) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__iter__"):
        # A generator may yield one list again and again, so each item is copied as it comes.
        return [json.loads(text_of(item)) for item in value]
    return int(value) if hasattr(value, "__int__") else str(value)


def text_of(value: Any) -> str:
    return json.dumps(value, default=plain, ensure_ascii=False)


def main(path: str, name: str, mode: str, *arguments: str) -> None:
    sys.argv = [path, *arguments]
    if mode == "cells":
        load(path, "__main__")
        return
    results = open(3, "w", encoding="utf-8")
    n = int(arguments[0])
    boards = [list(map(int, line.split())) for line in sys.stdin] if mode == "boards" else []
    if mode == "boards":
        sys.stdin = io.StringIO(f"{n}\n")
    names = load(path, "__solution__")
    for board in boards:
        print(text_of(call(names, name, board, len(board))), file=results, flush=True)
    for heading in {"once": [""], "twice": ["", "-- second call --\n"]}.get(mode, []):
        print(heading, end="", file=results, flush=True)
        print(text_of(call(names, name, n, n)), file=results, flush=True)


def report(kind: type[BaseException], error: BaseException, frames: Any) -> None:
    """The driver's own frames would only distract from the student's."""
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    sys.__excepthook__(kind, error.with_traceback(frames), frames)
    if load_failed:
        print(NOT_LOADED, file=sys.stderr)


sys.excepthook = report
driver = sys.modules["__main__"]  # a notebook takes this name, and the driver must live on
main(*sys.argv[1:])
