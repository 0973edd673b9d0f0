"""What a published page's Python is given: little at first, and the rest when it is imported."""

import ast
import json
import lzma
import re
import sys
import tomllib
import zlib

import pytest

from spell_lode_widget.core.shipped import PACKAGE
from spell_lode_widget.outputs import write_outputs
from spell_lode_widget.publish import lite
from spell_lode_widget.publish.archives import LIBRARIES, package_files
from spell_lode_widget.publish.libraries import library, run_node
from spell_lode_widget.publish.runtime import runtime_folder, worker_sources

# Each is imported only for types, or by a function that a page's worker never calls.
KERNEL_ONLY = re.compile(
    r"(_typeshed|IPython|cloudpickle|platformdirs|tqdm|\w+\.(widgets|publish|cli))\b"
)

UNDER_NODE = """
import { readFileSync } from "node:fs";
const manifest = JSON.parse(readFileSync("manifest.json"));
const { loadPyodide } = await import(process.argv[1]);
const python = await loadPyodide({ stdLibURL: `${process.cwd()}/${manifest.stdlib}` });
python.unpackArchive(new Uint8Array(readFileSync("package.zip")), "zip");
for (const [path, name] of Object.entries(manifest.later))
  if (path in manifest.modules) python.FS.writeFile(path, readFileSync(name));
python.pyimport("spell_lode_widget.portable.worker");
python.pyimport("spell_lode_widget.portable.on_demand").install(JSON.stringify(manifest.modules));
try {
  python.runPython(readFileSync("program.py", "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
"""
USING_THE_LIBRARIES = """
import io, chardet, openpyxl
text = "кошка, собака, лошадь и корова"
assert text.encode("cp1251").decode(chardet.detect(text.encode("cp1251"))["encoding"]) == text
book, file = openpyxl.Workbook(), io.BytesIO()
book.active["A1"] = "wolf"
book.save(file)
assert openpyxl.load_workbook(file).active["A1"].value == "wolf"
"""


@pytest.fixture(scope="module")
def runtime(tmp_path_factory):
    folder = runtime_folder(tmp_path_factory.mktemp("runtime"))
    write_outputs(folder)
    return folder


PYODIDES_OWN = ("js", "pyodide", "pyodide_js")


def import_statements():
    """Every one in the code that a worker has, those inside functions too."""
    for name, source in worker_sources(package_files()).items():
        for node in ast.walk(ast.parse(source)) if name.endswith(".py") else ():
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module


def worker_imports():
    return sorted(name for name in set(import_statements()) if not KERNEL_ONLY.match(name))


def test_a_worker_has_every_library_that_the_package_imports():
    tops = {name.partition(".")[0] for name in worker_imports()}
    assert tops - sys.stdlib_module_names - {PACKAGE.name} <= {*LIBRARIES, *PYODIDES_OWN}


@pytest.mark.slow
def test_whatever_the_package_imports_runs_under_pyodide(runtime):
    modules = worker_imports()
    assert {"json", "openpyxl", "zipfile"} <= set(modules)
    program = "".join(f"import {name}\n" for name in modules) + USING_THE_LIBRARIES
    package = json.loads(runtime.contents["manifest.json"])["package"]
    (runtime.path / "package.zip").write_bytes(lzma.decompress(runtime.contents[package]))
    (runtime.path / "program.py").write_text(program, "utf-8")
    command = ["node", "-e", UNDER_NODE, (library("pyodide") / "pyodide.mjs").as_uri()]
    run_node(command, runtime.path, "A worker would fail.")


@pytest.mark.slow
def test_the_first_download_is_at_most_6_mb_gzipped(runtime):
    later = json.loads(runtime.contents["manifest.json"])["later"].values()
    first = runtime.contents.keys() - {*later, "licences.html", "peer.js"}
    assert sum(len(zlib.compress(runtime.contents[name])) for name in first) <= 6_000_000


def test_an_editable_notebook_has_every_library_that_the_package_depends_on():
    project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [line for line in project["dependencies"] if "emscripten" not in line]
    needed = {re.match(r"[\w-]+", line)[0] for line in wanted}
    assert needed <= {*LIBRARIES, *lite.WIDGET_LIBRARIES, "traitlets"}
