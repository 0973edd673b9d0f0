"""A JupyterLite that has this package and some notebooks in it, and asks for nothing outside."""

import ast
import hashlib
import json
import subprocess
import sys
import warnings
from contextlib import suppress
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from spell_lode_widget import files
from spell_lode_widget.core.json import Json
from spell_lode_widget.outputs import Files, Folder, written_in
from spell_lode_widget.publish import notices
from spell_lode_widget.publish.archives import LIBRARIES, library_files, package_files, zipped
from spell_lode_widget.publish.libraries import CACHE, NEEDS_EXTRA, library
from spell_lode_widget.publish.links import without_outputs

FOLDER = "lite"
CONTENTS = f"{FOLDER}/files/"

WIDGET_LIBRARIES = (
    "anywidget",
    "cloudpickle",
    "comm",
    "ipywidgets",
    "platformdirs",
    "psygnal",
    "tqdm",
    "typing_extensions",
)
_EXTENSIONS = (
    "@jupyterlite/pyodide-kernel-extension",
    "@jupyter-widgets/jupyterlab-manager",
    "anywidget",
)
_REQUIREMENTS = Path(__file__).with_name("kernel-requirements.txt")
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_SAVES = "/drive/saves"  # JupyterLite keeps /drive in the browser's storage


def address_of(notebook: str) -> str:
    """Where a notebook opens, from the site's root."""
    return f"{FOLDER}/lab/index.html?path={quote(notebook)}"


def lite_folder(site: Path, contents: Files, kept: set[str]) -> Folder:
    """The site's JupyterLite, which it has only if there are `contents` or `kept` files to edit.

    Any file that the author has put among those is in it too.
    """
    if not contents and not kept:
        return Folder(site / FOLDER, {}, lambda _: True)
    if not find_spec("jupyterlite_pyodide_kernel"):
        raise ValueError(NEEDS_EXTRA.format("JupyterLite"))
    written = written_in(site / FOLDER)
    contents = {
        name: content
        for name, content in _read_tree(site / CONTENTS).items()
        if CONTENTS + name in kept or f"files/{name}" not in written
    } | contents
    packages = _packages()
    sources = {f"files/{name}": _for_kernel(name, content) for name, content in contents.items()}
    sources |= {f"static/pyodide/{name}": data for name, data in _pyodide(packages).items()}
    sources["jupyter-lite.json"] = json.dumps(_settings(packages)).encode()
    with TemporaryDirectory() as work:
        for name, content in sources.items():
            files.keep(Path(work, name), content)
        _run(_build_command(), Path(work), "JupyterLite could not be built.")
        return Folder(site / FOLDER, _read_tree(Path(work, "_output")), lambda _: True)


def warn_of_missing_imports(code: list[str], notebook: str, contents: Files) -> None:
    """Warn if the cells import a library that this JupyterLite does not have."""
    wheels = [line.partition("==")[0] for line in _REQUIREMENTS.read_text("utf-8").splitlines()]
    own = [name.split("/")[0].removesuffix(".py") for name in contents]
    known = {"spell_lode_widget", "IPython", *LIBRARIES, *WIDGET_LIBRARIES, *wheels, *own}
    imported = {module for cell in code for module in _imports_in(cell)}
    if missing := sorted(imported - known - sys.stdlib_module_names):
        message = f"{notebook} imports {', '.join(missing)}, which readers who edit it will lack."
        warnings.warn(message, stacklevel=1)


def _imports_in(cell: str) -> list[str]:
    python = "\n".join(line for line in cell.splitlines() if not line.startswith(("%", "!")))
    try:
        nodes = list(ast.walk(ast.parse(python)))
    except SyntaxError:  # it has more of IPython's syntax than those lines
        return []
    names = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    names += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    return [name.partition(".")[0] for name in names]


def _for_kernel(name: str, content: bytes) -> bytes:
    """A file's content. A notebook is set to use JupyterLite's kernel, so nobody has to choose."""
    if name.endswith(".ipynb"):
        with suppress(ValueError, LookupError, TypeError):  # JupyterLite will say what is wrong
            return without_outputs(json.loads(content), kernelspec=_KERNEL)
    return content


def _packages() -> Files:
    """What the kernel loads as it starts: IPython's wheels, and a zip of what is installed here."""
    release = version("spell-lode-widget")
    metadata = f"Metadata-Version: 2.1\nName: spell-lode-widget\nVersion: {release}\n"
    installed = package_files() | {
        f"spell_lode_widget-{release}.dist-info/METADATA": metadata.encode(),
        f"spell_lode_widget-{release}.dist-info/licenses/LICENSE": notices.own_licence().encode(),
    }
    for name in (*LIBRARIES, *WIDGET_LIBRARIES):
        installed |= library_files(name)
    archive = zipped(installed)
    name = f"spell_lode_widget-{release}-{files.digest(archive)[:12]}.zip"
    return _kernel_wheels() | {name: archive}


def _kernel_wheels() -> Files:
    cache = CACHE / f"wheels-{files.digest(_REQUIREMENTS.read_bytes())[:8]}"
    if not (cache / "complete").is_file():
        cache.mkdir(parents=True, exist_ok=True)
        pure_python = ["--only-binary=:all:", "--platform=any", "--python-version=3.14"]
        failure = "pip could not fetch IPython's wheels. They are needed only once."
        _run(["pip", "download", "--no-deps", *pure_python, f"-r{_REQUIREMENTS}"], cache, failure)
        (cache / "complete").touch()
    return {path.name: path.read_bytes() for path in sorted(cache.glob("*.whl"))}


def _pyodide(packages: Files) -> Files:
    """Pyodide, with a lock file that lists only `packages`."""
    folder = library("pyodide")
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    lock["packages"] = {
        _project_of(name): {
            "name": _project_of(name),
            "version": name.split("-")[1],
            "file_name": name,
            "sha256": hashlib.sha256(content).hexdigest(),
            "package_type": "package",
            "install_dir": "site",
            "depends": [],
            "imports": [],
        }
        for name, content in packages.items()
    }
    runtime = {name: (folder / name).read_bytes() for name in names}
    return runtime | packages | {"pyodide-lock.json": json.dumps(lock).encode()}


def _project_of(file_name: str) -> str:
    return file_name.partition("-")[0].replace("_", "-").lower()


def _settings(packages: Files) -> Json:
    options = {"packages": list(map(_project_of, packages)), "env": {"SPELL_LODE_HOME": _SAVES}}
    kernel = {"disablePyPIFallback": True, "loadPyodideOptions": options}
    config = {"litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel}}
    return {
        "jupyter-lite-schema-version": 0,
        "jupyter-config-data": config,
    }


def _build_command() -> list[str]:
    """Only the extensions that boards need go in, since others may call on servers of their own."""
    from jupyter_core.paths import jupyter_path

    command = ["jupyterlite_core", "build", "--apps=lab", "--no-sourcemaps", "--ignore-sys-prefix"]
    for name in _EXTENSIONS:
        places = (Path(place, name) for place in jupyter_path("labextensions"))
        command += [f"--LiteBuildConfig.federated_extensions={p}" for p in places if p.is_dir()][:1]
    return command


def _run(module_and_arguments: list[str], folder: Path, failure: str) -> None:
    command = [sys.executable, "-m", *module_and_arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise OSError(f"{failure}\n{done.stderr[-1000:]}")


def _read_tree(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
