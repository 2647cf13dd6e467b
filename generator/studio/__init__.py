"""The studio: a local server and its page, a face over the same tasks as the command line."""
