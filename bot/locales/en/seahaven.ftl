## Slash commands

command-seahaven = Play Seahaven Towers and its relatives
command-seahaven-play = Start a new game of solitaire
command-seahaven-resume = Bring back a game that you have not finished
command-seahaven-daily = Play today's deal in private: one attempt, the same cards for everyone
option-deal = A deal number. Without one you get a random deal that can be won
option-deal-difficulty = How deep the low cards of a random deal are buried
option-unchecked = Take any random deal, also one that cannot be won

## Buttons

button-to-cell = To cell
button-check = Check
button-restart = Restart
button-give-up = Give up
button-play-hint = Play hint
button-rewind = Rewind
button-new-deal = New deal
button-solution = Solution
button-share = Share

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

## Help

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

## Refusals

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
solver-busy = The solver is too busy just now. Try again in a moment.
rule-not-next-on-foundation = { $card } is not the next card for its foundation.
rule-already-there = { $card } is there already.
rule-cells-full = No cell is free for { $card }.
rule-no-such-column = There is no such column for { $card }.
rule-not-in-play = { $card } is already on its foundation.
rule-buried = { $card } lies under another card.
rule-does-not-build = { $card } cannot be built on that column.
rule-kings-only = Only a king can go to an empty column, not { $card }.
rule-run-too-long = The run from { $card } has { $count } cards, and there is room to move { $limit }.
