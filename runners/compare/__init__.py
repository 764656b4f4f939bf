"""Tables, curves and reports across runs."""
