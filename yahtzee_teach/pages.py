"""Pages that need no network: the templates, and Markdown with its formulas as MathML."""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from latex2mathml.converter import convert
from markupsafe import Markup

from yahtzee_lib.exercises.checker import ROUNDING, markdown_to_html

TEMPLATES = sorted(Path(__file__).parent.rglob("templates"))  # each product has its own


def mathml(tex: str, block: bool) -> str:
    # In \frac16 TeX takes one digit at a time, where latex2mathml would take sixteen.
    tex = re.sub(r"(\\[dt]?(?:frac|binom)) *(\d) *(\d?)", r"\1{\2}\3 ", tex)
    # latex2mathml does not know `aligned`, which is an array of two columns.
    tex = tex.replace(r"\begin{aligned}", r"\begin{array}{rl}").replace("{aligned}", "{array}")
    return convert(tex, display="block" if block else "inline")


def typeset(text: str) -> Markup:
    """An author's Markdown as HTML. Any HTML in it stays text."""
    html = markdown_to_html(text, lambda tex: mathml(tex.strip("$"), tex.startswith("$$")))
    # Keep P(X ≥ 7) and the like on one line. The lookahead passes over a tag's attributes.
    whole = r'<span style="white-space:nowrap">\g<0></span>'
    return Markup(re.sub(r"\b(Var|[BENP])\([^()<>]{1,24}\)(?![^<]*>)", whole, html))


_JINJA = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_JINJA.filters["typeset"] = typeset
_JINJA.globals["ROUNDING"] = ROUNDING


def render(template: str, **values: object) -> bytes:
    return _JINJA.get_template(template).render(values).encode("utf-8")
