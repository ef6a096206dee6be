"""Measure the Sevens opponents.

python -m benchmarks.ai levels                 the levels against each other, and their ratings
python -m benchmarks.ai rivals [file.py:name]  Hard against a table of each player; default: rivals.py
python -m benchmarks.ai endgame                what Hard gains by minding the target
python -m benchmarks.ai careers                where a rating settles against the AI's fixed ones
python -m benchmarks.ai timing                 the time of a Hard move and of a review
python -m benchmarks.ai daily                  Hard beside Medium on daily deals, and the time to choose one
python -m benchmarks.ai choices                each level's share of good choices in Quick Sevens

All but `daily` and `choices` take --seats 3 to 7, and `rivals` and `timing` take --rules.
"""

import argparse
import math
import random
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean, quantiles, stdev

from tqdm import tqdm

from bot.cli.arena import load_player, report
from bot.sevens.service.opening import QUICK_RULES
from engine.cards import Card
from engine.sevens import ai, arena, coach, daily, ratings
from engine.sevens.rules import HOUSES, STANDARD, TABLE_SIZES, Rules, Turn, deal_round, places

TARGET, ROUNDS = 100, 8000
_RULES = Rules(target=TARGET)
RIVALS = [f"{Path(__file__).with_name('rivals.py')}:{name}" for name in ("anything", "tips", "careful")]
CAREERS = 30


def duel(
    player: str, rival: str, seats: int, deals: int, seed: str, rules: str = "standard"
) -> list[arena.Duplicate]:
    one, other = load_player(player, TARGET, rules), load_player(rival, TARGET, rules)
    played = arena.play([one, *[other] * (seats - 1)], deals, seed, TARGET, rules)
    results = list(tqdm(played, total=deals, unit="deal", leave=False, disable=None))
    print(report(one.name, other.name, results, TARGET), end="\n\n", flush=True)
    return results


def skill_gap(results: Sequence[arena.Duplicate]) -> float:
    """The first player's lead in mu, from how often it finished a match ahead of one of the others."""
    finishes = [row for deal in results for row in deal.finishes]
    ahead = sum((row[0] < other) + (row[0] == other) / 2 for row in finishes for other in row[1:])
    # Half a win and half a loss keep a short run without a loss finite.
    return ratings.lead_for((ahead + 0.5) / (sum(len(row) - 1 for row in finishes) + 1))


def levels(seats: int, deals: int, seed: str, hard_easy_deals: int) -> None:
    medium = ratings.ai_rating("medium", seats).mu
    medium_over_easy = skill_gap(duel("medium", "easy", seats, deals, seed))
    hard = medium + skill_gap(duel("hard", "medium", seats, deals, seed))
    hard_over_easy = skill_gap(duel("hard", "easy", seats, hard_easy_deals, seed))
    # The lower of the two estimates, so that nobody gains by playing Easy instead of their equals.
    easy = min(medium - medium_over_easy, hard - hard_over_easy)
    print(f"mu: easy {easy:.1f}, medium {medium:.1f} (the anchor), hard {hard:.1f}")


def endgame(seats: int, matches: int, seed: str) -> None:
    """Finish close matches against Medium twice: once knowing the target, once thinking it far off."""
    dice, medium = random.Random(seed), load_player("medium", TARGET)
    aware, unaware = load_player("hard", TARGET), load_player("hard", 100 * TARGET)

    def place(hard: arena.Player, totals: list[int], match: int) -> int:
        number = 0
        while not _RULES.is_over(totals):
            number += 1
            dealt = deal_round(f"{seed}:{match}", number, Rules(seats))
            game = arena.play_round(dealt, [hard, *[medium] * (seats - 1)], totals)
            totals = [total + penalty for total, penalty in zip(totals, game.penalties, strict=True)]
        return places(totals)[0]

    pairs = []
    for match in tqdm(range(matches), unit="match", leave=False, disable=None):
        totals = [dice.randrange(TARGET - 35, TARGET) for _ in range(seats)]
        pairs.append((place(aware, totals, match), place(unaware, totals, match)))
    print(f"{matches:,} matches from totals of {TARGET - 35} to {TARGET - 1}; 95% intervals")
    for name, figures in ("match wins", [(a == 1, b == 1) for a, b in pairs]), ("mean place", pairs):
        gains = [a - b for a, b in figures]
        print(
            f"{name}: {fmean(a for a, _ in figures):.3f} aware, {fmean(b for _, b in figures):.3f} unaware, "
            f"difference {fmean(gains):+.3f} ± {1.96 * stdev(gains) / math.sqrt(matches):.3f}"
        )


