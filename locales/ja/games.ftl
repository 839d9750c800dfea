### The names of the games and their levels, and why a puzzle cannot be made or played.

game-name-sudoku = ナンプレ
game-name-queens = クイーンズ
game-name-link = シェイプリンク
game-name-countdown = カウントダウン
game-name-multiverse = マルチバース
game-name-variant = バリアント
level-name-easy = 初級
level-name-medium = 中級
level-name-hard = 上級
level-name-harder = 難問
level-name-hardest = 超難問
series-sized = { $game } { $size }x{ $size }
series-levelled = { $game } · { $level }
game-of-size = { $size }x{ $size }の{ $game }
game-the-multiverse = マルチバース

recipe-no-levels = { $name }にレベルはありません。
recipe-no-such-level = { $name }に「{ $level }」というレベルはありません。{ $ids }を使ってください。
recipe-not-a-game = 「{ $id }」というゲームはありません。{ $ids }を使ってください。
recipe-not-a-level = 「{ $id }」というレベルはありません。easy、medium、hard、harder、hardestのどれかを使ってください。
recipe-no-variants = { $game }にバリアントはありません。
recipe-no-technique = { $game }はテクニックを指定して生成できません。
recipe-no-symmetry = { $game }に対称形のパズルはありません。
recipe-one-size = { $level }の{ $game }は{ $size }x{ $size }ではなく{ $least }x{ $least }です。
recipe-size-range = { $level }の{ $game }は{ $size }x{ $size }ではなく{ $least }x{ $least }〜{ $most }x{ $most }です。

grade-over-budget = このパズルは難しすぎて、探索の上限内で難易度を判定できません。
job-other-answer = パズルエンジンが別の問い合わせへの答えを返しました。
unfair-no-solution = このパズルに解はありません。
unfair-no-sum = このタイルを左から順に計算しても目標は作れません。ここではかっこは使えません。
unfair-no-covering = ここでは道で盤面を埋め尽くす必要がありますが、そうなるつなぎ方がありません。
unfair-several = このパズルには解が複数あるため、理詰めだけでは解けません。
unfair-undecided = このパズルの解がちょうど1つかどうか、探索では判定できませんでした。
export-digits-only = f-puzzlesのリンクを作れるのは、数字の盤面だけです。
import-stored-solution-repeats = このパズルに保存された解は、行・列・ブロックのどこかで数字が重複しています。
job-link-too-long-for-code = このパズルのリンクは長すぎて、QRコードにできません。
job-unreadable = リクエストを読み取れませんでした。
almanac-no-line = 問題集に{ $daily }の正しいデータがありません。
almanac-bad-month = 「{ $text }」はYYYY-MM形式の年月ではありません。

sudoku-sizes = ナンプレのサイズは9、6、4で、{ $size }はありません。ほかのサイズはバリアントです。
sudoku-no-settings = ナンプレにバリアントの設定は使えません。ゲーム「variant」を使ってください。
sudoku-over-budget = 探索の上限内で、{ $level }のナンプレが見つかりませんでした。
sudoku-too-small-for-technique = { $size }x{ $size }のナンプレはすべて隠れシングルで解けるため、「{ $id }」が必要なものはありません。
sudoku-technique-over-budget = 探索の上限内で、「{ $id }」が必要な{ $size }x{ $size }のナンプレが見つかりませんでした。
sudoku-cell-count = ナンプレは81、36、16マスのどれかですが、これは{ $length }マスです。
sudoku-bad-character = { $place }文字目が「{ $letter }」です。1〜{ $size }と、空きマスには「.」を使ってください。

multiverse-bad-character = マルチバースに「{ $letter }」は使えません。1〜9と、空きマスにはピリオドを使ってください。
multiverse-cell-count = マルチバースは{ $needed }マスですが、これは{ $count }マスです。
multiverse-no-level = マルチバースに「{ $id }」というレベルはありません。
multiverse-over-budget = マルチバースの探索が上限に達しました。もう一度お試しください。
multiverse-one-size = マルチバースのサイズは、9x9の盤面9つだけです。
