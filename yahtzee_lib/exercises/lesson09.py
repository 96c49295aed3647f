"""The harder question of lesson 09, which has no exercises."""

from ..common.numbers import percent
from ..transitions import match_distribution
from .checker import Fill, Lesson, Mistake, Number, Problem

lesson = Lesson("09", "Our class's dice")


@lesson.question(turns=300, vary={"turns": [100, 150, 200, 250, 280]})
def extra(turns: int) -> Problem:
    def expected(rolls: int) -> dict[int, object]:
        return {match: turns * match_distribution(rolls)[match] for match in (2, 5)}

    two, five = (match_distribution(4)[match] for match in (2, 5))
    return Fill(
        "Suppose that everyone secretly took a fourth roll. A turn then ends with a largest "
        f"match of 2 with chance {percent(two)}, and with a Yahtzee with chance {percent(five)}. "
        f"In {turns} turns, what is the expected count of each?",
        answer=expected(4),
        entry=Number,
        headings=("largest match", "expected count"),
        why="Set each beside the range that chance allows for three rolls. Would they be caught?",
        hints=[
            "An expected count is the mean over many classes, so it need not be a whole number.",
            "Each turn adds its chance to the expected count.",
        ],
        first_step="An expected count is the number of turns times the chance.",
        working=f"Multiply each chance by {turns}.",
        code=f"chances = match_distribution(4)\n"
        f"{{2: {turns} * chances[2], 5: {turns} * chances[5]}}",
        mistakes=[
            Mistake(
                "three rolls",
                expected(3),
                "Those are the counts for an honest class. Use the chances for four rolls.",
            ),
            Mistake(
                "chances for counts",
                {2: two, 5: five},
                "Those are the chances for one turn, and the class plays many.",
            ),
        ],
    )
