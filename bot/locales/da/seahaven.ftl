### Dansk. Model-translated from English.

## Slash commands

command-seahaven = Læg kabalen Seahaven Towers eller en variant
command-seahaven-play = Begynd på en ny kabale
command-seahaven-resume = Hent en kabale frem, som du ikke er færdig med
command-seahaven-daily = Læg dagens kabale privat: ét forsøg og samme kort til alle
option-deal = Spillets nummer. Uden det får du et tilfældigt spil, der kan gå op
option-deal-difficulty = Hvor dybt de lave kort ligger i et tilfældigt spil
option-unchecked = Tag et hvilket som helst spil, også et, der ikke kan gå op
option-private = Vis kun kabalen for dig. Du kan dele resultatet

## Buttons

button-check = Tjek
button-restart = Forfra
button-give-up = Giv op
button-rewind = Gå tilbage
button-new-deal = Nyt spil
button-solution = Løsning
button-my-game = Mit spil
button-next-mistake = Næste fejl
button-first-step = Første
button-last-step = Sidste
button-yes-review = Ja, analysér
button-try = Prøv disse kort
button-redo = Gentag
button-share = Del
button-board-more = Mere
button-board-back = Tilbage
button-guide = Lær Seahaven
button-play-a-deal = Læg en rigtig kabale
button-teach-me = Lær mig det
button-cell-instead = Celle i stedet
button-shared = Delt
button-yes-give-up = Ja, giv op
button-yes-new-deal = Ja, nyt spil
button-yes-hint = Ja, giv et tip
button-yes-check = Ja, tjek
button-place-onto = På { $card }
button-place-cell = Celle
button-place-foundation = Til mål
card-asks = { $card }: hvorhen?

## Seahaven

deal-title = { $rules } · spil { $deal }
daily-title = Dagens kabale · { $day }
foundations = Grundbunker
# The whole word does not fit on a phone, beside the cells.
foundations-short = Mål
cells = Celler
empty = ingen kort
empty-column = Tom kolonne
cells-in-words = Celler: { $cards }. Frie: { $free }.
column-in-words = Kolonne { $number }, frit kort først: { $cards }.
next-in-words = Næste kort til grundbunkerne: { $cards }.
next-in-cell = { $card }, i en celle
next-in-column = { $card }, i kolonne { $number }, { $count ->
    [0] frit
   *[other] under { $count } kort
}
moves = { $count } træk
earlier-game-kept = Forrige spil: `/seahaven resume`
which-game = Kabaler, du har i gang
stuck = **Ingen træk.** Brug Fortryd eller Tjek.
won = **Gik op** på { $count } træk!
given-up = **Opgivet** efter { $count } træk.
par = Korteste løsning er { $par } træk.
against-par = { $over ->
    [0] Korteste løsning er { $par } træk. Det kan ikke gøres bedre.
   *[other] Korteste løsning er { $par } træk, altså { $over } færre.
}
attempt-repeat = omspil
daily-result = Tid { $time }
place-here = { $form ->
   *[other] **Nr. { $rank } af { $count }** i dette spil
}
choose-place = Hvor skal { $card } hen?
run = { $first }…{ $last }
move-onto = { $card } på { $other }
move-to-column = { $card } til en tom kolonne
move-to-cell = { $card } i en celle
move-to-foundation = { $card } på grundbunken
hint-unknown = **Tip:** Jeg kunne ikke afgøre, om kabalen kan gå op.
hint-home = **Tip:** { $move }.
purpose-sends-home = sender { $card } på grundbunken
purpose-frees-cell = frigør en celle
purpose-empties-column-for-king = tømmer en kolonne til { $card }
purpose-empties-column = tømmer en kolonne
purpose-king-to-column = giver { $card } en kolonne at bygge i
purpose-digs-out = hjælper med at grave { $card } frem
purpose-uncovers = frigør { $card }
purpose-builds = forlænger rækken på { $card } uden at bruge en celle
check-winnable = **Tjek:** Kabalen kan stadig gå op.
check-lost-by = **Tjek:** Det gik galt i træk { $number }, { $move }. **Gå tilbage** til lige før.
check-lost-since = **Tjek:** Den kan ikke længere gå op. **Gå tilbage** til træk { $number }, hvor den kunne.
check-no-way = **Tjek:** Jeg fandt ingen løsning, heller ikke fra start. Vælg Nyt spil under Mere.
check-unknown = **Tjek:** Jeg kunne ikke afgøre, om kabalen kan gå op.
check-unknown-since = **Tjek:** Jeg er i tvivl. **Gå tilbage** til træk { $number }, hvor den kunne gå op.
viewer-move = Træk { $number } af { $count }: { $move }.
costliest = **Dit dyreste træk**
viewer-still-winnable = Kabalen kunne stadig gå op herfra.
viewer-taken-back = { $count ->
    [one] Heraf fortrød du 1 træk.
   *[other] Heraf fortrød du { $count } træk.
}
viewer-par = Korteste løsning: { $par }
viewer-mistakes = { $count ->
    [0] Ingen fejl
   *[other] { $count } fejl
}
viewer-unjudged = { $count } ikke vurderet
viewer-losses-only = Kun tabende træk markeres
mark-best = Intet træk var bedre.
mark-safe = Kabalen kunne stadig gå op.
mark-costly = **Kostede { $cost } træk:** { $better } var bedre.
mark-lost = **Her gik det galt.**
mark-lost-instead = **Her gik det galt:** Med { $better } kunne den gå op.
mark-too-late = Spillet var allerede tabt.
mark-never-winnable = Dette spil kan ikke gå op, uanset hvad du gør.
mark-unknown = Ikke vurderet: Søgningen blev for lang.
solution-step = Løsning: { $made } af { $count } træk vist
solution-next = Næste: { $move }.
solved = Alle kort ligger på grundbunkerne.
game-is-back = Her er { $game }.
board-moved = Spillet fortsætter i en nyere besked.
game-has-ended = { $game } er slut.

