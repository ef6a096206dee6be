### Norsk bokmål. Model-translated from en.ftl.

## Cards

card-name = { $suit } { $rank }
suit-C = kløver
suit-D = ruter
suit-H = hjerter
suit-S = spar
rank-A = ess
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = knekt
rank-Q = dame
rank-K = konge

## Names

sevens = Syvere
seahaven = Seahaven
daily = Dagens kabal
rules-standard = Seahaven
rules-classic = Klassisk Seahaven
rules-relaxed = Avslappet Seahaven
rules-bakers = Baker's Game
rules-eightoff = Eight Off
rules-freecell = FreeCell
level-easy = Enkel
level-medium = Middels
level-hard = Vanskelig
period-all = Alle tider
period-month = Denne måneden
assisted = med hjelp
on = på
off = av
decimal = { NUMBER($number, minimumFractionDigits: 1, maximumFractionDigits: 1) }
previous = Forrige
next = Neste

## Slash commands

command-seahaven = Legg kabalen Seahaven Towers og slektningene dens
command-seahaven-play = Begynn på en ny kabal
command-seahaven-resume = Hent fram en kabal du ikke er ferdig med
command-seahaven-daily = Legg dagens kabal privat: ett forsøk og samme kort for alle
command-sevens = Spill Syvere med opptil fire personer
command-sevens-start = Åpne et bord. KI tar de ledige plassene
command-sevens-hand = Se hånden din privat
command-sevens-table = Hent et bord ned til bunnen av kanalen
command-sevens-leave = Gi plassen din til en KI. I en kamp om rating teller det som sisteplass
command-sevens-end = Avslutt en kamp. Er du selv med midt i en runde, teller det som sisteplass for deg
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
option-deal = Nummeret på spillet. Uten det får du et tilfeldig spill som kan gå opp
option-deal-difficulty = Hvor dypt de lave kortene ligger i et tilfeldig spill
option-rules = Hvilken kabal: Seahaven eller en av slektningene
option-unchecked = Ta et hvilket som helst spill, også et som ikke kan gå opp
option-ai = Hvor godt KI-plassene spiller (standard: Middels)
option-target = Antall straffepoeng som avslutter kampen, 25 til 500. Fra 100 gjelder det rating
option-clock = Sekunder per tur, minst 15. 0 slår av klokken
option-game = Hvilket spill
option-period = For Syvere: alle tider eller denne måneden
option-player = Hvem sine resultater (standard: dine)
option-table = Nummeret nederst på bordet

## Buttons

button-undo = Angre
button-to-cell = Til celle
button-hint = Hint
button-check = Sjekk
button-restart = Omstart
button-give-up = Gi opp
button-cancel = Avbryt
button-play-hint = Følg hint
button-rewind = Spol tilbake
button-new-deal = Nytt spill
button-solution = Løsning
button-share = Del
button-join = Bli med
button-leave = Forlat
button-start = Start
button-hand = Min hånd
button-pass = Pass
button-refresh = Oppdater
button-agree = Godta
button-refuse = Avslå
button-next = Neste runde
button-review = Analyse
button-rematch = Omkamp
button-export = Hent dataene mine
button-delete = Slett dataene mine
button-confirm-delete = Ja, slett
button-confirm-reset = Ja, tøm

## Seahaven

