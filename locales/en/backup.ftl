### Saving and restoring a backup, and moving to an iPhone's Home Screen. A player's record is all their results and games.

# A tab and a page's title: at most 12 characters.
backup-title = Backup
backup-about = Your record lives only in this browser. A backup keeps it safe, and carries it to a new phone or the installed app.
# A heading.
backup-save-title = Back up
backup-save-about = One file with all your results, unfinished games, drafts, drill progress, friends and settings.
backup-save = Save a backup
backup-download = Download it instead
restore-title = Restore
restore-about = It is merged with what is here: no result counts twice, and your unfinished games stay.
restore-nothing-copied = That is not a Gridlings record. Open Gridlings in Safari, go to Backup and tap Copy my record. Then come back and paste it.
restore-done = Restored the backup of { $date }
# Ends a line of the outcome with a full stop, for a screen reader.
restore-line-spoken = { $line }.
# $why is one or more whole sentences.
restore-refused = { $why } Nothing was changed.
restore-nothing-new = Nothing was added: this device has it all already
restore-paste = Paste my record
restore-file = Restore a backup
restore-field = Your record
restore-field-help = Press and hold here, then tap Paste
restore-clash-title = Whose moves?
restore-clash = This device and the backup hold different moves in these games, and only one set can stay. Everything else is merged either way.
restore-use-backup = Use the backup's
restore-keep-device = Keep this device's
restore-newer = This backup comes from a newer version of Gridlings. Update the app, then try again.
restore-not-a-backup = This file is not a Gridlings backup, or has been saved again in another encoding than UTF-8.
restore-garbled = This backup is damaged: it is cut short or garbled.
restore-checksum = This backup is damaged: its contents do not match its checksum.
restore-bad-entry = This backup is damaged: its entry "{ $key }" cannot be read.
restore-no-room = There is no room for this backup: the browser's storage is full or blocked.
restore-device-newer = This device holds saves from a newer version of Gridlings. Update the app, then try again.
restore-count-results =
    { $count ->
        [one] { $count } result added
       *[other] { $count } results added
    }
restore-count-better-results =
    { $count ->
        [one] { $count } result replaced by a solve that counts for more
       *[other] { $count } results replaced by a solve that counts for more
    }
restore-count-games =
    { $count ->
        [one] { $count } unfinished game added or brought up to date
       *[other] { $count } unfinished games added or brought up to date
    }
restore-count-copies =
    { $count ->
        [one] { $count } game with different progress kept beside yours, as your own puzzle
       *[other] { $count } games with different progress kept beside yours, as your own puzzle
    }
restore-count-daily-copies =
    { $count ->
        [one] { $count } game with different progress kept beside yours: solving either solves the daily
       *[other] { $count } games with different progress kept beside yours: solving either solves the daily
    }
restore-count-finished-there =
    { $count ->
        [one] { $count } unfinished game closed, as the backup holds the result
       *[other] { $count } unfinished games closed, as the backup holds the result
    }
restore-count-already-finished =
    { $count ->
        [one] { $count } unfinished game left out, as you have finished the puzzle here
       *[other] { $count } unfinished games left out, as you have finished the puzzle here
    }
restore-count-drafts =
    { $count ->
        [one] { $count } draft added
       *[other] { $count } drafts added
    }
restore-count-reviews =
    { $count ->
        [one] { $count } review added
       *[other] { $count } reviews added
    }
restore-count-friends =
    { $count ->
        [one] { $count } friend's result added
       *[other] { $count } friend's results added
    }
restore-count-aside =
    { $count ->
        [one] { $count } unreadable save kept aside
       *[other] { $count } unreadable saves kept aside
    }
restore-drills = Drill progress merged
restore-skills = Shaky and solid techniques merged
restore-settings = Settings merged
rejoin-copied = Your moves here could not be saved in time. They are kept on Today, as your own puzzle.
rejoin-copied-daily = Your moves here could not be saved in time. They are kept on Today, as a second copy of the daily.
rejoin-set-aside = Your moves here could not be saved in time. They are kept aside, in Settings.
moving-welcome = Welcome home
moving-offer = Have you played in Safari? Bring your streak, results and unfinished games with you.
moving-afresh = Start afresh
moving-record-safe = Your record is safe here.
moving-play-on = Play on
moving-streak-safe = Your { $days }-day streak is safe here.
moving-from-now-on = From now on, play from your Home Screen.
# $share and $add are the next two messages, in bold.
moving-step-install = In Safari's toolbar or its menu, tap { $share }, then { $add }.
# This and the next are Safari's own words in the language.
moving-safari-share = Share
moving-safari-add = Add to Home Screen
# $paste is the button restore-paste, in bold.
moving-step-paste = Open Gridlings from your Home Screen, and tap { $paste }.
moving-copied = Copied. Copy nothing else until step 3.
moving-not-copied = It could not be copied. Save a backup below, and restore it in step 3.
moving-title = Move to your Home Screen
moving-about = Safari may erase your record after a week away. The installed app keeps it.
moving-copy = Copy my record
moving-links = Links from friends still open in Safari. To bring over what you play here, do steps 1 and 3 again, from the app's Backup page. Nothing counts twice.
moving-keep-streak = Keep your streak safe
moving-keep-record = Keep your record safe
# "It" is the streak or the record.
moving-keep-about = Safari may erase it after a week away. On your Home Screen it stays.
moving-not-now = Not now
moving-show-how = Show me how
