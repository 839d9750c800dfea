### Today, the archive and the statistics. A daily is the puzzle of one day. $series is a game and its level, as in "Sudoku · Easy".

statistics-title = 統計
archive-title = 過去問
today-tabs = あなたの記録
calendar-won = 当日クリア
calendar-won-late = 後日クリア
calendar-begun = 途中
calendar-count = { $mark ->
    [won] 当日クリア{ $count }問
    [won-late] 後日クリア{ $count }問
   *[begun] 途中{ $count }問
}
calendar-first-weekday = 7
calendar-days = { $month }。矢印キーで日付を変えられます。
archive-past = その日を過ぎてから始めたデイリーは後日扱いになり、途切れた連続記録は戻りません。
archive-future = 世界のどこかでは、もうこの日が始まっています。今解くと、その日付の記録になります。
archive-today = 今日のパズルです。日付を選ぶと、その日のデイリーを遊べます。
archive-times-to-beat = 目標タイム
calendar-previous = 前の月
calendar-next = 次の月
calendar-year = 年
saved-daily = { $series }（{ $date }）
saved-practice = { $series }（練習）
saved-own = { $game }（マイパズル）
saved-copy = { $title }のコピー
statistics-bar-daily = { $is_best ->
    [yes] { $date }：{ $time }、ベスト
   *[no] { $date }：{ $time }
}
statistics-bar-practice = { $is_best ->
    [yes] { $date }、練習：{ $time }、ベスト
   *[no] { $date }、練習：{ $time }
}
statistics-range = 最新 { $latest } · 最長 { $slowest }
statistics-median = 中央値
statistics-solved = クリア数
statistics-streak = 現在の連続記録
statistics-best-streak = 最長の連続記録
statistics-about = すべてのゲームの合計です。
statistics-game = ゲーム
statistics-unsolved = 未クリア
statistics-best-time = ベストタイム
statistics-no-best = なし
statistics-median-time = タイムの中央値
statistics-dailies = デイリーのクリア数
statistics-practice = 練習のクリア数
statistics-best-help = ベストタイムは、最初からヒントなしで解いたときに記録されます。
daily-only-level = デイリー
daily-not-started-spoken = 遊ぶ、未着手
daily-begun = 途中
daily-begun-spoken = 途中
daily-gave-up = 降参
daily-gave-up-spoken = 降参
daily-late = { $time } 後日
daily-late-spoken = { $time } 後日、クリア
daily-won-spoken = { $time }、クリア
daily-link = { $series }：{ $state }
daily-link-no-level = { $game } デイリー：{ $state }
daily-link-mine = { $link }、日課に登録済み
daily-more-levels = { $level }：{ $game }のほかのレベル
welcome-drag = 空きマスを押し、{ $wanted }までドラッグして離します。
welcome-wrong = { $other }はもうあります。{ $wanted }までドラッグしましょう。
welcome-outer-ring = 外側の輪はメモ用です。大きい{ $wanted }の上で止めましょう。
welcome-keep-pressing = 押したまま、{ $wanted }までドラッグしましょう。
welcome-right = 正解です！今日のナンプレをどうぞ。
welcome-gap = 空きマス
welcome-missing = 1つ足りません
welcome-keypad = キーパッドを使う
welcome-skip = スキップ
welcome-title = ようこそ！絵柄を選びましょう
welcome-about = どちらでも同じナンプレです。「設定」で変更できます。
welcome-label = ようこそ
today-new-in-minutes = 次の問題まで{ $minutes }分
today-new-in-hours = 次の問題まで{ $hours }時間{ $minutes }分
today-resume = 続きから：{ $series }
streak-kept-below-best = 今日も達成です。最長は{ $count }日です。
streak-weekday = { $kept ->
    [yes] { $weekday }：クリア
   *[no] { $weekday }：未クリア
}
streak-length = { $days }日連続
my-day-tally = { $all }問中{ $solved }問クリア
my-day-continue = { $series }を続ける
my-day-play = { $series }で遊ぶ
discard-moves = 「{ $title }」で入力した手は、完全に削除されます。
saved-progress = { $count }手 · { $time } · { $date }開始
discard-named = { $title }を破棄
today-practice = 練習
streak-start = どれかデイリーを解くと、連続記録が始まります。
streak-keep-going = 今日どれかデイリーを解くと、記録が続きます。
streak-kept = 今日も達成です。また明日！
streak-none = 連続記録はまだありません
my-day-empty = 日課にするデイリーを選びましょう。
my-day-done = すべてクリアです。お見事！
my-day-title = 日課
my-day-choose = 選ぶ
my-day-share = 今日の結果を共有
my-day-about = よく遊ぶデイリーを選びましょう。連続記録は、選んでいないデイリーでも続きます。
my-day-choose-title = 日課を選ぶ
today-unfinished = 続きから遊ぶ
discard-done = ゲームを破棄しました
discard-own = このパズルと入力した手は、完全に削除されます。
discard-title = このゲームを破棄しますか？
discard-yes = 破棄
