## History

command-history = Spillene dine, med analyse eller poeng for hvert
history-title = Spillene dine
history-empty = Ingen spill ennå. Prøv `/seahaven play` eller `/sevens start`.
history-how = Trykk på et tall for å se spillets analyse eller poeng, eller for å spille videre.
history-won = Vunnet på { $count } trekk
history-par = kortest { $par }
history-rival = { $name } vant på { $count }
history-given-up = Gitt opp
history-playing = Ikke ferdig
history-left = Du gikk
history-walked-out = Du gikk før tiden
history-cut-short = Avsluttet før tiden · { $total } straffepoeng
history-took-over = Du overtok en plass · { $total } straffepoeng
history-ai-played = En KI spilte det meste · { $total } straffepoeng
history-place = Nr. { $place } av { $seats } · { $total } straffepoeng
history-night = #{ $place } av { $count } for kvelden
button-newer = Nyere
button-older = Eldre

## Statistics

win-rate = { $percent } %
stats-bests = Færrest trekk { $moves } · raskest { $time }
stats-run = Vunnet på rad: { $run } · rekord { $best }
stats-daily-unassisted = Uten hjelp: på rad { $streak } · rekord { $best }
stats-par-title = Trekk over korteste løsning
stats-par = Snitt { $mean } · best { $best } · sist { $latest }
chart-in-words = { $title }: fra { $first } til { $last }. Det laveste var { $low } og det høyeste { $high }.
wins-axis = Seier
button-stats-overview = Oversikt
button-stats-solitaire = Mer om kabal
button-stats-next = Andre regler

## The daily leaderboard

period-yesterday = I går
button-period-today = I dag
button-period-yesterday = I går
button-period-week = Uke
button-period-month = Måned
gave-up = ga opp
ran-out = ikke ferdig
days-over-par = +{ $count }
days-over-best = { $count } over det beste
days-given-up = { $count } ikke vunnet
nobody-today = Ingen er ferdig med dagens kabal ennå.
yesterdays-best = Gårsdagens beste
yesterdays-sevens = Gårsdagens beste i Syvere
why-yesterday-unplayed = Du spilte ikke den dagen.
why-yesterday-playing = Du er ikke ferdig med den dagens kabal, og den stenger snart: `/seahaven resume`
why-yesterday-closed = Du ble ikke ferdig med den dagens kabal i tide.
why-daily-closed = { why-yesterday-closed }
why-yesterday-given-up = Du ga opp den dagens kabal, og bare seire får en plassering.
why-yesterday-not-entered = Du vant den dagens kabal et annet sted, og åpnet den ikke her.
why-yesterday-reset = { why-daily-reset }
unused-period = `period` ble ikke brukt: bare dagens kabal har en toppliste for hver dag.

## A past day's deal

option-day = En tidligere dag, for å spille kabalen uten plassering (standard: i dag)
button-play-yesterday = Spill gårsdagens kabal
replay-title = Trening · { $day }
replay-rules = En tidligere dag: Det kommer ikke på topplisten for den dagen.
ask-replay = **Vil du avslutte spillet?** Det er bare øving.
attempt-still-open = Dette er det tellende forsøket ditt, som fortsatt pågår. Etterpå kan du spille kabalen igjen.
attempt-used = Du har brukt dagens forsøk, og du får ikke et nytt av å slette dataene dine. Neste spill kommer { $when }.
attempt-closed = Forsøket stengte da dagen var over. Du kan spille ferdig som trening.
bad-day = Det er ikke en dag. Velg en fra listen, eller skriv den som { $example }.
day-to-come = { $day } har ikke begynt ennå (UTC).
day-without-deal = Ingen spilte { $day }, så dagen har ingen kabal. Velg en dag fra listen.

## The daily post

command-admin-daily = Vis, flytt eller slå av det daglige innlegget om dagens spill
option-post-channel = Kanalen som skal få innlegget
option-post-hour = Timen for innlegget, 0 til 23, i serverens tidssone
post-invitation = En kabal og tre runder Syvere, samme kort for alle. Du får ett forsøk på hver, privat.
post-ends = Disse spillene slutter { $when }.
post-players = Spilte i går: { $count }
post-so-far = Gårsdagens resultater er foreløpige: Noen spiller fortsatt.
post-streak = Dager på rad med en seier på serveren: { $count }
button-play-today = Spill dagens kabal
button-play-daily-sevens = Spill dagens Syvere
button-post-off = Slå av
post-off = Det daglige innlegget er **av**. Kjør `/admin daily` med en `channel` for å få ett innlegg om dagen med gårsdagens beste og en knapp til dagens kabal.
post-on = Dagens innlegg sendes til { $channel } kl. { $time }. Det pinger ingen.
post-now = Dagens innlegg er på vei.
post-next = Det neste kommer { $when }.
post-not-allowed = For å skrive i { $channel } trenger jeg: **{ $names }**.
post-no-channel = Kanalen er borte eller er ikke en tekstkanal. Velg en annen.
post-no-bot = Bare kommandoene mine er lagt til på denne serveren. For å skrive selv må jeg inviteres som bot.
