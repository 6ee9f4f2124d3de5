"""Long runs: a monkey at the cabinet, and four hours of it in a browser."""
