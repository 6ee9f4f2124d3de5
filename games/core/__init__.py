"""Rules, runs and links as plain data. Nothing here knows a picture, a sound or a host."""
