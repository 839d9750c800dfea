### The app around every screen: its header, notices, dialogs and failures.

date-unreadable = "{ $text }" is not a date of the form YYYY-MM-DD.
# $month is as in "May 2026". A daily is the puzzle of one day, the same for everyone.
app-dailies-not-fetched = The dailies of { $month } could not be fetched. Check your connection, then try again.
app-file-too-large = This file is over { $megabytes } MB, which is too large.
app-file-unreadable = The file could not be read.
app-part-loading = Loading…
app-part-not-loaded = This part of Gridlings could not be loaded. Check your connection, then try again or reload the page.
app-engine-not-loaded = The puzzle engine could not be loaded. Check your connection, then try again.
app-engine-other-build = Gridlings has been updated since this page was opened. Reload it to carry on.
app-engine-crashed = The puzzle engine stopped unexpectedly. Nothing was lost.
app-engine-not-started = This browser would not start the puzzle engine.
crash-title = Something went wrong
crash-advice = Reload to carry on.
crash-reload = Reload
crash-leave = Go to Today instead
crash-details = Technical details
crash-saved = Every move up to now is saved. Reload to carry on.
crash-unsaved = Some of your moves could not be saved. Save a backup before you reload.
# The five destinations share a phone's width: at most 10 characters each. Other messages name them.
nav-today = Today
nav-variants = Variants
nav-learn = Learn
# Where puzzles are designed, imported and printed.
nav-make = Make
# The player's statistics, archive and backup.
nav-you = You
nav-dark-theme = Dark theme
nav-light-theme = Light theme
nav-back-to-make = Back to Make
# A screen reader's name for the bar of destinations.
nav-main = Main
nav-help = Help
nav-settings = Settings
nav-how-to-play = How to play
# This and the next three are titles of the browser's tab.
nav-design = Design
nav-import = Import
nav-worksheets = Worksheets
nav-review = Review
lost-nothing-here = There is nothing at this address.
lost-way-out = Back to the puzzles
lost-title = That did not open
lost-daily-not-out = The daily for { $date } is not out yet.
lost-before-dailies = Dailies begin on { $date }.
lost-tab-title = Not found
# "Played on" means that it has made further moves.
app-other-tab-title = Another tab has played on
app-text-to-copy = Text to copy
app-copy-this = Copy this text
notice-some-unsaved = Some of your moves are not being saved.
notice-unsaved = Your moves are not being saved: storage is full or blocked.
# A button.
notice-back-up = Back up
notice-newer = A save from a newer version could not be read. It is kept untouched.
notice-set-aside = A save could not be read. It has been kept aside.
notice-see-it = See it
notice-new-version = A new version is ready.
# A button.
notice-update = Update
notice-new-daily = There is a new daily for today.
notice-play-it = Play it
notice-dismiss = Dismiss
notice-update-question = Some of your moves are not saved, and an update reloads the page. Back up first to keep them.
notice-update-title = Update now?
notice-update-anyway = Update anyway
# $name is a file's name.
app-file-shared = Shared { $name }
app-file-downloaded = Look for { $name } in your downloads
app-file-cancelled = Cancelled. Nothing was saved or sent.
app-file-not-saved = The browser would not save the file
app-copied = Copied to the clipboard
