"""Coinless: five arcade games in one cabinet."""
