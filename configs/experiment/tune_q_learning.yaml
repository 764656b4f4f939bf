# For `rlbench tune`: Q-learning's step size, discount and exploration on classic_2.
defaults:
  - override /benchmark: classic_2
  - override /algorithm: q_learning
steps: 200_000
tune:
  trials: 30
  seeds: 3
  space:
    algorithm.lr: log(0.01, 1)
    algorithm.gamma: linear(0.5, 1)
    algorithm.epsilon_end: choice(0.05, 0.2, 0.5)
