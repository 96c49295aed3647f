"""How long it takes to get all the dice alike, or to meet another goal, with no limit on rolls."""

from collections import Counter
from fractions import Fraction
from math import comb

from ._support.asking import few_prints
from ._support.tables import Table
from .common import checks
from .common.numbers import fraction
from .common.progress import meter, progress
from .counting import arrangements
from .goals import Goal, goal_box, is_score, worth
from .hands import Hand, holds_from, joined, rolls_by_size
from .transitions import all_tables, ways_by_roll


def expected_rolls(
    kept: int = 0, *, goal: Goal | None = None, dice: int = 5, sides: int = 6
) -> Fraction:
    """The mean number of rolls still needed, with `kept` dice alike in hand.

    With a `goal` that is met or missed, it is the mean wait for that, with the best holds.
    """
    kept, dice, sides = checks.kept_dice_and_sides(kept, dice, sides)
    if goal is None or goal_box(goal) == "yahtzee":
        return _wait_for_all_alike(kept, dice, sides)
    if kept:
        raise ValueError("kept counts dice alike, so it suits only a Yahtzee. Leave it out.")
    return _wait_for_hands(_hands_that_meet(goal, dice, sides), dice, sides)


def _wait_for_all_alike(kept: int, dice: int, sides: int) -> Fraction:
    """E[k] = (outcomes + Σ ways[m] × E[m]) / (outcomes - ways[k]), summed over each m above k.

    Reducing long fractions is slow, so the waits found so far share one denominator.
    """
    tables = all_tables(dice, sides)
    numerators, denominator = {dice: 0}, 1  # E[m] is numerators[m] / denominator
    for match in progress(range(dice - 1, kept - 1, -1), "Solving", quick=dice <= 50):
        ways, outcomes = tables[match], sides ** (dice - match)
        ways_to_improve = outcomes - ways[match]
        later_waits = sum(ways[higher] * numerators[higher] for higher in numerators)
        new_numerator = outcomes * denominator + later_waits
        # Dividing by `ways_to_improve` grows the denominator, so the others must grow to match.
        numerators = {higher: top * ways_to_improve for higher, top in numerators.items()}
        numerators[match] = new_numerator
        denominator *= ways_to_improve
    return fraction(numerators[kept], denominator)


@few_prints()
def _hands_that_meet(goal: Goal, dice: int, sides: int) -> list[Hand]:
    final_worth = worth(goal)
    name = f"the number of pairs of a hand and a hold for dice={dice} and sides={sides}"
    pairs = comb(dice + 2 * sides - 1, dice)
    checks.within(name, pairs, checks.MAX_WAIT_PAIRS, "Use fewer dice or sides.")
    worths = {hand: final_worth(hand) for hand in rolls_by_size(dice, [1] * sides)[dice]}
    if is_score(goal, worths.values()):
        raise ValueError(
            "goal is a score, so there is no moment at which it is met. Give a goal that is met "
            'or missed, such as "large straight" or lambda hand: sum(hand) >= 25.'
        )
    if not any(worths.values()):
        raise ValueError(
            f"goal cannot be met by any hand with dice={dice} and sides={sides}, so the wait "
            "would never end. Change the goal or the dice."
        )
    return [hand for hand in worths if worths[hand]]


def _wait_for_hands(targets: list[Hand], dice: int, sides: int) -> Fraction:
    """Settle the holds' waits from the shortest up, as Dijkstra's algorithm settles distances.

    A roll never does harm, since the same dice can be held again. So a hold waits for a roll
    that gives a hand already settled, and its wait is (outcomes + Σ ways × wait) / Σ ways over
    those hands. The shortest such wait cannot improve, and it settles each hand with that hold.
    """
    rolls_of = rolls_by_size(dice, [1] * sides)
    unsettled = set(rolls_of[dice])
    ways_out: Counter[Hand] = Counter()
    onward: dict[Hand, Fraction] = {}
    waits: dict[Hand, Fraction] = {}
    hands, wait = set(targets), Fraction(0)
    with meter("Solving", len(unsettled)) as bar:
        while True:
            unsettled -= hands
            bar.update(len(hands))
            for hand in hands:
                for hold in holds_from(hand):
                    ways = arrangements((Counter(hand) - Counter(hold)).values())
                    ways_out[hold] += ways
                    onward[hold] = onward.get(hold, 0) + ways * wait
                    waits[hold] = (sides ** (dice - len(hold)) + onward[hold]) / ways_out[hold]
            if not unsettled:
                return fraction(waits[()], 1)
            hold = min(waits, key=waits.__getitem__)
            wait = waits.pop(hold)  # if it was settled before, it now settles no hand
            hands = unsettled & {joined(hold, rolled) for rolled in rolls_of[dice - len(hold)]}


def wait_distribution(
    rolls: int = 3, *, kept: int = 0, dice: int = 5, sides: int = 6
) -> Table[int, Fraction]:
    """The chance that the dice are first all alike on exactly each roll, up to `rolls`."""
    chances, done_before, total_before = {}, 0, 1
    for roll, (ways, total) in enumerate(ways_by_roll(rolls, kept, dice, sides)):
        chances[roll] = fraction(ways[-1] - done_before * (total // total_before), total)
        done_before, total_before = ways[-1], total
    return Table(chances, "roll", "chance")
