### Shown before the app has started. These are copied into the page, so each is one line of plain text.

boot-loading = Gridlingsを読み込み中…
boot-failed = Gridlingsを読み込めませんでした。接続を確認して、再読み込みしてください。
boot-no-webassembly = GridlingsにはWebAssemblyが必要ですが、このブラウザでは無効になっています。このサイトで許可してから、再読み込みしてください。ロックダウンモードなどの厳しいセキュリティ設定では無効になります。
boot-too-old = このブラウザは古いため、Gridlingsを使えません。ChromeまたはEdge 111、Safari 16.2、Firefox 121以降が必要です。
