# Uniformly random legal actions: a baseline that needs no steps.
_target_: rlbench.runners.learners.uniform.Uniform
