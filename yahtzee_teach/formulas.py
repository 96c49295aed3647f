"""Formulas for a page that needs no network."""

import re


def mathml(tex: str, block: bool) -> str:
    from latex2mathml.converter import convert  # slow on a phone, and most homework has no formula

    # In \frac16 TeX takes one digit at a time, where latex2mathml would take sixteen.
    tex = re.sub(r"(\\[dt]?(?:frac|binom)) *(\d) *(\d?)", r"\1{\2}\3 ", tex)
    # latex2mathml does not know `aligned`, which is an array of two columns.
    tex = tex.replace(r"\begin{aligned}", r"\begin{array}{rl}").replace("{aligned}", "{array}")
    return convert(tex, display="block" if block else "inline")


def unbroken(html: str) -> str:
    """Keep P(X ≥ 7) and the like on one line."""
    whole = r'<span style="white-space:nowrap">\g<0></span>'
    # The lookahead passes over a tag's attributes.
    return re.sub(r"\b(Var|[BENP])\([^()<>]{1,24}\)(?![^<]*>)", whole, html)
