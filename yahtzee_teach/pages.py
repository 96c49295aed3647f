"""Pages that need no network: the templates, and Markdown with its formulas as MathML."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from yahtzee_lib.exercises.checker import ROUNDING, markdown_to_html

from .formulas import mathml, unbroken

TEMPLATES = sorted(Path(__file__).parent.rglob("templates"))  # each product has its own


def typeset(text: str) -> Markup:
    """An author's Markdown as HTML. Any HTML in it stays text."""
    html = markdown_to_html(text, lambda tex: mathml(tex.strip("$"), tex.startswith("$$")))
    return Markup(unbroken(html))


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
