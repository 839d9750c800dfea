### What stands between the items of a list. Spaces at the ends of a message need the quotes.

# Sentences are in です・ます, and labels are plain nouns. No spaces stand between sentences or around arguments.
# Terms: Sudoku ナンプレ, cell マス, row 行, column 列, box ブロック, house ユニット, line (row or column) ライン,
# drawn line 線, value 数字, given 初期数字, candidate 候補, notes and pencil marks メモ, clue 手がかり, hint ヒント,
# sees 見える, strong link 強リンク, web リンク網, chain チェーン, clash 衝突, contradiction 矛盾, fin フィン,
# pivot ピボット, pincer ピンサー, stem 茎, petal 花びら, almost locked set ALS, cage ケージ, region エリア,
# grid and board 盤面, path 道, short cut 近道, tutor チューター, daily デイリー, streak 連続記録, drill ドリル,
# refresher おさらい, review 振り返り, setter 作者, variant バリアント, universe 宇宙.
# A list with "and" is joined by 、 throughout, as と cannot join clauses. A clause ends in a noun or a plain form.
# A count "in words" is a digit, and the message that takes it adds the counter.

join-commas = 、
join-and = 、
join-or = または
join-semicolons = ／
join-sentences = { "" }
join-thousands = ,
