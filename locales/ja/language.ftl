### The choice of language, in Settings.

language-title = 言語
language-of-browser = ブラウザと同じ
language-not-loaded = その言語を読み込めませんでした。接続を確認して、もう一度選んでください。
