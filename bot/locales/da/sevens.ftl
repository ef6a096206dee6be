### Dansk. Model-translated from English.

## Slash commands

command-sevens = Spil Syvere med venner eller mod AI
command-sevens-start = Åbn et bord. AI tager de tomme pladser
command-sevens-daily = Spil dagens tre runder privat: ét forsøg og samme kort til alle
command-sevens-hand = Se din hånd privat
command-sevens-table = Hent et bord eller dit seneste resultat ned i bunden af kanalen
command-sevens-leave = Overlad din plads til en AI. I en ratet kamp tæller det som en sidsteplads
command-sevens-end = Afslut en kamp. Gør du det midt i en runde, du selv spiller, får du sidstepladsen
option-ai = Hvor godt AI'en spiller (standard: Mellem)
option-target = Antal strafpoint, der afslutter kampen, 25 til 500. Fra 100 er den ratet
option-clock = Sekunder pr. tur, fra 15 op til tre dage. 0 slår uret fra
option-seats = Pladser ved bordet, 3 til 7 (standard: 4)
option-rounds = Spil et fast antal runder i stedet for til en pointgrænse. Ikke ratet
option-house-rules = Husreglerne i Syvere. Kun standardreglerne er ratet
option-invite = En person eller rolle, der inviteres til lobbyen med ét ping

## Buttons

button-join = Vær med
button-leave = Forlad
button-start = Start
button-admit = Ja, luk ind
button-hand = Min hånd
button-pass = Pas
button-done = Færdig
button-refresh = Opdater
button-agree = Tillad
button-refuse = Afvis
button-next = Næste runde
button-review = Analyse
button-best = Bedst muligt
button-round = Runde { $number }
button-next-choice = Næste valg
button-scores = Point
button-rules = Regler
button-more = Mere
button-less = Tilbage
button-ask-leave = Forlad
button-yes-leave = Ja, forlad
button-yes-end = Ja, afslut
button-yes-sevens-hint = Ja, giv tip
button-yes-sevens-undo = Ja, fortryd
vote-no = Nej
vote-yes = Ja
button-rematch = Omkamp
button-again = Spil igen
button-level = Mod { $level }
button-ask-remove = Fjern spiller
button-switch = Vær med der

## Sevens

table-name = Bord { $number }
daily-round-title = Dagens Syvere · runde { $number } af { $count }
to-target = til { $target }
ai-level = AI: { $level }
ai-name = { $name } `AI`
ai-names-easy = 🐝 Bi, 🦆 And, 🐸 Frø, 🐌 Snegl, 🐟 Sild, 🦐 Reje, 🐭 Mus
ai-names-medium = 🐕 Hund, 🦀 Krabbe, 🦢 Svane, 🦦 Odder, 🐈 Kat, 🐀 Rotte, 🐇 Hare
ai-names-hard = 🐻 Bjørn, 🦈 Haj, 🦅 Ørn, 🦊 Ræv, 🦉 Ugle, 🐋 Hval, 🐺 Ulv
left-name = { $name } (AI)
seat-then = { $before }, så { $name }
free-seat = *ledig, ellers en AI*
tag-host = vært
tag-away = væk
tag-paused = på pause
tag-lobby = lobby
tag-result = dit resultat
tag-round = runde { $number }
tag-round-of = runde { $number } af { $count }
lobby-waits = Venter på, at **{ $name }** trykker Start.
lobby-anyone-starts = Efter { $minutes } minutter kan alle ved bordet starte.
lobby-clock = { $span } pr. tur, medmindre du spiller alene.
lobby-no-clock = Ubegrænset tid.
span-seconds = { $count ->
    [one] 1 sekund
   *[other] { $count } sekunder
}
span-minutes = { $count ->
    [one] 1 minut
   *[other] { $count } minutter
}
span-hours = { $count ->
    [one] 1 time
   *[other] { $count } timer
}
span-days = { $count ->
    [one] 1 dag
   *[other] { $count } dage
}
lobby-rated = Ratet kamp. Går du, får du sidstepladsen.
lobby-rounds = { $count ->
    [one] Én runde, ikke ratet.
   *[other] { $count } runder, ikke ratet.
}
house-line-hearts = Hjerter syv åbner.
house-line-ristiseiska = Ristiseiska: klør 7 åbner, en 8’er kræver sin 6’er, es og konge giver ekstra tur, et es koster 14, og sidste pas 25.
goal-and-opening = Slip af med dine kort før de andre. { $card } åbner.
house-rules-standard =
    - Læg en 7’er eller næste kort op eller ned i kuløren. Meld kun pas, hvis intet passer.
    - Når en spiller ikke har flere kort, giver de andres kort strafpoint: es 1, billedkort 10, resten pålydende.
