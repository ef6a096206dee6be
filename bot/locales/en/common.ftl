### English. A new language is a copy of this folder, named for its Discord locale.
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
language-name = English
seahaven = Seahaven
daily = Daily deal
daily-sevens = Daily Sevens
rules-standard = Seahaven
rules-classic = Classic Seahaven
rules-relaxed = Relaxed Seahaven
rules-bakers = Baker's Game
rules-eightoff = Eight Off
rules-freecell = FreeCell
house-standard = Standard
house-hearts = Hearts open
house-ristiseiska = Ristiseiska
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

## Buttons

button-undo = Undo
button-hint = Hint
button-cancel = Cancel

## Hints

hint = **Hint:** { $move }. It { $purpose }.

## Refusals

stale = That button was out of date, so nothing changed. The game is redrawn as it stands.
old-button = That button no longer does anything.
game-gone = That game does not exist here. Start one with `/seahaven play` or `/sevens start`.
too-fast = That is too fast: the limit is { $limit } presses a second. Wait a moment.
restarting = I am restarting, and your game is safe. Press again in a moment.
database-busy = The database did not answer in time. Your game is safe; please try again. Reference: `{ $reference }`
unexpected = Sorry, something went wrong. Your game is safe; please try again. Reference: `{ $reference }`
screen-refused = Discord refused to show that screen. Your game is safe, and the bot's host can see why. Reference: `{ $reference }`

## Where the bot is not, or may not

stats-title-group = Statistics in this chat
permission-connect = Connect
not-in-thread = I am not a member of this private thread, so I cannot keep tables up to date or ping players. Mention me here to add me.
without-bot = I am not a member here, so there are no pings or threads. If the table stops updating, a press on your hand posts it again.
forced-private = Discord shows this table only to you, and does not say why. You can play against the AI. For company, try another channel, or ask an admin to add me to the server.
