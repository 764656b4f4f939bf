# JaxMARL's coin game: any coin pays 1, but taking the partner's costs the partner 2.
_target_: rlbench.envs.coin_game.CoinGame
