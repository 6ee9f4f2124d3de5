"""Long runs: a monkey at the cabinet, and eight hours of it in a browser."""
