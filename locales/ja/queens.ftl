### Queens: its hints, its errors and its screen. $cell is a cell, such as r4c6. An X is the mark for "no queen here".

queens-regions = { $count ->
    [1] 強調されたエリア
   *[other] 強調された{ $count }個のエリア
}
queens-rows = { $numbers }行目
queens-columns = { $numbers }列目
queens-struck-cells = 線を引いた{ $count }マス
queens-last-of-region = { $cell }（そのエリアの最後のマス）
queens-last-of-line = { $cell }（{ $unit }の最後のマス）

queens-title-trial = もしも
queens-title-last-cell = 最後のマス
queens-title-confinement = 閉じ込め
queens-title-blocking = 通せんぼ
queens-title-locked-pair = ペアのロック
queens-title-locked-set = セットのロック
queens-look = { $place }に注目しましょう。
queens-last-cell = { $unit }にはクイーンが必要で、ほかのマスはすべて除外されています。クイーンは{ $cell }に入ります。
queens-must-go = { $unit }のクイーンは、枠で囲んだマスのどれかに入ります。
queens-blocks = どこに入っても、{ $out }と接するか、同じ行・列・エリアになります。そこにXを付けましょう。
queens-confined = { $inner }のクイーンを置けるマスは、すべて{ $outer }にあります。
queens-confined-so = { $outer }に置けるクイーンはその1つだけなので、{ $out }にXを付けましょう。
queens-locked = { $inner }にはクイーンが{ $count }個必要で、置けるマスはすべて{ $outer }にあります。
queens-locked-so = { $outer }に置けるクイーンはその{ $count }個だけなので、{ $out }にXを付けましょう。
queens-what-if = { $cell }にクイーンがあるとします。すると、ほかの印のマスは除外されます。
queens-forces = { COUNT($earlier) ->
    [0] すると、クイーンは{ $last }に決まります。
   *[other] すると、クイーンは{ $earlier }、続いて{ $last }に決まります。
}
queens-still-supposing = 仮定の続きです。{ $sentences }
queens-what-if-so = すると、{ $unit }にクイーンの場所がなくなります。ですから、{ $cell }にXを付けましょう。

queens-but-touches = しかし、{ $cell }のクイーンと接してしまいます。
queens-but-taken = しかし、{ $unit }の{ $cell }にもうクイーンがあります。
queens-suppose = { $cell }にクイーンがあるとします。
queens-suppose-ruling = { $cell }にクイーンがあるとします。すると、破線の輪のマスは除外されます。
queens-suppose-none = { $cell }にクイーンがないとします。
queens-then-last = すると、{ $unit }のクイーンを置けるのは{ $cell }だけです。
queens-then-blocks = すると、{ $inner }のクイーンをどこに置いても、{ $out }は除外されます。
queens-then-confined = すると、{ $inner }の残りのマスはすべて{ $outer }にあるので、{ $out }は除外されます。
queens-but-no-room = しかし、それでは{ $unit }にクイーンの場所がなくなります。
queens-so-none = ですから、{ $cell }にクイーンは入りません。
queens-so-queen = ですから、{ $cell }にクイーンが入ります。

queens-misplaced = { $count ->
    [1] { $cell }のクイーンは間違いです。
   *[other] { $count }マスのクイーンが間違いです。
}
queens-crossed = { $count ->
    [1] クイーンが入るはずの{ $cell }に、Xが付いています。
   *[other] クイーンが入るはずの{ $count }マスに、Xが付いています。
}
queens-revealed = { $cell }にクイーンが入ります
queens-none-found = 探索の上限内でクイーンズの問題が見つかりませんでした。
queens-bad-move = 「{ $text }」はクイーンズの手ではありません。
queens-no-cell = マス{ $number }は盤面にありません。
queens-bad-region = 「{ $stray }」はエリアではありません。クイーンズの盤面は、英字の行を「/」でつないで書きます。
queens-bad-size = クイーンズの盤面は、「/」でつないだ{ $least }〜{ $most }行です。{ $size }行は使えません。
queens-uneven-row = { $size }行のクイーンズの盤面は各行に{ $size }マス必要ですが、{ $row }行目は{ $count }マスです。
queens-region-count = { $size }x{ $size }のクイーンズの盤面には、エリアが{ $count }個ではなく{ $size }個必要です。

queens-tagline = どの行・列・エリアにも王冠を1つ
queens-tip = 行・列・エリアに1つずつ、接しないように置きます。タップでX、もう一度でクイーン。
queens-progress = { $conflicts ->
    [0] クイーン{ $size }個中{ $count }個を配置
   *[other] クイーン{ $size }個中{ $count }個を配置、{ $conflicts }個が違反
}
queens-cell-region = エリア{ $number }
queens-cell-cross = X
queens-cell-queen = クイーン
queens-cell-ruled-out = 除外済み
queens-report = { $place }、{ $holds }。{ $progress }
queens-auto-tool = 自動X
queens-patterns-tool = 模様
queens-auto = Xの自動表示
queens-auto-help = クイーンで除外されるマスに薄いXを付けます
queens-patterns = エリアの模様
queens-patterns-help = 色に加えて模様も付けます

queens-print-rule = どの行・列・エリアにも、クイーンを1つずつ置きます。
queens-print-regions = 同じ小さな数が書かれたマスが、1つのエリアです。
queens-print-touch = クイーンどうしは、斜めでも接してはいけません。
queens-print-queen = Q
