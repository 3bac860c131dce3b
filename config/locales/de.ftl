### Model-translated from en.ftl. No native speaker has checked it.

## Refusals: languages, options and puzzles

unknown-language = Ich kenne keine Sprache namens „{ $name }“. Gib ihren englischen Namen, ihren eigenen Namen oder ihr Kürzel an, etwa Korean, 한국어 oder ko.
no-vocabulary = Für { $language } gibt es keine eingebauten Wörter. Bring eine eigene Liste mit.
no-course = Für { $language } gibt es keinen eingebauten Kurs. Lass die Lektion weg, oder bring eine eigene Liste mit.
unknown-lesson = Eine Lektion „{ $lesson }“ gibt es nicht. Gib eine Zahl von { $first } bis { $last } an, oder einen Bereich wie { $range }.
lesson-names = Ein Name geht auch, zum Beispiel: { $names }
one-lesson-only = Diese Liste hat nur eine Lektion, Nummer { $number }. Lass die Option lesson weg oder gib jeder Lektion eine Überschrift in einer eigenen Zeile.
unknown-topic = Für { $language } gibt es kein Thema „{ $topic }“. Zur Wahl stehen: { $topics }.
too-few-words = Ein Rätsel braucht mindestens zwei Wörter, die ich verwenden kann. Füge weitere hinzu, etwa so: Katze:ein Haustier; Tiger:eine Großkatze
count-out-of-range = Ein Rätsel hat 2 bis { $most } Wörter.
size-malformed = „{ $text }“ ist keine Größe. Schreib zum Beispiel 12 oder 15x10.
size-out-of-range = Ein Gitter hat { $least } bis { $most } Kästchen pro Seite.
size-not-for-style = Diesen Stil gibt es nur quadratisch, in diesen Größen: { $sizes }.
style-unfillable = Ich gebe auf: Mit den Wörtern auf { $language } ließ sich kein Gitter dieses Stils füllen. Der Stil freeform klappt in jeder Sprache.
fill-impossible = Dieses Muster ist mit diesen Wörtern unmöglich: Ich habe alles probiert. Füge schwarze Kästchen hinzu oder nimm ein größeres Wörterbuch.
fill-gave-up = Bei diesem Muster gebe ich auf, auch wenn es vielleicht lösbar ist. Versuch einen anderen Wert für seed, mehr schwarze Kästchen oder ein größeres Wörterbuch.
pattern-malformed = Zeile { $line } des Musters ist falsch. Alle Zeilen müssen gleich lang sein, mit # für ein schwarzes und . für ein weißes Kästchen.
pattern-lone-square = Das Kästchen in Zeile { $row }, Spalte { $column } des Musters gehört zu keinem Wort.
dictionary-bad-score = Zeile { $line } des Wörterbuchs, „{ $text }“, hat nicht die Form WORD oder WORD;score.
word-search-unfillable = Ich konnte diese Wörter nicht so verstecken, dass jedes nur einmal vorkommt. Nimm längere Wörter oder eine andere Größe.
grid-malformed = Das Gitter dieses Rätsels ist beschädigt oder unvollständig.
grid-answer-differs = Die Antwort in Zeile { $row }, Spalte { $column } passt nicht zum Gitter.
grid-run-unclued = Das Wort in Zeile { $row }, Spalte { $column } hat nicht genau eine Frage.
grid-word-twice = Ab Zeile { $row }, Spalte { $column } lässt sich ein Wort ein zweites Mal lesen.

## Refusals: files

file-too-big = Diese Datei überschreitet das Limit von { $limit } MB.
file-unpacks-too-big = Entpackt überschreitet diese Datei das Limit von { $limit } MB. Exportiere sie ohne Medien.
file-not-a-list = Diese Datei ist keine Wortliste. Nimm Text, CSV, eine Tabelle, einen Anki-Export, JSON oder YAML.
file-other-format = Diese Datei hat das Format { $format }, das ich nicht lesen kann. Füge ihre Wörter ein oder speichere sie als Text, CSV oder xlsx.
file-is-a-puzzle = Diese Datei ist ein fertiges Rätsel, hier brauche ich aber eine Wortliste.
file-damaged = Diese Datei ist beschädigt ({ $reason }). Exportiere sie noch einmal.
file-bad-json = Diese Datei ist kein gültiges JSON: { $reason }.
file-bad-encoding = Zeile { $line } dieser Datei enthält ein beschädigtes Zeichen. Korrigiere es und speichere die Datei als UTF-8.
list-empty = In dieser Liste habe ich keine Wörter gefunden. Schreib eins pro Zeile, etwa so: Katze:ein Haustier
list-on-one-line = Die Liste steht in einer einzigen Zeile, daher erkenne ich nicht, wo ein Eintrag endet. Schreib jeden in eine eigene Zeile oder setz ein Semikolon dahinter.
list-too-long = Eine Liste oder ein Stapel fasst höchstens { $limit } Wörter.
list-too-big = Eine Liste oder ein Stapel fasst höchstens { $limit } MB Text. Kürze die Fragen oder teile die Wörter auf.
list-too-big-to-keep = Diese Liste ist zu groß, um sie bis zu deiner Antwort aufzubewahren: Das Limit liegt bei { $limit } MB, komprimiert. Teile sie in kleinere Listen auf.
file-too-many-values = Diese Datei überschreitet das Limit von { $limit } Werten.
file-too-many-sheets = Diese Arbeitsmappe überschreitet das Limit von { $limit } Blättern. Teile sie in kleinere Dateien auf.
no-such-column = Diese Liste hat keine Spalte { $column }.
no-such-sheet = Diese Datei hat kein Blatt „{ $name }“.
sheet-names = Ihre Blätter sind: { $names }
no-such-way = Ich sehe nur { $count } Lesarten für diese Liste.
puzzle-other-format = Das ist ein Rätsel im Format { $format }, das ich nicht lesen kann. Speichere es als .ipuz oder .puz.
puzzle-unsupported = Dieses Rätsel kann ich nicht anbieten, denn es hat { $feature }.
feature-kind = ein anderes Gitter als ein einfaches Kreuzworträtsel oder Suchsel
feature-bars = Trennbalken zwischen den Kästchen
feature-directions = Fragen, die weder waagerecht noch senkrecht sind
feature-no-solution = keine oder eine verschlüsselte Lösung
puzzle-clue-without-square = Frage { $number } hat kein nummeriertes Kästchen im Gitter.
puzzle-clue-too-long = Die Frage „{ $clue }“ überschreitet das Limit von { $limit } Zeichen.
puzzle-word-not-in-grid = „{ $word }“ steht nicht im Gitter dieses Rätsels.
puz-only-crosswords = Eine .puz-Datei kann nur Kreuzworträtsel speichern. Nimm .ipuz.
puz-one-cell-word = Eine .puz-Datei kann „{ $word }“ nicht speichern, weil das Wort nur ein Kästchen hat. Nimm .ipuz.
puz-cell-unfit = Eine .puz-Datei speichert einen Latin-1-Buchstaben pro Kästchen, „{ $cell }“ geht also nicht. Nimm .ipuz.
pdf-failed = Ich konnte aus diesem Rätsel kein PDF erstellen.

