### The lessons on rarer techniques, in the same form as courses.ftl.

course-reference-name = 手筋辞典
course-reference-about = ヒントに出てきたときのための、珍しいテクニック集です。どれも例題とドリル付きです。

chapter-quads-name = 四国同盟
chapter-quads-about = 二国同盟、三国同盟の4マス版です。

lesson-naked-quad-name = 四国同盟
lesson-naked-quad-gist = 4マスで4つの数字を使い切る
lesson-naked-quad-page-1 = ユニットの4マスの候補が合わせて4種類だけなら、4つとも使い切るので、ユニットのほかのマスからは消せます。
lesson-naked-quad-page-2 = 空きの多いユニットで、候補の少ないマスに注目しましょう。
lesson-naked-quad-task = ユニットで候補が合わせて4種類の4マスを探し、それをほかのマスから消しましょう。

lesson-hidden-quad-name = 隠れ四国同盟
lesson-hidden-quad-gist = 4つの数字で4マスを使い切る
lesson-hidden-quad-page-1 = 4つの数字がユニットの同じ4マスにしか入らないなら、その4マスはこの4つで埋まり、ほかは入りません。
lesson-hidden-quad-page-2 = 必要になるのは、まだ全部空いているユニットだけです。それ以外では、もっと簡単な同盟で同じことができます。
lesson-hidden-quad-task = ユニットの4マスにしか入らない4つの数字を探し、そこにあるほかの候補を消しましょう。

chapter-fish-name = フィッシュ
chapter-fish-about = X-Wingやソードフィッシュの仲間を、フィッシュと呼びます。

lesson-finned-x-wing-name = フィン付きX-Wing
lesson-finned-x-wing-gist = 角のそばに余分な場所がある長方形
lesson-finned-x-wing-page-1 = 角の1つと同じブロックに、余分な1〜2か所（フィン）があるX-Wingです。フィンにその数字が入るか、X-Wingが成り立つかのどちらかです。
lesson-finned-x-wing-page-2 = X-Wingで消せるマスのうち、フィンも見えるマスからは、どちらの場合も消せます。
lesson-finned-x-wing-task = フィンのあるX-Wingを探し、どちらの場合も消える候補を消しましょう。

lesson-sashimi-x-wing-name = 刺身X-Wing
lesson-sashimi-x-wing-gist = 欠けた角の代わりをフィンが務める
lesson-sashimi-x-wing-page-1 = フィン付きX-Wingは、フィンの隣の角が欠けていても使えます。フィンが偽なら、そのラインの場所は1つになり、もう1本のラインは反対側の列に決まります。
lesson-sashimi-x-wing-page-2 = ですから、その列でフィンが見えるマスからは消せます。
lesson-sashimi-x-wing-task = 角の欠けたフィン付きX-Wingを探し、フィンが見えるマスから候補を消しましょう。

lesson-finned-swordfish-name = フィン付きソードフィッシュ
lesson-finned-swordfish-gist = 3本のラインと、1ブロック内の余分な場所
lesson-finned-swordfish-page-1 = 1つのブロックに収まる余分な場所（フィン）さえなければ、ソードフィッシュになる3本です。フィンにその数字が入るか、ソードフィッシュが成り立つかのどちらかです。
lesson-finned-swordfish-page-2 = ソードフィッシュで消せるマスのうち、フィン全体が見えるマスからは消せます。
lesson-finned-swordfish-task = フィンのあるソードフィッシュを探し、どちらの場合も消える候補を消しましょう。

lesson-sashimi-swordfish-name = 刺身ソードフィッシュ
lesson-sashimi-swordfish-gist = 3本のうち1本がフィン頼み
lesson-sashimi-swordfish-page-1 = フィンを除くと場所が1つになるラインがある、フィン付きソードフィッシュです。それでも理屈は変わりません。
lesson-sashimi-swordfish-page-2 = フィンにその数字が入るか、3本のラインが交差する3本に数字を行き渡らせるかのどちらかです。
lesson-sashimi-swordfish-task = フィンのある細身のソードフィッシュを探し、どちらの場合も消える候補を消しましょう。

