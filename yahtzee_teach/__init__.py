"""The teacher's kit: what a teacher runs, and the page that they send to pupils.

It builds on `yahtzee_lib`.

homework/   links, hand-ins and notebooks to hand out; `page/` is what a pupil answers in
marking/    returned work in, marks out; `platforms.py` knows each platform's file names
paper/      worksheets, tests, slides and the Moodle quiz
site/       the browser edition and the static edition
command/    `yahtzee-teach`
desk/       the tabs of the teacher's notebook
"""
