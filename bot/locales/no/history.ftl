## History

command-history = Spillene dine, med analyse eller poeng for hvert
history-title = Spillene dine
history-empty = Ingen fullførte spill ennå. Prøv `/seahaven play` eller `/sevens start`.
history-how = Trykk på et tall for å se spillets analyse eller poeng, eller for å spille videre.
history-won = Vunnet på { $count } trekk
history-par = korteste: { $par }
history-given-up = Gitt opp
history-playing = Ikke ferdig
history-left = Du gikk
history-walked-out = Teller som forlatt
history-cut-short = Avsluttet før tiden · { $total } straffepoeng
history-took-over = Du overtok en plass · { $total } straffepoeng
history-ai-played = En KI spilte det meste · { $total } straffepoeng
history-place = Nr. { $place } av { $seats } · { $total } straffepoeng
history-night = Nr. { $place } av { $count } den kvelden
button-newer = Nyere
button-older = Eldre

## Statistics

win-rate = { $percent } %
stats-bests = Færrest trekk { $moves } · raskest { $time }
stats-run = Flest seire på rad: { $best }
stats-daily-unassisted = { $best } uten hjelp
stats-par-title = Antall trekk over korteste løsning
stats-par = Snitt { $mean } · best { $best } · sist { $latest }
chart-in-words = { $title }: fra { $first } til { $last }. Det laveste var { $low } og det høyeste { $high }.
wins-axis = Seier
button-stats-overview = Oversikt
button-stats-solitaire = Kabal
button-stats-next = Varianter

## The daily leaderboard

period-yesterday = I går
button-period-today = I dag
button-period-yesterday = I går
button-period-week = Uke
button-period-month = Måned
button-period-all = Samlet
gave-up = ga opp
ran-out = ikke ferdig
days-over-par = +{ $count }
days-over-best = { $count } over det best mulige
days-given-up = { $count } ikke vunnet
nobody-today = Ingen er ferdig med dagens kabal ennå.
yesterdays-best = Gårsdagens beste
unused-period = `period` ble ikke brukt: bare dagens spill har en toppliste for hver dag.

## A past day's deal

option-day = Spill kabalen fra en tidligere dag, utenfor topplisten (standard: i dag)
button-play-yesterday = Spill den
replay-title = Øving · { $day }
replay-rules = En tidligere dag: Spillet teller ikke på topplisten.
ask-replay = **Vil du avslutte spillet?** Det er bare øving.
attempt-still-open = Dette forsøket teller på topplisten og pågår fortsatt. Etterpå kan du spille kabalen igjen.
attempt-used = Du har brukt dagens forsøk, og du får ikke et nytt ved å slette dataene dine. Neste spill kommer { $when }.
attempt-closed = Forsøket gikk ut da dagen var omme. Du kan spille ferdig som øving.
bad-day = Det er ikke en dato. Velg en fra listen, eller skriv den som { $example }.
day-to-come = { $day } har ikke begynt ennå (UTC).
day-without-deal = Ingen spilte { $day }, så dagen har ingen kabal. Velg en dag fra listen.

## The daily post

command-admin-daily = Vis, flytt eller slå av det daglige innlegget om dagens spill
option-post-channel = Kanalen som skal få innlegget
option-post-hour = Klokkeslett for innlegget, en hel time fra 0 til 23 i serverens tidssone
post-invitation = Alle får de samme kortene. Du har ett forsøk i hvert spill, og bare du ser det.
post-winner = 🏆 Forrige uke: **{ $names }**
post-best = Best i går: { $names }
post-best-so-far = Foreløpig best i går: { $names }
post-ends = Spillene slutter { $when }.
button-play-today = Spill dagens kabal
button-play-daily-sevens = Spill dagens Syvere
button-post-off = Slå av
post-off = Det daglige innlegget er **av**. Kjør `/admin daily` med en `channel` for å få ett innlegg om dagen med ukens stjerner og knapper til dagens spill.
post-on = Det daglige innlegget sendes til { $channel } kl. { $time }. Det pinger ingen.
post-now = Dagens innlegg er på vei.
post-next = Det neste kommer { $when }.
post-not-allowed = For å skrive i { $channel } trenger jeg: **{ $names }**.
post-no-channel = Kanalen er borte eller er ikke en tekstkanal. Velg en annen.
post-no-bot = Bare kommandoene mine er lagt til på denne serveren. For å skrive selv må jeg inviteres som bot.
