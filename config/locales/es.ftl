### Model-translated from en.ftl. No native speaker has checked it.

## Refusals: languages, options and puzzles

unknown-language = No conozco ningún idioma llamado «{ $name }». Escribe su nombre en inglés, su nombre nativo o su código, como Korean, 한국어 o ko.
no-vocabulary = No tengo palabras integradas para { $language }. Trae tu propia lista.
no-course = No hay un curso incorporado de { $language }. Omite la lección o trae tu propia lista.
unknown-lesson = No existe la lección «{ $lesson }». Escribe un número del { $first } al { $last }, o un intervalo como { $range }.
lesson-names = También vale un nombre, como: { $names }
one-lesson-only = Esa lista solo tiene una lección, la número { $number }. Omite la opción lesson o pon cada lección bajo un encabezado en su propia línea.
unknown-topic = No hay ningún tema «{ $topic }» en { $language }. Elige entre: { $topics }.
too-few-words = Un pasatiempo necesita al menos dos palabras que pueda usar. Añade más, así: gato:una mascota; tigre:un gran felino
count-out-of-range = Un pasatiempo admite de 2 a { $most } palabras.
size-malformed = «{ $text }» no es un tamaño. Escríbelo como 12 o 15x10.
size-out-of-range = Una cuadrícula tiene de { $least } a { $most } casillas por lado.
size-not-for-style = Ese estilo es cuadrado y tiene estos tamaños: { $sizes }.
style-unfillable = Me rindo: no logré llenar una cuadrícula de ese estilo con las palabras en { $language }. El estilo freeform funciona en todos los idiomas.
fill-impossible = Esa plantilla es imposible con estas palabras: lo he probado todo. Añade casillas negras o usa un diccionario más grande.
fill-gave-up = Me rindo con esa plantilla, aunque quizá tenga solución. Prueba con otro valor de seed, más casillas negras o un diccionario más grande.
pattern-malformed = La línea { $line } de la plantilla está mal. Las filas deben medir lo mismo, con # para una casilla negra y . para una blanca.
pattern-lone-square = La casilla de la fila { $row }, columna { $column } de la plantilla no está en ninguna palabra.
dictionary-bad-score = La línea { $line } del diccionario, «{ $text }», no tiene la forma WORD ni WORD;score.
word-search-unfillable = No pude esconder estas palabras de modo que cada una aparezca solo una vez. Usa palabras más largas u otro tamaño.
grid-malformed = La cuadrícula de ese pasatiempo está dañada o incompleta.
grid-answer-differs = La respuesta de la fila { $row }, columna { $column } no coincide con la cuadrícula.
grid-run-unclued = La palabra de la fila { $row }, columna { $column } no tiene exactamente una definición.
grid-word-twice = Una palabra se puede leer por segunda vez desde la fila { $row }, columna { $column }.

## Refusals: files

file-too-big = Ese archivo supera el límite de { $limit } MB.
file-unpacks-too-big = Ese archivo, descomprimido, supera el límite de { $limit } MB. Expórtalo sin contenido multimedia.
file-not-a-list = Ese archivo no es una lista de palabras. Usa texto, CSV, una hoja de cálculo, una exportación de Anki, JSON o YAML.
file-other-format = Ese archivo está en formato { $format }, que no sé leer. Pega sus palabras o guárdalas como texto, CSV o xlsx.
file-is-a-puzzle = Ese archivo es un pasatiempo ya hecho, y aquí hace falta una lista de palabras.
file-damaged = Ese archivo está dañado ({ $reason }). Vuelve a exportarlo.
file-bad-json = Ese archivo no es un JSON válido: { $reason }.
file-bad-encoding = La línea { $line } de ese archivo tiene un carácter dañado. Corrígelo y guarda el archivo como UTF-8.
list-empty = No encontré palabras en esa lista. Escribe una por línea, así: gato:una mascota
list-on-one-line = Esa lista está toda en una línea y no sé dónde acaba cada entrada. Pon cada una en su línea, o un punto y coma tras cada una.
list-too-long = Una lista o un mazo admite como máximo { $limit } palabras.
list-too-big = Una lista o un mazo admite como máximo { $limit } MB de texto. Acorta sus definiciones o divide su contenido.
list-too-big-to-keep = Esa lista es demasiado grande para guardarla mientras espero tu respuesta: el límite es de { $limit } MB, una vez comprimida. Divídela en listas más pequeñas.
file-too-many-values = Ese archivo supera el límite de { $limit } valores.
file-too-many-sheets = Ese libro supera el límite de { $limit } hojas. Divídelo en archivos más pequeños.
no-such-column = Esa lista no tiene la columna { $column }.
no-such-sheet = Ese archivo no tiene la hoja «{ $name }».
sheet-names = Sus hojas son: { $names }
no-such-way = Solo veo { $count } formas de leer esa lista.
puzzle-other-format = Ese pasatiempo está en formato { $format }, que no sé leer. Guárdalo como .ipuz o .puz.
puzzle-unsupported = No puedo usar ese pasatiempo porque tiene { $feature }.
feature-kind = una cuadrícula que no es de crucigrama clásico ni de sopa de letras
feature-bars = barras entre casillas
feature-directions = definiciones que no son horizontales ni verticales
feature-no-solution = la solución ausente o cifrada
puzzle-clue-without-square = La definición { $number } no tiene casilla numerada en la cuadrícula.
puzzle-clue-too-long = La definición «{ $clue }» supera el límite de { $limit } caracteres.
puzzle-word-not-in-grid = «{ $word }» no está en la cuadrícula de ese pasatiempo.
puz-only-crosswords = Un archivo .puz solo admite crucigramas. Usa .ipuz.
puz-one-cell-word = Un archivo .puz no admite la palabra de una sola casilla «{ $word }». Usa .ipuz.
puz-cell-unfit = Un archivo .puz guarda una letra Latin-1 por casilla, así que no admite «{ $cell }». Usa .ipuz.
pdf-failed = No pude crear un PDF de ese pasatiempo.

