# Beer game: the orders that a person placed in the browser, saved by `rlbench serve`.
_target_: rlbench.envs.beer.web.human.Human
