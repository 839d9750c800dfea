### The Settings sheet.

settings-theme = Theme
# The theme that follows the device's.
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
settings-input = Entering values
# Four ways to enter values share a phone's width: at most 10 characters each. The dial is a ring of values that opens around a finger.
settings-input-dial = Dial
# A keypad under the board.
settings-input-pad-below = Pad below
settings-input-pad-above = Pad above
settings-input-popup = Popup
settings-input-dial-help = Press a cell and drag: the inner ring sets a value, the outer ring makes a note.
settings-input-pad-help = Tap a cell, then a value on the pad. A drag selects several cells.
settings-input-popup-help = Tap a cell, and a keypad opens beside it.
settings-mistakes = Mistakes
settings-check = Check as I go
settings-check-help = Mark values that differ from the solution
settings-coach = Coach
# Short exercises on techniques that the player has missed.
settings-refreshers = Refreshers
settings-refreshers-help = Remember what I miss, and offer it again on Today
# The choice between creatures and digits.
settings-pieces = Sudoku pieces
# All of the player's results and games, and not a best time.
settings-record = Your record
# A heading.
settings-install = Install
settings-install-button = Install Gridlings
settings-install-safari = Tap Share in Safari, then Add to Home Screen. The installed app starts empty: Backup shows how to take your record across.
settings-install-menu = Gridlings works offline after one visit. To put it on your home screen, look for Install in the browser's menu.
settings-kept-aside = Kept aside
settings-kept-aside-help = These saves could not be read or merged. They are kept exactly as they were found.
