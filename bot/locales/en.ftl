### English. A new language is a copy of this file, named for its Discord locale.
### Discord allows 80 characters on a button, and 100 in a command's or option's description.
### A line that goes on a message cannot begin with *, hence {"**"} for bold there.

## Cards

card-name = { $rank } of { $suit }
suit-C = clubs
suit-D = diamonds
suit-H = hearts
suit-S = spades
rank-A = ace
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = jack
rank-Q = queen
rank-K = king

## Names

sevens = Sevens
seahaven = Seahaven
daily = Daily deal
rules-standard = Seahaven
rules-classic = Classic Seahaven
rules-relaxed = Relaxed Seahaven
rules-bakers = Baker's Game
rules-eightoff = Eight Off
rules-freecell = FreeCell
level-easy = Easy
level-medium = Medium
level-hard = Hard
period-all = All time
period-month = This month
assisted = assisted
on = on
off = off
decimal = { NUMBER($number, minimumFractionDigits: 1, maximumFractionDigits: 1) }
previous = Previous
next = Next

## Slash commands

command-seahaven = Play Seahaven Towers and its relatives
command-seahaven-play = Start a new game of solitaire
command-seahaven-resume = Bring back a game that you have not finished
command-seahaven-daily = Play today's deal in private: one attempt, the same cards for everyone
command-sevens = Play Sevens with up to four people
command-sevens-start = Open a table. AI fills the empty seats
command-sevens-hand = Show your hand in private
command-sevens-table = Bring a table back to the bottom of the channel
command-sevens-leave = Hand your seat to an AI. In a rated match it counts as last place
command-sevens-end = End a match. If you play in it and a round is under way, you are rated last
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
option-deal = A deal number. Without one you get a random deal that can be won
option-deal-difficulty = How deep the low cards of a random deal are buried
option-rules = Which solitaire: Seahaven, or one of its relatives
option-unchecked = Take any random deal, also one that cannot be won
option-ai = How well the AI seats play (default: Medium)
option-target = The total that ends a match, 25 to 500. From 100 it is rated
option-clock = Seconds for each turn, from 15. 0 turns the clock off
option-game = Which game
option-period = For Sevens: all time or this month
option-player = Whose results (default: yours)
option-table = The number at the foot of the table

## Buttons

button-undo = Undo
button-to-cell = To cell
button-hint = Hint
button-check = Check
button-restart = Restart
button-give-up = Give up
button-cancel = Cancel
button-play-hint = Play hint
button-rewind = Rewind
button-new-deal = New deal
button-solution = Solution
button-share = Share
button-join = Join
button-leave = Leave
button-start = Start
button-hand = My hand
button-pass = Pass
button-refresh = Refresh
button-agree = Agree
button-refuse = Refuse
button-next = Next round
button-review = Review
button-rematch = Rematch
button-export = Export my data
button-delete = Delete my data
button-confirm-delete = Yes, delete
button-confirm-reset = Yes, reset

## Seahaven

