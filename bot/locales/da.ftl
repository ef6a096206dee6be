### Dansk. Model-translated from en.ftl.

## Cards

card-name = { $suit } { $rank }
suit-C = klør
suit-D = ruder
suit-H = hjerter
suit-S = spar
rank-A = es
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = knægt
rank-Q = dame
rank-K = konge

## Names

sevens = Syvere
seahaven = Seahaven
daily = Dagens kabale
rules-standard = Seahaven
rules-classic = Klassisk Seahaven
rules-relaxed = Afslappet Seahaven
rules-bakers = Baker's Game
rules-eightoff = Eight Off
rules-freecell = FreeCell
level-easy = Let
level-medium = Mellem
level-hard = Svær
period-all = Alle tider
period-month = Denne måned
assisted = med hjælp
on = til
off = fra
decimal = { NUMBER($number, minimumFractionDigits: 1, maximumFractionDigits: 1) }
previous = Forrige
next = Næste

## Slash commands

command-seahaven = Læg kabalen Seahaven Towers og dens slægtninge
command-seahaven-play = Begynd på en ny kabale
command-seahaven-resume = Hent en kabale frem, som du ikke er færdig med
command-seahaven-daily = Læg dagens kabale privat: ét forsøg og samme kort til alle
command-sevens = Spil Syvere med op til fire personer
command-sevens-start = Åbn et bord. AI tager de tomme pladser
command-sevens-hand = Se din hånd privat
command-sevens-table = Hent et bord ned i bunden af kanalen
command-sevens-leave = Overlad din plads til en AI. I en kamp om rating tæller det som en sidsteplads
command-sevens-end = Afslut en kamp. Spiller du selv med midt i en runde, tæller det som din sidsteplads
command-leaderboard = Se, hvem der fører på denne server
command-stats = Se en spillers resultater i begge spil
command-help = Reglerne, knapperne og nogle råd
command-settings = Udseende, automatisk pas, påmindelser og ranglister
command-privacy = Hent eller slet dine data
command-admin = Administrer Sevenhaven på denne server
command-admin-tables = Vis de åbne borde i Syvere, og afslut dem
command-admin-end = Afslut et bord i Syvere ud fra dets nummer
command-admin-defaults = Vis eller vælg betænkningstid og pointgrænse for nye borde
command-admin-reset = Tøm en rangliste efter en bekræftelse
option-deal = Spillets nummer. Uden det får du et tilfældigt spil, der kan gå op
option-deal-difficulty = Hvor dybt de lave kort ligger i et tilfældigt spil
option-rules = Hvilken kabale: Seahaven eller en af dens slægtninge
option-unchecked = Tag et hvilket som helst spil, også et, der ikke kan gå op
option-ai = Hvor godt AI-pladserne spiller (standard: Mellem)
option-target = Antal strafpoint, der afslutter kampen, 25 til 500. Fra 100 gælder det rating
option-clock = Sekunder pr. tur, mindst 15. 0 slår uret fra
option-game = Hvilket spil
option-period = For Syvere: alle tider eller denne måned
option-player = Hvis resultater (standard: dine)
option-table = Nummeret nederst på bordet

## Buttons

button-undo = Fortryd
button-to-cell = Til celle
button-hint = Tip
button-check = Tjek
button-restart = Forfra
button-give-up = Giv op
button-cancel = Annuller
button-play-hint = Følg tip
button-rewind = Spol tilbage
button-new-deal = Nyt spil
button-solution = Løsning
button-share = Del
button-join = Vær med
button-leave = Forlad
button-start = Start
button-hand = Min hånd
button-pass = Pas
button-refresh = Opdater
button-agree = Tillad
button-refuse = Afvis
button-next = Næste runde
button-review = Analyse
button-rematch = Omkamp
button-export = Hent mine data
button-delete = Slet mine data
button-confirm-delete = Ja, slet
button-confirm-reset = Ja, tøm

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
hint = **Tip:** { $move }. Det { $purpose }.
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

## Sevens

