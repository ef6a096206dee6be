### Norsk bokmål. Model-translated from English.

## Slash commands

command-sevens = Spill Syvere med venner eller mot KI
command-sevens-start = Åpne et bord. KI tar de ledige plassene
command-sevens-daily = Spill dagens tre runder privat: ett forsøk og samme kort for alle
command-sevens-hand = Se hånden din privat
command-sevens-table = Hent et bord eller det siste resultatet ditt ned til bunnen av kanalen
command-sevens-leave = Gi plassen din til en KI. I en ratet kamp teller det som sisteplass
command-sevens-end = Avslutt en kamp. Gjør du det midt i en runde du selv spiller, får du sisteplassen
option-ai = Hvor godt KI-en spiller (standard: Middels)
option-target = Antall straffepoeng som avslutter kampen, 25 til 500. Fra 100 er den ratet
option-clock = Sekunder per tur, fra 15 opp til tre dager. 0 slår av klokka
option-seats = Plasser ved bordet, 3 til 7 (standard: 4)
option-rounds = Spill et fast antall runder i stedet for til en poenggrense. Ikke ratet
option-house-rules = Husreglene i Syvere. Bare standardreglene er ratet
option-invite = En person eller rolle som inviteres til lobbyen med ett ping

## Buttons

button-join = Bli med
button-leave = Forlat
button-start = Start
button-admit = Ja, slipp inn
button-hand = Min hånd
button-pass = Pass
button-done = Ferdig
button-refresh = Oppdater
button-agree = Godta
button-refuse = Avslå
button-next = Neste runde
button-review = Analyse
button-best = Best mulig
button-round = Runde { $number }
button-next-choice = Neste valg
button-scores = Poeng
button-rules = Regler
button-more = Mer
button-less = Tilbake
button-ask-leave = Forlat
button-yes-leave = Ja, forlat
button-yes-end = Ja, avslutt
button-yes-sevens-hint = Ja, gi hint
button-yes-sevens-undo = Ja, angre
vote-no = Nei
vote-yes = Ja
button-rematch = Omkamp
button-again = Spill igjen
button-level = Mot { $level }
button-ask-remove = Fjern spiller
button-switch = Bli med der

## Sevens

table-name = Bord { $number }
daily-round-title = Dagens Syvere · runde { $number } av { $count }
to-target = til { $target }
ai-level = KI: { $level }
ai-name = { $name } `KI`
ai-names-easy = 🐝 Bie, 🦆 And, 🐸 Frosk, 🐌 Snegl, 🐟 Sild, 🦐 Reke, 🐭 Mus
ai-names-medium = 🐕 Hund, 🦀 Krabbe, 🦢 Svane, 🦦 Oter, 🐈 Katt, 🐀 Rotte, 🐇 Hare
ai-names-hard = 🐻 Bjørn, 🦈 Hai, 🦅 Ørn, 🦊 Rev, 🦉 Ugle, 🐋 Hval, 🐺 Ulv
left-name = { $name } (KI)
seat-then = { $before }, så { $name }
free-seat = *ledig, ellers en KI*
tag-host = vert
tag-away = borte
tag-paused = på pause
tag-lobby = lobby
tag-result = resultatet ditt
tag-round = runde { $number }
tag-round-of = runde { $number } av { $count }
lobby-waits = Venter på at **{ $name }** trykker Start.
lobby-anyone-starts = Etter { $minutes } minutter kan alle ved bordet starte.
lobby-clock = { $span } per tur, med mindre du spiller alene.
lobby-no-clock = Ingen tidsgrense.
span-seconds = { $count ->
    [one] 1 sekund
   *[other] { $count } sekunder
}
span-minutes = { $count ->
    [one] 1 minutt
   *[other] { $count } minutter
}
span-hours = { $count ->
    [one] 1 time
   *[other] { $count } timer
}
span-days = { $count ->
    [one] 1 dag
   *[other] { $count } dager
}
lobby-rated = Ratet kamp. Går du, får du sisteplassen.
lobby-rounds = { $count ->
    [one] Én runde, ikke ratet.
   *[other] { $count } runder, ikke ratet.
}
house-line-hearts = Hjerter syv åpner.
house-line-ristiseiska = Ristiseiska: kløver 7 åpner, en 8-er krever sin 6-er, ess og konge gir ekstra tur, et ess koster 14, og siste pass 25.
goal-and-opening = Bli kvitt kortene før de andre. { $card } åpner.
house-rules-standard =
    - Legg en 7-er eller neste kort opp eller ned i fargen. Meld pass bare når ingenting passer.
    - Når en spiller er tom for kort, gir de andres kort straffepoeng: ess 1, bildekort 10, resten pålydende.
