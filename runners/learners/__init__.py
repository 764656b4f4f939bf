"""The learner and policy contracts, and the algorithms."""
