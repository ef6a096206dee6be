## History

command-history = Your games, with the review or the score sheet of each
history-title = Your games
history-empty = No finished games yet. Try `/seahaven play` or `/sevens start`.
history-how = Press a number to review that game, see its scores, or go on with it.
history-won = { $count ->
    [one] Won in 1 move
   *[other] Won in { $count } moves
}
history-par = shortest { $par }
history-given-up = Given up
history-playing = Not finished
history-left = You left
history-walked-out = Counted as a walk-out
history-cut-short = Ended early · { $total } pts
history-took-over = You took over a seat · { $total } pts
history-ai-played = An AI played most of it · { $total } pts
history-place = #{ $place } of { $seats } · { $total } pts
history-night = #{ $place } of { $count } in the night
button-newer = Newer
button-older = Older

## Statistics

win-rate = { $percent }%
stats-bests = Fewest moves { $moves } · fastest { $time }
stats-run = Most won in a row: { $best }
stats-daily-unassisted = { $best } without help
stats-par-title = Moves over the shortest win
stats-par = Average { $mean } · best { $best } · latest { $latest }
chart-in-words = { $title }: from { $first } to { $last }. The lowest was { $low }, and the highest { $high }.
wins-axis = Win
button-stats-overview = Overview
button-stats-solitaire = Solitaire
button-stats-next = Variants

## The daily leaderboard

period-yesterday = Yesterday
button-period-today = Today
button-period-yesterday = Yesterday
button-period-week = Week
button-period-month = Month
button-period-all = All time
gave-up = gave up
ran-out = not finished
days-over-par = +{ $count }
days-over-best = { $count } over the best
days-given-up = { $count } not won
nobody-today = Nobody has finished today's deal yet.
yesterdays-best = Yesterday's best
unused-period = `period` was not used: only the daily deals are ranked by the day.

## A past day's deal

option-day = A past day, to play its deal unranked (default: today)
button-play-yesterday = Play it
replay-title = Practice · { $day }
replay-rules = A past day: it is not on that day's leaderboard.
ask-replay = **End this game for good?** It is only practice.
attempt-still-open = This is your ranked attempt, which is still open. Once it ends you can play the deal again.
attempt-used = You have used today's attempt. Deleting your data does not give a new one. The next comes { $when }.
attempt-closed = This attempt closed with its day. You can finish the game as practice.
bad-day = That is not a day. Pick one from the list, or write it as { $example }.
day-to-come = { $day } has not begun yet (UTC).
day-without-deal = Nobody played on { $day }, so it has no deal. Pick a day from the list.

## The daily post

command-admin-daily = Show, move or turn off one post a day about the daily deal
option-post-channel = The channel that is to get the post
option-post-hour = The hour of the post, 0 to 23, in the server's time zone
post-invitation = The same cards for everyone. You get one attempt at each, in private.
post-winner = 🏆 Last week: **{ $names }**
post-best = Yesterday's best: { $names }
post-best-so-far = Yesterday's best, for now: { $names }
post-ends = The day ends { $when }.
button-play-today = Play today's Seahaven
button-play-daily-sevens = Play today's Sevens
button-post-off = Turn off
post-off = The daily post is **off**. For one post a day, with the week's stars and buttons for the dailies, run `/admin daily` with a `channel`.
post-on = The daily post goes to { $channel } at { $time }. It pings nobody.
post-now = Today's is on its way.
post-next = The next one comes { $when }.
post-not-allowed = To post in { $channel }, I need: **{ $names }**.
post-no-channel = That channel is gone, or is no text channel. Name another.
post-no-bot = Only my commands were added to this server. To post by myself, I must be invited as a bot.
