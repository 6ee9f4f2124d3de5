"""Version 1 of Arcade, kept so that its links and waiting runs still play."""