## Why a word was left out

word-too-long = «{ $word }» queda fuera: el límite es de { $limit } casillas.
word-has-no-letters = «{ $word }» queda fuera: no tiene letras.
word-starts-with-mark = «{ $word }» queda fuera: empieza por un signo diacrítico. Escribe primero su letra.
word-missing = La definición «{ $clue }» no tiene palabra.
word-in-other-script = «{ $word }» queda fuera: no todo está en la escritura del idioma { $language }. Usa una sola escritura por lista o indica otro idioma.
word-undrawable = «{ $word }» queda fuera: ninguna de mis fuentes tiene { $character }.
word-needs-clue = «{ $word }» queda fuera: no tiene definición y es muy corta para un anagrama. Ponle una definición.

## Remarks on a list

note-line = Línea { $line }: { $reason }
note-title = Línea { $line }: «{ $text }» parece un encabezado, así que lo omití.
note-lesson-heading = Línea { $line }: «{ $text }» parece un encabezado, así que da nombre a una lección.
note-header = Línea { $line }: «{ $text }» da nombre a las columnas, así que lo omití.
note-no-clue = Línea { $line }: «{ $text }» no tiene definición. Lo tomé como una palabra.
note-turned = Línea { $line }: «{ $text }» va al revés que el resto, así que lo invertí.
note-duplicate = Línea { $line }: «{ $word }» repite la línea { $first }, así que las uní.
note-clue-shortened = Línea { $line }: recorté la definición al límite de { $limit } caracteres.
note-column-unused = No usé la columna { $column }.
note-sheet = De las hojas del archivo, leí: { $name }
note-doubt = Esta lista se puede leer de más de una forma. Tomé la primera:
way = ({ $number }) { $entries }
note-preview = La leí así: { $entries }
note-language-assumed = Supuse que el idioma es { $language }. Puedes cambiarlo con la opción language.
note-first-word-is-answer = Tomé la primera palabra de cada línea como respuesta y el resto como definición. Si las respuestas son líneas enteras, termina cada una con dos puntos.
note-swapped = En esta lista parece ir primero la definición, así que tomé lo que sigue como respuesta.
note-zawgyi = La lista estaba en Zawgyi, así que la convertí a Unicode. Para dejarla tal cual, elige unicode en la opción encoding.
note-zawgyi-mixed = La lista mezcla Zawgyi y Unicode. Solo convertí las palabras en Zawgyi, como: { $words }
note-sampled = La lista tiene { $total } palabras, así que elegí { $count }.
note-same-cells = «{ $word }» queda fuera de este pasatiempo: tiene las mismas casillas que «{ $other }».
note-no-room = «{ $word }» queda fuera: no cabe en { $size }.
note-no-room-count = Palabras de la lección que no caben en { $size }: { $count }.
note-clue-tells = La pista de «{ $word }» revela «{ $other }».
note-clue-undrawable = En las imágenes faltará { $character } en la definición de «{ $word }», porque ninguna de mis fuentes lo tiene.
note-themes-seated = Palabras temáticas colocadas ({ $count } de { $total }): { $words }.
note-themes-count = Palabras temáticas colocadas: { $count }.
note-themes-dropped = Estas palabras no cupieron en la cuadrícula: { $words }
note-lesson-in-play = Palabras de esta lección que quedan fuera porque están en otro pasatiempo abierto: { $count }.
note-no-sentence = Palabras sin frase de ejemplo, cuya pista es solo su significado: { $count }.
note-no-reading = Palabras sin lectura, cuya pista es solo su significado: { $count }.
note-clues-unchecked = Las pistas de estas palabras vienen de un diccionario y no están revisadas. Míralas o pon las tuyas: { $words }
note-scattered = Estas palabras comparten pocas casillas, así que más de un tercio quedan sueltas. Les iría mejor otro tipo de cuadrícula.
note-more = …y { $count } más.

## Puzzles on boards and paper

kind-crossword = Crucigrama
kind-word-search = Sopa de letras
heading-across = Horizontales
heading-down = Verticales
heading-words = Palabras que buscar
clue-anagram = Anagrama: { $cells }
clue-bonus = extra
sheet-key = Solución
sheet-name = Nombre
sheet-version = Versión { $number }
lesson-number = Lección { $number }
lesson-range = Lecciones { $first }–{ $last }
credit = Fuente: { $sources }

## Offline pages. A script fills their gaps, so they cannot choose a plural form. Keep the buttons short.

page-needs-script = Esta página necesita JavaScript.
page-all-levels = Todos los niveles
page-next-level = Siguiente nivel
page-play-level = Jugar el nivel { $number }
page-word-count = Palabras: { $count }
page-zoom = Zoom
page-previous-clue = Definición anterior
page-next-clue = Definición siguiente
page-type-here = Escribe
page-enter = Terminar esta palabra
page-cancel = Cancelar
page-check = Revisar
page-reveal = Revelar
page-clear = Borrar
page-word = Palabra
page-puzzle = Todo
page-tally = { $count } de { $total }
page-bonus-words = ✦ Palabras extra
page-about-bonus = Van en las casillas grises y solo sirven para enlazar las demás. Puedes terminar sin ellas.
page-help-crossword = Elige una casilla o una definición. Luego escribe la palabra, o pulsa { button-spell } y toca sus fichas. Enter avanza, ↑ y ↓ cambian de definición y Esc deshace lo que escribiste. En la cuadrícula, muévete con las flechas y cambia de dirección con Espacio.
page-help-search = Arrastra a lo largo de una palabra, o toca su primera y su última casilla. Con el teclado, muévete con las flechas, marca cada extremo con Enter o Espacio y cancela con Esc.
page-too-long = «{ $word }» es demasiado larga.
page-clashes = «{ $word }» no encaja con las casillas que ya están bien.
page-full-but-wrong = La cuadrícula está llena, pero hay algún error. «{ page-check }» te muestra dónde.
page-wrong-in = Hay algún error en: { $clue }
page-is-right = Es correcto.
page-right-so-far = Todo bien por ahora.
page-nothing-to-check = Aún no hay nada que revisar.
page-choose-word = Elige primero una palabra de la lista.
page-ask-reveal = ¿Revelar toda la solución?
page-ask-clear = ¿Borrar todo y empezar de nuevo?
page-all-revealed = Se han revelado todas las palabras.
page-word-cleared = Se ha borrado la palabra.
page-cleared = Se han borrado todas las respuestas.
page-other-end = Ahora elige el otro extremo.
page-found = Encontrada: { $word }
page-found-already = Esta ya la encontraste: { $word }
page-no-word = Esa no es una de las palabras.
page-not-straight = Las palabras van en línea recta.
page-left-to-find = Palabras por encontrar: { $count }.
page-still-hidden = Sigue escondida. Casillas: { $count }.
page-finished = El pasatiempo está terminado.
page-solved = Resuelto. ¡Muy bien!
page-solution = Aquí tienes la solución
page-result = Palabras: { $total }. Reveladas: { $count }.
page-grid = Cuadrícula del pasatiempo
page-place = fila { $row }, columna { $column }
page-empty = vacía
page-filled = rellenada
page-wrong = incorrecta
page-right = correcta
page-revealed = revelada

