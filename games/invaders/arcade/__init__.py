"""Arcade Invaders: the 1978 rules, with divers and a mothership."""
