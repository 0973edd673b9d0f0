"""A session is the Python side of one board: commands in, screens out.

`session` has the base class, with the dispatcher, the revision and the autosave. Three kinds build
on one another here: `play` plays one `match`, `replay` adds a replay over it, and `game` adds new
deals and saved games. Lessons, assignments and online play have their own, in their own parts.

The same code serves a kernel and Pyodide. It is synchronous, with no threads or timers.
"""