lesson-jellyfish-name = ジェリーフィッシュ
lesson-jellyfish-gist = 4つの行が4つの列をまかなう
lesson-jellyfish-page-1 = 4つの行で、ある数字の場所がすべて4つの列に収まれば、その行で4列すべてに行き渡るので、列のほかのマスからは消せます。まだほとんど入っていない数字に注目しましょう。
lesson-jellyfish-page-2 = 行と列の役割は逆でもかまいません。
lesson-jellyfish-task = ある数字の場所が交差する4本に収まる4本のラインを探し、交差するラインから消しましょう。

lesson-finned-jellyfish-name = フィン付きジェリーフィッシュ
lesson-finned-jellyfish-gist = あと少しでそろう4本のライン
lesson-finned-jellyfish-page-1 = 1つのブロックに収まる余分な場所（フィン）さえなければ、ジェリーフィッシュになる4本です。フィンにその数字が入るか、ジェリーフィッシュが成り立つかのどちらかです。
lesson-finned-jellyfish-page-2 = ジェリーフィッシュで消せるマスのうち、フィン全体が見えるマスからは消せます。
lesson-finned-jellyfish-task = フィンのあるジェリーフィッシュを探し、どちらの場合も消える候補を消しましょう。

lesson-sashimi-jellyfish-name = 刺身ジェリーフィッシュ
lesson-sashimi-jellyfish-gist = 4本でいちばん細身のフィッシュ
lesson-sashimi-jellyfish-page-1 = フィンを除くと場所が1つになるラインがある、フィン付きジェリーフィッシュです。フィンにその数字が入るか、4本のラインが交差する4本に行き渡らせるかのどちらかです。
lesson-sashimi-jellyfish-page-2 = 消せるのは、どちらの場合も消える候補だけです。
lesson-sashimi-jellyfish-task = フィンのある細身のジェリーフィッシュを探し、どちらの場合も消える候補を消しましょう。

lesson-franken-swordfish-name = フランケンソードフィッシュ
lesson-franken-swordfish-gist = ブロックがラインの役をする
lesson-franken-swordfish-page-1 = フィッシュには、ラインだけでなくブロックも使えます。ある数字の場所が重ならない3つのユニットを選び、その場所を別の3つのユニットで覆います。
lesson-franken-swordfish-page-2 = 最初の3つがあとの3つに数字を行き渡らせるので、あとの3つのほかのマスからは消せます。フィンがあれば、フィンも見えるマスだけです。
lesson-franken-swordfish-task = ブロックを使うソードフィッシュを探し、消える候補を消しましょう。

chapter-links-name = リンクと色
chapter-links-about = 強リンクのつなぎ方はほかにもあります。

lesson-turbot-fish-name = ターボットフィッシュ
lesson-turbot-fish-gist = 近い端が出会う2本の強リンク
lesson-turbot-fish-page-1 = 数字の場所が2つだけのユニットは強リンクで、一方が偽ならもう一方は真です。近い端が互いに見える2本の強リンクを選びます。1本はたいていブロックの中にあります。
lesson-turbot-fish-page-2 = 近い端は同時に真になれないので、遠い端のどちらかが真です。
lesson-turbot-fish-task = 2本の強リンクをつなぎ、遠い端が両方見えるマスから候補を消しましょう。

lesson-grouped-turbot-fish-name = グループ化ターボットフィッシュ
lesson-grouped-turbot-fish-gist = 複数のマスがリンクの1つの端になる
lesson-grouped-turbot-fish-page-1 = ラインもブロックも同じ2〜3か所は、まとめて強リンクの1つの端にできます。そのようなリンク2本を、カイトやターボットフィッシュと同じようにつなぎます。
lesson-grouped-turbot-fish-page-2 = 遠い端のどちらかに入るので、両方の遠い端のマスがすべて見えるマスには入りません。
lesson-grouped-turbot-fish-task = 端がグループのものを含む2本の強リンクをつなぎ、遠い端が両方見えるマスから消しましょう。