## Hints

hint-no-such-clue = No hay ninguna definición «{ $clue }» sin resolver. Indica una como 3a (horizontal) o 5d (vertical).
hint-nothing-left = No puedo revelar más sin regalar una palabra. /hint reveal:True revela una entera.

## Stats, in a picture: keep the labels short

stats-points = puntos
stats-known = palabras sabidas
stats-streak = días de racha
stats-calendar = Últimas { $weeks } semanas

## Dailies

time-malformed = «{ $text }» no es una hora. Usa el formato de 24 horas, como 08:00 o 19:30.
unknown-timezone = No conozco la zona horaria «{ $text }». Empieza a escribir una ciudad y elige de la lista, como Asia/Seoul.
daily-heading = Reto diario del { $date } · { $title }
daily-mix = nuevas: { $new }, de repaso: { $old }
daily-solo = Pulsa Jugar para tener tu copia privada. El reloj arranca cuando empiezas.
daily-together = A resolverlo en equipo en el hilo.
daily-finishers = Completado por: { $count }
daily-players = Han jugado: { $count }
daily-other-players = También han jugado: { $count }
daily-finisher =
    { $member } · ⏱️ { $time } · { $hints ->
        [0] sin pistas
        [one] { $hints } pista
       *[other] { $hints } pistas
    } · 🔥 { $streak }
solution-comes = La solución saldrá con el próximo reto diario: { $time }.
solution-withheld = La solución sigue oculta hasta que empiece el próximo reto diario.
daily-set = Publicaré un reto en { $channel } todos los días a las { $time } ({ $zone }). El próximo: { $next }.
daily-source = El pasatiempo: { $source }
daily-posting-now = Ya pasó la hora de hoy, así que publico el de hoy ahora.
daily-cannot-ping = Ese rol no se puede mencionar, así que nadie recibirá el aviso. Permítelo en los ajustes del rol.
daily-not-in-thread = Un reto diario necesita un canal, no un hilo. Elige uno con la opción channel.
daily-needs-threads = Un reto diario en equipo se juega en un hilo, y este canal no admite hilos. Elige un canal de texto con la opción channel.
daily-stopped = El reto diario de { $channel } está desactivado.
daily-none-here = { $channel } no tiene reto diario. /daily status muestra los que hay.
daily-none = Este servidor no tiene reto diario. Crea uno con /daily set.
daily-status = Retos diarios de este servidor:
daily-summary = { $channel } · { $source } · { $time } ({ $zone }) · próximo: { $next }
daily-posted = ✅ Publicado el del { $date }.
recap-players = 👏 La última vez: { $names }
recap-hardest = 🧩 La más difícil: { $word } · { $clue }
recap-streak = 🔥 Este canal: { $count } días seguidos
theme-review = Repaso
theme-mixed = De todo un poco
daily-shared = Tu resultado ya está en el canal.
daily-ran-out = Ya han salido todas las palabras, así que ahora solo hay repaso. Un moderador puede dar otras con /daily set o /deck add.
daily-try = Vuelve a usar /daily set con una de estas opciones: { $options }
daily-failed = ⚠️ No se publicó el del { $date }: { $reason } Usa /daily set de nuevo para reintentarlo.

## Homework

homework-heading = Tarea · { $title }
homework-open = Entrega: { $time }. Pulsa { button-play } para tener tu copia privada.
homework-who-sees = Quien puso esta tarea y los moderadores verán hasta dónde llegas y qué palabras fallas. Nadie más lo verá.
homework-closed-at = Cerrada: { $time }.
homework-set =
    Una tarea con { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    } va de camino a este canal. Entrega: { $time }.
