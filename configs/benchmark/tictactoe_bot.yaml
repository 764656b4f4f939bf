# Tic-tac-toe for one agent against a random, first-free or minimax bot, in process.
_target_: rlbench.envs.tictactoe.TicTacToeBot
