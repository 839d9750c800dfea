### What the designer's analysis finds in a draft, beyond the count of its solutions.

analysis-ran-out = 探索が上限に達しました。
analysis-stopped = 分析を中止しました。
analysis-title = 分析
analysis-working = 分析中
analysis-stop = 分析を中止
analysis-again = もう一度分析
analysis-list-clues = 手がかりの一覧
analysis-mark = 盤面に表示：{ $topic }
analysis-topic-candidates = 真の候補
analysis-topic-clash = 矛盾
analysis-topic-break-in = 解き始め
analysis-topic-redundant = 余分な手がかり

analysis-clash-size = { $count }個の手がかりが矛盾しています。
analysis-exactly-at = ちょうど{ $count }通りあります。違うのは{ $cells }です。
analysis-exactly-in = ちょうど{ $count }通りあります。{ $cells }マスが違います。
analysis-at-least = 少なくとも{ $count }通りあります。数える途中で上限に達しました。
analysis-more-than = { $count }通りより多くあります。

analysis-blank-is-open = 空白のマスには、まだどの数字も入ります。
analysis-unsettled-ringed = 破線の輪の{ $count }マスは、探索で判定できませんでした。
analysis-unsettled-blank = { $count }マスを探索で判定できなかったため、空白のマスからは何もわかりません。
analysis-candidates-key = 小さな数字はいずれかの解で、太字はすべての解でそこに入ります。

analysis-clash-bare = 手がかりがなくても、行・列・ブロックを埋められません。
analysis-clash-single = この手がかりは、単独でも成り立ちません。
analysis-clash-smallest = この{ $count }個の手がかりは同時に成り立ちません。これより小さい矛盾はありません。
analysis-clash-minimal = この{ $count }個の手がかりは同時に成り立たず、どれも関係しています。もっと小さい矛盾があるかもしれません。
analysis-clash-unproved = この{ $count }個の手がかりは同時に成り立ちません。探索が上限に達したため、無関係なものを含むかもしれません。

analysis-opens-at = 最初の数字は{ $cells }に入ります。そこまでの最難の手筋：{ $idea }。
analysis-opens-widely = 入り口は広く、{ $count }マスのどこからでも始められます。そこまでの最難の手筋：{ $idea }。
analysis-opens-in-any = 最初の数字は{ $count }マスのどれかに入ります。そこまでの最難の手筋：{ $idea }。
analysis-opens-with-trial = 名前のあるテクニックでは最初のマスが埋まらないため、仮定法から始まります。
analysis-opening-unknown = 理詰めでマスが埋まる前に、探索が上限に達しました。

analysis-all-needed = すべての手がかりが必要です。
analysis-none-redundant = 見つかりませんでした。
analysis-one-redundant = この手がかりがなくても、解は1つのままです。
analysis-some-redundant = この{ $count }個のうちどれか1つを外しても、解は1つのままです。
analysis-unsettled-clues = { $count }個の手がかりは、探索で判定できませんでした。

analysis-given = { $cell }の初期数字{ $value }
analysis-bare-cage = { $cell }のケージ
analysis-cage = { $cell }のケージ「{ $clue }」
analysis-marked-cells = { $cells }
