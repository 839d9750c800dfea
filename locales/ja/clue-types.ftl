### The types of drawn clue. Each has a title for a heading or a button, and a rule.

clue-arrow-title = アロー
clue-arrow-one = 矢印
clue-arrow-many = 矢印
clue-arrow-noun = 矢印
clue-arrow-the = 矢印
clue-technique-arrow = 矢印の合計

clue-entropic-title = エントロピー
clue-entropic-one = エントロピーライン
clue-entropic-many = エントロピーライン
clue-entropic-noun = エントロピーライン
clue-entropic-the = エントロピーライン
clue-technique-entropic = エントロピーライン

clue-modular-title = モジュラー
clue-modular-one = モジュラーライン
clue-modular-many = モジュラーライン
clue-modular-noun = モジュラーライン
clue-modular-the = モジュラーライン
clue-technique-modular = モジュラーライン

clue-between-title = ビトウィーン
clue-between-one = ビトウィーンライン
clue-between-many = ビトウィーンライン
clue-between-noun = ビトウィーンライン
clue-between-the = ビトウィーンライン
clue-between-rule = ビトウィーンラインの数字は、両端の丸の一方より大きく、もう一方より小さくなります。
clue-technique-between = ビトウィーンライン

clue-lockout-title = ロックアウト
clue-lockout-one = ロックアウトライン
clue-lockout-many = ロックアウトライン
clue-lockout-noun = ロックアウトライン
clue-lockout-the = ロックアウトライン
clue-lockout-rule = ロックアウトラインの2つのひし形は、差が4以上です。線の上のほかの数字は、両方より小さいか、両方より大きくなります。
clue-technique-lockout = ロックアウトライン

clue-palindrome-title = 回文
clue-palindrome-one = 回文ライン
clue-palindrome-many = 回文ライン
clue-palindrome-noun = 回文ライン
clue-palindrome-the = 回文ライン
clue-palindrome-rule = 回文ラインは、どちらの端から読んでも同じ並びです。
clue-technique-palindrome = 回文

clue-clone-title = クローン
clue-clone-one = クローン
clue-clone-many = クローン
clue-clone-noun = クローン
clue-clone-the = クローン
clue-clone-rule = クローンとそのコピーには、同じ位置に同じ数字が入ります。
clue-technique-clone = クローン

clue-digital-root-title = 数字根
clue-digital-root-one = 数字根ケージ
clue-digital-root-many = 数字根ケージ
clue-digital-root-noun = 数字根ケージ
clue-digital-root-the = 数字根ケージ
clue-digital-root-rule = DRの付いたケージでは数字は重複しません。合計の各桁を1桁になるまで足していくと、示された数になります。
clue-technique-digital-root = 数字根
clue-number-root = 数字根

clue-double-arrow-title = ダブルアロー
clue-double-arrow-one = ダブルアロー
clue-double-arrow-many = ダブルアロー
clue-double-arrow-noun = ダブルアロー
clue-double-arrow-the = ダブルアロー
clue-double-arrow-rule = ダブルアローの丸の間にある数字の合計は、2つの丸の合計と同じです。
clue-technique-double-arrow = ダブルアロー

clue-minimum-title = 最小
clue-minimum-one = 最小マス
clue-minimum-many = 最小マス
clue-minimum-noun = 最小マス
clue-minimum-the = 最小マス
clue-minimum-rule = 最小マスは、上下左右のマス（最小マスを除く）のどれよりも小さくなります。
clue-technique-minimum = 最小マス

clue-maximum-title = 最大
clue-maximum-one = 最大マス
clue-maximum-many = 最大マス
clue-maximum-noun = 最大マス
clue-maximum-the = 最大マス
clue-maximum-rule = 最大マスは、上下左右のマス（最大マスを除く）のどれよりも大きくなります。
clue-technique-maximum = 最大マス

clue-column-indexer-title = 列インデクサー
clue-column-indexer-one = 列インデクサー
clue-column-indexer-many = 列インデクサー
clue-column-indexer-noun = 列インデクサー
clue-column-indexer-the = 列インデクサー
clue-column-indexer-rule = 列インデクサーは、自分の列番号と同じ数字が、その行の何列目に入るかを表します。
clue-technique-column-indexer = 列インデクサー

