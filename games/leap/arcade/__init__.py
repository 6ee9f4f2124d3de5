"""Arcade Shadow Leap: against the clock, by day and by night."""