deal-title = { $rules } · deal { $deal }
daily-title = Daily deal · { $day }
foundations = Foundations
cells = Cells
empty = empty
empty-column = Empty column
empty-cell = Empty cell
cells-in-words = Cells: { $cards }. Free: { $free }.
column-in-words = Column { $number }, from the top: { $cards }.
moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
seahaven-first-game = Press a blue button to move a card.
earlier-game-kept = Your unfinished game is kept: `/seahaven resume`.
which-game = Which game do you want back?
stuck = **No moves left.** Undo, or give this one up for a new deal.
stuck-daily = **No moves left.** Undo or restart.
confirm-give-up = **Give up?** You have only this one attempt at the daily deal.
won = { $count ->
    [one] **Won** in 1 move!
   *[other] **Won** in { $count } moves!
}
given-up = { $count ->
    [one] **Given up** after 1 move.
   *[other] **Given up** after { $count } moves.
}
par = Par is { $par }.
against-par = { $over ->
    [0] Par is { $par }: nobody can do better.
   *[other] Par is { $par }, so that is { $over } over.
}
daily-result = Time { $time } · streak { $streak }
daily-invitation = Play it with `/seahaven daily`.
choose-place = Where should { $card } go?
run = { $first }…{ $last }
move-onto = { $card } onto { $other }
move-to-column = { $card } to an empty column
move-to-cell = { $card } to a cell
move-to-foundation = { $card } to its foundation
hint = **Hint:** { $move }. It { $purpose }.
hint-unknown = **Hint:** I could not tell whether this can be won, so I have no safe move to offer.
purpose-sends-home = sends { $card } to its foundation
purpose-frees-cell = frees a cell
purpose-empties-column-for-king = empties a column for { $card }
purpose-empties-column = empties a column
purpose-king-to-column = gives { $card } a column to build in
purpose-digs-out = helps to dig out { $card }
purpose-uncovers = uncovers { $card }
purpose-builds = lengthens the run on { $card } without filling a cell
check-winnable = **Check:** this can still be won.
check-lost-by = **Check:** this can no longer be won. Move { $number } lost it: { $move }. Rewind goes back to just before it.
check-lost-since = **Check:** this can no longer be won. It could be after move { $number }, and Rewind goes back there.
check-no-way = **Check:** this cannot be won, and I found no win from the start either.
check-unknown = **Check:** I could not tell whether this can be won.
check-unknown-since = **Check:** I could not tell whether this can be won. It could be after move { $number }, and Rewind goes back there.
solution-step = Solution: { $made } of { $count } moves made
solution-next = Next: { $move }.
solved = Every card is on its foundation.

## Sevens

table-name = Table { $number }
round-title = Sevens · round { $number }
to-target = to { $target }
ai-level = { $level } AI
ai-name = AI { $seat }
free-seat = *free, or an AI*
tag-host = host
tag-away = away
tag-left = left, AI plays
tag-rated-last = rated as last
tag-paused = paused
lobby-clock = { $seconds ->
    [0] No turn clock.
   *[other] { $seconds } s a turn, unless you play alone.
}
lobby-rated = Rated match. Left for { $days } days, it counts as a loss.
lobby-unrated = Not rated: the target is below 100.
lobby-closes = Closes { $when } if nobody starts it.
lobby-closed = This lobby is closed.
lobby-idle = This lobby closed because nobody started it. Open a new one with `/sevens start`.
panel-lobby = You have a seat. Your hand comes here when the match starts.
which-table = Which table?
suit-closed = { $suit }: not opened.
suit-open = { $suit }: { $low } to { $high }.
hand-in-words = Your hand: { $cards }.
seat-counts = { $cards ->
    [one] 1 card
   *[other] { $cards } cards
} · { $total } pts
seat-score = +{ $penalty } · total { $total }
points = { $count } pts
passed = pass
turn-of = Turn: **{ $name }**
turn-clock = ends { $when }
your-turn = **Your turn**
your-turn-in-text = **Your turn.** Your cards fit at `*`
your-turn-in-words = **Your turn.** You can play { $cards }
your-turn-to-pass = **Your turn.** Nothing fits, so pass
you-are-away = An AI has your seat. Press Refresh to take it back.
table-first-game = Press **My hand** to see your cards and play.
panel-first-game = Press a green button to play.
ping = { $who }, it is your turn in Sevens. An AI plays it { $when }.
timed-out = Time ran out, so an AI took the turn.
paused = **Paused:** nobody is playing. Press any button to go on. Left like this, the match ends { $when }.
undo-asked = **{ $name }** asks to take back a card. Waiting for { $voters }; it lapses { $when }.
undo-done = A card was taken back.
undo-refused = The undo was not agreed.
undo-expired = The undo was not agreed in time.
round-scores = **Round { $number } is over**
went-out = went out · total { $total }
next-round-clock = The next round starts by itself { $when }.
match-won = { $count ->
    [one] 🏆 **{ $names }** wins the match!
   *[other] 🏆 **{ $names }** share the win!
}
match-ended = **The match was ended.** The standings so far:
lapsed = **The match ended,** as nobody came back to it. The standings so far:
rating-change = rating { $rating } ({ $change })
totals-chart = Running totals
rounds-axis = Round
table-ended = Table { $number } is ended.
table-deleted = The table's message is gone. `/sevens table` brings it back.
table-unreachable = I cannot update the table's message. `/sevens table` posts it again.
reason-only-card = is the only card you can play
reason-goes-out = is your last card, and wins the round
reason-opens-way = opens the way to your { $other }
reason-holds-seven = holds back { $other }: you need little from that suit
reason-keeps-back = { $count ->
    [one] keeps { $other } back: one card waits behind it and it is not yours
   *[other] keeps { $other } back: { $count } cards wait behind it and none is yours
}
reason-opens-nothing = opens nothing for anyone else
reason-frees-fewest = frees the fewest cards for the others: { $count }
reason-sheds-points = gets rid of { $count } penalty points
reason-search = did best when I played out the likely hands
review-title = Your review of round { $number }
review-finding = **Turn { $turn }:** you played { $played }. { $better } would have saved about { $cost } points (±{ $margin }).
review-noise = **Turn { $turn }:** you played { $played }. { $better } looks { $cost } points better (±{ $margin }), which is within noise.
review-clean = { $count ->
    [0] You had no real choice in this round.
    [one] You had one real choice, and I found nothing better.
   *[other] You had { $count } real choices, and I found nothing better.
}
review-method = Judged on what you could know at the time.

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
    {"**"}Auto-pass** passes for you in Sevens when no card fits.
    {"**"}Turn pings** remind you once when half your time is gone.
    {"**"}Hide me** keeps you off every leaderboard, and your statistics to yourself.
