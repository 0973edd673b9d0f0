"""The widgets: the only code that knows anywidget or traitlets."""