house-rules-hearts = { house-rules-standard }
house-rules-ristiseiska =
    - Læg en 7’er eller næste kort op eller ned i kuløren. En 8’er kræver sin 6’er. Meld kun pas, hvis du ikke kan lægge.
    - Efter et es eller en konge må du spille videre eller trykke Færdig.
    - Når en spiller ikke har flere kort, giver de andres kort strafpoint: knægt 11, dame 12, konge 13, es 14, resten pålydende.
    - Den, der sidst meldte pas, har brikken 🪙, som koster 25.
lobby-closes = Lukker { $when }, hvis ingen starter.
lobby-closed = Denne lobby er lukket.
lobby-idle = Lobbyen lukkede, fordi ingen startede. Åbn en ny med `/sevens start`.
panel-lobby = Du har en plads. Din hånd vises her, når kampen begynder. Gør den ikke det, så tryk på Opdater.
to-table = [Gå til bordet]({ $link })
panel-retired = Din hånd er åben i en nyere besked.
knock = **{ $name }** vil gerne afløse en AI. **{ $host }**, er det i orden?
knock-in-lobby = **{ $name }** vil også være med. **{ $host }**, vil du tilføje en plads?
knock-waits = Jeg har spurgt værten. Får du en plads, vises din hånd her i næste runde.
knock-admitted = Du overtager plads og strafpoint (nu { $count }) fra **{ $name }** i næste runde. Din hånd vises her.
knock-last-round = Det er sidste runde, så du er med fra omkampen. Den vises her.
knock-ended = Kampen sluttede, før du fik din plads. Du kan være med i omkampen.
knock-too-late = Kampen er i gang, og alle pladser er optaget. Start en ny med `/sevens start`.
arrives = **{ $name }** overtager efter { $other } i næste runde.
arrives-too-late = **{ $name }** er med i omkampen i stedet for { $other }.
which-table = Hvilket bord?
more-tables = Mangler et bord en knap, så brug `/admin end` med nummeret.
suit-closed = { $suit }: ikke åbnet.
suit-open = { $suit }: { $low } til { $high }.
hand-in-words = Din hånd: { $cards }.
seat-cards = { $count } kort
seat-total = { $count } p.
seat-score = straf { $penalty } · i alt { $total }
seat-played = { $name } spillede { $card }.
seat-passed = { $name } meldte pas.
cards-held = Kort: { $seats }
cards-left = Kort på hånden giver strafpoint:
points = { $count } strafpoint
passed = pas
token = har brikken
passes = { $count ->
    [one] pas
   *[other] { $count } × pas
}
turn-of = Tur: **{ $name }**
turn-clock = slutter { $when }
your-turn = **Din tur**
your-turn-how = **Din tur:** tryk på et lyst kort
your-turn-in-words = **Din tur.** Du kan spille { $cards }
your-turn-to-pass = **Din tur:** intet passer, så meld pas
your-turn-again = **Spil videre,** eller tryk Færdig
your-turn-done = **Intet andet passer:** tryk Færdig
your-answer = **Bordet venter på dit svar.**
you-are-away = En AI har din plads. Tryk på Opdater for at få den igen.
table-first-game = Tryk på **Min hånd** for at se dine kort og spille.
teach-sevens-goal = Kort, du ikke når at lægge, giver strafpoint. **Færrest vinder.**
teach-token = 🪙 viser, hvem der sidst meldte pas. Det giver { $count } strafpoint.
teach-fitting = Læg en 7’er, eller byg videre.
teach-opening = { $card } åbner hver runde.
teach-six-first = Læg 7, så 6, så op eller ned.
teach-auto = Fra nu af tager Auto de ture, hvor du intet valg har. Du kan slå det fra under **Mere**.
wins-at-target = **Færrest strafpoint vinder,** når en spiller når { $target }.
wins-after-rounds = { $count ->
    [one] **Færrest strafpoint vinder.**
   *[other] **Færrest strafpoint vinder** efter { $count } runder.
}
auto-offer = **Auto** kan spille, når du intet valg har. Tempoet kan afsløre det.
auto-played = Auto spillede for dig: { $turns }
ping = { $who }, din tur i Syvere
ping-joined = { $who }, **{ $name }** har sat sig ved dit bord i Syvere.
call-invited = { $who }, **{ $name }** inviterer til Syvere.
call-rematch = { $who }, **{ $name }** vil have omkamp.
not-called = Lobbyen er åben, men { $who } blev ikke pinget: Ping er slået fra, eller du har inviteret forgæves den seneste time.
called-already = { $who } er allerede inviteret til [din lobby]({ $link }).
rematch-is-called = **Der er inviteret til omkamp.**
other-lobby = **{ $name }** [venter allerede på spillere]({ $link }) her.
own-lobby = Du sidder også i [en tidligere lobby]({ $link }) her. Alle kan være med der, så forlad den, du ikke skal bruge.
ping-started = { $who }, kampen i Syvere er begyndt.
news-left = **{ $name }** gik, og en AI spiller videre.
news-no-room = Kampen begyndte uden **{ $name }**, som havde bedt om en plads.
news-took-over = **{ $name }** overtog en plads.
news-host-changed = **{ $name }** er vært nu.
news-timed-out = **{ $name }** løb tør for tid, så en AI spillede { $card }.
news-timed-out-pass = **{ $name }** løb tør for tid, så en AI meldte pas.
news-timed-out-turn = **{ $name }** løb tør for tid, så en AI tog turen.
news-undo-done = **{ $name }** fortrød { $card }.
news-undo-refused = **{ $other }** lod ikke **{ $name }** fortryde.
news-undo-withdrawn = **{ $name }** vil ikke længere fortryde.
news-undo-expired = **{ $name }** må ikke fortryde: Svaret kom ikke i tide.
paused = **Pause:** ingen spiller. Tryk på en knap for at fortsætte. Ellers slutter kampen { $when }.
undo-asked = Må **{ $name }** fortryde { $card }? Venter på { $voters }; udløber { $when }.
went-out-with = **{ $name } vandt runden** med { $card }
cards-before = Før det: { $cards }
paid = Strafpoint: { $seats }
token-paid = 🪙 { $name } meldte sidst pas: { $count } medregnet
last-round = **{ $name }** vandt runde { $number }. Du fik { $count } strafpoint.
last-round-won = Du vandt runde { $number } og fik { $count } strafpoint.
last-round-missed = **{ $name }** vandt runde { $number }.
sheet-title = Point · runde { $number } af { $count }
all-rounds = **Alle runder**
next-round-clock = Næste runde begynder af sig selv { $when }.
match-won = { $count ->
    [one] 🏆 **{ $names }** vinder kampen!
   *[other] 🏆 **{ $names }** deler sejren!
}
table-won = { $count ->
    [one] **{ $names }** vinder ved bordet.
   *[other] **{ $names }** deler sejren.
}
match-no-win = **Ingen vinder:** { $names } havde færrest strafpoint, men pladsen skiftede spiller undervejs.
ended-by = **{ $name } afsluttede kampen.**
ended-ended = **Kampen blev afsluttet.**
ended-called-off = **En administrator afsluttede kampen.**
ended-night-over = **Aftenen blev afsluttet.**
ended-deserted = **Kampen sluttede,** da alle gik.
ended-lapsed = **Kampen sluttede,** da ingen vendte tilbage.
counts-rated = Ratet kamp.
day-total = **I alt: { $count }**
day-hard = Svær AI på samme plads: { $count }
day-best = Bedst muligt, set i bakspejlet: { $count }
day-late = Ikke på ranglisten: dagen var forbi.
day-next = Nye kort hver dag kl. { $time }.
day-deadline = Ét forsøg · frist { $when }
day-given-up = **Ikke fuldført.** Det var dit eneste forsøg med disse kort.
counts-no-round = Tæller ikke: ingen runde blev spillet færdig.
counts-called-off = Ikke ratet for dem, der blev: Kampen blev stoppet udefra.
counts-cut-short = Afbrudt, så ratingen kunne kun falde, alt efter hvor langt I nåede.
counts-walked-out = { $name } gik eller afbrød en runde og får sidstepladsen.
counts-stalled = { $name } lod de andre vente og får sidstepladsen.
counts-ended-it = { $name } afbrød: Stillingen tæller fuldt, men ratingen kan ikke stige.
counts-assisted = { $name } fik et tip eller fortrød, så ratingen kunne ikke stige.
counts-ai-played = { $name }: en AI valgte de fleste kort, så det er ingen sejr, og ratingen kunne ikke stige.
counts-took-over = { $name } overtog en plads og bliver ikke ratet.
counts-stage = Den tæller for aftenen i { $channel }, når hele etapen er spillet, og ændrer ingen rating.
counts-night-over = Tæller ikke: etapen blev ikke spillet færdig.
counts-forfeited = { $name } spillede ikke færdig, får 0 og skal melde sig til aftenen igen.
rating-change = rating { $rating } ({ $change })
totals-chart = Strafpoint i alt
totals-chart-text = Strafpoint i alt efter hver runde, fra runde { $number }. { $totals }
rounds-axis = Runde
table-ended = Bord { $number } er afsluttet.
ask-leave = **Vil du forlade kampen?** En AI tager din plads.
ask-leave-alone = **Vil du forlade kampen?** Den slutter, da ingen andre spiller.
ask-leave-lobby = **Vil du forlade lobbyen?**
ask-leave-waiting = **Vil du opgive den plads, du bad om?**
ask-end = **Vil du afslutte kampen for alle?**
ask-end-lobby = **Vil du lukke lobbyen?**
ask-remove = **Hvem skal fjernes?** Spilleren kan ikke vende tilbage til bordet.
removed = Spilleren er fjernet fra lobbyen.
ask-hint = **Vil du have et tip?** Så får du højst én stjerne, og din rating kan ikke stige.
ask-undo = **Vil du fortryde?** Så får du højst én stjerne, og din rating kan ikke stige.
ask-undo-unrated = **Vil du fortryde?** Så giver kampen højst én stjerne.
ask-hint-unrated = **Vil du have et tip?** Så giver kampen højst én stjerne.
cost-lobby = Det koster ingenting.
cost-daily = Så mister du dagens eneste forsøg.
cost-challenge = Så opgiver du dit første forsøg. Et nyt giver højst én stjerne.
cost-walked-out = Så får du sidstepladsen.
cost-unrated = Kampen er ikke ratet, så du mister intet, men du kan ikke vinde den.
cost-no-round = Ingen runde er færdig, så kampen tæller ikke for dem, der bliver.
cost-called-off = De, der bliver, mister ikke rating.
cost-ended-it = Den nuværende stilling tæller, og din rating kan kun falde.
cost-cut-short = Din rating kan kun falde, alt efter hvor langt kampen er nået.
cost-staller = { $name } har ladet jer vente over et døgn og får sidstepladsen.
cost-took-over = Du overtog pladsen, så det koster dig intet.
cost-forfeited = Du får 0 for denne etape og skal melde dig til igen for at komme med i næste.
cost-stage = Etapen tæller med stillingen nu, og aftenen fortsætter.
table-deleted = Bordets besked er væk. `/sevens table` henter den tilbage.
table-unreachable = Jeg kan ikke opdatere bordets besked. `/sevens table` sender den igen.
reason-only-card = er det eneste kort, du kan spille
reason-goes-out = er dit sidste kort og vinder runden
reason-opens-way = baner vej for { $other }
reason-holds-seven = lader dig beholde { $other } i en kulør, du næsten ikke har brug for
reason-keeps-back = lader dig beholde { $other }, som blokerer { $count } af de andres kort
reason-opens-nothing = åbner ikke for noget hos de andre
reason-frees-fewest = frigør færrest kort for de andre ({ $count })
reason-sheds-points = sparer dig for { $count } strafpoint
reason-search = klarede sig bedst mod de kort, de andre nok har
review-title = Din analyse af runde { $number }
best-title = Bedst muligt · runde { $number }
best-card = Spil { $card }.
best-end = Runden slutter, og du får { $count } strafpoint.
review-outcome = { $count ->
    [0] Du fik ingen strafpoint i runden.
   *[other] Du fik { $count } strafpoint i runden.
}
review-turn = **Din { $number }. tur**
skill = { $good } af dine { $count } valg var på højde med Svær AI.
review-finding = Du spillede { $played }. { $better } havde i snit sparet { $cost } strafpoint: Det { $reason }.
review-clean = { $count ->
    [0] Du havde intet reelt valg i denne runde.
    [one] Du havde ét reelt valg, og jeg fandt intet klart bedre.
   *[other] Du havde { $count } reelle valg, og jeg fandt intet klart bedre.
}
review-by-ai = { $count ->
    [one] En AI spillede ét af dine kort, og det vurderes ikke.
   *[other] En AI spillede { $count } af dine kort, og de vurderes ikke.
}
review-method = Vurderet ud fra det, du kunne vide på det tidspunkt.
best-method = Set i bakspejlet.

