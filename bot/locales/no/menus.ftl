### Norsk bokmål. Model-translated from English.

## Slash commands

command-leaderboard = Se hvem som leder på denne serveren
command-play = Begynn her: dagen din, ukens toppliste og alle spillene
command-stats = Se resultatene til en spiller i begge spill
command-help = Reglene, knappene og noen råd
command-settings = Utseende, Auto, ping og topplister
command-privacy = Hent eller slett dataene dine
command-admin = Administrer Sevenhaven på denne serveren
command-admin-tables = Vis de åpne bordene i Syvere, og avslutt dem
command-admin-end = Avslutt et bord i Syvere ut fra nummeret
command-admin-defaults = Vis eller velg serverens standardvalg, som betenkningstid og språk
command-admin-reset = Tøm en toppliste etter en bekreftelse
command-admin-home = Legg ut knappene som starter et spill, så de kan festes her
option-rules = Hvilken kabal: Seahaven eller en variant
option-game = Hvilket spill
option-period = Hvilken periode (standard: denne uken for stjerner, i dag for dagens spill, ellers samlet)
option-player = Spilleren du vil se resultatene til, også mot deg (standard: deg selv)
option-table = Nummeret nederst på bordet
option-private-default = Om en kabal som standard bare vises for den som legger den
option-reset-player = Fjern bare denne spillerens resultater. Velger du ikke spill, gjelder det alle topplister
option-language = Språket i offentlige meldinger. Private meldinger følger spillerens eget språk
option-server-zone = Serverens tidssone for spillkvelder og det daglige innlegget: en by eller et land

## Buttons

button-export = Hent dataene mine
button-continue = Fortsett
button-quick = Hurtigspill
button-seahaven = Seahaven
button-daily = Dagens spill
button-help = Hjelp
button-stats = Statistikk
button-history = Spillene dine
button-settings = Innstillinger
button-privacy = Dataene dine
button-leaderboards = Topplister
button-play-dailies = Prøv dagens spill
button-board-sevens = Syvere
button-board-seahaven = Kabal
button-board-nights = Kvelder
button-board-daily = Dagens kabal
button-board-daily-sevens = Dagens Syvere
button-board-daily-puzzles = Dagens oppgaver
button-to-home = Forside
button-delete = Slett dataene mine
button-confirm-delete = Ja, slett
button-confirm-reset = Ja, slett

## Leaderboards and statistics

leaderboard-empty = Det er ingen på listen ennå.
leaderboard-title = Toppliste · { $board }
leaderboard-unrated = __Ikke ratet ennå__
leaderboard-assisted = __Med hjelp__
leaderboard-not-won = __Ikke vunnet__
page = Side { $number } av { $count }
nights = Spillkvelder
period-today = I dag
period-week = Denne uken
week-begins = Uken begynner mandag (UTC).
ranked-sevens = Høyest rating, deretter flest seire.
ranked-seahaven = Flest ulike spill vunnet uten hjelp.
ranked-daily-day = Færrest trekk, deretter tid. Dagen følger UTC.
ranked-daily = Flest dager vunnet uten hjelp, deretter færrest ekstra trekk (+).
ranked-daily-sevens = Flest fullførte dager, deretter færrest straffepoeng (+) over det best mulige.
ranked-daily-sevens-day = Færrest straffepoeng vinner. Dagen følger UTC.
ranked-nights = Flest vunne kvelder, deretter poeng. En kveld gir opptil 100.
your-rank = **Du er nr. { $rank }**
you-are-unranked-sevens = Du har ingen plassering her ennå: `/sevens start`
you-are-unranked-seahaven = Du har ingen plassering her ennå: `/seahaven play`
you-are-unranked-daily = Du har ingen plassering her: `/seahaven daily`
you-are-unranked-daily-sevens = Du har ingen plassering her: `/sevens daily`
you-are-unranked-nights = Du har ingen plassering her ennå: `/sevens night`
you-are-hidden = Du er skjult på topplistene. Det kan du endre i `/settings`.
rating = { $rating }
wins = { $count ->
    [one] 1 seier
   *[other] { $count } seire
}
deals-won = { $count } spill vunnet
time-taken = { $time }
days-won = { $count ->
    [one] 1 dag
   *[other] { $count } dager
}
days-assisted = { $count } med hjelp
nights-won = vant { $won } av { $count }
shared-by = Delt av { $name }
stats-title = Statistikk på denne serveren
stats-title-direct = Statistikk i direktemeldinger
stats-own-hidden = Du er skjult i `/settings`: bare du ser dette, og du står ikke på noen toppliste.
stats-empty = Ingen ferdige spill her ennå.
stats-rating = Rating { $rating }
stats-matches = Vant { $wins } av { $matches }
stats-mean = { $mean } straffepoeng/runde
stats-short = Korte kamper: vant { $wins } av { $matches }
stats-solitaire = Kabal
stats-deals = Vunne spill: { $won } av { $played }
stats-daily-title = Dagens kabal, på alle servere
stats-daily = Vunne dager: { $won } av { $played }
stats-best-streak = Flest dager på rad: { $best }
stats-streak = Dager på rad: { $streak } · rekord { $best }
rivalry-title = Innbyrdes i Syvere
rivalry-own = Du
rivalry-ahead = { $name } endte foran { $count ->
    [one] 1 gang
   *[other] { $count } ganger
}
rivalry-level = Uavgjort { $count ->
    [one] 1 gang
   *[other] { $count } ganger
}
rivalry-none = Dere har ennå ingen felles kamper som teller her.
rating-chart = Rating i Syvere
matches-axis = Kamp