homework-how-to-follow = /homework report muestra quién ha hecho qué.
homework-in-utc = Este servidor no tiene zona horaria, así que los días terminan según UTC. Elige una con /settings timezone.
homework-late = Esa tarea ya cerró. Pulsa { button-solution } para ver sus respuestas.
homework-ended = La tarea está cerrada y ya se puede ver su solución.
homework-already-closed = Esa tarea ya está cerrada.
homework-which = Aquí hay varias tareas abiertas. Elige una con la opción homework.
homework-still-open = Esa tarea sigue abierta, y una partida revelaría sus palabras. /homework close la cierra ahora.
homework-no-misses = No hay suficientes palabras falladas para crear una partida.
homework-none-here = Aún no ha habido tareas en este canal. Pon una con /homework set o indica una con la opción homework.
unknown-homework = No existe la tarea «{ $name }». Elige una de la lista que ofrece la opción homework.
may-not-set-homework = Solo los moderadores y el rol indicado en /settings role pueden poner tareas.
homework-not-yours = Solo quien puso esa tarea, o un moderador, puede hacer eso.
too-much-homework = Este servidor llegó a su límite de { $limit } tareas abiertas. Cierra una primero.
homework-give-up-confirm = ¿Te rindes en esta tarea? No podrás empezarla de nuevo.
homework-solution-withheld = La solución sigue oculta hasta que cierre la tarea.
homework-solution-comes = La solución saldrá cuando cierre la tarea: { $time }.
due-malformed = No entiendo «{ $text }» como plazo. Escribe una fecha como { $date }, un día de la semana como { $weekday } o una duración como 3d.
due-out-of-range = La entrega debe ser en el futuro, dentro de { $limit } días como máximo. Escribe una fecha como { $date }, un día de la semana como { $weekday } o una duración como 3d.
weekdays = lunes, martes, miércoles, jueves, viernes, sábado, domingo
tomorrow = mañana
report-due = Entrega: { $time }
report-counts = Empezaron: { $began } · Lo resolvieron todo: { $solved }
report-nobody = Nadie ha empezado todavía.
report-not-posted = ⚠️ No se ha publicado: { $reason }
report-most-missed = Las más falladas
report-missed-by = fallada por { $count }
report-pupils = Palabras resueltas, de menos a más
report-absent = Hicieron otras tareas aquí, pero no han empezado esta
report-chart = Alumnos por palabras resueltas
report-columns = Nombre, ID de miembro, Estado, Resueltas, De, Pistas, Reveladas, Inicio, Última jugada, Sin resolver
report-state-finished = terminada
report-state-revealed = terminada con { button-reveal }
report-state-playing = en curso
report-state-gave-up = se rindió
report-state-unfinished = sin terminar
report-state-absent = sin empezar

## Alone, in direct messages

started-here =
    Aquí tienes tu pasatiempo, con { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }.
needs-server = Eso solo funciona en un servidor que me haya añadido.
stats-only-own = Aquí solo puedo mostrar tus propias estadísticas.
remind-set = Te enviaré un mensaje directo a las { $time } ({ $zone }) los días en que toque repasar palabras. /remind off:True lo desactiva.
remind-none = No tienes ningún recordatorio. Crea uno así: /remind time:18:00 timezone:Asia/Seoul
remind-stopped = No te enviaré más recordatorios.
remind-needs-zone = Indica también tu zona horaria: escribe una ciudad en la opción timezone y elige de la lista.
reminder = Toca repasar algunas de tus palabras.
reminder-line = { $language }: { $count }

## Matches

match-title = 🏁 Concurso · { $title }
match-made = Tu concurso está en { $channel }. Pulsa { button-start } allí cuando se hayan unido todos.
match-rules = Rondas: { $rounds }, de { $seconds } segundos cada una. Todos los que aciertan suman puntos.
match-how-to-answer = Responde en privado: pulsa { button-answer } para escribir o { button-spell } para tocar fichas. Tienes tres intentos.
match-how-to-choose = Toca una de las cuatro respuestas. Tienes un solo intento.
match-teams = Equipos: { $count }. Cada equipo puntúa con el promedio de sus miembros.
match-team = { $colour } Equipo { $number }
match-players = Jugadores: { $count }
match-lobby-closes = También puedes unirte más tarde, respondiendo. Si no se inicia, el concurso se cierra { $time }.
match-joined = Ya estás dentro. Las rondas aparecerán en este canal.
match-joined-team = Ya estás dentro: { $team }. Las rondas aparecerán en este canal.
match-started = El concurso ha empezado.
match-may-not-start = Solo quien creó este concurso, o un moderador, puede iniciarlo.
match-round = Ronda { $round } de { $rounds }
match-ends = termina { $time }
match-next = Siguiente ronda { $time }
match-had-it = ✅ Aciertos: { $right } de { $players }.
match-right = ✅ Correcto: { points }.
match-unranked = Estos puntos no cuentan para la clasificación porque tú aportaste la palabra o la viste en las últimas 24 horas.
match-wrong = ❌ No es esa.
match-tries = Intentos que te quedan: { $count }.
match-no-tries = No te quedan intentos en esta ronda.
match-already-right = Esta ya la acertaste. Espera a la siguiente ronda.
match-round-over = Esa ronda ya terminó.
match-no-round = Ahora mismo no hay ninguna ronda abierta.
match-place = Puesto { $rank } de { $players }, con { points }
match-own-misses = Estas se te escaparon. Volverán con /practice.
match-not-joined = No participaste en este concurso.
match-not-in-chat = 🤫 { $name }, en un concurso lo que escribas aquí no da puntos, y todos pueden leerlo. Usa los botones de la ronda.
match-no-help = En un concurso no hay pistas, ni ficha para imprimir hasta que termine.
match-unstarted = Este concurso se cerró antes de empezar.
match-deserted = Nadie respondió durante tres rondas, así que el concurso se ha cerrado.
match-needs-crossword = Un concurso necesita un crucigrama, y ese archivo es una sopa de letras.
match-too-few-choices = No tengo suficientes palabras para ofrecer cuatro respuestas. Añade más u omite la opción answers.

## The board

someone = alguien
heading-solved = Resueltas
page-number = Página { $page } de { $pages }
board-standings = Puntos
board-progress = Resueltas: { $solved } de { $total }
board-solved = 🎉 ¡Las { $total } resueltas!
board-finished = Terminado, con { $solved } de { $total } resueltas
board-ended = Partida terminada con { $solved } de { $total } resueltas
board-timed-out = Partida cerrada con { $solved } de { $total } resueltas
board-unranked = Sin clasificación: los puntos de esta partida no cuentan para la clasificación.
board-partly-unranked = Clasificación parcial: las palabras vistas o que dieron puntos en las últimas 24 horas no cuentan para la clasificación.
board-alt = { $title }: una cuadrícula de { $size } casillas. { $progress }
how-to-type = Escribe una respuesta en este canal.
how-to-press = Pulsa Responder o usa /guess para dar una respuesta.
how-to-play-solo = Pulsa { button-answer } para escribir.
how-to-spell = ¿No tienes el teclado? Pulsa { button-spell } y toca las casillas.
how-readings-work = Si la pista da el sonido, las letras latinas no cuentan. Escribe en la escritura original, o pulsa { button-spell } y toca las casillas.
how-to-find = Indica dónde está cada palabra: la palabra y un extremo (apple b3), o los dos extremos (b3 f3).
how-bonus-works = ✦ marca una palabra extra: da puntos, pero no hace falta para terminar.
how-to-go-on = /print crea una ficha para imprimir de este pasatiempo.

