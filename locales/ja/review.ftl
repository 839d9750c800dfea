### The review of a game that was won: a replay, with the moments that mattered.

review-list-title = 振り返り
review-list-about = 最近クリアした20問と、その見どころです。
review-list-empty = パズルを解くと、ここに振り返りが表示されます。
review-list-all = 振り返り一覧
review-not-here = この振り返りはこの端末にありません。保存されるのは、最近クリアした20問の分だけです。
review-list-yours = あなたの振り返り

review-heading = 振り返り
review-reading = 手順を分析中…
review-why-wrong = なぜ間違い？
review-show-step = 手筋を見る
review-back-to-result = 結果に戻る
review-back-to-list = 振り返り一覧に戻る
review-timeline = タイムライン
review-pause = 再生を一時停止
review-play = 手順を再生
review-previous-move = 前の手
review-next-move = 次の手
review-place = { $event } · { $frame }/{ $frames }
review-event-hint = ヒント
review-event-start = 開始
review-event-solved = クリア
review-event-move = 入力
review-event-redo = やり直し
review-event-undo = 取り消し
review-event-resumed = 再開
review-event-imported = 取り込み

review-kind-dead-end = 行き止まり
review-kind-mistake = 間違い
review-kind-stall = 長考
review-kind-guess = 勘
review-kind-found = 好手
review-kind-hint = ヒント

review-seconds = { $seconds }秒
review-minutes = { $minutes }分
review-minutes-and-seconds = { $minutes }分{ $seconds }秒
review-mistake-untimed = この手は間違いで、あとで直しました。
review-dead-end = ここからは目標を作れませんでした。{ $time }後に立て直しました。
review-mistake = この手は間違いでした。盤面に間違いが{ $time }残っていました。
review-mistake-at-untimed = { $cell }の手は間違いで、あとで直しました。
review-mistake-at = { $cell }の手は間違いでした。盤面に間違いが{ $time }残っていました。
review-stall-then-hint = ここで{ $time }考えてから、ヒントを使いました。
review-stall = 次の入力まで、ここで{ $time }考えました。
review-guess = 正解でしたが、この時点でそう決まる短い手順は見つかりませんでした。
review-found = 基本の手筋だけでは届かない手を、ヒントなしで見つけました。
review-hint = ここでチューターに助けを求めました。
review-follows-from = これは「{ $technique }」から導けます。
review-easiest-step = ここで使えるいちばん易しい手筋は「{ $technique }」でした。

review-verdict-imported = これらの手はパズルと一緒に取り込まれたか、取り込まれた手と区別できません。
review-verdict-kept-moves = 保存されている手には、残ったままの間違いはありません。
review-verdict-unchecked = 長考も、残ったままの間違いもありません。勘の有無は調べられませんでした。
review-verdict-helped = チューターの助けを借りて、長考も勘も、残ったままの間違いもなく解けました。
review-verdict-clean = 見事です。長考も勘も、残ったままの間違いもありません。
review-verdict-moments = 見どころを選ぶか、通して再生しましょう。
review-verdict-untimed = このゲームは時間と取り消しが保存されていないため、長考はわかりません。
