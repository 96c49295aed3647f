"""A class's real dice: reading its file, and setting its turns beside the exact chances."""
