"""The public surface, found by looking at the package."""

import inspect
from dataclasses import fields, is_dataclass
from functools import cache
from types import ModuleType

import spell_lode_widget
from spell_lode_widget.classroom.report import Report
from spell_lode_widget.simulation.results import Results


def exported(module=spell_lode_widget, prefix=""):
    """Every name in an `__all__`, dotted, with its value."""
    for name in module.__all__:
        value = getattr(module, name)
        if isinstance(value, ModuleType):
            yield from exported(value, f"{name}.")
        else:
            yield prefix + name, value


def members(kind):
    """The names that this package gives a class, without those that it inherits from outside."""
    own = [base for base in kind.__mro__ if base.__module__.startswith("spell_lode_widget")]
    names = {name for base in own for name in [*vars(base), *inspect.get_annotations(base)]}
    names |= {field.name for field in fields(kind)} if is_dataclass(kind) else set()
    return sorted(name for name in names if not name.startswith("_"))


def is_made_by_users(kind):
    """States, views and records come from functions, and errors from the package."""
    return not (is_dataclass(kind) or issubclass(kind, Exception) or kind in (Report, Results))


@cache
def public_calls():
    """Every function, constructor and method that a user calls."""
    calls = {}
    for name, value in [*exported(), ("Report", Report), ("Results", Results)]:
        if not inspect.isclass(value) or is_made_by_users(value):
            calls[name] = value
        for member in members(value) if inspect.isclass(value) else ():
            found = getattr(value, member, None)
            if inspect.isfunction(found) or inspect.ismethod(found):
                calls[f"{name}.{member}"] = found
    return calls
