### Dansk. Model-translated from English.

## Slash commands

command-seahaven = Læg kabalen Seahaven Towers og dens slægtninge
command-seahaven-play = Begynd på en ny kabale
command-seahaven-resume = Hent en kabale frem, som du ikke er færdig med
command-seahaven-daily = Læg dagens kabale privat: ét forsøg og samme kort til alle
option-deal = Spillets nummer. Uden det får du et tilfældigt spil, der kan gå op
option-deal-difficulty = Hvor dybt de lave kort ligger i et tilfældigt spil
option-unchecked = Tag et hvilket som helst spil, også et, der ikke kan gå op

## Buttons

button-to-cell = Til celle
button-check = Tjek
button-restart = Forfra
button-give-up = Giv op
button-play-hint = Følg tip
button-rewind = Spol tilbage
button-new-deal = Nyt spil
button-solution = Løsning
button-share = Del

## Seahaven

deal-title = { $rules } · spil { $deal }
daily-title = Dagens kabale · { $day }
foundations = Grundbunker
cells = Frie celler
empty = ingen kort
empty-column = Tom kolonne
empty-cell = Tom celle
cells-in-words = Celler: { $cards }. Frie: { $free }.
column-in-words = Kolonne { $number }, fra øverste kort: { $cards }.
moves = { $count } træk
seahaven-first-game = Tryk på en blå knap for at flytte kortet.
earlier-game-kept = Din ufærdige kabale er gemt: `/seahaven resume`.
which-game = Hvilken kabale vil du have frem?
stuck = **Ikke flere træk.** Fortryd, eller opgiv denne kabale og få et nyt spil.
stuck-daily = **Ikke flere træk.** Fortryd, eller begynd forfra.
confirm-give-up = **Vil du give op?** Du har kun dette ene forsøg på dagens kabale.
won = **Gik op** på { $count } træk!
given-up = **Opgivet** efter { $count } træk.
par = Par er { $par }.
against-par = { $over ->
    [0] Par er { $par }: ingen kan gøre det bedre.
   *[other] Par er { $par }, så det er { $over } over.
}
daily-result = Tid { $time } · dage i træk: { $streak }
daily-invitation = Prøv selv med `/seahaven daily`.
choose-place = Hvor skal { $card } hen?
run = { $first }…{ $last }
move-onto = { $card } på { $other }
move-to-column = { $card } til en tom kolonne
move-to-cell = { $card } til en fri celle
move-to-foundation = { $card } til grundbunken
hint-unknown = **Tip:** Jeg kunne ikke afgøre, om kabalen kan gå op, så jeg har intet sikkert træk.
purpose-sends-home = sender { $card } op på grundbunken
purpose-frees-cell = frigør en celle
purpose-empties-column-for-king = tømmer en kolonne til { $card }
purpose-empties-column = tømmer en kolonne
purpose-king-to-column = giver { $card } en kolonne at bygge i
purpose-digs-out = hjælper med at grave { $card } frem
purpose-uncovers = blotlægger { $card }
purpose-builds = forlænger rækken på { $card } uden at bruge en celle
check-winnable = **Tjek:** kabalen kan stadig gå op.
check-lost-by = **Tjek:** kabalen kan ikke længere gå op. Det gik galt i træk { $number }: { $move }. Du kan spole tilbage til lige før det.
check-lost-since = **Tjek:** kabalen kan ikke længere gå op. Det kunne den efter træk { $number }, og du kan spole tilbage dertil.
check-no-way = **Tjek:** kabalen kan ikke gå op, og jeg fandt heller ingen løsning fra begyndelsen.
check-unknown = **Tjek:** jeg kunne ikke afgøre, om kabalen kan gå op.
check-unknown-since = **Tjek:** jeg kunne ikke afgøre, om kabalen kan gå op. Det kunne den efter træk { $number }, og du kan spole tilbage dertil.
solution-step = Løsning: { $made } af { $count } træk gjort
solution-next = Næste: { $move }.
solved = Alle kort ligger på grundbunkerne.

## Help

help-seahaven =
    Få alle 52 kort op på de fire grundbunker, hver kulør fra es til konge.
    - Flyt ét kort ad gangen: en kolonnes øverste kort (vist nederst) eller et kort i en celle.
    - Det må lægges på kortet lige over i samme kulør eller i en fri celle.
    - Kun en konge må begynde en tom kolonne.
