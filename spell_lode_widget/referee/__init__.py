"""A command in, each seat's scene out. The same code serves a kernel, Pyodide and a remote friend.

Everything here is synchronous, with no threads or timers.
"""