deal-title = { $rules } · spill { $deal }
daily-title = Dagens kabal · { $day }
foundations = Grunnbunker
cells = Frie celler
empty = ingen kort
empty-column = Tom kolonne
empty-cell = Tom celle
cells-in-words = Celler: { $cards }. Frie: { $free }.
column-in-words = Kolonne { $number }, fra øverste kort: { $cards }.
moves = { $count } trekk
seahaven-first-game = Trykk på en blå knapp for å flytte kortet.
earlier-game-kept = Den uferdige kabalen din er lagret: `/seahaven resume`.
which-game = Hvilken kabal vil du hente fram?
stuck = **Ingen flere trekk.** Angre, eller gi opp denne kabalen og få et nytt spill.
stuck-daily = **Ingen flere trekk.** Angre, eller begynn på nytt.
confirm-give-up = **Vil du gi opp?** Du har bare dette ene forsøket på dagens kabal.
won = **Gikk opp** på { $count } trekk!
given-up = **Gitt opp** etter { $count } trekk.
par = Par er { $par }.
against-par = { $over ->
    [0] Par er { $par }: ingen kan gjøre det bedre.
   *[other] Par er { $par }, så det er { $over } over.
}
daily-result = Tid { $time } · dager på rad: { $streak }
daily-invitation = Prøv selv med `/seahaven daily`.
choose-place = Hvor skal { $card }?
run = { $first }…{ $last }
move-onto = { $card } på { $other }
move-to-column = { $card } til en tom kolonne
move-to-cell = { $card } til en fri celle
move-to-foundation = { $card } til grunnbunken
hint = **Hint:** { $move }. Det { $purpose }.
hint-unknown = **Hint:** Jeg kunne ikke avgjøre om kabalen kan gå opp, så jeg har ikke noe trygt trekk.
purpose-sends-home = sender { $card } opp på grunnbunken
purpose-frees-cell = frigjør en celle
purpose-empties-column-for-king = tømmer en kolonne til { $card }
purpose-empties-column = tømmer en kolonne
purpose-king-to-column = gir { $card } en kolonne å bygge i
purpose-digs-out = hjelper til med å grave fram { $card }
purpose-uncovers = avdekker { $card }
purpose-builds = forlenger rekken på { $card } uten å bruke en celle
check-winnable = **Sjekk:** kabalen kan fortsatt gå opp.
check-lost-by = **Sjekk:** kabalen kan ikke lenger gå opp. Det gikk galt i trekk { $number }: { $move }. Du kan spole tilbake til rett før det.
check-lost-since = **Sjekk:** kabalen kan ikke lenger gå opp. Det kunne den etter trekk { $number }, og du kan spole tilbake dit.
check-no-way = **Sjekk:** kabalen kan ikke gå opp, og jeg fant heller ingen løsning fra starten.
check-unknown = **Sjekk:** jeg kunne ikke avgjøre om kabalen kan gå opp.
check-unknown-since = **Sjekk:** jeg kunne ikke avgjøre om kabalen kan gå opp. Det kunne den etter trekk { $number }, og du kan spole tilbake dit.
solution-step = Løsning: { $made } av { $count } trekk gjort
solution-next = Neste: { $move }.
solved = Alle kortene ligger på grunnbunkene.

## Sevens

