"""How a Seahaven game ended, what it counted for, and what can follow."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime

from bot.model.seahaven import Win
from bot.services.seahaven import start
from bot.services.seahaven.daily import Streak, end_of
from bot.storage.seahaven.games import Game
from bot.ui.look import Look, countdown, duration
from bot.ui.names import plain
from bot.ui.screen import Button, Screen, Tone, dotted, lines
from bot.ui.seahaven.keypad import Rows, action_button, press_on


def result(look: Look, game: Game, streak: Streak | None) -> str:
    count, par = game.counted_moves, None
    if game.par and game.status == "won":
        par = look.say("against-par", par=game.par, over=count - game.par)
    elif game.par:
        par = look.say("par", par=game.par)
    daily = look.say("daily-result", time=duration(game.seconds), streak=streak.current) if streak else None
    if streak and streak.current_unassisted != streak.current:
        daily = f"{daily} ({look.say('streak-unassisted', streak=streak.current_unassisted)})"
    return lines(look.say(game.status, count=count), par, daily)


def small_print(look: Look, game: Game) -> str:
    """Why the game counts for less than a win could, and what the next step costs or when it comes."""
    if game.replay_of:
        return look.say("replay-rules")
    reasons = lines(*map(look.say, _why_not_counted(game)))
    if game.day:
        return lines(reasons, next_daily(look, game.day))
    return lines(reasons, look.say("solution-cost") if game.status == "given-up" else None)


def next_daily(look: Look, day: date) -> str:
    return look.say("daily-next", when=countdown(end_of(day)))


def buttons(look: Look, game: Game) -> Rows:
    """`Review` asks before it costs anything, so it may stand where a card or a `Yes` just was."""
    onward = action_button(
        look, game, "share" if game.day else "new-deal", Tone.GREEN, enabled=not game.followed_up
    )
    if game.day and game.followed_up:
        onward = onward._replace(label=look.say("button-shared"))
    same_deal = (Button(look.say("button-try"), start.offer(game), Tone.BLUE),) if game.deal else ()
    solution = (action_button(look, game, "solution"),) if game.status == "given-up" else ()
    return (action_button(look, game, "review"), *solution), (*same_deal, onward)


def with_idle_row(look: Look, game: Game, screen: Screen, pressed_row: int) -> Screen:
    """For a game that a press has just ended, so that a second tap finds `Review` or nothing.

    A win from the second row would leave the last row under the thumb. `Yes, give up` is wider than `Review`,
    and would leave `Solution` there.
    """
    place = {("won", 1): 0, ("given-up", 0): 1}.get((game.status, pressed_row))
    if place is None:
        return screen
    idle = Button(look.say("button-game-over"), press_on(game, "cancel"), enabled=False)
    return replace(screen, rows=(*screen.rows[:place], (idle,), *screen.rows[place:]))


def _why_not_counted(game: Game) -> list[str]:
    kind = "daily" if game.day else "deal"
    if game.status == "given-up":
        return [f"uncounted-{kind}-given-up"]
    if game.day and game.finished_at and datetime.fromtimestamp(game.finished_at, UTC).date() > game.day:
        return ["uncounted-daily-late"]
    reasons = (game.assisted and f"{kind}-assisted", game.unlisted if game.guild_id else f"{kind}-no-server")
    return [f"uncounted-{reason}" for reason in reasons if reason]


_WIDEST_NAME = 11


def comparison(look: Look, game: Game, wins: Sequence[Win]) -> str | None:
    """With the best of the others."""
    rival = next((win for win in wins if win.user_id != game.user_id), None)
    if rival is None or game.status != "won":
        return None
    name, gap = plain(rival.name), game.moves - rival.moves
    if game.assisted != rival.assisted:
        return look.say("rival-unhelped" if game.assisted else "rival-helped", name=name)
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
