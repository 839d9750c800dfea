### The words of the trade that hints and lessons use.

glossary-cell-names-name = マスの名前
glossary-cell-names-meaning = rは行（row）で上から、cは列（column）で左から数えます。r4c6は4行目の6列目のマスです。

glossary-box-name = ブロック
glossary-box-forms = ブロック
glossary-box-meaning = 太線で囲まれたマスのまとまりです。左上から横書きの順に番号を付けます。

glossary-house-name = ユニット
glossary-house-forms = ユニット
glossary-house-meaning = 行・列・ブロックなど、数字が重複してはいけないマスの集まりです。

glossary-sees-name = 見える
glossary-sees-forms = 見える、見えます、見えて、見えない
glossary-sees-meaning = 同じ行・列・ブロックにあるなど、同じ数字を入れられない2マスは、互いに「見える」と言います。

glossary-given-name = 初期数字
glossary-given-forms = 初期数字
glossary-given-meaning = 最初から盤面にある数字です。

glossary-candidate-name = 候補
glossary-candidate-forms = 候補
glossary-candidate-meaning = 空きマスにまだ入る可能性のある数字です。

glossary-pencil-marks-name = メモ
glossary-pencil-marks-forms = メモ
glossary-pencil-marks-meaning = 候補を覚えておくために、マスに小さく書く印です。

glossary-subset-name = 同盟
glossary-subset-forms = 同盟
glossary-subset-meaning = ユニットのいくつかのマスと同じ数の数字が、ぴったり組になったものです。

glossary-strong-link-name = 強リンク
glossary-strong-link-forms = 強リンク
glossary-strong-link-meaning = どちらかが必ず真になる2つの候補です。ユニットで数字が入るただ2つの場所や、マスのただ2つの候補がそうです。

glossary-weak-link-name = 弱リンク
glossary-weak-link-forms = 弱リンク
glossary-weak-link-meaning = 同時には真になれない2つの候補です。

glossary-clash-name = 衝突
glossary-clash-forms = 衝突
glossary-clash-meaning = 同じマスにある2つの候補や、互いに見えるマスにある同じ数字の候補は、衝突します。

glossary-fin-name = フィン
glossary-fin-forms = フィン
glossary-fin-meaning = 数字の余分な1〜2か所のことです。これがなければ、X-Wingなどのパターンがぴったり成り立ちます。

glossary-pivot-name = ピボット
glossary-pivot-forms = ピボット
glossary-pivot-meaning = ウィングの中心です。どの数字が入っても、どちらかのピンサーが決まります。

glossary-pincer-name = ピンサー
glossary-pincer-forms = ピンサー
glossary-pincer-meaning = ウィングの両端です。どちらもピボットから見えます。

glossary-web-name = リンク網
glossary-web-forms = リンク網
glossary-web-meaning = 強リンクでつながった候補の集まりです。真と偽が交互になります。

glossary-chain-name = チェーン
glossary-chain-forms = チェーン
glossary-chain-meaning = 1つ決まると次も決まる、手のつながりです。

glossary-almost-locked-set-name = ALS（準同盟）
glossary-almost-locked-set-forms = ALS
glossary-almost-locked-set-meaning = ユニットのいくつかのマスで、候補の種類がマスの数より1つ多いものです。1つ失うと、残りをすべて使います。

glossary-stem-name = 茎
glossary-stem-forms = 茎
glossary-stem-meaning = デスブロッサムの中心のマスです。どの候補が入っても、花びらの1つが決まります。

glossary-petal-name = 花びら
glossary-petal-forms = 花びら
glossary-petal-meaning = 茎に数字を1つ取られることになるALSです。

glossary-contradiction-name = 矛盾
glossary-contradiction-forms = 矛盾
glossary-contradiction-meaning = ルールが破れることです。そこに至るまでの仮定が誤りだと証明されます。

glossary-cage-name = ケージ
glossary-cage-forms = ケージ
glossary-cage-meaning = 破線で囲まれたマスの集まりで、隅に手がかりがあります。

glossary-region-name = エリア
glossary-region-forms = エリア
glossary-region-meaning = 同じ色の範囲、または1つの太線で囲まれた範囲です。

glossary-short-cut-name = 近道
glossary-short-cut-forms = 近道
glossary-short-cut-meaning = 1本の道が遠回りでつないでいる、隣どうしの2マスを直接結ぶ1歩です。

glossary-before-meaning = ：
