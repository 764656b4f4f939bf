"""Everything that works on any benchmark: configure, train, store, verify, compare."""