table-name = Bord { $number }
round-title = Syvere · runde { $number }
to-target = til { $target }
ai-level = KI: { $level }
ai-name = KI { $seat }
free-seat = *ledig, ellers en KI*
tag-host = vert
tag-away = borte
tag-left = gikk, KI spiller
tag-rated-last = teller som sist
tag-paused = på pause
lobby-clock = { $seconds ->
    [0] Ingen tidsgrense.
   *[other] { $seconds } sek. per tur, med mindre du spiller alene.
}
lobby-rated = Kampen gjelder rating. Står den stille i { $days } dager, teller den som tapt.
lobby-unrated = Gjelder ikke rating: poenggrensen er under 100.
lobby-closes = Stenger { $when } hvis ingen starter.
lobby-closed = Denne lobbyen er stengt.
lobby-idle = Lobbyen stengte fordi ingen startet. Åpne en ny med `/sevens start`.
panel-lobby = Du har en plass. Hånden din kommer her når kampen begynner.
which-table = Hvilket bord?
suit-closed = { $suit }: ikke åpnet.
suit-open = { $suit }: { $low } til { $high }.
hand-in-words = Hånden din: { $cards }.
seat-counts = { $cards } kort · { $total } poeng
seat-score = +{ $penalty } · totalt { $total }
points = { $count } straffepoeng
passed = pass
turn-of = Tur: **{ $name }**
turn-clock = slutter { $when }
your-turn = **Din tur**
your-turn-in-text = **Din tur.** Kortene dine passer ved `*`
your-turn-in-words = **Din tur.** Du kan spille { $cards }
your-turn-to-pass = **Din tur.** Ingenting passer, så meld pass
you-are-away = En KI har plassen din. Trykk på Oppdater for å få den tilbake.
table-first-game = Trykk på **Min hånd** for å se kortene dine og spille.
panel-first-game = Trykk på en grønn knapp for å spille.
ping = { $who }, det er din tur i Syvere. En KI tar den { $when }.
timed-out = Tiden gikk ut, så en KI tok turen.
paused = **Pause:** ingen spiller. Trykk på en knapp for å fortsette. Ellers slutter kampen { $when }.
undo-asked = **{ $name }** vil angre et kort. Venter på { $voters }; ønsket utløper { $when }.
undo-done = Et kort ble angret.
undo-refused = Angringen ble ikke godtatt.
undo-expired = Angringen ble ikke godtatt i tide.
round-scores = **Runde { $number } er over**
went-out = gikk ut · totalt { $total }
next-round-clock = Neste runde begynner av seg selv { $when }.
match-won = { $count ->
    [one] 🏆 **{ $names }** vinner kampen!
   *[other] 🏆 **{ $names }** deler seieren!
}
match-ended = **Kampen ble avsluttet.** Stillingen så langt:
lapsed = **Kampen tok slutt,** siden ingen kom tilbake. Stillingen så langt:
rating-change = rating { $rating } ({ $change })
totals-chart = Straffepoeng totalt
rounds-axis = Runde
table-ended = Bord { $number } er avsluttet.
table-deleted = Meldingen med bordet er borte. `/sevens table` henter den tilbake.
table-unreachable = Jeg får ikke oppdatert meldingen med bordet. `/sevens table` sender den på nytt.
reason-only-card = er det eneste kortet du kan spille
reason-goes-out = er det siste kortet ditt og vinner runden
reason-opens-way = baner vei for din { $other }
reason-holds-seven = holder igjen { $other }: du trenger lite i den fargen
reason-keeps-back = { $count ->
    [one] holder igjen { $other }: ett kort venter bak det, og det er ikke ditt
   *[other] holder igjen { $other }: { $count } kort venter bak det, og ingen av dem er dine
}
reason-opens-nothing = åpner ingenting for de andre
reason-frees-fewest = frigjør færrest kort for de andre: { $count }
reason-sheds-points = gjør deg kvitt { $count } straffepoeng
reason-search = gjorde det best da jeg spilte gjennom de sannsynlige hendene
review-title = Din analyse av runde { $number }
review-finding = **Tur { $turn }:** du spilte { $played }. { $better } ville ha spart omtrent { $cost } straffepoeng (±{ $margin }).
review-noise = **Tur { $turn }:** du spilte { $played }. { $better } ser { $cost } straffepoeng bedre ut (±{ $margin }), men det er innenfor usikkerheten.
review-clean = { $count ->
    [0] Du hadde ikke noe reelt valg i denne runden.
    [one] Du hadde ett reelt valg, og jeg fant ikke noe bedre.
   *[other] Du hadde { $count } reelle valg, og jeg fant ikke noe bedre.
}
review-method = Vurdert ut fra det du kunne vite der og da.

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
    {"**"}Automatisk pass** melder pass for deg i Syvere når ingen kort passer.
    {"**"}Påminnelser** sier fra én gang når halve tiden din er gått.
    {"**"}Skjul meg** holder deg utenfor alle topplister og statistikken din for deg selv.
style-cards = Kort
style-text = Tekst
style-words = Bare ord
setting = { $name }: { $value }
setting-auto_pass = Automatisk pass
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
help-seahaven =
    Få alle de 52 kortene opp på de fire grunnbunkene, hver farge fra ess til konge.
    - Flytt ett kort om gangen: det øverste i en kolonne (vist nederst) eller et kort i en celle.
    - Det kan legges på kortet rett over i samme farge eller i en fri celle.
    - Bare en konge kan begynne en tom kolonne.