house-rules-hearts = { house-rules-standard }
house-rules-ristiseiska =
    - Legg en 7-er eller neste kort opp eller ned i fargen. En 8-er krever sin 6-er. Meld pass bare hvis du ikke kan legge.
    - Etter ess eller konge kan du spille videre eller trykke Ferdig.
    - Når en spiller er tom for kort, gir de andres kort straffepoeng: knekt 11, dame 12, konge 13, ess 14, resten pålydende.
    - Den som sist meldte pass, har brikken 🪙, som koster 25.
lobby-closes = Stenger { $when } hvis ingen starter.
lobby-closed = Denne lobbyen er stengt.
lobby-idle = Lobbyen stengte fordi ingen startet. Åpne en ny med `/sevens start`.
panel-lobby = Du har en plass. Hånden din vises her når kampen begynner. Gjør den ikke det, trykker du på Oppdater.
to-table = [Gå til bordet]({ $link })
panel-retired = Hånden din er åpen i en nyere melding.
knock = **{ $name }** vil gjerne avløse en KI. **{ $host }**, er det greit?
knock-in-lobby = **{ $name }** vil også være med. **{ $host }**, vil du legge til en plass?
knock-waits = Jeg har spurt verten. Får du plass, vises hånden din her i neste runde.
knock-admitted = Du overtar plass og straffepoeng (nå { $count }) fra **{ $name }** i neste runde. Hånden din vises her.
knock-last-round = Dette er siste runde, så du er med fra omkampen. Den vises her.
knock-ended = Kampen tok slutt før du fikk plassen. Du kan bli med i omkampen.
knock-too-late = Kampen er i gang, og alle plasser er opptatt. Start en ny med `/sevens start`.
arrives = **{ $name }** tar over for { $other } i neste runde.
arrives-too-late = **{ $name }** er med i omkampen i stedet for { $other }.
which-table = Hvilket bord?
more-tables = Har et bord ingen knapp, bruker du `/admin end` med nummeret.
suit-closed = { $suit }: ikke åpnet.
suit-open = { $suit }: { $low } til { $high }.
hand-in-words = Hånden din: { $cards }.
seat-cards = { $count } kort
seat-total = { $count } p.
seat-score = straff { $penalty } · totalt { $total }
seat-played = { $name } spilte { $card }.
seat-passed = { $name } meldte pass.
cards-held = Kort: { $seats }
cards-left = Kort på hånden gir straffepoeng:
points = { $count } straffepoeng
passed = pass
token = har brikken
passes = { $count ->
    [one] pass
   *[other] { $count } × pass
}
turn-of = Tur: **{ $name }**
turn-clock = slutter { $when }
your-turn = **Din tur**
your-turn-how = **Din tur:** trykk på et lyst kort
your-turn-in-words = **Din tur.** Du kan spille { $cards }
your-turn-to-pass = **Din tur:** du må melde pass
your-turn-again = **Spill videre,** eller trykk Ferdig
your-turn-done = **Ingen flere passer:** trykk Ferdig
your-answer = **Bordet venter på svaret ditt.**
you-are-away = En KI har plassen din. Trykk på Oppdater for å få den tilbake.
table-first-game = Trykk på **Min hånd** for å se kortene dine og spille.
teach-sevens-goal = Kort du ikke får lagt, gir straffepoeng. **Færrest vinner.**
teach-token = 🪙 viser hvem som sist meldte pass. Det gir { $count } straffepoeng.
teach-fitting = Legg en 7-er, eller bygg videre.
teach-opening = { $card } åpner hver runde.
teach-six-first = Legg 7, så 6, så opp eller ned.
teach-auto = Fra nå av tar Auto turene der du ikke har noe valg. Du kan slå det av under **Mer**.
wins-at-target = **Færrest straffepoeng vinner** når en spiller kommer til { $target }.
wins-after-rounds = { $count ->
    [one] **Færrest straffepoeng vinner.**
   *[other] **Færrest straffepoeng vinner** etter { $count } runder.
}
auto-offer = **Auto** kan spille når du ikke har noe valg. Tempoet kan avsløre det.
auto-played = Auto spilte for deg: { $turns }
ping = { $who }, din tur i Syvere
ping-joined = { $who }, **{ $name }** har satt seg ved bordet ditt i Syvere.
call-invited = { $who }, **{ $name }** inviterer til Syvere.
call-rematch = { $who }, **{ $name }** vil ha omkamp.
not-called = Lobbyen er åpen, men { $who } ble ikke pinget: Ping er slått av, eller du har invitert forgjeves den siste timen.
called-already = { $who } er allerede invitert til [lobbyen din]({ $link }).
rematch-is-called = **Det er invitert til omkamp.**
other-lobby = **{ $name }** [venter allerede på spillere]({ $link }) her.
own-lobby = Du sitter også i [en tidligere lobby]({ $link }) her. Alle kan bli med der, så forlat den du ikke trenger.
ping-started = { $who }, kampen i Syvere har begynt.
news-left = **{ $name }** gikk, og en KI spiller videre.
news-no-room = Kampen begynte uten **{ $name }**, som hadde bedt om en plass.
news-took-over = **{ $name }** tok over en plass.
news-host-changed = **{ $name }** er vert nå.
news-timed-out = **{ $name }** brukte opp tiden, så en KI spilte { $card }.
news-timed-out-pass = **{ $name }** brukte opp tiden, så en KI meldte pass.
news-timed-out-turn = **{ $name }** brukte opp tiden, så en KI tok turen.
news-undo-done = **{ $name }** angret { $card }.
news-undo-refused = **{ $other }** lot ikke **{ $name }** angre.
news-undo-withdrawn = **{ $name }** vil ikke lenger angre.
news-undo-expired = **{ $name }** får ikke angre: Svaret kom ikke i tide.
paused = **Pause:** ingen spiller. Trykk på en knapp for å fortsette. Ellers slutter kampen { $when }.
undo-asked = Får **{ $name }** angre { $card }? Venter på { $voters }; utløper { $when }.
went-out-with = **{ $name } vant runden** med { $card }
cards-before = Før det: { $cards }
paid = Straffepoeng: { $seats }
token-paid = 🪙 { $name } meldte pass sist: { $count } medregnet
last-round = **{ $name }** vant runde { $number }. Du fikk { $count } straffepoeng.
last-round-won = Du vant runde { $number } og fikk { $count } straffepoeng.
last-round-missed = **{ $name }** vant runde { $number }.
sheet-title = Poeng · runde { $number } av { $count }
all-rounds = **Alle runder**
next-round-clock = Neste runde begynner av seg selv { $when }.
match-won = { $count ->
    [one] 🏆 **{ $names }** vinner kampen!
   *[other] 🏆 **{ $names }** deler seieren!
}
table-won = { $count ->
    [one] **{ $names }** vinner ved bordet.
   *[other] **{ $names }** deler seieren.
}
match-no-win = **Ingen vinner:** { $names } hadde færrest straffepoeng, men plassen byttet spiller underveis.
ended-by = **{ $name } avsluttet kampen.**
ended-ended = **Kampen ble avsluttet.**
ended-called-off = **En administrator avsluttet kampen.**
ended-night-over = **Kvelden ble avsluttet.**
ended-deserted = **Kampen tok slutt,** siden alle gikk.
ended-lapsed = **Kampen tok slutt,** siden ingen kom tilbake.
counts-rated = Ratet kamp.
day-total = **Totalt: { $count }**
day-hard = Vanskelig KI på samme plass: { $count }
day-best = Best mulig, sett i ettertid: { $count }
day-late = Ikke på topplisten: dagen var over.
day-next = Nye kort hver dag kl. { $time }.
day-deadline = Ett forsøk · frist { $when }
day-given-up = **Ikke fullført.** Det var ditt eneste forsøk med disse kortene.
counts-no-round = Teller ikke: ingen runde ble spilt ferdig.
counts-called-off = Ikke ratet for dem som ble igjen: Kampen ble stoppet utenfra.
counts-cut-short = Avbrutt, så ratingen kunne bare falle, alt etter hvor langt dere kom.
counts-walked-out = { $name } gikk eller avbrøt en runde og får sisteplassen.
counts-stalled = { $name } lot de andre vente og får sisteplassen.
counts-ended-it = { $name } avbrøt: Stillingen teller fullt, men ratingen kan ikke stige.
counts-assisted = { $name } fikk hint eller angret, så ratingen kunne ikke stige.
counts-ai-played = { $name }: en KI valgte de fleste kortene, så det er ingen seier, og ratingen kunne ikke stige.
counts-took-over = { $name } tok over en plass og blir ikke ratet.
counts-stage = Den teller for kvelden i { $channel } når hele etappen er spilt, og endrer ingen rating.
counts-night-over = Teller ikke: etappen ble ikke spilt ferdig.
counts-forfeited = { $name } spilte ikke ferdig, får 0 og må melde seg på kvelden igjen.
rating-change = rating { $rating } ({ $change })
totals-chart = Straffepoeng totalt
totals-chart-text = Straffepoeng totalt etter hver runde, fra runde { $number }. { $totals }
rounds-axis = Runde
table-ended = Bord { $number } er avsluttet.
ask-leave = **Vil du forlate kampen?** En KI tar plassen din.
ask-leave-alone = **Vil du forlate kampen?** Den slutter, siden ingen andre spiller.
ask-leave-lobby = **Vil du forlate lobbyen?**
ask-leave-waiting = **Vil du gi fra deg plassen du ba om?**
ask-end = **Vil du avslutte kampen for alle?**
ask-end-lobby = **Vil du stenge lobbyen?**
ask-remove = **Hvem skal fjernes?** Spilleren kan ikke komme tilbake til bordet.
removed = Spilleren er fjernet fra lobbyen.
ask-hint = **Vil du ha et hint?** Da får du høyst én stjerne, og ratingen kan ikke stige.
ask-undo = **Vil du angre?** Da får du høyst én stjerne, og ratingen kan ikke stige.
ask-undo-unrated = **Vil du angre?** Da gir kampen høyst én stjerne.
ask-hint-unrated = **Vil du ha et hint?** Da gir kampen høyst én stjerne.
cost-lobby = Det koster ingenting.
cost-daily = Da mister du dagens eneste forsøk.
cost-challenge = Da gir du opp ditt første forsøk. Et nytt gir høyst én stjerne.
cost-walked-out = Da får du sisteplassen.
cost-unrated = Kampen er ikke ratet, så du taper ikke rating, men kan ikke vinne.
cost-no-round = Ingen runde er ferdig, så kampen teller ikke for dem som blir.
cost-called-off = De som blir igjen, mister ikke rating.
cost-ended-it = Stillingen så langt teller, og ratingen din kan bare falle.
cost-cut-short = Ratingen din kan bare falle, alt etter hvor langt kampen har kommet.
cost-staller = { $name } har latt dere vente over et døgn og får sisteplassen.
cost-took-over = Du tok over plassen, så det koster deg ingenting.
cost-forfeited = Du får 0 for denne etappen og må melde deg på igjen for å bli med i neste.
cost-stage = Etappen teller slik det står nå, og kvelden fortsetter.
table-deleted = Meldingen med bordet er borte. `/sevens table` henter den tilbake.
table-unreachable = Jeg får ikke oppdatert meldingen med bordet. `/sevens table` sender den på nytt.
reason-only-card = er det eneste kortet du kan spille
reason-goes-out = er det siste kortet ditt og vinner runden
reason-opens-way = baner vei for { $other }
reason-holds-seven = lar deg beholde { $other } i en farge du nesten ikke trenger
reason-keeps-back = lar deg beholde { $other }, som blokkerer { $count } av de andres kort
reason-opens-nothing = åpner ingenting for de andre
reason-frees-fewest = frigjør færrest kort for de andre ({ $count })
reason-sheds-points = sparer deg for { $count } straffepoeng
reason-search = ga best resultat mot kortene de andre trolig har
review-title = Din analyse av runde { $number }
best-title = Best mulig · runde { $number }
best-card = Spill { $card }.
best-end = Runden slutter, og du får { $count } straffepoeng.
review-outcome = { $count ->
    [0] Du fikk ingen straffepoeng i runden.
   *[other] Du fikk { $count } straffepoeng i runden.
}
review-turn = **Din { $number }. tur**
skill = { $good } av dine { $count } valg var på høyde med Vanskelig KI.
review-finding = Du spilte { $played }. { $better } ville i snitt ha spart { $cost } straffepoeng: Det { $reason }.
review-clean = { $count ->
    [0] Du hadde ikke noe reelt valg i denne runden.
    [one] Du hadde ett reelt valg, og jeg fant ikke noe klart bedre.
   *[other] Du hadde { $count } reelle valg, og jeg fant ikke noe klart bedre.
}
review-by-ai = { $count ->
    [one] En KI spilte ett av kortene dine, og det vurderes ikke.
   *[other] En KI spilte { $count } av kortene dine, og de vurderes ikke.
}
review-method = Vurdert ut fra det du kunne vite der og da.
best-method = Sett i ettertid.

