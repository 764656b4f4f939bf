"""The negotiating agent. An export copies these files, so they import nothing else of rlbench."""
