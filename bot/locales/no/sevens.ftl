### Norsk bokmål. Model-translated from English.

## Slash commands

command-sevens = Spill Syvere med opptil fire personer
command-sevens-start = Åpne et bord. KI tar de ledige plassene
command-sevens-hand = Se hånden din privat
command-sevens-table = Hent et bord ned til bunnen av kanalen
command-sevens-leave = Gi plassen din til en KI. I en kamp om rating teller det som sisteplass
command-sevens-end = Avslutt en kamp. Er du selv med midt i en runde, teller det som sisteplass for deg
option-ai = Hvor godt KI-plassene spiller (standard: Middels)
option-target = Antall straffepoeng som avslutter kampen, 25 til 500. Fra 100 gjelder det rating
option-clock = Sekunder per tur, minst 15. 0 slår av klokken

## Buttons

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

## Help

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

too-many-tables = Du sitter ved { $limit } bord, og det er grensen. Forlat ett med `/sevens leave` på serveren der det står.
ai-busy = Den vanskelige KI-en har for mange bord akkurat nå, så ingenting ble spilt. Trykk igjen om litt.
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
rule-round-over = Runden er over.
rule-not-your-turn = Det er ikke din tur.
rule-must-play = Du kan ikke melde pass: { $card } kan spilles.
rule-not-in-hand = Du har ikke { $card }.
rule-does-not-fit = Du kan ikke spille { $card }: { $other } må ned først.
