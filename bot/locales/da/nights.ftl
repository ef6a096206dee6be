## Slash command

command-sevens-night = Hold en spilleaften for 2 til 64 spillere med flere borde og én mester
option-at = Hvornår den starter: 20.00, fre 20:00, om 30 min (standard: når du trykker på Start)
option-timezone = Tidspunktets tidszone: en by eller et land (standard: serverens)
option-stages = Antal etaper på tre runder, 1 til 6 (standard: 3)
option-weekly = Hold den hver uge på samme tid. Kræver Administrer server

## The message

night = Syvere-aften
time-pattern = EEEE d. MMMM HH:mm
button-end-night = Afslut aftenen
button-yes-start = Ja, start nu
button-next-table = Mit næste bord
night-starts = Starter { $moment } ({ $when }).
night-waits = Den begynder, når arrangøren trykker på Start. Sker der intet, aflyses den { $when }.
night-weekly = Hver { $day } kl. { $time }
night-organiser = Arrangeret af { $name }
night-rules = { $stages ->
    [one] Én etape
   *[other] { $stages } etaper
} på { $rounds } runder. Tryk på **Vær med**, så får du en plads og et ping, når den starter.
night-count = { $count ->
    [one] 1 tilmeldt
   *[other] { $count } tilmeldte
}
night-reminder = Syvere-aftenen begynder { $when }. Du kan stadig nå at være med.
night-is-off = **Syvere-aftenen er aflyst**
night-next-week = Den næste er { $moment }.
night-stage = etape { $number } af { $count }
night-break = Pladserne fordeles { $when }. Man kan stadig nå at være med.
night-newcomers = Med fra næste etape: { $names }
night-scoring = En etape giver { $full } point for førstepladsen og 0 for sidstepladsen. Flest point vinder, dernæst færrest strafpoint.
tag-out = skal melde sig til igen
tag-absent = fraværende
tag-ended-it = afsluttede aftenen
nameless = En spiller
night-won = { $count ->
    [0] Ingen spillede en etape færdig, så der er ingen mester.
    [one] 🏆 **{ $names }** er aftenens mester!
   *[other] 🏆 **{ $names }** deler førstepladsen!
}
night-tie-broken = Det stod lige, så færrest strafpoint i forhold til bordet afgjorde det.
night-counts = Aftenen tæller på `/leaderboard` for spilleaftener, men ændrer ingen rating.
night-counts-not = Aftenen tæller ikke på ranglisten. Det kræver, at { $count } personer har spillet.
night-chart = De førendes point, etape for etape
stages-axis = Etape
night-over-ended = Syvere-aftenen blev afsluttet.
night-over-too-few = Syvere-aftenen blev aflyst, da færre end to var med.
night-over-idle = Syvere-aftenen blev aflyst, da ingen startede den.
night-over-missed = Syvere-aftenen blev aflyst, fordi jeg var væk, da den skulle begynde.
night-player-ends = Du spiller selv med i aften, så du kan ikke afslutte et bord. Uret holder spillet i gang.
night-weeks-have-stopped = Efter to tomme uger i træk holdes den ikke længere hver uge.
night-weeks-ended = Den holdes ikke længere hver uge.
ask-end-night = **Vil du afslutte aftenen for alle?**
ask-start-night = **Vil du starte aftenen nu?** Den skulle først begynde { $when }, og de tilmeldte er her måske ikke.
night-is-started = Aftenen er begyndt.
which-night = Hvilken aften?
which-to-leave = Hvad vil du forlade?
which-to-end = Hvad vil du afslutte?
night-number = Aften { $number }
open-nights = Spilleaftener
open-nights-footer = Tryk på en for at afslutte den
cost-end-night = Bordene stopper, og kun de færdige etaper tæller.
cost-end-own-night = Du spiller selv med, så du får sidstepladsen og ingen point.
night-weeks-stop = Den holdes så ikke længere hver uge.
night-weeks-go-on = Næste uges aften afholdes stadig. Afslut også den, hvis de ugentlige aftener skal stoppe.
zone-is-remembered = Serverens tidszone er nu { $zone }. Den ændres med `/admin defaults`.

## Refusals

night-needs-bot = En spilleaften kræver en server, der har tilføjet botten. Her har `/sevens start` plads til syv.
weekly-needs-manager = En ugentlig aften kræver Administrer server. Vil du holde én aften, så skriv én dag, fx `fre 20:00`, uden `weekly`.
weekly-needs-time = En ugentlig aften kræver et tidspunkt. Tilføj `at`, fx `fre 20:00`.
too-many-nights = Et medlem kan planlægge { $own } aftener ad gangen, og en server { $limit }. Afslut en først.
bad-time = Jeg kan ikke læse det tidspunkt. Prøv `20.00`, `fre 20:00`, `2027-01-31 20:00` eller `om 30 min`.
unclear-number = Komma eller punktum foran tre cifre kan betyde tusinder eller decimaler. Skriv tallet uden.
wrong-weekday = { $day } falder ikke på den ugedag. Skriv kun dato eller ugedag.
time-of-day-missing = Dagen mangler et klokkeslæt, for eksempel `20:00`.
time-has-passed = Det tidspunkt er passeret.
time-too-far = En aften kan planlægges op til { $days } dage frem.
needs-zone = Serveren har endnu ingen tidszone. Tilføj `timezone`, eller få en administrator til at vælge den i `/admin defaults`.
bad-zone = Jeg kender ikke den tidszone. Skriv en storby nær dig, og vælg fra listen.
several-zones = Navnet passer på flere tidszoner. Vælg fra listen under `timezone`, eller skriv en by og dens land.
night-next = Du er tilmeldt. Du får et ping, når dit bord er klar.
night-no-seat = Du har ingen plads lige nu. Tryk på Vær med på aftenens besked for at få en i næste etape.
night-left = Du er ikke længere med.
night-joined = Du er med.
rule-night-over = Aftenen er slut. Hold en ny med `/sevens night`.
rule-night-full = Alle { $count } pladser er optaget.
rule-night-last-stage = Sidste etape er begyndt, så det er for sent at være med.
rule-night-not-in = Du er ikke tilmeldt denne aften.
rule-night-started = Aftenen er allerede i gang.
rule-night-starts-itself = Den starter af sig selv til tiden. Kun arrangøren eller en med Administrer server kan starte den før.
rule-organiser-starts = Arrangøren starter aftenen. Når tilmeldingen har været åben i { $minutes } minutter, kan alle tilmeldte starte den.
rule-night-too-few = En aften kræver { $count } deltagere. Tryk på Vær med, hvis du selv spiller.
rule-organiser-ends = Kun arrangøren eller en med Administrer server kan afslutte aftenen.
rule-night-no-such-table = Der spilles ikke ved det bord.
