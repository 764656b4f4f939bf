# Defaults live in the typed schemas; this file only declares the groups.
defaults:
  - _self_
  - benchmark: null
  - algorithm: null
  - launcher: null
  - experiment@_global_: null
