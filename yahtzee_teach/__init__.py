"""The teacher's kit: everything that only a teacher runs. It builds on `yahtzee_lib`.

homework/   notebooks to hand out
marking/    returned work in, marks out; `platforms.py` knows each platform's file names
paper/      worksheets, tests, slides and the Moodle quiz
site/       the browser edition and the static edition
command/    `yahtzee-teach`
desk/       the tabs of the teacher's notebook
"""