## What a press did

move-made = { $move }.
move-made-and-home = { $move }; { $cards } blev lagt op.
card-count = { $count } kort
move-undone = Fortrudt: { $move }.
move-redone = Gentaget: { $move }
daily-undone = Trækket tæller stadig med.
daily-forgiven = Det var et dobbelttryk, så det tæller ikke.
jumped-restart = Begyndt forfra. Det kan fortrydes.
jumped-rewind = { $number ->
    [0] Tilbage ved start.
   *[other] Tilbage ved træk { $number }.
}
jumped-restored = Fortrudt: tilbage ved træk { $number }.
choose-count = Vælg antal kort til den tomme kolonne.

## Teaching. A phone has room for about 35 characters a line, and a first board for few lines.

teach-goal = **Mål:** fyld grundbunkerne, es først.
teach-in-suit = Byg nedad i samme kulør.
teach-in-colours = Byg nedad, skiftevis rødt og sort.
teach-cells = En celle rummer ét kort, indtil det kan flyttes videre.
teach-kings = Kun konger må flyttes til tomme kolonner.
teach-any-card = Alle kort må lægges i en tom kolonne.
teach-cell-instead = **{ $button }** fortryder trækket og lægger { $card } i en celle.
teach-cell-after-run = **{ $button }** fortryder hele rækken og lægger { $card } i en celle.
teach-redo = **{ $sign }** gentager trækket.
teach-press = Flyt kort med knapperne.
teach-cell-buttons = De { $count } knapper over Fortryd er celler.
daily-rules = **Ét forsøg.** Uret går, og fortrudte træk tæller med.
daily-next = Næste kabale { $when }.
daily-used = Du har brugt dagens forsøg.

## Questions

ask-give-up = **Vil du give op?** Spillet afsluttes og tæller som tabt.
ask-new-deal = **Vil du opgive dette spil og få et nyt?** Det afsluttes og tæller som tabt.
ask-review = **Vil du se analysen?** Den viser bedre træk, så dine igangværende og senere forsøg med disse kort tæller som spillet med hjælp. Dette resultat ændres ikke.
ask-daily-give-up = **Vil du give op?** Du har kun ét forsøg i dagens kabale.
ask-daily-help = **Vil du have hjælp?** Så får du højst én stjerne og ligger under alle, der vinder uden.
ask-deal-help = **Vil du have hjælp?** Så giver en sejr kun én stjerne og tæller ikke på ranglisten.

solution-cost = Vælger du **Løsning**, giver dette spil højst én stjerne.

## The guided game

guide-title = Seahaven · øvespil
guide-progress = Træk { $number } af { $count } · kun øvelse
guide-press = **Tryk på { $card }.**
guide-build = **Mål:** fyld de fire grundbunker. Byg nedad i samme kulør med et frit kort: { $move }.
guide-home = Et frit kort ryger selv på grundbunken, når det passer. Frigør { $freed }: { $move }.
guide-cell = { $card } spærrer for { $freed } og passer ikke på noget kort. En **celle** har plads til ét kort, uanset hvilket.
guide-few-cells = Passer et kort ingen steder, ryger det i en celle. Der er kun fire, så pas på.
guide-leave-cell = { $card } venter i en celle. Derfra kan et kort kun flyttes til en kolonne eller sin grundbunke.
guide-king = En kolonne er tom. Kun en **konge** må lægges der: { $move }.
guide-practice = Næste: { $move }. Det { $purpose }.
guide-won = **Kabalen gik op!** Her er alle reglerne.

## Help

help-seahaven =
    Saml hver kulør i sin grundbunke, fra es til konge. Frie kort ryger selv derop.
    - Et frit kort fra en kolonne eller celle lægges på næste højere kort i kuløren eller i en fri celle.
    - Kun konger må lægges i tomme kolonner.