lesson-remote-pair-name = リモートペア
lesson-remote-pair-gist = マスの連なりに2つの数字が交互に入る
lesson-remote-pair-page-1 = 候補がXとYだけで、順に次が見えるマスの連なりを探します。必ずX、Y、X、Yと交互になります。
lesson-remote-pair-page-2 = マスが偶数個なら、一方の端はX、もう一方はYです。両端が見えるマスには、どちらも入りません。
lesson-remote-pair-task = 同じペアのマスを4つ以上たどり、両端が見えるマスから候補を消しましょう。

lesson-multi-colouring-name = マルチカラーリング
lesson-multi-colouring-gist = 同じ数字の2つのリンク網がぶつかる
lesson-multi-colouring-page-1 = 1つの数字で、別々のリンク網を2つ塗り分けます。一方の網の色からもう一方の網の色が見えるなら、同時には真になれないので、それぞれの反対の色のどちらかが真です。
lesson-multi-colouring-page-2 = 反対の色が両方見えるマスからは消せます。また、相手の網の2色がどちらも見える色は偽です。
lesson-multi-colouring-task = 1つの数字の2つのリンク網を塗り分け、その衝突で除外される候補を消しましょう。

lesson-3d-medusa-name = 3Dメデューサ
lesson-3d-medusa-gist = 数字をまたいで塗り分ける
lesson-3d-medusa-page-1 = シンプルカラーリングと同じように塗りますが、候補が2つだけのマスでは別の数字へ乗り換えます。一方の色はすべて真、もう一方はすべて偽です。
lesson-3d-medusa-page-2 = 両方の色と衝突する候補は消せます。また、ルールに反する色は偽です。
lesson-3d-medusa-task = 複数の数字にまたがる強リンクを塗り分け、色から除外できる候補を消しましょう。

lesson-grouped-aic-name = グループ化AIC
lesson-grouped-aic-gist = マスのグループごと進むチェーン
lesson-grouped-aic-page-1 = チェーンのリンクの端は、マスのグループでもかまいません。ラインとブロックが交わる部分や、ALSの中にある、ある数字の場所がそうです。
lesson-grouped-aic-page-2 = どれかのマスにその数字が入れば、グループは真です。そのとき、グループ全体が見えるマスには入りません。あとは普通のチェーンと同じです。
lesson-grouped-aic-task = グループを通るチェーンをたどり、両端と衝突する候補を消しましょう。

chapter-sets-name = 大きなウィングとALS
chapter-sets-about = 数字が1つ余るマスのグループです。

lesson-wxyz-wing-name = WXYZ-Wing
lesson-wxyz-wing-gist = 4マスと4つの数字のウィング
lesson-wxyz-wing-page-1 = ユニットの3マスの候補が合わせて4種類で、4つ目のマスの候補はそのうちのXとZだけだとします。
lesson-wxyz-wing-page-2 = そのマスから3マスのXがすべて見えるなら、そのマスがZか、3マスがXを失ってZを使うかのどちらかです。パターンのZがすべて見えるマスに、Zは入りません。
lesson-wxyz-wing-task = 4つのマスを探し、そのどれかに必ず入る数字を周りから消しましょう。

lesson-vwxyz-wing-name = VWXYZ-Wing
lesson-vwxyz-wing-gist = 5マスのどれかに必ず入る
lesson-vwxyz-wing-page-1 = ユニットの4マスの候補が合わせて5種類で、5つ目のマスの候補はそのうちのXとZだけだとします。
lesson-vwxyz-wing-page-2 = そのマスから4マスのXがすべて見えるなら、そのマスがZか、4マスがXを失ってZを使うかのどちらかです。パターンのZがすべて見えるマスに、Zは入りません。
lesson-vwxyz-wing-task = 5つのマスを探し、そのどれかに必ず入る数字を周りから消しましょう。

