"""Pages to print or project, made from the same questions as the checker."""
