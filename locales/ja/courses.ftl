### The courses of the Learn page.

course-sudoku-name = ナンプレ
course-sudoku-about = はじめての1問からチェーンまで、1回数分で学べます。

chapter-first-steps-name = はじめの一歩
chapter-first-steps-about = ルールと、初級のほとんどを埋められる手筋です。

lesson-rules-name = ナンプレとは？
lesson-rules-gist = ルールは1つ、まずは小さな盤面で
lesson-rules-page-1 = ナンプレは、盤面の空いたマスを埋めていくパズルです。この小さな盤面では{ $one }、{ $two }、{ $three }、{ $four }の4種類を使います。生きもので遊ぶときも、これを「数字」と呼びます。
lesson-rules-page-2 = 横の並びが「行」です。どの行にも、各数字がちょうど1つずつ入ります。
lesson-rules-page-3 = 縦の並びが「列」です。どの列にも、各数字がちょうど1つずつ入ります。
lesson-rules-page-4 = 太線で囲まれたブロックも同じです。ルールはこれだけ。計算はいりませんし、勘に頼る必要もありません。
lesson-rules-page-5 = マスは行（row）のrと、列（column）のcで表します。印のマスはr2c3、つまり2行目の3列目です。ブロックは横書きの順に数え、左上がブロック1、その右がブロック2です。
lesson-rules-task = 空きマスが1つの行・列・ブロックを探しましょう。足りない数字は何でしょう？

lesson-last-value-name = 最後の数字
lesson-last-value-gist = 行・列・ブロックに残り1マス
lesson-last-value-page-1 = 通常のナンプレは9種類の数字を使い、行・列・ブロックはどれも9マスです。左上がブロック1、右下がブロック9です。
lesson-last-value-page-2 = 行・列・ブロックはルールが同じなので、まとめてユニットと呼びます。空きが1つのユニットがあれば、数字を順に確かめて、足りないものを見つけましょう。
lesson-last-value-task = 空きマスが1つの行・列・ブロックを探して、埋めましょう。

lesson-scanning-name = スキャン
lesson-scanning-gist = 数字をブロックまで追い、隠れシングルを探す
lesson-scanning-page-1 = マスに入った数字は、同じ行・列・ブロックのほかのマスには入りません。この関係を、マスどうしが「見える」と言います。
lesson-scanning-page-2 = これを使うのがスキャンです。盤面に多い数字と、それがまだないブロックを選び、その数字の行と列をブロックまでたどります。どれにもかからないマスが1つだけなら、そこに入ります。
lesson-scanning-task = ブロックの中で入る場所が1つだけの数字を探しましょう。下の数字をタップすると光ります。

chapter-looking-closer-name = もっとよく見る
chapter-looking-closer-about = ブロックのスキャンで進まないときに使う、ほかのシングルです。

lesson-hidden-single-name = 隠れシングル
lesson-hidden-single-gist = 行や列で入る場所が1つ
lesson-hidden-single-page-1 = ユニットの中で入る場所が1つだけの数字を、隠れシングルと呼びます。スキャンではブロックで探しましたが、行や列にもあります。
lesson-hidden-single-page-2 = 空きの少ない行か列と、そこに足りない数字を選びます。それぞれの空きから、その数字が見えるでしょうか？見えないマスが1つだけなら、そこに入ります。
lesson-hidden-single-task = 行か列の中で、入る場所が1つだけの数字を探しましょう。

lesson-pencil-marks-name = メモ
lesson-pencil-marks-gist = マスに入りうる数字を書いておく
lesson-pencil-marks-page-1 = 難しいパズルは、頭の中だけでは追いきれません。そこで、まだ入る可能性のある数字をマスに小さく書きます。その数字を候補、書き込みをメモと呼びます。
lesson-pencil-marks-page-2 = 候補が2つか3つのマスから始めましょう。書きかけは勘違いのもとなので、書くならそのマスの候補をすべて書きます。数字を入れたら、そこから見えるマスのメモから消します。
lesson-pencil-marks-page-3 = ゲームでは「メモ」をオンにして書き込みます。「その他」の「メモを自動入力」なら、すべて自動で書けます。
lesson-pencil-marks-task = 印のマスにまだ入る数字を、すべて選びましょう。

