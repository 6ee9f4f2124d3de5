"""Crossing Guard Joe: get the kids to school, through traffic that stops for nothing."""
