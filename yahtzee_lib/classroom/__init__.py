"""A class's real dice, for lesson 09: `results` reads them, `verdict` judges, `upload` shows."""
