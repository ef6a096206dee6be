## Stars and the week

stars = Stars
stars-count = { $count } ★
stars-of = { $count } of { $most } stars
week-stars = This week: { $count } ★
next-star-win = a win earns a star
next-star-no-help = more on a first try without help
next-star-near-par = one more for { $count } moves or fewer
next-star-no-undo = one more without Undo or Restart
next-star-play-through = playing it through earns a star
next-star-beat-half = one more for beating half the table
next-star-win-match = one more for a win above Easy
next-star-medium = one more for Medium's { $count } or less
next-star-hard = one more for Hard's { $count } or less
next-star-no-miss = one for each without a miss
ranked-stars = A day counts your three dailies and your best other game.
ranked-stars-day = A day counts your three dailies and your best other game.
you-are-unranked-stars = You have no stars here yet: `/play`
confirm-reset-stars = Every week's stars go. Players keep their streaks.