## Help

help-sevens =
    Slip af med dine kort før de andre. Ruder syv åbner.
    - Læg en syver eller næste kort op eller ned i kuløren. Meld kun pas, hvis intet passer.
    - Kort på hånden giver strafpoint: es 1, billedkort 10, resten pålydende.
    - Ved pointgrænsen vinder den, der har færrest.
help-sevens-buttons =
    Tryk for at spille et kort. Hver kulør har to knapper: én til den høje ende og én til den lave.
    {"**"}Fortryd** tager dit sidste kort tilbage, hvis de andre tillader det. **Tip** foreslår et kort.
    {"**"}Mere** viser alle runders point, en gratis analyse af dine valg og **Auto**, der spiller, når du intet valg har.
    {"**"}Opdater** vækker en hånd, der er gået i stå, og `/sevens hand` åbner den igen.
help-sevens-tips =
    - Dine esser, toere, damer og konger er sværest at komme af med. Spil hen imod dem.
    - Ligger dine kort i en kulør tæt på syveren, så hold på den syver.
    - Mod slutningen bør du spille esser og konger først: De hjælper ingen.
    - Dit sidste kort i en kulør spærrer for de andre, medmindre det er et es eller en konge. Gem det, så længe du kan.
help-sevens-ratings =
    1. En kamp til 100 eller mere rates efter placering.
    2. Hvis du går, afbryder en runde eller lader de andre vente for længe, får du sidstepladsen.
    3. Din rating stiger kun, hvis kampen når pointgrænsen, du hverken tog tip eller fortrød, og ingen AI valgte de fleste af dine kort. Ellers kan den kun falde.
