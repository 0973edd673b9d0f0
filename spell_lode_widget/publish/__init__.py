"""Sites and exports: boards that work on a web page, with no kernel."""
