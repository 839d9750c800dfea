### Hints that many clues share: conclusions, sums, cages and marks on edges. Also mistakes on a grid, and how to pencil.

idea-paired = { $first }と{ $second }
idea-only-value = ですから、{ $choices }しかありません。
idea-only-combination = 候補に合う組み合わせは{ $choices }だけです。
idea-combinations = 候補に合う組み合わせは{ $choices }です。
idea-last-cell = { $known }が入っているので、最後のマスは{ $choices }しかありません。
idea-other-cells = { $known }が入っているので、残りの{ $count }マスは{ $choices }しかありません。
idea-no-way = { $cell }が{ $lost }だと、ほかのマスの候補では{ $name }を完成できません。
idea-last-place = ここには{ $value }が必要で、入れられるのは{ $cell }だけです。
idea-state = { $cell }は{ $held }です。
idea-at-least = { $value }以上
idea-at-most = { $value }以下
idea-more = ほか{ $more }マス
idea-span = { $least }〜{ $most }

idea-so-no-cell = ですから、{ $noun }のどのマスにも{ $values }は入りません。
idea-so-every-cell = ですから、{ $noun }のどのマスも{ $held }です。
idea-so = ここから、{ $claims }とわかります。
idea-so-struck = ですから、線を引いた候補は消えます。
idea-marked-cells = 印のマス
idea-claim-must-be = { $names }は{ $value }
idea-claim-is = { $names }は{ $values }
idea-claim-are = { $names }は順不同で{ $values }
idea-claim-is-not = { $names }には{ $values }が入らない
idea-claim-at-least = { $names }は{ $value }以上
idea-claim-at-most = { $names }は{ $value }以下

sum-whole = { $noun }の{ $count }マスは、合計が{ $total }になります。
sum-cells = { $names }の合計は{ $total }になります。
sum-one-cell = { $names }は1マスで{ $total }になります。
sum-rest-one = { $total }から{ $known }を引くと、{ $names }には{ $rest }が残ります。
sum-rest = { $total }から{ $known }を引くと、ほかの{ $count }マスには{ $rest }が残ります。
sum-ways = その作り方は{ $ways }だけです。
sum-ways-left = 今の候補では、その作り方は{ $ways }だけです。
sum-other-leaves = { $cell }は{ $held }なので、{ $name }に残るのは最大で{ $room }です。
sum-other-needs = { $cell }は{ $held }なので、{ $name }で少なくとも{ $room }を補う必要があります。
sum-each-least = { $name }はどちらも{ $made }以上なので、もう一方に残るのは最大で{ $room }です。
sum-each-most = { $name }はどちらも{ $made }以下なので、もう一方で少なくとも{ $room }を補います。
sum-without-least = { $name }以外の合計は最小でも{ $written }なので、残りは最大で{ $room }です。
sum-without-most = { $name }以外の合計は最大でも{ $written }なので、あと{ $room }足りません。
sum-without-any-least = { $name }のどの1マスを除いても、ほかの合計は最小で{ $written }なので、残りは最大で{ $room }です。
sum-without-any-most = { $name }のどの1マスを除いても、ほかの合計は最大で{ $written }なので、あと{ $room }足りません。
sum-partner-repeats = { $name }が{ $tried }だと{ $rest }に{ $needs }が必要ですが、それは重複するか、候補にありません。
sum-partner-missing = { $name }が{ $tried }だと{ $rest }に{ $needs }が必要ですが、その候補はありません。
sum-remainder = { $name }が{ $tried }だと、{ $rest }の候補では残りの{ $needs }を作れません。

sum-equal-known = その合計は、{ $cells }から{ $total }とわかります。
sum-equal-totals = 残っている候補では、その合計は{ $totals }しかありません。
sum-equal-remainder = { $name }が{ $lost }だと、{ $rest }の候補ではその合計にできません。
sum-equal-most = { $names }の合計は最大で{ $written }です。
sum-equal-least = { $names }の合計は最小で{ $written }です。

idea-the-clue = この手がかり
idea-the-line = この線
idea-the-diagonal = この斜めの並び
idea-the-cage = このケージ
idea-the-marked-lines = 印の線
idea-name-ending = { $name }（終点は{ $cell }）

sign-extremes = { $lowest }より小さい数字も、{ $highest }より大きい数字もありません。
sign-so-extremes = ですから、{ $lowest }は不等号の大きい側に入らず、{ $highest }は小さい側に入りません。
mark-pairs = その組は{ $pairs }だけです。
sign-greater = { $cell }は{ $held }で、不等号により{ $target }はそれより大きくなります。
sign-smaller = { $cell }は{ $held }で、不等号により{ $target }はそれより小さくなります。
mark-partner-missing = { $target }が{ $lost }だと{ $source }に{ $needs }が必要ですが、その候補はありません。
mark-whichever = { $cell }は{ $held }で、どの場合も{ $barred }はそれと重複するか、このルールに反します。
mark-cells-around = { $source }の周りのマス