## Why something did not count

why-deals-assisted = { $count } vunnet med hjelp teller ikke.
why-daily-not-entered = Du vant dagens kabal et annet sted. Kjør `/seahaven daily` her for å komme på topplisten her også.
why-stars-elsewhere = Åpne dagens fullførte spill her, så teller stjernene her også.
why-daily-reset = Seieren din ble fjernet da en administrator tømte topplisten.

## Options that a game does not have

unused-rules = `rules` ble ikke brukt: det velger en kabal og hører til `game:Seahaven`.
unused-rules-daily = `rules` ble ikke brukt: dagens spill har faste regler.

## Settings, privacy and admin

settings-title = Innstillingene dine
settings-style = «Bare ord» passer for skjermlesere.
settings-auto = Spiller for deg i Syvere når du ikke har noe valg. Tempoet kan avsløre det.
settings-pings = Når du inviteres, en kamp starter eller et bord venter på deg.
settings-hidden = Holder deg utenfor topplister, innlegg og påminnelser. Bare du ser statistikken din.
style-cards = Kort
style-text = Tekst
style-words = Bare ord
setting = { $name }: { $value }
auto-off = av
auto-passes = bare pass
auto-all = på
auto-alone = på når du spiller alene
setting-style = Utseende
setting-auto = Auto
setting-pings = Ping
setting-hidden = Skjul meg
privacy-title = Dataene dine
privacy-text = Sevenhaven lagrer Discord-ID-en din, visningsnavnet, innstillingene og spillene og resultatene dine til du sletter dem. Boten kan ikke lese meldingene dine.
privacy-policy = [Personvernerklæring]({ $link })
privacy-no-policy = Den som driver denne boten, har dataene og har ikke lenket til en personvernerklæring.
exported = Her er det Sevenhaven har lagret om deg.
confirm-delete =
    {"**"}Vil du slette alle dataene dine?** Det kan ikke angres.

    Spillene, resultatene, ratingene og innstillingene dine forsvinner på alle servere. En KI overtar plassene dine i kamper som pågår.
deleted = Dataene dine er slettet.
cancelled = Avbrutt. Ingenting ble endret.
open-tables = Åpne bord
open-tables-footer = Trykk på et bord for å avslutte det · { $shown } av { $count }, eldste først
no-open-tables = Denne serveren har ingen åpne bord.
nothing-open = Det er ingen flere åpne.
no-such-table = Bord { $number } er ikke åpent på denne serveren. `/admin tables` viser de åpne bordene.
defaults = { $seconds ->
    [0] Nye bord spiller til { $target } uten tidsgrense.
   *[other] Nye bord spiller til { $target } med { $span } per tur.
}
defaults-unrated = De er ikke ratet, siden poenggrensen er under 100.
defaults-language = Offentlige meldinger er på: { $language }.
defaults-zone = Tidssonen er { $zone }.
defaults-no-zone = Ingen tidssone er valgt.
defaults-private = Kabaler vises bare for spilleren selv.
defaults-public = Kabaler vises for alle i kanalen.
defaults-saved = Lagret. Bord som allerede er åpne, endres ikke.
defaults-how = Kjør `/admin defaults` med et valg for å endre det.
defaults-unchanged = Ingenting ble endret.
language-by-discord = Serverens språk i Discord
confirm-reset = **Vil du tømme topplisten for { $board } på denne serveren?** Det kan ikke angres.
confirm-reset-sevens =
    {"**"}Fjernes:** alles rating, seire, kamper og utfordringer i Syvere her, for alle perioder, også fra `/stats`.
    {"**"}Beholdes:** kamper som pågår, som teller når de slutter, og alle kabalresultater.
confirm-reset-seahaven =
    {"**"}Fjernes:** alles spill og første forsøk her med disse reglene, for alle perioder, også fra `/stats`.
    {"**"}Beholdes:** uferdige spill, de andre kabalene, dagens kabal og Syvere.
confirm-reset-daily =
    {"**"}Fjernes:** seirene på topplistene for dagens kabal her, for i dag og alle perioder. Ingen får et nytt forsøk.
    {"**"}Beholdes:** dager på rad og vunne dager i `/stats`, uferdige forsøk og alle andre topplister.
confirm-reset-daily-sevens =
    {"**"}Fjernes:** resultatene av dagens Syvere her, for i dag og alle perioder. Ingen får et nytt forsøk.
    {"**"}Beholdes:** dager på rad, uferdige forsøk og alle andre topplister.
