### Why a text, link, file or picture cannot be imported or exported, and what an importer guessed or left out.

import-list-more = ほか{ $count }件
import-quoted = 「{ $text }」
fpuzzles-negative-rule = その他の否定制約（「{ $key }」）
fpuzzles-unknown-rule = 不明なルール（「{ $key }」）
import-givens-only = { $missing ->
    [pieces] これには初期数字しかなく、選んだバリアントからはジグソーピースの位置がわかりません。
    [marks] これには初期数字しかなく、選んだバリアントからは記号の位置がわかりません。
    [signs] これには初期数字しかなく、選んだバリアントからは不等号の位置がわかりません。
    [cages] これには初期数字しかなく、選んだバリアントからはケージの位置がわかりません。
   *[clues] これには初期数字しかなく、選んだバリアントからは手がかりの位置がわかりません。
}
tatham-damaged = { $part ->
    [givens] このゲームIDの初期数字は、途中で切れているか、サイズに合いません。
    [blocks] このゲームIDのブロックは、途中で切れているか、サイズに合いません。
    [cages] このゲームIDのケージは、途中で切れているか、サイズに合いません。
    [sums] このゲームIDの合計は、途中で切れているか、サイズに合いません。
    [clues] このゲームIDの手がかりは、途中で切れているか、サイズに合いません。
    [signs] このゲームIDの不等号は、途中で切れているか、サイズに合いません。
   *[cells] このゲームIDのマスは、途中で切れているか、サイズに合いません。
}
import-guessed-boxes = { $rows }行{ $columns }列のブロックを持つ、{ $size }x{ $size }の盤面1つとして読み込みました。
import-guessed-no-boxes = ブロックのない、{ $size }x{ $size }の盤面1つとして読み込みました。
import-link-too-long = このリンクは壊れています。81マスのはずが{ $count }マスあります。
import-too-few-rows = この盤面は{ $width }マスの行が{ $count }行ですが、この幅なら{ $height }行必要です。
import-read-as = これらの行は{ $game }として読み込みました。
import-near-row = { $number }行目は「{ $text }」があるため、盤面の行として読みませんでした。
import-on-line = { $line }行目：{ $error }
import-given-clashes = { $only }の初期数字がルールに反するため、このパズルに解はありません。
import-givens-clash = { $cells }の初期数字が衝突するため、このパズルに解はありません。
import-too-large = 大きすぎます。上限は16 MBです。小さなファイルに分けてください。
import-not-text = これはテキストファイルではないか、BOMのないUTF-16です。テキストはUTF-8、表計算はCSVで保存するか、画像をJPEGかPNGで渡してください。
import-not-utf8 = ファイルがUTF-8ではないため、一部の文字を読めませんでした。UTF-8で保存してください。
import-spaces-as-blanks = スペースを空きマスとして読むのは、列がそろっている場合だけです。空きマスにはピリオドを書いてください。
import-expands-too-far = { $line }行目：ここまでのパズルを展開すると64 MBを超えます。一度に取り込む数を減らしてください。
import-empty = テキストが空で、パズルがありません。
import-unknown-format = 「{ $start }」で始まるパズルは、Gridlingsが読めるどの形式にもありません。
import-section-left-out = セクション[{ $section }]は省きました。
import-too-long = パズルとしては長すぎます。
import-first-on-line = その行の最初のパズルだけを読み込みました。
import-footer = これは上の盤面の行ではないため、省きました。
import-game-in-progress = { $number }行目の盤面は、このパズルの途中経過として読み込みました。
import-row-width = この行は{ $count }マスですが、盤面の幅は{ $width }マスです。
import-lone-row = この行は{ $width }マスです。{ $area }マスのパズルには足りず、ここから始まる盤面もありません。
import-short-rows = 短い行があったため、右側を空きマスで埋めました。
import-variant-area = このパズルは{ $count }マスですが、選んだバリアントは{ $area }マスです。
import-bad-cell = r{ $row }c{ $column }の「{ $written }」は、空きマスでも、この{ $size }x{ $size }の盤面の数字でもありません。
import-pencil-marks = 数字が複数あるマスはメモ、1つだけのマスは初期数字として読み込みました。
import-cell-count = このパズルは{ $count }マスです。ナンプレは9x9なら81、6x6なら36、4x4なら16マスです。
import-zero-is-value = 空きマスが別の書き方なので、0は数字として読み込みました。
import-overlapping = この{ $rows }行{ $columns }列は、重なった盤面のようです。バリアントの配置も選んでください。
import-too-many-clues = このパズルは手がかりが{ $most }個を超えています。
import-size = サイズは4〜25です。{ $size }は使えません。
import-variant-not-81 = このパズルは81マスですが、選んだバリアントは{ $area }マスです。
import-already-solved = すでに解が記入されていたため、それは省きました。
import-entry-misfit = { $cell }に入力またはメモされた{ $value }は、この盤面に合いません。
import-solution-left-out = { $line }行目の解は省きました。
import-link-or-sudoku = この盤面ではどの数も2回ずつ現れるため、シェイプリンクにもナンプレにも読めます。
import-too-many-labels = この盤面にはラベルが{ $count }個ありますが、上限は{ $most }個です。
import-no-candidates = この候補リストでは、r{ $row }c{ $column }に候補がありません。
import-candidate-list = 候補リストとして読み込み、候補が1つのマスは初期数字としました。
import-more-left-out = ほかにも{ $more }行を省きました。
import-own-rules = このパズルにはルールが含まれているため、選んだバリアントは適用していません。
import-link-cut = このリンクは途中で切れています。81マス中{ $count }マスしかありません。
import-link-givens-only = このリンクからは初期数字だけを読み込みました。追加ルールの有無はわかりません。
import-short-link-sudokupad = この短縮リンクにパズルは入っておらず、SudokuPadのサーバーにあります。ブラウザで { $address } を開き、表示されたテキストをすべてコピーしてください。
import-short-link = この短縮リンクにパズルは入っておらず、{ $host }のサーバーにあります。Gridlingsはオフラインで動くため、ブラウザで開いて、完全なリンクかパズル自体をコピーしてください。
import-link-unsupported = { $host }のリンクの形式には対応していません。パズルをテキストかf-puzzlesのリンクとしてコピーしてください。
import-link-unknown = { $host }へのこのリンクにはパズルが見つかりません。Gridlingsはオフラインで動くため、ブラウザで開いて、パズル自体をコピーしてください。
import-link-empty = このリンクにパズルは入っていません。
import-link-changed = このリンクは途中で切れているか、書き換えられています。全体をコピーするか、送り直してもらってください。
import-link-damaged = このリンクは途中で切れているか、壊れています。全体をコピーしてください。
import-link-too-large = このリンクは展開すると1 MBを超え、パズルとしては大きすぎます。
import-own-not-variant = 「{ $text }」はGridlingsのバリアントではありません。バリアントは「g{ $version }.」とサイズで始まります。
import-own-newer = このパズルはバージョン{ $version }の形式で書かれています。開くにはGridlingsを更新してください。
import-own-too-large = このパズルはサイズが大きすぎます。
import-own-cut-short = このパズルのテキストは途中で切れているか、壊れています。末尾に初期数字がありません。
import-own-unknown-rule = このパズルには「{ $name }」というルールがあります。開くにはGridlingsを更新してください。
import-own-damaged = このパズルの「{ $field }」は壊れているか、新しいGridlingsが必要です。
import-json-damaged = このJSONは途中で切れているか、壊れています。

