# GRPO on a LoRA adapter of a language model.
_target_: rlbench.runners.learners.llm.tuned.Tuned
