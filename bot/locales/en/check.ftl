## /admin check

command-admin-check = Try what games need in this channel, and list what works
button-finish-check = Finish the check
check-running = Checking…
check-ping = { $who } Tap within a minute to finish the check.
check-made-up = A made-up game, for the check
check-tap-the-ping = To finish the check, tap the button on my ping.
check-sizes = Cards at each size
check-sizes-row = These 13 should be on one line:
check-sizes-report = Each row should be larger than the one above. If not, please send a screenshot in a bug report.
check-thread-name = Sevenhaven check
check-in-thread = This thread was only a test, and can be deleted.
check-busy = A check is already running in this channel. It ends within a minute.
check-not-yours = That button is for the admin who started the check.
check-sample = That game is made up. Tap the button on my ping instead.
check-over = That check is over. `/admin check` starts a new one.

## Its results

check-passed = The check passed.
check-unfinished = The check was not finished.
check-failed =
    { $count ->
        [one] One step failed.
       *[other] { $count } steps failed.
    }
check-step-permissions = Permissions
check-step-screens = The largest screens
check-step-ping = Ping
check-step-tap = Your tap
check-step-private-answer = Private answer
check-step-token-edit = Edit by token
check-step-channel-edit = Edit by channel
check-step-thread = Thread
check-step-cleaning = Cleaning up
check-untried = not tried
check-no-emojis = cards are text until their emojis are uploaded
check-no-tap = No tap reached me within a minute. Run `/admin check` again.
check-restarting = I am restarting. Run `/admin check` again in a moment.
check-no-threads = Game nights open no threads in this kind of channel.
check-line-stays = I could not find Discord's line about my thread. Delete it if you see it.
check-thread-stays = I cannot delete { $thread } without Manage Threads, so I closed it. You can delete it. Games do not need that permission.

## Cures

check-cure-invite = I am not a member of this server. Add me with the invite link that my host sees when I start.
check-cure-access = Look at my permissions in this channel, and at whether I am timed out.
check-cure-threads = Give me **Create Public Threads** and **Send Messages in Threads**, or a game night's tables share this channel.
check-cure-passing = Discord or my connection to it failed. Try again in a few minutes.
check-cure-late = My answer came too late. My host should look at the machine's load and network.
check-cure-two-bots = Something else answered first. My host should stop any other program that uses my token.
check-cure-deleted = Someone, or another bot, deleted what I had posted.
check-cure-closed-thread = This thread is closed or locked. Open it again.
check-cure-many-threads = This server has too many open threads. Close some.
check-cure-automod = AutoMod blocked me. Exempt my role from its rule.
check-cure-private = Discord showed my public answer only to you. Look at slow mode, AutoMod and my permissions here.
check-cure-report = Please paste this list into a bug report.
check-cure-left = Please delete what I left in this channel.
