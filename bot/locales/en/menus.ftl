## Slash commands

command-leaderboard = See who leads on this server
command-play = Start here: your day, the week's table and every game
command-stats = See a player's results in both games
command-help = The rules, the buttons and some tips
command-settings = Board style, Auto, pings and leaderboards
command-privacy = Export or delete your data
command-admin = Manage Sevenhaven on this server
command-admin-tables = List the open Sevens tables, and end any of them
command-admin-end = End a Sevens table by its number
command-admin-defaults = Show or set this server's defaults, such as the turn clock and the language
command-admin-reset = Empty a leaderboard, after a confirmation
command-admin-home = Post the buttons that start a game, to pin in this channel
option-rules = Which solitaire: Seahaven, or one of its relatives
option-game = Which game
option-period = Which period (default: this week for stars, today for a daily, or else all time)
option-player = Whose results, with your record against them (default: your own)
option-table = The number at the foot of the table
option-private-default = Whether a solitaire is shown only to its player, unless they choose otherwise
option-reset-player = Remove only this player's results. Without a game, from every leaderboard
option-language = The language of public messages. Private ones follow each player's own
option-server-zone = The server's time zone, for game nights and the daily post: a city or a country

## Buttons

button-export = Export my data
button-continue = Continue
button-quick = Quick Sevens
button-seahaven = Seahaven
button-daily = Daily
button-help = Help
button-stats = Statistics
button-history = Your games
button-settings = Settings
button-privacy = Your data
button-leaderboards = Leaderboards
button-play-dailies = Play today's games
button-board-sevens = Sevens
button-board-seahaven = Seahaven
button-board-nights = Nights
button-board-daily = Daily deal
button-board-daily-sevens = Daily Sevens
button-board-daily-puzzles = Daily puzzles
button-to-home = Home
button-delete = Delete my data
button-confirm-delete = Yes, delete
button-confirm-reset = Yes, reset

## Leaderboards and statistics

leaderboard-empty = Nobody is here yet.
leaderboard-title = Leaderboard · { $board }
leaderboard-unrated = __Not rated yet__
leaderboard-assisted = __With help__
leaderboard-not-won = __Not won__
page = Page { $number } of { $count }
nights = Game nights
period-today = Today
period-week = This week
week-begins = A week begins on Monday (UTC).
ranked-sevens = By rating, then wins.
ranked-seahaven = By different deals won without help.
ranked-daily-day = By moves, then time. A day is UTC.
ranked-daily = By days won without help, then by + moves over the shortest wins.
ranked-daily-sevens = By days finished, then by + points over the best possible.
ranked-daily-sevens-day = The lowest total is first. A day is UTC.
ranked-nights = By nights won, then points. A night gives up to 100.
your-rank = **Your rank: #{ $rank }**
you-are-unranked-sevens = You have no rank here yet: `/sevens start`
you-are-unranked-seahaven = You have no rank here yet: `/seahaven play`
you-are-unranked-daily = You have no rank here: `/seahaven daily`
you-are-unranked-daily-sevens = You have no rank here: `/sevens daily`
you-are-unranked-nights = You have no rank here yet: `/sevens night`
you-are-hidden = You are hidden from leaderboards. Change that in `/settings`.
rating = { $rating }
wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
deals-won = { $count ->
    [one] 1 deal won
   *[other] { $count } deals won
}
time-taken = { $time }
days-won = { $count ->
    [one] 1 day
   *[other] { $count } days
}
days-assisted = { $count } with help
nights-won = won { $won } of { $count }
shared-by = Shared by { $name }
stats-title = Statistics on this server
stats-title-direct = Statistics in direct messages
stats-own-hidden = You are hidden in `/settings`: only you see this, and no leaderboard lists you.
stats-empty = No finished games here yet.
stats-rating = Rating { $rating }
stats-matches = Won { $wins } of { $matches }
stats-mean = { $mean } pts a round
stats-short = Short matches: won { $wins } of { $matches }
stats-solitaire = Solitaire
stats-deals = Deals won: { $won } of { $played }
stats-daily-title = Daily deal, on all servers
stats-daily = Days won: { $won } of { $played }
stats-best-streak = Best streak { $best }
stats-streak = Days in a row: { $streak } · best { $best }
rivalry-title = Head to head in Sevens
rivalry-own = You
rivalry-ahead = { $name } finished ahead { $count ->
    [one] once
   *[other] { $count } times
}
rivalry-level = Level { $count ->
    [one] once
   *[other] { $count } times
}
rivalry-none = No match together has counted here yet.
rating-chart = Sevens rating
matches-axis = Match

