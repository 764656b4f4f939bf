# One ppo for each of the benchmark's contexts, played as a single agent.
_target_: rlbench.runners.learners.per_context.PPO
