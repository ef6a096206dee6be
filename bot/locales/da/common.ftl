### Dansk. Model-translated from English.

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
language-name = Dansk
seahaven = Seahaven
daily = Dagens kabale
daily-sevens = Dagens Syvere
rules-standard = Seahaven
rules-classic = Klassisk Seahaven
rules-relaxed = Afslappet Seahaven
rules-bakers = Baker's Game
rules-eightoff = Eight Off
rules-freecell = FreeCell
house-standard = Standard
house-hearts = Hjerter åbner
house-ristiseiska = Ristiseiska
level-easy = Let
level-medium = Mellem
level-hard = Svær
period-all = Samlet
period-month = Denne måned
assisted = med hjælp
on = til
off = fra
decimal = { NUMBER($number, minimumFractionDigits: 1, maximumFractionDigits: 1) }
previous = Forrige
next = Næste

## Buttons

button-undo = Fortryd
button-hint = Tip
button-cancel = Annuller

## Hints

hint = **Tip:** { $move }. Det { $purpose }.

## Refusals

stale = Knappen var forældet, så intet blev ændret. Spillet vises nu, som det står.
old-button = Den knap virker ikke længere.
game-gone = Det spil findes ikke her. Start et nyt med `/seahaven play` eller `/sevens start`.
too-fast = Det går for stærkt: grænsen er { $limit } tryk i sekundet. Vent et øjeblik.
restarting = Jeg genstarter, og dit spil er gemt. Tryk igen om et øjeblik.
database-busy = Databasen svarede ikke i tide. Dit spil er gemt; prøv igen. Reference: `{ $reference }`
unexpected = Beklager, noget gik galt. Dit spil er gemt; prøv igen. Reference: `{ $reference }`
screen-refused = Discord ville ikke vise den side. Dit spil er gemt, og bottens vært kan se hvorfor. Reference: `{ $reference }`

## Where the bot is not, or may not

stats-title-group = Statistik i denne chat
permission-connect = Tilslut
not-in-thread = Jeg er ikke med i denne private tråd, så jeg kan ikke holde borde opdateret eller pinge spillere. Nævn mig her for at tilføje mig.
without-bot = Jeg er ikke medlem her, så jeg kan hverken pinge eller oprette tråde. Går bordet i stå, sender jeg det igen, når du trykker på din hånd.
forced-private = Discord viser kun dette bord til dig og siger ikke hvorfor. Du kan spille mod AI. Skal andre være med, så prøv en anden kanal, eller bed en administrator om at føje mig til serveren.
