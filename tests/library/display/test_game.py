import random
import re
from html import unescape

import pytest
from ipywidgets.widgets.widget import _instances

from yahtzee_lib import ScoreCard, score, solve_game
from yahtzee_lib.display import play_game, what_now
from yahtzee_lib.display.coach import CoachedGame
from yahtzee_lib.game import BOXES


def words(widget):
    return " ".join(re.sub("<[^>]+>", " ", widget.value).split())


def account(player):
    """The average, the luck, the cost and the outcome, as the player reads them."""
    return [float(n) for n in re.findall(r"-?\d+\.\d\d", words(player.account).replace("−", "-"))]


def figures(text):
    return re.findall(r"\d+(?:\.\d+)?", text)


def turn_and_roll(player):
    return tuple(map(int, re.search(r"(?i)turn (\d+).*?roll (\d)", words(player.status)).groups()))


def entries(player):
    return dict(button.description.split("\t") for button in player.boxes.values())


def hold(player, faces):
    wanted = list(faces)
    for die, face in zip(player.dice.buttons, player.dice.faces, strict=True):
        die.value = face in wanted
        if die.value:
            wanted.remove(face)


def make(player, move):
    if isinstance(move, str):
        player.boxes[move].click()
    else:
        hold(player, move)
        player.roll.click()


def set_up(card, hand):
    player = play_game(seed=1, rules=card.rules)
    player.begin(CoachedGame(card, random.Random(1), hand))
    return player


def test_it_opens_alike_every_time_and_then_follows_the_seed():
    def rolled(seed):
        player, hands = play_game(seed=seed), []
        for box in BOXES[:5]:
            make(player, box)
            hands.append(player.dice.faces)
        return hands

    assert repr(play_game()) == repr(play_game()) == repr(play_game(seed=3))
    assert rolled(3) == rolled(3) != rolled(4)
    assert rolled(None) != rolled(None)


def test_each_open_box_shows_its_score_on_the_card_and_in_the_picture():
    player = play_game()
    assert entries(player) == {box: f"+{score(player.dice.faces, box)}" for box in BOXES}
    make(player, "fours")
    assert entries(player)["fours"] == "8 ✓" and player.boxes["fours"].disabled
    still = player.still()
    assert "fours 8 ✓" in still.alt and re.search(r"total\D+8\b", still.alt)
    assert still.png != play_game().still().png


def test_held_dice_stay_and_there_are_only_three_rolls():
    player = play_game(seed=1)
    hold(player, (4, 4))
    assert player.roll.description == "Roll 3 dice"
    player.roll.click()
    player.roll.click()
    last = player.dice.faces
    assert (last[0], last[3]) == (4, 4) and last != (4, 2, 6, 4, 3)
    assert player.roll.disabled and all(die.disabled for die in player.dice.buttons)
    player.roll.click()
    assert player.dice.faces == last
    make(player, "chance")
    assert turn_and_roll(player) == (2, 1)
    assert not any(player.dice.held) and not player.roll.disabled


def test_a_roll_of_no_dice_and_a_second_click_on_a_box_do_nothing():
    player = play_game(seed=1)
    make(player, player.dice.faces)
    assert turn_and_roll(player) == (1, 1)
    make(player, "chance")
    make(player, "chance")
    assert player.game.card.points == {"chance": 19} and len(player.game.remarks) == 1


def test_the_coach_prices_a_choice_and_names_the_best():
    hand = (1, 1, 6, 6, 6)
    player = set_up(ScoreCard(), hand)
    assert words(player.advice) == ""
    player.ask.click()
    assert "hold 6 6 6 0.00 hold 1 6 6 6 3.84" in words(player.advice)
    make(player, "full house")
    cost = solve_game().cost(ScoreCard(), hand, "full house", rerolls=2)
    assert f"{cost:.2f}" in figures(words(player.comment))
    assert "hold 6 6 6" in words(player.comment)
    assert words(player.advice) == ""


