## Stars and the week

stars = Stjerner
stars-count = { $count } ★
stars-in-words = { $count ->
    [one] 1 stjerne
   *[other] { $count } stjerner
}
stars-of = { $count } av { $most } stjerner
week-stars = Denne uken: { $stars }
for-yesterday = Spillet teller for gårsdagen.
best-other = I dag teller bare ditt beste øvrige spill: { $stars }
challenge-gone = Utfordringen er over, for alle resultatene er fjernet.
challenge = Syvere-utfordring
button-try-cards = Prøv disse kortene
challenge-invitation = Klarer du deg med færre? Spill de samme kortene privat, når det passer deg.
first-tries = **Første forsøk**
repeat-notice = Du har spilt disse kortene før, så du får høyst én stjerne.
button-share-my-day = Del dagens stjerner
button-next-daily-puzzles = Neste: oppgaver
button-next-daily-sevens = Neste: Syvere
button-next-daily = Neste: kabal
just-ahead = Rett foran: { $name } · { $stars }
week-place = nr. { $rank } av { $count }
next-star-win = første stjerne: seier
next-star-no-help = høyst én stjerne med hjelp
next-star-first-try = høyst én stjerne for omspill
next-star-near-par = neste stjerne: høyst { $count } trekk
next-star-no-undo = neste stjerne: uten Angre og Omstart
next-star-play-through = første stjerne: spill ferdig
next-star-beat-half = neste stjerne: slå halvparten av de andre
next-star-win-match = neste stjerne: vinn mot andre enn Enkel
next-star-medium = neste stjerne: høyst { $count } straffepoeng, som Middels
next-star-hard = neste stjerne: høyst { $count } straffepoeng, som Vanskelig
next-star-no-miss = bare feilfrie løsninger gir stjerner
ranked-stars = Hver dag teller dagens tre spill og ditt beste øvrige spill.
ranked-stars-day = Hver dag teller dagens tre spill og ditt beste øvrige spill.
you-are-unranked-stars = Du er ikke på denne listen: `/play`
confirm-reset-stars = Stjernene for alle uker slettes. Spillerne beholder antall dager på rad.
