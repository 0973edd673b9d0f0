"""A command in, each seat's scene out. The same code serves a kernel, Pyodide and a remote friend.

Start at `desk`, which is all that a host sees. It checks `messages`, has `commands` act on the
`referee`, and answers with `scenes`. The referee holds a `match` with its `players`, which the
`keeper` saves, and perhaps a `screening` of a record with its `review`.

`online`, `rooms` and `network` seat a friend. `lesson_desk`, `lesson_progress` and `sandbox` serve
lessons. `recipes`, `game_recipes` and `worker` make a desk again in a reader's browser.

Everything here is synchronous, with no threads or timers.
"""
