"""Networks as arrays: their inputs, their passes forward and back, and their optimiser."""