lesson-naked-single-name = 裸のシングル
lesson-naked-single-gist = 候補が1つだけのマス
lesson-naked-single-page-1 = スキャンでは「この数字はどこに入る？」と考えました。今度は逆に「このマスには何が入る？」と考えます。
lesson-naked-single-page-2 = その行・列・ブロックを合わせて、ない数字が1つだけなら、それが入ります。これが裸のシングルです。メモがあれば、メモが1つだけのマスのことです。
lesson-naked-single-task = 候補が1つだけのマスを探して、埋めましょう。

chapter-boxes-and-lines-name = ブロックとライン
chapter-boxes-and-lines-about = 入る場所が決まる前に、入らない場所を見つけます。

lesson-pointing-name = ポインティング
lesson-pointing-gist = ブロック内の場所が1本のラインに並ぶ
lesson-pointing-page-1 = ここからは、1手でマスが埋まることはまれです。候補を消していくと、次のシングルが現れます。行と列をまとめてラインと呼びます。
lesson-pointing-page-2 = ブロックの中で、ある数字の場所がすべて1本のラインに並ぶことがあります。どれが正解でも、そのラインの数字はブロックの中に入ります。ですから、ラインのほかのマスには入りません。
lesson-pointing-task = ある数字の場所が1本のラインに並ぶブロックを探し、そのラインのほかのマスから消しましょう。

lesson-claiming-name = クレーミング
lesson-claiming-gist = ライン内の場所が1つのブロックに収まる
lesson-claiming-page-1 = ポインティングの逆です。行や列の中で、ある数字の場所がすべて1つのブロックに収まることがあります。
lesson-claiming-page-2 = ラインにはその数字が必要なので、ブロックの数字はそのライン上に入ります。ブロックのほかのマスには入りません。
lesson-claiming-task = ある数字の場所が1つのブロックに収まるラインを探し、そのブロックのほかのマスから消しましょう。

chapter-pairs-and-triples-name = 二国同盟と三国同盟
chapter-pairs-and-triples-about = いくつかのマスと数字が、ぴったり組になります。

lesson-naked-pair-name = 二国同盟
lesson-naked-pair-gist = 2マスで2つの数字を使い切る
lesson-naked-pair-page-1 = 1つのユニットで、候補が同じ2つだけのマスを2つ探します。その2マスに1つずつ入ります。
lesson-naked-pair-page-2 = どちらがどちらかは、わからなくてかまいません。2つとも使い切られるので、そのユニットのほかのマスにはどちらも入りません。
lesson-naked-pair-task = ユニットで候補が同じ2つだけの2マスを探し、その候補の1つを別のマスから消しましょう。

lesson-hidden-pair-name = 隠れ二国同盟
lesson-hidden-pair-gist = 2つの数字で2マスを使い切る
lesson-hidden-pair-page-1 = 2つの数字がユニットの同じ2マスにしか入らないなら、その2マスはこの2つで埋まります。ほかの候補は同盟を隠しているだけなので、消せます。
lesson-hidden-pair-page-2 = 見つけるには、ユニットに足りない数字を順に調べ、場所が2つだけのものに注目します。
lesson-hidden-pair-task = ユニットの2マスにしか入らない2つの数字を探し、そこにあるほかの候補を消しましょう。

lesson-naked-triple-name = 三国同盟
lesson-naked-triple-gist = 3マスで3つの数字を使い切る
lesson-naked-triple-page-1 = ユニットの3マスの候補が合わせて3種類だけなら、その3マスで3つとも使い切ります。ユニットのほかのマスからは消せます。
lesson-naked-triple-page-2 = どのマスにも3つそろっている必要はありません。「{ $one }と{ $two }」「{ $two }と{ $three }」「{ $one }と{ $three }」の3マスでも三国同盟です。
lesson-naked-triple-task = ユニットで候補が合わせて3種類の3マスを探し、その候補の1つを別のマスから消しましょう。