## Why a word was left out

word-too-long = „{ $word }“ entfällt: Das Limit liegt bei { $limit } Kästchen.
word-has-no-letters = „{ $word }“ entfällt: Es hat keine Buchstaben.
word-starts-with-mark = „{ $word }“ entfällt: Es beginnt mit einem diakritischen Zeichen. Tippe zuerst den Buchstaben dazu.
word-missing = Zur Frage „{ $clue }“ fehlt das Wort.
word-in-other-script = „{ $word }“ entfällt: Es ist nicht ganz in der Schrift für { $language } geschrieben. Nimm pro Liste nur eine Schrift oder gib eine andere Sprache an.
word-undrawable = „{ $word }“ entfällt: Keine meiner Schriftarten enthält { $character }.
word-needs-clue = „{ $word }“ entfällt: Es hat keine Frage und ist zu kurz für ein Anagramm. Gib ihm eine Frage.

## Remarks on a list

note-line = Zeile { $line }: { $reason }
note-title = Zeile { $line }: „{ $text }“ sieht nach einer Überschrift aus und wurde übersprungen.
note-lesson-heading = Zeile { $line }: „{ $text }“ sieht nach einer Überschrift aus und benennt daher eine Lektion.
note-header = Zeile { $line }: „{ $text }“ benennt die Spalten und wurde übersprungen.
note-no-clue = Zeile { $line }: „{ $text }“ hat keine Frage. Ich habe es als Wort genommen.
note-turned = Zeile { $line }: „{ $text }“ steht andersherum als der Rest, also habe ich es umgedreht.
note-duplicate = Zeile { $line }: „{ $word }“ steht schon in Zeile { $first }, also habe ich beide zusammengeführt.
note-clue-shortened = Zeile { $line }: Die Frage wurde auf das Limit von { $limit } Zeichen gekürzt.
note-column-unused = Spalte { $column } wurde nicht verwendet.
note-sheet = Von den Blättern der Datei habe ich gelesen: { $name }
note-doubt = Diese Liste lässt sich auf mehrere Arten lesen. Ich habe die erste genommen:
way = ({ $number }) { $entries }
note-preview = Ich habe sie so gelesen: { $entries }
note-language-assumed = Als Sprache habe ich { $language } angenommen. Mit der Option language änderst du das.
note-first-word-is-answer = Das erste Wort jeder Zeile wurde als Antwort gelesen, der Rest als Frage. Sind ganze Zeilen die Antworten, beende jede mit einem Doppelpunkt.
note-swapped = In dieser Liste steht offenbar die Frage vorn, daher habe ich das Folgende als Antwort genommen.
note-zawgyi = Die Liste war in Zawgyi getippt, also habe ich sie in Unicode umgewandelt. Soll sie unverändert bleiben, setze die Option encoding auf unicode.
note-zawgyi-mixed = Die Liste mischt Zawgyi und Unicode. Ich habe nur die Zawgyi-Wörter umgewandelt, etwa: { $words }
note-sampled = Die Liste hat { $total } Wörter, also habe ich { $count } davon ausgewählt.
note-same-cells = „{ $word }“ entfällt in diesem Rätsel: Es hat dieselben Kästchen wie „{ $other }“.
note-no-room = „{ $word }“ entfällt: Es passt nicht in { $size }.
note-no-room-count = Wörter der Lektion, die nicht in { $size } passen: { $count }.
note-clue-tells = Der Hinweis zu „{ $word }“ verrät „{ $other }“.
note-clue-undrawable = In Bildern fehlt { $character } in der Frage zu „{ $word }“, weil keine meiner Schriftarten es enthält.
note-themes-seated = Platzierte Themenwörter ({ $count } von { $total }): { $words }.
note-themes-count = Platzierte Themenwörter: { $count }.
note-themes-dropped = Diese Wörter haben im Gitter keinen Platz gefunden: { $words }
note-lesson-in-play = Wörter dieser Lektion, die fehlen, weil sie in einem anderen offenen Rätsel stehen: { $count }.
note-no-sentence = Wörter ohne Beispielsatz, die nur ihre Bedeutung als Hinweis haben: { $count }.
note-no-reading = Wörter ohne Lesung, die nur ihre Bedeutung als Hinweis haben: { $count }.
note-clues-unchecked = Diese Wörter haben ungeprüfte Hinweise aus einem Wörterbuch. Sieh sie dir an, oder gib eigene an: { $words }
note-scattered = Diese Wörter haben wenige Zellen gemeinsam, deshalb steht über ein Drittel für sich. Ein anderes Gitter passt besser.
note-more = …und { $count } mehr.

## Puzzles on boards and paper

kind-crossword = Kreuzworträtsel
kind-word-search = Suchsel
heading-across = Waagerecht
heading-down = Senkrecht
heading-words = Gesuchte Wörter
clue-anagram = Anagramm: { $cells }
clue-bonus = Bonus
sheet-key = Lösung
sheet-name = Name
sheet-version = Version { $number }
lesson-number = Lektion { $number }
lesson-range = Lektionen { $first }–{ $last }
credit = Quelle: { $sources }

## Offline pages. A script fills their gaps, so they cannot choose a plural form. Keep the buttons short.

