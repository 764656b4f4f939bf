# A Gymnasium environment, registered or your own, named by benchmark.id=CartPole-v1.
_target_: rlbench.envs.foreign.Gymnasium