lesson-hidden-triple-name = 隠れ三国同盟
lesson-hidden-triple-gist = 3つの数字で3マスを使い切る
lesson-hidden-triple-page-1 = 3つの数字がユニットの同じ3マスにしか入らないなら、その3マスはこの3つで埋まり、ほかは入りません。場所が2つか3つだけの数字を書き出すと、見つけやすくなります。
lesson-hidden-triple-task = ユニットの3マスにしか入らない3つの数字を探し、そこにあるほかの候補を消しましょう。

chapter-one-value-name = 1つの数字に注目
chapter-one-value-about = 数字を光らせて、その場所が作る形を探します。

lesson-x-wing-name = X-Wing
lesson-x-wing-gist = 2行と2列が長方形を作る
lesson-x-wing-page-1 = 1つの数字だけに注目します。平行な2本のラインで場所がそれぞれ2つだけあり、その4か所が長方形の角になっているとします。
lesson-x-wing-page-2 = 2本のラインは対角の角を使うしかありません。どちらの場合も、交差する2本のラインの数字は角に入ります。ですから、交差するラインのほかのマスからは消せます。
lesson-x-wing-task = ある数字の場所が長方形になる2本のラインを探し、交差するラインから消しましょう。

lesson-swordfish-name = ソードフィッシュ
lesson-swordfish-gist = X-Wingを3本に広げた形
lesson-swordfish-page-1 = ソードフィッシュは3本のX-Wingです。ある数字の場所が、交差する同じ3本のラインにすべて収まる、平行な3本を探します。場所が3つのうち2つだけのラインがあってもかまいません。
lesson-swordfish-page-2 = 最初の3本にはどれもその数字が必要で、それぞれ別の交差ラインを使います。これで交差する3本すべてに行き渡るので、そのほかのマスからは消せます。
lesson-swordfish-task = ある数字の場所が交差する3本に収まる3本のラインを探し、交差するラインから消しましょう。

lesson-skyscraper-name = スカイスクレイパー
lesson-skyscraper-gist = 同じ土台に立つ、高さの違う2つの塔
lesson-skyscraper-page-1 = ユニットの中で数字の場所が2つだけなら、どちらかが必ず正解です。この二者択一を強リンクと呼びます。
lesson-skyscraper-page-2 = 平行なラインにあり、片方の端がそろった2本の強リンクを探します。そこが土台です。土台には1つしか入らないので、2つの頂上の少なくとも一方に入ります。両方の頂上が見えるマスには入りません。
lesson-skyscraper-task = スカイスクレイパーを探し、両方の頂上が見えるマスからその数字を消しましょう。

lesson-two-string-kite-name = ツーストリングカイト
lesson-two-string-kite-gist = 行と列がブロックで結ばれる
lesson-two-string-kite-page-1 = ある数字の場所が2つだけの行と列で、片方の端どうしが同じブロックにあるものを探します。そのブロックには1つしか入らないので、遠い端の少なくとも一方に入ります。
lesson-two-string-kite-page-2 = ですから、遠い端が両方見えるマスにその数字は入りません。一方の列と、もう一方の行が交わるところを見ましょう。
lesson-two-string-kite-task = カイトを探し、遠い端が両方見えるマスから候補を消しましょう。

lesson-empty-rectangle-name = エンプティレクタングル
lesson-empty-rectangle-gist = ブロック内の十字でリンクが曲がる
lesson-empty-rectangle-page-1 = ある数字の場所が、十字のように1行と1列に収まるブロックを探します。一方の腕に入らなければ、もう一方の腕に入ります。
lesson-empty-rectangle-page-2 = その数字の場所が2つで、片方が腕の延長上にあるラインを組み合わせます。その遠い端と、もう一方の腕が見えるマスからは消せます。
lesson-empty-rectangle-task = ブロックの十字を強リンクにつなぎ、両端が見えるマスから候補を消しましょう。

