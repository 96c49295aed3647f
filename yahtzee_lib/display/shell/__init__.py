"""What every picture and widget shares."""
