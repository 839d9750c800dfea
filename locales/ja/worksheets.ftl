### Worksheets: pages of puzzles that a teacher prints. A "code" is a QR code that opens a puzzle in the app.

worksheet-default-heading = パズル
worksheet-add-variant-prompt = バリアントを追加…
worksheet-add-variant = バリアントを追加
worksheet-kinds = パズル
worksheet-levels = レベル
worksheet-per-page = 1ページの問題数
worksheet-paper = 用紙
worksheet-heading = 見出し
worksheet-answers = 解答
worksheet-answers-help = 問題のあとに別のページで付けます
worksheet-how-many = 問題数（{ $most }問まで）
worksheet-letter = レター
worksheet-sized-kind = { $name } { $size }×{ $size }
worksheet-bad-count = 問題数は1〜{ $most }の整数にしてください。
worksheet-no-kind = ゲームかバリアントを1つ以上選んでください。
worksheet-no-level = レベルを1つ以上選んでください。
worksheet-too-few = パズルを{ $count }種類選んでいるので、問題数はそれ以上にしてください。
worksheet-no-more = { $kind }の異なる問題は、これ以上見つかりませんでした。
worksheet-failed = { $kind }を作成できませんでした。{ $why }
worksheet-title = プリント
worksheet-about = 授業や旅行用にパズルを印刷します。各問題のQRコードから、ヒント付きでここで開けます。
worksheet-make-new = 問題を作り直す
worksheet-make = プリントを作成
worksheet-ready = 印刷の準備ができました。
worksheet-making = { $wanted }問中{ $number }問目を作成中

worksheet-blank = ここにページが表示されます。
worksheet-result = 作成したプリント
worksheet-thinned = マスに書き込め、QRコードを読み取れるよう、一部のページは問題数を減らしています。
worksheet-previous-page = 前のページ
worksheet-next-page = 次のページ
worksheet-summary = { $count }問、{ $pages }ページ
worksheet-answer-pages = 解答は続く{ $count }ページ
worksheet-page-of = { $page }/{ $pages }ページ
worksheet-preview = { $page }ページ目のプレビュー

worksheet-pupil-name = 名前
worksheet-stuck = 行き詰まったら、問題のQRコードから解説付きのヒントを見られます。
worksheet-folio = Gridlings · { $page }/{ $pages }ページ
worksheet-number = 第{ $number }問
worksheet-numbers = 第{ $first }〜{ $last }問
