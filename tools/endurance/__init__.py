"""Long runs: a monkey at the cabinet, and an hour of it in a browser."""
