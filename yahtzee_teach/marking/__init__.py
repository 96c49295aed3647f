"""Returned work in, marks out. `folder.py` does the whole job."""
