### Dansk. Model-translated from English.

## Slash commands

command-leaderboard = Se, hvem der fører på denne server
command-play = Begynd her: din dag, ugens stilling og alle spil
command-stats = Se en spillers resultater i begge spil
command-help = Reglerne, knapperne og nogle råd
command-settings = Udseende, Auto, ping og ranglister
command-privacy = Hent eller slet dine data
command-admin = Administrer Sevenhaven på denne server
command-admin-tables = Vis de åbne borde i Syvere, og afslut dem
command-admin-end = Afslut et bord i Syvere ud fra dets nummer
command-admin-defaults = Vis eller vælg serverens standardvalg, fx betænkningstid og sprog
command-admin-reset = Tøm en rangliste efter en bekræftelse
command-admin-home = Send knapperne, der starter et spil, så de kan fastgøres her
option-rules = Hvilken kabale: Seahaven eller en variant
option-game = Hvilket spil
option-period = Hvilken periode (standard: denne uge for stjerner, i dag for dagens spil, ellers samlet)
option-player = Spilleren, hvis resultater du vil se, også mod dig (standard: dig selv)
option-table = Nummeret nederst på bordet
option-private-default = Om en kabale som standard kun vises for den, der lægger den
option-reset-player = Fjern kun denne spillers resultater. Vælger du intet spil, gælder det alle ranglister
option-language = Sproget i offentlige beskeder. Private beskeder følger spillerens eget sprog
option-server-zone = Serverens tidszone til spilleaftener og det daglige opslag: en by eller et land

## Buttons

button-export = Hent mine data
button-continue = Fortsæt
button-quick = Lynspil
button-seahaven = Seahaven
button-daily = Dagens spil
button-help = Hjælp
button-stats = Statistik
button-history = Dine spil
button-settings = Indstillinger
button-privacy = Dine data
button-leaderboards = Ranglister
button-play-dailies = Prøv dagens spil
button-board-sevens = Syvere
button-board-seahaven = Kabale
button-board-nights = Aftener
button-board-daily = Dagens kabale
button-board-daily-sevens = Dagens Syvere
button-board-daily-puzzles = Dagens opgaver
button-to-home = Forside
button-delete = Slet mine data
button-confirm-delete = Ja, slet
button-confirm-reset = Ja, slet

## Leaderboards and statistics

leaderboard-empty = Der er ingen på listen endnu.
leaderboard-title = Rangliste · { $board }
leaderboard-unrated = __Ikke ratet endnu__
leaderboard-assisted = __Med hjælp__
leaderboard-not-won = __Ikke vundet__
page = Side { $number } af { $count }
nights = Spilleaftener
period-today = I dag
period-week = Denne uge
week-begins = Ugen begynder mandag (UTC).
ranked-sevens = Højeste rating, dernæst flest sejre.
ranked-seahaven = Flest forskellige spil vundet uden hjælp.
ranked-daily-day = Færrest træk, dernæst tid. Dagen følger UTC.
ranked-daily = Flest dage vundet uden hjælp, dernæst færrest ekstra træk (+).
ranked-daily-sevens = Flest fuldførte dage, dernæst færrest strafpoint (+) over det bedst mulige.
ranked-daily-sevens-day = Færrest strafpoint vinder. Dagen følger UTC.
ranked-nights = Flest vundne aftener, dernæst point. En aften giver op til 100.
your-rank = **Du er nr. { $rank }**
you-are-unranked-sevens = Du har ingen placering her endnu: `/sevens start`
you-are-unranked-seahaven = Du har ingen placering her endnu: `/seahaven play`
you-are-unranked-daily = Du har ingen placering her: `/seahaven daily`
you-are-unranked-daily-sevens = Du har ingen placering her: `/sevens daily`
you-are-unranked-nights = Du har ingen placering her endnu: `/sevens night`
you-are-hidden = Du er skjult på ranglisterne. Det kan du ændre i `/settings`.
rating = { $rating }
wins = { $count ->
    [one] 1 sejr
   *[other] { $count } sejre
}
deals-won = { $count } spil vundet
time-taken = { $time }
days-won = { $count ->
    [one] 1 dag
   *[other] { $count } dage
}
days-assisted = { $count } med hjælp
nights-won = vandt { $won } af { $count }
shared-by = Delt af { $name }
stats-title = Statistik på denne server
stats-title-direct = Statistik i direkte beskeder
stats-own-hidden = Du er skjult i `/settings`: kun du ser dette, og du står ikke på nogen rangliste.
stats-empty = Ingen færdige spil her endnu.
stats-rating = Rating { $rating }
stats-matches = Vandt { $wins } af { $matches }
stats-mean = { $mean } strafpoint/runde
stats-short = Korte kampe: vandt { $wins } af { $matches }
stats-solitaire = Kabale
stats-deals = Vundne spil: { $won } af { $played }
stats-daily-title = Dagens kabale, på alle servere
stats-daily = Vundne dage: { $won } af { $played }
stats-best-streak = Flest dage i træk: { $best }
stats-streak = Dage i træk: { $streak } · rekord { $best }
rivalry-title = Indbyrdes i Syvere
rivalry-own = Du
rivalry-ahead = { $name } sluttede foran { $count ->
    [one] 1 gang
   *[other] { $count } gange
}
rivalry-level = Uafgjort { $count ->
    [one] 1 gang
   *[other] { $count } gange
}
rivalry-none = I har endnu ingen fælles kampe, der tæller her.
rating-chart = Rating i Syvere
matches-axis = Kamp