## Help

help-sevens =
    Bli kvitt kortene før de andre. Ruter syv åpner.
    - Legg en syver eller neste kort opp eller ned i fargen. Meld pass bare når ingenting passer.
    - Kort på hånden gir straffepoeng: ess 1, bildekort 10, resten pålydende.
    - Ved poenggrensen vinner den som har færrest.
help-sevens-buttons =
    Trykk for å spille et kort. Hver farge har to knapper: én til den høye enden og én til den lave.
    {"**"}Angre** tar tilbake det siste kortet ditt hvis de andre godtar det. **Hint** foreslår et kort.
    {"**"}Mer** viser poengene fra alle runder, en gratis analyse av valgene dine og **Auto**, som spiller når du ikke har valg.
    {"**"}Oppdater** vekker en hånd som har stoppet opp, og `/sevens hand` åpner den igjen.
help-sevens-tips =
    - Ess, toere, damer og konger er vanskeligst å bli kvitt. Spill deg fram til dem.
    - Ligger kortene dine i en farge nær syveren, så hold på den syveren.
    - Mot slutten bør du spille ess og konger først: De hjelper ingen.
    - Det siste kortet ditt i en farge sperrer for de andre, med mindre det er ess eller konge. Spar det så lenge du kan.
help-sevens-ratings =
    1. En kamp til 100 eller mer rates etter plassering.
    2. Hvis du går, avbryter en runde eller lar de andre vente for lenge, får du sisteplassen.
    3. Ratingen din stiger bare hvis kampen når poenggrensen, du verken tok hint eller angret, og ingen KI valgte de fleste kortene dine. Ellers kan den bare falle.
