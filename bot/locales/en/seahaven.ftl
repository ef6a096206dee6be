## Slash commands

command-seahaven = Play Seahaven Towers and its relatives
command-seahaven-play = Start a new game of solitaire
command-seahaven-resume = Bring back a game that you have not finished
command-seahaven-daily = Play today's deal in private: one attempt, the same cards for everyone
option-deal = A deal number. Without one you get a random deal that can be won
option-deal-difficulty = How deep the low cards of a random deal are buried
option-unchecked = Take any random deal, also one that cannot be won
option-private = Show the board only to you. You can share the result

## Buttons

button-check = Check
button-restart = Restart
button-give-up = Give up
button-rewind = Rewind
button-new-deal = New deal
button-solution = Solution
button-my-game = My game
button-next-mistake = Next mistake
button-first-step = First
button-last-step = Last
button-yes-review = Yes, review
button-try = Try this deal
button-redo = Redo
button-share = Share
button-board-more = More
button-board-back = Back
button-guide = Learn Seahaven
button-play-a-deal = Play a real deal
button-teach-me = Teach me
button-cell-instead = Cell instead
button-shared = Shared
button-yes-give-up = Yes, give up
button-yes-new-deal = Yes, new deal
button-yes-hint = Yes, give a hint
button-yes-check = Yes, check
button-place-onto = On { $card }
button-place-cell = Cell
button-place-foundation = Home
card-asks = { $card }: choose where

## Seahaven

deal-title = { $rules } · deal { $deal }
daily-title = Daily deal · { $day }
foundations = Home
foundations-short = Home
cells = Cells
empty = empty
empty-column = Empty column
cells-in-words = Cells: { $cards }. Free: { $free }.
column-in-words = Column { $number }, free card first: { $cards }.
next-in-words = Next to go home: { $cards }.
next-in-cell = { $card }, in a cell
next-in-column = { $card }, in column { $number }, { $count ->
    [0] free
    [one] under 1 card
   *[other] under { $count } cards
}
moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
earlier-game-kept = Last game kept: `/seahaven resume`
which-game = Your unfinished games
stuck = **No moves left.** Undo, or Check.
won = { $count ->
    [one] **Won** in 1 move!
   *[other] **Won** in { $count } moves!
}
given-up = { $count ->
    [one] **Given up** after 1 move.
   *[other] **Given up** after { $count } moves.
}
par = Par, the shortest win, is { $par }.
against-par = { $over ->
    [0] Par, the shortest win, is { $par }: nobody can do better.
   *[other] Par, the shortest win, is { $par }, so that is { $over } over.
}
attempt-repeat = repeat
daily-result = Time { $time }
place-here = { $form ->
    [one] **{ $rank }st of { $count }** at this daily
    [two] **{ $rank }nd of { $count }** at this daily
    [few] **{ $rank }rd of { $count }** at this daily
   *[other] **{ $rank }th of { $count }** at this daily
}
choose-place = Where should { $card } go?
run = { $first }…{ $last }
move-onto = { $card } onto { $other }
move-to-column = { $card } to an empty column
move-to-cell = { $card } to a cell
move-to-foundation = { $card } home
hint-unknown = **Hint:** I could not tell whether this can be won.
hint-home = **Hint:** { $move }.
purpose-sends-home = sends { $card } home
purpose-frees-cell = frees a cell
purpose-empties-column-for-king = empties a column for { $card }
purpose-empties-column = empties a column
purpose-king-to-column = gives { $card } a column to build in
purpose-digs-out = helps to dig out { $card }
purpose-uncovers = uncovers { $card }
purpose-builds = lengthens the run on { $card } without filling a cell
check-winnable = **Check:** this can still be won.
check-lost-by = **Check:** move { $number } lost it, which was { $move }. **Rewind** goes to before it.
check-lost-since = **Check:** this can no longer be won. **Rewind** goes to move { $number }, when it could.
check-no-way = **Check:** I found no win, even from the start. New deal is under More.
check-unknown = **Check:** I could not tell whether this can be won.
check-unknown-since = **Check:** I could not tell. **Rewind** goes to move { $number }, when it could be won.
viewer-move = Move { $number } of { $count }: { $move }.
costliest = **Your costliest move**
viewer-still-winnable = It could still be won from here.
viewer-taken-back = { $count ->
    [one] That includes 1 move that you took back.
   *[other] That includes { $count } moves that you took back.
}
viewer-par = Shortest win: { $par }
viewer-mistakes = { $count ->
    [0] No mistakes
    [one] 1 mistake
   *[other] { $count } mistakes
}
viewer-unjudged = { $count } not judged
viewer-losses-only = Only a losing move is marked
mark-best = No move was better.
mark-safe = It kept a win in reach.
mark-costly = { $cost ->
    [one] **Cost 1 move:** { $better } was shorter.
   *[other] **Cost { $cost } moves:** { $better } was shorter.
}
mark-lost = **Lost the game.**
mark-lost-instead = **Lost the game:** { $better } would have kept a win.
mark-too-late = The game was already lost.
mark-never-winnable = This deal cannot be won, so no move is to blame.
mark-unknown = Not judged: the search ran out of budget.
solution-step = Solution: { $made } of { $count } moves made
solution-next = Next: { $move }.
solved = Every card is home.
game-is-back = Here is { $game }.
board-moved = This game goes on in a newer message.
game-has-ended = { $game } has ended.

