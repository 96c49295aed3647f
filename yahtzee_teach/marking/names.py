"""People's names in any script: comparing them, sorting them and naming files after them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from .cells import printable

_APOSTROPHES = re.compile("['’‘`´ʼʻ]")
_UNACCENTED = str.maketrans("łøđ", "lod")  # Unicode does not take these apart
_DEVICES = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)[\d¹²³]")  # no file on Windows has these names
_MOST_COMPARISONS = 50_000


def same_name(a: str, b: str) -> bool:
    """Whether only case, spacing, punctuation or the order "Surname, First" sets them apart."""
    return any(one and one == other for one, other in zip(_keys(a), _keys(b), strict=True))


def alike(a: str, b: str) -> bool:
    """Whether one could be a corrected, reordered or fuller spelling of the other."""
    few, many = sorted((_plain_words(a), _plain_words(b)), key=len)
    if not few or re.findall(r"\d+", " ".join(few)) != re.findall(r"\d+", " ".join(many)):
        return same_name(a, b)
    if "".join(few) in ("".join(many[n:] + many[:n]) for n in range(len(many))):
        return True
    left = list(many)
    for word in sorted(few, key=lambda word: (word not in many, -len(word))):
        partners = [other for other in left if _close(word, other)]
        if not partners:
            return False
        left.remove(word if word in partners else partners[0])
    return True


def like_names(names: Sequence[str], among: Sequence[str]) -> list[list[str]]:
    """For each name, those that are like it. Between very long lists none is looked for."""
    if len(names) * len(among) > _MOST_COMPARISONS:
        among = []
    return [[other for other in among if alike(name, other)] for name in names]


class Register:
    """A list of names in which to look one up."""

    def __init__(self, names: Iterable[str]) -> None:
        self._places: dict[tuple[int, str], list[int]] = defaultdict(list)
        for place, name in enumerate(names):
            for way, key in enumerate(_keys(name)):
                self._places[way, key].append(place)

    def find(self, name: str) -> list[int]:
        """The places of the same name. James Thomas is "Thomas, James" before "James, Thomas"."""
        found = (self._places.get((way, key)) for way, key in enumerate(_keys(name)) if key)
        return next(filter(None, found), [])


def alphabetical(name: str) -> str:
    """A sort key that puts É with E, and pupil-2 before pupil-10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), _unaccented(name))


def file_name(name: str) -> str:
    """The name as part of a file's name, on any system."""
    kept = (c if _is_of_a_word(c) or c in "'-\u200c\u200d" else " " for c in printable(name))
    whole = " ".join("".join(kept).split()).lstrip("- ")
    end = len(whole[:50].encode()[:150].decode(errors="ignore"))
    while 0 < end < len(whole) and unicodedata.category(whole[end])[0] == "M":
        end -= 1  # a letter and its vowel sign stay together
    short = whole[:end].strip() or "pupil"
    return f"{short}_" if _DEVICES.fullmatch(short) else short


def _is_of_a_word(character: str) -> bool:
    """Unlike a pattern's word characters, these include the vowel signs of Hindi and Thai."""
    return unicodedata.category(character)[0] in "LMN"


def _words(name: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", _APOSTROPHES.sub("", name)).casefold()
    folded = folded.replace("i\u0307", "i").replace("ı", "i")  # Turkish pairs them differently
    return "".join(c if _is_of_a_word(c) else " " for c in folded).split()


@lru_cache(maxsize=4096)
def _keys(name: str) -> tuple[str, str]:
    """The letters with the first name first, and as they were written."""
    surname, _, first = printable(name).partition(",")
    return "".join(_words(f"{first} {surname}")), "".join(_words(f"{surname} {first}"))


def _unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.sub("[\u0300-\u036f]", "", letters).translate(_UNACCENTED)


@lru_cache(maxsize=4096)
def _plain_words(name: str) -> tuple[str, ...]:
    """Without a user name in brackets, which some schools add."""
    return tuple(map(_unaccented, _words(re.sub(r"\(.*\)", " ", printable(name)))))


def _close(a: str, b: str) -> bool:
    """One word starts the other, as an initial does, or they differ by a slip of the finger."""
    if a.startswith(b) or b.startswith(a):
        return True
    return len(set(a) ^ set(b)) <= 3 and SequenceMatcher(None, a, b).ratio() >= 0.75
