# SCML: an agent written for the library, by short name or as module:Class.
_target_: rlbench.envs.scml.baselines.LibraryAgent
