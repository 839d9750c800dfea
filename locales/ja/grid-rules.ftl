### A grid's rules and their names: layouts, patterns, chess moves, marks on edges and on cells, and cages.

clue-technique-cage-combinations = ケージの組み合わせ
clue-technique-pandigital = 小町算
clue-technique-magic-square = 魔方陣

grid-layout-single = 単独の盤面
grid-layout-sensei = センセイ
grid-layout-doubledoku = DoubleDoku
grid-layout-gattai3 = 3合体
grid-layout-sohei = 僧兵
grid-layout-butterfly = バタフライ
grid-layout-flower = フラワー
grid-layout-samurai = サムライ
grid-layout-wing = ウィング
grid-layout-windmill = 風車
grid-layout-clueless-special = クルーレス・スペシャル
grid-layout-clueless-explosion = クルーレス・エクスプロージョン
grid-layout-multiverse = マルチバース

grid-pattern-main = 主対角線
grid-pattern-bold-x = ボールドX
grid-pattern-large-x = ラージX
grid-pattern-snowflake = スノーフレーク
grid-pattern-argyle = アーガイル
grid-pattern-disjoint = 同位置グループ
grid-pattern-warp-down = 右下がりワープ
grid-pattern-warp-up = 右上がりワープ
grid-pattern-windoku = Windoku
grid-pattern-centre-dot = センタードット
grid-pattern-asterisk = アスタリスク
grid-pattern-girandola = ジランドラ
rule-disjoint = 各ブロックの同じ位置のマスを集めると、すべての数字がそろいます。
rule-warp-down = 端で反対側に続く右下がりの斜めの並びには、どれもすべての数字が入ります。
rule-warp-up = 端で反対側に続く右上がりの斜めの並びには、どれもすべての数字が入ります。
rule-windoku = 色の付いた窓には、どれもすべての数字が入ります。
rule-centre-dot = ブロックの中央にある色付きの9マスには、すべての数字が入ります。
rule-asterisk = アスタリスクの色付きの9マスには、すべての数字が入ります。
rule-girandola = ジランドラの色付きの9マスには、すべての数字が入ります。

leaper-king = キング
leaper-knight = ナイト
leaper-camel = キャメル
leaper-giraffe = ジラフ
leaper-ostrich = オストリッチ
leaper-flamingo = フラミンゴ
leaper-alfil = アルフィル
leaper-zebra = ゼブラ
leaper-stag = スタッグ
leaper-tripper = トリッパー
leaper-antelope = アンテロープ
leaper-commuter = コミューター
leaper-wazir = ワジール
leaper-dabbaba = ダッバーバ
leaper-threeleaper = スリーリーパー
leaper-fourleaper = フォーリーパー
leaper-leaper = リーパー

leaper-king-cells = 斜めに接するマスどうし
leaper-king-anti = アンチキングのルール
leaper-knight-cells = ナイトが1手で動けるマスどうし
leaper-knight-anti = アンチナイトのルール
leaper-camel-cells = キャメルが1手（一方に1、もう一方に3）で動けるマスどうし
leaper-camel-anti = アンチキャメルのルール
leaper-giraffe-cells = ジラフが1手（一方に1、もう一方に4）で動けるマスどうし
leaper-giraffe-anti = アンチジラフのルール
leaper-ostrich-cells = オストリッチが1手（一方に1、もう一方に5）で動けるマスどうし
leaper-ostrich-anti = アンチオストリッチのルール
leaper-flamingo-cells = フラミンゴが1手（一方に1、もう一方に6）で動けるマスどうし
leaper-flamingo-anti = アンチフラミンゴのルール
leaper-alfil-cells = アルフィルが1手（縦横に2ずつ）で動けるマスどうし
leaper-alfil-anti = アンチアルフィルのルール
leaper-zebra-cells = ゼブラが1手（一方に2、もう一方に3）で動けるマスどうし
leaper-zebra-anti = アンチゼブラのルール
leaper-stag-cells = スタッグが1手（一方に2、もう一方に4）で動けるマスどうし
leaper-stag-anti = アンチスタッグのルール
leaper-tripper-cells = トリッパーが1手（縦横に3ずつ）で動けるマスどうし
leaper-tripper-anti = アンチトリッパーのルール
leaper-antelope-cells = アンテロープが1手（一方に3、もう一方に4）で動けるマスどうし
leaper-antelope-anti = アンチアンテロープのルール
leaper-commuter-cells = コミューターが1手（縦横に4ずつ）で動けるマスどうし
leaper-commuter-anti = アンチコミューターのルール
leaper-wazir-cells = 上下左右に隣り合うマスどうし
leaper-wazir-anti = アンチワジールのルール
leaper-dabbaba-cells = 縦か横に2つ先のマスどうし
leaper-dabbaba-anti = アンチダッバーバのルール
leaper-threeleaper-cells = 縦か横に3つ先のマスどうし
leaper-threeleaper-anti = アンチスリーリーパーのルール
leaper-fourleaper-cells = 縦か横に4つ先のマスどうし
leaper-fourleaper-anti = アンチフォーリーパーのルール
leaper-leaper-cells = リーパーが1手で動けるマスどうし
leaper-leaper-anti = アンチリーパーのルール

