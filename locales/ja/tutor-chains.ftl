### The tutor explains colouring, chains and trials.

colouring-links = どの線も、ユニットで{ $value }が入るただ2つの場所を結ぶので、ちょうど一方の端が{ $value }です。両端を別の色に塗ります。
colouring-colours = 一方の色は{ $first }で、もう一方は{ $second }です。片方の色はすべて{ $value }で、もう片方には1つも入りません。
colouring-sees-both = 両方の色が見えるマスからは、どちらの色が正しくても{ $value }が見えます。
colouring-clash = { $cell }から同じ色の{ $seen }が見えるので、その色は偽です。
colouring-first-web = { $value }のリンク網を1つ塗り分けます。{ $value }は{ $one }に入るか、{ $other }に入るかのどちらかです。
colouring-second-web = 2つ目のリンク網を別に塗り分けます。{ $value }は{ $one }に入るか、{ $other }に入るかのどちらかです。
colouring-web-sees-both = { $cell }から{ $seen }が、{ $also }から{ $also_seen }が見えます。つまり、1つ目の網のある色から、2つ目の網の両方の色が見えます。
colouring-web-false = その2色のどちらかは真なので、両方が見える色は偽です。
colouring-webs-clash = { $cell }から{ $seen }が見えるので、この2色は同時には真になれません。それぞれの反対の色の、少なくとも一方が真です。
colouring-one-of-each = すると{ $value }は、「{ $kept }」か「{ $one }」に入ります。両方の組のマスが1つずつ見えるマスには入りません。

medusa-start = { $cell }の候補は2つで、ちょうど一方が真です。別の色に塗ります。
medusa-carry = すべての強リンク、つまり候補が2つのマスと場所が2つの数字に沿って、色を広げます。
medusa-colours = 一方の色はすべて真、もう一方はすべて偽です。一方は{ $first }です。もう一方は{ $second }です。
medusa-clash = { $one }と{ $other }は同じ色ですが、同時には真になれないので、その色が偽です。
medusa-empties = 一方の色が真だと{ $cell }の候補がなくなるので、その色が偽です。
medusa-trap = { $target }は、{ $one }とも{ $other }とも衝突します。両方の色と衝突する候補は偽です。

chain-weak = すると、{ $cell }は{ $value }ではありません。
chain-link-in-house = すると{ $cell }は{ $value }ではないので、{ $house }で残るただ1つの場所、{ $next }が{ $next_value }です。
chain-link-in-cell = すると{ $cell }は{ $value }ではないので、残るただ1つの候補、{ $next_value }になります。
chain-opening = { $start }は{ $value }か、そうでないかのどちらかです。{ $value }ではないとします。
chain-first-in-house = すると、{ $house }で残るただ1つの場所、{ $next }が{ $next_value }です。
chain-first-in-cell = すると、そのマスは残るただ1つの候補、{ $next_value }になります。
chain-either-end = { $start }が{ $value }か、さもなければ{ $end }が{ $end_value }です。両方と衝突する候補は、どちらにしても偽です。

forcing-house = { $house }で、{ $value }は必ず{ $cells }に入ります。それぞれの場合を順にたどります。
forcing-cell = { $cell }は必ず{ $values }です。それぞれの場合を順にたどります。
forcing-suppose = { $cell }が{ $value }だとします。
forcing-all-cases = どれかの場合が必ず正しく、どの場合も同じ結論になります。

grouped-cell = すると、そのマスは{ $value }です。
grouped-house = { $house }では、その数字は{ $cells }に入るしかありません。
grouped-set = すると{ $set }の組は残りの数字をすべて使うので、{ $value }は{ $cells }に入ります。
grouped-suppose = { $value }が{ $cells }のどこにも入らないとします。
grouped-so = ですから、{ $value }は{ $cells }には入りません。
grouped-either-end = { $value }が{ $cells }に入るか、さもなければ{ $end_value }が{ $end_cells }に入ります。両方と衝突する候補は、どちらにしても偽です。

trial-contradiction = { $cell }を{ $value }とすると、矛盾が起きます。
trial-suppose = { $cell }が{ $value }だとします。
trial-suppose-not = { $cell }が{ $value }ではないとします。
trial-suppose-also = 続けて、さらに{ $cell }が{ $value }だとします。
trial-suppose-also-not = 続けて、さらに{ $cell }が{ $value }ではないとします。
trial-already-in-cell = すでに、{ $cell }の候補は{ $value }だけです。
trial-already-in-house = すでに、{ $house }の{ $value }は{ $cell }に入るしかありません。
trial-only-candidate = すると、{ $cell }に残る候補は{ $value }だけです。
trial-only-place = すると、{ $house }で{ $value }が入る場所は{ $cell }だけです。
trial-must-be = すると、{ $cell }は{ $value }に決まります。
trial-goes-in = { $house }では、{ $value }は{ $cell }に入ります。
trial-take-back = 最後の仮定だけを取り消します。{ $cell }は{ $value }ではありません。
trial-by-clue = { $clue }により、{ $states }とわかります。
trial-locked = { $house }で{ $value }が入る場所により、{ $removals }が消えます。
trial-pair = { $cells }の二国同盟で、{ $removals }が消えます。
trial-hidden-pair = { $house }の{ $values }の隠れ二国同盟で、{ $removals }が消えます。
trial-held = ここで{ $clue }には{ $value }が必要なので、{ $removals }が消えます。
trial-sum = ここで{ $claim }となるので、{ $removals }が消えます。
trial-empty-cell = しかし、それでは{ $cell }の候補がなくなります。
trial-no-place = しかし、それでは{ $house }に{ $value }の場所がなくなります。
trial-too-few-places = しかし、それでは{ $house }で{ $value }の場所が足りなくなります。
trial-too-often = しかし、それでは{ $house }に{ $value }が多すぎます。
trial-broken = しかし、それでは{ $clue }が成り立ちません。
