### What every step of the tutor shares, the names of houses, and why an entry is wrong.

house-row = { $row }行目
house-column = { $column }列目
house-box = ブロック{ $number }
house-group = 追加グループ{ $number }
house-position = 全宇宙の位置{ $cell }
house-diagonal = { $first }から{ $last }への対角線
house-of-universe = { $universe }の{ $house }
house-of-grid = 盤面{ $number }の{ $house }

step-number = { $count }
step-look-at = { $place }に注目しましょう。
step-so-remove = ですから、{ $removals }を消せます。
step-so-place = ですから、{ $cell }は{ $value }に決まります。
step-clause-place = { $cell }を{ $value }に確定
step-clause-remove = { $removals }を除外
step-payoff = すると、{ $house }で{ $value }が入る場所は1つになります。
step-values-from = { $cells }の{ $values }
step-values-at = { $cells }の{ $values }
step-so-all = ですから、{ $clauses }できます。
step-state-is = { $cells }は{ $values }
step-state-is-not = { $cells }には{ $values }が入らない
step-state-at-most = { $cells }は{ $value }以下
step-state-at-least = { $cells }は{ $value }以上
step-pencil-those = それらのマスに残る候補をメモするか、「適用」に任せましょう。
step-pencil = { $cells }に残る候補をメモするか、「適用」に任せましょう。
step-reveal-title = 答えの表示
step-reveal-look = 印の場所に注目しましょう。
step-reveal = ここには、たどれるほど短い手順がありません。推理ではなく答えを示すと、{ $fact }。
step-unknown-technique = 「{ $id }」はナンプレのテクニックではありません。{ $ids }を使ってください。

why-title = 間違いの理由
why-overlooked = この間違いから矛盾に至る短いチェーンはありません。見落としていたのは、次の手筋です。
why-not-forced = この間違いから矛盾に至る短いチェーンはなく、まだ1手では決まりません。次に進める手はこちらです。
why-house-has = しかし、{ $house }の{ $cells }にもう{ $value }があります。
why-rival = しかし、{ $cell }も{ $value }で、ルールではこの2マスは異なるはずです。
why-kept-out = しかし、ルールによりそのマスに{ $value }は入りません。
why-suppose = { $cell }が{ $value }だとします。
why-so-not = ですから、{ $cell }は{ $value }ではありません。

universe-alpha = アルファ
universe-beta = ベータ
universe-gamma = ガンマ
universe-delta = デルタ
universe-epsilon = イプシロン
universe-zeta = ゼータ
universe-eta = イータ
universe-theta = シータ
universe-iota = イオタ
cell-of-universe = { $universe }の{ $cell }
