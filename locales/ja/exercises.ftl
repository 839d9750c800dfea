### Drills: the player finds one step on a board, and is told why an answer is wrong.

exercise-how-place = マスと数字をタップして、チェックします。
exercise-how-remove = マスと消す候補をタップして、チェックします。
exercise-how-pencil = 下の数字を1つずつタップして、チェックします。
exercise-how-cell = マスをタップして、チェックします。
exercise-how-join = 2つのマスをタップして、チェックします。
exercise-how-part = 道でつなげない2マスをタップして、チェックします。
exercise-check = チェック
exercise-check-place = { $value }でチェック
exercise-check-remove = { $value }を消してチェック
exercise-hint = ヒント
exercise-show = 答えを見る
exercise-right = 正解です！
exercise-right-spoken = 正解です！{ $words }
exercise-setting-up = 局面を準備中…

drill-not-here = この局面にそのテクニックは出てきません。
drill-no-position = 探索の上限内で、このレッスンの局面が見つかりませんでした。
drill-none-found = 探索の上限内で、「{ $technique }」のドリルが見つかりませんでした。
drill-no-step = この局面には、見つける手がありません。

reply-joined-already = その2マスはもうつながっています。
reply-other-join = 行き止まりになるのは、その方向ではありません。印のマスから別の方向を試しましょう。

reply-house-has-it = { $cell }に{ $value }は入りません。同じ{ $house }の{ $other }にもうあります。
reply-ruled-out = { $value }はすでに{ $cell }から除外されています。
reply-true-but-not-last-gap = { $cell }は{ $value }です。お見事！でも今は、空きが1つだけの行・列・ブロックを探しましょう。
reply-not-last-gap = { $cell }の行・列・ブロックには、どれもほかに空きがあります。{ $house }の空きに印を付けました。
reply-true-by-other-idea = { $cell }は{ $value }です。お見事！でもそれは別の考え方です。出題された手筋を探しましょう。
reply-other-place = { $value }は{ $cell }に置けますが、確定ではありません。{ $house }では{ $other }にも置けます。
reply-other-values = { $value }は{ $cell }に置けますが、この考え方では確定しません。{ $values }の可能性もあります。
reply-marks-not-whole = ここまでは合っていますが、まだ足りません。{ $cell }の行・列・ブロックに{ $value }はありますか？

reply-in-pattern = 惜しい！{ $cell }の{ $value }はパターンの一部なので残ります。このパターンで消えるのは何でしょう？
reply-escapes = { $house }の{ $value }は、{ $cell }から見えない{ $other }にも置けます。ですから{ $cell }の候補は残ります。
reply-too-many-candidates = { $cell }の{ $value }は残ります。それを消せそうなマスは候補が多すぎます。{ $other }には{ $count }個あります。
reply-no-naked-subset = { $other }は{ $values }だけですが、{ $cell }から見えるマスに組になる相手が足りません。{ $value }は残ります。
reply-too-many-places = { $cell }から{ $value }は消せません。ほかの候補はどれも、各ユニットで入る場所が{ $size }か所を超えます。
reply-no-hidden-subset = { $house }で{ $values }が入るマスはわずかです。でも{ $cell }を含む{ $size }マスに収まる{ $size }つの数字はなく、{ $value }は残ります。
reply-no-clue-here = { $cell }には、この種類の手がかりがありません。手がかりに含まれるマスを選びましょう。
reply-fits-clue = { $cell }の{ $value }は残せます。それでも{ $clue }は成り立ちます。一例に印を付けました。
reply-wrong-value = マスは正解ですが、数字が違います。{ $cell }の候補は減りますが、{ $value }は残せます。
reply-removes-others = { $cell }の{ $value }は残ります。このパターンで消えるのは{ $values }だけです。下でタップすると光ります。
reply-does-not-see = 数字は正解ですが、マスが違います。{ $value }は、{ $cell }から見えない{ $other }に入るかもしれません。
reply-out-of-reach = 数字は正解ですが、マスが違います。印のマスから始めましょう。そのパターンは{ $cell }に届きません。

reply-has-queen = { $cell }にはもうクイーンがあります。
reply-queen-rules-out = { $cell }は、{ $other }のクイーンですでに除外されています。
reply-crossed-out = { $cell }には、前の手でXが付いています。
reply-queen-not-forced = { $kind ->
    [row] { $cell }はまだ確定しません。その行のクイーンは、印のマスにも置けます。
    [column] { $cell }はまだ確定しません。その列のクイーンは、印のマスにも置けます。
   *[region] { $cell }はまだ確定しません。そのエリアのクイーンは、印のマスにも置けます。
}
reply-queen-other-idea = 確かに、{ $cell }にクイーンを置くと印のマスがすべてふさがります。でも、出題された手筋を探しましょう。
reply-queen-in-pattern = 惜しい！{ $cell }はパターンの一部なので、クイーンが入るかもしれません。除外されるのはどこでしょう？
reply-queen-blocks-nothing = { $kind ->
    [row] { $cell }にクイーンを置いても、どの行・列・エリアにもマスが残ります。ある行には印のマスが残ります。
    [column] { $cell }にクイーンを置いても、どの行・列・エリアにもマスが残ります。ある列には印のマスが残ります。
   *[region] { $cell }にクイーンを置いても、どの行・列・エリアにもマスが残ります。あるエリアには印のマスが残ります。
}