help-sevens-groups =
    {"**"}Et bord** har plads til syv. Kommer du sent, så tryk på Vær med; siger værten ja, afløser du en AI.
    {"**"}Et langsomt spil** har `clock` på en time eller mere og pinger dig, når det er din tur.
    {"**"}En spilleaften** er for 2–64 spillere: `/sevens night`. Alle trykker på Vær med, og jeg fordeler jer. Hver etape er tre runder og giver 100 point til vinderen og 0 til den sidste. Flest point vinder. Tilføj `at` for et tidspunkt og `weekly` for at gentage den.
help-sevens-house =
    {"**"}Hjerter åbner:** som sædvanlig, men med hjerter syv.
    {"**"}Ristiseiska**, fra Finland:
    - Klør syv åbner, og en 8’er kræver sin 6’er.
    - Efter et es eller en konge må du spille videre eller trykke Færdig.
    - Den, der sidst meldte pas, har brikken 🪙 og får 25 strafpoint.
    - Knægt koster 11, dame 12, konge 13 og es 14.
    Vælg dem under `rules`, når du starter et bord eller en aften. De er ikke ratet.
    {"**"}Dagens Syvere:** `/sevens daily` giver alle de samme tre runder og ét forsøg.
help-sevens-picture = Et gitter midt i en runde og en hånd, hvor de spilbare kort er markeret.

