### Shown before the app has started. These are copied into the page, so each is one line of plain text.

boot-loading = Loading Gridlings…
boot-failed = Gridlings could not be loaded. Check your connection, then reload.
boot-no-webassembly = Gridlings needs WebAssembly, which is turned off in this browser. Allow it for this site, then reload. Lockdown Mode and other strict security settings turn it off.
boot-too-old = This browser is too old for Gridlings, which needs Chrome or Edge 111, Safari 16.2 or Firefox 121, or later.