## Why something did not count

why-deals-assisted = { $count } vundet med hjælp tæller ikke.
why-daily-not-entered = Du vandt dagens kabale et andet sted. Kør `/seahaven daily` her for også at komme på ranglisten her.
why-stars-elsewhere = Åbn dagens afsluttede spil her, så tæller stjernerne også her.
why-daily-reset = Din sejr blev fjernet, da en administrator tømte ranglisten.

## Options that a game does not have

unused-rules = `rules` blev ikke brugt: det vælger en kabale og hører til `game:Seahaven`.
unused-rules-daily = `rules` blev ikke brugt: dagens spil har faste regler.

## Settings, privacy and admin

settings-title = Dine indstillinger
settings-style = »Kun ord« egner sig til skærmlæsere.
settings-auto = Spiller for dig i Syvere, når du intet valg har. Tempoet kan afsløre det.
settings-pings = Når du inviteres, en kamp starter, eller et bord venter på dig.
settings-hidden = Holder dig ude af ranglister, opslag og påmindelser. Kun du ser din statistik.
style-cards = Kort
style-text = Tekst
style-words = Kun ord
setting = { $name }: { $value }
auto-off = fra
auto-passes = kun pas
auto-all = til
auto-alone = til, når du spiller alene
setting-style = Udseende
setting-auto = Auto
setting-pings = Ping
setting-hidden = Skjul mig
privacy-title = Dine data
privacy-text = Sevenhaven gemmer dit Discord-id, dit viste navn, dine indstillinger samt dine spil og resultater, indtil du sletter dem. Botten kan ikke læse dine beskeder.
privacy-policy = [Privatlivspolitik]({ $link })
privacy-no-policy = Den, der driver denne bot, har dataene og har ikke linket til en privatlivspolitik.
exported = Her er det, Sevenhaven har gemt om dig.
confirm-delete =
    {"**"}Vil du slette alle dine data?** Det kan ikke fortrydes.

    Dine spil, resultater, ratings og indstillinger forsvinder på alle servere. En AI overtager dine pladser i igangværende kampe.
deleted = Dine data er slettet.
cancelled = Annulleret. Intet blev ændret.
open-tables = Åbne borde
open-tables-footer = Tryk på et bord for at afslutte det · { $shown } af { $count }, ældste først
no-open-tables = Denne server har ingen åbne borde.
nothing-open = Der er ikke flere åbne.
no-such-table = Bord { $number } er ikke åbent på denne server. `/admin tables` viser de åbne borde.
defaults = { $seconds ->
    [0] Nye borde spiller til { $target } uden tidsgrænse.
   *[other] Nye borde spiller til { $target } med { $span } pr. tur.
}
defaults-unrated = De er ikke ratet, da pointgrænsen er under 100.
defaults-language = Offentlige beskeder er på: { $language }.
defaults-zone = Tidszonen er { $zone }.
defaults-no-zone = Der er ikke valgt en tidszone.
defaults-private = Kabaler vises kun for spilleren selv.
defaults-public = Kabaler vises for alle i kanalen.
defaults-saved = Gemt. Borde, der allerede er åbne, ændres ikke.
defaults-how = Kør `/admin defaults` med en indstilling for at ændre det.
defaults-unchanged = Intet blev ændret.
language-by-discord = Serverens sprog i Discord
confirm-reset = **Vil du tømme ranglisten for { $board } på denne server?** Det kan ikke fortrydes.
confirm-reset-sevens =
    {"**"}Fjernes:** alles rating, sejre, kampe og udfordringer i Syvere her, for alle perioder, også fra `/stats`.
    {"**"}Bevares:** igangværende kampe, som tæller, når de slutter, og alle kabaleresultater.
confirm-reset-seahaven =
    {"**"}Fjernes:** alles spil og første forsøg her med disse regler, for alle perioder, også fra `/stats`.
    {"**"}Bevares:** uafsluttede spil, de andre kabaler, dagens kabale og Syvere.
confirm-reset-daily =
    {"**"}Fjernes:** sejrene på ranglisterne for dagens kabale her, for i dag og alle perioder. Ingen får et nyt forsøg.
    {"**"}Bevares:** dage i træk og vundne dage i `/stats`, uafsluttede forsøg og alle andre ranglister.
confirm-reset-daily-sevens =
    {"**"}Fjernes:** resultaterne af dagens Syvere her, for i dag og alle perioder. Ingen får et nyt forsøg.
    {"**"}Bevares:** dage i træk, uafsluttede forsøg og alle andre ranglister.
