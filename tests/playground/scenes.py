"""Plays its way to each screen of the bot, for the screenshots. The first player is the one who looks."""

from simcord import ResponseMessage

from engine.cards import label
from engine.seahaven import presses, rules, solver
from engine.seahaven.deals import deal
from engine.seahaven.variants import VARIANTS
from tests.support.club import button_id, enabled, labels, opened, playable
from tests.support.seahaven_play import id_ending

Scene = tuple[str, ResponseMessage]


class Scenes:
    def __init__(self, channel, alice, bob, *others):
        self.channel, self.alice, self.bob, self.others = channel, alice, bob, others

    async def for_readme(self):
        yield "home", await self._command("play")
        for part in (self.seahaven(), self.sevens()):
            async for scene in part:
                yield scene

    async def everything(self):
        games = (
            self.home,
            self.for_readme,
            self.learning,
            self.relatives,
            self.other_styles,
            self.night,
            self.daily_sevens,
            self.puzzles,
        )
        for part in (*games, self.menus):
            async for scene in part():
                yield scene

    async def home(self):
        home = await self._command("play")
        panel = await self._press(home, "Quick Sevens")
        yield "quick-sevens", panel
        yield "home-continue", await self._command("play")
        await self._finish_round({self.alice: panel})
        while "Next round" in labels(panel):
            await self._press(panel, "Next round")
            await self._finish_round({self.alice: panel})
        yield "quick-sevens-end", panel

    async def puzzles(self):
        puzzle = await self._command("seahaven puzzle", daily=True)
        yield "puzzle", puzzle
        await self._press(puzzle, playable(puzzle)[-1])
        yield "puzzle-tried", puzzle
        while step := {"Show me", "Next puzzle"} & {*labels(puzzle)}:
            if "Next puzzle" in step:
                yield "puzzle-solved", puzzle
            await self._press(puzzle, step.pop())
        yield "puzzles-result", puzzle

    async def seahaven(self):
        board = await self._command("seahaven play", deal=1)
        yield "seahaven-start", board
        position = rules.settle(deal(1))
        for count, move in enumerate(solver.shortest(position), 1):
            await self._press(board, label(move.card))
            if (
                move.to == rules.CELL
                and presses.choices(position, move.card) != [move]
                and "More" in labels(board)
            ):
                await self.alice.click(board, custom_id=id_ending(board, ":to-cell:"))
            position = rules.play(position, move)
            if count == 12:
                yield "seahaven", board
        yield "seahaven-won", board

    async def sevens(self):
        table = await self._command("sevens start")
        panels = {self.bob: opened(await self.bob.click(table, label="Join"))}
        yield "sevens-lobby", table
        panels[self.alice] = await self._press(table, "Start")
        panel = panels[self.alice]
        yield "sevens-panel-start", panel
        for _ in range(8):
            await self._take_turn(panels)
        while not playable(panel) and await self._take_turn(panels):
            pass
        yield "sevens-table", table
        yield "sevens-panel", panel
        await self._finish_round(panels)
        yield "sevens-round-end", table
        yield "sevens-scores", await self._press(table, "Scores")
        yield "sevens-review", await self._press(table, "Review")
        while "Next round" in labels(table):
            await self._press(table, "Next round")
            await self._finish_round(panels)
        yield "sevens-match-end", table

    async def learning(self):
        yield "guide", await self._press(await self._command("help"), "Learn Seahaven")
        board = await self._command("seahaven play", deal=3)
        for _ in range(4):
            await self._press(board, playable(board)[0])
        for name, button in (("more", "More"), ("question", "Give up"), ("given-up", "Yes, give up")):
            await self._press(board, button)
            yield f"seahaven-{name}", board
        viewer = await self._press(board, "Review")
        yield "seahaven-review-question", viewer
        await self._press(viewer, "Yes, review")
        yield "seahaven-review", viewer

    async def relatives(self):
        for name in VARIANTS:
            board = await self._command("seahaven play", deal=2, rules=name)
            await self._press(board, "Hint")
            if "Yes, give a hint" in labels(board):
                yield f"{name}-hint-question", board
                await self._press(board, "Yes, give a hint")
            yield f"{name}-hint", board
        await self._press(board, playable(board)[0])
        yield "freecell-press", board
        yield "resume", await self._command("seahaven resume")
        yield "daily", await self._command("seahaven daily")

    async def other_styles(self):
        settings = await self._command("settings")
        yield "settings", settings
        table = await self._command("sevens start")
        panel = await self._press(table, "Start")
        for _ in range(6):
            await self._take_turn({self.alice: panel})
        yield "sevens-leave-question", await self._command("sevens leave")
        for style, button in (("text", "Text"), ("words", "Plain words")):
            await self._press(settings, button)
            yield f"sevens-table-{style}", table
            yield f"sevens-panel-{style}", panel
            yield f"seahaven-{style}", await self._command("seahaven play", deal=3 + len(style))
        await self._press(settings, "Cards")

    async def night(self):
        sign_up = await self._command("sevens night", at="in 2 hours")
        for person in (self.alice, self.bob, *self.others[:7]):
            await person.click(sign_up, label="Join")
        yield "night-sign-up", sign_up
        question = await self._press(sign_up, "Start")
        yield "night-start-question", question
        yield "night-panel", await self._press(question, "Yes, start now")
        yield "night-stage", sign_up

    async def daily_sevens(self):
        panel = await self._command("sevens daily")
        yield "daily-sevens-start", panel
        await self._finish_round({self.alice: panel})
        while "Next round" in labels(panel):
            await self._press(panel, "Next round")
            await self._finish_round({self.alice: panel})
        yield "daily-sevens", panel
        lobby = await self._command("sevens start", rules="ristiseiska", seats=3)
        yield "ristiseiska-lobby", lobby
        panel = await self._press(lobby, "Start")
        while "Done" not in labels(panel) and await self._take_turn({self.alice: panel}):
            pass
        yield "ristiseiska-panel", panel

    async def menus(self):
        overview = await self._command("help")
        yield "help", overview
        await self._press(overview, "Admins")
        yield "help-admins", overview
        for game in ("seahaven", "sevens", "eightoff"):
            yield f"help-{game}", await self._command("help", game=game)
        for game in ("seahaven", "sevens", "daily", "nights"):
            yield f"leaderboard-{game}", await self._command("leaderboard", game=game)
        for command in ("stats", "history", "privacy", "admin tables"):
            yield command.replace(" ", "-"), await self._command(command)

    async def _command(self, name, **options):
        return (await self.alice.slash(self.channel, name, **options)).response

    async def _press(self, message, button):
        result = await self.alice.click(message, custom_id=button_id(message, button))
        return result.followups[-1] if result.followups else result.response

    async def _take_turn(self, panels):
        """False when nobody is on turn."""
        for player, panel in panels.items():
            if moves := playable(panel) or [name for name in enabled(panel) if name == "Pass"]:
                await player.click(panel, custom_id=button_id(panel, moves[0]))
                return True
        return False

    async def _finish_round(self, panels):
        while await self._take_turn(panels):
            pass
