"""What everything leans on: argument checks, numbers as text, tables, progress and files."""
