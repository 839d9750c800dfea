### The Settings sheet.

settings-theme = テーマ
settings-theme-system = 自動
settings-theme-light = ライト
settings-theme-dark = ダーク
settings-input = 入力方法
settings-input-dial = ダイヤル
settings-input-pad-below = 下パッド
settings-input-pad-above = 上パッド
settings-input-popup = ポップ式
settings-input-dial-help = マスを押してドラッグします。内側の輪で数字、外側の輪でメモが入ります。
settings-input-pad-help = マス、パッドの数字の順にタップします。ドラッグで複数のマスを選べます。
settings-input-popup-help = マスをタップすると、そばにキーパッドが開きます。
settings-mistakes = 間違い
settings-check = その場でチェック
settings-check-help = 解と異なる数字に印を付けます
settings-coach = コーチ
settings-refreshers = おさらい
settings-refreshers-help = つまずいたところを覚えて、「今日」でもう一度出題します
settings-pieces = ナンプレの絵柄
settings-record = あなたの記録
settings-install = インストール
settings-install-button = Gridlingsをインストール
settings-install-safari = Safariで「共有」、「ホーム画面に追加」の順にタップします。インストールしたアプリは空の状態で始まります。記録の移し方は「バックアップ」にあります。
settings-install-menu = Gridlingsは一度開けばオフラインで使えます。ホーム画面に置くには、ブラウザのメニューで「インストール」を探してください。
settings-kept-aside = 退避したデータ
settings-kept-aside-help = 読み込みや統合ができなかった保存データです。見つかったときのまま残してあります。
