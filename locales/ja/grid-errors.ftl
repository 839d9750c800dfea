### Why a grid, a clue or a move is refused.

grid-part-arrow-circle = 矢印の丸
grid-part-arrow-line = 矢印の線
clue-too-short = { $fewest ->
    [2] { $clue }には2マス以上必要です。
   *[3] { $clue }には3マス以上必要です。
}
clue-copy-size = { $clue }とそのコピーの大きさが違います。
clue-not-corner = { $clue }には、1つの角の周りの4マスが必要です。
clue-not-whole-line = { $diagonal ->
    [yes] { $clue }には、盤面の端から端までの斜めの並び全体が必要です。
   *[no] { $clue }には、盤面の端から端までの行か列全体が必要です。
}
clue-outside-needs-single = { $what }は枠の外に置くため、単独の盤面でしか使えません。
clue-wrong-numbers = { $wanted ->
    [none] { $cell }の{ $clue }に数は付けられません。
    [setting] { $cell }の{ $clue }に付けられる数は1つまでです。
    [one] { $cell }の{ $clue }には数が1つ必要です。
   *[values] { $cell }の{ $clue }には、1つ以上、マスの数以下の数字が必要です。
}
clue-needs-distinct-values = { $what }は、使う数字がすべて異なる盤面でしか使えません。
indexer-needs-single = { $what }は枠から位置を数えるため、単独の盤面でしか使えません。
indexer-in-no-box = { $cell }の{ $what }は、どのブロックにも入っていません。
arrow-circle-too-long = 矢印の丸は{ $longest_circle }マスまでです。{ $count }マスにはできません。
arrow-circle-negative = 複数マスの矢印の丸は1つの数として読むため、盤面に数字{ $value }は使えません。
digital-root-out-of-range = 数字根は1〜9です。{ $root }は使えません。
quadruple-unknown-value = { $cell }のクアドラプルにある{ $value }は、この盤面の数字ではありません。
region-sum-needs-boxes = リージョンサムラインには、ブロックかジグソーピースのある盤面が必要です。
skyscraper-count-out-of-range = ビルの数は1〜{ $size }です。{ $seen }は使えません。
whispers-gap-out-of-range = ウィスパーラインの最小の差は1〜{ $span }です。{ $gap }は使えません。

grid-part-house = ユニット
grid-part-jigsaw-block = ジグソーブロック
grid-part-too-large = { $cell }の{ $what }は{ $count }マスですが、数字は{ $values }種類しかありません。
grid-part-empty = { $what }にマスがありません。
grid-part-outside = { $what }に盤面の外のマスがあります。
grid-part-cell-twice = { $what }に同じマスが2回あります。
grid-blocks-misfit = { $rows }x{ $columns }のブロックは、サイズ{ $size }の盤面に合いません。
grid-jigsaw-size = ジグソーブロック{ $number }は{ $count }マスですが、{ $size }マス必要です。
grid-jigsaw-overlap = 2つのジグソーブロックが{ $cell }で重なっています。
grid-given-outside = { $cell }の初期数字は配置の外にあります。
grid-given-unknown = { $cell }の初期数字{ $value }は、この盤面の数字ではありません。
grid-free-shape-rules = 自由な形の盤面には配置がなく、ユニット以外のルールも使えません。
grid-layout-size = { $layout }は9x9の盤面でできているため、サイズを{ $size }にはできません。
grid-value-count = サイズ{ $size }の盤面には、{ $count }個ではなく{ $size }個の数字が必要です。
grid-value-too-large = 数字{ $value }は大きすぎます。範囲は-{ $largest_value }〜{ $largest_value }です。
grid-cell-count = この盤面は{ $count }マスではなく{ $wanted }マスです。
grid-canvas-too-large = { $rows }x{ $columns }マスの盤面では遊べません。上限は1辺{ $longest_side }マス、全体で{ $largest_canvas }マスです。
grid-drawing-too-large = このパズルの描画は大きすぎます。上限は部品{ $most_cosmetics }個、点{ $most_points }個です。
grid-fog-outside = 霧に盤面の外のマスがあります。
grid-fog-too-large = 霧に指定されたマスが{ $most_points }個を超えています。
grid-free-shape-needs-rules = 自由な形の盤面には、作者が書いたルールが必要です。
grid-too-many-houses = この盤面は、マスよりユニットのほうが多くなっています。
grid-size-out-of-range = サイズは{ $smallest_size }〜{ $largest_size }です。{ $size }は使えません。
grid-cannot-grade = このパズルは解がちょうど1つではないため、難易度を判定できません。
grid-not-a-move = 「{ $text }」は盤面での手ではありません。
grid-too-many-checkpoints = 同時に置けるチェックポイントは{ $most_checkpoints }個までです。
grid-no-checkpoint = チェックポイントがありません。
grid-illegal-move = その手は初期数字を変えるか、この盤面に合いません。
grid-windoku-size = Windokuの盤面のサイズは4、9、16、25のどれかです。{ $size }は使えません。
grid-disjoint-needs-blocks = 同位置グループにはブロックが必要ですが、サイズ{ $size }では長方形のブロックを作れません。
grid-pattern-size = { $pattern }にはサイズ9の盤面が必要です。{ $size }は使えません。

grid-part-cage = ケージ
grid-part-bossdoku = Bossdoku
magic-not-square = { $cell }の魔方陣は、3x3、4x4、5x5のどれかの正方形にしてください。
magic-cannot-share = 数字の合計は{ $whole }で、{ $square }の{ $side }行に等しく分けられません。
pandigital-cell-count = { $what }には{ $count }マスではなく9マス必要です。
grid-part-mark-between-two-cells = 2マスの間の記号
mark-not-neighbours = 隣り合っていない{ $cells }を、記号が結んでいます。
mark-ratio-zero = { $cells }の間の黒丸は、比が0になっています。

grid-part-extra-diagonal = 追加の対角線
grid-part-extra-group = 追加グループ
grid-part-domain = 数字制限
grid-unknown-leaper = 一方に{ $near }、もう一方に{ $far }動く駒は登録されていません。
grid-house-too-large = { $what }は{ $count }マスですが、上限は{ $most }マスです。
domain-unknown-value = { $cell }の数字制限にある{ $value }は、この盤面の数字ではありません。
domain-empty = { $cell }の数字制限では、入る数字がありません。
grid-too-many-rules = 手がかりとルールは合わせて{ $most_rules }個までです。{ $count }個は使えません。
grid-second-bossdoku = Bossdokuの灰色のマスは、1つのパズルに1組までです。
grid-second-set = { $clues }は、1つのパズルに1組までです。
grid-needs-digits = { $what }はマスを数の各桁として読むため、盤面に数字{ $value }は使えません。

cage-overlap = 同じレイヤーの2つのケージが{ $cell }で重なっています。
cage-difference-cells = { $cell }のケージは差を表すため、ちょうど2マス必要です。
cage-quotient-cells = { $cell }のケージは商を表すため、ちょうど2マス必要です。
cage-ratio-cells = { $cell }のケージは比を表すため、ちょうど2マス必要です。
cage-given-cells = { $cell }のケージは数字を指定するため、ちょうど1マスにしてください。
cage-negative-difference = { $cell }のケージは、差が負の数です。
cage-ratio-zero = { $cell }のケージは、比に0を含んでいます。
cage-cannot-repeat = { $cell }のケージは1マスなので、数字を重複させられません。
