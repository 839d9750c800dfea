### The tutor's panel beside a game. Up to three buttons share a row of a phone, so keep their labels short.

tutor-panel = チューター
tutor-explanation = 解説
tutor-close = チューターを閉じる
tutor-thinking = 考え中…
tutor-carry-on = 続ける
tutor-hand-in = 解き終えた
tutor-no-step = チューターは、上限内で次の手を見つけられませんでした。
tutor-stuck = ここには、たどれるほど短い手順がありません。代わりに答えを1マス表示できます。ヒント1回に数えます。
tutor-reveal-cell = 1マス表示

tutor-technique-is = 「{ $technique }」です。{ $gist }。
tutor-where-to-look = 見る場所
tutor-which-technique = テクニックは？
tutor-what-to-look-for = 探すもの
tutor-show-why = 理由を見る
tutor-page-count = { $page }/{ $pages }
tutor-apply = 適用
tutor-builds-on = メモに反映済みの{ $count }手が前提
tutor-earlier-step = { $technique }。{ $look }
tutor-return = 戻る

tutor-no-mistakes = ここまで間違いはありません。
tutor-rewind = 巻き戻す
tutor-mend = 直す
tutor-why = なぜ？
tutor-no-reason-by-known-rules = チューターがここで使えるルールでは、短い理由を示せません。この手は作者の解と異なります。
tutor-no-reason = たどれるほど短い理由はありません。この手は、このパズルの唯一の解と異なります。

tutor-drills = ドリル
tutor-reset = リセット
tutor-apply-all = すべて適用

tutor-show-finished = これで完成です。あなたのクリアには数えず、あなたの盤面は元のままです。
tutor-show-step = { $number }. { $technique }
tutor-show-play-on = ここから自分で解く
tutor-show-solved = チューターが解きました
tutor-show-speed = 1ページの秒数
tutor-show-seconds = { $seconds }秒
tutor-show-pause = 手順を一時停止
tutor-show-play = 手順を再生
tutor-show-log = 履歴
