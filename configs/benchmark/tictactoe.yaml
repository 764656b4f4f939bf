# Two-player tic-tac-toe, turn by turn, with legal-move masks.
_target_: rlbench.envs.tictactoe.TicTacToe
scoring: against_random