edge-unmarked-name = { $a }と{ $b }の間の記号のない境界
clue-technique-greater-less = 大小関係
clue-technique-consecutive = 連続ペア
clue-technique-kropki = クロプキ
clue-technique-xv = XとV
edge-x-title = X
edge-x-rule = Xをはさむ2つの数字の合計は10です。
edge-x-name = { $a }と{ $b }の間のX
edge-v-title = V
edge-v-rule = Vをはさむ2つの数字の合計は5です。
edge-v-name = { $a }と{ $b }の間のV
edge-sign-title = 不等号
edge-sign-many = 不等号
edge-sign-rule = 2マスの間の不等号は、とがった側が小さい数字です。
edge-sign-marks = 不等号
edge-bar-title = バー
edge-bar-many = 連続のバー
edge-bar-rule = バーをはさむ2つの数字は連続します。
edge-bar-marks = バー
edge-white-title = 白丸
edge-white-rule = 白丸をはさむ2つの数字は連続します。
edge-white-rule-numbered = 数の付いた白丸をはさむ2つの数字は、差がその数になります。
edge-white-marks = 白丸
edge-black-title = 黒丸
edge-black-rule = 黒丸をはさむ2つの数字は、一方がもう一方の2倍です。
edge-black-rule-numbered = 数の付いた黒丸をはさむ2つの数字は、一方にその数を掛けるともう一方になります。
edge-black-marks = 黒丸
edge-dots-many = クロプキの丸
edge-xv-many = XVの記号
edge-xv-marks = XとVの記号
edge-sign-spoken-first = { $b }より大きい
edge-sign-spoken-second = { $a }より小さい
edge-consecutive-spoken-first = { $b }と連続
edge-consecutive-spoken-second = { $a }と連続
edge-white-spoken-first = { $b }との差が{ $number }
edge-white-spoken-second = { $a }との差が{ $number }
edge-black-spoken-first = { $b }との比が1対{ $number }
edge-black-spoken-second = { $a }との比が1対{ $number }
edge-xv-spoken-first = { $b }との合計が{ $number }
edge-xv-spoken-second = { $a }との合計が{ $number }
edge-sign-name = { $a }と{ $b }の間の不等号
edge-bar-name = { $a }と{ $b }の間のバー
edge-white-name = { $a }と{ $b }の間の白丸
edge-black-name = { $a }と{ $b }の間の黒丸
edge-sign-demand = 不等号は、とがった側のマスが小さくなります。
edge-bar-demand = バーをはさむ数字は連続します。
edge-white-demand = 白丸をはさむ数字は連続します。
edge-white-demand-numbered = { $number }と書かれた白丸をはさむ数字は、差が{ $number }です。
edge-black-demand = 黒丸をはさむ数字は、一方がもう一方の2倍です。
edge-black-demand-numbered = { $number }と書かれた黒丸をはさむ数字は、一方がもう一方の{ $number }倍です。

clue-technique-non-consecutive = 非連続
rule-apart-among-dots = 上下左右に隣り合うマスの数字は、間にバーか丸がない限り連続しません。
rule-anti = { $cells }には、異なる数字が入ります。
rule-apart = { $cells }には、連続する数字は入りません。
rule-apart-demand = { $cells }は、数字が連続できません。
rule-diagonals-name = 対角線のルール（{ $title }）
rule-groups-name = グループのルール（{ $title }）
rule-main-diagonals = 2本の対角線には、どちらもすべての数字が入ります。
rule-leaper-title = { $piece }（{ $near },{ $far }）
rule-anti-many = このアンチチェスのルール
rule-apart-leaper-name = 非連続のルール（{ $piece }）
rule-apart-name = 非連続のルール
rule-apart-many = この非連続のルール
rule-apart-title = 隣り合うマス
rule-all-black-title = 黒丸はすべて表示
rule-all-black-name = 黒丸をすべて表示するルール
rule-all-black-many = 丸のない境界での比の禁止
rule-no-ratio = 間に丸のない隣どうしは、一方がもう一方の{ $number }倍になりません。
rule-no-doubles = 間に丸のない隣どうしは、一方がもう一方の2倍になりません。
rule-all-xv-title = XとVはすべて表示
rule-all-xv-name = XとVをすべて表示するルール
rule-all-xv = 間にXもVもない隣どうしは、合計が10にも5にもなりません。
cells-group-many = 追加グループ
edge-apart-name = 非連続のペア{ $a }と{ $b }
rule-apart-demand-among-dots = 間にバーも丸もない隣どうしは、数字が連続できません。
rule-all-xv-demand = 間にXもVもない隣どうしは、合計が10にも5にもなりません。