help-seahaven-buttons =
    Hver kolonne og hver celle har en knap. Ét tryk flytter et kort til en kolonne, hvis det passer, ellers i en celle. Efter et træk til en kolonne kan du vælge Celle i stedet. Prikker i en kolonne skjuler midten af en lang række.
    {"**"}Fortryd** tager et træk tilbage, også Forfra, og **Gentag** gør det igen. Kun dagens kabale tæller de træk, du fortryder.
    {"**"}Tip** og **Tjek** spørger computeren. Et nummereret spil vundet med dem tæller ikke på ranglisten, og dagens kabale placeres lavere.
    {"**"}Mere** viser Tjek, Forfra, Nyt spil og Giv op.
    {"**"}Analyse** viser, hvad hvert træk i et afsluttet spil kostede. Alle kan trykke på **Prøv disse kort**.
help-seahaven-tips =
    - Se, hvor kongerne ligger. En konge oven på lave kort får brug for en tom kolonne.
    - To celler er fyldt fra start. Tøm dem tidligt, så har du dobbelt så meget plads.
    - Parker kun et kort, når du kan se, hvordan det kommer ud igen.
    - Et kort, der dækker et lavere i samme kulør, skal flyttes, så planlæg det.
    - Den korteste kolonne er lettest at tømme.
help-seahaven-picture = En kabale med grundbunkerne og cellerne øverst og kolonnerne under. Pilene viser et træk til en kolonne og et til en celle.
help-classic = Seahaven med færre tryk: En række flyttes på én gang, når der er frie celler nok. En række, der begynder med en konge, flyttes samlet til en tom kolonne, også når cellerne er fulde.
help-relaxed = Seahaven, hvor alle kort må lægges i en tom kolonne.
help-bakers = Otte kolonner og fire tomme celler. Byg nedad i samme kulør. Alle kort må lægges i en tom kolonne.
help-eightoff = Otte kolonner og otte celler, hvoraf fire er fyldt fra start. Byg nedad i samme kulør. Kun konger må lægges i en tom kolonne.
help-freecell = Otte kolonner og fire tomme celler. Byg nedad, skiftevis rødt og sort. Alle kort må lægges i en tom kolonne. Et kort ryger først på grundbunken, når intet skal bygges på det.
help-family =
    En række flyttes med ét tryk, når der er plads til at flytte den kort for kort.
    `/seahaven play rules:{ $rules }`

## Refusals

not-your-board = Det er en andens kabale. Start din egen med `/seahaven play`.
not-your-result = Det er en andens resultat. Tryk på **Prøv disse kort** for at få de samme kort, eller brug `/seahaven play` for at få nye.
rule-nothing-to-redo = Der er intet træk at gentage.
no-move = { $card } kan ikke flyttes nogen steder hen.
rule-no-cell-move = Det sidste træk kan ikke laves om til et træk til en celle.
rule-nothing-to-undo = Der er intet træk at fortryde.
nothing-to-resume = Du har ingen kabale i gang. Start en med `/seahaven play`.
give-up-first = Løsningen vises, når du har givet op.
finish-first = Et spil kan analyseres, når det er vundet eller opgivet.
no-solution = Dette spil har ingen løsning: ingen kunne have fået det til at gå op.
solution-unknown = Jeg kunne ikke afgøre, om dette spil kan gå op.
bad-deal = Spillene har numre fra 1 til { $last }.
difficulty-picks-deal = Med en sværhedsgrad vælger jeg et spil, der kan gå op, så udelad nummer og unchecked.
unchecked-picks-deal = Unchecked gælder tilfældige spil, så det kan ikke bruges sammen med et nummer.
shared-already = Du har allerede delt dette resultat.
dealt-already = Det nye spil er allerede startet. `/seahaven resume` henter det frem.
too-many-games = Du har { $limit } kabaler i gang, og det er grænsen. Gør en færdig, eller opgiv den: `/seahaven resume`.
rule-too-many-moves = En kabale kan højst have { $limit } træk. Fortryd, eller vælg Forfra eller Giv op under Mere.
solver-busy = Computeren har for travlt lige nu. Prøv igen om lidt.
rule-game-over = Spillet er slut.
rule-not-next-on-foundation = { $card } er ikke næste kort på sin grundbunke.
rule-already-there = { $card } ligger der allerede.
rule-cells-full = Der er ingen fri celle til { $card }.
rule-no-such-column = Den kolonne findes ikke, så { $card } bliver liggende.
rule-not-in-play = { $card } ligger allerede på sin grundbunke.
rule-buried = { $card } ligger under et andet kort.
rule-does-not-build = { $card } kan ikke lægges på den kolonne.
rule-kings-only = Kun en konge må lægges i en tom kolonne, ikke { $card }.
rule-run-too-long = Rækken fra { $card } har { $count } kort, og der er plads til at flytte { $limit }.
