## Puzzles, the coach, and another try in a review

command-seahaven-puzzle = Solve a short puzzle at your level: win in a few moves
option-daily-puzzles = Play today's three puzzles: one attempt, the same for everyone
button-puzzles = Puzzles
button-first-puzzle = Try a puzzle
button-play-daily-puzzles = Play today's puzzles
button-puzzle-show = Show me
button-puzzle-next = Next puzzle
button-share-puzzles = Share
button-retry = Try again
button-back-to-review = Back to the review
button-coach-on = Start coach
button-coach-off = Stop coach
ladder-title = Puzzle · level { $level }
day-puzzle-title = Daily puzzle { $number } of { $count }
puzzle-goal = **Win in { $count } moves.**
puzzle-left = **Win in { $count } moves.** { $left } left.
puzzle-how = Free the next card of a suit, and it goes home by itself.
puzzle-solved-clean = **Solved** without a miss!
puzzle-solved-missed = **Solved**, after a miss.
puzzle-solved-shown = That is the solution.
puzzle-unjudged = I could not judge that move, so it is not made and is no miss.
miss-costly = { $cost ->
    [one] **Miss:** { $move } takes 1 move more. Try another card.
   *[other] **Miss:** { $move } takes { $cost } moves more. Try another card.
}
miss-lost = **Miss:** { $move } loses the game. Try another card.
level-up = Up to **level { $level }**: puzzles of { $count } moves.
level-down = Back to level { $level }: puzzles of { $count } moves.
level-run = Next level: { $count } more without a miss.
retry-how = Move { $number } again: press the card that you would play now.
retry-best = **Yes:** { $move } is as good as the best.
retry-safe = **Yes:** { $move } keeps a win in reach.
retry-costly = { $cost ->
    [one] **No:** { $move } takes 1 move more than the best.
   *[other] **No:** { $move } takes { $cost } moves more than the best.
}
retry-lost = **No:** { $move } loses the game.
retry-unknown = I could not tell what { $move } costs.
coach-lost-by = **Coach:** { $move } loses the game. Press **Undo**.
coach-lost = **Coach:** this cannot be won. **Undo** until I stop saying so.
coach-is-on = A coach warns if a move loses. A warning counts as help.
coach-is-off = The coach is off.
rule-not-in-this-mode = That cannot be done in this game.
daily-puzzles = Daily puzzles
puzzles-clean = { $clean } of { $count } without a miss
ranked-daily-puzzles = By puzzles solved without a miss.
ranked-daily-puzzles-day = By puzzles solved without a miss. A day is UTC.
you-are-unranked-daily-puzzles = You have no rank here: `/seahaven puzzle`
confirm-reset-daily-puzzles = Every day's results go. Players keep their puzzle levels.
stats-puzzles = Level { $level } · { $count } solved
