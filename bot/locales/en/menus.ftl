## Slash commands

command-leaderboard = See who leads on this server
command-play = Start here: Sevens, Seahaven and the daily deal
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
option-period = Which period (default: all time, and today for the daily deal)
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
you-are-unranked-daily = You have no rank here yet. A day counts if you win it and run `/seahaven daily` here that day.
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
stats-streak = Streak { $streak } · best { $best }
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

why-elsewhere = Results count only where you played.
why-direct = Games in direct messages are on no leaderboard.
why-unrated = Not rated yet: that takes a match to 100.
why-walked-out = Rating { $rating }, after a walk-out. The match itself is not counted, since no round was finished.
why-no-match = No match counted yet. One counts when it ends, if a round was finished and you were there from the start.
why-no-night = None counted yet: that takes four who play a stage through.
why-deals-assisted = { $count } won with help, so not ranked.
why-days-assisted = { $count } won with help, which ranks below every win without it.
why-days-given-up = { $count } not won. Only wins are ranked.
why-daily-assisted = You had help, so you rank below every win without it.
why-daily-unplayed = You have not played today's deal: `/seahaven daily`
why-daily-playing = You have not finished today's deal: `/seahaven daily`
why-daily-given-up = You gave up today's deal, and only wins are ranked.
why-daily-not-entered = You won today's deal elsewhere. Run `/seahaven daily` here to be ranked here too.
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
    {"**"}Removed:** everyone's Sevens rating, wins and matches here, for every period, also from `/stats`.
    {"**"}Stays:** running matches, which count when they end, and all solitaire results.
confirm-reset-seahaven =
    {"**"}Removed:** everyone's deals won and played here under these rules, for every period, also from `/stats`.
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

    {"**"}Seahaven Towers** is a solitaire with every card face up.
    `/seahaven play`
    One deal a day for everyone: `/seahaven daily`

    {"**"}Sevens** is a race to empty your hand, with friends or against AI.
    `/sevens start` `/sevens daily`
    A game night for many: `/sevens night`

    Also: `/leaderboard` `/stats` `/history` `/settings` `/privacy`
home-games =
    {"**"}Quick Sevens:** three rounds of cards against AI.
    {"**"}Seahaven:** a solitaire with every card face up.
home-friends = Play with friends: `/sevens start`
home-today = { $count ->
    [one] Today: 1 has played the Seahaven deal.
   *[other] Today: { $count } have played the Seahaven deal.
}
home-admins = Admins: `/admin check` tries a channel, `/admin home` posts this there, and `/admin defaults` has the settings.
dailies-title = Today's deals
dailies = A solitaire, and three rounds of Sevens. Everyone gets the same cards, and one attempt at each.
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
hidden-not-shared = You are hidden, so your statistics are not shared. Change that in `/settings`.