chapter-wings-name = ウィング
chapter-wings-about = 候補が2つのマスが連携します。

lesson-xy-wing-name = XY-Wing
lesson-xy-wing-gist = どちらにしても、片方のピンサーに入る
lesson-xy-wing-page-1 = 候補がXとYの2つだけのマスを、ピボットとします。そこから、XかZのマスと、YかZのマスが見えるとします。この2つがピンサーです。
lesson-xy-wing-page-2 = ピボットがどちらでも、片方のピンサーがZに決まります。ですから、両方のピンサーが見えるマスにZは入りません。
lesson-xy-wing-task = ピボットと2つのピンサーを探し、両方のピンサーが見えるマスから共通の数字を消しましょう。

lesson-xyz-wing-name = XYZ-Wing
lesson-xyz-wing-gist = ピボットに3つ目の候補がある
lesson-xyz-wing-page-1 = ピボットの候補はX、Y、Zの3つです。そこから、XかZのピンサーと、YかZのピンサーが見えます。3マスのどれかは必ずZなので、3つとも見えるマスにZは入りません。
lesson-xyz-wing-task = 候補が3つのピボットとそのピンサーを探し、3つとも見えるマスから候補を消しましょう。

lesson-w-wing-name = W-Wing
lesson-w-wing-gist = 強リンクで結ばれた双子のマス
lesson-w-wing-page-1 = 候補が同じXとYの2つだけで、互いに見えない2マスを探します。両方ともXになれるでしょうか？
lesson-w-wing-page-2 = それでどこかのユニットにXの場所がなくなるなら、なれません。すると少なくとも一方はYなので、両方が見えるマスにYは入りません。
lesson-w-wing-task = 強リンクで結ばれた双子のマスを探し、両方が見えるマスからもう一方の数字を消しましょう。

chapter-one-solution-name = 解は1つだけ
chapter-one-solution-about = 正しいパズルの解は1つ。それ自体が手がかりになります。

lesson-unique-rectangle-1-name = ユニークレクタングル タイプ1
lesson-unique-rectangle-1-gist = 3つの角が同じペアなら、4つ目は別の数字
lesson-unique-rectangle-1-page-1 = ちょうど2つのブロックにまたがる長方形の、4つの角が空いているとします。そこが2種類の数字だけで埋まると、入れ替えて別の解ができてしまいます。
lesson-unique-rectangle-1-page-2 = 正しいパズルの解は1つなので、そうはなりません。3つの角の候補がそのペアだけなら、4つ目には別の数字が入ります。
lesson-unique-rectangle-1-task = 同じペアを持つ3つの角を探し、4つ目の角からペアの一方を消しましょう。

lesson-unique-rectangle-2-name = ユニークレクタングル タイプ2
lesson-unique-rectangle-2-gist = 2つの角に共通の逃げ道が1つ
lesson-unique-rectangle-2-page-1 = 2つのブロックにまたがる長方形で、いくつかの角はペアだけ、残りの角はペアと同じ余分な候補1つを持つとします。別解を避けるには、そのどれかに余分な数字が入るしかありません。
lesson-unique-rectangle-2-page-2 = ですから、余分な数字を持つ角がすべて見えるマスには、その数字は入りません。
lesson-unique-rectangle-2-task = 余分な数字が1種類の長方形を探し、それを持つ角がすべて見えるマスから消しましょう。

lesson-unique-rectangle-4-name = ユニークレクタングル タイプ4
lesson-unique-rectangle-4-gist = 1つの数字が長方形の1辺に縛られる
lesson-unique-rectangle-4-page-1 = 2つのブロックにまたがる長方形で、2つの角はXとYだけ、残りの2つはそのユニットでXが入るただ2つの場所だとします。この2つのどちらかはXです。
lesson-unique-rectangle-4-page-2 = もう一方がYだと長方形を入れ替えられてしまうので、どちらもYではありません。
lesson-unique-rectangle-4-task = 1辺に強リンクがある長方形を探し、そこからもう一方の数字を消しましょう。