table-name = Bord { $number }
round-title = Syvere · runde { $number }
to-target = til { $target }
ai-level = AI: { $level }
ai-name = AI { $seat }
free-seat = *ledig, ellers en AI*
tag-host = vært
tag-away = væk
tag-left = gået, AI spiller
tag-rated-last = tæller som sidst
tag-paused = på pause
lobby-clock = { $seconds ->
    [0] Ingen tidsgrænse.
   *[other] { $seconds } sek. pr. tur, medmindre du spiller alene.
}
lobby-rated = Kampen gælder rating. Står den stille i { $days } dage, tæller den som tabt.
lobby-unrated = Gælder ikke rating: pointgrænsen er under 100.
lobby-closes = Lukker { $when }, hvis ingen starter.
lobby-closed = Denne lobby er lukket.
lobby-idle = Lobbyen lukkede, fordi ingen startede. Åbn en ny med `/sevens start`.
panel-lobby = Du har en plads. Din hånd kommer her, når kampen begynder.
which-table = Hvilket bord?
suit-closed = { $suit }: ikke åbnet.
suit-open = { $suit }: { $low } til { $high }.
hand-in-words = Din hånd: { $cards }.
seat-counts = { $cards } kort · { $total } point
seat-score = +{ $penalty } · i alt { $total }
points = { $count } strafpoint
passed = pas
turn-of = Tur: **{ $name }**
turn-clock = slutter { $when }
your-turn = **Din tur**
your-turn-in-text = **Din tur.** Dine kort passer ved `*`
your-turn-in-words = **Din tur.** Du kan spille { $cards }
your-turn-to-pass = **Din tur.** Intet passer, så meld pas
you-are-away = En AI har din plads. Tryk på Opdater for at få den igen.
table-first-game = Tryk på **Min hånd** for at se dine kort og spille.
panel-first-game = Tryk på en grøn knap for at spille.
ping = { $who }, det er din tur i Syvere. En AI tager den { $when }.
timed-out = Tiden løb ud, så en AI tog turen.
paused = **Pause:** ingen spiller. Tryk på en knap for at fortsætte. Ellers slutter kampen { $when }.
undo-asked = **{ $name }** vil gerne fortryde et kort. Venter på { $voters }; ønsket udløber { $when }.
undo-done = Et kort blev fortrudt.
undo-refused = Kortet måtte ikke fortrydes.
undo-expired = Ønsket om at fortryde blev ikke godkendt i tide.
round-scores = **Runde { $number } er slut**
went-out = gik ud · i alt { $total }
next-round-clock = Næste runde begynder af sig selv { $when }.
match-won = { $count ->
    [one] 🏆 **{ $names }** vinder kampen!
   *[other] 🏆 **{ $names }** deler sejren!
}
match-ended = **Kampen blev afsluttet.** Stillingen indtil da:
lapsed = **Kampen sluttede,** da ingen vendte tilbage. Stillingen indtil da:
rating-change = rating { $rating } ({ $change })
totals-chart = Strafpoint i alt
rounds-axis = Runde
table-ended = Bord { $number } er afsluttet.
table-deleted = Bordets besked er væk. `/sevens table` henter den tilbage.
table-unreachable = Jeg kan ikke opdatere bordets besked. `/sevens table` sender den igen.
reason-only-card = er det eneste kort, du kan spille
reason-goes-out = er dit sidste kort og vinder runden
reason-opens-way = baner vej for din { $other }
reason-holds-seven = holder { $other } tilbage: du har ikke brug for meget i den kulør
reason-keeps-back = { $count ->
    [one] holder { $other } tilbage: ét kort venter bag det, og det er ikke dit
   *[other] holder { $other } tilbage: { $count } kort venter bag det, og ingen af dem er dine
}
reason-opens-nothing = åbner ikke for noget hos de andre
reason-frees-fewest = frigør færrest kort for de andre: { $count }
reason-sheds-points = skiller dig af med { $count } strafpoint
reason-search = klarede sig bedst, da jeg spillede de sandsynlige hænder igennem
review-title = Din analyse af runde { $number }
review-finding = **Tur { $turn }:** du spillede { $played }. { $better } ville have sparet cirka { $cost } strafpoint (±{ $margin }).
review-noise = **Tur { $turn }:** du spillede { $played }. { $better } ser { $cost } strafpoint bedre ud (±{ $margin }), men det er inden for usikkerheden.
review-clean = { $count ->
    [0] Du havde intet reelt valg i denne runde.
    [one] Du havde ét reelt valg, og jeg fandt intet bedre.
   *[other] Du havde { $count } reelle valg, og jeg fandt intet bedre.
}
review-method = Bedømt ud fra det, du kunne vide på det tidspunkt.

## Leaderboards and statistics

