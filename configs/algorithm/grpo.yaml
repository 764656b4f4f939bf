# GRPO for one agent: no critic, but groups of episodes that share a scenario.
_target_: rlbench.runners.learners.grpo.GRPO