lesson-bug-plus-one-name = BUG+1
lesson-bug-plus-one-gist = 1マスを除いて、候補がすべて2つ
lesson-bug-plus-one-page-1 = 終盤に、候補が3つの1マスを除いて、どの空きマスも候補が2つになることがあります。その3つ目がなければ、解は2つずつ組で現れます。そのような盤面をBUGと呼びます。
lesson-bug-plus-one-page-2 = 正しいパズルの解は1つなので、例外のマスがこの形を崩すはずです。その行・列・ブロックで場所が3つある数字が入ります。
lesson-bug-plus-one-task = 候補が3つあるただ1つのマスを探して、埋めましょう。

chapter-chains-name = チェーン
chapter-chains-about = 二者択一を盤面全体にたどります。

lesson-simple-colouring-name = シンプルカラーリング
lesson-simple-colouring-gist = 数字の場所が2つのチームに分かれる
lesson-simple-colouring-page-1 = 数字を1つ選びます。ユニットの中で場所が2つだけなら別々の色に塗り、ユニットからユニットへと続けます。
lesson-simple-colouring-page-2 = 一方の色はすべて正解で、もう一方はすべて不正解です。ですから、両方の色が見えるマスからは消せます。また、1つのユニットに2回現れる色は不正解です。
lesson-simple-colouring-task = 1つの数字の強リンクを塗り分け、色から除外できる候補を消しましょう。

lesson-x-chain-name = Xチェーン
lesson-x-chain-gist = 1つの数字でオフ、オン、オフ、オン
lesson-x-chain-page-1 = チェーンは、次々に決まっていく手のつながりです。あるマスにある数字が入らないとします。ユニットでほかの場所が1つだけなら、そこに入ります。すると、そこが見えるマスには入らず…と続きます。
lesson-x-chain-page-2 = 実線の矢印は「だからここに入る」、破線は「だからここには入らない」です。実線のあとで止めます。最初か最後のマスに必ず入るので、両方が見えるマスには入りません。
lesson-x-chain-task = 1つの数字の強リンクをたどり、両端が見えるマスから消しましょう。

lesson-xy-chain-name = XYチェーン
lesson-xy-chain-gist = 候補2つのマスがドミノのように倒れる
lesson-xy-chain-page-1 = 候補が2つのマスをたどります。最初のマスの候補の一方をZとします。Zでなければもう一方が入り、それで次のマスが決まり…と続きます。
lesson-xy-chain-page-2 = 最後のマスがZに決まるなら、どちらかの端はZです。両端が見えるマスにZは入りません。
lesson-xy-chain-task = 候補が2つのマスをたどり、両端が見えるマスから端の数字を消しましょう。

lesson-aic-name = 交互推論チェーン（AIC）
lesson-aic-gist = 2種類のリンクを1本のチェーンに
lesson-aic-page-1 = 強リンクには2種類あります。ユニットで場所が2つの数字と、候補が2つのマスです。両方を使えば、チェーンの途中で数字を乗り換えられます。
lesson-aic-page-2 = ある候補を偽と仮定し、偽、真、偽、真と進みます。両端のどちらかは真なので、両方と衝突する候補は消せます。
lesson-aic-task = 2種類のリンクが混ざったチェーンをたどり、両端と衝突する候補を消しましょう。

course-killer-name = キラー
course-killer-about = 合計を使うナンプレです。先にナンプレの最初の2章を終えておきましょう。

chapter-cages-name = ケージと合計
chapter-cages-about = 合計からわかることを学びます。

lesson-cage-combinations-name = ケージの組み合わせ
lesson-cage-combinations-gist = 合計を作れる組み合わせは限られる
lesson-cage-combinations-page-1 = キラーは、破線で囲んだケージのあるナンプレです。ケージの数字の合計は隅の数になり、ケージの中で数字は重複しません。
lesson-cage-combinations-page-2 = とても小さい合計や大きい合計から始めましょう。2マスで3なら1と2、2マスで4なら1と3です。この小さな盤面では1〜6を使います。
lesson-cage-combinations-task = ケージの合計を作るのに使えない候補を消しましょう。