cells-diagonal-title = 追加の対角線
cells-diagonal-name = { $cell }の追加の対角線
cells-diagonal-many = 対角線
cells-diagonal-rule = 印の斜線の上では、数字は重複しません。
cells-diagonal-rule-with-repeats = 印の斜線の上では、どの数字も1行に入る回数を超えません。
cells-group-title = 追加グループ
cells-group-name = { $cell }の追加グループ
cells-group-rule = 色付きのグループの中では、数字は重複しません。
cells-group-rule-with-repeats = 色付きのグループの中では、どの数字も1行に入る回数を超えません。
cells-grey-title = 灰色のマス
cells-grey-name = Bossdokuのルール
cells-grey-many = Bossdokuのマス
cells-grey-rule = 灰色のマスは、上下左右のマスとの差の合計に等しくなります。ほかのマスは等しくなりません。
cells-domain-title = 数字制限
cells-domain-name = { $cell }の数字制限の印
cells-domain-many = 数字制限のあるマス
cells-domain-rule = 数字制限の印があるマスには、その印が表す数字のどれかが入ります。

cage-layer-killer = キラー
cage-layer-twin = ツイン
cage-layer-square-wisdom = Square Wisdom
cage-layer-split = スプリット
cage-spoken = ケージ
cage-spoken-twin = ツインケージ
cage-spoken-split = スプリットケージ
cage-operation-add = 和
cage-operation-subtract = 差
cage-operation-multiply = 積
cage-operation-divide = 商
cage-operation-ratio = 比
cage-operation-given = 数字指定
rule-cage-many = +のケージでは数字の合計が、×のケージでは積が、示された数になります。
rule-cage-two = −や÷のケージでは、一方からもう一方を引いた答えや割った答えが、示された数になります。
rule-cage-ratio = 比が書かれたケージには、その比になる2つの数字が順不同で入ります。
rule-cage-one = 1マスのケージには、示された数が入ります。

rule-multiverse = 同じ位置には、宇宙ごとに異なる数字が入ります。
rule-clueless-special = 9つの盤面の中央のブロックを集めると、同じルールの10個目の盤面になります。
rule-clueless-explosion = すべてのブロックの中央のマスを集めると、同じルールの10個目の盤面になります。
rule-overlap = 盤面が重なるところのマスは、どの盤面にも属します。
rule-houses-lines = { $scope ->
    [universes] 各宇宙のすべての行・列
    [grids] 各盤面のすべての行・列
   *[single] すべての行・列
}
rule-houses-boxes = { $scope ->
    [universes] 各宇宙のすべての行・列・ブロック
    [grids] 各盤面のすべての行・列・ブロック
   *[single] すべての行・列・ブロック
}
rule-houses-jigsaw = { $scope ->
    [universes] 各宇宙のすべての行・列・ジグソーピース
    [grids] 各盤面のすべての行・列・ジグソーピース
   *[single] すべての行・列・ジグソーピース
}
rule-base-repeats = { $houses }に、{ $values }が順不同で入ります。
rule-base = { $houses }に、{ $first }〜{ $last }が1つずつ入ります。
rule-base-listed = { $houses }に、{ $values }が1つずつ入ります。
rule-cage-sum = { $cage }の数字の合計は、示された数になります。
rule-cage-at = { $kind ->
    [t] { $cell }のツインケージ
    [w] { $cell }の実線のケージ
    [s] { $cell }のスプリットケージ
   *[k] { $cell }の破線のケージ
}
rule-cage-other = { $kind ->
    [t] ここに挙げていないツインケージ
    [w] ここに挙げていない実線のケージ
    [s] ここに挙げていないスプリットケージ
   *[k] ここに挙げていない破線のケージ
}
rule-cage-any = { $kind ->
    [t] ツインケージ
    [w] 実線のケージ
    [s] スプリットケージ
   *[k] 破線のケージ
}
rule-cage-never-repeats = { $place }の中では、数字は重複しません。
rule-cage-may-repeat = { $place }の中では、ほかのルールが許せば数字が重複できます。
rule-cage-must-repeat = { $place }の中では、どれかの数字が必ず重複します。
