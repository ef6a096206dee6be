## Slash command

command-sevens-night = Hold en spillkveld for 2 til 64 spillere med flere bord og én mester
option-at = Når den starter: 20.00, fre 20:00, om 30 min (standard: når du trykker på Start)
option-timezone = Tidssonen for tidspunktet: en by eller et land (standard: serverens)
option-stages = Antall etapper på tre runder, 1 til 6 (standard: 3)
option-weekly = Hold den hver uke til samme tid. Krever Administrer server

## The message

night = Syvere-kveld
time-pattern = EEEE d. MMMM HH:mm
button-end-night = Avslutt kvelden
button-yes-start = Ja, start nå
button-next-table = Mitt neste bord
night-starts = Starter { $moment } ({ $when }).
night-waits = Den begynner når arrangøren trykker på Start. Skjer det ingenting, avlyses den { $when }.
night-weekly = Hver { $day } kl. { $time }
night-organiser = Arrangert av { $name }
night-rules = { $stages ->
    [one] Én etappe
   *[other] { $stages } etapper
} på { $rounds } runder. Trykk på **Bli med**, så får du en plass og et ping når den starter.
night-count = { $count ->
    [one] 1 påmeldt
   *[other] { $count } påmeldte
}
night-reminder = Syvere-kvelden begynner { $when }. Du rekker fortsatt å bli med.
night-is-off = **Syvere-kvelden er avlyst**
night-next-week = Den neste er { $moment }.
night-stage = etappe { $number } av { $count }
night-break = Plassene fordeles { $when }. Det går fortsatt an å bli med.
night-newcomers = Med fra neste etappe: { $names }
night-scoring = En etappe gir { $full } poeng for førsteplassen og 0 for sisteplassen. Flest poeng vinner, deretter færrest straffepoeng.
tag-out = må melde seg på igjen
tag-absent = fraværende
tag-ended-it = avsluttet kvelden
nameless = En spiller
night-won = { $count ->
    [0] Ingen spilte en etappe ferdig, så det er ingen mester.
    [one] 🏆 **{ $names }** er kveldens mester!
   *[other] 🏆 **{ $names }** deler førsteplassen!
}
night-tie-broken = Det sto likt, så færrest straffepoeng i forhold til bordet avgjorde.
night-counts = Kvelden teller på `/leaderboard` for spillkvelder, men endrer ingen rating.
night-counts-not = Kvelden teller ikke på topplisten. Det krever at { $count } personer har spilt.
night-chart = Ledernes poeng, etappe for etappe
stages-axis = Etappe
night-over-ended = Syvere-kvelden ble avsluttet.
night-over-too-few = Syvere-kvelden ble avlyst fordi færre enn to var med.
night-over-idle = Syvere-kvelden ble avlyst fordi ingen startet den.
night-over-missed = Syvere-kvelden ble avlyst fordi jeg var borte da den skulle begynne.
night-player-ends = Du spiller selv i kveld, så du kan ikke avslutte et bord. Klokka holder spillet i gang.
night-weeks-have-stopped = Etter to tomme uker på rad holdes den ikke lenger hver uke.
night-weeks-ended = Den holdes ikke lenger hver uke.
ask-end-night = **Vil du avslutte kvelden for alle?**
ask-start-night = **Vil du starte kvelden nå?** Den skulle først begynne { $when }, og de påmeldte er kanskje ikke her.
night-is-started = Kvelden har begynt.
which-night = Hvilken kveld?
which-to-leave = Hva vil du forlate?
which-to-end = Hva vil du avslutte?
night-number = Kveld { $number }
open-nights = Spillkvelder
open-nights-footer = Trykk på en for å avslutte den
cost-end-night = Bordene stopper, og bare de ferdige etappene teller.
cost-end-own-night = Du spiller selv, så du får sisteplassen og ingen poeng.
night-weeks-stop = Den holdes da ikke lenger hver uke.
night-weeks-go-on = Neste ukes kveld går som planlagt. Avslutt den også hvis de ukentlige kveldene skal stoppe.
zone-is-remembered = Serverens tidssone er nå { $zone }. Den endres med `/admin defaults`.

## Refusals

night-needs-bot = En spillkveld krever en server som har lagt til boten. Her har `/sevens start` plass til syv.
weekly-needs-manager = En ukentlig kveld krever Administrer server. Vil du holde én kveld, skriver du én dag, som `fre 20:00`, uten `weekly`.
weekly-needs-time = En ukentlig kveld krever et tidspunkt. Legg til `at`, for eksempel `fre 20:00`.
too-many-nights = Et medlem kan planlegge { $own } kvelder om gangen, og en server { $limit }. Avslutt en først.
bad-time = Jeg kan ikke lese det tidspunktet. Prøv `20.00`, `fre 20:00`, `2027-01-31 20:00` eller `om 30 min`.
unclear-number = Komma eller punktum foran tre sifre kan bety tusener eller desimaler. Skriv tallet uten.
wrong-weekday = { $day } faller ikke på den ukedagen. Skriv bare dato eller ukedag.
time-of-day-missing = Dagen mangler et klokkeslett, for eksempel `20:00`.
time-has-passed = Det tidspunktet er passert.
time-too-far = En kveld kan planlegges opptil { $days } dager fram.
needs-zone = Serveren har ingen tidssone ennå. Legg til `timezone`, eller be en administrator velge den i `/admin defaults`.
bad-zone = Jeg kjenner ikke den tidssonen. Skriv en storby nær deg, og velg fra listen.
several-zones = Navnet passer til flere tidssoner. Velg fra listen under `timezone`, eller skriv en by og landet den ligger i.
night-next = Du er påmeldt. Du får et ping når bordet ditt er klart.
night-no-seat = Du har ingen plass akkurat nå. Trykk på Bli med på kveldens melding for å få en i neste etappe.
night-left = Du er ikke lenger med.
night-joined = Du er med.
rule-night-over = Kvelden er over. Hold en ny med `/sevens night`.
rule-night-full = Alle de { $count } plassene er opptatt.
rule-night-last-stage = Siste etappe har begynt, så det er for sent å bli med.
rule-night-not-in = Du er ikke påmeldt denne kvelden.
rule-night-started = Kvelden er allerede i gang.
rule-night-starts-itself = Den starter av seg selv til avtalt tid. Bare arrangøren eller noen med Administrer server kan starte den før.
rule-organiser-starts = Arrangøren starter kvelden. Når påmeldingen har vært åpen i { $minutes } minutter, kan alle påmeldte starte den.
rule-night-too-few = En kveld krever { $count } deltakere. Trykk på Bli med hvis du spiller selv.
rule-organiser-ends = Bare arrangøren eller noen med Administrer server kan avslutte kvelden.
rule-night-no-such-table = Det spilles ikke ved det bordet.
