"""Arcade PacMan: ghosts that hunt, power dots, fruit and tunnels."""