lesson-house-sum-name = イニーとアウティー
lesson-house-sum-gist = どの行・列・ブロックも合計は45
lesson-house-sum-page-1 = 行・列・ブロックには1〜9が入るので、合計は45です。中にすっぽり収まるケージを足すと、余ったマスが残りの分になります。このマスがイニーです。
lesson-house-sum-page-2 = 全体を覆うケージを足す方法もあります。45を超えた分は、はみ出したマスの合計です。こちらがアウティーです。
lesson-house-sum-task = ユニットのケージを45と比べて、余ったマスかはみ出したマスを決めましょう。

lesson-cage-locked-name = ケージ内のロック
lesson-cage-locked-gist = ケージに必ず入る数字は、周りには入らない
lesson-cage-locked-page-1 = ケージの合計をどう作っても、同じ数字を使うことがあります。3マスで8なら1・2・5か1・3・4で、必ず1が入ります。
lesson-cage-locked-page-2 = その数字はケージのどこかにあります。ですから、ケージ内のその場所がすべて見える外のマスには入りません。
lesson-cage-locked-task = ケージに必ず入る数字を探し、その場所がすべて見えるマスから消しましょう。

course-modern-name = 新ルール
course-modern-about = 線、丸、盤面の外の手がかり。どれもナンプレにルールを1つ加えます。

chapter-lines-name = 線
chapter-lines-about = マスからマスへ続くルールです。

lesson-thermo-name = 温度計
lesson-thermo-gist = 球から先へ数字が大きくなる
lesson-thermo-page-1 = 温度計の数字は、丸い球から先端に向かって大きくなります。一度に2以上増えてもかまいません。この小さな盤面では1〜6を使います。
lesson-thermo-page-2 = どのマスも、ほかのマスの分を残す必要があります。3マス目は3以上で、先端の手前のマスに最大の数字は入りません。
lesson-thermo-task = 温度計のその位置には小さすぎる、または大きすぎる候補を消しましょう。

lesson-arrow-name = 矢印の合計
lesson-arrow-gist = 矢印の合計が丸の数字
lesson-arrow-page-1 = 矢印の上の数字の合計は、丸の数字と同じです。同じ行・列・ブロックでなければ重複できます。この小さな盤面では1〜6を使います。
lesson-arrow-page-2 = 矢印の合計の最小を求めましょう。丸はそれ以上です。また、矢印の各マスは、ほかのマスの分を残せるだけ小さくなります。
lesson-arrow-task = 矢印の合計に使えない候補を消しましょう。

lesson-whispers-name = ウィスパーライン
lesson-whispers-gist = 隣どうしの差が5以上
lesson-whispers-page-1 = 緑の線の上で隣り合う数字は、差が5以上です。5とそれだけ離れた数字はないので、5は線の上に入りません。
lesson-whispers-page-2 = 線の上では、小さい側の1〜4と大きい側の6〜9が交互に並びます。4の隣は9だけ、6の隣は1だけです。
lesson-whispers-task = 緑の線の上で、十分に離れた相手がいない候補を消しましょう。

lesson-renban-name = 連番
lesson-renban-gist = 連続する数字を順不同で
lesson-renban-page-1 = 紫の線には、連続する数字が抜けも重複もなく、順不同で入ります。たとえば4、2、3です。この小さな盤面では1〜6を使います。
lesson-renban-page-2 = 1つ決まると、残りも絞られます。3マスの線なら、どの2つの差も2以下です。
lesson-renban-task = 紫の線で、どの連番にも使えない候補を消しましょう。

lesson-palindrome-name = 回文
lesson-palindrome-gist = どちらの端から読んでも同じ
lesson-palindrome-page-1 = 回文ラインは、どちらの端から読んでも同じです。最初と最後のマス、2番目と最後から2番目のマス…が同じ数字になります。
lesson-palindrome-page-2 = 対になる2マスは、2か所にある1つのマスのようなものです。一方に入らない数字は、もう一方にも入りません。
lesson-palindrome-task = 線の上で対になるマスに入らない候補を消しましょう。