page-needs-script = Diese Seite braucht JavaScript.
page-all-levels = Alle Level
page-next-level = Nächstes Level
page-play-level = Level { $number } spielen
page-word-count = Wörter: { $count }
page-zoom = Zoom
page-previous-clue = Vorherige Frage
page-next-clue = Nächste Frage
page-type-here = Eingabe
page-enter = Fertig mit diesem Wort
page-cancel = Abbrechen
page-check = Prüfen
page-reveal = Auflösen
page-clear = Leeren
page-word = Wort
page-puzzle = Alles
page-tally = { $count } von { $total }
page-bonus-words = ✦ Bonuswörter
page-about-bonus = Sie stehen in den grauen Kästchen und verbinden nur die anderen Wörter. Du kannst das Rätsel auch ohne sie lösen.
page-help-crossword = Wähle ein Kästchen oder eine Frage. Gib dann das Wort ein, oder drücke { button-spell } und tippe seine Steine an. Mit Enter geht es weiter, ↑ und ↓ wechseln die Frage, und Esc nimmt deine Eingabe zurück. Im Gitter bewegst du dich mit den Pfeiltasten, und die Leertaste wechselt die Richtung.
page-help-search = Ziehe über ein Wort, oder tippe sein erstes und letztes Kästchen an. Auf der Tastatur bewegst du dich mit den Pfeiltasten, Enter oder die Leertaste markiert Anfang und Ende, und Esc hebt die Auswahl auf.
page-too-long = „{ $word }“ ist zu lang.
page-clashes = „{ $word }“ passt nicht zu den Kästchen, die schon richtig sind.
page-full-but-wrong = Das Gitter ist voll, aber etwas stimmt nicht. „{ page-check }“ zeigt dir, wo.
page-wrong-in = Hier stimmt etwas nicht: { $clue }
page-is-right = Das ist richtig.
page-right-so-far = Bis jetzt stimmt alles.
page-nothing-to-check = Es gibt noch nichts zu prüfen.
page-choose-word = Wähle zuerst ein Wort in der Liste.
page-ask-reveal = Das ganze Rätsel auflösen?
page-ask-clear = Alles leeren und neu anfangen?
page-all-revealed = Alle Wörter sind aufgelöst.
page-word-cleared = Das Wort wurde entfernt.
page-cleared = Das Rätsel wurde geleert.
page-other-end = Wähle jetzt das andere Ende.
page-found = Gefunden: { $word }
page-found-already = Das hast du schon gefunden: { $word }
page-no-word = Das ist keines der gesuchten Wörter.
page-not-straight = Die Wörter verlaufen in geraden Linien.
page-left-to-find = Noch zu findende Wörter: { $count }.
page-still-hidden = Das Wort ist noch versteckt. Kästchen: { $count }.
page-finished = Das Rätsel ist fertig.
page-solved = Gelöst. Gut gemacht!
page-solution = Hier ist die Lösung
page-result = Wörter: { $total }. Aufgelöst: { $count }.
page-grid = Rätselgitter
page-place = Zeile { $row }, Spalte { $column }
page-empty = leer
page-filled = ausgefüllt
page-wrong = falsch
page-right = richtig
page-revealed = aufgelöst

## Hints

hint-no-such-clue = Es gibt keine offene Frage „{ $clue }“. Nenne eine wie 3a (waagerecht) oder 5d (senkrecht).
hint-nothing-left = Mehr kann ich nicht aufdecken, ohne ein Wort zu verraten. Mit /hint reveal:True gibst du eins auf.

## Stats, in a picture: keep the labels short

stats-points = Punkte
stats-known = Wörter gelernt
stats-streak = Tage in Folge
stats-calendar = Die letzten { $weeks } Wochen

## Dailies

time-malformed = „{ $text }“ ist keine Uhrzeit. Schreib sie im 24-Stunden-Format, etwa 08:00 oder 19:30.
unknown-timezone = Die Zeitzone „{ $text }“ kenne ich nicht. Tippe eine Stadt ein und wähle aus der Liste, etwa Asia/Seoul.
daily-heading = Tagesrätsel vom { $date } · { $title }
daily-mix = { $new } neu, { $old } zum Wiederholen
daily-solo = Drück auf Spielen für dein privates Exemplar. Die Zeit läuft, sobald du anfängst.
daily-together = Löst es gemeinsam im Thread.
daily-finishers = Geschafft: { $count }
daily-players = Mitgespielt: { $count }
daily-other-players = Außerdem mitgespielt: { $count }
daily-finisher =
    { $member } · ⏱️ { $time } · { $hints ->
        [0] keine Tipps
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    } · 🔥 { $streak }
solution-comes = Die Lösung kommt mit dem nächsten Tagesrätsel: { $time }.
solution-withheld = Die Lösung bleibt bis zum nächsten Tagesrätsel verborgen.
daily-set = Ich poste jeden Tag um { $time } ({ $zone }) ein Rätsel in { $channel }. Das nächste: { $next }.
daily-source = Das Rätsel: { $source }
daily-posting-now = Die Uhrzeit ist heute schon vorbei, also poste ich das heutige jetzt.
daily-cannot-ping = Diese Rolle kann nicht erwähnt werden, also wird niemand gepingt. Erlaube es in den Einstellungen der Rolle.
daily-not-in-thread = Ein Tagesrätsel braucht einen Kanal, keinen Thread. Wähle einen mit der Option channel.
daily-needs-threads = Ein gemeinsames Tagesrätsel wird in einem Thread gespielt, und in diesem Kanal gibt es keine Threads. Wähle einen Textkanal mit der Option channel.
daily-stopped = Das Tagesrätsel in { $channel } ist ausgeschaltet.
daily-none-here = { $channel } hat kein Tagesrätsel. /daily status zeigt, welche es gibt.
daily-none = Dieser Server hat kein Tagesrätsel. Starte eins mit /daily set.
daily-status = Tagesrätsel dieses Servers:
daily-summary = { $channel } · { $source } · { $time } ({ $zone }) · nächstes: { $next }
daily-posted = ✅ Für den { $date } gepostet.
recap-players = 👏 Letztes Mal: { $names }
recap-hardest = 🧩 Am schwersten: { $word } · { $clue }
recap-streak = 🔥 Dieser Kanal: { $count } Tage in Folge
theme-review = Wiederholung
theme-mixed = Bunte Mischung
daily-shared = Dein Ergebnis steht im Kanal.
daily-ran-out = Alle Wörter waren schon dran, daher wird jetzt nur wiederholt. Die Moderation kann mit /daily set oder /deck add neue vorgeben.
daily-try = Führe /daily set noch einmal mit einer dieser Optionen aus: { $options }
daily-failed = ⚠️ Für den { $date } nicht gepostet: { $reason } Mit /daily set versuchst du es erneut.

## Homework

homework-heading = Hausaufgabe · { $title }
homework-open = Abgabe: { $time }. Drück auf { button-play } für dein privates Exemplar.
homework-who-sees = Wer die Aufgabe gestellt hat und die Moderatoren sehen, wie weit du kommst und welche Wörter du nicht löst. Sonst niemand.
homework-closed-at = Beendet: { $time }.
homework-set =
    Eine Hausaufgabe mit { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörtern
    } kommt gleich in diesen Kanal. Abgabe: { $time }.
