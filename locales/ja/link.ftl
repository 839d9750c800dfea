### Shape Link: its hints, its errors and its screen. $name is a creature's name. $cell, $from, $to, $one and $other are cells, such as r4c6.

link-way-up = 上
link-way-left = 左
link-way-right = 右
link-way-down = 下

link-title-only-way = 一本道
link-title-no-touch = 折り返し禁止
link-title-trial = もしも
link-loose = この道には、まだどの生きものもつながっていません。つながるまでは灰色の線で表示します。
link-suppose-joined = { $from }と{ $to }が道でつながるとします。
link-suppose-apart = { $from }と{ $to }が道でつながらないとします。
link-so-crossed = それはありえないので、{ $from }と{ $to }はつながりません。灰色の×で示します。
link-so-lined = それはありえないので、{ $from }と{ $to }はつながります。灰色の線で示します。
link-so-joined = それはありえないので、{ $from }と{ $to }はつながります。
link-look = { $cells }に注目しましょう。
link-no-touching = 道は自分の隣を通りません。近道があると別のつなぎ方ができますが、つなぎ方は1通りだけだからです。
link-must-leave = { $cell }の{ $name }からは、必ず道が出ます。
link-must-go-on-named = { $name }の道は、{ $cell }から先へ進む必要があります。
link-must-go-on = { $cell }の道は、先へ進む必要があります。
link-must-pass = { $cell }には入口と出口が必要です。
link-two-walls = 2方向は壁です。
link-one-wall = 1方向は壁です。
link-going-rival = { $ways }へ進むと、{ $name }につながってしまいます。
link-going-noted = { $ways }へは進めないとわかっています。
link-going-loop = { $ways }へ進むと、輪になってしまいます。
link-going-full = { $ways }へ進むと、道にぶつかります。
link-going-short-cut = { $ways }へ進むと、{ $one }と{ $other }の間に近道ができてしまいます。
link-ends-meet = { $one }と{ $other }は同じ道の両端です。どう遠回りしても、ここに近道ができてしまいます。
link-so-goes-from = ですから、道は{ $cell }から{ $ways }へ進みます。
link-so-goes = ですから、道は{ $ways }へ進みます。
link-stuck = 道は行き止まりになります。
link-too-few-ways = 進める方向が足りなくなります。
link-no-choice = すると、{ $cell }には選ぶ余地がありません。
link-so-apart = それはありえないので、{ $from }と{ $to }はつながりません。
link-short-cut = それでは、{ $one }と{ $other }の間に近道ができてしまいます。

link-cell-full = { $cell }には、もうこれ以上つなげません。
link-join-noted = { $from }と{ $to }がつながらないことは、前の手でわかっています。
link-join-rival = { $from }と{ $to }は、別々の生きものの道です。
link-join-loop = { $from }と{ $to }をつなぐと、輪になってしまいます。
link-join-touch = { $from }と{ $to }をつなぐと、道が自分の隣を通ってしまいます。
link-join-simpler = { $from }は確かにそうつながりますが、理由はもっと簡単です。ほかを探しましょう。
link-join-free = そのつなぎ方は可能ですが、この考え方では確定しません。{ $from }は{ $cells }にもつなげます。

link-revealed = { $from }と{ $to }は道でつながります
link-hint-misfit = 保存されたヒントがこの盤面に合いません。
link-wrong-turn = { $names }の道は、印のところで方向を間違えています。
link-none-found = 探索の上限内でシェイプリンクの問題が見つかりませんでした。
link-bad-move = 「{ $text }」はシェイプリンクの手ではありません。
link-no-pair = ペア{ $pair }はありません。
link-no-edge = 境界{ $edge }は盤面にありません。
link-off-board = 道は盤面の外に出られません。
link-runs-through = 道は生きものや自分自身の上を通れません。{ $cell }でそうなってしまいます。
link-bad-cell = 「{ $stray }」はマスではありません。シェイプリンクの盤面は、英字と「.」の行を「/」でつないで書きます。
link-uneven-row = { $row }行目は{ $count }マスですが、1行目は{ $width }マスです。
link-bad-size = シェイプリンクの盤面は、「/」でつないだ2〜{ $most }行と、同じ数の列でできています。{ $height }x{ $width }は使えません。
link-no-pairs = シェイプリンクの盤面には、英字のペアが1組以上必要です。
link-not-a-pair = 「{ $letter }」は{ $count }個ではなく2個必要です。

link-tagline = ペアをつないで盤面を埋めよう
link-tip = 同じ生きものどうしをドラッグでつなぎます。道は交差せず、全マスを埋めます。
link-holding = { $name }の道をつかんでいます。
link-progress = ペア{ $joined }/{ $pairs } · マス{ $covered }/{ $cells }
link-uncovered = すべてつながりましたが、輪の付いた{ $count }マスが残っています
link-cell-path = { $name }の道、{ $ways }
link-cell-end = { $joined ->
    [yes] { $name }、接続済み、{ $ways }
   *[no] { $name }、道は{ $ways }
}
link-clear = { $joined ->
    [yes] { $name }の道を消す、接続済み
   *[no] { $name }の道を消す
}

link-print-rule = 同じ数どうしを、マスからマスへ縦横に進む道でつなぎます。
link-print-cover = 道は交差せず、全部の道ですべてのマスを埋めます。