## What a press did

move-made = { $move }.
move-made-and-home = { $move }; { $cards } went home.
card-count = { $count } cards
move-undone = Undone: { $move }.
move-redone = Redone: { $move }
daily-undone = It stays in your count.
daily-forgiven = It was a double tap, so it does not count.
jumped-restart = Restarted. Undo takes that back.
jumped-rewind = { $number ->
    [0] Rewound to the start.
   *[other] Rewound to after move { $number }.
}
jumped-restored = Undone: back at move { $number }.
choose-count = A number sends that many cards to an empty column.

## Teaching. A phone has room for about 35 characters a line, and a first board for few lines.

teach-goal = **Goal:** all cards home, aces first.
teach-in-suit = Build down in the same suit.
teach-in-colours = Build down, red and black by turns.
teach-cells = A cell holds one card, until that can build or go home.
teach-kings = Only a king can start an empty column.
teach-any-card = Any card can start an empty column.
teach-cell-instead = **{ $button }** takes that move back, and puts { $card } in a cell.
teach-cell-after-run = **{ $button }** takes the whole run back, and puts { $card } in a cell.
teach-redo = **{ $sign }** takes back the Undo.
teach-press = Press a card's button to move it.
teach-cell-buttons = The { $count } above Undo are the cells.
daily-rules = **One attempt.** The clock is running, and undone moves count.
daily-next = Next deal { $when }.
daily-used = You have used today's attempt.

## Questions

ask-give-up = **Give up?** The game ends for good, and counts as played and not won.
ask-new-deal = **Give this game up for a new deal?** It ends for good, and counts as played and not won.
ask-review = **Review this game?** It shows better moves, so your running and later games of this deal count as assisted. This result stays as it is.
ask-daily-give-up = **Give up?** This is your one attempt at this daily deal.
ask-daily-help = **Take help?** You would earn one star, and rank below everyone who wins without it.
ask-deal-help = **Take help?** A win would then earn one star, and not be ranked.

solution-cost = After **Solution**, this deal earns one star at most.

## The guided game

guide-title = Seahaven · guided game
guide-progress = Move { $number } of { $count } · only practice
guide-press = **Press { $card }.**
guide-build = **Goal:** all cards home. Build a column's last card down in suit: { $move }.
guide-home = A free card goes home by itself when it is next. Uncover { $freed }: { $move }.
guide-cell = { $card } is in the way of { $freed }, and has no card to go on. A **cell** takes any one card.
guide-few-cells = A card with nothing to go on moves to a cell. There are only four, so take care.
guide-leave-cell = { $card } waits in a cell. A card leaves one only to build or go home.
guide-king = A column is empty. Only a **king** can start it again: { $move }.
guide-practice = Next: { $move }. It { $purpose }.
guide-won = **You won!** These are all the rules.