clue-row-indexer-title = 行インデクサー
clue-row-indexer-one = 行インデクサー
clue-row-indexer-many = 行インデクサー
clue-row-indexer-noun = 行インデクサー
clue-row-indexer-the = 行インデクサー
clue-row-indexer-rule = 行インデクサーは、自分の行番号と同じ数字が、その列の何行目に入るかを表します。
clue-technique-row-indexer = 行インデクサー

clue-box-indexer-title = ブロックインデクサー
clue-box-indexer-one = ブロックインデクサー
clue-box-indexer-many = ブロックインデクサー
clue-box-indexer-noun = ブロックインデクサー
clue-box-indexer-the = ブロックインデクサー
clue-box-indexer-rule = ブロックインデクサーは、自分の位置番号と同じ数字が、そのブロックの何番目に入るかを表します。位置は左上から横に数えます。
clue-technique-box-indexer = ブロックインデクサー

clue-little-killer-title = リトルキラー
clue-little-killer-one = リトルキラー
clue-little-killer-many = リトルキラー
clue-little-killer-noun = リトルキラー
clue-little-killer-the = リトルキラー
clue-little-killer-rule = 盤面の外の矢印付きの数は、矢印が指す斜めの並びの合計です。ほかのルールが許せば、数字は重複できます。
clue-technique-little-killer = リトルキラー
clue-number-sum = 合計

clue-nabner-title = ナブナー
clue-nabner-one = ナブナーライン
clue-nabner-many = ナブナーライン
clue-nabner-noun = ナブナーライン
clue-nabner-the = ナブナーライン
clue-nabner-rule = ナブナーラインの上では、どの2つの数字も同じにならず、連続もしません。
clue-technique-nabner = ナブナーライン

clue-quadruple-title = クアドラプル
clue-quadruple-one = クアドラプル
clue-quadruple-many = クアドラプル
clue-quadruple-noun = クアドラプル
clue-quadruple-the = クアドラプル
clue-quadruple-rule = 角の丸に書かれた数字は、書かれた回数だけ周りの4マスに入ります。
clue-technique-quadruple = クアドラプル

clue-region-sum-title = リージョンサム
clue-region-sum-one = リージョンサムライン
clue-region-sum-many = リージョンサムライン
clue-region-sum-noun = リージョンサムライン
clue-region-sum-the = リージョンサムライン
clue-region-sum-rule = リージョンサムラインをブロックの境界で区切ると、どの部分も合計が同じです。
clue-technique-region-sum = リージョンサムライン

clue-renban-title = 連番
clue-renban-one = 連番グループ
clue-renban-many = 連番グループ
clue-renban-noun = 連番グループ
clue-renban-the = 連番グループ
clue-renban-rule = 連番グループには、連続する数字が順不同で、重複なく入ります。
clue-technique-renban = 連番

clue-sandwich-title = サンドイッチ
clue-sandwich-one = サンドイッチ
clue-sandwich-many = サンドイッチ
clue-sandwich-noun = サンドイッチ
clue-sandwich-the = サンドイッチ
clue-technique-sandwich = サンドイッチの合計

clue-skyscraper-title = ビルディング
clue-skyscraper-one = ビルの数
clue-skyscraper-many = ビルの数
clue-skyscraper-noun = ビルの数
clue-skyscraper-the = ビルの数
clue-skyscraper-rule = ビルの数は、数字をビルの高さとして、その行や列をのぞいたときに隠れないビルの個数です。高いビルは奥の低いビルを隠します。
clue-technique-skyscraper-count = ビルの数
clue-number-count = 個数

clue-magic-title = 魔方陣
clue-magic-one = 魔方陣
clue-magic-many = 魔方陣
clue-magic-noun = 魔方陣
clue-magic-the = 魔方陣
clue-magic-rule = 魔方陣では、どの行・列・対角線も合計が同じです。

