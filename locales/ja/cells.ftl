### What a screen reader says of a cell, as items between commas: "Row 4, column 6, Fox, given, in the 3-cell cage at r4c5".

paint-orange = オレンジ
paint-green = 緑
paint-blue = 青
paint-yellow = 黄色
paint-pink = ピンク
paint-teal = 青緑
paint-purple = 紫
paint-red = 赤
paint-brown = 茶色
paint-grey = 灰色
paint-white = 白
paint-black = 黒

cell-place = { $row }行{ $column }列
cell-empty = 空き
cell-given = 初期数字
cell-trial = 仮置き
cell-lit = 強調中
cell-conflict = ルール違反
cell-wrong = 間違い
cell-notes = メモ：{ $values }
cell-corner-marks = 隅メモ：{ $values }
cell-coloured = 色は{ $colours }
cell-fogged = 霧の中

cell-in-house = { $house }の中
cell-grey = 灰色
cell-domain = { $values }のどれか
cell-in-clue = { $cell }の{ $noun }の{ $count }マス中{ $place }番目
cell-in-numbered-clue = { $cell }の{ $noun }（{ $number }）の{ $count }マス中{ $place }番目
cell-in-arrow-circle = { $cell }にある{ $noun }の丸の{ $count }マス中{ $place }番目
cell-on-arrow = { $cell }から出る{ $noun }の上
cell-copy = { $cell }の{ $noun }
cell-in-outside-clue = { $side }の{ $noun }（{ $number }）の{ $count }マス中{ $place }番目
cell-at-corner = { $corner ->
    [bottom-right] 右下の角に{ $noun }{ $values }
    [bottom-left] 左下の角に{ $noun }{ $values }
    [top-right] 右上の角に{ $noun }{ $values }
   *[top-left] 左上の角に{ $noun }{ $values }
}
cell-in-cage = { $cell }にある{ $count }マスの{ $noun }の中
cell-in-sum-cage = { $cell }にある{ $count }マスで合計{ $sum }の{ $noun }の中
cell-in-marked-cage = { $cell }にある{ $count }マスの{ $noun }（{ $label }）の中

drawing-line = { $colour }の線の上
drawing-arrow = 矢印の上
drawing-shape = { $rounded ->
    [yes] { $colour }の丸
   *[no] { $colour }の四角
}
drawing-text = 文字「{ $text }」
drawing-placed = { $side ->
    [top-left] 左上に{ $drawing }
    [top] 上に{ $drawing }
    [top-right] 右上に{ $drawing }
    [left] 左に{ $drawing }
    [right] 右に{ $drawing }
    [bottom-left] 左下に{ $drawing }
    [bottom] 下に{ $drawing }
    [bottom-right] 右下に{ $drawing }
   *[middle] { $drawing }
}
drawing-outline = { $count }マスの囲み{ $label }の中

legend-domain = { $shape ->
    [square] 四角のあるマスには{ $values }が入ります。
    [circle] 丸のあるマスには{ $values }が入ります。
    [diamond] ひし形のあるマスには{ $values }が入ります。
    [hexagon] 六角形のあるマスには{ $values }が入ります。
    [triangle] 三角のあるマスには{ $values }が入ります。
   *[shield] 盾のあるマスには{ $values }が入ります。
}
legend-line = { $stroke ->
    [thin] { $colour }の細い線は{ $one }です。
    [wide] { $colour }の太い線は{ $one }です。
    [hollow] { $colour }の中抜きの線は{ $one }です。
    [dashed] { $colour }の破線は{ $one }です。
    [dotted] { $colour }の点線は{ $one }です。
    [beaded] { $colour }のビーズ状の線は{ $one }です。
    [banded] { $colour }のしま模様の線は{ $one }です。
    [toothed] { $colour }のぎざぎざの線は{ $one }です。
   *[plain] { $colour }の無地の線は{ $one }です。
}
legend-printed-line = { $stroke ->
    [thin] 細い線は{ $one }です。
    [wide] 太い線は{ $one }です。
    [hollow] 中抜きの線は{ $one }です。
    [dashed] 破線は{ $one }です。
    [dotted] 点線は{ $one }です。
    [beaded] ビーズ状の線は{ $one }です。
    [banded] しま模様の線は{ $one }です。
    [toothed] ぎざぎざの線は{ $one }です。
   *[plain] 無地の線は{ $one }です。
}
legend-printed-signed = { $sign }の印があるマスは{ $one }です。
legend-bulb = 球の付いた中抜きの線は{ $one }です。
legend-circles = 2つの丸を結ぶ灰色の細い線は{ $one }です。
legend-arrowheads = 2つの丸を指す線は{ $one }です。
legend-outwards = 外向きの矢印がある灰色のマスは{ $one }です。
legend-inwards = 内向きの矢印がある灰色のマスは{ $one }です。
legend-outside = 盤面の外の囲みのない数は{ $one }です。
legend-outside-circle = 盤面の外の丸で囲んだ数は{ $one }です。
legend-outside-square = 盤面の外の四角で囲んだ数は{ $one }です。
legend-signed = { $sign }の印がある{ $colour }のマスは{ $one }です。
legend-clone = クローンとそのコピーは色付きで、同じ文字が付いています。
legend-some-dots = 条件に合う場所すべてに白丸や黒丸があるとは限りません。
legend-some-xv = 条件に合う場所すべてにXやVがあるとは限りません。
legend-cage-pieces = 同じギリシャ文字の付いた囲みは、合わせて1つのケージです。
legend-region-pieces = 同じギリシャ文字の付いた部分は、合わせて1つのエリアです。