homework-how-to-follow = /homework report zeigt, wer wie weit ist.
homework-in-utc = Dieser Server hat keine Zeitzone, also enden die Tage nach UTC. Mit /settings timezone legst du eine fest.
homework-late = Diese Hausaufgabe ist beendet. Drück auf { button-solution }, um die Antworten zu sehen.
homework-ended = Die Hausaufgabe ist beendet und die Lösung freigegeben.
homework-already-closed = Diese Hausaufgabe ist schon beendet.
homework-which = Hier sind mehrere Hausaufgaben offen. Wähle eine mit der Option homework.
homework-still-open = Diese Hausaufgabe läuft noch, und ein Spiel würde ihre Wörter verraten. /homework close beendet sie sofort.
homework-no-misses = Für ein Spiel wurden zu wenige Wörter verpasst.
homework-none-here = In diesem Kanal gab es noch keine Hausaufgabe. Stell eine mit /homework set oder wähle eine mit der Option homework.
unknown-homework = Eine Hausaufgabe „{ $name }“ gibt es nicht. Wähle eine aus der Liste der Option homework.
may-not-set-homework = Nur Moderatoren und die mit /settings role festgelegte Rolle können Hausaufgaben stellen.
homework-not-yours = Das kann nur, wer diese Hausaufgabe gestellt hat, oder ein Moderator.
too-much-homework = Dieser Server hat sein Limit von { $limit } offenen Hausaufgaben erreicht. Beende zuerst eine.
homework-give-up-confirm = Bei dieser Hausaufgabe aufgeben? Du kannst sie nicht neu beginnen.
homework-solution-withheld = Die Lösung bleibt verborgen, bis die Hausaufgabe endet.
homework-solution-comes = Die Lösung kommt, wenn die Hausaufgabe endet: { $time }.
due-malformed = „{ $text }“ kann ich nicht als Termin lesen. Gib ein Datum wie { $date }, einen Wochentag wie { $weekday } oder eine Dauer wie 3d an.
due-out-of-range = Die Abgabe muss in der Zukunft liegen, in höchstens { $limit } Tagen. Gib ein Datum wie { $date }, einen Wochentag wie { $weekday } oder eine Dauer wie 3d an.
weekdays = Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag
tomorrow = morgen
report-due = Abgabe: { $time }
report-counts = Begonnen: { $began } · Alles gelöst: { $solved }
report-nobody = Noch hat niemand angefangen.
report-not-posted = ⚠️ Sie wurde nicht gepostet: { $reason }
report-most-missed = Am häufigsten verpasst
report-missed-by = von { $count } verpasst
report-pupils = Gelöste Wörter, die wenigsten zuerst
report-absent = Bei früheren Hausaufgaben hier dabei, diese aber noch nicht begonnen
report-chart = Lernende nach gelösten Wörtern
report-columns = Name, Mitglieds-ID, Status, Gelöst, Von, Tipps, Aufgelöst, Begonnen, Letzter Zug, Nicht gelöst
report-state-finished = fertig
report-state-revealed = fertig mit { button-reveal }
report-state-playing = in Arbeit
report-state-gave-up = aufgegeben
report-state-unfinished = nicht fertig
report-state-absent = nicht begonnen

## Alone, in direct messages

started-here =
    Hier ist dein Rätsel, mit { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörtern
    }.
needs-server = Das geht nur auf einem Server, der mich hinzugefügt hat.
stats-only-own = Hier kann ich nur deine eigene Statistik zeigen.
remind-set = An Tagen, an denen Wörter zu wiederholen sind, schicke ich dir um { $time } ({ $zone }) eine Direktnachricht. /remind off:True schaltet das aus.
remind-none = Du hast keine Erinnerung. So richtest du eine ein: /remind time:18:00 timezone:Asia/Seoul
remind-stopped = Ich schicke dir keine Erinnerungen mehr.
remind-needs-zone = Gib auch deine Zeitzone an: Tippe bei der Option timezone eine Stadt ein und wähle aus der Liste.
reminder = Es ist Zeit, ein paar deiner Wörter zu wiederholen.
reminder-line = { $language }: { $count }

## Matches

match-title = 🏁 Match · { $title }
match-made = Dein Match ist in { $channel }. Drück dort auf { button-start }, sobald alle dabei sind.
match-rules = Runden: { $rounds }, je { $seconds } Sekunden. Alle, die richtig liegen, punkten.
match-how-to-answer = Antworte privat: Drück auf { button-answer } zum Schreiben oder auf { button-spell } zum Antippen. Du hast drei Versuche.
match-how-to-choose = Tippe eine der vier Antworten an. Du hast einen Versuch.
match-teams = Teams: { $count }. Für ein Team zählt der Durchschnitt seiner Mitglieder.
match-team = { $colour } Team { $number }
match-players = Mitspielende: { $count }
match-lobby-closes = Du kannst auch später einsteigen, indem du antwortest. Wird das Match nicht gestartet, schließt es { $time }.
match-joined = Du bist dabei. Die Runden erscheinen in diesem Kanal.
match-joined-team = Du bist dabei: { $team }. Die Runden erscheinen in diesem Kanal.
match-started = Das Match hat begonnen.
match-may-not-start = Starten kann dieses Match nur, wer es erstellt hat, oder ein Moderator.
match-round = Runde { $round } von { $rounds }
match-ends = endet { $time }
match-next = Nächste Runde { $time }
match-had-it = ✅ Richtig geantwortet: { $right } von { $players }.
match-right = ✅ Richtig: { points }.
match-unranked = Diese Punkte zählen nicht für die Bestenliste, weil das Wort von dir stammt oder dir in den letzten 24 Stunden begegnet ist.
match-wrong = ❌ Das ist es nicht.
match-tries = Übrige Versuche: { $count }.
match-no-tries = Du hast in dieser Runde keine Versuche mehr.
match-already-right = Dieses Wort hast du schon. Warte auf die nächste Runde.
match-round-over = Diese Runde ist vorbei.
match-no-round = Gerade läuft keine Runde.
match-place = Platz { $rank } von { $players } ({ points })
match-own-misses = Diese Wörter hast du nicht gewusst. /practice legt sie dir wieder vor.
match-not-joined = Du hast bei diesem Match nicht mitgespielt.
match-not-in-chat = 🤫 { $name }, was du hier schreibst, bringt im Match keine Punkte, und alle können es lesen. Nutze die Buttons der Runde.
match-no-help = In einem Match gibt es keine Tipps, und das Arbeitsblatt gibt es erst danach.
match-unstarted = Dieses Match wurde geschlossen, bevor es begann.
match-deserted = Drei Runden lang hat niemand geantwortet, deshalb ist das Match beendet.
match-needs-crossword = Ein Match braucht ein Kreuzworträtsel, aber diese Datei ist ein Suchsel.
match-too-few-choices = Ich habe zu wenige andere Wörter, um vier Antworten anzubieten. Füge weitere hinzu oder lass die Option answers weg.

## The board

