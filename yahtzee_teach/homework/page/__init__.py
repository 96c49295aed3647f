"""All that the pupil's page decides. It runs in the browser, where `site/page/` only shows it.

requests.py   what the script asks, and what it is told
work.py       one pupil's homework: saved, handed in, and carried to another device
answers.py    one question of it: its numbers, and what Check, Hint and Working do
cards.py      a question as the page shows it
practice.py   the same page, with Practice's questions
files.py      the file that is handed in
store.py      the browser's storage
"""
