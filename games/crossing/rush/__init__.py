"""Rush Crossing Guard Joe: short days with a theme each, against the clock."""