confirm-reset-nights =
    {"**"}Fjernes:** alles vundne og spillede spilleaftener her, for alle perioder, også fra `/stats`.
    {"**"}Bevares:** planlagte og igangværende aftener og alle andre ranglister.
reset-done = Ranglisten for { $board } er nu tom.
all-leaderboards = alle ranglister
confirm-reset-player = **Vil du fjerne resultaterne for { $name } fra { $board } på denne server?** Det gælder alle perioder og kan ikke fortrydes. De andres bevares.
reset-player-done = Spillerens resultater er fjernet.
missing-permissions = Jeg mangler tilladelser: { $names }.
permission-view_channel = Vis kanal
permission-send_messages = Send beskeder
permission-send_messages_in_threads = Send beskeder i tråde
permission-embed_links = Integrer links
permission-attach_files = Vedhæft filer

## Help

help-overview =
    Begynd her: `/play`

    {"**"}Seahaven Towers** er en kabale med åbne kort og en træner.
    `/seahaven play` `/seahaven daily`
    Små opgaver: `/seahaven puzzle`

    {"**"}Syvere:** kom af med kortene før dine venner eller AI'en.
    `/sevens start` `/sevens daily`
    Spilleaften: `/sevens night`

    Desuden: `/leaderboard` `/stats` `/history` `/settings` `/privacy`
home-games =
    {"**"}Lynspil:** tre runder Syvere mod AI.
    {"**"}Seahaven:** en kabale, hvor alle kort ligger åbent.
home-friends = Spil med venner: `/sevens start`
days-in-a-row = { $count ->
    [one] 1 dag i træk
   *[other] { $count } dage i træk
}
today-other = Bedste øvrige spil
day-legend = Kabale · Syvere · Opgaver · øvrige
done-in-words = { $name }, afsluttet
own-week = Din uge: { $stars }
more-text = Dine resultater, dine indstillinger og reglerne.
dailies-done = Du har spillet alle tre. Der kommer nye { $when }.
home-admins = Administratorer: `/admin check` tjekker en kanal, `/admin home` sender denne besked dertil, og `/admin defaults` har indstillingerne.
dailies-title = Dagens spil
dailies = En kabale, tre runder Syvere og tre opgaver. Alle får de samme kort og ét forsøg i hvert spil.
help-start-seahaven = **Spil:** `/seahaven play`
help-start-sevens = **Spil:** `/sevens start`
help-back = Tilbage
help-relatives = Varianter
help-relatives-text = Vælg en for at se reglerne. Du spiller den ved at vælge den under `rules` i `/seahaven play`.
help-buttons = Knapper
help-tips = Råd
help-ratings = Rating
help-groups = Grupper
help-house = Mere
help-stars = Stjerner
help-stars-text =
    Et spil giver op til tre stjerner, men kun én med hjælp eller ved omspil. **Hver dag tæller dagens tre spil og det bedste af dine øvrige.** Den, der får flest fra mandag til søndag (UTC), vinder ugen på serveren: `/leaderboard`. Dage i træk kræver én stjerne om dagen.

    Du får én stjerne for hvert punkt:
    {"**"}Kabale:** vind · uden hjælp · højst fem træk over den korteste løsning
    {"**"}Syvere:** spil færdig · slå halvdelen af de andre · vind over andre end Let
    {"**"}Dagens Syvere:** spil færdig · gør det lige så godt som Mellem · som Svær
    {"**"}Dagens opgaver:** hver opgave uden fejl
help-puzzles = Opgaver
help-puzzles-text =
    En opgave er slutningen på en kabale, som skal gå op på et bestemt antal træk. Du får straks besked om en fejl, og løser du tre i træk uden fejl, rykker du et niveau op.
    {"**"}Spil:** `/seahaven puzzle`

    I en hel kabale advarer **træneren** dig, når et træk koster sejren. Træneren er slået til indtil din første sejr, og du slår den til og fra under **Mere**. En advarsel tæller som hjælp.
help-admins = Admin
help-admins-text =
    `/admin check` tjekker, at der kan spilles i en kanal.
    `/admin home` sender knapper, som du kan fastgøre. De svarer privat.
    `/admin defaults` vælger betænkningstid, sprog, og om kabaler er private.
    `/admin daily` slår ét opslag om dagen til.
    `/admin tables` viser og afslutter spil.

    Hold kommandoerne i én kanal under Discords **Serverindstillinger → Integrationer → Sevenhaven**.

## Refusals

managers-only = Det kræver tilladelsen Administrer server.
reset-what = Vælg et `game`, en `player` eller begge.
nothing-to-continue = Du har ikke længere noget i gang.
servers-only = Det virker kun på en server.
stats-hidden = Den spiller holder sin statistik for sig selv og står ikke på nogen rangliste.
nothing-to-share = Der er ikke længere noget at dele på den side.
share-not-allowed = Discord lader mig ikke skrive til alle her, så kun du kan se det.
nobody-to-share-with = Her er det kun dig, der kan se det. Åbn resultatet på en server for at dele det.
hidden-not-shared = Du er skjult, så dine resultater bliver ikke delt. Det kan du ændre i `/settings`.