## Buttons (80 characters at most) and forms (45)

button-answer = Responder
button-spell = Deletrear
button-hint = Pista
button-reveal = Revelar
button-undo = Deshacer
button-next-clue = Siguiente
button-choose-clue = Lista
button-board = Tablero
button-give-up = Rendirse
button-keep-playing = Seguir jugando
button-more-clues = Más definiciones
button-page = Ir a la página { $page }
button-again = Jugar otra vez
button-next-lesson = Siguiente lección
button-misses = Practicar las que faltaron
button-class-misses = Crear partida con las falladas
button-practise = Practicar { $language }
button-stop-reminders = Desactivar recordatorios
button-play = Jugar
button-solution = Solución
button-share = Compartir
button-join = Unirme
button-start = Empezar
button-own-result = Mi resultado
button-thread = Empezar en un hilo
button-another-way = Leerla de otra forma
button-in-letters = Usar una cuadrícula de letras
button-word-search = Hacer una sopa de letras
button-edit = Editar la lista
button-remove = Eliminar el mazo
button-daily-off = Desactivar: { $time } · { $source }
button-use-language = Hablar español en este servidor
button-server-settings = Usar los ajustes del servidor
button-forget = Borrar mis datos
form-answer = Cualquier respuesta vale en cualquier campo
form-find = Palabra y posición, como: apple b3
form-words = Palabras y definiciones, una por línea
form-words-example =
    gato: una mascota que ronronea
    oso polar: un cazador blanco
form-language = Idioma (opcional)

## Starting and playing

started =
    Tu pasatiempo está en { $channel }, con { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }.
started-with-bridges = Palabras extra añadidas para enlazarlas: { $count }.
started-by-supplier = Tú trajiste estas palabras: puedes jugar, pero tus puntos de aquí no cuentan para la clasificación.
board-delayed = Discord va lento, así que el tablero llegará en un momento.
board-moved = El tablero está al final del canal.
cannot-tick = Aquí no puedo poner ✅ a las respuestas correctas, pero igualmente dan puntos.
one-source = Elige una sola fuente de palabras: words, file, deck o topic.
lesson-or-topic = Elige una lección o un tema, no ambos.
file-names-a-path = Ese archivo toma sus palabras de otro. Sube ese otro o pon las palabras dentro de este.
download-failed = No pude descargar ese archivo de Discord. Vuelve a adjuntarlo.
which-way = ¿Cuál es la forma correcta de leer tu lista? Cada respuesta va antes de su definición.
game-begun = Alguien ya ha jugado en esa partida. Termínala o usa /end, y repite el comando.
deck-changed = Ese mazo cambió desde entonces. Vuelve a enviar la lista.
channel-has-game = Ya hay una partida en este canal. Termínala, usa /end o empieza la tuya en un hilo.
thread-has-game = Ya hay una partida en este hilo. Termínala o usa /end.
voice-chat-has-game = Ya hay una partida en este canal. Termínala o usa /end.
draft-gone = Esa solicitud caducó. Vuelve a usar el comando.
no-game = Aquí no hay ninguna partida en curso. Empieza una con /crossword o /wordsearch.
daily-not-begun = Primero pulsa { button-play } en el pasatiempo de hoy.
game-elsewhere = Aquí no hay ninguna partida abierta, pero sí en { $channel }.
game-gone = Esa partida ya no existe. Empieza otra con /crossword.
game-over = Esa partida ya terminó.
already-done = Eso ya está hecho.
may-not-start = En este servidor, solo algunos miembros pueden empezar una partida compartida. Puedes jugar a solas con /practice solo:True.
may-not-end = Solo quien empezó esta partida, o un moderador, puede terminarla.
give-up-confirm = ¿Te rindes en este pasatiempo diario? No podrás empezarlo de nuevo.
solo-ends-by-button = Aquí no hay partida compartida. Para terminar la tuya, usa /board y pulsa { button-give-up }.
ended = La partida ha terminado.
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
guess-right = ✅ { $guess }: { points }.
guess-unranked = ✅ { $guess }: { points }, fuera de la clasificación porque ya viste las palabras.
guess-late = ✅ { $guess }: { $points }, fuera de la clasificación porque este reto ya ha cerrado.
guess-scored-before = ✅ { $guess }: { points }, fuera de la clasificación porque ya sumaste puntos con esta palabra en las últimas 24 horas.
guess-rest = ⏳ Podrás volver a responder { $time }.
guess-cooling = ⏳ { $guess }: no se evalúa durante tu tiempo de espera, que termina { $time }.
guess-over-limit = ⏳ Son demasiados fallos. En esta partida ahora tienes un intento cada { $seconds } segundos.
guess-empty = Escribe una respuesta en al menos un campo.
guess-just-taken = 👍 { $guess }: correcto, pero alguien se te adelantó por poco.
guess-close-article = 🤏 { $guess }: la palabra es correcta, pero no el artículo.
guess-close-tone = 🤏 { $guess }: casi, pero falla un tono.
guess-close-mark = 🤏 { $guess }: casi, pero falla un acento o un signo.
guess-close-cell = 🤏 { $guess }: casi, pero falla una casilla.
guess-close-letter = 🤏 { $guess }: casi, pero falla una letra.
guess-is-clue = ✍️ { $guess }: eso es solo la definición. Pon la palabra en su propia escritura o con otra grafía.
guess-recalled = 🔎 { $guess }: esa es la palabra, y vale 1 punto. Ahora busca dónde está.
guess-wrong = ❌ { $guess }: no es una de las respuestas.
guess-needs-script = ✍️ { $guess }: en esta partida solo valen las respuestas en la escritura del idioma.
guess-synonym = 🔁 { $guess }: significado correcto, pero es otra palabra.
guess-taken = ☑️ { $guess }: ya está resuelta.
guess-needs-place = 📍 { $guess }: di dónde empieza o termina, como apple b3.
guess-wrong-place = 📍 { $guess }: la palabra es correcta, pero no el lugar.
hint-across = 💡 Mira la { $number } horizontal.
hint-down = 💡 Mira la { $number } vertical.
hint-so-far = { $clue } · { $cells }
hint-marked = 💡 La palabra { $number } empieza en { $square }.
hints-left = Pistas que te quedan en esta partida: { $count }.
hints-used = Ya usaste tus { $limit } pistas de esta partida. /hint reveal:True revela una palabra.
reveals-used = Ya revelaste tus { $limit } palabras de esta partida.
revealed = 🏳️ { $number } es **{ $word }** · { $clue }
tiles-how = Toca en orden las casillas que faltan. Una ficha se puede usar dos veces. Las fichas dan la mitad de puntos.
tiles-tries = Intentos con fichas que te quedan para esta palabra: { $count }.
tiles-spent = No te quedan intentos con fichas para esta palabra. Aún puedes escribirla o revelarla con /hint reveal:True.
tiles-spent-solo = No te quedan intentos con fichas para esta palabra. Aún puedes escribirla o pulsar { button-reveal }.
tiles-close = 🤏 { $guess }: casi, pero falla la casilla { $cell }.
note-practice = Palabras que toca repasar en este pasatiempo: { $count } de { $total }.
practice-resumed = Esta es tu práctica pendiente. Termínala o ríndete para empezar otra.
nothing-to-print = Aún no ha habido ningún pasatiempo en este canal. Empieza uno con /crossword.
print-clue-too-tall = La definición { $number } ocupa más de una página. Acórtala.
print-too-long = Las definiciones superarían el límite de { $limit } páginas. Acórtalas.
versions-over-limit = Un PDF admite como máximo { $limit } versiones de un pasatiempo de hasta { $words } palabras.
too-few-versions = Cuadrículas distintas que salieron con estas palabras: solo { $count }. Pide menos versiones o usa más palabras.
printed-with-key = Aquí tienes la ficha, con la solución en una página aparte.
printed-without-key = Aquí tienes la ficha. La solución y el banco de palabras se podrán imprimir cuando termine la partida.
printed-daily = Aquí está la ficha. La solución y el banco de palabras se podrán imprimir cuando salga el próximo pasatiempo diario.

