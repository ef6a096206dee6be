## Stars and the week

stars = Stjerner
stars-count = { $count } ★
stars-of = { $count } av { $most } stjerner
week-stars = Denne uken: { $count } ★
next-star-win = seier gir en stjerne
next-star-no-help = flere på første forsøk uten hjelp
next-star-near-par = én til ved høyst { $count } trekk
next-star-no-undo = én til uten å angre
next-star-play-through = spill kampen ferdig for en stjerne
next-star-beat-half = én til for å slå halvparten
next-star-win-match = én til for seier over Middels eller Vanskelig
next-star-medium = én til ved høyst { $count }, som Middels fikk
next-star-hard = én til ved høyst { $count }, som Vanskelig fikk
next-star-no-miss = én for hver oppgave uten feil
ranked-stars = Hver dag teller dagens tre spill og det beste av de andre spillene dine.
ranked-stars-day = Hver dag teller dagens tre spill og det beste av de andre spillene dine.
you-are-unranked-stars = Du har ingen stjerner her ennå: `/play`
confirm-reset-stars = Stjernene fra alle uker slettes. Spillerne beholder rekken sin.
