"""Setting homework."""