## Trouble

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-attach-files = Adjuntar archivos
permission-add-reactions = Añadir reacciones
permission-read-history = Leer el historial de mensajes
permission-create-threads = Crear hilos públicos
permission-send-in-threads = Enviar mensajes en los hilos
permissions-missing = Me faltan estos permisos en { $channel }: { $permissions }. Quien gestione el canal puede dármelos en Editar canal, Permisos.
needs-manage-server = Para eso hace falta el permiso Gestionar servidor.
post-forbidden = No tengo permiso para publicar ahí. Necesito { permission-view-channel }, { permission-send-messages }, { permission-attach-files } y { permission-read-history } y, para los hilos, { permission-create-threads } y { permission-send-in-threads }.
post-refused = Discord rechazó la publicación ({ $reason }).
channel-gone = Ese canal ya no existe.
discord-unavailable = Discord no respondió. Inténtalo de nuevo en un momento.
too-many-puzzles = Eso supera el límite de { $limit } pasatiempos por minuto. Inténtalo de nuevo en un momento.
busy = Ahora mismo estoy ocupado. Inténtalo de nuevo en un momento.
fault = Algo falló por mi parte. Inténtalo de nuevo en un momento.

## Standings

leaderboard-title = Clasificación
leaderboard-empty = Aún no hay puntos. Empieza una partida con /crossword.
leaderboard-hidden = Ya no apareces en la clasificación ni en los resultados diarios de este servidor. Vuelve con /leaderboard hide:False.
leaderboard-shown = Apareces en la clasificación de este servidor.
stats-alt = { $name }. Puntos: { $points }. Palabras sabidas: { $known }. Racha diaria: { $streak }.
stats-hardest = Tus palabras más difíciles, que volverán con /practice:
stats-hidden = Ese miembro mantiene sus estadísticas en privado.
forget-confirm = Esto borra para siempre tu nombre y tus puntos, rachas, partidas individuales, resultados de tareas e historial de práctica en todos los servidores, además de tu recordatorio y tus mazos privados. Los mazos que añadiste a un servidor se quedan en él. Si solo quieres salir de la clasificación, usa /leaderboard hide:True.
forget-leaves-posts = Los mensajes de partidas terminadas y pasatiempos diarios anteriores se quedan en sus canales.
forgotten = Tus datos se han borrado.

## Decks and settings

