"""Drives the teacher's notebook in a real browser, in JupyterLab or on the site."""

from lab import expect

NOTEBOOK = "teacher/set_print_mark.ipynb"


class DeskPage:
    """`page` shows the notebook, whose cell has been run or is about to run."""

    def __init__(self, page):
        self.page, self.root = page, page.locator(".yahtzee-desk")
        self.problems = self.root.locator(".desk-problem[role=alert]")

    def tab(self, title):
        self.root.get_by_role("tab", name=title, exact=True).click(timeout=240_000)

    def press(self, label):
        self.root.get_by_role("button", name=label, exact=True).first.click()

    def unfold(self, title):
        self.root.get_by_role("button", name=title).press("Enter")

    def type(self, label, text):
        box = self.root.get_by_role("textbox", name=label, exact=True)
        box.fill(text)
        box.blur()

    def choose(self, label, words):
        """Pick the first option of a menu that has these words, in any case."""
        menu = self.root.get_by_role("combobox", name=label, exact=True)
        option = menu.locator("option", has_text=words).first
        menu.select_option(index=option.evaluate("option => option.index"))

    def upload(self, label, files):
        """`files` has the contents of each under its name."""
        with self.page.expect_file_chooser() as chooser:
            self.press(label)
        chooser.value.set_files([{"name": n, "mimeType": "", "buffer": files[n]} for n in files])

    def download(self, label):
        with self.page.expect_download() as started:
            self.root.get_by_role("link", name=label).first.click()
        return started.value

    def add_question(self, wording, answer, wrong=()):
        """`wrong` pairs each wrong answer with what to say of it."""
        if not self.root.get_by_label("Wording").is_visible():
            self.unfold("Your own questions")
        self.type("Wording", wording)
        self.type("Answer", answer)
        for number, (text, message) in enumerate(wrong, 1):
            if number > 1:
                self.press("Another wrong answer")
            self.type(f"Wrong answer {number}", text)
            self.type(f"Feedback {number}", message)
        self.press("Add this question")
        expect(self.root.locator(".desk-question", has_text=wording)).to_be_visible()

    def set_homework(self, lesson, title="", own=(), site=""):
        """Set a lesson's first planned homework, with any `own` questions, and return its link."""
        self.tab("Set")
        self.choose("Start from", f"Homework {lesson}")
        expect(self.root).to_contain_text(f"Lesson {lesson}, exercise")
        for question in own:
            self.add_question(*question)
        self.type("Title", title)
        if site:
            self.type("Your site's address", site)
        self.press("Get the link")
        return self.root.get_by_label("The link for your pupils").input_value()

    def mark(self, files=None, codes="", names=""):
        """Add files, codes or a class list to the chosen homework, and return what it shows."""
        self.tab("Mark")
        if names:
            if not self.root.get_by_label("Or paste the names").is_visible():
                self.unfold("See who is missing")
            self.type("Or paste the names", names)
        if codes:
            self.type("Pasted codes", codes)
        if files:
            self.upload("Add pupils' files", files)
            expect(self.root).to_contain_text(list(files)[-1])
        expect(self.root.locator(".desk-links a").or_(self.problems).first).to_be_visible()
        expect(self.problems).to_have_text([], timeout=10_000)
        return self.root.locator(".desk-grid")
