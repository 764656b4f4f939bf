# A language model as it is: local, or behind an OpenAI-compatible endpoint.
_target_: rlbench.runners.learners.llm.prompted.Prompted