fpuzzles-not-a-grid = このJSONはf-puzzlesの盤面ではありません。「size」と「grid」が必要です。
fpuzzles-grid-size = このf-puzzlesのJSONの「grid」には、{ $size }マスの行が{ $size }行必要です。
fpuzzles-unsupported = このパズルはGridlingsが対応していないルールを使っています：{ $rules }。
fpuzzles-text-left-out = { $keys }のテキストは省きました。
fpuzzles-no-rows = このパズルは行と列での重複を許しています（「norowcol」）が、Gridlingsは対応していません。
fpuzzles-bad-item = 「{ $key }」の{ $place }番目の項目に、合わないマスか値があります。
fpuzzles-bad-cell = r{ $row }c{ $column }の「{ $key }」が合いません。
fpuzzles-digits-left-out = 初期数字以外の数字は、解がわかってしまうおそれがあるため省きました。
fpuzzles-marks-left-out = メモは省きました。

hodoku-cell-count = このHoDoKuの行は{ $count }マスですが、81マス必要です。
hodoku-bad-candidate = 「{ $text }」は削除済みの候補として読めません。数字、行、列の順に書きます。

jsudoku-option = JSudokuのオプション「{ $option }」には対応していません。使えるのは対角線の「d」だけです。
jsudoku-shape = JSudokuのキラーは3x3だけに対応しており、「{ $shape }」は使えません。
jsudoku-bad-cell = 「{ $text }」はJSudokuのキラーのマスではありません。
jsudoku-cell-count = このJSudokuのキラーは{ $count }マスですが、81マス必要です。
jsudoku-two-sums = このJSudokuのキラーのケージ{ $number }には、異なる合計が2つあります。
import-killer-cell-count = このキラーは{ $count }マスですが、81マス必要です。
import-killer-no-sum = このキラーでは、r{ $row }c{ $column }からたどれる合計がありません。

opensudoku-attributes = これはOpenSudokuのファイルではありません。要素の属性が多すぎます。
opensudoku-nesting = これはOpenSudokuのファイルではありません。要素の入れ子が深すぎます。
opensudoku-malformed = このOpenSudokuのファイルは途中で切れているか、正しいXMLではありません。
opensudoku-empty = このOpenSudokuのファイルにはゲームがありません。
opensudoku-remark = このゲームと一緒に保存されたコメントは省きました。
opensudoku-fields = この保存データは途中で切れているか、壊れています。フィールドは81マスそれぞれに3〜5個のはずですが、全部で{ $count }個です。
opensudoku-bad-cell = この保存データはr{ $row }c{ $column }で壊れています。
opensudoku-notes = この保存データのメモは省きました。

