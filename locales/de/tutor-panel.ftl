### The tutor's panel beside a game. Up to three buttons share a row of a phone, so keep their labels short.

tutor-panel = Tutor
tutor-explanation = Erklärung
tutor-close = Tutor schließen
tutor-thinking = Ich überlege…
tutor-carry-on = Weiter
tutor-hand-in = Ich bin fertig
tutor-no-step = Der Tutor hat bis zu seinem Suchlimit keinen nächsten Schritt gefunden.
tutor-stuck = Der Tutor hat hier keinen Schritt, der kurz genug ist. Er kann stattdessen ein Feld der Lösung aufdecken. Das zählt als Tipp.
tutor-reveal-cell = Feld aufdecken

tutor-technique-is = { $technique }. { $gist }.
tutor-where-to-look = Wo suchen?
tutor-which-technique = Welche Technik?
tutor-what-to-look-for = Wonach suchen?
tutor-show-why = Warum?
tutor-page-count = { $page }/{ $pages }
tutor-apply = Anwenden
tutor-builds-on = { $count ->
    [one] Nutzt { $count } Schritt aus deinen Notizen
   *[other] Nutzt { $count } Schritte aus deinen Notizen
}
tutor-earlier-step = { $technique }. { $look }
tutor-return = Zum Tipp

tutor-no-mistakes = Bisher keine Fehler.
tutor-rewind = Zurückspulen
tutor-mend = Beheben
tutor-why = Warum?
tutor-no-reason-by-known-rules = Die Regeln, die der Tutor hier nutzen darf, liefern keinen kurzen Grund. Der Zug weicht von der Lösung des Autors ab.
tutor-no-reason = Der Tutor hat keinen Grund, der kurz genug ist. Der Zug weicht von der einzigen Lösung ab.

tutor-drills = Üben
tutor-reset = Von vorn
tutor-apply-all = Alle anwenden

tutor-show-finished = Das war das ganze Rätsel. Es gilt nicht als dein Sieg, und dein eigenes Brett ist unverändert.
tutor-show-step = { $number }. { $technique }
tutor-show-play-on = Ab hier selbst spielen
tutor-show-solved = Vom Tutor gelöst
tutor-show-speed = Sekunden pro Seite
tutor-show-seconds = { $seconds } s
tutor-show-pause = Schritte anhalten
tutor-show-play = Schritte abspielen
tutor-show-log = Liste