lesson-sue-de-coq-name = Sue de Coq
lesson-sue-de-coq-gist = ブロックとラインで数字を分け合う
lesson-sue-de-coq-page-1 = ラインとブロックが交わる部分で、候補が合わせて4種類の2マスを探します。そのうち2つだけを持つラインのマスと、残りの2つだけを持つブロックのマスを加えます。
lesson-sue-de-coq-page-2 = 4マスで4つの数字を使い切り、ラインとブロックに2つずつ入ります。もっと大きな組でも同じです。
lesson-sue-de-coq-task = 数字を使い切るラインとブロックのマスを探し、両方のほかのマスから消しましょう。

lesson-als-xz-name = ALS-XZ
lesson-als-xz-gist = 2つのALSが1つの数字を取り合う
lesson-als-xz-page-1 = ALS（準同盟）は、ユニットのいくつかのマスで、候補の種類がマスの数より1つ多いものです。数字を1つ取り除くと、残りをすべて使います。
lesson-als-xz-page-2 = Xがすべて互いに見えるため、同時にはXを使えない2つのALSを探します。Zも共通なら、どちらかにZが入るので、そのZがすべて見えるマスには入りません。
lesson-als-xz-task = 1つの数字で結ばれた2つのALSを探し、共通する別の数字を周りから消しましょう。

lesson-als-xy-wing-name = ALS-XY-Wing
lesson-als-xy-wing-gist = 複数のマスでできたピボットとピンサー
lesson-als-xy-wing-page-1 = ALSでできたXY-Wingです。ピボットのALSはXかYを必ず使います。Xなら一方のピンサーからXを、Yならもう一方からYを奪います。
lesson-als-xy-wing-page-2 = 数字を失ったALSは残りをすべて使います。両方のピンサーにZがあれば、そのZがすべて見えるマスにZは入りません。
lesson-als-xy-wing-task = ピボットと2つのピンサーになるALSを探し、ピンサーに共通の数字を周りから消しましょう。

lesson-death-blossom-name = デスブロッサム
lesson-death-blossom-gist = 茎のどの候補からも花びらが開く
lesson-death-blossom-page-1 = 茎になるマスを選び、その候補ごとに花びらを探します。花びらとは、その数字を失うと残りをすべて使うALSです。
lesson-death-blossom-page-2 = どの花びらにもZがあれば、どれかが必ずZを使います。そのZがすべて見えるマスにZは入りません。
lesson-death-blossom-task = 候補ごとに花びらがある茎を探し、花びらに共通の数字を周りから消しましょう。

chapter-rectangles-name = レクタングルの応用
chapter-rectangles-about = 別解を避ける、そのほかの方法です。

lesson-unique-rectangle-3-name = ユニークレクタングル タイプ3
lesson-unique-rectangle-3-gist = 余分な候補が同盟に加わる
lesson-unique-rectangle-3-page-1 = 2つのブロックにまたがる長方形で2つの角がペアだけなら、残り2つのどちらかに余分な候補が入ります。この2つの角を、余分な候補だけを持つ1マスと考えます。
lesson-unique-rectangle-3-page-2 = すると、同じユニットのほかのマスと同盟を組めます。
lesson-unique-rectangle-3-task = 余分な候補が同盟を作る長方形を探し、ユニットのほかのマスから消しましょう。

lesson-unique-rectangle-5-name = ユニークレクタングル タイプ5
lesson-unique-rectangle-5-gist = 対角の角に同じ逃げ道
lesson-unique-rectangle-5-page-1 = 余分な候補が対角の角や3つの角にある、タイプ2の変形です。どれかに余分な数字が入らないと、長方形を入れ替えられてしまいます。それらがすべて見えるマスには入りません。
lesson-unique-rectangle-5-task = 対角の角に同じ余分な数字がある長方形を探し、それらがすべて見えるマスから消しましょう。

