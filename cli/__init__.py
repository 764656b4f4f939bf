"""The command line: each command parses, calls the runners and prints."""
