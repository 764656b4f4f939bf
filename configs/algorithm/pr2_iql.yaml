# IQL with values of joint actions, expecting the others to help (PR2).
defaults:
  - iql
  - _self_
pr2: true
