"""What other people's scripts, bookmarks and imports can depend on, read from whichever code is imported.

A parameter is written as in Python: `name`, `name=default`, `*names`, and `*` before those that go by name.
"""

import argparse
import ast
import hashlib
import inspect
import re
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from unittest import mock

import msgspec
from django.urls import URLResolver, get_resolver

import volant
from cards.sockets import routing
from volant import cli

ROOT = Path(volant.__file__).parent.parent
SOURCES = sorted(path for it in ("volant", "chargen", "cards") for path in (ROOT / it).rglob("*.py"))
ANY_METHOD = ["GET", "HEAD", "POST"]


def _methods(view):
    if hasattr(view, "methods"):
        return list(view.methods)
    while view:
        if allowed := inspect.getclosurevars(view).nonlocals.get("request_method_list"):
            return list(allowed)
        view = getattr(view, "__wrapped__", None)
    return ANY_METHOD


def routes(patterns=None, prefix=""):
    found = {}
    for each in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + str(each.pattern)
        if isinstance(each, URLResolver):
            found |= routes(each.url_patterns, pattern)
        else:
            found[f"{each.name} /{pattern}"] = _methods(each.callback)
    return found


def sockets():
    return [pattern for pattern, _ in routing._routes if pattern]


def commands():
    """Each command's arguments in order, then its flags. What may be left out has a default."""
    parse = mock.patch.object(argparse.ArgumentParser, "parse_args", autospec=True, side_effect=SystemExit)
    with parse as parse_args, suppress(SystemExit):
        cli.main([])
    return dict(_commands(parse_args.call_args.args[0]))


def _commands(parser):
    arguments, flags = [], []
    for action in parser._actions:
        default = "" if action.required else f"={_literal(action.default)}".replace("'==SUPPRESS=='", "...")
        if isinstance(action, argparse._SubParsersAction):
            for each in action.choices.values():
                yield from _commands(each)
        elif action.option_strings:
            flags += [flag + " VALUE" * (action.nargs != 0) + default for flag in action.option_strings]
        else:
            arguments.append(action.dest + default)
    yield parser.prog, [*arguments, "*", *flags]


def variables():
    source = "".join(path.read_text() for path in SOURCES)
    return sorted(set(re.findall(r'environment\.\w+\(\s*"([A-Z_]+)"', source)))


def migrations():
    return {
        path.relative_to(ROOT).as_posix(): hashlib.sha256(path.read_text().encode()).hexdigest()[:16]
        for path in SOURCES
        if path.match("migrations/0*.py")
    }


def _literal(default):
    return repr(default) if type(default) in (type(None), bool, int, float, str) else "..."


def parameters(function):
    written = []
    for each in inspect.signature(function).parameters.values():
        if each.kind == each.KEYWORD_ONLY and "*" not in written:
            written.append("*")
        if each.kind == each.VAR_POSITIONAL:
            written += ["*" + each.name, "*"]
        elif each.kind == each.VAR_KEYWORD:
            written.append("**" + each.name)
        else:
            written.append(each.name + ("" if each.default is each.empty else f"={_literal(each.default)}"))
    return written


def _defined(body):
    """The public names that these statements define, and not those that they import."""
    for node in body:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                names = [node.name]
            case ast.Assign(targets=targets):
                stored = (each for target in targets for each in ast.walk(target))
                names = [it.id for it in stored if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)]
            case ast.AnnAssign(target=ast.Name(id=name), value=value) if value:
                names = [name]
            case _:
                names = []
        yield from ((name, node) for name in names if not name.startswith("_"))


def public_names():
    """Each as `module:name` or `module:Class.name`."""
    for path in SOURCES:
        if path.stem != "__main__" and "migrations" not in path.parts:
            module = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
            for name, node in _defined(ast.parse(path.read_text()).body):
                yield f"{module}:{name}"
                if isinstance(node, ast.ClassDef):
                    yield from (
                        f"{module}:{name}.{each}" for each, _ in _defined(node.body) if each != "Meta"
                    )


def find(name):
    module, _, path = name.partition(":")
    thing = import_module(module)
    for attribute in path.split("."):
        thing = getattr(thing, attribute)
    return thing


def shape(thing):
    """The parameters of what is called, and None for a value. Django's constructors are its own affair."""
    if inspect.isclass(thing):
        is_ours = getattr(thing.__init__, "__module__", "").startswith(("volant", "chargen", "cards"))
        return parameters(thing) if is_ours or issubclass(thing, msgspec.Struct) else None
    is_function = inspect.isfunction(thing) or inspect.ismethod(thing) or hasattr(thing, "cache_info")
    return parameters(thing) if is_function else None


def surface():
    return {
        "routes": routes(),
        "sockets": sockets(),
        "commands": commands(),
        "variables": variables(),
        "migrations": migrations(),
        "names": {name: shape(find(name)) for name in public_names()},
    }
