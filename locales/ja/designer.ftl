### The designer's screen, where a setter builds a puzzle. A design that is being worked on is a draft.

design-needs-two-cells = その演算には{ $count }マスではなく、ちょうど2マス必要です。
design-needs-one-cell = 数字指定のケージは{ $count }マスではなく1マスです。
design-cannot-make = これらのマスでは、その方法で{ $value }を作れません。
design-no-value-possible = その演算と重複のルールでは、これらのマスで作れる値がありません。
design-choose-value = ケージの値を選んでください。
design-type-text = 先に文字を入力してください。
design-no-such-step = この下書きにその手順はありません。
design-untitled = 無題
design-draft-elsewhere = その下書きはこの端末にありません。作品を人に送るには「共有」ボタンを使ってください。
design-other-game = エディターで作れるのはナンプレとそのバリアントで、{ $game }は作れません。
design-select-some = 先にタップかドラッグでマスを選んでください。
design-choose-allowed = これらのマスに入れてよい数字を選んでください。
design-already-there = それはすでにあります。
design-select-more = { $fewest }マス以上選んでください。今は{ $count }マスです。
design-line-jumps = 線が{ $from }から{ $to }へ飛んでいます。前のマスに接するマスを順に選んでください。
design-block-size = ブロックには{ $count }マスではなく{ $size }マス必要です。
design-type-clue = 手がかりを入力するか、元にする解を表示してください。
design-outside-needs-single = 枠の外の手がかりは、単独の盤面でしか使えません。
design-type-values = この盤面の数字を、スペースで区切って入力してください。
design-cannot-halve = 同じ大きさの範囲を2つ選んでください。この{ $count }マスは半分に分けられません。
design-not-whole = 「{ $text }」は整数ではありません。
design-select-from-edge = { $diagonal ->
    [yes] 盤面の端にある斜めの並びの最初のマスと、その次のマスを選んでください。
   *[no] 盤面の端にある行か列の最初のマスと、その次のマスを選んでください。
}
design-none-to-remove = 削除するものがありません。
design-needs-solution = これには解けた盤面が必要ですが、解が見つかっていません。
design-allow-symmetry = 対称性を1つ以上選んでください。「なし」でもかまいません。
design-choose-drawn = 線か記号を1種類以上選んでください。
design-no-neighbour = { $across ->
    [yes] { $cell }の右にマスはありません。
   *[no] { $cell }の下にマスはありません。
}
design-value-count = この盤面には{ $count }個ではなく{ $size }個の数字が必要です。
design-select-two-values = 数字の異なる2マスを選んでください。
design-select-two-rows = ちょうど2つの行からマスを選んでください。
design-select-two-columns = ちょうど2つの列からマスを選んでください。
design-type-solution = ここに解を入力するか、盤面をすべて埋めるか、目のアイコンで解を表示してください。
design-solution-differs = その解は{ $cell }の初期数字と異なります。
design-solution-breaks = その解は{ $cell }で盤面のルールに反します。
design-solution-foreign = 解の{ $cell }の数字は、この盤面では使えません。
design-solution-length = 解には{ $count }個ではなく{ $wanted }個の数字が必要です。

design-own-no-note = タイトルをタップして、「解く人への説明」にルールを書いてください。
design-own-given-left = 初期数字が保存した解と合わなくなりました。保存し直してください。
design-own-no-solution = 答え合わせができるよう、「独自ルール」ツールで解を保存してください。
design-own-broken = 保存した解が手がかりの1つに反しています。
design-own-sound = 答え合わせにはあなたの解を使います。唯一解かどうかは、あなたにしか確かめられません。
design-all-given = すべてのマスが初期数字です。いくつか消してパズルにしましょう。
design-verdict-own-rules = 独自ルール
design-verdict-checking = 確認中…
design-verdict-undecided = 判定できず
design-verdict-none = 解なし
design-verdict-full = 解くマスなし
design-verdict-one = 唯一解
design-verdict-several = 複数解
design-clues-clash = 手がかりが同時には成り立ちません。
design-givens-clash = 印の初期数字がルールに反しています。
design-try-fog = 霧のせいで勘が必要にならないか、遊んで確かめてください。
design-gave-up = 探索を打ち切りました。手がかりを増やすと判定しやすくなります。
design-ungraded = 難しすぎて、すぐには難易度を判定できません。
design-wide-open = 確定する空きマスはまだありません。
design-grade-in-full = { $level } · { $technique } · 難度{ $rating }
design-grade-technique = { $level } · { $technique }
design-grade-rating = { $level } · 難度{ $rating }
design-differ-at = 違うのは{ $cells }です。
design-differ-in = 印の{ $count }マスが違います。
design-verdict-spoken = { $headline }。{ $detail }

design-item-line = 描いた線
design-item-arrow = 描いた矢印
design-item-shape = 描いた図形
design-item-outline = 描いた囲み
design-item-text = 文字「{ $text }」
design-item-block = ジグソーブロック
design-item-with-values = { $title } { $values }
design-item-cage = { $has_clue ->
    [yes] { $layer }ケージ「{ $clue }」
   *[no] { $layer }ケージ
}
design-capitalised = { $name }
design-item-at = { $cells }の{ $name }
design-edit-item = { $name }を編集
design-remove-item = { $name }を削除
design-more-items = 選ぶマスを減らすと、ほかの{ $count }件を表示できます。
design-how-to-select = タップかドラッグでマスを選びます。
design-cell-selected = { $cell }を選択中
design-cells-from-to = { $first }から{ $last }までの{ $count }マス
design-deselect = 選択解除
design-progress = 進行状況

design-heading = 作問：
design-drafts = 下書き
design-new-grid = 新しい盤面
design-stop-checking = 確認を中止
design-check-again = もう一度確認
design-show-solution = 解を表示
design-open = エディターを開く
design-tools = ツール
design-all-tools = 全ツール

design-details = タイトルと説明
design-play = 遊ぶ
design-title = タイトル
design-author = 作者
design-note = 解く人への説明
design-not-playable = リンクから遊べるのは、判定が唯一解になってからです。
design-delete-question = この下書きを削除しますか？
design-drafts-about = 作品は、作りながらこの端末に保存されます。
design-delete-warning = 「{ $title }」は完全に削除されます。
design-delete-named = { $title }を削除
design-draft-summary = { $shape } · 初期数字{ $givens }個 · ほかの手がかり{ $clues }個

design-editing = 編集中です。マスや設定を変えてから更新してください。
design-nothing-selected = 選択なし
design-redone = やり直しました
design-undone = 元に戻しました
design-deleted = 下書きを削除しました
design-done = 完了
design-generating = 生成中
design-generated = 生成しました
design-differ-here = 解によって異なるマス
design-check-stopped = 確認を中止しました。
design-out-of-view = 選択中のマスが画面の外だったため、何も変更していません。
design-partly-done = 完了しましたが、連動できなかったものがあります。{ $problems }
design-value-typed = 値{ $value }
design-count-selected = { $count }マスを選択中
