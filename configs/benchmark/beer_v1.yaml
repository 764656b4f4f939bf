# The beer game with retailers that order adaptively (SupplyChainBench v1).
defaults:
  - beer
  - _self_
retailer_rule: adaptive
