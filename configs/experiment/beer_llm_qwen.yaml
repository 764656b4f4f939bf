# SupplyChainBench's GRPO recipe for Qwen3.5-4B on the beer game. It needs a GPU.
# The rest of the recipe is what llm_grpo does by default.
defaults:
  - override /benchmark: beer_v1
  - override /algorithm: llm_grpo
algorithm:
  model: Qwen/Qwen3.5-4B
  device: cuda
  scenarios: [
    "5393eec2adb5190a", "10b3ae030abbf426", "75f4a1654d8007ac", "6510210516825085",
    "d8af5719a17dfc91", "c003ca7dac02effd", "0e9daf0509b13a07", "09f6a32ac308e2b9",
    "8e9261c0d87a02d3", "5134475c26e174e0", "457efc80000e26ab", "582baa93783354b9",
    "deae4d0cf1a80e4f", "8550f0139a666413", "723f64a0a92e34ed", "e60c1a64a3286f38",
  ]
steps: 27_648  # 16 updates of 8 scenarios, each played 6 times for 36 weeks
evaluation: {validation_episodes: 8}
tag: beer_llm_qwen
