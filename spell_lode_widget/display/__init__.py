"""Pictures and tables for a notebook's output, as SVG and HTML. Nothing here knows a game."""
