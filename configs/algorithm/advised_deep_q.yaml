# Deep Q-learning that asks advisors for actions, within a budget.
_target_: rlbench.runners.advice.AdvisedIQL