style-cards = Cards
style-text = Text
style-words = Plain words
setting = { $name }: { $value }
setting-auto_pass = Auto-pass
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
help-seahaven =
    Get all 52 cards onto the four foundations, each suit from ace to king.
    - Move one card at a time: the top card of a column (drawn lowest), or a card in a cell.
    - It can go onto the next higher card of its own suit, or into a free cell.
    - Only a king can start an empty column.
help-seahaven-buttons =
    The first two rows are the columns, the third is the cells. One press moves a card, onto a column if it can. Foundations fill by themselves.
    {"**"}To cell** puts that card in a cell instead. **Undo** is free.
    {"**"}Hint**, **Check** and **Rewind** ask the solver. A numbered deal won with them is not ranked.
help-seahaven-tips =
    - See where the kings are. One that covers low cards will need an empty column.
    - Two cells start full. Emptying them early doubles your room.
    - Park a card only when you can see how it leaves again.
    - A card that lies above a lower one of its suit has to move, so plan for it.
    - The shortest column is the cheapest to empty.
help-seahaven-picture = A deal with its cells, foundations and columns. Arrows show legal moves.
help-classic = Seahaven with fewer presses: a run moves in one go when the cells could carry it. A run that starts with a king moves whole to an empty column, even when the cells are full.
help-relaxed = Seahaven where any card can start an empty column.
help-bakers = Eight columns and four empty cells. Build down in suit. Any card can start an empty column.
help-eightoff = Eight columns and eight cells, four of them filled by the deal. Build down in suit. Only a king can start an empty column.
help-freecell = Eight columns and four empty cells. Build down in alternating colours. Any card can start an empty column. A card goes to its foundation by itself only when nothing could need it. The deal numbers are Microsoft's.
help-family =
    Fill the four foundations from ace to king. Press a column's top card to move it or its run. A run moves in one go when there is room to move it card by card. Where there is a choice, a second press makes it.
    `/seahaven play rules:{ $rules }`
help-sevens =
    Be the first to run out of cards. The seven of diamonds opens.
    - On your turn, play a seven, or a card next in rank to one of its suit that is down.
    - If you can play, you must. If not, pass.
    - When someone goes out, the rest score what they hold: ace 1, pictures 10, others their number.
    - When a total reaches the target, the lowest total wins.
help-sevens-buttons =
    {"**"}My hand** opens your private panel. A green button plays its card.
    {"**"}Undo** takes back your last card, if the other people agree. **Hint** suggests a card. After either, the match cannot raise your rating.
    {"**"}Review** shows your costliest choices after a round, and is free.
    {"**"}Refresh** wakes a panel that has stopped updating.
