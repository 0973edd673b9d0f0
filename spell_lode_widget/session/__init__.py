"""A session is the Python side of one board: commands in, screens out.

There is one `Session` class, which is given a list of `Feature`s. Those that play a game share a
`Table`, which holds the `Match`. The same code serves a kernel and Pyodide, and it is synchronous,
with no threads or timers.
"""
