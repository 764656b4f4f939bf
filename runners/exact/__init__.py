"""Small games as tables, and dynamic programming over them."""
