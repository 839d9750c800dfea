### The tutor's techniques that work with any clue of a variant: required values, clashes, cases, colouring, leftovers and combined sums.

required-holds = { $clue }には、必ず{ $values }が入ります。
required-every-way = 残っている候補では、{ $clue }をどう埋めても{ $values }を使います。
required-places = その{ $values }は、{ $cells }にしか入りません。
required-so = ですから、それらがすべて見えるマスに{ $values }は入りません。

emptying-needs = { $clue }では、{ $places }に{ $value }が必要です。
emptying-needs-left = 残っている候補では、{ $clue }は{ $places }に{ $value }が必要です。
emptying-so = ですから、{ $cells }がすべて見えるマスに{ $value }は入りません。
emptying-must-differ = { $places }が{ $value }だと、{ $clue }を完成できません。その中の互いに見えるマスは、別の数字になるからです。
emptying-takes = { $places }が{ $value }だと、{ $cells }から{ $value }が消え、{ $clue }を完成できません。

clashing-cell = { $cell }は必ず{ $values }なので、{ $clue }が制限されます。
clashing-house = { $house }では{ $cells }に{ $value }が必要なので、{ $clue }が制限されます。
clashing-clue = { $other }も満たす必要があるので、{ $clue }が制限されます。
clashing-narrows = { $cell }が{ $value }だと、{ $states }と決まります。
clashing-narrows-and-holds = { $cell }が{ $value }だと、{ $states }と決まり、この手がかりには必ず{ $values }が入ります。
clashing-holds = { $cell }が{ $value }だと、この手がかりには必ず{ $values }が入ります。
clashing-sees = { $cell }が{ $value }だと、そこから見えるマスではその数字が消えます。
clashing-cell-left = それでは、{ $cell }の候補がなくなります。
clashing-house-left = それでは、{ $house }に{ $value }の場所がなくなります。
clashing-clue-left = それでは、{ $other }を完成できません。

wherever-claim = { $house }の{ $value }がどこに入っても、{ $cell }に{ $lost }は入りません。入る場所は{ $places }です。
wherever-itself = { $cell }に入れば、そのマス自体が{ $value }で埋まります。
wherever-sees = { $places }に入れば、その{ $value }から{ $cell }が見えます。
wherever-house = { $places }が{ $value }だと、{ $house }では{ $cell }を別の数字に使う必要があります。
wherever-forbids = { $places }が{ $value }だと、{ $clue }により{ $cell }に{ $lost }は入りません。
wherever-needs = { $places }が{ $value }だと、{ $clue }では{ $cell }から見える場所に{ $lost }が必要です。
wherever-so = ですから、{ $cell }に{ $lost }は入りません。

cases-places = { $house }で、{ $value }は必ず{ $cells }に入ります。
cases-either = { $cell }は{ $values }か、そうでないかのどちらかです。
cases-candidates = { $cell }は必ず{ $values }です。
cases-is-in = { $value }は{ $cells }に入る
cases-say = { $case }と仮定します。
cases-link-sight = すると、{ $state }と決まります。
cases-link-house = すると{ $house }では、{ $value }は{ $cell }に入るしかありません。
cases-link-clue = { $clue }により、{ $state }と決まります。
cases-link-held = すると{ $clue }には必ず{ $values }が入るので、{ $state }と決まります。
cases-or-else = 今度は、{ $case }と仮定します。
cases-result = { $count ->
    [2] どちらの場合も、{ $cell }に{ $values }は入りません。
   *[other] どの場合も、{ $cell }に{ $values }は入りません。
}

