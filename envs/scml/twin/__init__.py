"""A compiled OneShot market for training. It agrees with the library in law, not draw by draw."""