help-sevens-groups =
    {"**"}Et bord** har plass til syv. Kommer du sent, så trykk på Bli med; sier verten ja, avløser du en KI.
    {"**"}Et langsomt spill** har `clock` på en time eller mer og pinger deg når det er din tur.
    {"**"}En spillkveld** er for 2–64 spillere: `/sevens night`. Alle trykker på Bli med, og jeg fordeler dere. Hver etappe er tre runder og gir 100 poeng til vinneren og 0 til den siste. Flest poeng vinner. Legg til `at` for et tidspunkt og `weekly` for å gjenta den.
help-sevens-house =
    {"**"}Hjerter åpner:** som vanlig, men med hjerter syv.
    {"**"}Ristiseiska**, fra Finland:
    - Kløver syv åpner, og en 8-er krever sin 6-er.
    - Etter ess eller konge kan du spille videre eller trykke Ferdig.
    - Den som sist meldte pass, har brikken 🪙 og får 25 straffepoeng.
    - Knekt koster 11, dame 12, konge 13 og ess 14.
    Velg dem under `rules` når du starter et bord eller en kveld. De er ikke ratet.
    {"**"}Dagens Syvere:** `/sevens daily` gir alle de samme tre rundene og ett forsøk.
help-sevens-picture = Et rutenett midt i en runde og en hånd der de spillbare kortene er markert.

