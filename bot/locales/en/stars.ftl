## Stars and the week

stars = Stars
stars-count = { $count } ★
stars-in-words = { $count ->
    [one] 1 star
   *[other] { $count } stars
}
stars-of = { $count } of { $most } stars
week-stars = This week: { $stars }
for-yesterday = That counts for yesterday.
best-other = Only your best other game counts today: { $stars }
challenge-gone = This challenge is over: all its results have been removed.
challenge = Sevens challenge
button-try-cards = Try these cards
challenge-invitation = Can you get fewer? Play the same cards in private, whenever you like.
first-tries = **First tries**
repeat-notice = You have played these cards before: one star at most.
button-share-my-day = Share my day
button-next-daily-puzzles = Next: puzzles
button-next-daily-sevens = Next: Sevens
button-next-daily = Next: Seahaven
just-ahead = Just ahead: { $name } · { $stars }
week-place = #{ $rank } of { $count }
next-star-win = first star: a win
next-star-no-help = one star at most with help
next-star-first-try = one star at most for a repeat
next-star-near-par = next star: { $count } moves or fewer
next-star-no-undo = next star: no Undo or Restart
next-star-play-through = first star: play it through
next-star-beat-half = next star: beat half the others
next-star-win-match = next star: win against Medium, Hard or people
next-star-medium = next star: match Medium's total of { $count }
next-star-hard = next star: match Hard's total of { $count }
next-star-no-miss = a miss costs that puzzle's star
ranked-stars = A day counts your three dailies and your best other game.
ranked-stars-day = A day counts your three dailies and your best other game.
you-are-unranked-stars = You are not on this list: `/play`
confirm-reset-stars = Every week's stars go. Players keep their streaks.
