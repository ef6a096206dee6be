"""Those who wait for a screen get it before those who only watch."""

from bot.core.app import Caller
from bot.core.presses import read_button_id
from bot.sevens.live.tables import LiveTables
from bot.sevens.service import turns
from tests.support.club import button_id, playable

WATCHERS = ["watcher"] * 3
"""Two panels and the public table."""


def served_since(club, count):
    def reader(request):
        if request.path.endswith("/callback"):
            return "presser"
        drawn = (button for row in request.json["components"] for button in row["components"])
        offers = {read_button_id(each["custom_id"]).action for each in drawn if not each["disabled"]}
        return "on turn" if offers & {"card", "pass"} else "watcher"

    return [reader(request) for request in club.env.http_requests[count:]]


async def test_the_presser_comes_first_and_then_the_player_on_turn(club):
    _, panels = await club.sit(4)

    for _ in panels:
        count = len(club.env.http_requests)
        await club.take_turn(panels)

        assert served_since(club, count) == ["presser", "on turn", *WATCHERS]


async def test_every_tables_player_on_turn_comes_before_any_tables_watchers(club):
    seatings = [(await club.sit(4))[1] for _ in range(3)]
    count, runtime = len(club.env.http_requests), club.env.bot.runtime

    async def play_unseen(panels):
        person = club.on_turn(panels)
        press = read_button_id(button_id(panels[person], playable(panels[person])[0]))
        caller = Caller(person.id, "A player", club.guild.id, club.channel.id, club.app.now())
        return await turns.press_seat(club.app, caller, press, turns.card_as_dealt)

    # simcord's people cannot press at the same moment, and only its bot is on its clock.
    with club.env._bot_scope():
        for update in [await play_unseen(panels) for panels in seatings]:
            runtime.part(LiveTables).publish(update)
    await club.env.advance_time(0)

    assert served_since(club, count) == ["on turn"] * 3 + ["watcher"] * 12
