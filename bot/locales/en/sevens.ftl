## Slash commands

command-sevens = Play Sevens with friends or against AI
command-sevens-start = Open a table. AI fills the empty seats
command-sevens-daily = Play today's three rounds in private: one attempt, the same cards for everyone
command-sevens-hand = Show your hand in private
command-sevens-table = Bring a table, or your last result, to the bottom of the channel
command-sevens-leave = Hand your seat to an AI. In a rated match it counts as last place
command-sevens-end = End a match. If you play in it and a round is under way, you are rated last
option-ai = How well the AI seats play (default: Medium)
option-target = The total that ends a match, 25 to 500. From 100 it is rated
option-clock = Seconds for each turn, from 15 up to three days. 0 turns the clock off
option-seats = Seats at the table, 3 to 7 (default: 4)
option-rounds = Play this many rounds in place of a target. Not rated
option-house-rules = The house rules of Sevens. Only the standard ones are rated
option-invite = A person or a role to ping once with the lobby

## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-admit = Yes, let them in
button-hand = My hand
button-pass = Pass
button-done = Done
button-refresh = Refresh
button-agree = Agree
button-refuse = Refuse
button-next = Next round
button-review = Review
button-best = Best possible
button-round = Round { $number }
button-next-choice = Next choice
button-scores = Scores
button-rules = Rules
button-more = More
button-less = Back
button-ask-leave = Leave
button-yes-leave = Yes, leave
button-yes-end = Yes, end it
button-yes-sevens-hint = Yes, hint
button-yes-sevens-undo = Yes, undo
vote-no = No
vote-yes = Yes
button-rematch = Rematch
button-again = Again
button-level = Play { $level }
button-ask-remove = Remove someone
button-switch = Join that table

## Sevens

table-name = Table { $number }
daily-round-title = Daily Sevens · round { $number } of { $count }
to-target = to { $target }
ai-level = { $level } AI
ai-name = { $name } `AI`
# A face and a short name for each of the seven seats.
ai-names-easy = 🐝 Bee, 🦆 Duck, 🐸 Frog, 🐌 Snail, 🐟 Cod, 🦐 Prawn, 🐭 Mouse
ai-names-medium = 🐕 Dog, 🦀 Crab, 🦢 Swan, 🦦 Otter, 🐈 Cat, 🐀 Rat, 🐇 Hare
ai-names-hard = 🐻 Bear, 🦈 Shark, 🦅 Eagle, 🦊 Fox, 🦉 Owl, 🐋 Whale, 🐺 Wolf
left-name = { $name } (AI)
seat-then = { $before }, then { $name }
free-seat = *free, or an AI*
tag-host = host
tag-away = away
tag-paused = paused
tag-lobby = lobby
tag-result = your result
tag-round = round { $number }
tag-round-of = round { $number } of { $count }
lobby-waits = Waiting for **{ $name }** to press Start.
lobby-anyone-starts = After { $minutes } minutes, anyone seated can.
lobby-clock = { $span } a turn, unless you play alone.
lobby-no-clock = No turn clock.
span-seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}
span-minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
span-hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
span-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
lobby-rated = Rated: leaving the match counts as last place.
lobby-rounds = { $count ->
    [one] One round, not rated.
   *[other] { $count } rounds, not rated.
}
house-line-hearts = The seven of hearts opens.
house-line-ristiseiska = Ristiseiska: the 7 of clubs opens, an 8 needs its 6, an ace or king lets you play on, an ace costs 14, and the last to pass pays 25.
goal-and-opening = Be first to run out of cards. { $card } opens.
house-rules-standard =
    - Play a 7, or the next card up or down in its suit. Pass only if you cannot.
    - When someone runs out, the cards left cost penalty points: ace 1, pictures 10, others their number.
house-rules-hearts = { house-rules-standard }
house-rules-ristiseiska =
    - Play a 7, or the next card up or down in its suit. An 8 needs its 6. Pass only if you cannot play.
    - After an ace or king you may play on, or press Done.
    - When someone runs out, the cards left cost penalty points: jack 11, queen 12, king 13, ace 14, others their number.
    - The last to pass has the token 🪙, which costs 25.
