"""LTLf objectives: from a formula's text to an automaton that labels advance."""