someone = jemand
heading-solved = Gelöst
page-number = Seite { $page } von { $pages }
board-standings = Punkte
board-progress = { $solved } von { $total } gelöst
board-solved = 🎉 Alle { $total } gelöst!
board-finished = Fertig, { $solved } von { $total } gelöst
board-ended = Beendet, { $solved } von { $total } gelöst
board-timed-out = Geschlossen, { $solved } von { $total } gelöst
board-unranked = Ohne Wertung: Punkte in diesem Spiel zählen nicht für die Bestenliste.
board-partly-unranked = Teilweise ohne Wertung: Wörter, die in den letzten 24 Stunden angesehen wurden oder Punkte gebracht haben, zählen nicht für die Bestenliste.
board-alt = { $title }: ein Gitter mit { $size } Kästchen. { $progress }
how-to-type = Schreib eine Antwort in diesen Kanal.
how-to-press = Drück auf Antworten oder nutze /guess, um eine Antwort zu geben.
how-to-play-solo = Drücke { button-answer }, um zu tippen.
how-to-spell = Keine passende Tastatur? Drücke { button-spell } und tippe die Kästchen an.
how-readings-work = Wo der Hinweis die Aussprache nennt, zählen lateinische Buchstaben nicht. Tipp die Schrift, oder drück { button-spell } und wähl die Zellen.
how-to-find = Zu jedem Fund gehört die Position: das Wort und ein Ende (apple b3) oder beide Enden (b3 f3).
how-bonus-works = ✦ markiert ein Bonuswort: Es bringt Punkte, aber das Spiel endet auch ohne dieses Wort.
how-to-go-on = /print macht aus diesem Rätsel ein Arbeitsblatt.

## Buttons (80 characters at most) and forms (45)

button-answer = Antworten
button-spell = Buchstabieren
button-hint = Tipp
button-reveal = Auflösen
button-undo = Zurück
button-next-clue = Weiter
button-choose-clue = Fragen
button-board = Spielfeld
button-give-up = Aufgeben
button-keep-playing = Weiterspielen
button-more-clues = Weitere Fragen
button-page = Zu Seite { $page }
button-again = Noch mal spielen
button-next-lesson = Nächste Lektion
button-misses = Verpasste Wörter üben
button-class-misses = Spiel aus verpassten Wörtern
button-practise = { $language } üben
button-stop-reminders = Erinnerungen ausschalten
button-play = Spielen
button-solution = Lösung
button-share = Teilen
button-join = Mitmachen
button-start = Starten
button-own-result = Mein Ergebnis
button-thread = In einem Thread starten
button-another-way = Anders lesen
button-in-letters = Buchstabengitter nehmen
button-word-search = Als Wortsuche
button-edit = Liste bearbeiten
button-remove = Stapel entfernen
button-daily-off = Ausschalten: { $time } · { $source }
button-use-language = Auf diesem Server { locale-name } sprechen
button-server-settings = Servereinstellungen verwenden
button-forget = Meine Daten löschen
form-answer = Jede Antwort passt in jedes Feld
form-find = Wort und Position, etwa: apple b3
form-words = Wörter und Fragen, ein Paar pro Zeile
form-words-example =
    Katze: ein Haustier, das schnurrt
    Eisbär: ein weißer Jäger
form-language = Sprache (optional)

## Starting and playing

started =
    Dein Rätsel ist in { $channel }, mit { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörtern
    }.
started-with-bridges = Zum Verbinden ergänzte Bonuswörter: { $count }.
started-by-supplier = Die Wörter stammen von dir: Du kannst mitspielen, aber deine Punkte hier zählen nicht für die Bestenliste.
board-delayed = Discord ist langsam, das Spielfeld kommt gleich.
board-moved = Das Spielfeld ist jetzt unten im Kanal.
cannot-tick = Ich kann richtigen Antworten hier kein ✅ geben, Punkte bringen sie trotzdem.
one-source = Wähle nur eine Quelle für die Wörter: words, file, deck oder topic.
lesson-or-topic = Wähl eine Lektion oder ein Thema, nicht beides.
file-names-a-path = Diese Datei verweist für ihre Wörter auf eine andere. Lade die andere hoch oder schreib die Wörter in diese.
download-failed = Ich konnte die Datei nicht von Discord laden. Häng sie noch einmal an.
which-way = Welche Lesart passt zu deiner Liste? Jede Antwort steht vor ihrer Frage.
game-begun = In dem Spiel hat schon jemand gespielt. Lös es zu Ende oder nutz /end, und gib den Befehl noch einmal ein.
deck-changed = Dieser Stapel hat sich inzwischen geändert. Schick die Liste noch einmal.
channel-has-game = In diesem Kanal läuft schon ein Spiel. Spiel es zu Ende, nutze /end oder starte deins in einem Thread.
thread-has-game = In diesem Thread läuft schon ein Spiel. Spiel es zu Ende oder nutze /end.
voice-chat-has-game = In diesem Kanal läuft schon ein Spiel. Spiel es zu Ende oder nutze /end.
draft-gone = Diese Anfrage ist abgelaufen. Führe den Befehl noch einmal aus.
no-game = Hier läuft kein Spiel. Starte eins mit /crossword oder /wordsearch.
daily-not-begun = Drück zuerst beim heutigen Rätsel auf { button-play }.
game-elsewhere = Hier läuft kein Spiel, aber in { $channel }.
game-gone = Dieses Spiel gibt es nicht mehr. Starte ein neues mit /crossword.
game-over = Dieses Spiel ist vorbei.
already-done = Das ist schon erledigt.
may-not-start = Auf diesem Server dürfen nur bestimmte Mitglieder ein gemeinsames Spiel starten. Mit /practice solo:True kannst du trotzdem allein spielen.
may-not-end = Nur wer dieses Spiel gestartet hat oder ein Moderator kann es beenden.
give-up-confirm = Dieses Tagesrätsel aufgeben? Du kannst es nicht neu beginnen.
solo-ends-by-button = Hier läuft kein gemeinsames Spiel. Um dein eigenes zu beenden, nutze /board und drück auf { button-give-up }.
ended = Das Spiel ist vorbei.
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
guess-right = ✅ { $guess }: { points }.
guess-unranked = ✅ { $guess }: { points }, aber nicht für die Bestenliste, weil du die Wörter gesehen hast.
guess-late = ✅ { $guess }: { $points }, ohne Wertung, da dieses Tagesrätsel vorbei ist.
guess-scored-before = ✅ { $guess }: { points }, aber nicht für die Bestenliste, weil du damit in den letzten 24 Stunden schon gepunktet hast.
guess-rest = ⏳ Du kannst { $time } wieder antworten.
guess-cooling = ⏳ { $guess }: nicht geprüft, denn deine Wartezeit endet erst { $time }.
guess-over-limit = ⏳ Das waren zu viele falsche Antworten. In diesem Spiel hast du jetzt alle { $seconds } Sekunden einen Versuch.
guess-empty = Schreib in mindestens ein Feld eine Antwort.
guess-just-taken = 👍 { $guess }: richtig, aber jemand war knapp vor dir.
guess-close-article = 🤏 { $guess }: richtiges Wort, falscher Artikel.
guess-close-tone = 🤏 { $guess }: fast, aber ein Ton ist falsch.
guess-close-mark = 🤏 { $guess }: fast, aber ein Akzent oder Zeichen stimmt nicht.
guess-close-cell = 🤏 { $guess }: fast, aber ein Kästchen stimmt nicht.
guess-close-letter = 🤏 { $guess }: fast, aber ein Buchstabe stimmt nicht.
guess-is-clue = ✍️ { $guess }: Das ist nur die Frage. Schreib das Wort in seiner eigenen Schrift oder in einer anderen Schreibweise.
guess-recalled = 🔎 { $guess }: Das ist das Wort, dafür gibt es 1 Punkt. Finde jetzt seine Position.
guess-wrong = ❌ { $guess }: keine der Antworten.
guess-needs-script = ✍️ { $guess }: In diesem Spiel zählen Antworten nur in der Schrift der Sprache.
guess-synonym = 🔁 { $guess }: richtige Bedeutung, anderes Wort.
guess-taken = ☑️ { $guess }: schon gelöst.
guess-needs-place = 📍 { $guess }: Sag, wo es anfängt oder endet, etwa apple b3.
guess-wrong-place = 📍 { $guess }: richtiges Wort, falsche Stelle.
hint-across = 💡 Schau dir { $number } waagerecht an.
hint-down = 💡 Schau dir { $number } senkrecht an.
hint-so-far = { $clue } · { $cells }
hint-marked = 💡 Wort { $number } beginnt bei { $square }.
hints-left = Deine übrigen Tipps in diesem Spiel: { $count }.
hints-used = Du hast deine { $limit } Tipps für dieses Spiel verbraucht. Mit /hint reveal:True gibst du ein Wort auf.
reveals-used = Du hast deine { $limit } Wörter für dieses Spiel schon aufgelöst.
revealed = 🏳️ { $number } ist **{ $word }** · { $clue }
tiles-how = Tippe die fehlenden Kästchen der Reihe nach an. Ein Stein lässt sich zweimal verwenden. Steine bringen halbe Punkte.
tiles-tries = Übrige Versuche mit Steinen für dieses Wort: { $count }.
tiles-spent = Du hast für dieses Wort keine Versuche mit Steinen mehr. Du kannst es noch eintippen oder mit /hint reveal:True auflösen.
tiles-spent-solo = Du hast für dieses Wort keine Versuche mit Steinen mehr. Du kannst es noch eintippen oder { button-reveal } drücken.
tiles-close = 🤏 { $guess }: fast, aber Kästchen { $cell } stimmt nicht.
note-practice = Wörter zum Wiederholen in diesem Rätsel: { $count } von { $total }.
practice-resumed = Das ist deine angefangene Übung. Löse sie oder gib auf, um eine neue zu starten.
nothing-to-print = In diesem Kanal gab es noch kein Rätsel. Starte eins mit /crossword.
print-clue-too-tall = Frage { $number } ist länger als eine Seite. Kürze sie.
print-too-long = Die Fragen würden das Limit von { $limit } Seiten überschreiten. Kürze sie.
versions-over-limit = Ein PDF fasst höchstens { $limit } Versionen eines Rätsels mit höchstens { $words } Wörtern.
too-few-versions = Diese Wörter ergaben nur so viele verschiedene Gitter: { $count }. Wähle weniger Versionen, oder nimm mehr Wörter.
printed-with-key = Hier ist das Arbeitsblatt, mit der Lösung auf einer eigenen Seite.
printed-without-key = Hier ist das Arbeitsblatt. Lösung und Wortspeicher lassen sich drucken, sobald das Rätsel vorbei ist.
printed-daily = Hier ist das Arbeitsblatt. Lösung und Wortliste gibt es mit dem nächsten Tagesrätsel.

