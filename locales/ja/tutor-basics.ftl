### The tutor explains singles, subsets, locked candidates and sums of houses.

single-last-cell = { $house }で空いているマスは、{ $cell }だけです。
single-last-value = ここにはすべての数字が入るはずで、足りないのは{ $value }だけです。
single-one-short = ここには{ $value }が{ $count }個入るはずで、あと1個足りません。
single-somewhere = { $value }は{ $house }のどこかに必ず入ります。どの空きマスに入るでしょう？
single-needs-more = { $house }には{ $value }が{ $count }個入り、あと{ $more }個必要です。
single-sees = このマスからは{ $entries }が見えます。
single-also-sees = さらに{ $entries }も見えます。
single-far-holds = 別の宇宙の同じ位置には、{ $entries }があります。
single-far-also-holds = 同じ位置には{ $entries }もあります。
single-only-left = 残るのは{ $value }だけです。
single-rules-out = { $far ->
    [yes] 別の宇宙を見ましょう。{ $by }にもう{ $value }があるので、{ $cells }には入りません。
   *[no] { $by }にもう{ $value }があるので、{ $cells }には入りません。
}
single-rules-out-many = { $far ->
    [yes] 別の宇宙を見ましょう。{ $by }にもう{ $value }があるので、{ $number }マスが除外されます。
   *[no] { $by }にもう{ $value }があるので、{ $number }マスが除外されます。
}
single-kept-out-of = { $by_rules ->
    [yes] ルールにより、{ $cells }に{ $value }は入りません。
   *[no] 前の手で、{ $cells }から{ $value }は除外されています。
}
single-kept-out = { $by_rules ->
    [yes] ルールにより、{ $values }は入りません。
   *[no] 前の手で、{ $values }は除外されています。
}
single-places-left = これで、{ $house }に残る{ $value }の場所は{ $count }か所だけです。
single-what-could-go = { $repeats ->
    [yes] { $cell }には何が入るでしょう？ルールで許される個数がすでに見えている数字は入りません。
   *[no] { $cell }には何が入るでしょう？すでに見えている数字は入りません。
}

subset-naked = { $house }で、{ $cells }には{ $values }しか入りません。
subset-naked-uses-up = この{ $count }マスでは数字が重複できないので、この{ $count }つの数字を使い切ります。
subset-naked-short = これらがすべて見えるマスにそのどれかが入ると、数字が1つ足りなくなります。
subset-hidden = { $house }では、{ $values }は{ $cells }にしか入りません。
subset-hidden-fills = どれも必ず入るので、順番はともかく、この{ $count }つの数字でその{ $count }マスが埋まります。
subset-hidden-no-room = そこにほかの数字が入る余地はありません。

locked-places = { $house }では、{ $value }は{ $cells }にしか入りません。
locked-sees-all = そのどれかが必ず{ $value }です。それらがすべて見えるマスに入れると、{ $house }に場所がなくなります。
locked-also-in = これらのマスは{ $other }にも含まれます。どれが{ $value }でも、それが{ $other }の{ $value }になります。
locked-elsewhere = { $other }のほかのマスに{ $value }を入れると、{ $house }に場所がなくなります。

cage-locked-places = どう埋めても{ $value }を使い、それは{ $cells }にしか入りません。
cage-locked-sees-all = それらがすべて見えるマスに{ $value }を入れると、ケージに場所がなくなります。

total-house = { $houses }にはすべての数字が入るので、合計は{ $each }です。
total-houses = { $houses }はそれぞれ合計が{ $each }なので、全部で{ $whole }です。
total-supply-rest = どのマスも、ほかのマスで残りを補える数字でなければなりません。
total-make-rest = どのマスも、ほかのマスで残りを作れる数字でなければなりません。
total-match = どの候補にも、反対側に釣り合う相手が必要です。
total-innies = 印のケージ{ $count }個は合計{ $sum }で、{ $houses }の中に収まっています。{ $innies }には{ $whole } − { $sum } = { $rest }が残ります。
total-outies = 印のケージ{ $count }個は合計{ $sum }で、{ $houses }を覆い、{ $outies }がはみ出しています。はみ出した分は{ $sum } − { $whole } = { $rest }です。
total-both = 印のケージ{ $count }個は合計{ $sum }で、{ $innies }が余り、{ $outies }がはみ出しています。余った分からはみ出した分を引くと、{ $whole } − { $sum } = { $rest }です。
total-worth = { $allowing ->
    [yes] 入っている数字を差し引くと、{ $cell }は{ $sum }になります。
   *[no] { $cell }は{ $sum }になります。
}
total-adds-up = { $allowing ->
    [yes] 入っている数字を差し引くと、{ $cells }の合計は{ $sum }になります。
   *[no] { $cells }の合計は{ $sum }になります。
}
total-equal = { $allowing ->
    [yes] 入っている数字を差し引くと、{ $left }は{ $right }と等しくなります。
   *[no] { $left }は{ $right }と等しくなります。
}
total-more = { $allowing ->
    [yes] 入っている数字を差し引くと、{ $left }は{ $right }より{ $difference }大きくなります。
   *[no] { $left }は{ $right }より{ $difference }大きくなります。
}
total-less = { $allowing ->
    [yes] 入っている数字を差し引くと、{ $left }は{ $right }より{ $difference }小さくなります。
   *[no] { $left }は{ $right }より{ $difference }小さくなります。
}