def career(level: str, finishes: Iterable[Sequence[int]]) -> list[int]:
    """The ratings shown along a newcomer's matches against a table of AI seats."""
    rating, numbers = ratings.NEW_RATING, []
    for finish in finishes:
        rivals = [ratings.ai_rating(level, len(finish))] * (len(finish) - 1)
        rating = ratings.rate([rating, *rivals], finish)[0]
        numbers.append(ratings.shown(rating))
    return numbers


def careers(seats: int, deals: int, seed: str) -> None:
    """Compare beating Easy again and again with holding one's own against Hard."""
    dice = random.Random(seed)
    rounds = [row for deal in duel("medium", "easy", seats, deals, seed) for row in deal.penalties]

    def against_easy() -> Sequence[int]:
        totals = [0] * seats
        while not _RULES.is_over(totals):
            totals = [total + penalty for total, penalty in zip(totals, dice.choice(rounds), strict=True)]
        return places(totals)

    def among_equals() -> Sequence[int]:
        return dice.sample(range(1, seats + 1), seats)

    for strength, level, finish, matches in (
        ("medium", "easy", against_easy, 1200),
        ("hard", "hard", among_equals, 200),
    ):
        lives = [career(level, (finish() for _ in range(matches))) for _ in range(CAREERS)]
        ends = [life[-1] for life in lives]
        print(
            f"{CAREERS} careers of {strength} strength, {matches:,} matches against {level}: "
            f"end at {fmean(ends):.0f} (standard deviation {stdev(ends):.0f}), highest {max(map(max, lives))}"
        )


def timing(seats: int, deals: int, seed: str, rules: str) -> None:
    start = time.perf_counter()
    ai.warm_up()
    print(f"warm-up: {time.perf_counter() - start:.1f} s")
    moves, reviews = [], []

    def timed_hard(hand: list[Card], history: list[Turn], seat: int, totals: list[int]) -> Card | None:
        start = time.perf_counter()
        card = ai.choose("hard", hand, history, seat, totals, rules=rules)
        if len(HOUSES[rules].options(hand, history)) > 1:
            moves.append(time.perf_counter() - start)
        return card

    easy, mediums = load_player("easy", TARGET, rules), [load_player("medium", TARGET, rules)] * (seats - 1)
    list(arena.play([arena.Player("hard", timed_hard), *mediums], deals, seed, TARGET, rules))
    for number in range(deals):
        game = arena.play_round(deal_round(seed, number, Rules(seats, rules)), [easy, *mediums], [0] * seats)
        start = time.perf_counter()
        coach.review(game.dealt[0], game.history, 0, [0] * seats, Rules(seats, rules))
        reviews.append(time.perf_counter() - start)
    for name, seconds in ("Hard moves with a choice", moves), ("reviews of random play", reviews):
        cuts = quantiles(seconds, n=100, method="inclusive")
        print(
            f"{len(seconds):,} {name}: mean {1000 * fmean(seconds):.1f} ms, median {1000 * cuts[49]:.1f} ms, "
            f"99% {1000 * cuts[98]:.1f} ms, slowest {1000 * max(seconds):.1f} ms"
        )