## Why something did not count

why-deals-assisted = { $count } won with help, so not ranked.
why-daily-not-entered = You won today's deal elsewhere. Run `/seahaven daily` here to be ranked here too.
why-stars-elsewhere = Open a finished daily here, and its stars count here too.
why-daily-reset = Your win was removed when an admin reset this leaderboard.

## Options that a game does not have

unused-rules = `rules` was not used: it picks a solitaire, and goes with `game:Seahaven`.
unused-rules-daily = `rules` was not used: the daily deal has none.

## Settings, privacy and admin

settings-title = Your settings
settings-style = “Plain words” suits screen readers.
settings-auto = Plays your Sevens turns that have no choice. Others may tell from its speed.
settings-pings = For invitations, a match that starts and a table that waits for you.
settings-hidden = Keeps you off leaderboards, posts and reminders. Only you see your stats.
style-cards = Cards
style-text = Text
style-words = Plain words
setting = { $name }: { $value }
auto-off = off
auto-passes = passes only
auto-all = on
auto-alone = on when you play alone
setting-style = Board style
setting-auto = Auto
setting-pings = Pings
setting-hidden = Hide me
privacy-title = Your data
privacy-text = Sevenhaven stores your Discord id, your display name, your settings, and your games and results. It keeps them until you delete them. It cannot read your messages.
privacy-policy = [Privacy policy]({ $link })
privacy-no-policy = Whoever runs this bot holds the data, and has not linked a privacy policy.
exported = Here is what Sevenhaven has stored about you.
confirm-delete =
    {"**"}Delete all your data?** This cannot be undone.

    Your games, results, ratings and settings go, on every server. An AI takes your seats in running matches.
deleted = Your data is deleted.
cancelled = Cancelled. Nothing was changed.
open-tables = Open tables
open-tables-footer = Press one to end it · { $shown } of { $count }, oldest first
no-open-tables = This server has no open tables.
nothing-open = None is open any more.
no-such-table = Table { $number } is not open on this server. `/admin tables` lists those that are.
defaults = { $seconds ->
    [0] New tables play to { $target }, with no turn clock.
   *[other] New tables play to { $target }, with { $span } a turn.
}
defaults-unrated = They are not rated, since the target is below 100.
defaults-language = Public messages are in: { $language }.
defaults-zone = The time zone is { $zone }.
defaults-no-zone = No time zone is set.
defaults-private = A solitaire is shown only to its player.
defaults-public = A solitaire is shown to the channel.
defaults-saved = Saved. Tables that are open already stay as they are.
defaults-how = To change that, run `/admin defaults` with an option.
defaults-unchanged = Nothing was changed.
language-by-discord = The server's language in Discord
confirm-reset = **Reset { $board } on this server?** This cannot be undone.
confirm-reset-sevens =
    {"**"}Removed:** everyone's Sevens rating, wins, matches and challenges here, for every period, also from `/stats`.
    {"**"}Stays:** running matches, which count when they end, and all solitaire results.
confirm-reset-seahaven =
    {"**"}Removed:** everyone's deals and first tries here under these rules, for every period, also from `/stats`.
    {"**"}Stays:** unfinished games, the other solitaires, the daily deal and Sevens.
confirm-reset-daily =
    {"**"}Removed:** the wins on the daily deal's leaderboards here, for today and every period. Nobody gets a new attempt.
    {"**"}Stays:** streaks and days won in `/stats`, unfinished attempts, and all other leaderboards.
confirm-reset-daily-sevens =
    {"**"}Removed:** the results of the daily Sevens deal here, for today and every period. Nobody gets a new attempt.
    {"**"}Stays:** streaks, unfinished attempts, and all other leaderboards.