## Help

help-seahaven =
    Get all cards home, each suit from ace to king. They go by themselves when free.
    - A column's last card, or a cell's, goes on the next higher of its suit, or into a free cell.
    - Only a king starts an empty column.
help-seahaven-buttons =
    There is a button for each column, then for each cell. One press moves a card to a column if it can, or else to a cell. After a move to a column, a button offers a cell instead. Dots in a column stand for the middle of a long run.
    {"**"}Undo** takes back a move or a restart, and **Redo** an Undo. Only the daily deal counts the moves that you undo.
    {"**"}Hint** and **Check** ask the solver. A numbered deal won with them is not ranked, and a daily one ranks lower.
    {"**"}More** has Check, Restart, New deal and Give up.
    {"**"}Review** shows what each move of a finished game cost. Anyone can press **Try this deal**.
help-seahaven-tips =
    - See where the kings are. One that covers low cards will need an empty column.
    - Two cells start full. Emptying them early doubles your room.
    - Park a card only when you can see how it leaves again.
    - A card that covers a lower one of its suit has to move, so plan for it.
    - The shortest column is the cheapest to empty.
help-seahaven-picture = A deal with home and the cells at the top, then the columns. One arrow builds a card on a column, and one takes a card to a cell.
help-classic = Seahaven with fewer presses: a run moves in one go when the cells could carry it. A run that starts with a king moves whole to an empty column, even when the cells are full.
help-relaxed = Seahaven where any card can start an empty column.
help-bakers = Eight columns and four empty cells. Build down in suit. Any card can start an empty column.
help-eightoff = Eight columns and eight cells, four of them filled by the deal. Build down in suit. Only a king can start an empty column.
help-freecell = Eight columns and four empty cells. Build down in alternating colours. Any card can start an empty column. A card goes home by itself only when nothing could need it.
help-family =
    A run moves in one press when there is room to move it card by card.
    `/seahaven play rules:{ $rules }`

## Refusals

not-your-board = This is someone else's game. Start your own with `/seahaven play`.
not-your-result = This is someone else's result. Press **Try this deal** for the same cards, or use `/seahaven play` for new ones.
rule-nothing-to-redo = There is no Undo to take back.
no-move = { $card } has nowhere to go.
rule-no-cell-move = The last move cannot be changed into a move to a cell.
rule-nothing-to-undo = There is no move to take back.
nothing-to-resume = You have no unfinished game. Start one with `/seahaven play`.
give-up-first = The solution is shown after you give up.
finish-first = A game can be reviewed once it is won or given up.
no-solution = This deal has no solution: nobody could have won it.
solution-unknown = I could not tell whether this deal can be won.
bad-deal = Deals are numbered from 1 to { $last }.
difficulty-picks-deal = A difficulty picks a winnable deal for you, so it cannot go with a deal number or with unchecked.
unchecked-picks-deal = Unchecked is about random deals, so it cannot go with a deal number.
shared-already = You have shared this result already.
dealt-already = That new deal has been dealt. `/seahaven resume` brings it back.
too-many-games = You have { $limit } unfinished games, which is the limit. Finish or give up one: `/seahaven resume`.
rule-too-many-moves = A game can have { $limit } moves at most. Undo, or restart or give up under More.
solver-busy = The solver is too busy just now. Try again in a moment.
rule-game-over = This game is over.
rule-not-next-on-foundation = { $card } is not the next card to go home.
rule-already-there = { $card } is there already.
rule-cells-full = No cell is free for { $card }.
rule-no-such-column = There is no such column for { $card }.
rule-not-in-play = { $card } is home already.
rule-buried = { $card } lies under another card.
rule-does-not-build = { $card } cannot be built on that column.
rule-kings-only = Only a king can go to an empty column, not { $card }.
rule-run-too-long = The run from { $card } has { $count } cards, and there is room to move { $limit }.