lobby-closes = Closes { $when } if nobody starts it.
lobby-closed = This lobby is closed.
lobby-idle = This lobby closed because nobody started it. Open a new one with `/sevens start`.
panel-lobby = You have a seat. Your hand comes here when the match starts. If it does not, press Refresh.
to-table = [Go to the table]({ $link })
panel-retired = Your hand is open in a newer message.
knock = **{ $name }** asks for an AI’s seat. **{ $host }**, let them in?
knock-in-lobby = **{ $name }** would like to play too. **{ $host }**, add one more seat?
knock-waits = The host is asked for a seat. With a yes, your hand comes here at the next deal.
knock-admitted = You get the seat of **{ $name }** at the next deal, with its total (now { $count }). Your hand comes here.
knock-last-round = This is the last round, so you are in from the rematch. It is offered here.
knock-ended = The match ended before you got your seat. You are in its rematch, if you like.
knock-too-late = The match has started, with no seat to spare. Open another with `/sevens start`.
arrives = **{ $name }** takes the seat of { $other } at the next deal.
arrives-too-late = **{ $name }** is in the rematch, in place of { $other }.
which-table = Which table?
more-tables = For a table that has no button, give its number to `/admin end`.
suit-closed = { $suit }: not opened.
suit-open = { $suit }: { $low } to { $high }.
hand-in-words = Your hand: { $cards }.
seat-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
seat-total = { $count ->
    [one] 1 pt
   *[other] { $count } pts
}
seat-score = penalty { $penalty } · total { $total }
seat-played = { $name } played { $card }.
seat-passed = { $name } passed.
cards-held = Cards: { $seats }
cards-left = Cards left cost penalty points:
points = { $count ->
    [one] 1 pt
   *[other] { $count } pts
}
passed = pass
token = has the token
passes = { $count ->
    [one] pass
   *[other] { $count } passes
}
turn-of = Turn: **{ $name }**
turn-clock = ends { $when }
your-turn = **Your turn**
your-turn-how = **Your turn:** press a bright card
your-turn-in-words = **Your turn.** You can play { $cards }
your-turn-to-pass = **Your turn:** nothing fits, so pass
your-turn-again = **Play on,** or press Done
your-turn-done = **Nothing more fits:** press Done
your-answer = **The table waits for your answer.**
you-are-away = An AI has your seat. Press Refresh to take it back.
table-first-game = Press **My hand** to see your cards and play.
teach-sevens-goal = Cards you are left with cost points. **The lowest total wins.**
teach-token = 🪙 marks the last to pass, who takes { $count } penalty points.
teach-fitting = Play a 7, or next in a suit.
teach-opening = { $card } opens every round.
teach-six-first = Play 7, then 6, then either end.
teach-auto = From now on, Auto plays your turns that have no choice. You can turn it off under **More**.
wins-at-target = **The lowest total wins,** once someone reaches { $target }.
wins-after-rounds = { $count ->
    [one] **The lowest total wins.**
   *[other] **The lowest total wins,** after { $count } rounds.
}
auto-offer = **Auto** can play turns with no choice. Others may tell from its speed.
auto-played = Auto played for you: { $turns }
ping = { $who }, your turn in Sevens
ping-joined = { $who }, **{ $name }** has joined your Sevens table.
call-invited = { $who }, **{ $name }** invites you to Sevens.
call-rematch = { $who }, **{ $name }** wants a rematch.
not-called = The lobby is open, but { $who } was not pinged: their pings are off, or you called them in vain within the hour.
called-already = { $who } is invited already, to [your lobby]({ $link }).
rematch-is-called = **A rematch was called.**
other-lobby = **{ $name }** is already [waiting for players]({ $link }) here.
own-lobby = You also sit in [an earlier lobby]({ $link }) here. Anyone can press Join there, so leave the one you do not need.
ping-started = { $who }, your Sevens match has started.
news-left = **{ $name }** left, and an AI plays on.
news-no-room = The match began without **{ $name }**, who had asked for a seat.
news-took-over = **{ $name }** took over a seat.
news-host-changed = **{ $name }** is the host now.
news-timed-out = **{ $name }** ran out of time, so an AI played { $card }.
news-timed-out-pass = **{ $name }** ran out of time, so an AI passed.
news-timed-out-turn = **{ $name }** ran out of time, so an AI took the turn.
news-undo-done = **{ $name }** took back { $card }.
news-undo-refused = **{ $other }** did not agree to the undo for **{ $name }**.
news-undo-withdrawn = **{ $name }** no longer asks to undo.
news-undo-expired = The undo for **{ $name }** was not agreed in time.
paused = **Paused:** nobody is playing. Press any button to go on. Left like this, the match ends { $when }.
undo-asked = May **{ $name }** take back { $card }? Waiting for { $voters }; it lapses { $when }.
went-out-with = **{ $name } went out** with { $card }
cards-before = Before that: { $cards }
paid = Penalty points: { $seats }
token-paid = 🪙 { $name } passed last: { $count } included
last-round = Round { $number }: **{ $name }** went out. Your penalty: { $count }.
last-round-won = Round { $number }: you went out. Your penalty: { $count }.
last-round-missed = Round { $number }: **{ $name }** went out.
sheet-title = Scores · round { $number } of { $count }
all-rounds = **All rounds**
next-round-clock = The next round starts by itself { $when }.
match-won = { $count ->
    [one] 🏆 **{ $names }** wins the match!
   *[other] 🏆 **{ $names }** share the win!
}
table-won = { $count ->
    [one] **{ $names }** wins the table.
   *[other] **{ $names }** share the table.
}
match-no-win = **No winner:** { $names } had the lowest total, but no one player played that seat throughout.
ended-by = **{ $name } ended the match.**
ended-ended = **The match was ended.**
ended-called-off = **An admin ended the match.**
ended-night-over = **The night was ended.**
ended-deserted = **The match ended,** as everyone left.
ended-lapsed = **The match ended,** as nobody came back to it.
counts-rated = Rated.
day-total = **Total: { $count }**
day-hard = Hard AI, from the same seat: { $count }
day-best = Best possible, with hindsight: { $count }
day-late = Not ranked: its day was over.
day-next = A new deal comes daily at { $time }.
day-deadline = One attempt · deadline { $when }
day-given-up = **Not finished.** That was your one attempt at this deal.
counts-no-round = Not counted: no round was finished.
counts-called-off = Not rated for those who stayed: it was ended from outside.
counts-cut-short = Cut short, so ratings could only fall, in proportion to how far it came.
counts-walked-out = { $name }: rated as last, for leaving or ending a round.
counts-stalled = { $name }: rated as last, for keeping the match waiting.
counts-ended-it = { $name }: ended it, so the standings count in full, but not as a gain.
counts-assisted = { $name }: took a hint or an undo, so the rating could not rise.
counts-ai-played = { $name }: an AI chose most cards, so it is no win and the rating could not rise.
counts-took-over = { $name }: took over a seat, so it does not count.
counts-stage = It counts for the night in { $channel } when the whole stage is finished, and changes no rating.
counts-night-over = Not counted: this stage was not finished.
counts-forfeited = { $name }: did not play it through, so gets 0 and must join the night again.
rating-change = rating { $rating } ({ $change })
totals-chart = Running totals
totals-chart-text = Total penalty points after each round, from round { $number }. { $totals }
rounds-axis = Round
table-ended = Table { $number } is ended.
ask-leave = **Leave this match?** An AI takes your seat.
ask-leave-alone = **Leave this match?** It ends, as nobody else plays.
ask-leave-lobby = **Leave this lobby?**
ask-leave-waiting = **Give up the seat that you asked for?**
ask-end = **End this match for everyone?**
ask-end-lobby = **Close this lobby?**
ask-remove = **Remove whom?** They cannot join this table again.
removed = They are removed from the lobby.
ask-hint = **Take a hint?** You would earn one star at most, and no rise in rating.
ask-undo = **Undo?** You would earn one star at most, and no rise in rating.
ask-undo-unrated = **Undo?** This match would then earn one star at most.
ask-hint-unrated = **Take a hint?** This match would then earn one star at most.
cost-lobby = That costs nothing.
cost-daily = That gives up your one attempt at this deal.
cost-challenge = That gives up your first try. Another earns one star at most.
cost-walked-out = You would be rated last.
cost-unrated = It is not rated, so it costs no rating, but you cannot win it.
cost-no-round = No round is finished, so it would not count for those who stay.
cost-called-off = Those who stay would lose no rating.
cost-ended-it = You would be rated by the standings so far, and your rating could only fall.
cost-cut-short = Your rating could only fall, in proportion to how far the match has come.
cost-staller = { $name } has kept it waiting for over a day, and would be rated last.
cost-took-over = You took over this seat, so it costs you nothing.
cost-forfeited = You would get 0 for this stage, and must join again to be seated at the next.
cost-stage = The stage would count as the table stands, and the night goes on.
table-deleted = The table's message is gone. `/sevens table` brings it back.
table-unreachable = I cannot update the table's message. `/sevens table` posts it again.
reason-only-card = is the only card you can play
reason-goes-out = is your last card, and wins the round
reason-opens-way = opens the way to your { $other }
reason-holds-seven = holds back { $other }, whose suit you hardly need
reason-keeps-back = keeps { $other } back, which blocks { $count } of theirs
reason-opens-nothing = opens nothing for anyone else
reason-frees-fewest = frees the fewest cards for the others ({ $count })
reason-sheds-points = gets rid of { $count } penalty points
reason-search = did best against the likely hands
review-title = Your review of round { $number }
best-title = Best possible · round { $number }
best-card = Play { $card }.
best-end = The round ends. Your penalty: { $count }.
review-outcome = { $count ->
    [0] This round cost you no points.
    [one] This round cost you 1 point.
   *[other] This round cost you { $count } points.
}
review-turn = **Turn { $number }**
skill = { $good } of your { $count } choices { $good ->
    [one] was
   *[other] were
} as good as Hard’s.
review-finding = You played { $played }. On average, { $better } would have saved { $cost } points: it { $reason }.
review-clean = { $count ->
    [0] You had no real choice in this round.
    [one] You had one real choice, and I found nothing clearly better.
   *[other] You had { $count } real choices, and I found nothing clearly better.
}
review-by-ai = { $count ->
    [one] An AI played one of your cards, which is not judged.
   *[other] An AI played { $count } of your cards, which are not judged.
}
review-method = Judged on what you could know at the time.
best-method = Found with hindsight.