## Trouble

permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-attach-files = Dateien anhängen
permission-add-reactions = Reaktionen hinzufügen
permission-read-history = Nachrichtenverlauf anzeigen
permission-create-threads = Öffentliche Threads erstellen
permission-send-in-threads = Nachrichten in Threads senden
permissions-missing = Mir fehlen in { $channel } diese Berechtigungen: { $permissions }. Wer den Kanal verwaltet, kann sie unter Kanal bearbeiten, Berechtigungen erteilen.
needs-manage-server = Dafür brauchst du die Berechtigung „Server verwalten“.
post-forbidden = Dort darf ich nicht posten. Ich brauche „{ permission-view-channel }“, „{ permission-send-messages }“, „{ permission-attach-files }“ und „{ permission-read-history }“, für Threads außerdem „{ permission-create-threads }“ und „{ permission-send-in-threads }“.
post-refused = Discord hat die Nachricht abgelehnt ({ $reason }).
channel-gone = Diesen Kanal gibt es nicht mehr.
discord-unavailable = Discord hat nicht geantwortet. Versuch es gleich noch einmal.
too-many-puzzles = Das überschreitet das Limit von { $limit } Rätseln pro Minute. Versuch es gleich noch einmal.
busy = Ich bin gerade beschäftigt. Versuch es gleich noch einmal.
fault = Bei mir ist etwas schiefgelaufen. Versuch es gleich noch einmal.

## Standings

leaderboard-title = Bestenliste
leaderboard-empty = Noch keine Punkte. Starte ein Spiel mit /crossword.
leaderboard-hidden = Du erscheinst nicht mehr in der Bestenliste und den Tagesergebnissen dieses Servers. Mit /leaderboard hide:False bist du wieder dabei.
leaderboard-shown = Du erscheinst in der Bestenliste dieses Servers.
stats-alt = { $name }. Punkte: { $points }. Gelernte Wörter: { $known }. Tage in Folge: { $streak }.
stats-hardest = Deine schwierigsten Wörter, die /practice dir wieder vorlegt:
stats-hidden = Dieses Mitglied hält seine Statistik privat.
forget-confirm = Das löscht endgültig deinen Namen, deine Punkte, Serien, Solospiele, Hausaufgabenergebnisse und deinen Übungsverlauf auf allen Servern, dazu deine Erinnerung und deine privaten Stapel. Stapel, die du einem Server hinzugefügt hast, bleiben dort. Willst du nur aus der Bestenliste verschwinden, nutze /leaderboard hide:True.
forget-leaves-posts = Nachrichten zu beendeten Spielen und früheren Tagesrätseln bleiben in ihren Kanälen.
forgotten = Deine Daten sind gelöscht.

## Decks and settings

