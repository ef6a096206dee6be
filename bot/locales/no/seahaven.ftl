### Norsk bokmål. Model-translated from English.

## Slash commands

command-seahaven = Legg kabalen Seahaven Towers og slektningene dens
command-seahaven-play = Begynn på en ny kabal
command-seahaven-resume = Hent fram en kabal du ikke er ferdig med
command-seahaven-daily = Legg dagens kabal privat: ett forsøk og samme kort for alle
option-deal = Nummeret på spillet. Uten det får du et tilfeldig spill som kan gå opp
option-deal-difficulty = Hvor dypt de lave kortene ligger i et tilfeldig spill
option-unchecked = Ta et hvilket som helst spill, også et som ikke kan gå opp

## Buttons

button-to-cell = Til celle
button-check = Sjekk
button-restart = Omstart
button-give-up = Gi opp
button-play-hint = Følg hint
button-rewind = Spol tilbake
button-new-deal = Nytt spill
button-solution = Løsning
button-share = Del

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

## Help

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

## Refusals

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
solver-busy = Datamaskinen har det for travelt akkurat nå. Prøv igjen om litt.
rule-not-next-on-foundation = { $card } er ikke neste kort på grunnbunken sin.
rule-already-there = { $card } ligger der allerede.
rule-cells-full = Det er ingen fri celle til { $card }.
rule-no-such-column = Den kolonnen finnes ikke, så { $card } blir liggende.
rule-not-in-play = { $card } ligger allerede på grunnbunken sin.
rule-buried = { $card } ligger under et annet kort.
rule-does-not-build = { $card } kan ikke legges på den kolonnen.
rule-kings-only = Bare en konge kan legges i en tom kolonne, ikke { $card }.
rule-run-too-long = Rekken fra { $card } har { $count } kort, og det er plass til å flytte { $limit }.