## Help

help-sevens =
    Be first to run out of cards. The seven of diamonds opens.
    - Play a seven, or the next card at either end of its suit. Pass only if you cannot.
    - Cards left cost: ace 1, pictures 10, others their number.
    - At the target, the lowest total wins.
help-sevens-buttons =
    A card's button plays it. Each suit has two places: one for its high end, and one for its low.
    {"**"}Undo** takes back your last card, if the other people agree. **Hint** suggests a card.
    {"**"}More** has every round’s scores, a free review of your choices, and **Auto**, which plays your turns that have no choice.
    {"**"}Refresh** wakes a hand that has stopped updating, and `/sevens hand` opens it again.
help-sevens-tips =
    - Your aces, twos, queens and kings are the hardest to get rid of. Play towards them.
    - If your cards in a suit lie near its seven, sit on that seven.
    - Near the end, play aces and kings first: they help nobody.
    - Your last card of a suit, unless it is an ace or king, blocks the others. Keep it while you can.
help-sevens-ratings =
    1. A match to 100 or more is rated, by finishing order.
    2. Leaving, ending it during a round or keeping it waiting too long is rated as last.
    3. Your rating rises only if the match reaches its target, you took no hint or undo, and no AI chose most of your cards. Otherwise it can only fall.
help-sevens-groups =
    {"**"}A table** seats up to seven. A latecomer presses Join, and with the host’s yes takes over from an AI.
    {"**"}A slow game** has a `clock` of an hour or more, and pings you when it is your turn.
    {"**"}A game night** is for 2 to 64: `/sevens night`. Everyone presses Join, and I seat them. Each stage is three rounds and gives 100 for first and 0 for last, and the highest sum wins. Add `at` for a time, and `weekly` to repeat it.
