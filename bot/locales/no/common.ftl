### Norsk bokmål. Model-translated from English.

## Cards

card-name = { $suit } { $rank }
suit-C = kløver
suit-D = ruter
suit-H = hjerter
suit-S = spar
rank-A = ess
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = knekt
rank-Q = dame
rank-K = konge

## Names

sevens = Syvere
language-name = Norsk
seahaven = Seahaven
daily = Dagens kabal
daily-sevens = Dagens Syvere
rules-standard = Seahaven
rules-classic = Klassisk Seahaven
rules-relaxed = Avslappet Seahaven
rules-bakers = Baker's Game
rules-eightoff = Eight Off
rules-freecell = FreeCell
house-standard = Standard
house-hearts = Hjerter åpner
house-ristiseiska = Ristiseiska
level-easy = Enkel
level-medium = Middels
level-hard = Vanskelig
period-all = Samlet
period-month = Denne måneden
assisted = med hjelp
on = på
off = av
decimal = { NUMBER($number, minimumFractionDigits: 1, maximumFractionDigits: 1) }
previous = Forrige
next = Neste

## Buttons

button-undo = Angre
button-hint = Hint
button-cancel = Avbryt

## Hints

hint = **Hint:** { $move }. Det { $purpose }.

## Refusals

stale = Knappen var utdatert, så ingenting ble endret. Spillet vises nå slik det står.
old-button = Den knappen virker ikke lenger.
game-gone = Det spillet finnes ikke her. Start et nytt med `/seahaven play` eller `/sevens start`.
too-fast = Det går for fort: grensen er { $limit } trykk i sekundet. Vent litt.
restarting = Jeg starter på nytt, og spillet ditt er lagret. Trykk igjen om litt.
database-busy = Databasen svarte ikke i tide. Spillet ditt er lagret; prøv igjen. Referanse: `{ $reference }`
unexpected = Beklager, noe gikk galt. Spillet ditt er lagret; prøv igjen. Referanse: `{ $reference }`
screen-refused = Discord nektet å vise den siden. Spillet ditt er lagret, og botens vert kan se hvorfor. Referanse: `{ $reference }`

## Where the bot is not, or may not

stats-title-group = Statistikk i denne chatten
permission-connect = Koble til
not-in-thread = Jeg er ikke med i denne private tråden, så jeg kan ikke holde bord oppdatert eller pinge spillere. Nevn meg her for å legge meg til.
without-bot = Jeg er ikke medlem her, så jeg kan verken pinge eller lage tråder. Stopper bordet opp, sender jeg det på nytt når du trykker på hånden din.
forced-private = Discord viser dette bordet bare til deg, og sier ikke hvorfor. Du kan spille mot KI. Skal andre være med, så prøv en annen kanal, eller be en administrator legge meg til på serveren.
