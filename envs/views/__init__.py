"""One episode at a time, through the Gymnasium and PettingZoo interfaces."""