shading-low-and-high = { $low }を「小」、{ $high }を「大」と呼びます。
shading-last-two = { $house }で未定の最後の2マス
shading-clues = マスからマスへ続く手がかり
shading-clues-and-houses = 手がかりと、未定のマスが2つのユニット
shading-cells-like = { $cell }と同じ色の{ $count }マス
shading-alike = { $kind ->
    [odd] { $ties }により、{ $first }はすべて奇数か、すべて偶数です。
   *[low] { $ties }により、{ $first }はすべて「小」か、すべて「大」です。
}
shading-opposite = { $kind ->
    [odd] { $ties }により、{ $first }が奇数なら{ $second }は偶数で、偶数なら奇数です。
   *[low] { $ties }により、{ $first }が「小」なら{ $second }は「大」で、「大」なら「小」です。
}
shading-room = { $kind ->
    [odd] { $house }に入る奇数は{ $room }個です。
    [even] { $house }に入る偶数は{ $room }個です。
    [low] { $house }に入る「小」は{ $room }個です。
   *[high] { $house }に入る「大」は{ $room }個です。
}
shading-taken = { $kind ->
    [odd] 奇数に決まっている色のないマスで{ $known }個、色付きのマスでどちらの場合も{ $least }個以上を使います。
    [even] 偶数に決まっている色のないマスで{ $known }個、色付きのマスでどちらの場合も{ $least }個以上を使います。
    [low] 「小」に決まっている色のないマスで{ $known }個、色付きのマスでどちらの場合も{ $least }個以上を使います。
   *[high] 「大」に決まっている色のないマスで{ $known }個、色付きのマスでどちらの場合も{ $least }個以上を使います。
}
shading-taken-none = { $kind ->
    [odd] 奇数に決まっている色のないマスはなく、色付きのマスでどちらの場合も{ $least }個以上を使います。
    [even] 偶数に決まっている色のないマスはなく、色付きのマスでどちらの場合も{ $least }個以上を使います。
    [low] 「小」に決まっている色のないマスはなく、色付きのマスでどちらの場合も{ $least }個以上を使います。
   *[high] 「大」に決まっている色のないマスはなく、色付きのマスでどちらの場合も{ $least }個以上を使います。
}
shading-used-up = { $kind ->
    [odd] これで使い切るので、そこのほかのマスに奇数は入りません。
    [even] これで使い切るので、そこのほかのマスに偶数は入りません。
    [low] これで使い切るので、そこのほかのマスに「小」は入りません。
   *[high] これで使い切るので、そこのほかのマスに「大」は入りません。
}
shading-too-many = { $kind ->
    [odd] { $first }が奇数だと、その個数を超えてしまいます。
    [even] { $first }が偶数だと、その個数を超えてしまいます。
    [low] { $first }が「小」だと、その個数を超えてしまいます。
   *[high] { $first }が「大」だと、その個数を超えてしまいます。
}
shading-too-few = { $kind ->
    [odd] { $first }が奇数だと、{ $house }で数字が足りなくなります。
    [even] { $first }が偶数だと、{ $house }で数字が足りなくなります。
    [low] { $first }が「小」だと、{ $house }で数字が足りなくなります。
   *[high] { $first }が「大」だと、{ $house }で数字が足りなくなります。
}
shading-breaks = { $kind ->
    [odd] { $first }が奇数だと、{ $clue }を完成できません。
    [even] { $first }が偶数だと、{ $clue }を完成できません。
    [low] { $first }が「小」だと、{ $clue }を完成できません。
   *[high] { $first }が「大」だと、{ $clue }を完成できません。
}

leftovers-same = { $lines }に入る数字は、{ $houses }に入る数字と同じで、全種類が{ $sets }組です。
leftovers-match = 共通のマスを除くと、{ $first }の組と{ $second }の組には、順不同で同じ数字が入ります。
leftovers-spent = 1つ目の組には、対応する{ $values }が残っていません。
leftovers-held = 1つ目の組には{ $value }があり、2つ目の組でそれが入るのは{ $cells }だけです。

combined-house = { $house }にはすべての数字が入るので、合計は{ $total }です。
combined-houses = { $houses }はそれぞれ合計が{ $each }なので、全部で{ $total }です。
combined-take-away = { $houses }の分の{ $total }を引きます。
combined-by-clue = { $clue }により、{ $equation }です。
combined-more = { $clues }からも合計がわかります。
combined-more-marked = 印の{ $count }個の手がかりからも合計がわかります。
combined-sum = 満たすべき式は{ $equation }です。
combined-sum-known = わかっている数字を入れると、{ $equation }が残ります。
combined-cancel = これらの合計を突き合わせて相殺すると、{ $equation }が残ります。
combined-cancel-known = これらの合計を突き合わせ、わかっている数字を入れると、{ $equation }が残ります。
combined-misfits = これらのマスには、どうしてもこの式を満たせない候補があります。
combined-limit-cell = { $least ->
    [yes] { $cell }は{ $value }以上です。
   *[no] { $cell }は{ $value }以下です。
}
combined-limit-cells = { $least ->
    [yes] { $cells }は別の数字なので、合計は最小で{ $sum } = { $total }です。
   *[no] { $cells }は別の数字なので、合計は最大で{ $sum } = { $total }です。
}
combined-tight = これでぎりぎり式が成り立つので、どれもちょうどその限界の値になります。
combined-tight-needed = これでぎりぎり式が成り立つので、そこにはこれらの数字が必要です。
combined-spare = 余裕は{ $spare }だけで、線を引いた候補ではそれを超えてしまいます。
combined-spare-needed = 余裕は{ $spare }だけなので、線を引いた数字を使わずに済ませることはできません。
combined-claim = { $sources }の合計から{ $equation }
combined-clues-there = そこにある手がかり
