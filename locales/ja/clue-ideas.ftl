### The hints of each type of drawn clue.

arrow-total = 矢印の合計は{ $floor }です。
arrow-range = 矢印の合計は{ $least }〜{ $most }で、丸はその数として読みます。
arrow-least = 矢印の合計は最小で{ $floor }です。
arrow-most = 矢印の合計は最大で{ $ceiling }です。
arrow-circle-known = 矢印の合計は丸と等しく、{ $low }です。
arrow-circle-most = 矢印の合計は丸と等しく、{ $high }以下です。
arrow-circle-least = 矢印の合計は丸と等しく、{ $low }以上です。
arrow-cannot-reach = 矢印の上の候補では、合計を丸の{ $lost }にできません。
arrow-no-way = 矢印の合計は丸と等しく、{ $circle }は{ $circle_held }です。{ $cell }が{ $lost }だと、その合計を作れません。
arrow-no-number = { $cell }が{ $lost }だと、矢印の合計を{ $names }の数にできません。

bands-entropic = 線の上で続く3マスには、必ず小・中・大の数字が1つずつ入ります。
bands-modular = 線の上で続く3マスは、3で割った余りがすべて異なります。
bands-same = { $cell }は{ $group }のグループで、そこから3マスごとのマスも同じです。
bands-others = { $cell }は{ $group }のグループなので、同じグループになれるのはそこから3マスごとのマスだけです。
bands-lacking = ですから3つ離れたマスは同じグループで、{ $cell }に{ $band }は入りません。
bands-third = { $cells }に{ $band }は入らないので、残る1マスに入ります。

lockout-rule = 線の上の数字は、両方のひし形より小さいか、両方より大きくなります。
between-rule = 線の上の数字は、一方の丸より大きく、もう一方の丸より小さくなります。
between-extremes = 丸は{ $lowest }より小さくも{ $highest }より大きくもなれないので、この2つは丸の間に入りません。
between-lines = ビトウィーンライン
lockout-gap = { $cell }は{ $held }で、2つのひし形の差は{ $lockout_gap }以上です。
between-ends = { $first }は{ $first_held }で、{ $last }は{ $last_held }です。
between-far-end = { $cell }は{ $held }で、反対の端の{ $end }は{ $end_held }です。
between-crowded = { $cell }が{ $lost }だと、線の上で使える数字が足りません。線の上の{ $count }マスは互いに見えているからです。
between-no-ends = { $cell }が{ $lost }だと、線の上のすべてのマスに合う両端の組がありません。

palindrome-equal = { $cells }は回文ラインで対になるので、同じ数字です。
clone-equal = { $cells }はクローンとそのコピーで対応するので、同じ数字です。
copies-share = 一方に入らない数字は、もう一方にも入りません。

digital-root-sums = 数字根が{ $root }なので、今の候補ではケージの合計は{ $sums }しかありません。
digital-root-no-way = { $cell }が{ $lost }だと、そのどれも作れません。

double-arrow-same-sum = ダブルアローの2つの丸の合計は、その間の線の合計と同じです。
region-sum-same-sum = この線は、通るブロックごとの合計が同じです。
zipper-middle = ジッパーの中央は、それをはさんで対になる2マスの合計です。
zipper-pairs = ジッパーの中央をはさんで対になる2マスは、どの対も合計が同じです。

maximum-larger = 最大マスは、隣のマスより大きくなります。
minimum-smaller = 最小マスは、隣のマスより小さくなります。
maximum-neighbours = { $cells }は互いに見えているので、どれかは{ $token }以上です。
minimum-neighbours = { $cells }は互いに見えているので、どれかは{ $token }以下です。

indexer-column = インデクサー{ $name }は、その行で{ $number }が入る列を表します。
indexer-row = インデクサー{ $name }は、その列で{ $number }が入る行を表します。
indexer-box = インデクサー{ $name }は、そのブロックで{ $number }が入る位置を表します。
indexer-at = その場所は{ $cell }です。
indexer-places = その場所は{ $cells }しかありません。

nabner-apart = ナブナーラインの上では、どの2つの数字も同じにならず、連続もしません。
nabner-sets = 今の候補では、この線に入るのは{ $written }だけです。
nabner-no-way = { $cell }が{ $lost }だと、ほかのマスの候補ではそのように間を空けられません。

quadruple-lists = 丸には{ $values }と書かれています。
quadruple-full = 丸には{ $values }と書かれているので、周りの4マスにほかの数字が入る余地はありません。
quadruple-one-place = 丸には{ $values }と書かれていて、入れられるのは{ $cell }だけです。
quadruple-places = 丸には{ $values }と書かれていて、入れられるのは{ $cells }だけです。
quadruple-no-way = 丸には{ $listed }と書かれています。{ $cell }が{ $lost }だと、4マスにそのすべてを入れられません。

