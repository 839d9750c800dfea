### Shown before the app has started. These are copied into the page, so each is one line of plain text.

boot-loading = Chargement de Gridlings…
boot-failed = Impossible de charger Gridlings. Vérifiez votre connexion, puis rechargez.
boot-no-webassembly = Gridlings a besoin de WebAssembly, qui est désactivé dans ce navigateur. Autorisez-le pour ce site, puis rechargez. Le mode Isolement et d’autres réglages de sécurité stricts le désactivent.
boot-too-old = Ce navigateur est trop ancien pour Gridlings, qui demande au moins Chrome ou Edge 111, Safari 16.2 ou Firefox 121.
