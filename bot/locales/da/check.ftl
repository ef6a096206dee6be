## /admin check

command-admin-check = Tjek, om der kan spilles i denne kanal, og se, hvad der virker
button-finish-check = Afslut tjekket
check-running = Tjekker…
check-ping = { $who } Tryk inden for et minut for at afslutte tjekket.
check-made-up = Et opdigtet spil til tjekket
check-tap-the-ping = Tryk på knappen i mit ping for at gøre tjekket færdigt.
check-sizes = Kort i alle størrelser
check-sizes-row = Disse 13 bør stå på én linje:
check-sizes-report = Hver række bør være større end den forrige. Hvis ikke, så send gerne et skærmbillede i en fejlrapport.
check-thread-name = Sevenhaven-tjek
check-in-thread = Denne tråd var kun en prøve og kan slettes.
check-busy = Der kører allerede et tjek i denne kanal. Det slutter inden for et minut.
check-not-yours = Den knap er til den administrator, der startede tjekket.
check-sample = Det spil er opdigtet. Tryk i stedet på knappen i mit ping.
check-over = Det tjek er slut. `/admin check` starter et nyt.

## Its results

check-passed = Tjekket er bestået.
check-unfinished = Tjekket blev ikke færdigt.
check-failed =
    { $count ->
        [one] Ét trin mislykkedes.
       *[other] { $count } trin mislykkedes.
    }
check-step-permissions = Tilladelser
check-step-screens = De største beskeder
check-step-ping = Ping
check-step-tap = Dit tryk
check-step-private-answer = Privat svar
check-step-token-edit = Redigering med token
check-step-channel-edit = Redigering via kanalen
check-step-thread = Tråd
check-step-cleaning = Oprydning
check-untried = ikke prøvet
check-no-emojis = kortene er tekst, indtil deres emojier er lagt op
check-no-tap = Jeg fik ikke noget tryk inden for et minut. Kør `/admin check` igen.
check-restarting = Jeg genstarter. Kør `/admin check` igen om et øjeblik.
check-no-threads = Spilleaftener åbner ingen tråde i denne slags kanal.
check-line-stays = Jeg kunne ikke finde Discords linje om min tråd. Slet den, hvis du ser den.
check-thread-stays = Jeg kan ikke slette { $thread } uden Administrer tråde, så jeg har lukket den. Du kan slette den. Spil kræver ikke den tilladelse.

## Cures

check-cure-invite = Jeg er ikke medlem af denne server. Tilføj mig med det link, som min vært ser, når jeg starter.
check-cure-access = Tjek mine tilladelser i denne kanal, og om jeg har fået timeout.
check-cure-threads = Giv mig **Opret offentlige tråde** og **Send beskeder i tråde**, ellers deler en spilleaftens borde denne kanal.
check-cure-passing = Discord eller min forbindelse svigtede. Prøv igen om et par minutter.
check-cure-late = Mit svar kom for sent. Min vært bør se på maskinens belastning og netværk.
check-cure-two-bots = Noget andet svarede først. Min vært bør stoppe andre programmer, der bruger mit token.
check-cure-deleted = Nogen, eller en anden bot, slettede det, jeg havde sendt.
check-cure-closed-thread = Denne tråd er lukket eller låst. Åbn den igen.
check-cure-many-threads = Denne server har for mange åbne tråde. Luk nogle.
check-cure-automod = AutoMod blokerede mig. Undtag min rolle fra reglen.
check-cure-private = Mit offentlige svar blev kun vist for dig. Tjek langsom tilstand, AutoMod og mine tilladelser her.
check-cure-report = Sæt gerne denne liste ind i en fejlrapport.
check-cure-left = Slet venligst det, jeg har efterladt i denne kanal.