help-seahaven-buttons =
    De to første radene er kolonnene, den tredje er cellene. Ett trykk flytter et kort, til en kolonne hvis det går. Grunnbunkene fylles av seg selv.
    {"**"}Til celle** legger kortet i en celle i stedet. **Angre** er gratis.
    {"**"}Hint**, **Sjekk** og **Spol tilbake** spør datamaskinen. Et nummerert spill vunnet med dem teller ikke på topplisten.
help-seahaven-tips =
    - Se hvor kongene ligger. En konge oppå lave kort vil trenge en tom kolonne.
    - To celler er fulle fra start. Tøm dem tidlig, så får du dobbelt så god plass.
    - Parker et kort bare når du ser hvordan det kommer ut igjen.
    - Et kort som ligger over et lavere i samme farge, må flyttes, så planlegg for det.
    - Den korteste kolonnen er billigst å tømme.
help-seahaven-picture = En kabal med celler, grunnbunker og kolonner. Piler viser lovlige trekk.
help-classic = Seahaven med færre trykk: en rekke flyttes på én gang når cellene kunne ha båret den. En rekke som begynner med en konge, flyttes samlet til en tom kolonne, også når cellene er fulle.
help-relaxed = Seahaven der alle kort kan begynne en tom kolonne.
help-bakers = Åtte kolonner og fire tomme celler. Bygg nedover i samme farge. Alle kort kan begynne en tom kolonne.
help-eightoff = Åtte kolonner og åtte celler, fire av dem fulle fra start. Bygg nedover i samme farge. Bare en konge kan begynne en tom kolonne.
help-freecell = Åtte kolonner og fire tomme celler. Bygg nedover, vekselvis rødt og svart. Alle kort kan begynne en tom kolonne. Et kort går selv opp på grunnbunken bare når ingenting kan få bruk for det. Numrene på spillene er Microsofts.
help-family =
    Fyll de fire grunnbunkene fra ess til konge. Trykk på det øverste kortet i en kolonne for å flytte det eller rekken. En rekke flyttes på én gang når det er plass til å flytte den kort for kort. Er det flere muligheter, velger du med ett trykk til.
    `/seahaven play rules:{ $rules }`
help-sevens =
    Bli først kvitt alle kortene dine. Ruter syv åpner.
    - Når det er din tur, legger du en syver eller nabokortet til et kort i samme farge i rutenettet.
    - Kan du spille, må du. Ellers melder du pass.
    - Når én går ut, får de andre straffepoeng for kortene sine: ess 1, bildekort 10, resten verdien sin.
    - Når noen når poenggrensen, vinner den med færrest straffepoeng.
help-sevens-buttons =
    {"**"}Min hånd** åpner det private panelet ditt. En grønn knapp spiller kortet.
    {"**"}Angre** tar tilbake det siste kortet ditt hvis de andre godtar det. **Hint** foreslår et kort. Bruker du en av dem, kan ikke kampen heve ratingen din.
    {"**"}Analyse** viser de dyreste valgene dine etter en runde og er gratis.
    {"**"}Oppdater** vekker et panel som har stoppet opp.
help-sevens-tips =
    - Ess, toere, damer og konger er vanskeligst å bli kvitt. Spill deg fram til dem.
    - Ligger kortene dine i en farge nær syveren, så hold på den syveren.
    - Mot slutten spiller du ess og konger først: de hjelper ingen.
    - Det siste kortet ditt i en farge sperrer for de andre, med mindre det er ess eller konge. Spar det så lenge du kan.
help-sevens-picture = Et rutenett midt i en runde og en hånd der de spillbare kortene er markert.

## Refusals

