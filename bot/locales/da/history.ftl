## History

command-history = Dine spil, med analyse eller point for hvert
history-title = Dine spil
history-empty = Ingen afsluttede spil endnu. Prøv `/seahaven play` eller `/sevens start`.
history-how = Tryk på et tal for at se spillets analyse eller point, eller for at spille videre.
history-won = Vundet på { $count } træk
history-par = korteste: { $par }
history-given-up = Opgivet
history-playing = Ikke færdigt
history-left = Du gik
history-walked-out = Tæller som forladt
history-cut-short = Afsluttet før tid · { $total } strafpoint
history-took-over = Du overtog en plads · { $total } strafpoint
history-ai-played = En AI spillede det meste · { $total } strafpoint
history-place = Nr. { $place } af { $seats } · { $total } strafpoint
history-night = Nr. { $place } af { $count } den aften
button-newer = Nyere
button-older = Ældre

## Statistics

win-rate = { $percent } %
stats-bests = Færrest træk { $moves } · hurtigst { $time }
stats-run = Flest sejre i træk: { $best }
stats-daily-unassisted = { $best } uden hjælp
stats-par-title = Antal træk over korteste løsning
stats-par = Gennemsnit { $mean } · bedst { $best } · senest { $latest }
chart-in-words = { $title }: fra { $first } til { $last }. Det laveste var { $low } og det højeste { $high }.
wins-axis = Sejr
button-stats-overview = Oversigt
button-stats-solitaire = Kabale
button-stats-next = Varianter

## The daily leaderboard

period-yesterday = I går
button-period-today = I dag
button-period-yesterday = I går
button-period-week = Uge
button-period-month = Måned
button-period-all = Samlet
gave-up = gav op
ran-out = ikke færdig
days-over-par = +{ $count }
days-over-best = { $count } over det bedst mulige
days-given-up = { $count } ikke vundet
nobody-today = Ingen er færdig med dagens kabale endnu.
yesterdays-best = Gårsdagens bedste
unused-period = `period` blev ikke brugt: kun dagens spil har en rangliste for hver dag.

## A past day's deal

option-day = Spil kabalen fra en tidligere dag, uden for ranglisten (standard: i dag)
button-play-yesterday = Spil den
replay-title = Øvelse · { $day }
replay-rules = En tidligere dag: Spillet tæller ikke på ranglisten.
ask-replay = **Vil du afslutte spillet?** Det er kun øvelse.
attempt-still-open = Dette forsøg tæller på ranglisten og er stadig i gang. Bagefter kan du spille kabalen igen.
attempt-used = Du har brugt dagens forsøg, og du får ikke et nyt ved at slette dine data. Næste spil kommer { $when }.
attempt-closed = Forsøget udløb, da dagen var omme. Du kan spille færdig som øvelse.
bad-day = Det er ikke en dato. Vælg en fra listen, eller skriv den som { $example }.
day-to-come = { $day } er ikke begyndt endnu (UTC).
day-without-deal = Ingen spillede { $day }, så dagen har ingen kabale. Vælg en dag fra listen.

## The daily post

command-admin-daily = Vis eller flyt det daglige opslag om dagens spil, eller slå det fra
option-post-channel = Kanalen, der skal have opslaget
option-post-hour = Klokkeslæt for opslaget, en hel time fra 0 til 23 i serverens tidszone
post-invitation = Alle får de samme kort. Du har ét forsøg i hvert spil, og kun du ser det.
post-winner = 🏆 Sidste uge: **{ $names }**
post-best = Bedst i går: { $names }
post-best-so-far = Foreløbig bedst i går: { $names }
post-ends = Spillene slutter { $when }.
button-play-today = Spil dagens kabale
button-play-daily-sevens = Spil dagens Syvere
button-post-off = Slå fra
post-off = Det daglige opslag er **slået fra**. Kør `/admin daily` med en `channel` for at få ét opslag om dagen med ugens stjerner og knapper til dagens spil.
post-on = Det daglige opslag sendes til { $channel } kl. { $time }. Det pinger ingen.
post-now = Dagens opslag er på vej.
post-next = Det næste kommer { $when }.
post-not-allowed = For at skrive i { $channel } mangler jeg: **{ $names }**.
post-no-channel = Kanalen er væk eller er ikke en tekstkanal. Vælg en anden.
post-no-bot = Kun mine kommandoer er føjet til denne server. For selv at kunne skrive skal jeg inviteres som bot.