help-sevens-house =
    {"**"}Hearts open:** as usual, but with the seven of hearts.
    {"**"}Ristiseiska**, from Finland:
    - The seven of clubs opens, and an 8 needs its 6.
    - After an ace or king you may play on, or press Done.
    - The last to pass has the token 🪙, and pays 25.
    - Jack costs 11, queen 12, king 13 and ace 14.
    Pick them under `rules` when you start a table or a night. They are not rated.
    {"**"}Daily:** `/sevens daily` gives everyone the same three rounds, and one attempt.
help-sevens-picture = A grid part way through a round, and a hand with its playable cards marked.

## Refusals

too-many-tables = You sit at { $limit } tables, which is the limit. Free a seat with `/sevens leave` on its server.
ai-busy = I am too busy for a hint just now, and you are not marked as helped. Try again in a moment.
bad-target = The target must be from { $lowest } to { $highest }.
bad-rounds = A match can have 1 to { $highest } rounds.
rounds-or-target = A match ends at a `target` or after its `rounds`. Give only one of them.
bad-clock = The clock must be from { $lowest } to { $highest } seconds, or 0 for off.
role-not-mentionable = Only a role that anyone may mention can be invited, and never everyone.
cannot-invite = You can invite another person, on a server or in a group chat. Empty seats get an AI by themselves.
no-table = You have no table here. Open one with `/sevens start`.
rule-not-seated = You have no seat at this table. Open your own with `/sevens start`.
you-left = You have left this table.
no-seat-here = You have no seat at this table.
question-outdated = The match has moved on since I asked, so nothing was done.
rematch-started = The rematch has already started in { $channel }. If it has an AI, press Join there.
rule-already-seated = You already have a seat at this table.
rule-already-started = This match has already started.
rule-table-closed = This table is closed. Open a new one with `/sevens start`.
rule-table-full = All { $count } seats are taken or asked for. `/sevens night` seats up to 64 people.
rule-turned-away = The host has no seat for you just now.
rule-removed = The host has removed you from this table. Open your own with `/sevens start`.
rule-not-in-lobby = That player is no longer in the lobby.
rule-host-admits = The host decides who gets a seat.
rule-no-knock = That request for a seat is no longer open.
rule-night-seats = This table is part of a game night. Press Join on the night’s message to be seated at the next stage.
rule-night-no-help = A game night has no hints and no undo.
rule-night-goes-on = A game night’s table plays to its end. You can use `/sevens leave`.
rule-join-first = Join the table before you start it.
rule-host-starts = The host starts the match. Once the lobby is { $minutes } minutes old, anyone in it can.
rule-host-ends = The host is **{ $name }**. Only the host, or someone with Manage Server, can end this table. You can use `/sevens leave`.
rule-round-not-over = The round is not over yet.
round-not-yours = Round { $number } was played before you took this seat, so there is nothing of yours to review.
review-not-yet = Everyone has these cards, so the best line opens when the day's ranking closes, { $when }. A finished attempt is in `/history`.
deal-not-ready = Today's deal is still being shuffled. Try again in a few seconds.
rule-only-pass = None of your cards fits, so there is nothing to choose.
rule-cannot-undo = You can take back a card only in the same round, and before another person plays one.
rule-undo-already-asked = You have already asked to take back that card.
rule-undo-waits-for-others = Your yes is counted. The undo waits for the others.
rule-no-vote = Nobody is asking to take back a card.
rule-not-forced = That turn has a choice, so Auto cannot take it.
rule-round-over = The round is over.
rule-not-your-turn = It is not your turn.
rule-must-play = You cannot pass: { $card } can be played.
rule-not-in-hand = You do not hold { $card }.
rule-does-not-fit = You cannot play { $card }: { $other } must be down first.
