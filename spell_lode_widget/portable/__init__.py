"""A session as JSON, and the entry point that rebuilds it under Pyodide."""