def daily_deals(days: int, seed: str) -> None:
    seconds, totals = [], []
    for day in tqdm(range(days), unit="day", leave=False, disable=None):
        start = time.perf_counter()
        deal = daily.choose_deal(f"{seed}:{day}")
        seconds.append(time.perf_counter() - start)
        totals.append((daily.total_of("hard", deal), daily.total_of("medium", deal), deal.best))
    ahead, behind = (
        sum(hard < medium for hard, medium, _ in totals),
        sum(hard > medium for hard, medium, _ in totals),
    )
    print(f"{days} days: Hard is ahead of Medium on {ahead} and behind on {behind} (target: 2 to 1)")
    print(
        "mean totals: Hard {:.1f}, Medium {:.1f}, best possible {:.1f}".format(
            *map(fmean, zip(*totals, strict=True))
        )
    )
    print(f"choosing a day's rounds: mean {fmean(seconds):.2f} s, slowest {max(seconds):.2f} s")


def good_choices(games: int, seed: str) -> None:
    """Put Easy and Medium in the player's seat against Easy, and judge them as a result judges a player."""
    rules, rival = QUICK_RULES, load_player("easy", QUICK_RULES.ai_target)

    def share(player: arena.Player, game: int) -> float:
        totals, reviews = [0] * rules.seats, []
        for number in range(1, (rules.rounds or 0) + 1):
            dealt = deal_round(f"{seed}:{game}", number, rules)
            round = arena.play_round(dealt, [player, *[rival] * (rules.seats - 1)], totals)
            reviews.append(coach.review(round.dealt[0], round.history, 0, totals, rules))
            totals = [total + penalty for total, penalty in zip(totals, round.penalties, strict=True)]
        return sum(each.good for each in reviews) / sum(each.choices for each in reviews)

    shares = {}
    for level in ("easy", "medium"):
        player = load_player(level, rules.ai_target)
        found = [share(player, game) for game in tqdm(range(games), unit="game", leave=False, disable=None)]
        shares[level], error = found, 1.96 * stdev(found) / math.sqrt(games)
        print(f"{level}: {fmean(found):.1%} ± {error:.1%} of a game's choices are good")
    ahead = sum(medium > easy for easy, medium in zip(shares["easy"], shares["medium"], strict=True))
    print(f"{games} games, 95% intervals. Medium has the higher share in {ahead}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "what", choices=["levels", "rivals", "endgame", "careers", "timing", "daily", "choices"]
    )
    parser.add_argument("rivals", nargs="*", help="levels or file.py:function")
    parser.add_argument("--seats", type=int, choices=TABLE_SIZES, default=STANDARD.seats)
    parser.add_argument("--rules", choices=HOUSES, default=STANDARD.house_rules)
    parser.add_argument(
        "--deals",
        type=int,
        help=f"default: enough for {ROUNDS:,} rounds, 50 for timing, 300 days or 200 games; "
        "matches for endgame",
    )
    parser.add_argument(
        "--hard-easy-deals", type=int, help="for the slowest pair of `levels`; default: --deals"
    )
    parser.add_argument("--seed", default="unseen")
    args = parser.parse_args()
    if args.rivals and args.what != "rivals":
        parser.error("name players only after `rivals`")
    deals = (
        args.deals
        or {"timing": 50, "daily": 300, "choices": 200}.get(args.what)
        or math.ceil(ROUNDS / args.seats)
    )
    if args.what == "rivals":
        for rival in args.rivals or RIVALS:
            duel("hard", rival, args.seats, deals, args.seed, args.rules)
    elif args.what == "timing":
        timing(args.seats, deals, args.seed, args.rules)
    elif args.what == "daily":
        daily_deals(deals, args.seed)
    elif args.what == "choices":
        good_choices(deals, args.seed)
    elif args.what == "levels":
        levels(args.seats, deals, args.seed, args.hard_easy_deals or deals)
    else:
        measure = {"endgame": endgame, "careers": careers}[args.what]
        measure(args.seats, deals, args.seed)


if __name__ == "__main__":
    main()
