# Independent PPO: each agent has its own actor and critic networks.
_target_: rlbench.runners.learners.ippo.IPPO