chapter-marks-and-clues-name = 丸と手がかり
chapter-marks-and-clues-about = マスの間や、盤面の外のルールです。

lesson-kropki-name = クロプキ
lesson-kropki-gist = 白丸は差が1、黒丸は2倍
lesson-kropki-page-1 = 白丸をはさむ2つの数字は差が1です。黒丸では、一方がもう一方の2倍です。この小さな盤面では1〜6を使います。
lesson-kropki-page-2 = 黒丸から始めましょう。ここでは1と2、2と4、3と6しかないので、黒丸の隣に5は入りません。
lesson-kropki-task = 丸の向こうに相手がいない候補を消しましょう。

lesson-xv-name = XとV
lesson-xv-gist = 合計が10か5のペア
lesson-xv-page-1 = ローマ数字と同じで、Xをはさむ2マスの合計は10、Vをはさむ2マスの合計は5です。
lesson-xv-page-2 = Vは1と4か、2と3です。Xに5は入りません。隣にも5が必要になるからです。
lesson-xv-task = XやVの向こうに相手がいない候補を消しましょう。

lesson-sandwich-name = サンドイッチの合計
lesson-sandwich-gist = 1と9の間の合計
lesson-sandwich-page-1 = 盤面の外の数は、その行や列で1と9の間にある数字の合計です。1と9をパンだと考えましょう。
lesson-sandwich-page-2 = まず、パンがどこに入るかを考えます。合計0ならパンは隣り合い、35なら両端です。合計が大きいほど、間に多くのマスが必要です。
lesson-sandwich-task = 入れるとサンドイッチが作れなくなる候補を消しましょう。

lesson-clue-locked-name = 手がかり内のロック
lesson-clue-locked-gist = 手がかりに必ず入る数字は、周りには入らない
lesson-clue-locked-page-1 = 線やドットなどの手がかりは、周りのマスにも影響します。どう埋めても同じ数字を使うことがあるからです。たとえば、5個の連番には必ず5が入ります。
lesson-clue-locked-page-2 = その数字は手がかりのどこかにあります。ですから、その場所がすべて見えるマスには入りません。
lesson-clue-locked-task = 線に必ず入る数字を探し、その場所がすべて見えるマスから消しましょう。

course-queens-name = クイーンズ
course-queens-about = 小さな盤面から大きな盤面まで、理詰めでクイーンを置きます。

chapter-first-queens-name = はじめてのクイーン
chapter-first-queens-about = ルールと、初級を解くための2つの手筋です。

lesson-queens-last-cell-name = 最後のマス
lesson-queens-last-cell-gist = 行・列・エリアに残り1マス
lesson-queens-last-cell-page-1 = どの行、どの列、どのエリア（同じ色の範囲）にも、クイーンを1つずつ置きます。クイーンどうしは、斜めでも接してはいけません。
lesson-queens-last-cell-page-2 = Xは、クイーンを置けないマスの印です。行・列・エリアでXのないマスが1つだけなら、クイーンはそこに入ります。
lesson-queens-last-cell-task = 空きマスが1つの行・列・エリアを探して、クイーンを置きましょう。

lesson-queens-confinement-name = 閉じ込め
lesson-queens-confinement-gist = エリアが1本のラインに収まる、またはその逆
lesson-queens-confinement-page-1 = エリアの空きマスがすべて1つの行か列にあれば、そのクイーンはラインのクイーンも兼ねます。ラインのほかのマスにXを付けましょう。
lesson-queens-confinement-page-2 = 逆も同じです。ラインの空きマスがすべて1つのエリアにあれば、そのエリアのほかのマスにXを付けます。
lesson-queens-confinement-task = 1本のラインに収まるエリアか、その逆を探し、除外されるマスにXを付けましょう。

