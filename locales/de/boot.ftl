### Shown before the app has started. These are copied into the page, so each is one line of plain text.

boot-loading = Gridlings lädt…
boot-failed = Gridlings ließ sich nicht laden. Prüfe deine Verbindung und lade neu.
boot-no-webassembly = Gridlings braucht WebAssembly, das in diesem Browser abgeschaltet ist. Erlaube es für diese Seite und lade neu. Der Blockierungsmodus und andere strenge Sicherheitseinstellungen schalten es ab.
boot-too-old = Dieser Browser ist zu alt. Gridlings braucht mindestens Chrome oder Edge 111, Safari 16.2 oder Firefox 121.