help-seahaven-buttons =
    De to første rækker er kolonnerne, den tredje er cellerne. Ét tryk flytter et kort, til en kolonne hvis det kan. Grundbunkerne fyldes af sig selv.
    {"**"}Til celle** lægger kortet i en celle i stedet. **Fortryd** er gratis.
    {"**"}Tip**, **Tjek** og **Spol tilbage** spørger computeren. Et nummereret spil vundet med dem tæller ikke på ranglisten.
help-seahaven-tips =
    - Se, hvor kongerne ligger. En konge oven på lave kort får brug for en tom kolonne.
    - To celler er fyldt fra start. Tøm dem tidligt, så har du dobbelt så meget plads.
    - Parker kun et kort, når du kan se, hvordan det kommer ud igen.
    - Et kort, der ligger over et lavere i samme kulør, skal flyttes, så planlæg det.
    - Den korteste kolonne er billigst at tømme.
help-seahaven-picture = En kabale med celler, grundbunker og kolonner. Pile viser lovlige træk.
help-classic = Seahaven med færre tryk: en række flyttes på én gang, når cellerne kunne bære den. En række, der begynder med en konge, flyttes samlet til en tom kolonne, også når cellerne er fulde.
help-relaxed = Seahaven, hvor ethvert kort må begynde en tom kolonne.
help-bakers = Otte kolonner og fire tomme celler. Byg nedad i kulør. Ethvert kort må begynde en tom kolonne.
help-eightoff = Otte kolonner og otte celler, hvoraf fire er fyldt fra start. Byg nedad i kulør. Kun en konge må begynde en tom kolonne.
help-freecell = Otte kolonner og fire tomme celler. Byg nedad, skiftevis rødt og sort. Ethvert kort må begynde en tom kolonne. Et kort går kun selv op på grundbunken, når intet kan få brug for det. Spillenes numre er Microsofts.
help-family =
    Fyld de fire grundbunker fra es til konge. Tryk på en kolonnes øverste kort for at flytte det eller dets række. En række flyttes på én gang, når der er plads til at flytte den kort for kort. Er der flere muligheder, vælger du med et tryk mere.
    `/seahaven play rules:{ $rules }`

## Refusals

not-your-board = Det er en andens kabale. Begynd din egen med `/seahaven play`.
no-move = { $card } kan ikke flyttes nogen steder hen.
no-cell-move = Det sidste træk kan ikke laves om til et træk til en celle.
nothing-to-undo = Der er intet træk at fortryde.
nothing-to-resume = Du har ingen ufærdig kabale. Begynd en med `/seahaven play`.
give-up-first = Løsningen vises, når du har givet op.
no-solution = Dette spil har ingen løsning: ingen kunne have fået det til at gå op.
solution-unknown = Jeg kunne ikke afgøre, om dette spil kan gå op.
bad-deal = Spillene har numre fra 1 til { $last }.
difficulty-picks-deal = En sværhedsgrad vælger et spil, der kan gå op, så den kan ikke bruges sammen med et nummer eller unchecked.
too-many-games = Du har { $limit } ufærdige kabaler, og det er grænsen. Gør en færdig, eller opgiv den: `/seahaven resume`.
too-many-moves = En kabale kan højst have { $limit } træk. Fortryd, begynd forfra, eller giv op.
solver-busy = Computeren har for travlt lige nu. Prøv igen om lidt.
rule-not-next-on-foundation = { $card } er ikke næste kort på sin grundbunke.
rule-already-there = { $card } ligger der allerede.
rule-cells-full = Der er ingen fri celle til { $card }.
rule-no-such-column = Den kolonne findes ikke, så { $card } bliver liggende.
rule-not-in-play = { $card } ligger allerede på sin grundbunke.
rule-buried = { $card } ligger under et andet kort.
rule-does-not-build = { $card } kan ikke lægges på den kolonne.
rule-kings-only = Kun en konge må lægges i en tom kolonne, ikke { $card }.
rule-run-too-long = Rækken fra { $card } har { $count } kort, og der er plads til at flytte { $limit }.
