# SmolLM2-135M-Instruct on the beer game, untrained and after GRPO alone, on one CPU core.
defaults:
  - override /benchmark: beer
  - override /algorithm: llm_grpo
hydra:
  sweeper:
    params:
      steps: 0,5760
algorithm:
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  model_revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  prompt: compact
  constrained: true
  lora: {last_layers: 12, alpha: 32}
  grouping: decision
  groups: 4
  group_size: 16
  window: 5
  rollout_temperature: 1.0
  rollout_top_p: 1.0
  lr: 5.0e-4
  anneal: true
  minibatch_size: 16
  entropy_weight: 0.05
evaluation: {points: 4, validation_episodes: 8}
tag: beer_llm
