# The classic four-stage beer game, with all four seats as agents.
defaults:
  - beer
  - _self_
topology: serial
seats: [retailer, wholesaler, distributor, factory]
order_delay: 2
demand: step
start_forecast: 4
retailer_rule: adaptive
retailer_extra: 0
