### The pages Make, Import and Variants, and the ways to send a puzzle.

import-doubtful = { $count ->
    [0] 盤面を画像と見比べてください。マスをタップすると直せます。
    [1] 不確かなマスが1つあります。画像と見比べてください。
   *[other] 印のマスは不確かです。画像と見比べてください。
}
import-of-count = ／全{ $count }問
import-left-out = 読み込めずに省いた部分：{ $count }件
export-leaves-out-rules = 数字だけの盤面には、{ $rules }は含まれません。
export-leaves-out-both = 数字だけの盤面には、{ $rules }と、作者が書いたルールは含まれません。
export-leaves-out-note = 数字だけの盤面には、作者が書いたルールは含まれません。

make-title = 作る
make-about = パズルを自作したり、取り込んだり、印刷したりできます。
make-design = 作問
make-design-about = 盤面とルールを描きます。作りながら検証でき、リンクで共有できます。
make-import = 取り込み
make-import-about = 写真、ファイル、リンクのパズルを、解説付きのヒントで遊べます。
make-worksheets = プリント
make-worksheets-about = 授業や旅行用に、最大100問を解答付きで印刷できます。
make-lost = このアドレスには何もありません。

import-title = パズルの取り込み
import-about = 新聞、本、リンク、ほかのアプリから取り込めます。
import-way-picture = 写真を撮る・選ぶ
import-way-typed = 手入力
import-way-pasted = 貼り付け
import-picture-advice = 盤面全体を、むらのない明るさで真上から撮ってください。画像の貼り付けやドロップもできます。読み取りはこの端末で行い、どこにも送信しません。
import-picture-reading = 画像を読み取り中…
import-picture-back = 前の画像に戻る
import-picture-label = 傾きを補正した画像の盤面
import-typed-advice = 数字を1行ずつ写してください。マスをタップすると移動できます。
import-clear = 全消去
import-undo-clear = 消去を戻す
import-check-cell = { $cell }を確認
import-key-empty = 空き
import-key-erase = 消す
import-checking = 確認中…
import-too-few-digits = ナンプレには数字が17個以上必要です。
import-several-so-far = 今のところ解が複数あります。まだ数字が足りません。
import-digit-twice = 同じ行・列・ブロックに、同じ数字が2つあります。
import-no-solution = 解がありません。数字かその位置が違っています。
import-one-solution = 解は1つです。
import-ready = 遊ぶ準備ができました。

import-field = パズルのテキストかリンク
import-placeholder = ここに貼り付け
import-rules = 数字だけの盤面に使うルール
import-rules-plain = 通常のナンプレ
import-open-file = ファイルを開く
import-button = 取り込む
import-number = 問題番号
import-previous = 前の問題
import-next = 次の問題
import-author = 作：{ $author }
import-question = どちらですか？
import-formats = 取り込めるもの
import-formats-text = テキスト
import-formats-text-about = 1行または盤面の形の数字（メモ付きも可）、クイーンズやナンバーリンクの行、キラーのテキスト、Simon Tathamのパズル集のゲームID。
import-formats-link = リンク
import-formats-link-about = Gridlings、f-puzzles、SudokuPad、SudokuWiki、Sudoku Exchange、puzz.linkのもの。
import-formats-file = ファイル
import-formats-file-about = 上のいずれか、または.sdk、.sdm、.sdx、.ss、.opensudoku。複数の問題が入っていてもかまいません。

fetch-about = この短縮リンクは名前だけで、パズルはSudokuPadのサーバーにあります。
fetch-privacy = 取得するときはsudokupad.appにその名前を問い合わせるだけで、あなたのデータは送りません。
fetch-button = SudokuPadから取得
fetch-working = 取得中…
fetch-failed = パズルを取得できませんでした。次の手順で手動で取り込めます。
fetch-step-open = SudokuPadでパズルのデータを開きます。
fetch-step-copy = そのページのテキストをすべて選んでコピーします。
fetch-step-paste = リンクの代わりに、ここに貼り付けます。

variants-about = ルールにひとひねりあるナンプレです。
variants-level = レベル
variants-daily = 今日のバリアント · { $date }
variants-solution-shown = 解を表示済み
variants-solved-in = { $time }でクリア
variants-continue = 続きから
variants-daily-of = { $date }のデイリー
variants-custom = カスタム
variants-custom-title = カスタムバリアント · { $level }
variants-change-rules = ルールを変更
variants-reset-option = { $option }をリセット
variants-reset-all = 全リセット
variants-design = 作問
variants-generate = 生成

export-title = このパズルを送る
export-share-link = リンクを共有
export-line = 1行でコピー
export-grid = 盤面の形でコピー
export-fpuzzles = f-puzzlesのリンクをコピー
export-cannot-hold = その形式ではこのパズルを表せません
export-givens-alone = 初期数字だけコピーしますか？
export-sudokupad = SudokuPadのリンク
export-picture = 画像を保存
export-sudokupad-failed = SudokuPadのリンクを作れません
export-sudokupad-ready = SudokuPadのリンクができました
export-sudokupad-about = 手がかり、ルールの文章（英語）、唯一解ならその解まで、パズル全体が入っています。
export-picture-failed = このブラウザでは画像を作れませんでした。