leaderboard-title = Rangliste · { $board }
leaderboard-empty = Her er ingen endnu.
page = Side { $number } af { $count }
ranked-sevens = Efter rating, dernæst sejre
ranked-seahaven = Efter forskellige spil vundet uden hjælp
ranked-daily = Uden hjælp først, så træk, så tid
your-rank = **Din placering: #{ $rank }**
you-are-unranked = Du har ingen placering her endnu.
you-are-hidden = Du er skjult på ranglisterne. Det kan du ændre i `/settings`.
sevens-figures = rating { $rating }
    { $wins ->
    [one] 1 sejr
   *[other] { $wins } sejre
} i { $matches ->
    [one] 1 kamp
   *[other] { $matches } kampe
} · { $mean } strafpoint pr. runde
deals-won = { $count } spil vundet
stats-title = Statistik
stats-empty = Ingen færdige spil her endnu.
stats-deals = Vundne spil: { $won } af { $played }, heraf { $unassisted } uden hjælp
stats-daily = Vundne dage: { $won } · i træk { $streak } · rekord { $best }
rating-chart = Rating i Syvere
matches-axis = Kamp

## Settings, privacy and admin

settings-title = Dine indstillinger
settings-style = **Udseende:** { $style }. »Kun ord« egner sig til skærmlæsere.
settings-text =
    {"**"}Automatisk pas** melder pas for dig i Syvere, når intet kort passer.
    {"**"}Påmindelser** prikker til dig én gang, når halvdelen af din tid er gået.
    {"**"}Skjul mig** holder dig ude af alle ranglister og din statistik for dig selv.
style-cards = Kort
style-text = Tekst
style-words = Kun ord
setting = { $name }: { $value }
setting-auto_pass = Automatisk pas
setting-pings = Påmindelser
setting-hidden = Skjul mig
privacy-title = Dine data
privacy-text = Sevenhaven gemmer dit Discord-id, dit viste navn, dine indstillinger samt dine spil og resultater, indtil du sletter dem. Botten kan ikke læse dine beskeder.
exported = Her er det, Sevenhaven har gemt om dig.
confirm-delete = Vil du slette alle dine spil, resultater, ratings og indstillinger på alle servere? En AI overtager dine pladser i igangværende kampe. Det kan ikke fortrydes.
deleted = Dine data er slettet.
cancelled = Annulleret. Intet blev ændret.
open-tables = Åbne borde
open-tables-footer = Tryk på et bord for at afslutte det · { $shown } af { $count }, ældste først
no-open-tables = Denne server har ingen åbne borde.
defaults = { $seconds ->
    [0] Nye borde spiller til { $target } uden tidsgrænse.
   *[other] Nye borde spiller til { $target } med { $seconds } sek. pr. tur.
}
confirm-reset = Vil du tømme ranglisten for { $board } på denne server, med resultaterne bag den? Det kan ikke fortrydes.
reset-done = Ranglisten for { $board } er nu tom.
missing-permissions = For at holde borde opdateret og minde spillere om deres tur her mangler jeg: **{ $names }**. Det kan en administrator give mig.
permission-view_channel = Vis kanal
permission-send_messages = Send beskeder
permission-send_messages_in_threads = Send beskeder i tråde
permission-embed_links = Integrer links
permission-attach_files = Vedhæft filer

## Help

help-overview =
    {"**"}Seahaven Towers** er en kabale, hvor alle kort ligger åbent.
    `/seahaven play` · `/seahaven daily`

    {"**"}Syvere** er et kapløb om at tømme hånden, for op til fire personer. AI tager de tomme pladser.
    `/sevens start`

    Desuden: `/leaderboard` `/stats` `/settings` `/privacy`
    Vælg et spil for at se reglerne.
help-buttons = Knapper
help-tips = Gode råd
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
help-sevens =
    Kom først af med alle dine kort. Ruder syv åbner.
    - Når det er din tur, lægger du en syver eller nabokortet til et kort i samme kulør i gitteret.
    - Kan du spille, skal du. Ellers melder du pas.
    - Når én går ud, får de andre strafpoint for deres kort: es 1, billedkort 10, resten deres værdi.
    - Når nogen når pointgrænsen, vinder den med færrest strafpoint.
