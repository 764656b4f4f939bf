# One sb3_ppo for each of the benchmark's contexts, played as a single agent.
_target_: rlbench.runners.learners.per_context.SB3PPO