unknown-deck = Hier gibt es keinen Stapel namens „{ $name }“. /deck list zeigt, welche es gibt.
deck-gone = Dieser Stapel wurde entfernt.
deck-needs-name = Ein Stapel braucht einen Namen.
deck-none = Hier gibt es keine Stapel. Füge mit /deck add einen hinzu.
deck-list = Stapel ({ $count }):
deck-line = **{ $name }** · { $language } · Wörter: { $count } · { $owner }
deck-added = „{ $name }“ gespeichert. Neue Wörter: { $count }. Insgesamt: { $total }. Spiel den Stapel mit der Option deck von /crossword, /practice oder /daily set.
deck-lessons = Lektionen: { $count }. /deck show listet sie auf, und mit der Option lesson spielst du eine.
deck-lesson-runs = Die Lektionen { $first } bis { $last } enthalten seine Wörter der Reihe nach, je zwanzig.
deck-updated = Schon vorhandene Wörter, die jetzt die Fragen dieser Liste haben: { $count }.
deck-replaced = Bisherige Wörter, die diese Liste ersetzt: { $count }.
deck-not-replaced = Der Stapel bleibt unverändert, weil ein Teil der neuen Liste wegfiele. Korrigiere zuerst das hier:
deck-other-language = Dieser Stapel ist auf { $language }. Lass die Sprache weg oder wähle einen anderen Namen.
deck-not-yours = Nur der Besitzer von „{ $name }“ oder ein Moderator kann den Stapel ändern.
deck-confirm-removal = „{ $name }“ endgültig entfernen? Wörter darin: { $count }.
deck-removed = „{ $name }“ entfernt.
deck-exported = Hier ist „{ $name }“, für eine Tabellenkalkulation oder zum Import in Anki.
deck-fed-a-daily = Ein Tagesrätsel hat diesen Stapel genutzt. Gib ihm mit /daily set einen anderen oder stoppe es mit /daily off.
deck-seen = Einen Tag lang zählen deine Punkte für diese Wörter nicht für die Bestenliste.
deck-in-game = Die Wörter dieses Stapels stecken in einem Spiel, das noch läuft, und ein weiteres Spielfeld würde sie verraten. Spiel es zu Ende oder nutze /practice solo:True.
deck-in-daily = Die Wörter dieses Stapels stecken in einem offenen Tagesrätsel oder einer offenen Hausaufgabe, und ein weiteres Rätsel würde sie verraten. Nimm einen anderen Stapel, bis das offene Rätsel endet, oder löse es und nutze dann /practice solo:True.
lesson-in-play = Die Wörter dieser Lektion stecken in einem Rätsel, das noch offen ist, und ein zweites würde sie verraten. Lös es zu Ende, oder wähl eine andere Lektion.
too-many-decks = Das Limit von { $limit } Stapeln ist erreicht. Entferne zuerst einen.
decks-too-big = Die Stapel hier würden ihr Limit von { $limit } MB überschreiten. Entferne zuerst einen.
too-many-blocked = Ein Server kann höchstens { $limit } Wörter sperren.
settings-heading = Die Einstellungen dieses Servers. Zum Ändern gib die jeweilige Option bei /settings an; auto setzt eine Sprache zurück.
settings-channel-heading = Die Einstellungen in { $channel } und den Threads dort. 📌 markiert die kanaleigenen.
settings-own-channels = Kanäle mit eigenen Einstellungen: { $channels }
settings-not-for-channel = Ein Kanal kann eigene Werte für language, clues, strictness und cooldown haben. Alles andere stellst du ohne die Option channel ein.
language-set = Ich spreche jetzt mit allen auf diesem Server { locale-name }. /settings interface:auto macht das rückgängig.
seconds = { $seconds } s
on = an
off = aus

## Help

help =
    { "**" }Starten**
    `/crossword language:Korean lesson:1` startet den eingebauten Kurs. Eigene Wörter: `words` oder `file`.

    { "**" }Antworten**
    { $how } Ohne Tastatur für die Sprache nimm lateinische Buchstaben oder drücke { button-spell }.
    ✅ bringt Punkte · 👍 richtig, aber zu spät · 🤏 fast · 🔁 richtige Bedeutung, anderes Wort · ⏳ Wartezeit

    { "**" }Dranbleiben**
help-moderators =
    { "**" }Moderatoren**
    `/daily set` postet jeden Tag ein Rätsel, `/deck add` speichert eine Liste, `/homework set` gibt einer Klasse eine Lektion auf und `/settings` legt die Voreinstellungen fest.
help-credits = Wörter aus WordNet, Wiktionary, Unicode CLDR, JMdict und EDICT (EDRDG), CC-CEDICT und WikDict. Einige Fragen hat ein Modell geschrieben. Emojis von Twemoji. Diese Übersetzung stammt von einem Sprachmodell.
locale-name = Deutsch

## Descriptions of commands and options, and the names of choices: 100 characters at most