confirm-reset-nights =
    {"**"}Fjernes:** alles vunne og spilte spillkvelder her, for alle perioder, også fra `/stats`.
    {"**"}Beholdes:** planlagte og pågående kvelder og alle andre topplister.
reset-done = Topplisten for { $board } er nå tom.
all-leaderboards = alle topplister
confirm-reset-player = **Vil du fjerne resultatene til { $name } fra { $board } på denne serveren?** Det gjelder alle perioder og kan ikke angres. De andres beholdes.
reset-player-done = Spillerens resultater er fjernet.
missing-permissions = Jeg mangler tillatelser: { $names }.
permission-view_channel = Vis kanal
permission-send_messages = Send meldinger
permission-send_messages_in_threads = Send meldinger i tråder
permission-embed_links = Bygg inn lenker
permission-attach_files = Legg ved filer

## Help

help-overview =
    Begynn her: `/play`

    {"**"}Seahaven Towers** er en kabal med åpne kort og en trener.
    `/seahaven play` `/seahaven daily`
    Små oppgaver: `/seahaven puzzle`

    {"**"}Syvere:** bli kvitt kortene før vennene dine eller KI-en.
    `/sevens start` `/sevens daily`
    Spillkveld: `/sevens night`

    Dessuten: `/leaderboard` `/stats` `/history` `/settings` `/privacy`
home-games =
    {"**"}Hurtigspill:** tre runder Syvere mot KI.
    {"**"}Seahaven:** en kabal der alle kort ligger åpent.
home-friends = Spill med venner: `/sevens start`
days-in-a-row = { $count ->
    [one] 1 dag på rad
   *[other] { $count } dager på rad
}
today-other = Beste øvrige spill
day-legend = Kabal · Syvere · Oppgaver · øvrige
done-in-words = { $name }, ferdig
own-week = Uken din: { $stars }
more-text = Resultatene dine, innstillingene og reglene.
dailies-done = Du har spilt alle tre. Det kommer nye { $when }.
home-admins = Administratorer: `/admin check` sjekker en kanal, `/admin home` legger ut dette der, og `/admin defaults` har innstillingene.
dailies-title = Dagens spill
dailies = En kabal, tre runder Syvere og tre oppgaver. Alle får de samme kortene og ett forsøk i hvert spill.
help-start-seahaven = **Spill:** `/seahaven play`
help-start-sevens = **Spill:** `/sevens start`
help-back = Tilbake
help-relatives = Varianter
help-relatives-text = Velg en for å se reglene. Du spiller den ved å velge den under `rules` i `/seahaven play`.
help-buttons = Knapper
help-tips = Råd
help-ratings = Rating
help-groups = Grupper
help-house = Mer
help-stars = Stjerner
help-stars-text =
    Et spill gir opptil tre stjerner, men bare én med hjelp eller ved omspill. **Hver dag teller dagens tre spill og ditt beste øvrige spill.** Den som får flest fra mandag til søndag (UTC), vinner uken på serveren: `/leaderboard`. Dager på rad krever én stjerne om dagen.

    Du får én stjerne for hvert punkt:
    {"**"}Kabal:** vinn · uten hjelp · høyst fem trekk over den korteste løsningen
    {"**"}Syvere:** fullfør · slå halvparten av de andre · vinn mot andre enn Enkel
    {"**"}Dagens Syvere:** fullfør · gjør det like bra som Middels · som Vanskelig
    {"**"}Dagens oppgaver:** hver oppgave uten feil
help-puzzles = Oppgaver
help-puzzles-text =
    En oppgave er slutten på en kabal som skal gå opp på et bestemt antall trekk. Du får beskjed om feil med en gang, og løser du tre på rad uten feil, rykker du opp et nivå.
    {"**"}Spill:** `/seahaven puzzle`

    I en hel kabal advarer **treneren** deg når et trekk koster seieren. Den er på til du vinner første gang, og du slår den av og på under **Mer**. En advarsel teller som hjelp.
help-admins = Admin
help-admins-text =
    `/admin check` sjekker at det kan spilles i en kanal.
    `/admin home` legger ut knapper som du kan feste. De svarer privat.
    `/admin defaults` velger betenkningstid, språk og om kabaler er private.
    `/admin daily` slår på ett innlegg om dagen.
    `/admin tables` viser og avslutter spill.

    Hold kommandoene i én kanal under Discords **Serverinnstillinger → Integrasjoner → Sevenhaven**.

## Refusals

managers-only = Det krever tillatelsen Administrer server.
reset-what = Velg et `game`, en `player` eller begge.
nothing-to-continue = Du har ikke lenger noe i gang.
servers-only = Det virker bare på en server.
stats-hidden = Den spilleren holder statistikken sin for seg selv og står ikke på noen toppliste.
nothing-to-share = Det er ikke lenger noe å dele på den siden.
share-not-allowed = Discord lar meg ikke skrive til alle her, så bare du kan se det.
nobody-to-share-with = Her er det bare du som kan se det. Åpne resultatet på en server for å dele det.
hidden-not-shared = Du er skjult, så resultatene dine blir ikke delt. Det kan du endre i `/settings`.
