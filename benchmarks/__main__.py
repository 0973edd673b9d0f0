"""Run benchmarks and print one Markdown table: `python -m benchmarks [NAME ...]`."""

import argparse
import re
from importlib import import_module
from pathlib import Path


def benchmark_names() -> list[str]:
    """The modules here that have a `measure` function."""
    files = sorted(Path(__file__).parent.glob("*.py"))
    return [f.stem for f in files if re.search(r"^def measure\(", f.read_text("utf-8"), re.M)]


def main() -> None:
    known = benchmark_names()
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(known)}")
    names = parser.parse_args().names or known
    if unknown := set(names) - set(known):
        parser.error(f"no benchmark is named {unknown.pop()!r}; choose from {', '.join(known)}")
    print("| what | measured | target | met |\n|---|---|---|---|")
    for name in names:
        for figure in import_module(f"benchmarks.{name}").measure():
            met = "yes" if figure.met else "**no**"
            print(f"| {figure.what} | {figure.measured} | {figure.target} | {met} |", flush=True)


if __name__ == "__main__":
    main()
