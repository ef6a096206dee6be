### Dansk. Model-translated from English.

## Slash commands

command-leaderboard = Se, hvem der fører på denne server
command-stats = Se en spillers resultater i begge spil
command-help = Reglerne, knapperne og nogle råd
command-settings = Udseende, automatisk pas, påmindelser og ranglister
command-privacy = Hent eller slet dine data
command-admin = Administrer Sevenhaven på denne server
command-admin-tables = Vis de åbne borde i Syvere, og afslut dem
command-admin-end = Afslut et bord i Syvere ud fra dets nummer
command-admin-defaults = Vis eller vælg betænkningstid og pointgrænse for nye borde
command-admin-reset = Tøm en rangliste efter en bekræftelse
option-rules = Hvilken kabale: Seahaven eller en af dens slægtninge
option-game = Hvilket spil
option-period = For Syvere: alle tider eller denne måned
option-player = Hvis resultater (standard: dine)
option-table = Nummeret nederst på bordet

## Buttons

button-export = Hent mine data
button-delete = Slet mine data
button-confirm-delete = Ja, slet
button-confirm-reset = Ja, tøm

## Leaderboards and statistics

leaderboard-title = Rangliste · { $board }
leaderboard-empty = Her er ingen endnu.
page = Side { $number } af { $count }
ranked-sevens = Efter rating, dernæst sejre
ranked-seahaven = Efter forskellige spil vundet uden hjælp
ranked-daily = Uden hjælp først, så træk, så tid
your-rank = **Din placering: #{ $rank }**
you-are-unranked = Du har ingen placering her endnu.
you-are-hidden = Du er skjult på ranglisterne. Det kan du ændre i `/settings`.
sevens-figures = rating { $rating }
    { $wins ->
    [one] 1 sejr
   *[other] { $wins } sejre
} i { $matches ->
    [one] 1 kamp
   *[other] { $matches } kampe
} · { $mean } strafpoint pr. runde
deals-won = { $count } spil vundet
stats-title = Statistik
stats-empty = Ingen færdige spil her endnu.
stats-deals = Vundne spil: { $won } af { $played }, heraf { $unassisted } uden hjælp
stats-daily = Vundne dage: { $won } · i træk { $streak } · rekord { $best }
rating-chart = Rating i Syvere
matches-axis = Kamp

## Settings, privacy and admin

settings-title = Dine indstillinger
settings-style = **Udseende:** { $style }. »Kun ord« egner sig til skærmlæsere.
settings-text =
    {"**"}Auto** spiller dine ture uden valg i Syvere: pas og eneste kort, eller kun pas.
    {"**"}Påmindelser** prikker til dig én gang, når halvdelen af din tid er gået.
    {"**"}Skjul mig** holder dig ude af alle ranglister og din statistik for dig selv.
style-cards = Kort
style-text = Tekst
style-words = Kun ord
setting = { $name }: { $value }
auto-off = Auto fra
auto-passes = Pas
auto-all = Auto til
setting-pings = Påmindelser
setting-hidden = Skjul mig
privacy-title = Dine data
privacy-text = Sevenhaven gemmer dit Discord-id, dit viste navn, dine indstillinger samt dine spil og resultater, indtil du sletter dem. Botten kan ikke læse dine beskeder.
exported = Her er det, Sevenhaven har gemt om dig.
confirm-delete = Vil du slette alle dine spil, resultater, ratings og indstillinger på alle servere? En AI overtager dine pladser i igangværende kampe. Det kan ikke fortrydes.
deleted = Dine data er slettet.
cancelled = Annulleret. Intet blev ændret.
open-tables = Åbne borde
open-tables-footer = Tryk på et bord for at afslutte det · { $shown } af { $count }, ældste først
no-open-tables = Denne server har ingen åbne borde.
defaults = { $seconds ->
    [0] Nye borde spiller til { $target } uden tidsgrænse.
   *[other] Nye borde spiller til { $target } med { $seconds } sek. pr. tur.
}
confirm-reset = Vil du tømme ranglisten for { $board } på denne server, med resultaterne bag den? Det kan ikke fortrydes.
reset-done = Ranglisten for { $board } er nu tom.
missing-permissions = For at holde borde opdateret og minde spillere om deres tur her mangler jeg: **{ $names }**. Det kan en administrator give mig.
permission-view_channel = Vis kanal
permission-send_messages = Send beskeder
permission-send_messages_in_threads = Send beskeder i tråde
permission-embed_links = Integrer links
permission-attach_files = Vedhæft filer

## Help

help-overview =
    {"**"}Seahaven Towers** er en kabale, hvor alle kort ligger åbent.
    `/seahaven play` · `/seahaven daily`

    {"**"}Syvere** er et kapløb om at tømme hånden, for op til fire personer. AI tager de tomme pladser.
    `/sevens start`

    Desuden: `/leaderboard` `/stats` `/settings` `/privacy`
    Vælg et spil for at se reglerne.
help-buttons = Knapper
help-tips = Gode råd
help-ratings = Rating

## Refusals

managers-only = Det kræver tilladelsen Administrer server.
servers-only = Det virker kun på en server.
stats-hidden = Den spiller holder sin statistik for sig selv.