unknown-deck = Aquí no hay ningún mazo llamado «{ $name }». /deck list muestra los que hay.
deck-gone = Ese mazo se ha eliminado.
deck-needs-name = El mazo necesita un nombre.
deck-none = Aquí no hay mazos. Añade uno con /deck add.
deck-list = Mazos ({ $count }):
deck-line = **{ $name }** · { $language } · palabras: { $count } · { $owner }
deck-added = Guardé «{ $name }». Palabras nuevas: { $count }. En total: { $total }. Juégalo con la opción deck de /crossword, /practice o /daily set.
deck-lessons = Lecciones: { $count }. /deck show las muestra, y con la opción lesson juegas una.
deck-lesson-runs = Las lecciones { $first } a { $last } son sus palabras en orden, de veinte en veinte.
deck-updated = Palabras que ya estaban y ahora tienen las definiciones de esta lista: { $count }.
deck-replaced = Palabras que tenía antes y que esta lista sustituye: { $count }.
deck-not-replaced = El mazo sigue igual, porque parte de la lista nueva quedaría fuera. Corrige primero esto:
deck-other-language = Ese mazo está en { $language }. Omite el idioma o elige otro nombre.
deck-not-yours = Solo el dueño de «{ $name }», o un moderador, puede modificarlo.
deck-confirm-removal = ¿Eliminar «{ $name }» para siempre? Palabras que contiene: { $count }.
deck-removed = Eliminé «{ $name }».
deck-exported = Aquí tienes «{ $name }», para abrirlo en una hoja de cálculo o importarlo en Anki.
deck-fed-a-daily = Un reto diario usaba ese mazo. Asígnale otro con /daily set o detenlo con /daily off.
deck-seen = Durante un día, tus puntos por estas palabras no contarán para la clasificación.
deck-in-game = Las palabras de ese mazo están en una partida que sigue en curso, y otro tablero las revelaría. Termina esa partida o usa /practice solo:True.
deck-in-daily = Las palabras de ese mazo están en un reto diario o una tarea en curso, y otra partida las revelaría. Usa otro mazo hasta que cierre, o resuelve ese pasatiempo y luego usa /practice solo:True.
lesson-in-play = Las palabras de esa lección están en un pasatiempo que sigue abierto, y otro tablero las delataría. Termínalo o elige otra lección.
too-many-decks = Se alcanzó el límite de { $limit } mazos. Elimina uno primero.
decks-too-big = Los mazos de aquí superarían su límite de { $limit } MB. Elimina uno primero.
too-many-blocked = Un servidor puede bloquear como máximo { $limit } palabras.
settings-heading = Ajustes de este servidor. Para cambiar uno, indica su opción en /settings; auto restablece un idioma.
settings-channel-heading = Ajustes de { $channel } y sus hilos. 📌 marca los propios del canal.
settings-own-channels = Canales con ajustes propios: { $channels }
settings-not-for-channel = Un canal puede tener sus propios valores de language, clues, strictness y cooldown. Cambia los demás sin la opción channel.
language-set = Ahora hablo español con todos en este servidor. Para deshacerlo, usa /settings interface:auto.
seconds = { $seconds } s
on = activado
off = desactivado

## Help

help =
    { "**" }Empezar**
    `/crossword language:Korean lesson:1` empieza el curso incorporado. Para tu propia lista, añade `words` o `file`.

    { "**" }Responder**
    { $how } Si no tienes teclado para el idioma, usa letras latinas o pulsa { button-spell }.
    ✅ puntúa · 👍 correcto, pero se te adelantaron · 🤏 casi · 🔁 significado correcto, pero otra palabra · ⏳ tiempo de espera

    { "**" }Sigue jugando**
help-moderators =
    { "**" }Moderadores**
    `/daily set` publica un reto cada día, `/deck add` guarda una lista, `/homework set` asigna una lección a una clase y `/settings` fija los valores predeterminados.
help-credits = Palabras de WordNet, Wiktionary, Unicode CLDR, JMdict y EDICT (EDRDG), CC-CEDICT y WikDict. Algunas definiciones las escribió un modelo. Emojis de Twemoji. Esta traducción la hizo un modelo de lenguaje.
locale-name = Español

## Descriptions of commands and options, and the names of choices: 100 characters at most

