# The game of tictactoe_bot, played over HTTP through JSON-LD links and forms.
_target_: rlbench.envs.tictactoe.TicTacToeWeb
