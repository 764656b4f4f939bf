# PPO for one agent, with discrete or continuous actions.
_target_: rlbench.runners.learners.ippo.PPO
