### Countdown, the game of reaching a target with six number tiles: its hints, its errors and its screen.

countdown-title = 逆算
countdown-takes = タイルは{ $count }枚必要です。目標から逆算しましょう。{ $undone }
countdown-takes-more = タイルはあと{ $count }枚必要です。目標から逆算しましょう。{ $undone }
countdown-start-with = { $value }はタイルにあるので、そこから始めます。
countdown-so-add = もう{ $total }ができているので、{ $value }を足して{ $result }にします。
countdown-so-subtract = もう{ $total }ができているので、{ $value }を引いて{ $result }にします。
countdown-so-multiply = もう{ $total }ができているので、{ $value }を掛けて{ $result }にします。
countdown-so-divide = もう{ $total }ができているので、{ $value }で割って{ $result }にします。
countdown-look = { $target }はまだ作れます。{ $value }を最後のタイルとして考えてみましょう。
countdown-undo-add = { $total }は{ $needed }より{ $value }大きいので、{ $needed }が必要です。
countdown-undo-subtract = { $total }は{ $needed }より{ $value }小さいので、{ $needed }が必要です。
countdown-undo-multiply = { $total }は{ $value }で割り切れるので、{ $needed }が必要です。
countdown-undo-divide = { $total }は{ $needed } ÷ { $value }なので、{ $needed }が必要です。

countdown-suppose = { $sum }で始めるとします。ルール違反ではありません。
countdown-but-misses = しかし、どう続けても{ $target }になりません。いちばん近いのは{ $sum }で、左から計算すると{ $total }です。
countdown-but-ends = しかし、これは{ $target }ではなく、次に置けるタイルもありません。
countdown-was-away = その手の直前には、あと{ $count }枚で{ $target }を作れました。
countdown-wrong-operator = { $total }から{ $target }は作れますが、次が{ $sign }では作れません。別の演算子を選んでください。
countdown-out-of-tiles = { $total }からはもう{ $target }を作れません。タイルが残っていません。
countdown-dead-end = { $total }からはもう{ $target }を作れません。残りのタイルをどう使っても届きません。
countdown-no-sizes = カウントダウンにサイズはありません。タイルはいつも6枚です。
countdown-none-found = 探索の上限内でカウントダウンの問題が見つかりませんでした。
countdown-unreachable = このタイルでは目標を作れません。
countdown-bad-round = カウントダウンの問題は、「75 50 6 3 8 2 = 750」のように6枚のタイル、「=」、目標の順に書きます。
countdown-bad-number = { $kind ->
    [tile] 「{ $text }」はタイルにできません。{ $least }〜{ $most }の整数を使ってください。
   *[target] 「{ $text }」は目標にできません。{ $least }〜{ $most }の整数を使ってください。
}
countdown-tile-count = カウントダウンのタイルは{ $count }枚ではなく6枚です。
countdown-bad-move = 「{ $text }」はカウントダウンの手ではありません。
countdown-over = この問題は終了しています。
countdown-number-first = 数から始めてください。
countdown-no-tiles = タイルが残っていません。
countdown-nothing-back = 戻せるものがありません。
countdown-not-in-tray = そのタイルはトレイにありません。
countdown-operator-first = 先に演算子を選んでください。
countdown-fraction = { $total } ÷ { $value }は整数になりません。
countdown-negative = { $total } − { $value }は負の数になります。
countdown-no-such-tile = 残りのタイルに{ $digits }はありません。

countdown-tagline = 6つの数で目標を作ろう
countdown-tip = タイルをいくつか使って目標を作ります。数、演算子、数…の順にタップします。
countdown-hide-total = 答えを隠す
countdown-hide-total-help = 途中の計算を暗算で行います
countdown-plain-help = 演算子を灰色にします
countdown-give-up = 降参
countdown-give-up-title = 降参しますか？
countdown-give-up-question = 最短の解を表示し、この問題は降参として記録されます。
countdown-give-up-yes = 解を見る
countdown-sequence = 式
countdown-pieces = タイルと演算子
countdown-typing = { $digits }を入力中
countdown-order = 必ず左から順に計算します。2 + 3 × 4は20です。
countdown-take-back-tip = 最後のタイルをタップすると戻せます。
countdown-spoken-between = 。
countdown-spoken-empty = 未入力
countdown-spoken-total = 現在{ $total }
countdown-spoken-dead-end = 行き止まり
countdown-target = 目標
countdown-total = 現在
countdown-total-hidden = 答えは非表示
countdown-prompt = 数から始めましょう
countdown-add = 足す
countdown-subtract = 引く
countdown-multiply = 掛ける
countdown-divide = 割る
countdown-shortest-unlike = これは最短の解の1つです。あなたの解とは違うかもしれません。
countdown-shortest-shown = これは最短の解の1つです。左から順に計算します。
countdown-shortest-yours = あなたの解より短い解はありません。
countdown-shortest = 最短の解の例：{ $sum }
countdown-take-back = { $name }を戻す
countdown-piece-used = { $name }、使用済み
countdown-piece-chosen = { $name }、選択中

countdown-print-rule = タイルをいくつか使って目標を作ります。各タイルは1回までです。
countdown-print-order = 足し算、引き算、掛け算、割り算を、必ず左から順に行います。2 + 3 × 4は20です。
countdown-print-limits = 途中で負の数や分数になってはいけません。
