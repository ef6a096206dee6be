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

button-check = Sjekk
button-restart = Omstart
button-give-up = Gi opp
button-rewind = Spol
button-new-deal = Nytt spill
button-solution = Løsning
button-par-line = Veien til par
button-my-game = Mitt spill
button-next-mistake = Neste feil
button-first-step = Første
button-last-step = Siste
button-yes-review = Ja, analyser
button-try = Prøv disse kortene
button-redo = Gjør om
button-share = Del
button-board-more = Mer
button-board-back = Tilbake
button-guide = Lær Seahaven
button-teach-me = Lær meg det
button-cell-instead = Celle i stedet
button-shared = Delt
button-game-over = Spillet er slutt
button-yes-give-up = Ja, gi opp
button-yes-new-deal = Ja, nytt spill
button-yes-hint = Ja, gi et hint
button-yes-check = Ja, sjekk
button-place-onto = På { $card }
button-place-cell = Celle
button-place-foundation = Hjem
card-asks = { $card }: velg hvor

## Seahaven

deal-title = { $rules } · spill { $deal }
daily-title = Dagens kabal · { $day }
foundations = Grunnbunker
cells = Celler
empty = ingen kort
empty-column = Tom kolonne
empty-cell = Tom celle
cells-in-words = Celler: { $cards }. Frie: { $free }.
column-in-words = Kolonne { $number }, fra øverste kort: { $cards }.
moves = { $count } trekk
earlier-game-kept = Forrige lagret: `/seahaven resume`
which-game = Dine uferdige kabaler
stuck = **Ingen flere trekk.** Angre, eller trykk på **Sjekk** og se hvor det gikk galt. Omstart og Gi opp ligger under Mer.
won = **Gikk opp** på { $count } trekk!
given-up = **Gitt opp** etter { $count } trekk.
par = Par er { $par }.
against-par = { $over ->
    [0] Par er { $par }: ingen kan gjøre det bedre.
   *[other] Par er { $par }, så det er { $over } over.
}
best-here = **Best her med disse kortene**
attempt-first = 1. forsøk
attempt-repeat = omspill
rival-ahead = { $count ->
    [0] Likt med { $name }.
   *[other] { $count } trekk færre enn { $name }.
}
rival-behind = { $count } trekk mer enn { $name }.
rival-helped = Foran { $name }, som fikk hjelp.
rival-unhelped = Bak { $name }, som ikke fikk hjelp.
daily-result = Tid { $time } · dager på rad: { $streak }
daily-invitation = Prøv selv med `/seahaven daily`.
choose-place = Hvor skal { $card }?
run = { $first }…{ $last }
move-onto = { $card } på { $other }
move-to-column = { $card } til en tom kolonne
move-to-cell = { $card } i en celle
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
check-no-way = **Sjekk:** kabalen kan ikke gå opp, og jeg fant heller ingen løsning fra starten. Nytt spill ligger under Mer.
check-unknown = **Sjekk:** jeg kunne ikke avgjøre om kabalen kan gå opp.
check-unknown-since = **Sjekk:** jeg kunne ikke avgjøre om kabalen kan gå opp. Det kunne den etter trekk { $number }, og du kan spole tilbake dit.
viewer-move = Trekk { $number } av { $count }: { $move }.
viewer-still-winnable = Kabalen kunne fortsatt gå opp herfra.
viewer-taken-back = { $count ->
    [one] Av dem tok du tilbake 1 trekk.
   *[other] Av dem tok du tilbake { $count } trekk.
}
viewer-par = Par { $par }
viewer-mistakes = { $count ->
    [0] Ingen feil
   *[other] { $count } feil
}
viewer-unjudged = { $count } ikke vurdert
viewer-losses-only = Bare et tapende trekk merkes
mark-best = Ingen trekk var bedre.
mark-safe = Kabalen kunne fortsatt gå opp.
mark-costly = **Kostet { $cost } trekk:** { $better } var kortere.
mark-lost = **Tapte spillet.**
mark-lost-instead = **Tapte spillet:** med { $better } kunne det fortsatt gå opp.
mark-too-late = Spillet var allerede tapt.
mark-never-winnable = Dette spillet kan ikke gå opp, så ingen trekk har skylden.
mark-unknown = Ikke vurdert: søket nådde grensen sin.
solution-step = { $name }: { $made } av { $count } trekk gjort
solution-next = Neste: { $move }.
solved = Alle kortene ligger på grunnbunkene.
game-is-back = Her er { $game }.
game-has-ended = { $game } er slutt.

