## Slash command

command-sevens-night = Hold a game night for 2 to 64 people, with several tables and one champion
option-at = When it starts: 20:00, fri 8pm, Jan 15 20:00, in 30m (default: when you press Start)
option-timezone = The zone of that time: a city or a country (default: the server's)
option-stages = Stages of three rounds, 1 to 6 (default: 3)
option-weekly = Hold it every week at that time. Needs Manage Server

## The message

night = Sevens night
time-pattern = EEEE d MMMM HH:mm
button-end-night = End the night
button-yes-start = Yes, start now
button-next-table = My next table
night-starts = Starts { $moment } ({ $when }).
night-waits = It begins when the organiser presses Start. Left alone, it closes { $when }.
night-weekly = Every { $day } at { $time }
night-organiser = Organised by { $name }
night-rules = { $stages ->
    [one] One stage
   *[other] { $stages } stages
} of { $rounds } rounds. Press **Join**, and I seat you and ping you when it starts.
night-count = { $count } joined
night-reminder = The Sevens night starts { $when }. There is still time to join.
night-is-off = **The Sevens night is off**
night-next-week = The next is { $moment }.
night-stage = stage { $number } of { $count }
night-break = The tables are seated { $when }. Newcomers can still join.
night-newcomers = Joining at the next stage: { $names }
night-scoring = A stage gives { $full } for first and 0 for last. The highest sum wins, then the lowest penalty.
tag-out = must join again
tag-absent = absent
tag-ended-it = ended the night
nameless = A player
night-won = { $count ->
    [0] Nobody played a stage through, so there is no champion.
    [one] 🏆 **{ $names }** is the champion!
   *[other] 🏆 **{ $names }** share the night!
}
night-tie-broken = The tie went to the lower penalty against the table’s mean.
night-counts = It counts on the nights’ `/leaderboard`, and changes no rating.
night-counts-not = Not on the leaderboard: that takes { $count } people who played.
night-chart = The leaders' points, stage by stage
stages-axis = Stage
night-over-ended = The Sevens night was ended.
night-over-too-few = The Sevens night closed, as fewer than two people were in.
night-over-idle = The Sevens night closed, as nobody started it.
night-over-missed = The Sevens night closed, as I was away when it was due.
night-player-ends = You play in this night, so you cannot end its tables. Their clocks keep them moving.
night-weeks-have-stopped = After two empty weeks in a row, it is no longer held every week.
night-weeks-ended = It is no longer held every week.
ask-end-night = **End this night for everyone?**
ask-start-night = **Start the night now?** It is due { $when }, and those who signed up may not be here yet.
night-is-started = The night has started.
which-night = Which night?
which-to-leave = Which do you want to leave?
which-to-end = Which do you want to end?
night-number = Night { $number }
open-nights = Game nights
open-nights-footer = Press one to end it
cost-end-night = Its tables stop, and only the finished stages count.
cost-end-own-night = You play in it, so you would be last, with no points.
night-weeks-stop = It would no longer be held every week.
night-weeks-go-on = Next week’s night stays. End its sign-up to stop the weeks.
zone-is-remembered = This server's time zone is now { $zone }. `/admin defaults` changes it.

## Refusals

night-needs-bot = A game night needs a server that has added the bot. Here, `/sevens start` seats up to seven.
weekly-needs-manager = A weekly night needs Manage Server. For one night, name one day, such as `fri 20:00`, without `weekly`.
weekly-needs-time = A weekly night needs a time. Add `at`, such as `fri 20:00`.
too-many-nights = A member can plan { $own } nights at a time, and a server { $limit }. End one first.
bad-time = I cannot read that time. Try `20:00`, `8pm`, `fri 20:00`, `2027-01-31 20:00` or `in 30m`.
unclear-number = A comma or point before three digits can mean thousands or a fraction. Write the number without it.
wrong-weekday = { $day } is not that day of the week. Leave out one of the two.
time-of-day-missing = That day needs a time too, such as `20:00`.
time-has-passed = That time has passed.
time-too-far = A night can be planned up to { $days } days ahead.
needs-zone = This server has no time zone yet. Add `timezone`, or have an admin set it in `/admin defaults`.
bad-zone = I do not know that time zone. Type a large city near you, and pick from the list.
several-zones = That name fits several time zones. Pick from the list under `timezone`, or type a city and its country.
night-next = You are in the night. Your table is not seated yet, and you are pinged when it is.
night-no-seat = You have no seat just now. Press Join on the night’s message to get one at the next stage.
night-left = You have left the night.
night-joined = You are in.
rule-night-over = This night is over. Hold a new one with `/sevens night`.
rule-night-full = The night is full, with { $count } people.
rule-night-last-stage = The last stage has begun, so there is none left to join.
rule-night-not-in = You have not joined this night.
rule-night-started = The night has already started.
rule-night-starts-itself = It starts by itself at its time. Only the organiser, or someone with Manage Server, can start it early.
rule-organiser-starts = The organiser starts the night. Once the sign-up is { $minutes } minutes old, anyone who has joined can.
rule-night-too-few = A night needs { $count } people. Press Join if you play yourself.
rule-organiser-ends = Only the organiser, or someone with Manage Server, can end the night.
rule-night-no-such-table = That table is not playing.