lesson-unique-rectangle-6-name = ユニークレクタングル タイプ6
lesson-unique-rectangle-6-gist = 長方形がX-Wingでもある
lesson-unique-rectangle-6-page-1 = 2つのブロックにまたがる長方形で、対角の2つの角がXとYだけで、Xが4つの角でX-Wingを作るとします。Xはどちらかの対角に入ります。
lesson-unique-rectangle-6-page-2 = 余分な候補のある対角に入ると、入れ替えられる長方形ができてしまいます。ですから、その2つの角はXではありません。
lesson-unique-rectangle-6-task = X-Wingでもある長方形を探し、余分な候補のある角からその数字を消しましょう。

lesson-hidden-rectangle-name = 隠れレクタングル
lesson-hidden-rectangle-gist = ペアだけの角は1つしかない
lesson-hidden-rectangle-page-1 = 2つのブロックにまたがる長方形で、1つの角がXとYだけだとします。その対角の角が属する2つのユニット（多くは行と列）では、長方形の外にXの場所がありません。
lesson-hidden-rectangle-page-2 = この対角の角をYにすると、4つの角が入れ替えられる形に決まってしまいます。ですから、Yではありません。
lesson-hidden-rectangle-task = 2本の強リンクが出会う長方形を探し、その角からもう一方の数字を消しましょう。

lesson-unique-loop-name = ユニークループ
lesson-unique-loop-gist = 入れ替えられる6マス以上の輪
lesson-unique-loop-page-1 = ユニークレクタングルの理屈は、通る行・列・ブロックをどれもちょうど2回ずつ通る、6マス以上の輪にも使えます。すべてが同じ2つの数字だけだと、入れ替えられてしまいます。
lesson-unique-loop-page-2 = ですから、ほかの候補を持つマスのどれかには、その候補が入ります。
lesson-unique-loop-task = 同じペアを持つマスの輪を探し、輪を完成させてしまう候補を消しましょう。

chapter-what-if-name = もしも
chapter-what-if-about = パターンに頼らない、最後の手段です。

lesson-nishio-name = ニシオ
lesson-nishio-gist = 1つの数字を、場所がなくなるまで追う
lesson-nishio-page-1 = マスに数字を仮に入れ、その数字だけを追います。そこが見えるマスを除外し、場所が1つになったユニットには入れていきます。
lesson-nishio-page-2 = どこかのユニットで場所がなくなったら、最初のマスは間違いです。
lesson-nishio-task = 入れると、どこかのユニットでその数字の場所がなくなる候補を探しましょう。

lesson-cell-forcing-chain-name = マスのフォーシングチェーン
lesson-cell-forcing-chain-gist = マスのどの候補でも同じ結論
lesson-cell-forcing-chain-page-1 = マスには候補のどれかが必ず入るので、1つずつ仮定してチェーンをたどります。毎回同じになる結論は、実際にどれが入っても正しいと言えます。
lesson-cell-forcing-chain-task = 1つのマスのすべての候補を、同じ結論までたどりましょう。

lesson-house-forcing-chain-name = ユニットのフォーシングチェーン
lesson-house-forcing-chain-gist = 数字がどこに入っても同じ結論
lesson-house-forcing-chain-page-1 = 数字はユニットのどこかに必ず入るので、場所を1つずつ仮定してチェーンをたどります。毎回同じになる結論は、実際にどこに入っても正しいと言えます。
lesson-house-forcing-chain-task = 1つのユニットで、ある数字のすべての場所を同じ結論までたどりましょう。

lesson-trial-name = 仮定法
lesson-trial-gist = 候補を仮定して、矛盾を導く
lesson-trial-page-1 = どのパターンも使えないときは、候補を真と仮定し、そこから生まれるシングルをすべてたどります。候補のないマスや場所のない数字が出たら、その候補は偽だと証明できます。
lesson-trial-page-2 = これは勘ではありません。盤面に書くのは、矛盾で証明できたことだけです。
lesson-trial-task = 矛盾につながる候補を探しましょう。