stale = Knappen var utdatert, så ingenting ble endret. Spillet vises nå slik det står.
old-button = Den knappen gjør ikke noe lenger. Prøv `/seahaven resume` eller `/sevens hand`.
game-gone = Det spillet finnes ikke her. Begynn et med `/seahaven play` eller `/sevens start`.
not-your-board = Dette er en annens kabal. Begynn din egen med `/seahaven play`.
no-move = { $card } kan ikke flyttes noe sted.
no-cell-move = Det siste trekket kan ikke gjøres om til et trekk til en celle.
nothing-to-undo = Det er ikke noe trekk å angre.
nothing-to-resume = Du har ingen uferdig kabal. Begynn en med `/seahaven play`.
give-up-first = Løsningen vises når du har gitt opp.
no-solution = Dette spillet har ingen løsning: ingen kunne ha fått det til å gå opp.
solution-unknown = Jeg kunne ikke avgjøre om dette spillet kan gå opp.
bad-deal = Spillene har nummer fra 1 til { $last }.
difficulty-picks-deal = En vanskelighetsgrad velger et spill som kan gå opp, så den kan ikke brukes sammen med et nummer eller unchecked.
too-many-games = Du har { $limit } uferdige kabaler, og det er grensen. Fullfør en, eller gi den opp: `/seahaven resume`.
too-many-moves = En kabal kan ha høyst { $limit } trekk. Angre, begynn på nytt, eller gi opp.
too-many-tables = Du sitter ved { $limit } bord, og det er grensen. Forlat ett med `/sevens leave` på serveren der det står.
too-fast = Det går for fort: grensen er { $limit } trykk i sekundet. Vent litt.
ai-busy = Den vanskelige KI-en har for mange bord akkurat nå, så ingenting ble spilt. Trykk igjen om litt.
solver-busy = Datamaskinen har det for travelt akkurat nå. Prøv igjen om litt.
bad-target = Poenggrensen må være fra { $lowest } til { $highest }.
bad-clock = Tiden må være fra { $lowest } til { $highest } sekunder, eller 0 for å slå av klokken.
no-table = Du har ikke noe bord her. Åpne et med `/sevens start`.
not-seated = Du har ingen plass ved dette bordet. Åpne ditt eget med `/sevens start`.
you-left = Du har forlatt dette bordet.
already-seated = Du har allerede en plass ved dette bordet.
already-started = Kampen har allerede begynt.
table-closed = Bordet er stengt. Åpne et nytt med `/sevens start`.
table-full = Alle fire plassene er opptatt.
join-first = Sett deg ved bordet før du starter.
host-starts = Verten starter kampen. Når lobbyen er { $minutes } minutter gammel, kan alle i den gjøre det.
host-ends = Bare verten eller noen med tillatelsen Administrer server kan avslutte et bord. Du kan bruke `/sevens leave`.
round-not-over = Runden er ikke over ennå.
only-pass = Ingen av kortene dine passer, så du kan bare melde pass.
cannot-undo = Du kan bare angre et kort i samme runde, og før en annen person spiller et.
undo-already-asked = Du har allerede bedt om å angre det kortet.
undo-waits-for-others = Ditt ja er telt med. Nå mangler de andre.
managers-only = Det krever tillatelsen Administrer server.
servers-only = Det virker bare på en server.
stats-hidden = Den spilleren holder statistikken sin for seg selv.
rule-round-over = Runden er over.
rule-not-your-turn = Det er ikke din tur.
rule-must-play = Du kan ikke melde pass: { $card } kan spilles.
rule-not-in-hand = Du har ikke { $card }.
rule-does-not-fit = Du kan ikke spille { $card }: { $other } må ned først.
rule-not-next-on-foundation = { $card } er ikke neste kort på grunnbunken sin.
rule-already-there = { $card } ligger der allerede.
rule-cells-full = Det er ingen fri celle til { $card }.
rule-no-such-column = Den kolonnen finnes ikke, så { $card } blir liggende.
rule-not-in-play = { $card } ligger allerede på grunnbunken sin.
rule-buried = { $card } ligger under et annet kort.
rule-does-not-build = { $card } kan ikke legges på den kolonnen.
rule-kings-only = Bare en konge kan legges i en tom kolonne, ikke { $card }.
rule-run-too-long = Rekken fra { $card } har { $count } kort, og det er plass til å flytte { $limit }.
restarting = Jeg starter på nytt, og spillet ditt er lagret. Trykk igjen om litt.
database-busy = Databasen svarte ikke i tide. Spillet ditt er lagret; prøv igjen. Referanse: `{ $reference }`
unexpected = Beklager, noe gikk galt. Spillet ditt er lagret; prøv igjen. Referanse: `{ $reference }`
