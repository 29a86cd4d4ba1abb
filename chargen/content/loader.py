from importlib.resources import files
from typing import TypeVar

import msgspec

T = TypeVar("T")


def load(name: str, shape: type[T]) -> T:
    """A TOML file under `data/`, checked against its shape."""
    return msgspec.toml.decode((files("chargen.content") / "data" / f"{name}.toml").read_bytes(), type=shape)