puzzlink-variant = このリンクはバリアントとされていますが、追加ルールが入っていません。
puzzlink-genre = puzz.linkのパズルは数独とナンバーリンクだけに対応しており、「{ $genre }」は使えません。
puzzlink-size = このリンクの盤面は幅{ $width }、高さ{ $height }で、Gridlingsでは遊べません。
puzzlink-must-cover = シェイプリンクでは道で盤面を埋め尽くしますが、ナンバーリンクではそうとは限りません。
puzzlink-damaged = このリンクは壊れているか、数ではない手がかりがあります。
puzzlink-cut-short = このリンクは途中で切れています。{ $area }マス中{ $count }マスしかありません。

sudokupad-too-large = 1 MBを超えていて、パズルとしては大きすぎます。
sudokupad-damaged = このパズルのデータは途中で切れているか、壊れています。
sudokupad-background = 背景画像は省きました。画像だけで示されたルールも含まれません。
sudokupad-solution-misfit = 保存された解は盤面に合わないため、省きました。
sudokupad-solution-breaks = 保存された解はパズルのルールに反するため、省きました。
sudokupad-no-cells = このSudokuPadのリンクは壊れています。「scf」のあとにマスがありません。

sudokuwiki-other-puzzle = SudokuWikiのリンクは通常のSudokuとSudoku Xだけに対応しています。これは別のパズルのものです。
sudokuwiki-length = このSudokuWikiのリンクはマスの部分が{ $count }文字ですが、81文字か162文字必要です。
sudokuwiki-bad-cell = このSudokuWikiのリンクはr{ $row }c{ $column }で壊れています。

sumocue-killer = SumoCueはジグソーだけに対応しており、キラーは使えません。JSudokuのテキストとして書き出してください。
sumocue-option = SumoCueのオプション「{ $option }」には対応していません。使えるのは対角線の「D」だけです。
sumocue-bad-cell = 「={ $text }」はSumoCueのジグソーのマスではありません。
sumocue-cell-count = このSumoCueのジグソーは{ $count }マスですが、81マス必要です。

tatham-seed = これは乱数シードで、元のプログラムでしか展開できません。代わりにゲームIDをコピーしてください。
tatham-unknown = このゲームIDは途中で切れているか、Solo、Keen、Unequalのものではありません。
tatham-extra = このSoloのIDは、パラメーターにない「{ $text }」で終わっています。

photo-too-many-bytes = この画像は{ $megabytes } MBを超えていて、大きすぎます。
photo-format = 読み込める画像はJPEGとPNGだけです。どちらかで保存するか、スクリーンショットを撮ってください。
photo-damaged = この画像は壊れているか途中で切れていて、読み込めません。
photo-too-many-pixels = この画像は{ $width }×{ $height }ピクセルで、{ $megapixels }メガピクセルを超えています。切り抜くか、小さい画像を使ってください。
photo-too-few-digits = 盤面は写っていますが、読み取れた数字が少なすぎます。もっと鮮明な画像でお試しください。
photo-no-grid = この画像に9x9のナンプレの盤面は見つかりませんでした。盤面全体を、真上から近くで撮ってください。

export-sudokupad-layout = SudokuPadでは「{ $layout }」の配置を表示できません。Gridlingsのリンクなら、すべてのルールが入ります。
export-fpuzzles-drawings = f-puzzlesではこのパズルの描画を表せません。Gridlingsのリンクなら、すべてのルールが入ります。
export-fpuzzles-fog = f-puzzlesではトリガー付きの霧を表せません。Gridlingsのリンクなら、すべてのルールが入ります。
export-fpuzzles-lacks = f-puzzlesでは{ $rules }を表せません。Gridlingsのリンクなら、すべてのルールが入ります。
export-lacks-large-grid = { $size }x{ $size }より大きい盤面
export-line-lacks = 1行の数字では{ $rules }を表せません。Gridlingsのリンクなら、すべてのルールが入ります。
export-lacks-no-boxes = ブロックのない盤面
export-lacks-boxes = { $rows }x{ $columns }のブロック
export-lacks-jigsaw = ジグソーブロック
export-lacks-own-rules = 作者の独自ルール
export-lacks-layout = 「{ $layout }」の配置
export-lacks-free-shape = 自由な形の盤面
export-lacks-values = カスタムの数字
export-lacks-killer-cages = キラーケージ
export-lacks-repeats = 重複のあるケージ
export-lacks-kenken-cages = 引き算・掛け算・割り算のKenKenケージ
export-lacks-fog = 霧
