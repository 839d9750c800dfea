### Buttons that many screens share.

back = 戻る
cancel = キャンセル
close = 閉じる
copy = コピー
delete = 削除
done = 完了
next = 次へ
play = 遊ぶ
print = 印刷
redo = やり直す
share = 共有
try-again = 再試行
undo = 元に戻す