## Refusals

too-many-tables = Du sitter ved { $limit } bord, og det er grensen. Forlat ett med `/sevens leave` på serveren der det står.
ai-busy = Jeg har det for travelt til å gi hint, så det teller ikke som hjelp. Prøv igjen om litt.
bad-target = Poenggrensen må være fra { $lowest } til { $highest }.
bad-rounds = En kamp kan ha 1 til { $highest } runder.
rounds-or-target = En kamp slutter ved `target` eller etter `rounds`. Oppgi bare én av dem.
bad-clock = Tiden må være fra { $lowest } til { $highest } sekunder, eller 0 for å slå av klokka.
role-not-mentionable = Du kan bare invitere roller alle kan nevne, og aldri hele serveren.
cannot-invite = Du kan invitere en annen person på en server eller i en gruppechat. KI tar de ledige plassene.
no-table = Du har ikke noe bord her. Åpne et med `/sevens start`.
rule-not-seated = Du har ingen plass ved dette bordet. Åpne ditt eget med `/sevens start`.
you-left = Du har forlatt dette bordet.
no-seat-here = Du har ingen plass ved dette bordet.
question-outdated = Kampen har gått videre siden jeg spurte, så ingenting skjedde.
rematch-started = Omkampen er allerede i gang i { $channel }. Er en KI med, så trykk på Bli med der.
rule-already-seated = Du har allerede en plass ved dette bordet.
rule-already-started = Kampen har allerede begynt.
rule-table-closed = Bordet er stengt. Åpne et nytt med `/sevens start`.
rule-table-full = Alle { $count } plasser er tatt eller reservert. `/sevens night` har plass til 64.
rule-turned-away = Verten har ingen plass til deg akkurat nå.
rule-removed = Verten har fjernet deg fra bordet. Åpne ditt eget med `/sevens start`.
rule-not-in-lobby = Den spilleren er ikke lenger i lobbyen.
rule-host-admits = Verten bestemmer hvem som får en plass.
rule-no-knock = Den forespørselen gjelder ikke lenger.
rule-night-seats = Bordet er del av en spillkveld. Trykk på Bli med på kveldens melding for å bli med i neste etappe.
rule-night-no-help = Hint og Angre er slått av på spillkvelder.
rule-night-goes-on = På en spillkveld spilles kampen ferdig. Du kan bruke `/sevens leave`.
rule-join-first = Sett deg ved bordet før du starter.
rule-host-starts = Verten starter kampen. Etter { $minutes } minutter kan alle ved bordet starte.
rule-host-ends = Verten er **{ $name }**. Bare verten eller noen med tillatelsen Administrer server kan avslutte bordet. Du kan bruke `/sevens leave`.
rule-round-not-over = Runden er ikke over ennå.
round-not-yours = Runde { $number } ble spilt før du overtok plassen, så du har ingen valg å analysere.
review-not-yet = Alle har de samme kortene, så det best mulige spillet vises først når dagens toppliste stenger, { $when }. Et fullført forsøk står i `/history`.
deal-not-ready = Jeg stokker fortsatt kortene. Prøv igjen om noen sekunder.
rule-only-pass = Ingen av kortene dine passer, så det er ingenting å velge.
rule-cannot-undo = Du kan bare angre et kort i samme runde, og før en annen person spiller et.
rule-undo-already-asked = Du har allerede bedt om å angre det kortet.
rule-undo-waits-for-others = Du har sagt ja. Nå mangler de andre.
rule-no-vote = Ingen ber om å angre et kort.
rule-not-forced = Her har du et valg, så Auto spiller ikke.
rule-round-over = Runden er over.
rule-not-your-turn = Det er ikke din tur.
rule-must-play = Du kan ikke melde pass: { $card } kan spilles.
rule-not-in-hand = Du har ikke { $card }.
rule-does-not-fit = Du kan ikke spille { $card }: { $other } må legges først.
