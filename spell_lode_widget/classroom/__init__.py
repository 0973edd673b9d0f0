"""For a class: assignments, reports, worksheets and tournaments."""