help-sevens-tips =
    - Your aces, twos, queens and kings are the hardest to get rid of. Play towards them.
    - If your cards in a suit lie near its seven, sit on that seven.
    - Near the end, play aces and kings first: they help nobody.
    - Your last card of a suit, unless it is an ace or king, blocks the others. Keep it while you can.
help-sevens-picture = A grid part way through a round, and a hand with its playable cards marked.

## Refusals

stale = That button was out of date, so nothing changed. The game is redrawn as it stands.
old-button = That button no longer does anything. Try `/seahaven resume` or `/sevens hand`.
game-gone = That game does not exist here. Start one with `/seahaven play` or `/sevens start`.
not-your-board = This is someone else's game. Start your own with `/seahaven play`.
no-move = { $card } has nowhere to go.
no-cell-move = The last move cannot be changed into a move to a cell.
nothing-to-undo = There is no move to take back.
nothing-to-resume = You have no unfinished game. Start one with `/seahaven play`.
give-up-first = The solution is shown after you give up.
no-solution = This deal has no solution: nobody could have won it.
solution-unknown = I could not tell whether this deal can be won.
bad-deal = Deals are numbered from 1 to { $last }.
difficulty-picks-deal = A difficulty picks a winnable deal for you, so it cannot go with a deal number or with unchecked.
too-many-games = You have { $limit } unfinished games, which is the limit. Finish or give up one: `/seahaven resume`.
too-many-moves = A game can have { $limit } moves at most. Undo, restart or give up.
too-many-tables = You sit at { $limit } tables, which is the limit. Free a seat with `/sevens leave` on its server.
too-fast = That is too fast: the limit is { $limit } presses a second. Wait a moment.
solver-busy = The solver is too busy just now. Try again in a moment.
ai-busy = The Hard AI has too many tables just now, so nothing was played. Press again in a moment.
bad-target = The target must be from { $lowest } to { $highest }.
bad-clock = The clock must be from { $lowest } to { $highest } seconds, or 0 for off.
no-table = You have no table here. Open one with `/sevens start`.
not-seated = You have no seat at this table. Open your own with `/sevens start`.
you-left = You have left this table.
already-seated = You already have a seat at this table.
already-started = This match has already started.
table-closed = This table is closed. Open a new one with `/sevens start`.
table-full = All four seats are taken.
join-first = Join the table before you start it.
host-starts = The host starts the match. Once the lobby is { $minutes } minutes old, anyone in it can.
host-ends = Only the host, or someone with Manage Server, can end a table. You can use `/sevens leave`.
round-not-over = The round is not over yet.
only-pass = None of your cards fits, so you can only pass.
cannot-undo = You can take back a card only in the same round, and before another person plays one.
undo-already-asked = You have already asked to take back that card.
undo-waits-for-others = Your yes is counted. The undo waits for the others.
managers-only = That needs the Manage Server permission.
servers-only = That works only on a server.
stats-hidden = That player keeps their statistics to themselves.
rule-round-over = The round is over.
rule-not-your-turn = It is not your turn.
rule-must-play = You cannot pass: { $card } can be played.
rule-not-in-hand = You do not hold { $card }.
rule-does-not-fit = You cannot play { $card }: { $other } must be down first.
rule-not-next-on-foundation = { $card } is not the next card for its foundation.
rule-already-there = { $card } is there already.
rule-cells-full = No cell is free for { $card }.
rule-no-such-column = There is no such column for { $card }.
rule-not-in-play = { $card } is already on its foundation.
rule-buried = { $card } lies under another card.
rule-does-not-build = { $card } cannot be built on that column.
rule-kings-only = Only a king can go to an empty column, not { $card }.
rule-run-too-long = The run from { $card } has { $count } cards, and there is room to move { $limit }.
restarting = I am restarting, and your game is safe. Press again in a moment.
database-busy = The database did not answer in time. Your game is safe; please try again. Reference: `{ $reference }`
unexpected = Sorry, something went wrong. Your game is safe; please try again. Reference: `{ $reference }`