confirm-reset-nights =
    {"**"}Removed:** everyone's game nights won and played here, for every period, also from `/stats`.
    {"**"}Stays:** planned and running nights, and all other leaderboards.
reset-done = The leaderboard is empty now: **{ $board }**.
all-leaderboards = every leaderboard
confirm-reset-player = **Remove the results of { $name } from { $board } on this server?** It covers every period, and cannot be undone. Everyone else's stay.
reset-player-done = That player's results are removed.
missing-permissions = I lack permissions: { $names }.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files

## Help

help-overview =
    Start here: `/play`

    {"**"}Seahaven Towers** is a solitaire with every card face up, and a coach.
    `/seahaven play` `/seahaven daily`
    Short puzzles: `/seahaven puzzle`

    {"**"}Sevens** is a race to empty your hand, with friends or against AI.
    `/sevens start` `/sevens daily`
    A game night: `/sevens night`

    Also: `/leaderboard` `/stats` `/history` `/settings` `/privacy`
home-games =
    {"**"}Quick Sevens:** three rounds of cards against AI.
    {"**"}Seahaven:** a solitaire with every card face up.
home-friends = Play with friends: `/sevens start`
days-in-a-row = { $count ->
    [one] 1 day in a row
   *[other] { $count } days in a row
}
today-other = Best other game
day-legend = Seahaven · Sevens · Puzzles · other
done-in-words = { $name }, done
own-week = Your week: { $stars }
more-text = Your results, your settings and the rules.
dailies-done = You have done all three. New ones come { $when }.
home-admins = Admins: `/admin check` tries a channel, `/admin home` posts this there, and `/admin defaults` has the settings.
dailies-title = Today's games
dailies = A solitaire, three rounds of Sevens and three puzzles. Everyone gets the same cards, and one attempt at each.
help-start-seahaven = **Play:** `/seahaven play`
help-start-sevens = **Play:** `/sevens start`
help-back = Back
help-relatives = Variants
help-relatives-text = Pick one for its rules. To play it, choose it under `rules` in `/seahaven play`.
help-buttons = Buttons
help-tips = Tips
help-ratings = Ratings
help-groups = Groups
help-house = Variants
help-stars = Stars
help-stars-text =
    A game earns up to three stars, or one with help or on a repeat. **A day counts your three dailies and your best other game.** Most stars from Monday to Sunday (UTC) wins the server's week: `/leaderboard`. A star a day keeps your streak.

    One star for each of these:
    {"**"}Seahaven:** win · without help · within five moves of the shortest win
    {"**"}Sevens:** finish · beat half the others · win, not only against Easy
    {"**"}Daily Sevens:** finish · do as well as Medium · as well as Hard
    {"**"}Daily puzzles:** each without a miss
help-puzzles = Puzzles
help-puzzles-text =
    A puzzle is the end of a Seahaven game, to be won in a set number of moves. A miss is answered at once, and three puzzles in a row without one take you up a level.
    {"**"}Play:** `/seahaven puzzle`

    In a whole deal, the **coach** warns you of a move that loses. It is on until your first win, and **More** switches it. A warning counts as help.
help-admins = Admins
help-admins-text =
    `/admin check` tries what games need in a channel.
    `/admin home` posts buttons to pin. They answer in private.
    `/admin defaults` sets the clock, the language, and whether solitaires are private.
    `/admin daily` turns on one post a day.
    `/admin tables` lists and ends games.

    To keep commands to one channel, open Discord's **Server Settings → Integrations → Sevenhaven**.

## Refusals

managers-only = That needs the Manage Server permission.
reset-what = Name a `game`, a `player` or both.
nothing-to-continue = Nothing of yours is open any more.
servers-only = That works only on a server.
stats-hidden = That player keeps their statistics to themselves, and is on no leaderboard.
nothing-to-share = There is nothing on that page to share any more.
share-not-allowed = Discord does not let me post for everyone here, so only you can see that.
nobody-to-share-with = Only you would see it here. Open the result on a server to share it.
hidden-not-shared = You are hidden, so your results are not shared. Change that in `/settings`.
