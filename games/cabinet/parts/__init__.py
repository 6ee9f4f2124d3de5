"""The pieces that several screens show."""
