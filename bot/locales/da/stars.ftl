## Stars and the week

stars = Stjerner
stars-count = { $count } ★
stars-of = { $count } af { $most } stjerner
week-stars = Denne uge: { $count } ★
next-star-win = en sejr giver en stjerne
next-star-no-help = flere i første forsøg uden hjælp
next-star-near-par = én mere ved højst { $count } træk
next-star-no-undo = én mere uden at fortryde
next-star-play-through = spil kampen færdig for en stjerne
next-star-beat-half = én mere for at slå halvdelen
next-star-win-match = én mere for en sejr over Mellem eller Svær
next-star-medium = én mere ved højst { $count }, som Mellem fik
next-star-hard = én mere ved højst { $count }, som Svær fik
next-star-no-miss = én for hver opgave uden fejl
ranked-stars = Hver dag tæller dagens tre spil og dit bedste andet spil.
ranked-stars-day = Hver dag tæller dagens tre spil og dit bedste andet spil.
you-are-unranked-stars = Du har ingen stjerner her endnu: `/play`
confirm-reset-stars = Stjernerne fra alle uger slettes. Spillerne beholder deres stime.