## What a press did

move-made = { $move }.
move-made-and-home = { $move }; { $cards } gikk opp på grunnbunken.
cards-and = { $others } og { $last }
card-count = { $count } kort
move-undone = Angret: { $move }.
move-redone = Gjort om: { $move }
daily-undone = Trekket teller fortsatt.
daily-forgiven = Det var et dobbelttrykk, så det teller ikke.
jumped-restart = Begynt på nytt. Angre henter trekkene tilbake.
jumped-rewind = { $number ->
    [0] Spolt tilbake til starten. Angre henter trekkene tilbake.
   *[other] Spolt tilbake til rett etter trekk { $number }. Angre henter de senere trekkene tilbake.
}
jumped-restored = Angret: trekkene er tilbake, til og med trekk { $number }.
choose-count = Et tall sender så mange kort til en tom kolonne.
board-hint = **Hint:** { $move }. Det { $purpose }. Trykk på { $card }.

## Teaching. A phone has room for about 35 characters a line, and a first board for few lines.

teach-goal = **Mål:** fyll grunnbunkene, ess først.
teach-in-suit = Bygg ned i farge: { $card } på { $other }.
teach-in-colours = Bygg nedover, vekselvis rødt og svart: { $card } på { $other }.
teach-cells = En celle rommer ett kort, til det kan bygges på eller gå opp.
teach-kings = Bare en konge kan begynne en tom kolonne.
teach-any-card = Alle kort kan begynne en tom kolonne.
teach-cell-instead = **{ $button }** legger { $card } i en celle.
teach-redo = **{ $sign }** gjør om det du angret.
teach-marks = { $gold } kan flyttes · { $last } sist flyttet
teach-buttons = Trykk på kolonnens nederste kort.
key-colours = Blå: til en kolonne · Grå: i en celle
key-colours-and-home = Blå: til en kolonne · Grå: i en celle · Grønn: til grunnbunken
menu-deal = **Sjekk** sier om kabalen fortsatt kan gå opp. Etter det eller et hint teller ikke spillet på topplisten.
menu-daily = **Sjekk** sier om kabalen fortsatt kan gå opp. Med **Omstart** teller trekkene og tiden videre.
daily-rules = **Ett forsøk.** Klokka går, og trekk du angrer, teller.
daily-next = Neste kabal { $when }.
daily-is-out = Dagens kabal finner du med `/seahaven daily`.

## Questions

ask-give-up = **Vil du gi opp?** Spillet slutter for godt og teller som tapt.
ask-new-deal = **Vil du gi opp dette spillet og få et nytt?** Det slutter for godt og teller som tapt.
ask-review = **Analysere dette spillet?** Analysen viser bedre trekk, så pågående og senere forsøk med disse kortene teller som spilt med hjelp. Dette resultatet endres ikke.
ask-daily-give-up = **Vil du gi opp?** Dette er ditt eneste forsøk på denne kabalen, og seiersrekken din brytes.
ask-daily-help = **Vil du ha hjelp?** Da havner du bak alle som klarer dagens kabal uten.

## Why a result does not count

