### What stands between the items of a list. Spaces at the ends of a message need the quotes.

join-commas = { ", " }
# Before the last item, as in "a, b and c".
join-and = { " and " }
join-or = { " or " }
join-semicolons = { "; " }
join-sentences = { " " }
# As in "1,200".
join-thousands = ,