## Refusals

too-many-tables = Du sidder ved { $limit } borde, og det er grænsen. Forlad et med `/sevens leave` på dets server.
ai-busy = Jeg har for travlt til at give tip, så det tæller ikke som hjælp. Prøv igen om lidt.
bad-target = Pointgrænsen skal være fra { $lowest } til { $highest }.
bad-rounds = En kamp kan have 1 til { $highest } runder.
rounds-or-target = En kamp slutter ved `target` eller efter `rounds`. Angiv kun det ene.
bad-clock = Tiden skal være fra { $lowest } til { $highest } sekunder, eller 0 for at slå uret fra.
role-not-mentionable = Du kan kun invitere roller, alle må nævne, og aldrig hele serveren.
cannot-invite = Du kan invitere en anden person på en server eller i en gruppechat. AI tager de tomme pladser.
no-table = Du har intet bord her. Åbn et med `/sevens start`.
rule-not-seated = Du har ingen plads ved dette bord. Åbn dit eget med `/sevens start`.
you-left = Du har forladt dette bord.
no-seat-here = Du har ingen plads ved dette bord.
question-outdated = Kampen er gået videre, siden jeg spurgte, så der skete intet.
rematch-started = Omkampen er allerede i gang i { $channel }. Er en AI med, så tryk på Vær med der.
rule-already-seated = Du har allerede en plads ved dette bord.
rule-already-started = Kampen er allerede begyndt.
rule-table-closed = Bordet er lukket. Åbn et nyt med `/sevens start`.
rule-table-full = Alle { $count } pladser er taget eller reserveret. `/sevens night` har plads til 64.
rule-turned-away = Værten har ingen plads til dig lige nu.
rule-removed = Værten har fjernet dig fra bordet. Åbn dit eget med `/sevens start`.
rule-not-in-lobby = Den spiller er ikke længere i lobbyen.
rule-host-admits = Værten bestemmer, hvem der får en plads.
rule-no-knock = Den anmodning gælder ikke længere.
rule-night-seats = Bordet er del af en spilleaften. Tryk på Vær med på aftenens besked for at komme med i næste etape.
rule-night-no-help = Tip og Fortryd er slået fra på spilleaftener.
rule-night-goes-on = På en spilleaften spilles kampen til ende. Du kan bruge `/sevens leave`.
rule-join-first = Sæt dig ved bordet, før du starter.
rule-host-starts = Værten starter kampen. Efter { $minutes } minutter kan alle ved bordet starte.
rule-host-ends = Værten er **{ $name }**. Kun værten eller en med tilladelsen Administrer server kan afslutte bordet. Du kan bruge `/sevens leave`.
rule-round-not-over = Runden er ikke slut endnu.
round-not-yours = Runde { $number } blev spillet, før du overtog pladsen, så du har ingen valg at analysere.
review-not-yet = Alle har de samme kort, så det bedst mulige spil vises først, når dagens rangliste lukker, { $when }. Et fuldført forsøg står i `/history`.
deal-not-ready = Jeg blander stadig dagens kort. Prøv igen om få sekunder.
rule-only-pass = Ingen af dine kort passer, så der er intet at vælge.
rule-cannot-undo = Du kan kun fortryde et kort i samme runde, og før en anden person spiller et.
rule-undo-already-asked = Du har allerede bedt om at fortryde det kort.
rule-undo-waits-for-others = Dit ja er talt med. Nu mangler de andre.
rule-no-vote = Ingen beder om at fortryde et kort.
rule-not-forced = Her har du et valg, så Auto spiller ikke.
rule-round-over = Runden er slut.
rule-not-your-turn = Det er ikke din tur.
rule-must-play = Du kan ikke melde pas: { $card } kan spilles.
rule-not-in-hand = Du har ikke { $card }.
rule-does-not-fit = Du kan ikke spille { $card }: { $other } skal lægges først.
