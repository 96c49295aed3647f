"""A teacher's jobs, a folder to each. `results`, `verdict` and `upload` are public short cuts."""
