### Buttons that many screens share.

back = Back
cancel = Cancel
close = Close
copy = Copy
delete = Delete
done = Done
next = Next
play = Play
print = Print
redo = Redo
share = Share
try-again = Try again
undo = Undo
