## Slash commands

command-leaderboard = See who leads on this server
command-stats = See a player's results in both games
command-help = The rules, the buttons and some tips
command-settings = Board style, auto-pass, pings and leaderboards
command-privacy = Export or delete your data
command-admin = Manage Sevenhaven on this server
command-admin-tables = List the open Sevens tables, and end any of them
command-admin-end = End a Sevens table by its number
command-admin-defaults = Show or set the turn clock and the target of new tables
command-admin-reset = Empty a leaderboard, after a confirmation
option-rules = Which solitaire: Seahaven, or one of its relatives
option-game = Which game
option-period = For Sevens: all time or this month
option-player = Whose results (default: yours)
option-table = The number at the foot of the table

## Buttons

button-export = Export my data
button-delete = Delete my data
button-confirm-delete = Yes, delete
button-confirm-reset = Yes, reset

## Leaderboards and statistics

leaderboard-title = Leaderboard · { $board }
leaderboard-empty = Nobody is here yet.
page = Page { $number } of { $count }
ranked-sevens = By rating, then wins
ranked-seahaven = By different deals won unassisted
ranked-daily = Unassisted first, then moves, then time
your-rank = **Your rank: #{ $rank }**
you-are-unranked = You have no rank here yet.
you-are-hidden = You are hidden from leaderboards. Change that in `/settings`.
sevens-figures = rating { $rating }
    { $wins ->
    [one] 1 win
   *[other] { $wins } wins
} in { $matches ->
    [one] 1 match
   *[other] { $matches } matches
} · { $mean } pts a round
deals-won = { $count ->
    [one] 1 deal won
   *[other] { $count } deals won
}
stats-title = Statistics
stats-empty = No finished games here yet.
stats-deals = Deals won: { $won } of { $played }, { $unassisted } unassisted
stats-daily = Days won: { $won } · streak { $streak } · best { $best }
rating-chart = Sevens rating
matches-axis = Match

## Settings, privacy and admin

settings-title = Your settings
settings-style = **Board style:** { $style }. “Plain words” suits screen readers.
settings-text =
    {"**"}Auto** plays your Sevens turns that have no choice: passes and only cards, or just the passes.
    {"**"}Turn pings** remind you once when half your time is gone.
    {"**"}Hide me** keeps you off every leaderboard, and your statistics to yourself.
style-cards = Cards
style-text = Text
style-words = Plain words
setting = { $name }: { $value }
auto-off = Auto off
auto-passes = Passes
auto-all = Auto on
setting-pings = Turn pings
setting-hidden = Hide me
privacy-title = Your data
privacy-text = Sevenhaven stores your Discord id, your display name, your settings, and your games and results. It keeps them until you delete them. It cannot read your messages.
exported = Here is what Sevenhaven has stored about you.
confirm-delete = Delete all your games, results, ratings and settings, on every server? An AI takes your seats in running matches. This cannot be undone.
deleted = Your data is deleted.
cancelled = Cancelled. Nothing was changed.
open-tables = Open tables
open-tables-footer = Press one to end it · { $shown } of { $count }, oldest first
no-open-tables = This server has no open tables.
defaults = { $seconds ->
    [0] New tables play to { $target }, with no turn clock.
   *[other] New tables play to { $target }, with { $seconds } s a turn.
}
confirm-reset = Empty the leaderboard of { $board } on this server, with the results behind it? This cannot be undone.
reset-done = The leaderboard of { $board } is empty now.
missing-permissions = To keep tables up to date and ping players here, I need: **{ $names }**. An admin can grant that.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files

## Help

help-overview =
    {"**"}Seahaven Towers** is a solitaire with every card face up.
    `/seahaven play` · `/seahaven daily`

    {"**"}Sevens** is a race to empty your hand, for up to four people. AI fills the empty seats.
    `/sevens start`

    Also: `/leaderboard` `/stats` `/settings` `/privacy`
    Pick a game for its rules.
help-buttons = Buttons
help-tips = Tips
help-ratings = Ratings

## Refusals

managers-only = That needs the Manage Server permission.
servers-only = That works only on a server.
stats-hidden = That player keeps their statistics to themselves.