chapter-crowded-queens-name = 場所を空ける
chapter-crowded-queens-about = 中級と上級の盤面向けです。

lesson-queens-blocking-name = 通せんぼ
lesson-queens-blocking-gist = ここに置くと、別のクイーンの場所がなくなる
lesson-queens-blocking-page-1 = 小さなエリアのすぐそばに、クイーンを置いたと考えます。エリアのどの空きマスとも接するか同じラインになるなら、そのエリアのクイーンの場所がなくなります。
lesson-queens-blocking-page-2 = ですから、そこにクイーンは置けません。空きの少ない行や列でも同じです。
lesson-queens-blocking-task = クイーンを置くと行・列・エリアの場所がなくなるマスに、Xを付けましょう。

lesson-queens-locked-pair-name = ペアのロック
lesson-queens-locked-pair-gist = 2つのエリアで2本のラインを使い切る
lesson-queens-locked-pair-page-1 = 2つのエリアの空きマスがすべて同じ2行にあれば、その2つのクイーンで両方の行を使い切ります。その行のほかのマスにXを付けましょう。
lesson-queens-locked-pair-page-2 = 列でも、2本のラインが2つのエリアに収まる場合でも同じです。
lesson-queens-locked-pair-task = 2本のラインに収まる2つのエリアか、その逆を探し、除外されるマスにXを付けましょう。

lesson-queens-locked-set-name = セットのロック
lesson-queens-locked-set-gist = 3つ以上のエリアで同じ数のラインを使い切る
lesson-queens-locked-set-page-1 = エリアとラインの数を比べます。3つのエリアが3行にすっぽり収まれば、そのクイーンで3行を使い切ります。4つ以上でも同じです。
lesson-queens-locked-set-page-2 = 盤面の端から始めて、ラインを1本ずつ増やして調べましょう。
lesson-queens-locked-set-task = 同じ数のラインに収まる複数のエリアか、その逆を探し、除外されるマスにXを付けましょう。

course-link-name = シェイプリンク
course-link-about = 描き直しなしで、すべての道を理詰めで引きます。

chapter-paths-name = 道
chapter-paths-about = 3つの考え方で、どの盤面も解けます。

lesson-link-only-way-name = 一本道
lesson-link-only-way-gist = 道やマスに、ほかの選択肢がない
lesson-link-only-way-page-1 = 同じ生きものどうしを道でつなぎます。道は上下左右に進みます。交差はせず、全部の道ですべてのマスを埋めます。
lesson-link-only-way-page-2 = ですから、生きものには出口が1つ、ほかのマスには入口と出口が必要です。隣が2つしかない角のマスから始めましょう。
lesson-link-only-way-page-3 = 印は2種類あります。灰色の線は、確定しているものの、まだ生きものにつながっていない道です。灰色の×は、道が通らないところです。
lesson-link-only-way-task = 残った方向をすべて使うマスを探し、そのマスと、必ずつながる隣をタップしましょう。

lesson-link-no-touch-name = 折り返し禁止
lesson-link-no-touch-gist = 道は自分の隣を通らない
lesson-link-no-touch-page-1 = 道が自分の隣を通ると近道ができるので、別のつなぎ方が生まれてしまいます。ここの盤面では、つなぎ方は1通りだけです。
lesson-link-no-touch-page-2 = ですから、道が自分の隣に来る曲がり方は除外できます。たいてい、残る方向は1つです。
lesson-link-no-touch-task = 折り返さずに進める方向が1つだけの道を探し、つながる2マスをタップしましょう。

lesson-link-trial-name = もしも
lesson-link-trial-gist = 方向を仮定して、行き止まりまでたどる
lesson-link-trial-page-1 = 何も決まらないときは、選択肢の少ないマスで1つを仮定します。そこから決まる手を、頭の中でたどりましょう。
lesson-link-trial-page-2 = 入口や出口のないマスができたら、仮定は間違いです。これは勘ではなく、証明です。
lesson-link-trial-task = 印のマスからの方向を試し、そのマスと、必ずつながる隣をタップしましょう。