command-crossword = Starte ein Kreuzworträtsel, in jeder Sprache
command-wordsearch = Starte ein Suchsel (Wortsuchrätsel), in jeder Sprache
command-match = Spiele ein Kreuzworträtsel Frage für Frage: Alle, die richtig liegen, punkten
command-guess = Gib eine Antwort privat ab
command-hint = Decke einen Teil eines Wortes auf
command-board = Hol das Spielfeld ans Ende des Kanals
command-end = Beende das Spiel und zeig die Lösung
command-leaderboard = Zeig, wer die meisten Punkte hat
command-stats = Zeig Punkte, gelernte Wörter und Serie
command-daily = Poste jeden Tag ein Rätsel
command-daily-set = Starte oder ändere das Tagesrätsel eines Kanals
command-daily-status = Zeig die Tagesrätsel dieses Servers, auch fehlgeschlagene
command-daily-off = Stoppe das Tagesrätsel eines Kanals
command-deck = Verwalte die gespeicherten Wortlisten dieses Servers
command-deck-add = Speichere oder ergänze eine Wortliste
command-deck-list = Liste die Stapel dieses Servers auf
command-deck-show = Zeig die Wörter eines Stapels
command-deck-export = Lade einen Stapel als CSV herunter, für Anki oder eine Tabelle
command-deck-remove = Entferne einen Stapel
command-practice = Starte ein Kreuzworträtsel mit den Wörtern, die du bald vergessen würdest
command-print = Hol dir das Rätsel dieses Kanals oder eine Lektion als PDF-Arbeitsblatt
command-homework = Gib einer Klasse ein Rätsel auf und sieh, wer es gemacht hat
command-homework-set = Poste ein Rätsel, das alle Lernenden privat für sich lösen
command-homework-report = Zeig, wer angefangen hat, wie weit alle sind und die am häufigsten verpassten Wörter
command-homework-close = Beende eine Hausaufgabe sofort und gib die Lösung frei
command-remind = Erhalte eine Direktnachricht an Tagen, an denen Wörter zu wiederholen sind
command-settings = Zeig oder ändere die Einstellungen dieses Servers
command-forget-me = Lösche alles, was der Bot über dich gespeichert hat
command-help = So wird gespielt
option-language = Die Sprache der Antworten
option-words = Eigene Wörter, etwa so: Katze:ein Haustier; Tiger:eine Großkatze
option-file = Eine Liste (Text, CSV, Tabelle, Anki, JSON) oder ein fertiges Rätsel (ipuz, puz)
option-deck = Eine gespeicherte Wortliste
option-topic = Ein Thema der eingebauten Wörter
option-lesson = Eine Lektion des Kurses oder Decks: Nummer, Bereich wie 1-7 oder Name
option-style = Die Form des Gitters
option-show = Was das Spielfeld auflistet
option-level = Der Schwierigkeitsgrad
option-count = Wie viele Wörter
option-seconds = Sekunden pro Runde (Standard: 20)
option-teams = Auf wie viele Teams die Mitspielenden verteilt werden
option-answers = Wie geantwortet wird
option-size = Kästchen pro Seite
option-height = Zeilen, wenn das Gitter nicht quadratisch sein soll
option-clues = Die Sprache eingebauter Hinweise, oder Bilder, Sätze oder Lesungen
option-bridges = Wie viele Bonuswörter deine Liste höchstens verbinden dürfen
option-case = Groß- oder Kleinbuchstaben im Gitter
option-encoding = Für eine Liste in einer alten birmanischen oder nepalesischen Schriftart
option-answer = Deine Antwort; im Suchsel mit Position (apple b3)
option-clue = Welche Frage, etwa 3a (waagerecht) oder 5d (senkrecht)
option-reveal = Das ganze Wort auflösen, ohne Punkte
option-period = Welche Punkte zählen
option-only-language = Nur diese Sprache zählen
option-hide = Blende dich in der Bestenliste aus oder wieder ein
option-member = Wessen Statistik gezeigt wird
option-time = Wann gepostet wird, im 24-Stunden-Format, etwa 08:00
option-timezone = Die Zeitzone; tippe eine Stadt ein
option-channel = Welcher Kanal, falls nicht dieser
option-mode = Ein privates Exemplar pro Person oder ein gemeinsames Spielfeld
option-ping = Eine Rolle, die gepingt wird
option-due = Die Abgabe: ein Datum wie 2027-03-15, ein Wochentag oder 3d
option-homework = Welche Hausaufgabe, falls nicht die neueste dieses Kanals
option-remind-time = Wann du erinnert wirst, im 24-Stunden-Format, etwa 18:00
option-remind-off = Die Erinnerungen ausschalten
option-deck-lesson = Die Lektion, zu der diese Wörter gehören
option-show-lesson = Zu dieser Lektion springen
option-settings-channel = Nur für diesen Kanal language, clues, strictness oder cooldown festlegen
option-server-timezone = Die Zeitzone des Servers, für Hausaufgaben; tippe eine Stadt ein
option-only-channel = Nur diesen Kanal und seine Threads zählen
option-first-lesson = Die Lektion für den Anfang; danach geht das Tagesrätsel zu den nächsten über
option-pace = Tage pro Lektion
option-deck-name = Der Name des Stapels
option-replace = Die Wörter des Stapels durch diese Liste ersetzen, statt sie zu ergänzen
option-solo = Übe privat, nur für dich
option-paper = Das Papierformat
option-word-bank = Die Antworten über den Fragen auflisten
option-versions = Wie viele verschiedene Gitter mit denselben Wörtern, damit niemand abschreiben kann
option-default-language = Die Sprache, wenn keine angegeben ist
option-interface = Die Sprache, die der Bot hier spricht
option-strictness = Wie genau eine Antwort sein muss
option-cooldown = Sekunden nach einem Treffer, in denen die Antworten des Mitglieds nicht geprüft werden
option-threads = Jedes Spiel in einem Thread starten
option-starters = Wer gemeinsame Spiele starten darf
option-starter-role = Nur diese Rolle und Moderatoren dürfen gemeinsame Spiele starten
option-block = Wörter, die in eingebauten Rätseln nicht vorkommen sollen, durch Kommas getrennt
option-unblock = Ein Wort, das wieder erlaubt sein soll
choice-freeform = Freie Form
choice-mini = Mini
choice-british = Britisch
choice-american = Amerikanisch
choice-wordsearch = Suchsel
choice-easy = Leicht
choice-medium = Mittel
choice-hard = Schwer
choice-clues = Fragen
choice-words = Wörter
choice-upper = Großbuchstaben
choice-lower = Kleinbuchstaben
choice-unicode = Unicode (nie umwandeln)
choice-zawgyi = Zawgyi (Birmanisch)
choice-preeti = Preeti (Nepalesisch)
choice-pictures = Bilder
choice-sentences = Sätze
choice-readings = Lesungen
choice-week = Diese Woche
choice-month = Dieser Monat
choice-all = Gesamt
choice-solo = Solo
choice-together = Gemeinsam
choice-type = Schreiben oder Steine antippen
choice-choose = Eine von vier Antworten wählen
choice-a4 = A4
choice-letter = US Letter
choice-auto = Automatisch
choice-lenient = Lateinische Umschrift erlauben
choice-script = Nur die eigene Schrift der Sprache
choice-exact = Eigene Schrift, mit genauen Akzenten
choice-everyone = Alle
choice-moderators = Moderatoren
topic-animals = Tiere
topic-food = Essen und Trinken
topic-nature = Natur
topic-body = Der Körper
topic-people = Menschen
topic-clothes = Kleidung
topic-home = Zuhause
topic-school = Schule
topic-work = Arbeit
topic-travel = Reisen
topic-city = In der Stadt
topic-sport = Sport
topic-arts = Kunst und Kultur
topic-time = Zeit
topic-colours = Farben
topic-technology = Technik

## The course's lessons

lesson-1 = Begrüßungen
lesson-2 = Menschen
lesson-3 = Fragen
lesson-4 = Zahlen
lesson-5 = Familie
lesson-6 = Essen und Trinken
lesson-7 = Erste Verben
lesson-8 = Die Tage
lesson-9 = Erste Adjektive
lesson-10 = Zu Hause
lesson-11 = Mein Tag
lesson-12 = Die Uhrzeit
lesson-13 = Farben und Formen
lesson-14 = Der Körper
lesson-15 = In der Stadt
lesson-16 = Nach dem Weg fragen
lesson-17 = Nützliche Wendungen
lesson-18 = In der Schule
lesson-19 = Kleidung
lesson-20 = Obst und Gemüse
lesson-21 = Mengen
lesson-22 = Einkaufen
lesson-23 = Unterwegs
lesson-24 = Monate und Jahreszeiten
lesson-25 = Das Wetter
lesson-26 = Haus- und Hoftiere
lesson-27 = Berufe
lesson-28 = Gefühle
lesson-29 = Nützliche kleine Wörter
lesson-30 = Freizeit
lesson-31 = Im Restaurant
lesson-32 = Gesundheit
lesson-33 = Reisen
lesson-34 = Sprechen und Denken
lesson-35 = Dinge im Haus
lesson-36 = Natur
lesson-37 = Sport
lesson-38 = Handys und Computer
lesson-39 = Dinge beschreiben
lesson-40 = Kochen
lesson-41 = In Bewegung
lesson-42 = Bei der Arbeit
lesson-43 = Menschen beschreiben
lesson-44 = Hausarbeit
lesson-45 = Musik und Kunst
lesson-46 = Wilde Tiere
lesson-47 = Feste und Feiern
lesson-48 = Lernen und Studieren
lesson-49 = Materialien
lesson-50 = Die Welt
