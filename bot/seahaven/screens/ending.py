"""How a Seahaven game ended, what it counted for, how others did on its deal, and what can follow."""

from collections.abc import Sequence
from datetime import date

from bot.core.look import Look, countdown, duration
from bot.core.names import plain
from bot.core.screen import Button, Tone, dotted, lines
from bot.ledger.days import DayResult, end_of
from bot.seahaven.model import Board, StoredGame, Win
from bot.seahaven.screens.keypad import Rows, action_button
from bot.seahaven.screens.reviews import FROM_BOARD, Viewer
from bot.seahaven.service import start
from engine.seahaven.game.state import Game

_WIDEST_NAME = 11


def result(look: Look, stored: StoredGame, daily: DayResult | None) -> str:
    count, par = stored.game.counted_moves, None
    if stored.par and stored.game.status == "won":
        par = look.say("against-par", par=stored.par, over=count - stored.par)
    elif stored.par:
        par = look.say("par", par=stored.par)
    return lines(look.say(stored.game.status, count=count), par, daily and _day(look, stored, daily))


def _day(look: Look, stored: StoredGame, daily: DayResult) -> str:
    _, streak, rank, players, broken = daily
    time = look.say("daily-result", time=duration(stored.game.seconds), streak=streak.current)
    if streak.current_unassisted != streak.current:
        time += f" ({look.say('streak-unassisted', streak=streak.current_unassisted)})"
    return lines(
        look.place_here(rank, players) if rank else None,
        time,
        broken and look.say("streak-broken", count=broken[0], day=str(broken[1])),
    )


def small_print(look: Look, board: Board) -> str:
    """Why the game counts for less than a win could, and what the next step costs or when it comes."""
    stored, game = board.stored, board.game
    if game.mode.counts_for == "nothing":
        return look.say(f"{game.mode.kind}-rules")
    reasons = lines(*map(look.say, _why_not_counted(stored)))
    if stored.day:
        return lines(reasons, look.say("daily-is-out") if _was_late(stored) else next_daily(look, stored.day))
    if board.is_unwinnable:
        return look.say("no-solution")
    return lines(
        reasons, look.say("solution-cost") if game.status == "given-up" and not game.assisted else None
    )


def next_daily(look: Look, day: date) -> str:
    return look.say("daily-next", when=countdown(end_of(day)))


def buttons(look: Look, board: Board) -> Rows:
    """`Review` asks before it costs anything, so it alone stands where a card or a `Yes` just was."""
    stored, game = board.stored, board.game
    has_solution = game.status == "given-up" and not board.is_unwinnable
    if not game.mode.has_new_deal:
        last = [action_button(look, stored, "share", Tone.GREEN)] * board.may_be_shared
    else:
        beside = [action_button(look, stored, "share")] if board.may_be_shared else same_deal(look, game)
        last = beside + [action_button(look, stored, "new-deal", Tone.GREEN)] * (not stored.has_next_deal)
    viewer = Viewer(look, stored, FROM_BOARD)
    rows = (
        (viewer.button("solution", "solution"),) * has_solution,
        (viewer.button("review", "review"),),
        tuple(last),
    )
    return tuple(filter(None, rows))


def same_deal(look: Look, game: Game) -> list[Button]:
    if game.mode.counts_for != "deal":
        return []
    return [Button(look.say("button-try"), start.offer(game), Tone.BLUE)]


def comparison(look: Look, stored: StoredGame, wins: Sequence[Win]) -> str | None:
    """How a win stands against the best of the other players'."""
    rival = next((win for win in wins if win.user_id != stored.user_id), None)
    if rival is None or stored.game.status != "won":
        return None
    name, gap = plain(rival.name), stored.game.moves - rival.moves
    if stored.game.assisted != rival.assisted:
        return look.say("rival-unhelped" if stored.game.assisted else "rival-helped", name=name)
    return look.say("rival-behind" if gap > 0 else "rival-ahead", name=name, count=abs(gap))


def best_list(look: Look, wins: Sequence[Win]) -> str | None:
    def entry(win: Win) -> str:
        return dotted(
            f"**{win.rank}** {plain(win.name, _WIDEST_NAME)}",
            look.say("moves", count=win.moves),
            look.say("attempt-repeat" if win.is_repeat else "attempt-first"),
            look.say("assisted") if win.assisted else None,
        )

    return lines(look.say("best-here"), *map(entry, wins)) if wins else None


def _was_late(stored: StoredGame) -> bool:
    return bool(stored.day and (stored.game.finished_at or 0) >= end_of(stored.day))


def _why_not_counted(stored: StoredGame) -> list[str]:
    game, kind = stored.game, stored.game.mode.kind
    if game.status == "given-up":
        return [f"uncounted-{kind}-given-up"]
    if _was_late(stored):
        return ["uncounted-daily-late"]
    reasons = (
        game.assisted and f"{kind}-assisted",
        stored.unlisted if stored.guild_id else f"{kind}-no-server",
    )
    return [f"uncounted-{reason}" for reason in reasons if reason]
