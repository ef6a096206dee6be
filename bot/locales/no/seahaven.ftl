### Norsk bokmål. Model-translated from English.

## Slash commands

command-seahaven = Legg kabalen Seahaven Towers eller en variant
command-seahaven-play = Begynn på en ny kabal
command-seahaven-resume = Hent fram en kabal du ikke er ferdig med
command-seahaven-daily = Legg dagens kabal privat: ett forsøk og samme kort for alle
option-deal = Nummeret på spillet. Uten det får du et tilfeldig spill som kan gå opp
option-deal-difficulty = Hvor dypt de lave kortene ligger i et tilfeldig spill
option-unchecked = Ta et hvilket som helst spill, også et som ikke kan gå opp
option-private = Vis kabalen bare for deg. Du kan dele resultatet

## Buttons

button-check = Sjekk
button-restart = Omstart
button-give-up = Gi opp
button-rewind = Spol tilbake
button-new-deal = Nytt spill
button-solution = Løsning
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
button-play-a-deal = Legg en hel kabal
button-teach-me = Lær meg det
button-cell-instead = Celle i stedet
button-shared = Delt
button-yes-give-up = Ja, gi opp
button-yes-new-deal = Ja, nytt spill
button-yes-hint = Ja, gi et hint
button-yes-check = Ja, sjekk
button-place-onto = På { $card }
button-place-cell = Celle
button-place-foundation = Til mål
card-asks = { $card }: velg hvor

## Seahaven

deal-title = { $rules } · spill { $deal }
daily-title = Dagens kabal · { $day }
foundations = Grunnbunker
# The whole word does not fit on a phone, beside the cells.
foundations-short = Mål
cells = Celler
empty = ingen kort
empty-column = Tom kolonne
cells-in-words = Celler: { $cards }. Ledige: { $free }.
column-in-words = Kolonne { $number }, fritt kort først: { $cards }.
next-in-words = Neste kort til grunnbunkene: { $cards }.
next-in-cell = { $card }, i en celle
next-in-column = { $card }, i kolonne { $number }, { $count ->
    [0] fritt
   *[other] under { $count } kort
}
moves = { $count } trekk
earlier-game-kept = Forrige spill: `/seahaven resume`
which-game = Kabaler du har i gang
stuck = **Ingen trekk.** Bruk Angre eller Sjekk.
won = **Gikk opp** på { $count } trekk!
given-up = **Gitt opp** etter { $count } trekk.
par = Korteste løsning er { $par } trekk.
against-par = { $over ->
    [0] Korteste løsning er { $par } trekk. Det kan ikke gjøres bedre.
   *[other] Korteste løsning er { $par } trekk, altså { $over } færre.
}
attempt-repeat = omspill
daily-result = Tid { $time }
place-here = { $form ->
   *[other] **Nr. { $rank } av { $count }** i dette spillet
}
choose-place = Hvor skal { $card }?
run = { $first }…{ $last }
move-onto = { $card } på { $other }
move-to-column = { $card } til en tom kolonne
move-to-cell = { $card } i en celle
move-to-foundation = { $card } på grunnbunken
hint-unknown = **Hint:** Jeg kunne ikke avgjøre om kabalen kan gå opp.
hint-home = **Hint:** { $move }.
purpose-sends-home = sender { $card } til grunnbunken
purpose-frees-cell = frigjør en celle
purpose-empties-column-for-king = tømmer en kolonne til { $card }
purpose-empties-column = tømmer en kolonne
purpose-king-to-column = gir { $card } en kolonne å bygge i
purpose-digs-out = hjelper til med å grave fram { $card }
purpose-uncovers = frigjør { $card }
purpose-builds = forlenger rekken på { $card } uten å bruke en celle
check-winnable = **Sjekk:** Kabalen kan fortsatt gå opp.
check-lost-by = **Sjekk:** Det gikk galt i trekk { $number }, { $move }. **Spol tilbake** til rett før.
check-lost-since = **Sjekk:** Den kan ikke lenger gå opp. **Spol tilbake** til trekk { $number }, da den kunne.
check-no-way = **Sjekk:** Jeg fant ingen løsning, heller ikke fra start. Velg Nytt spill under Mer.
check-unknown = **Sjekk:** Jeg kunne ikke avgjøre om kabalen kan gå opp.
check-unknown-since = **Sjekk:** Jeg er usikker. **Spol tilbake** til trekk { $number }, da den kunne gå opp.
viewer-move = Trekk { $number } av { $count }: { $move }.
costliest = **Det dyreste trekket ditt**
viewer-still-winnable = Kabalen kunne fortsatt gå opp herfra.
viewer-taken-back = { $count ->
    [one] Av dem angret du 1 trekk.
   *[other] Av dem angret du { $count } trekk.
}
viewer-par = Korteste løsning: { $par }
viewer-mistakes = { $count ->
    [0] Ingen feil
   *[other] { $count } feil
}
viewer-unjudged = { $count } ikke vurdert
viewer-losses-only = Bare tapende trekk markeres
mark-best = Ingen trekk var bedre.
mark-safe = Kabalen kunne fortsatt gå opp.
mark-costly = **Kostet { $cost } trekk:** { $better } var bedre.
mark-lost = **Her gikk det galt.**
mark-lost-instead = **Her gikk det galt:** Med { $better } kunne den gått opp.
mark-too-late = Spillet var allerede tapt.
mark-never-winnable = Dette spillet kan ikke gå opp, uansett hva du gjør.
mark-unknown = Ikke vurdert: Søket ble for langt.
solution-step = Løsning: { $made } av { $count } trekk vist
solution-next = Neste: { $move }.
solved = Alle kortene ligger på grunnbunkene.
game-is-back = Her er { $game }.
board-moved = Spillet fortsetter i en nyere melding.
game-has-ended = { $game } er over.

