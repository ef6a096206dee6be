### Norsk bokmål. Model-translated from English.

## Slash commands

command-leaderboard = Se hvem som leder på denne serveren
command-stats = Se resultatene til en spiller i begge spill
command-help = Reglene, knappene og noen råd
command-settings = Utseende, automatisk pass, påminnelser og topplister
command-privacy = Hent eller slett dataene dine
command-admin = Administrer Sevenhaven på denne serveren
command-admin-tables = Vis de åpne bordene i Syvere, og avslutt dem
command-admin-end = Avslutt et bord i Syvere ut fra nummeret
command-admin-defaults = Vis eller velg betenkningstid og poenggrense for nye bord
command-admin-reset = Tøm en toppliste etter en bekreftelse
option-rules = Hvilken kabal: Seahaven eller en av slektningene
option-game = Hvilket spill
option-period = For Syvere: alle tider eller denne måneden
option-player = Hvem sine resultater (standard: dine)
option-table = Nummeret nederst på bordet

## Buttons

button-export = Hent dataene mine
button-delete = Slett dataene mine
button-confirm-delete = Ja, slett
button-confirm-reset = Ja, tøm

## Leaderboards and statistics

leaderboard-title = Toppliste · { $board }
leaderboard-empty = Her er det ingen ennå.
page = Side { $number } av { $count }
ranked-sevens = Etter rating, deretter seire
ranked-seahaven = Etter ulike spill vunnet uten hjelp
ranked-daily = Uten hjelp først, så trekk, så tid
your-rank = **Din plassering: #{ $rank }**
you-are-unranked = Du har ingen plassering her ennå.
you-are-hidden = Du er skjult på topplistene. Det kan du endre i `/settings`.
sevens-figures = rating { $rating }
    { $wins ->
    [one] 1 seier
   *[other] { $wins } seire
} på { $matches ->
    [one] 1 kamp
   *[other] { $matches } kamper
} · { $mean } straffepoeng per runde
deals-won = { $count } spill vunnet
stats-title = Statistikk
stats-empty = Ingen ferdige spill her ennå.
stats-deals = Vunne spill: { $won } av { $played }, { $unassisted } av dem uten hjelp
stats-daily = Vunne dager: { $won } · på rad { $streak } · rekord { $best }
rating-chart = Rating i Syvere
matches-axis = Kamp

## Settings, privacy and admin

settings-title = Innstillingene dine
settings-style = **Utseende:** { $style }. «Bare ord» passer for skjermlesere.
settings-text =
    {"**"}Auto** spiller turene dine uten valg i Syvere: pass og eneste kort, eller bare pass.
    {"**"}Påminnelser** sier fra én gang når halve tiden din er gått.
    {"**"}Skjul meg** holder deg utenfor alle topplister og statistikken din for deg selv.
style-cards = Kort
style-text = Tekst
style-words = Bare ord
setting = { $name }: { $value }
auto-off = Auto av
auto-passes = Pass
auto-all = Auto på
setting-pings = Påminnelser
setting-hidden = Skjul meg
privacy-title = Dataene dine
privacy-text = Sevenhaven lagrer Discord-ID-en din, visningsnavnet, innstillingene og spillene og resultatene dine til du sletter dem. Boten kan ikke lese meldingene dine.
exported = Her er det Sevenhaven har lagret om deg.
confirm-delete = Vil du slette alle spillene, resultatene, ratingene og innstillingene dine på alle servere? En KI overtar plassene dine i kamper som pågår. Det kan ikke angres.
deleted = Dataene dine er slettet.
cancelled = Avbrutt. Ingenting ble endret.
open-tables = Åpne bord
open-tables-footer = Trykk på et bord for å avslutte det · { $shown } av { $count }, eldste først
no-open-tables = Denne serveren har ingen åpne bord.
defaults = { $seconds ->
    [0] Nye bord spiller til { $target } uten tidsgrense.
   *[other] Nye bord spiller til { $target } med { $seconds } sek. per tur.
}
confirm-reset = Vil du tømme topplisten for { $board } på denne serveren, med resultatene bak den? Det kan ikke angres.
reset-done = Topplisten for { $board } er nå tom.
missing-permissions = For å holde bord oppdatert og minne spillere på turen her trenger jeg: **{ $names }**. Det kan en administrator gi meg.
permission-view_channel = Vis kanal
permission-send_messages = Send meldinger
permission-send_messages_in_threads = Send meldinger i tråder
permission-embed_links = Bygg inn lenker
permission-attach_files = Legg ved filer

## Help

help-overview =
    {"**"}Seahaven Towers** er en kabal der alle kortene ligger åpent.
    `/seahaven play` · `/seahaven daily`

    {"**"}Syvere** er et kappløp om å tømme hånden, for opptil fire personer. KI tar de ledige plassene.
    `/sevens start`

    Dessuten: `/leaderboard` `/stats` `/settings` `/privacy`
    Velg et spill for å se reglene.
help-buttons = Knapper
help-tips = Gode råd
help-ratings = Rating

## Refusals

managers-only = Det krever tillatelsen Administrer server.
servers-only = Det virker bare på en server.
stats-hidden = Den spilleren holder statistikken sin for seg selv.
