# Magnetic mirror descent on the exact model: the choice for finding equilibria.
_target_: rlbench.runners.learners.mmd.MirrorDescent
