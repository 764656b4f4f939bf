"""Social dilemmas on grids: one module for each game, beside the rules that they share."""
