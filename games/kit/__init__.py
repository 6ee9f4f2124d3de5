"""Games in one file: what they build on, and how they come to stand in the lobby."""