## What a press did

move-made = { $move }.
move-made-and-home = { $move }; { $cards } ble lagt opp.
card-count = { $count } kort
move-undone = Angret: { $move }.
move-redone = Gjort om: { $move }
daily-undone = Trekket teller fortsatt.
daily-forgiven = Det var et dobbelttrykk, så det teller ikke.
jumped-restart = Begynt på nytt. Det kan angres.
jumped-rewind = { $number ->
    [0] Tilbake ved start.
   *[other] Tilbake ved trekk { $number }.
}
jumped-restored = Angret: tilbake ved trekk { $number }.
choose-count = Velg antall kort til den tomme kolonnen.

## Teaching. A phone has room for about 35 characters a line, and a first board for few lines.

teach-goal = **Mål:** fyll grunnbunkene, ess først.
teach-in-suit = Bygg nedover i samme farge.
teach-in-colours = Bygg ned, vekselvis rødt og svart.
teach-cells = En celle rommer ett kort til det kan flyttes videre.
teach-kings = Bare konger kan legges i tomme kolonner.
teach-any-card = Alle kort kan legges i en tom kolonne.
teach-cell-instead = **{ $button }** angrer trekket og legger { $card } i en celle.
teach-cell-after-run = **{ $button }** angrer hele rekken og legger { $card } i en celle.
teach-redo = **{ $sign }** gjør trekket igjen.
teach-press = Flytt kort med knappene.
teach-cell-buttons = De { $count } knappene over Angre er celler.
daily-rules = **Ett forsøk.** Klokka går, og trekk du angrer, teller.
daily-next = Neste kabal { $when }.
daily-used = Du har brukt dagens forsøk.

## Questions

ask-give-up = **Vil du gi opp?** Spillet avsluttes og teller som tapt.
ask-new-deal = **Vil du gi opp dette spillet og få et nytt?** Det avsluttes og teller som tapt.
ask-review = **Vil du se analysen?** Den viser bedre trekk, så pågående og senere forsøk med disse kortene teller som spilt med hjelp. Dette resultatet endres ikke.
ask-daily-give-up = **Vil du gi opp?** Du har bare ett forsøk på dagens kabal.
ask-daily-help = **Vil du ha hjelp?** Da får du høyst én stjerne og havner bak alle som vinner uten.
ask-deal-help = **Vil du ha hjelp?** Da gir seier bare én stjerne og teller ikke på topplisten.

solution-cost = Velger du **Løsning**, gir dette spillet høyst én stjerne.

## The guided game

guide-title = Seahaven · øvingsspill
guide-progress = Trekk { $number } av { $count } · bare øving
guide-press = **Trykk på { $card }.**
guide-build = **Mål:** fyll de fire grunnbunkene. Bygg nedover i samme farge med et fritt kort: { $move }.
guide-home = Et fritt kort legges på grunnbunken av seg selv når det passer. Frigjør { $freed }: { $move }.
guide-cell = { $card } sperrer for { $freed } og passer ikke på noe kort. En **celle** har plass til ett kort, uansett hvilket.
guide-few-cells = Passer et kort ingen steder, havner det i en celle. Det er bare fire, så pass på.
guide-leave-cell = { $card } venter i en celle. Derfra kan et kort bare flyttes til en kolonne eller grunnbunken sin.
guide-king = En kolonne er tom. Bare en **konge** kan legges der: { $move }.
guide-practice = Neste: { $move }. Det { $purpose }.
guide-won = **Kabalen gikk opp!** Her er alle reglene.

## Help

help-seahaven =
    Samle hver farge i sin grunnbunke, fra ess til konge. Frie kort går dit selv.
    - Et fritt kort fra en kolonne eller celle legges på neste høyere kort i fargen eller i en fri celle.
    - Bare konger kan legges i tomme kolonner.