@pytest.mark.parametrize("seed", range(4))
def test_luck_is_what_the_rolls_changed_and_the_account_adds_up(seed):
    solved, chooser, player = solve_game(), random.Random(seed), play_game(seed=seed)
    card, rerolls = ScoreCard(), 2
    before, luck, cost, made = solved.expected_score, 0, 0, []
    while card.open_boxes:
        hand = player.dice.faces
        advice = solved.advise(card, hand, rerolls=rerolls)
        luck += advice[0].expected_score - before
        shown = account(player)
        assert shown[1:3] == pytest.approx([luck, -cost], abs=0.016)
        assert sum(shown[:3]) == pytest.approx(shown[3])
        choice = chooser.choice([c for c in advice if c.move != tuple(sorted(hand))])
        assert turn_and_roll(player) == (len(card.points) + 1, 3 - rerolls)
        made.append((choice.cost, player.game.when))
        make(player, choice.move)
        before, cost, rerolls = choice.expected_score, cost + choice.cost, rerolls - 1
        if isinstance(choice.move, str):
            card, rerolls = card.fill(choice.move, hand), 2
    assert account(player)[1:] == pytest.approx([luck, -cost, card.total], abs=0.016)
    assert figures(words(player.status)) == [str(card.total)]
    worst, when = max(made)
    assert when in words(player.advice)
    assert f"{worst:.2f}" in figures(words(player.advice))


@pytest.mark.parametrize("rules", ["forced", "basic"])
def test_following_the_advice_costs_nothing(rules):
    player = play_game(seed=2, rules=rules)
    assert not player.game.over
    while not player.game.over:
        make(player, player.game.choices[0].move)
        assert "✓" in words(player.comment)
    assert account(player)[2] == 0
    player.ask.click()
    assert figures(words(player.advice)) == [str(len(player.game.remarks))] * 2  # all were perfect
    assert re.search(r"\bover\b", player.still().alt)


def test_a_joker_is_forced_into_its_upper_box_and_wins_both_bonuses():
    card = ScoreCard.with_open(["sixes", "large straight"], upper=45, yahtzee=50)
    player = set_up(card, (6,) * 5)
    assert re.search("Joker.*100.*limit", words(player.status))
    assert entries(player)["large straight"] == "barred"
    assert entries(player)["sixes"] == f"+{30 + 35 + 100}"
    make(player, "large straight")
    make(player, "sixes")
    assert words(player.sums[0]) == "upper total 75 of 63 upper bonus 35"
    assert words(player.sums[1]) == f"yahtzee bonus 100 total {75 + 35 + 50 + 100}"


@pytest.mark.parametrize(
    ("rules", "news", "points"), [("forced", "A Joker", "+40"), ("basic", "no Jokers", "+0")]
)
def test_a_joker_counts_as_a_straight_if_the_rules_have_jokers(rules, news, points):
    player = set_up(ScoreCard.with_open(["large straight"], rules=rules), (2,) * 5)
    assert news in words(player.status) and not re.search("100|limit", words(player.status))
    assert entries(player)["large straight"] == points


def test_a_new_game_clears_the_card_and_makes_no_widgets():
    player = play_game(seed=1)
    count = len(_instances)
    for _ in range(20):
        make(player, (player.dice.faces[0],))
        make(player, "ones")
        player.restart.click()
    assert not any(button.disabled for button in player.boxes.values())
    assert account(player)[2] == 0 and turn_and_roll(player) == (1, 1)
    assert len(_instances) == count


def test_a_stray_new_game_can_be_undone_until_the_next_choice():
    player = play_game(seed=1)
    for box in BOXES[:3]:
        make(player, box)
    make(player, ())
    before = (entries(player), player.dice.faces, words(player.status), account(player))
    player.restart.click()
    assert player.restart.description == "Undo new game"
    player.restart.click()
    assert (entries(player), player.dice.faces, words(player.status), account(player)) == before
    player.restart.click()
    make(player, "chance")
    assert player.restart.description == "New game"


