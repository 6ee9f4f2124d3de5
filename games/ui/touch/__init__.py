"""Playing by touch."""