bossdoku-grey-name = 灰色のマス{ $cell }
bossdoku-plain-name = 色のないマス{ $cell }
bossdoku-grey = { $clue }は、{ $around }との差の合計に等しくなります。{ $cell }が{ $lost }だと、ほかのマスの候補ではそうできません。
bossdoku-plain = { $cell }が{ $lost }だと、{ $clue }が{ $around }との差の合計に等しくなります。それが許されるのは灰色のマスだけです。

pandigital-difference = { $name }では、{ $first }から始まる数から{ $second }から始まる数を引くと、{ $third }から始まる数になります。
pandigital-sum = { $name }では、{ $first }から始まる数に{ $second }から始まる数を足すと、{ $third }から始まる数になります。
pandigital-no-way = { $cell }が{ $lost }だと、ほかの数字では計算が合いません。

magic-total = { $semi ->
    [yes] { $clue }にはすべての数字が入るので、各行・各列の合計は{ $total }です。
   *[no] { $clue }にはすべての数字が入るので、各行・各列・各対角線の合計は{ $total }です。
}
magic-no-way = { $semi ->
    [yes] { $clue }の各行・各列の合計は等しく、{ $sums }になります。{ $cell }が{ $lost }だと、どこかの並びがほかとそろいません。
   *[no] { $clue }の各行・各列・各対角線の合計は等しく、{ $sums }になります。{ $cell }が{ $lost }だと、どこかの並びがほかとそろいません。
}
magic-centre = 中央を通る4本の並びの合計は{ $four }です。これは、方陣全体の{ $square }に中央をあと3回足した数です。

cage-must-repeat = { $cage }では、どれかの数字が必ず重複します。
cage-never-repeats = { $cage }では、数字は重複できません。
cage-one-cell = { $cage }は1マスで、その数字は{ $value }です。
cage-adds = { $repeats ->
    [must] { $cage }は合計が{ $total }で、どれかの数字が重複します。
    [never] { $cage }は合計が{ $total }で、数字は重複しません。
    [may] { $cage }は合計が{ $total }で、ほかのルールが許す場合だけ数字が重複できます。
   *[unsaid] { $cage }は合計が{ $total }になります。
}
cage-multiplies = { $repeats ->
    [must] { $cage }は積が{ $product }で、どれかの数字が重複します。
    [never] { $cage }は積が{ $product }で、数字は重複しません。
    [may] { $cage }は積が{ $product }で、ほかのルールが許す場合だけ数字が重複できます。
   *[unsaid] { $cage }は積が{ $product }になります。
}
cage-subtracts = { $repeats ->
    [must] { $cage }には差が{ $difference }の2つの数字が入り、数字は重複します。
   *[unsaid] { $cage }には差が{ $difference }の2つの数字が入ります。
}
cage-divides = { $repeats ->
    [must] { $cage }では一方がもう一方の{ $quotient }倍になり、数字は重複します。
   *[unsaid] { $cage }では一方がもう一方の{ $quotient }倍になります。
}
cage-in-ratio = { $repeats ->
    [must] { $cage }には比が{ $first }:{ $second }の2つの数字が入り、数字は重複します。
   *[unsaid] { $cage }には比が{ $first }:{ $second }の2つの数字が入ります。
}
cage-factors = { $clue }は積が{ $product }なので、どの数字もその約数です。
cage-no-partner = { $cell }は{ $held }で、どれも{ $name }の{ $lost }とは組になりません。
cage-no-way = { $name }が{ $lost }だと、ほかのマスの候補ではそうできません。
cage-name = { $layer ->
    [t] { $cell }のツインケージ
    [s] { $cell }のスプリットケージ
   *[k] { $cell }のケージ
}
cage-name-labelled = { $layer ->
    [t] { $cell }のツインケージ「{ $label }」
    [s] { $cell }のスプリットケージ「{ $label }」
   *[k] { $cell }のケージ「{ $label }」
}

grid-revealed = { $cell }は{ $value }です
grid-struck = { $count ->
    [1] { $cell }で、正しい候補が消されています。
   *[other] { $count }マスで、正しい候補が消されています。
}
grid-wrong = { $count ->
    [1] { $cell }の数字が間違っています。
   *[other] { $count }マスの数字が間違っています。
}
grid-doubtful-marks = { $count ->
    [1] { $cell }の中央メモに、正しい数字が入っていません。
   *[other] { $count }マスの中央メモに、正しい数字が入っていません。
}

pencil-step-nothing = { $house }で新たに除外されるものはありません。
pencil-step-rules-out = { $house }で{ $values }が除外されます。
pencil-step-look = { $name }には何が入るでしょう？行、列、ブロックの順に調べます。
pencil-step-leaves = 残るのは{ $values }です。これを{ $name }にメモしましょう。
pencil-step-title = メモ
