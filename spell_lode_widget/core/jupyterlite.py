"""Where JupyterLite's kernel differs from the others: its drive, and its messages."""

import json
import sys

IN_JUPYTERLITE = "pyodide_kernel" in sys.modules

# The kernel remembers each path that it has met, even after the file was replaced, or was removed
# by another notebook or in the file browser. The page never answers a request about a missing path.
_GUARD = """FS => {
  const { root, type: { API, ERRNO_CODES } } = FS.analyzePath("/drive").object.mount;
  if (!API) return;
  const forgetPaths = () => {
    for (const first of [...FS.nameTable])
      for (let node = first; node; node = node.name_next)
        if (node.mount === root.mount && node !== root) FS.hashRemoveNode(node);
  };
  const guard = (request, needed = path => path) => {
    const send = API[request].bind(API);
    API[request] = (path, ...rest) => {
      if (API.lookup(needed(path)).ok) return send(path, ...rest);
      forgetPaths();
      throw new FS.ErrnoError(ERRNO_CODES.ENOENT);
    };
  };
  for (const request of ["getattr", "readdir", "rename", "rmdir"]) guard(request);
  guard("mknod", path => path.slice(0, path.lastIndexOf("/")));
}"""


def guard_drive() -> None:
    """Make a path that has gone raise `FileNotFoundError`, where it would hang the kernel."""
    from pyodide.code import run_js
    from pyodide_js import FS

    if FS.analyzePath("/drive").exists:
        run_js(_GUARD)(FS)


def with_nulls(message: object) -> object:
    """A message as a JavaScript object. From a dict, the kernel drops each key that holds None."""
    from js import JSON  # type: ignore[attr-defined]  # mypy finds our folder of that name

    return JSON.parse(json.dumps(message))