uncounted-deal-given-up = Spillet teller som spilt, men ikke vunnet.
uncounted-daily-given-up = Bare seire får en plassering på dagens toppliste.
uncounted-deal-assisted = Ikke på topplisten: du har fått et hint, en sjekk, en analyse eller løsningen på dette spillet.
uncounted-daily-assisted = Du fikk hjelp, så du havner bak alle som vant uten.
uncounted-repeat = Du har vunnet dette spillet før, og hvert spill teller bare én gang.
uncounted-hidden = Vises ikke på topplister: du er skjult i `/settings`.
uncounted-daily-late = Dagen er over, så resultatet er ikke på dagens toppliste.
uncounted-deal-no-server = Ikke på topplisten: der teller bare spill som er begynt på en server.
uncounted-daily-no-server = Resultatet teller bare på servere der du bruker `/seahaven daily` samme dag.
solution-cost = Etter **Løsning** teller ikke en seier i dette spillet på topplisten.

## The guided game

guide-title = Seahaven · øvingsspill
guide-progress = Trekk { $number } av { $count } · bare øvelse
guide-press = **Trykk på { $card }.**
guide-build =
    Målet er å få alle kort på grunnbunkene, fra ess til konge. Her ligger de lave der allerede.
    Bare det nederste kortet i en kolonne kan flyttes. Det legges på kortet rett over i samme farge: { $move }.
guide-home = Et kort går opp selv når det er fritt og er det neste i sin farge. { $freed } er det neste, så avdekk det: { $move }.
guide-cell = { $card } er i veien for { $freed } og har ikke noe kort å ligge på. En **celle** tar ett kort, uansett hvilket.
guide-colours = En grå knapp sender kortet i en celle, og en blå til en kolonne. Det er bare fire celler, så bruk dem med omhu.
guide-leave-cell = Et kort forlater cellen bare for å bygges på eller gå opp. Den siste raden med kort er cellene: { $move }.
guide-king = En kolonne er tom. Bare en **konge** kan begynne den igjen: { $move }.
guide-practice = Neste: { $move }. Det { $purpose }.
guide-won = **Kabalen gikk opp!** Det var alle reglene. Legg en ekte med `/seahaven play`.

## The help picture

picture-home = Grunnbunker: ess til konge
picture-columns = Kolonner: bygg nedover
picture-cells = Celler: ett kort i hver

## Help

help-seahaven =
    Få alle de 52 kortene opp på de fire grunnbunkene, hver farge fra ess til konge.
    - Flytt ett kort om gangen: det nederste i en kolonne eller et kort i en celle.
    - Det kan legges på kortet rett over i samme farge eller i en fri celle.
    - Bare en konge kan begynne en tom kolonne.
help-seahaven-buttons =
    Det er en knapp for hver kolonne og så for hver celle. Ett trykk flytter kortet: blå til en kolonne, grå i en celle. Etter et trekk til en kolonne tilbyr en knapp en celle i stedet.
    {"**"}Angre** tar tilbake et trekk eller en omstart, og **Gjør om** gjør det igjen. Bare dagens kabal teller trekkene du angrer.
    {"**"}Hint** og **Sjekk** spør datamaskinen. Et nummerert spill vunnet med dem teller ikke på topplisten, og dagens kabal plasseres lavere.
    {"**"}Mer** har Sjekk, Omstart, Nytt spill og Gi opp.
    {"**"}Analyse** viser hva hvert trekk i et avsluttet spill kostet. Alle kan trykke på **Prøv disse kortene**.
help-seahaven-tips =
    - Se hvor kongene ligger. En konge oppå lave kort vil trenge en tom kolonne.
    - To celler er fulle fra start. Tøm dem tidlig, så får du dobbelt så god plass.
    - Parker et kort bare når du ser hvordan det kommer ut igjen.
    - Et kort som ligger over et lavere i samme farge, må flyttes, så planlegg for det.
    - Den korteste kolonnen er billigst å tømme.