help-seahaven-buttons =
    Hver kolonne og hver celle har en knapp. Ett trykk flytter et kort til en kolonne hvis det passer, ellers til en celle. Etter et trekk til en kolonne kan du velge Celle i stedet. Prikker i en kolonne skjuler midten av en lang rekke.
    {"**"}Angre** tar tilbake et trekk eller en omstart, og **Gjør om** gjør det igjen. Bare dagens kabal teller trekkene du angrer.
    {"**"}Hint** og **Sjekk** spør datamaskinen. Et nummerert spill vunnet med dem teller ikke på topplisten, og dagens kabal plasseres lavere.
    {"**"}Mer** viser Sjekk, Omstart, Nytt spill og Gi opp.
    {"**"}Analyse** viser hva hvert trekk i et avsluttet spill kostet. Alle kan trykke på **Prøv disse kortene**.
help-seahaven-tips =
    - Se hvor kongene ligger. En konge oppå lave kort vil trenge en tom kolonne.
    - To celler er fulle fra start. Tøm dem tidlig, så får du dobbelt så god plass.
    - Parker et kort bare når du ser hvordan det kommer ut igjen.
    - Et kort som dekker et lavere i samme farge, må flyttes, så planlegg det.
    - Den korteste kolonnen er lettest å tømme.
help-seahaven-picture = En kabal med grunnbunkene og cellene øverst og kolonnene under. Pilene viser ett trekk til en kolonne og ett til en celle.
help-classic = Seahaven med færre trykk: En rekke flyttes på én gang når det er nok frie celler. En rekke som begynner med en konge, flyttes samlet til en tom kolonne, også når cellene er fulle.
help-relaxed = Seahaven der alle kort kan legges i en tom kolonne.
help-bakers = Åtte kolonner og fire tomme celler. Bygg nedover i samme farge. Alle kort kan legges i en tom kolonne.
help-eightoff = Åtte kolonner og åtte celler, fire av dem fulle fra start. Bygg nedover i samme farge. Bare konger kan legges i en tom kolonne.
help-freecell = Åtte kolonner og fire tomme celler. Bygg nedover, vekselvis rødt og svart. Alle kort kan legges i en tom kolonne. Kort legges opp først når ingenting skal bygges på dem.
help-family =
    En rekke flyttes med ett trykk når det er plass til å flytte den kort for kort.
    `/seahaven play rules:{ $rules }`

## Refusals

not-your-board = Dette er noen andres kabal. Start din egen med `/seahaven play`.
not-your-result = Dette er noen andres resultat. Trykk på **Prøv disse kortene** for å få de samme kortene, eller bruk `/seahaven play` for å få nye.
rule-nothing-to-redo = Det er ikke noe trekk å gjøre om.
no-move = { $card } kan ikke flyttes noe sted.
rule-no-cell-move = Det siste trekket kan ikke gjøres om til et trekk til en celle.
rule-nothing-to-undo = Det er ikke noe trekk å angre.
nothing-to-resume = Du har ingen kabal i gang. Start en med `/seahaven play`.
give-up-first = Løsningen vises når du har gitt opp.
finish-first = Et spill kan analyseres når det er vunnet eller gitt opp.
no-solution = Dette spillet har ingen løsning: ingen kunne ha fått det til å gå opp.
solution-unknown = Jeg kunne ikke avgjøre om dette spillet kan gå opp.
bad-deal = Spillene har nummer fra 1 til { $last }.
difficulty-picks-deal = Med en vanskelighetsgrad velger jeg et spill som kan gå opp, så utelat nummer og unchecked.
unchecked-picks-deal = Unchecked gjelder tilfeldige spill, så det kan ikke brukes sammen med et nummer.
shared-already = Du har allerede delt dette resultatet.
dealt-already = Det nye spillet er allerede startet. `/seahaven resume` henter det fram.
too-many-games = Du har { $limit } kabaler i gang, og det er grensen. Fullfør en, eller gi den opp: `/seahaven resume`.
rule-too-many-moves = En kabal kan ha høyst { $limit } trekk. Angre, eller velg Omstart eller Gi opp under Mer.
solver-busy = Datamaskinen har det for travelt akkurat nå. Prøv igjen om litt.
rule-game-over = Spillet er over.
rule-not-next-on-foundation = { $card } er ikke neste kort på grunnbunken sin.
rule-already-there = { $card } ligger der allerede.
rule-cells-full = Det er ingen fri celle til { $card }.
rule-no-such-column = Den kolonnen finnes ikke, så { $card } blir liggende.
rule-not-in-play = { $card } ligger allerede på grunnbunken sin.
rule-buried = { $card } ligger under et annet kort.
rule-does-not-build = { $card } kan ikke legges på den kolonnen.
rule-kings-only = Bare en konge kan legges i en tom kolonne, ikke { $card }.
rule-run-too-long = Rekken fra { $card } har { $count } kort, og det er plass til å flytte { $limit }.