def test_a_click_that_does_nothing_is_still_answered():
    """The page takes no more clicks until the status has been replaced."""
    player = play_game(seed=1)
    make(player, "ones")
    for idle in ("ones", player.dice.faces):
        before = player.status.value
        make(player, idle)
        assert player.status.value != before


def typed(points, hand="1 4 6 6 6", rerolls=2, bonuses=""):
    form = what_now()
    for box, text in points.items():
        form.fields[box].value = str(text)
    form.hand.value, form.rerolls.value, form.bonuses.value = hand, rerolls, bonuses
    return form


def test_what_now_prices_the_last_roll_of_a_game_as_by_hand():
    points = dict.fromkeys(BOXES[:-1], 0) | {"sixes": 18}
    form = typed(points, hand="1,2, 456", rerolls=1)
    assert re.match(r"\D*hold 4 5 6\D", words(form.answer))
    assert figures(words(form.answer))[3:5] == ["18", f"{18 + 15 + 2 * 3.5}"]
    assert "hold 4 5 6 0.00 hold 5 6 0.50" in words(form.answer)
    form.rerolls.value = 0
    assert words(form.answer).endswith("fill chance 0.00") and "hold" not in words(form.answer)


def test_what_now_counts_the_bonuses_already_won():
    form = typed({"yahtzee": 50, "sixes": 30, "fives": 20, "fours": 16}, bonuses="1")
    assert str(50 + 66 + 35 + 100) in figures(words(form.answer))


@pytest.mark.parametrize(
    ("entry", "named"),
    [
        ({"points": {"fours": 13}}, r"'fours'.*\[0, 4, 8, 12, 16, 20\].*13"),
        ({"points": {"full house": 30}}, r"'full house'.*\[0, 25\]"),
        ({"points": {"twos": "-"}}, "'twos'.*number"),
        ({"points": {"twos": "9" * 5000}}, "'twos'.*number"),
        ({"points": {"chance": "<b>"}}, "'chance'.*number"),
        ({"points": {"ones": 5}, "bonuses": "1"}, r"'100s won'\D+0\b"),
        ({"points": {}, "hand": "1 2 3 4"}, "five faces"),
        ({"points": {}, "hand": "1 2 3 4 7"}, "1 to 6"),
        ({"points": dict.fromkeys(BOXES, 0) | {"chance": 22}}, r"\bover\b\D+22\b"),
    ],
)
def test_what_now_names_an_impossible_entry_and_gives_no_advice(entry, named):
    form = typed(**entry)
    assert re.search(named, unescape(words(form.answer)))
    assert "Best" not in words(form.answer) and form.play.disabled


def test_play_on_starts_from_the_typed_card_even_after_a_new_game():
    form = typed({"ones": 2})
    form.play.value = True
    form.restart.click()
    form.play.value = False
    form.play.value = True
    assert form.game.card.points == {"ones": 2}


def test_the_coach_plays_on_from_the_typed_card():
    points = {"ones": 2, "fours": 12, "full house": 25}
    form = typed(points, hand="6 1 6 4 6", rerolls=1)
    form.play.value = True
    assert turn_and_roll(form) == (4, 2) and form.dice.faces == (6, 1, 6, 4, 6)
    assert account(form)[0] == round(solve_game().expected_from(ScoreCard(points)), 2)
    make(form, "sixes")
    form.play.value = False
    form.fields["twos"].value = "6"  # another card, which must not cost the game that was begun
    form.play.value = True
    assert form.game.card.points == points | {"twos": 6}
    form.restart.click()
    while not form.game.over:
        make(form, form.game.choices[0].move)
    assert form.game.card.points.items() >= (points | {"sixes": 18}).items()
    assert sum(account(form)[:3]) == pytest.approx(form.game.card.total)


@pytest.mark.parametrize("widget", [play_game, what_now])
def test_closing_it_closes_every_part(widget):
    before = set(_instances)
    widget().close()
    assert set(_instances) == before


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="rules must be"):
        play_game(rules="house")
    with pytest.raises(TypeError, match="seed"):
        play_game(seed="one")