command-crossword = Empieza un crucigrama, en cualquier idioma
command-wordsearch = Empieza una sopa de letras, en cualquier idioma
command-match = Juega un crucigrama definición a definición: todos los que aciertan suman puntos
command-guess = Responde en privado
command-hint = Revela un poco de una palabra
command-board = Trae el tablero al final del canal
command-end = Termina la partida y muestra la solución
command-leaderboard = Muestra quién tiene más puntos
command-stats = Muestra puntos, palabras sabidas y racha
command-daily = Publica un reto cada día
command-daily-set = Crea o cambia el reto diario de un canal
command-daily-status = Muestra los retos diarios de este servidor y los que fallaron
command-daily-off = Detén el reto diario de un canal
command-deck = Gestiona las listas de palabras guardadas en este servidor
command-deck-add = Guarda una lista de palabras o amplía una
command-deck-list = Muestra los mazos de este servidor
command-deck-show = Muestra las palabras de un mazo
command-deck-export = Descarga un mazo en CSV, para Anki o una hoja de cálculo
command-deck-remove = Elimina un mazo
command-practice = Empieza un crucigrama con las palabras que estás a punto de olvidar
command-print = Obtén el pasatiempo de este canal, o una lección, como ficha en PDF
command-homework = Pon un pasatiempo de tarea a una clase y mira quién lo ha hecho
command-homework-set = Publica un pasatiempo que cada alumno resuelve en privado
command-homework-report = Muestra quién empezó, hasta dónde llegó y las palabras más falladas
command-homework-close = Cierra una tarea ahora y deja ver su solución
command-remind = Recibe un mensaje directo los días en que toque repasar palabras
command-settings = Muestra o cambia los ajustes de este servidor
command-forget-me = Borra todo lo que el bot ha guardado sobre ti
command-help = Cómo se juega
option-language = El idioma de las respuestas
option-words = Tus propias palabras, así: gato:una mascota; tigre:un gran felino
option-file = Una lista (texto, CSV, hoja de cálculo, Anki, JSON) o un pasatiempo ya hecho (ipuz, puz)
option-deck = Una lista de palabras guardada
option-topic = Un tema de las palabras integradas
option-lesson = Una lección del curso o del mazo: número, intervalo como 1-7 o nombre
option-style = La forma de la cuadrícula
option-show = Lo que muestra la lista del tablero
option-level = La dificultad
option-count = Cuántas palabras
option-seconds = Segundos por ronda (20 por defecto)
option-teams = En cuántos equipos repartir a los jugadores
option-answers = Cómo responden los jugadores
option-size = Casillas por lado
option-height = Filas, si la cuadrícula no es cuadrada
option-clues = El idioma de las pistas incorporadas, o imágenes, frases o lecturas
option-bridges = Máximo de palabras extra que añadir para enlazar tu lista
option-case = Mayúsculas o minúsculas en la cuadrícula
option-encoding = Para una lista escrita con una fuente antigua birmana o nepalí
option-answer = Tu respuesta; en una sopa de letras, con su posición (apple b3)
option-clue = Qué definición, como 3a (horizontal) o 5d (vertical)
option-reveal = Revelar la palabra entera, sin puntos
option-period = Qué puntos contar
option-only-language = Contar solo este idioma
option-hide = Sal de la clasificación o vuelve a ella
option-member = De quién mostrar las estadísticas
option-time = Cuándo publicar, en formato de 24 horas, como 08:00
option-timezone = La zona horaria; escribe una ciudad
option-channel = Qué canal, si no es este
option-mode = Una copia privada por persona o un tablero compartido
option-ping = Un rol al que mencionar
option-due = Cuándo cierra: una fecha como 2027-03-15, un día de la semana o 3d
option-homework = Qué tarea, si no es la última de este canal
option-remind-time = Cuándo avisarte, en formato de 24 horas, como 18:00
option-remind-off = Desactivar los recordatorios
option-deck-lesson = La lección a la que pertenecen estas palabras
option-show-lesson = Ir a esta lección
option-settings-channel = Fijar language, clues, strictness o cooldown solo para este canal
option-server-timezone = La zona horaria del servidor, para las tareas; escribe una ciudad
option-only-channel = Contar solo este canal y sus hilos
option-first-lesson = La lección por la que empezar; luego el reto diario va avanzando
option-pace = Días por lección
option-deck-name = El nombre del mazo
option-replace = Sustituir las palabras del mazo por esta lista, en vez de añadirla
option-solo = Practica en privado, a solas
option-paper = El tamaño del papel
option-word-bank = Mostrar las respuestas encima de las definiciones
option-versions = Cuántas cuadrículas distintas con las mismas palabras, para que nadie copie al de al lado
option-default-language = El idioma que se usa si no se indica ninguno
option-interface = El idioma que habla el bot aquí
option-strictness = Qué tan exacta debe ser una respuesta
option-cooldown = Segundos tras puntuar en los que no se evalúan las respuestas de un miembro
option-threads = Empezar cada partida en un hilo
option-starters = Quién puede empezar partidas compartidas
option-starter-role = Permitir que solo este rol y los moderadores empiecen partidas compartidas
option-block = Palabras que excluir de los pasatiempos integrados, separadas por comas
option-unblock = Una palabra que volver a permitir
choice-freeform = Forma libre
choice-mini = Mini
choice-british = Británico
choice-american = Americano
choice-wordsearch = Sopa de letras
choice-easy = Fácil
choice-medium = Medio
choice-hard = Difícil
choice-clues = Definiciones
choice-words = Palabras
choice-upper = Mayúsculas
choice-lower = Minúsculas
choice-unicode = Unicode (no convertir nunca)
choice-zawgyi = Zawgyi (birmano)
choice-preeti = Preeti (nepalí)
choice-pictures = Imágenes
choice-sentences = Frases
choice-readings = Lecturas
choice-week = Esta semana
choice-month = Este mes
choice-all = Desde siempre
choice-solo = Individual
choice-together = En equipo
choice-type = Escribir o tocar fichas
choice-choose = Elegir una de cuatro
choice-a4 = A4
choice-letter = Carta (EE. UU.)
choice-auto = Automático
choice-lenient = Aceptar respuestas romanizadas
choice-script = Solo la escritura propia del idioma
choice-exact = Escritura propia, con acentos exactos
choice-everyone = Todos
choice-moderators = Moderadores
topic-animals = Animales
topic-food = Comida y bebida
topic-nature = Naturaleza
topic-body = El cuerpo
topic-people = Personas
topic-clothes = Ropa
topic-home = La casa
topic-school = La escuela
topic-work = El trabajo
topic-travel = Viajes
topic-city = En la ciudad
topic-sport = Deportes
topic-arts = Las artes
topic-time = El tiempo y el calendario
topic-colours = Colores
topic-technology = Tecnología

## The course's lessons

lesson-1 = Saludos
lesson-2 = Personas
lesson-3 = Preguntas
lesson-4 = Los números
lesson-5 = La familia
lesson-6 = Comida y bebida
lesson-7 = Primeros verbos
lesson-8 = Los días
lesson-9 = Primeros adjetivos
lesson-10 = En casa
lesson-11 = Mi día
lesson-12 = La hora
lesson-13 = Colores y formas
lesson-14 = El cuerpo
lesson-15 = En la ciudad
lesson-16 = Cómo llegar
lesson-17 = Frases útiles
lesson-18 = En la escuela
lesson-19 = La ropa
lesson-20 = Frutas y verduras
lesson-21 = Cantidades
lesson-22 = De compras
lesson-23 = El transporte
lesson-24 = Meses y estaciones
lesson-25 = El tiempo
lesson-26 = Mascotas y granja
lesson-27 = Profesiones
lesson-28 = Sentimientos
lesson-29 = Pequeñas palabras útiles
lesson-30 = Tiempo libre
lesson-31 = En el restaurante
lesson-32 = La salud
lesson-33 = Los viajes
lesson-34 = Hablar y pensar
lesson-35 = Cosas de la casa
lesson-36 = La naturaleza
lesson-37 = El deporte
lesson-38 = Teléfonos e informática
lesson-39 = Describir cosas
lesson-40 = En la cocina
lesson-41 = En movimiento
lesson-42 = En el trabajo
lesson-43 = Describir personas
lesson-44 = Tareas del hogar
lesson-45 = Música y arte
lesson-46 = Animales salvajes
lesson-47 = Fiestas
lesson-48 = Los estudios
lesson-49 = Materiales
lesson-50 = El mundo
