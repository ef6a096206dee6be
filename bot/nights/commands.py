"""/sevens night and the buttons of its message."""

from discord import app_commands
from discord.app_commands import Choice

from bot.core import settings, zones
from bot.core.look import spelled_out
from bot.core.presses import Press, Refusal
from bot.core.screen import Screen, dotted, lines
from bot.delivery import options, permissions
from bot.delivery.context import Context, Interaction, handle
from bot.delivery.options import look_of, text
from bot.nights import screens, times
from bot.nights.live import LiveNights
from bot.nights.model import BUTTONS, StoredNight
from bot.nights.service import attending, gate
from bot.nights.service.gate import NightUpdate
from bot.sevens.commands import playing
from bot.sevens.commands.options import HOUSE_RULES
from bot.sevens.commands.slash import ask_to_go
from bot.sevens.service.finding import Meant
from engine.sevens.night.commands import End, Leave, Start
from engine.sevens.night.state import STAGES, USUAL_STAGES

Stages = app_commands.Range[int, STAGES[0], STAGES[-1]]


async def suggest_moments(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Each reading of what is typed. Its value has only that one."""
    app, look = interaction.client.runtime.app, look_of(interaction)
    zone = zones.find(str(interaction.namespace.timezone or ""))
    zone = zone or await settings.zone_of(app, interaction.guild_id or 0)

    def choice(reading: times.Reading) -> Choice[str]:
        name, local = spelled_out(look, reading.moment, reading.zone or "UTC"), reading.on_the_clock
        if reading.is_weekly:
            name = screens.every_week(look, times.weekly_like(reading))
            return Choice(name=name, value=f"weekly {local:%Y-%m-%d %H:%M} {reading.zone}")
        if local:
            return Choice(name=name, value=f"{local:%Y-%m-%d %H:%M} {reading.zone}")
        # A wait has no zone of its own, and can end in the hour that the clocks repeat.
        return Choice(name=dotted(name, typed)[-times.LONGEST_TEXT :], value=typed)

    return [*map(choice, times.readings(typed.strip() or str(times.USUAL_TIME), zone, app.now()))]


@app_commands.describe(
    at=text("option-at"),
    timezone=text("option-timezone"),
    stages=text("option-stages"),
    weekly=text("option-weekly"),
    rules=text("option-house-rules"),
)
@app_commands.choices(rules=HOUSE_RULES)
@app_commands.autocomplete(at=suggest_moments, timezone=options.time_zones)
async def night(
    interaction: Interaction,
    at: str | None = None,
    timezone: str | None = None,
    stages: Stages = USUAL_STAGES,
    weekly: bool = False,
    rules: str | None = None,
) -> None:
    await handle(interaction, open_night, attending.Plan(at, timezone, stages, weekly, rules), private=False)


async def open_night(context: Context, plan: attending.Plan) -> None:
    if not (context.interaction.guild_id and context.caller.has_bot):
        raise Refusal("night-needs-bot")
    if missing := permissions.missing(context.interaction):
        await context.reply.tell(permissions.complaint(context.look, missing))
        return
    zone_before = await settings.zone_of(context.app, context.caller.guild_id)
    stored = await attending.open_night(context.app, context.caller, plan)
    await context.runtime.part(LiveNights).post(context.reply, stored)
    if (zone := stored.night.zone) and zone_before is None and context.caller.is_manager:
        await context.reply.tell(
            context.look.say("zone-is-remembered", zone=zones.name_of(zone, context.look.language))
        )


async def ask_to_end(context: Context, night_id: int) -> None:
    stored = await attending.about_to(
        context.app, night_id, End(context.caller.user_id, context.caller.is_manager)
    )
    await context.open(screens.question_before_ending(context.look, stored, context.caller.user_id))


async def in_place_of_a_table(context: Context, action: str, meant: Meant) -> bool:
    """Carry out `/sevens hand`, `table`, `leave` or `end` for a night, if there is one that it can mean."""
    app, caller = context.app, context.caller
    if meant.comes_before_a_night and action in ("hand", "table"):
        return False
    found = await attending.meant_by(app, caller, action)
    tables = meant.tables if meant.comes_before_a_night else []
    # A night is left by leaving its table.
    found = [each for each in found if not any(table.id in each.table_ids for table in tables)]
    has_open_table = any(table.match.is_open for table in meant.tables)
    if action == "table" and not has_open_table and (result := await attending.last_result(app, caller)):
        found.append(result)
    if action == "hand" and found:
        raise _why_no_seat(max(found, key=lambda each: bool(each.table_ids)), caller.user_id)
    if found and tables:
        await context.reply.send(screens.table_or_night(context.look, tables, found, action))
    elif len(found) > 1:
        await context.reply.send(screens.which_night(context.look, found, action))
    elif found:
        await _NIGHT_ACTIONS[action](context, found[0].id)
    return bool(found)


async def _fetch(context: Context, night_id: int) -> None:
    stored = await attending.as_shown(context.app, night_id)
    await context.runtime.part(LiveNights).post(context.reply, stored)


async def _leave_by_command(context: Context, night_id: int) -> None:
    update = await gate.change(context.app, night_id, Leave(context.caller.user_id))
    await _tell(context, update, "night-left")


async def _tell(context: Context, update: NightUpdate, done: str) -> None:
    """Answer in private, and name the night, for a press or command that is not on its message."""
    context.runtime.part(LiveNights).publish(update)
    if update.refusal:
        raise update.refusal
    summary = screens.summary(context.look, update.stored)
    await context.open(Screen(text=lines(context.look.say(done), summary)))


@BUTTONS.on("pick-table", "pick-leave", "pick-end", ignores_double_tap=True)
async def _picked(context: Context, press: Press) -> None:
    await _NIGHT_ACTIONS[press.action.removeprefix("pick-")](context, press.game_id)


@BUTTONS.on("come")
async def _come(context: Context, press: Press) -> None:
    press = press._replace(game_id=await attending.latest_week(context.app, press.game_id))
    if table_id := await attending.table_of(context.app, context.caller, press.game_id):
        await playing.open_hand_at(context, table_id)
    elif not context.is_second_tap:
        await _tell(context, await attending.join(context.app, context.caller, press.game_id), "night-joined")


async def show_as_it_is(context: Context, press: Press) -> None:
    update = await gate.change(context.app, press.game_id)
    if context.pressed.id == update.stored.place.message_id:
        await _redraw(context, update)


async def _redraw(context: Context, update: NightUpdate) -> None:
    await context.runtime.part(LiveNights).answer(context.reply, context.pressed, update)
    await context.explain(update.refusal)


@BUTTONS.on("join")
async def _join(context: Context, press: Press) -> None:
    if table_id := await attending.table_of(context.app, context.caller, press.game_id):
        await playing.open_hand_at(context, table_id)
    else:
        await _redraw(context, await attending.join(context.app, context.caller, press.game_id))


@BUTTONS.on("leave")
async def _leave(context: Context, press: Press) -> None:
    if table_id := await attending.table_of(context.app, context.caller, press.game_id):
        await ask_to_go(context, table_id, "leave")
    else:
        await _redraw(context, await gate.change(context.app, press.game_id, Leave(context.caller.user_id)))


@BUTTONS.on("start", yes="yes-start")
async def _start(context: Context, press: Press) -> None:
    app, caller = context.app, context.caller
    start = Start(caller.user_id, caller.is_manager)
    if press.is_sure:
        await _carry_out_yes(context, press.game_id, start, "night-is-started")
    elif (stored := await attending.as_shown(app, press.game_id)).night.starts_at:
        await attending.about_to(app, stored.id, start)
        await context.reply.send(screens.question_before_starting(context.look, stored))
    else:
        await _redraw(context, await gate.change(app, press.game_id, start))
    if table_id := await attending.table_of(app, caller, press.game_id):
        await playing.open_hand_at(context, table_id)


@BUTTONS.on("hand")
async def _hand(context: Context, press: Press) -> None:
    if table_id := await attending.table_of(context.app, context.caller, press.game_id):
        await playing.open_hand_at(context, table_id)
        return
    raise _why_no_seat(await attending.as_shown(context.app, press.game_id), context.caller.user_id)


def _why_no_seat(stored: StoredNight, user_id: int) -> Refusal:
    if not stored.night.is_open:
        return Refusal("rule-night-over")
    entrant = stored.night.entrant(user_id)
    return Refusal("night-next" if entrant and entrant.is_in else "night-no-seat")


@BUTTONS.on("end-night", yes="yes-end")
async def _end(context: Context, press: Press) -> None:
    if press.is_sure:
        end = End(context.caller.user_id, context.caller.is_manager)
        await _carry_out_yes(context, press.game_id, end, "night-over-ended")
    else:
        await ask_to_end(context, press.game_id)


async def _carry_out_yes(context: Context, night_id: int, command: Start | End, done: str) -> None:
    """The question is replaced by what came of it."""
    update = await gate.change(context.app, night_id, command)
    context.runtime.part(LiveNights).publish(update)
    await context.reply.update(Screen(text=context.look.refusal(update.refusal or Refusal(done))))


_NIGHT_ACTIONS = {"table": _fetch, "leave": _leave_by_command, "end": ask_to_end}
