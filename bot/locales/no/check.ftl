## /admin check

command-admin-check = Sjekk om det kan spilles i denne kanalen, og se hva som virker
button-finish-check = Fullfør sjekken
check-running = Sjekker…
check-ping = { $who } Trykk innen ett minutt for å fullføre sjekken.
check-made-up = Et oppdiktet spill til sjekken
check-tap-the-ping = Trykk på knappen i pinget mitt for å fullføre sjekken.
check-sizes = Kort i alle størrelser
check-sizes-row = Disse 13 skal stå på én linje:
check-sizes-report = Hver rad skal være større enn den forrige. Hvis ikke, send gjerne et skjermbilde i en feilrapport.
check-thread-name = Sevenhaven-sjekk
check-in-thread = Denne tråden var bare en prøve og kan slettes.
check-busy = En sjekk pågår allerede i denne kanalen. Den slutter innen ett minutt.
check-not-yours = Den knappen er for administratoren som startet sjekken.
check-sample = Det spillet er oppdiktet. Trykk heller på knappen i pinget mitt.
check-over = Den sjekken er over. `/admin check` starter en ny.

## Its results

check-passed = Sjekken er bestått.
check-unfinished = Sjekken ble ikke fullført.
check-failed =
    { $count ->
        [one] Ett trinn mislyktes.
       *[other] { $count } trinn mislyktes.
    }
check-step-permissions = Tillatelser
check-step-screens = De største meldingene
check-step-ping = Ping
check-step-tap = Trykket ditt
check-step-private-answer = Privat svar
check-step-token-edit = Redigering med token
check-step-channel-edit = Redigering via kanalen
check-step-thread = Tråd
check-step-cleaning = Opprydding
check-untried = ikke prøvd
check-no-emojis = kortene er tekst til emojiene deres er lastet opp
check-no-tap = Jeg fikk ikke noe trykk innen ett minutt. Kjør `/admin check` igjen.
check-restarting = Jeg starter på nytt. Kjør `/admin check` igjen om litt.
check-no-threads = Spillkvelder åpner ingen tråder i denne typen kanal.
check-line-stays = Jeg fant ikke Discords linje om tråden min. Slett den hvis du ser den.
check-thread-stays = Jeg kan ikke slette { $thread } uten Administrer tråder, så jeg har lukket den. Du kan slette den. Spill trenger ikke den tillatelsen.

## Cures

check-cure-invite = Jeg er ikke medlem av denne serveren. Legg meg til med lenken som verten min ser når jeg starter.
check-cure-access = Sjekk tillatelsene mine i denne kanalen, og om jeg har fått timeout.
check-cure-threads = Gi meg **Opprett offentlige tråder** og **Send meldinger i tråder**, ellers deler bordene på en spillkveld denne kanalen.
check-cure-passing = Discord eller forbindelsen min sviktet. Prøv igjen om noen minutter.
check-cure-late = Svaret mitt kom for sent. Verten min bør se på maskinens belastning og nettverk.
check-cure-two-bots = Noe annet svarte først. Verten min bør stoppe andre programmer som bruker tokenet mitt.
check-cure-deleted = Noen, eller en annen bot, slettet det jeg hadde sendt.
check-cure-closed-thread = Denne tråden er lukket eller låst. Åpne den igjen.
check-cure-many-threads = Denne serveren har for mange åpne tråder. Lukk noen.
check-cure-automod = AutoMod blokkerte meg. Unnta rollen min fra regelen.
check-cure-private = Discord viste det offentlige svaret mitt bare for deg. Sjekk sakte modus, AutoMod og tillatelsene mine her.
check-cure-report = Lim gjerne denne listen inn i en feilrapport.
check-cure-left = Slett gjerne det jeg har lagt igjen i denne kanalen.