renban-run = { $first }〜{ $last }
renban-runs = { $count }個の連番は{ $written }しかありません。
renban-runs-left = この線の候補では、連番は{ $written }しかありません。
renban-reach = { $cell }は{ $held }で、{ $length }個の連番はそこから差が{ $reach }の数字までしか届きません。
renban-no-way = { $cell }が{ $lost }だと、ほかのマスの候補では{ $count }個の連番の残りをそろえられません。

sandwich-outside = 外側のマスには{ $rest }が残ります。
sandwich-so-seats = ですから、{ $crusts }は{ $cells }にしか入りません。
sandwich-empty = 合計{ $total }のサンドイッチでは、{ $crusts }が隣り合います。
sandwich-one-cell = 合計{ $total }のサンドイッチでは、{ $crusts }の間は1マスです。
sandwich-lengths = 合計{ $total }のサンドイッチでは、{ $crusts }の間は{ $lengths }マスです。
sandwich-no-way = { $cell }が{ $lost }だと、{ $crusts }をどこに置いても間の合計が{ $total }になりません。
sandwich-middle = 中ほどからでは、どちら側にもその余地がありません。
sandwich-other-crust = このラインでは、{ $other }は{ $cells }にあります。
sandwich-partner-lacks = しかし、{ $cells }に{ $other }は入りません。
sandwich-pairs = { COUNT($pairs) ->
    [1] 今の候補で{ $total }を作るには、{ $crusts }は「{ $pairs }」の組に入るしかありません。
   *[other] 今の候補で{ $total }を作るには、{ $crusts }は「{ $pairs }」のどれかの組に入るしかありません。
}
sandwich-sure = 今の候補で{ $total }をどう作っても、{ $cells }には{ $crusts }が入ります。
sandwich-cannot-fill = { $cells }が{ $lost }だと、今の候補では間を{ $total }、外側を{ $rest }にできません。
sandwich-known = { $crusts }は{ $names }に入り、その間のマスの合計は{ $total }です。

skyscraper-count-one = 数えられるビルは1つだけで、{ $value }を隠せるものはありません。
skyscraper-count-room = ビルを{ $seen }個数えるには、手前のマスは、奥に立つもっと高い数字を十分に残す必要があります。
skyscraper-count-no-way = { $cell }が{ $lost }だと、ほかのマスの候補では、隠れないビルをちょうど{ $seen }個にできません。

idea-so-on = ですから{ $first }は{ $first_held }で、同じように続けると{ $last }は{ $last_held }です。

thermometer-range = 温度計の{ $cells }マスは球から順に大きくなるので、どのマスも前後のマスの分を残す必要があります。
thermometer-so-two = ですから{ $bulb }は{ $bulb_held }で、{ $tip }は{ $tip_held }です。
thermometer-so-range = ですから球の{ $bulb }は{ $bulb_held }で、同じように続けると先端の{ $tip }は{ $tip_held }です。
thermometer-up = { $cell }は{ $held }で、先端へ1マス進むごとに1以上増えます。
thermometer-down = { $cell }は{ $held }で、球へ1マス戻るごとに1以上減ります。
thermometer-slow-up = { $cell }は{ $held }です。先端に向かって数字は減らず、互いに見えるマスでは増えます。
thermometer-slow-down = { $cell }は{ $held }です。球に向かって数字は増えず、互いに見えるマスでは減ります。

whispers-so-low = ですから、{ $cells }は小さい側です。
whispers-so-high = ですから、{ $cells }は大きい側です。
whispers-so-both = ですから、{ $lows }は小さい側、{ $highs }は大きい側です。
whispers-never = ウィスパーラインに{ $values }は入りません。差が{ $gap }以上になる数字がないからです。
whispers-lines = ウィスパーライン
whispers-alternates = ウィスパーラインでは、小さい側（{ $low }以下）と大きい側（{ $high }以上）が交互に並びます。
whispers-is-low = { $name }は小さい側です。
whispers-is-high = { $name }は大きい側です。
whispers-neighbours = { $cell }は{ $held }で、線の上の隣のマスとは差が{ $gap }以上です。
whispers-only-partner = { $value }の隣は{ $partner }だけ
whispers-one-partner = ウィスパーラインでは、{ $pairs }です。両隣が互いに見えているマスには、異なる2つの相手が必要です。
whispers-two-partners = { $ends }は互いに見えているので、{ $middle }には異なる2つの相手が必要です。{ $cell }が{ $lost }だと、それがそろいません。

x-sum-counts = { $cell }は、自分を含めて何マスで合計{ $total }になるかを表します。
x-sum-cannot = そこが{ $lost }だと、その数のマスの候補では合計を作れません。
x-sum-only = 今の候補で合計を作れるのは、そこが{ $values }のときだけです。
x-sum-no-way = それが{ $counts }のどれでも、{ $cell }が{ $lost }だと合計{ $total }を作れません。
x-sum-known = { $cell }は{ $held }なので、最初の{ $count }マスの合計が{ $total }です。
x-sum-rest = ほかのマスには{ $rest }が残ります。