clue-semimagic-title = 半魔方陣
clue-semimagic-one = 半魔方陣
clue-semimagic-many = 半魔方陣
clue-semimagic-noun = 半魔方陣
clue-semimagic-the = 半魔方陣
clue-semimagic-rule = 半魔方陣では、どの行・列も合計が同じです。

clue-pansum-title = 小町足し算
clue-pansum-one = 小町足し算
clue-pansum-many = 小町足し算
clue-pansum-noun = 小町足し算
clue-pansum-the = 小町足し算
clue-pansum-rule = 小町足し算は3桁の数3つとして読みます。1つ目に2つ目を足すと3つ目になります。

clue-pandiff-title = 小町引き算
clue-pandiff-one = 小町引き算
clue-pandiff-many = 小町引き算
clue-pandiff-noun = 小町引き算
clue-pandiff-the = 小町引き算
clue-pandiff-rule = 小町引き算は3桁の数3つとして読みます。1つ目から2つ目を引くと3つ目になります。

clue-thermo-title = 温度計
clue-thermo-one = 温度計
clue-thermo-many = 温度計
clue-thermo-noun = 温度計
clue-thermo-the = 温度計
clue-thermo-rule = 温度計の数字は、球から先端に向かって大きくなります。
clue-technique-thermometer = 温度計

clue-slow-thermo-title = スロー温度計
clue-slow-thermo-one = スロー温度計
clue-slow-thermo-many = スロー温度計
clue-slow-thermo-noun = スロー温度計
clue-slow-thermo-the = スロー温度計
clue-slow-thermo-rule = スロー温度計の数字は、球から先端に向かって大きくなるか、同じままです。
clue-technique-slow-thermometer = スロー温度計

clue-whispers-title = ウィスパー
clue-whispers-one = ウィスパーライン
clue-whispers-many = ウィスパーライン
clue-whispers-noun = ウィスパーライン
clue-whispers-the = ウィスパーライン
clue-technique-whispers = ウィスパーライン
clue-number-least-difference = 最小の差

clue-x-sums-title = Xサム
clue-x-sums-one = Xサム
clue-x-sums-many = Xサム
clue-x-sums-noun = Xサム
clue-x-sums-the = Xサム
clue-x-sums-rule = Xサムは、その行や列の手前からX個の数字の合計です。Xはいちばん手前の数字です。
clue-technique-x-sums = Xサム

clue-zipper-title = ジッパー
clue-zipper-one = ジッパーライン
clue-zipper-many = ジッパーライン
clue-zipper-noun = ジッパーライン
clue-zipper-the = ジッパーライン
clue-zipper-rule = ジッパーラインでは、中央から同じ距離にある2マスの合計がどれも同じです。中央にマスがあれば、その合計が入ります。
clue-technique-zipper = ジッパーライン

clue-arrow-rule = 矢印の上の数字の合計は、その丸の数字と同じです。
clue-arrow-rule-long = 矢印の上の数字の合計は、長い丸のマスを1つの数として読んだものと同じです。
clue-entropic-rule = エントロピーラインの上で続く3マスには、必ず小（{ $low }）、中（{ $middle }）、大（{ $high }）が1つずつ入ります。
clue-modular-rule = モジュラーラインの上で続く3マスには、必ず（{ $one }）（{ $two }）（{ $none }）から1つずつ入ります。
clue-sandwich-rule = サンドイッチの数は、その行や列で{ $low }と{ $high }の間にある数字の合計です。
clue-whispers-rule = ウィスパーラインの上で隣り合う数字は、差が{ $gap }以上です。
clue-whispers-rule-marked = { $gap }と書かれたウィスパーラインの上で隣り合う数字は、差が{ $gap }以上です。

clue-magic-caption = 魔方陣
clue-semimagic-caption = 半魔方陣

clue-unnamed = 手がかり
clue-name-from = { $cell }からの{ $clue }
clue-name-outside = { $side }の{ $clue }「{ $number }」
clue-name-at = { $cell }の{ $clue }

clue-side-above = { $column }列目の上
clue-side-below = { $column }列目の下
clue-side-left = { $row }行目の左
clue-side-right = { $row }行目の右
clue-side-diagonal = { $first }から{ $last }まで
