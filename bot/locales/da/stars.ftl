## Stars and the week

stars = Stjerner
stars-count = { $count } ★
stars-in-words = { $count ->
    [one] 1 stjerne
   *[other] { $count } stjerner
}
stars-of = { $count } af { $most } stjerner
week-stars = Denne uge: { $stars }
for-yesterday = Spillet tæller med for i går.
best-other = I dag tæller kun dit bedste øvrige spil: { $stars }
challenge-gone = Udfordringen er slut, for alle dens resultater er fjernet.
challenge = Syvere-udfordring
button-try-cards = Prøv disse kort
challenge-invitation = Kan du nøjes med færre? Spil de samme kort privat, når det passer dig.
first-tries = **Første forsøg**
repeat-notice = Du har spillet de kort før, så du får højst én stjerne.
button-share-my-day = Del dagens stjerner
button-next-daily-puzzles = Næste: opgaver
button-next-daily-sevens = Næste: Syvere
button-next-daily = Næste: kabale
just-ahead = Lige foran: { $name } · { $stars }
week-place = nr. { $rank } af { $count }
next-star-win = første stjerne: en sejr
next-star-no-help = højst én stjerne med hjælp
next-star-first-try = højst én stjerne for et omspil
next-star-near-par = næste stjerne: højst { $count } træk
next-star-no-undo = næste stjerne: uden Fortryd og Forfra
next-star-play-through = første stjerne: spil færdig
next-star-beat-half = næste stjerne: slå halvdelen af de andre
next-star-win-match = næste stjerne: vind over andre end Let
next-star-medium = næste stjerne: højst { $count } strafpoint, som Mellem
next-star-hard = næste stjerne: højst { $count } strafpoint, som Svær
next-star-no-miss = kun fejlfri løsninger giver stjerner
ranked-stars = Hver dag tæller dagens tre spil og dit bedste øvrige spil.
ranked-stars-day = Hver dag tæller dagens tre spil og dit bedste øvrige spil.
you-are-unranked-stars = Du er ikke på denne liste: `/play`
confirm-reset-stars = Stjernerne for alle uger slettes. Spillerne beholder deres dage i træk.
