"""Playing by fingers."""