help-sevens-buttons =
    {"**"}Min hånd** åbner dit private panel. En grøn knap spiller kortet.
    {"**"}Fortryd** tager dit sidste kort tilbage, hvis de andre tillader det. **Tip** foreslår et kort. Bruger du en af dem, kan kampen ikke hæve din rating.
    {"**"}Analyse** viser dine dyreste valg efter en runde og er gratis.
    {"**"}Opdater** vækker et panel, der er gået i stå.
help-sevens-tips =
    - Dine esser, toere, damer og konger er sværest at komme af med. Spil hen imod dem.
    - Ligger dine kort i en kulør tæt på syveren, så hold på den syver.
    - Mod slutningen spiller du esser og konger først: de hjælper ingen.
    - Dit sidste kort i en kulør spærrer for de andre, medmindre det er et es eller en konge. Gem det, så længe du kan.
help-sevens-picture = Et gitter midt i en runde og en hånd, hvor de spilbare kort er markeret.

## Refusals

stale = Knappen var forældet, så intet blev ændret. Spillet vises nu, som det står.
old-button = Den knap gør ikke længere noget. Prøv `/seahaven resume` eller `/sevens hand`.
game-gone = Det spil findes ikke her. Begynd et med `/seahaven play` eller `/sevens start`.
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
too-many-tables = Du sidder ved { $limit } borde, og det er grænsen. Forlad et med `/sevens leave` på dets server.
too-fast = Det går for stærkt: grænsen er { $limit } tryk i sekundet. Vent et øjeblik.
ai-busy = Den svære AI har for mange borde lige nu, så intet blev spillet. Tryk igen om lidt.
solver-busy = Computeren har for travlt lige nu. Prøv igen om lidt.
bad-target = Pointgrænsen skal være fra { $lowest } til { $highest }.
bad-clock = Tiden skal være fra { $lowest } til { $highest } sekunder, eller 0 for at slå uret fra.
no-table = Du har intet bord her. Åbn et med `/sevens start`.
not-seated = Du har ingen plads ved dette bord. Åbn dit eget med `/sevens start`.
you-left = Du har forladt dette bord.
already-seated = Du har allerede en plads ved dette bord.
already-started = Kampen er allerede begyndt.
table-closed = Bordet er lukket. Åbn et nyt med `/sevens start`.
table-full = Alle fire pladser er optaget.
join-first = Sæt dig ved bordet, før du starter.
host-starts = Værten starter kampen. Når lobbyen er { $minutes } minutter gammel, kan alle i den gøre det.
host-ends = Kun værten eller en med tilladelsen Administrer server kan afslutte et bord. Du kan bruge `/sevens leave`.
round-not-over = Runden er ikke slut endnu.
only-pass = Ingen af dine kort passer, så du kan kun melde pas.
cannot-undo = Du kan kun fortryde et kort i samme runde, og før en anden person spiller et.
undo-already-asked = Du har allerede bedt om at fortryde det kort.
undo-waits-for-others = Dit ja er talt med. Nu mangler de andre.
managers-only = Det kræver tilladelsen Administrer server.
servers-only = Det virker kun på en server.
stats-hidden = Den spiller holder sin statistik for sig selv.
rule-round-over = Runden er slut.
rule-not-your-turn = Det er ikke din tur.
rule-must-play = Du kan ikke melde pas: { $card } kan spilles.
rule-not-in-hand = Du har ikke { $card }.
rule-does-not-fit = Du kan ikke spille { $card }: { $other } skal ned først.
rule-not-next-on-foundation = { $card } er ikke næste kort på sin grundbunke.
rule-already-there = { $card } ligger der allerede.
rule-cells-full = Der er ingen fri celle til { $card }.
rule-no-such-column = Den kolonne findes ikke, så { $card } bliver liggende.
rule-not-in-play = { $card } ligger allerede på sin grundbunke.
rule-buried = { $card } ligger under et andet kort.
rule-does-not-build = { $card } kan ikke lægges på den kolonne.
rule-kings-only = Kun en konge må lægges i en tom kolonne, ikke { $card }.
rule-run-too-long = Rækken fra { $card } har { $count } kort, og der er plads til at flytte { $limit }.
restarting = Jeg genstarter, og dit spil er gemt. Tryk igen om et øjeblik.
database-busy = Databasen svarede ikke i tide. Dit spil er gemt; prøv igen. Reference: `{ $reference }`
unexpected = Beklager, noget gik galt. Dit spil er gemt; prøv igen. Reference: `{ $reference }`