help-seahaven-picture = En kabal med grunnbunkene øverst, så kolonnene og så cellene. Én pil bygger et kort på en kolonne, og én fører et kort til en celle.
help-classic = Seahaven med færre trykk: en rekke flyttes på én gang når cellene kunne ha båret den. En rekke som begynner med en konge, flyttes samlet til en tom kolonne, også når cellene er fulle.
help-relaxed = Seahaven der alle kort kan begynne en tom kolonne.
help-bakers = Åtte kolonner og fire tomme celler. Bygg nedover i samme farge. Alle kort kan begynne en tom kolonne.
help-eightoff = Åtte kolonner og åtte celler, fire av dem fulle fra start. Bygg nedover i samme farge. Bare en konge kan begynne en tom kolonne.
help-freecell = Åtte kolonner og fire tomme celler. Bygg nedover, vekselvis rødt og svart. Alle kort kan begynne en tom kolonne. Et kort går selv opp på grunnbunken bare når ingenting kan få bruk for det. Numrene på spillene er Microsofts.
help-family =
    Fyll de fire grunnbunkene fra ess til konge. Trykk på det nederste kortet i en kolonne for å flytte det eller rekken. En rekke flyttes på én gang når det er plass til å flytte den kort for kort. Er det flere muligheter, velger du med ett trykk til.
    `/seahaven play rules:{ $rules }`

## Refusals

not-your-board = Dette er en annens kabal. Begynn din egen med `/seahaven play`.
not-your-result = Dette er en annens resultat. Trykk på **Prøv disse kortene** for å få de samme kortene, eller bruk `/seahaven play` for å få nye.
trying-already = Du er allerede i gang med disse kortene. `/seahaven resume` henter spillet fram.
rule-nothing-to-redo = Det er ingenting angret å gjøre om.
no-move = { $card } kan ikke flyttes noe sted.
rule-no-cell-move = Det siste trekket kan ikke gjøres om til et trekk til en celle.
rule-nothing-to-undo = Det er ikke noe trekk å angre.
nothing-to-resume = Du har ingen uferdig kabal. Begynn en med `/seahaven play`.
give-up-first = Løsningen vises når du har gitt opp.
finish-first = Et spill kan analyseres når det er vunnet eller gitt opp.
no-solution = Dette spillet har ingen løsning: ingen kunne ha fått det til å gå opp.
solution-unknown = Jeg kunne ikke avgjøre om dette spillet kan gå opp.
bad-deal = Spillene har nummer fra 1 til { $last }.
difficulty-picks-deal = En vanskelighetsgrad velger et spill som kan gå opp, så den kan ikke brukes sammen med et nummer eller unchecked.
unchecked-picks-deal = Unchecked gjelder tilfeldige spill, så det kan ikke brukes sammen med et nummer.
shared-already = Du har allerede delt dette resultatet.
dealt-already = Det nye spillet er allerede lagt ut. `/seahaven resume` henter det fram.
too-many-games = Du har { $limit } uferdige kabaler, og det er grensen. Fullfør en, eller gi den opp: `/seahaven resume`.
rule-too-many-moves = En kabal kan ha høyst { $limit } trekk. Angre, begynn på nytt, eller gi opp.
solver-busy = Datamaskinen har det for travelt akkurat nå. Prøv igjen om litt.
rule-game-over = Spillet er slutt.
rule-not-next-on-foundation = { $card } er ikke neste kort på grunnbunken sin.
rule-already-there = { $card } ligger der allerede.
rule-cells-full = Det er ingen fri celle til { $card }.
rule-no-such-column = Den kolonnen finnes ikke, så { $card } blir liggende.
rule-not-in-play = { $card } ligger allerede på grunnbunken sin.
rule-buried = { $card } ligger under et annet kort.
rule-does-not-build = { $card } kan ikke legges på den kolonnen.
rule-kings-only = Bare en konge kan legges i en tom kolonne, ikke { $card }.
rule-run-too-long = Rekken fra { $card } har { $count } kort, og det er plass til å flytte { $limit }.
