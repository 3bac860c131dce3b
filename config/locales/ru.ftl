### Model-translated from en.ftl. No native speaker has checked it.

## Refusals: languages, options and puzzles

unknown-language = Я не знаю языка «{ $name }». Укажите его английское название, самоназвание или код, например Korean, 한국어 или ko.
no-vocabulary = Для языка { $language } нет встроенных слов. Добавьте свой список.
no-course = Для этого языка ({ $language }) нет встроенного курса. Не указывайте урок или принесите свой список.
unknown-lesson = Урока «{ $lesson }» нет. Укажите номер от { $first } до { $last } или диапазон, например { $range }.
lesson-names = Подойдёт и название, например: { $names }
one-lesson-only = В этом списке только один урок — номер { $number }. Не указывайте параметр lesson или начните каждый урок с заголовка на отдельной строке.
unknown-topic = Для языка { $language } нет темы «{ $topic }». Выберите из этих: { $topics }.
too-few-words = Нужно хотя бы два подходящих слова. Добавьте ещё, вот так: cat:a pet; tiger:a big cat
count-out-of-range = Число слов в головоломке — от 2 до { $most }.
size-malformed = «{ $text }» — не размер. Напишите так: 12 или 15x10.
size-out-of-range = Число клеток на стороне сетки — от { $least } до { $most }.
size-not-for-style = В этом стиле сетка квадратная, таких размеров: { $sizes }.
style-unfillable = Сдаюсь: словами языка { $language } не удалось заполнить сетку этого стиля. Стиль freeform подходит для любого языка.
fill-impossible = Этими словами шаблон не заполнить: все варианты проверены. Добавьте чёрных клеток или возьмите словарь побольше.
fill-gave-up = Мне не удалось заполнить шаблон, хотя решение может существовать. Попробуйте другой seed, больше чёрных клеток или словарь побольше.
pattern-malformed = Ошибка в строке { $line } шаблона. Ряды должны быть одной длины: # — чёрная клетка, . — белая.
pattern-lone-square = Клетка шаблона в ряду { $row }, столбце { $column } не входит ни в одно слово.
dictionary-bad-score = Строка { $line } словаря, «{ $text }», не в формате WORD или WORD;score.
word-search-unfillable = Не удалось спрятать слова так, чтобы каждое читалось лишь раз. Возьмите слова подлиннее или другой размер.
grid-malformed = Сетка этой головоломки повреждена или неполна.
grid-answer-differs = Ответ в ряду { $row }, столбце { $column } не совпадает с сеткой.
grid-run-unclued = У слова в ряду { $row }, столбце { $column } должно быть ровно одно определение.
grid-word-twice = Одно из слов читается второй раз, начиная с ряда { $row }, столбца { $column }.

## Refusals: files

file-too-big = Файл больше допустимых { $limit } МБ.
file-unpacks-too-big = После распаковки файл больше допустимых { $limit } МБ. Экспортируйте его без медиафайлов.
file-not-a-list = Этот файл — не список слов. Подойдут текст, CSV, электронная таблица, экспорт из Anki, JSON или YAML.
file-other-format = Этот файл в формате { $format }, который я не читаю. Вставьте слова из него или сохраните их как текст, CSV или xlsx.
file-is-a-puzzle = В этом файле готовая головоломка, а здесь нужен список слов.
file-damaged = Файл повреждён ({ $reason }). Экспортируйте его заново.
file-bad-json = В файле некорректный JSON: { $reason }.
file-bad-encoding = В строке { $line } файла повреждён символ. Исправьте его и сохраните файл в UTF-8.
list-empty = В списке не нашлось слов. Пишите по одному на строке, вот так: cat:a pet
list-on-one-line = Весь список записан одной строкой, и непонятно, где кончается каждая запись. Пишите каждую с новой строки или ставьте после неё точку с запятой.
list-too-long = Максимум слов в списке или колоде: { $limit }.
list-too-big = Максимум текста в списке или колоде: { $limit } МБ. Сократите определения или разделите слова на части.
list-too-big-to-keep = Список слишком велик, чтобы хранить его до вашего ответа: допустимо { $limit } МБ в сжатом виде. Разделите его на списки поменьше.
file-too-many-values = В файле слишком много значений (максимум: { $limit }).
file-too-many-sheets = В файле слишком много листов (максимум: { $limit }). Разделите его на несколько файлов.
no-such-column = В этом списке нет столбца { $column }.
no-such-sheet = В этом файле нет листа «{ $name }».
sheet-names = Его листы: { $names }
no-such-way = Способов прочитать этот список я вижу только { $count }.
puzzle-other-format = Это головоломка в формате { $format }, который я не читаю. Сохраните её как .ipuz или .puz.
puzzle-unsupported = Я не могу запустить эту головоломку: в ней { $feature }.
feature-kind = сетка не обычного кроссворда и не поиска слов
feature-bars = есть перегородки между клетками
feature-directions = есть слова не по горизонтали и не по вертикали
feature-no-solution = решение отсутствует или зашифровано
puzzle-clue-without-square = Для определения { $number } в сетке нет клетки с номером.
puzzle-clue-too-long = Определение «{ $clue }» слишком длинное. Максимум символов: { $limit }.
puzzle-word-not-in-grid = Слова «{ $word }» нет в сетке этой головоломки.
puz-only-crosswords = В файле .puz хранятся только кроссворды. Используйте .ipuz.
puz-one-cell-word = В файл .puz нельзя записать слово из одной клетки «{ $word }». Используйте .ipuz.
puz-cell-unfit = В клетке файла .puz помещается одна буква Latin-1, поэтому «{ $cell }» записать нельзя. Используйте .ipuz.
pdf-failed = Не удалось сделать PDF из этой головоломки.

## Why a word was left out

word-too-long = Слово «{ $word }» пропущено: максимум клеток — { $limit }.
word-has-no-letters = Слово «{ $word }» пропущено: в нём нет букв.
word-starts-with-mark = Слово «{ $word }» пропущено: оно начинается с диакритического знака. Сначала введите букву.
word-missing = У определения «{ $clue }» нет слова.
word-in-other-script = Слово «{ $word }» пропущено: не все его знаки из письменности языка { $language }. Используйте в списке одну письменность или укажите другой язык.
word-undrawable = Слово «{ $word }» пропущено: в моих шрифтах нет символа { $character }.
word-needs-clue = Слово «{ $word }» пропущено: у него нет определения, а для анаграммы оно слишком короткое. Добавьте определение.

## Remarks on a list

note-line = Строка { $line }: { $reason }
note-title = Строка { $line }: текст «{ $text }» похож на заголовок и пропущен.
note-lesson-heading = Строка { $line }: текст «{ $text }» похож на заголовок и стал названием урока.
note-header = Строка { $line }: текст «{ $text }» содержит названия столбцов и пропущен.
note-no-clue = Строка { $line }: у текста «{ $text }» нет определения. Он принят за слово.
note-turned = Строка { $line }: в тексте «{ $text }» порядок не такой, как в остальных строках, поэтому части переставлены.
note-duplicate = Строка { $line }: «{ $word }» уже есть в строке { $first }, поэтому они объединены.
note-clue-shortened = Строка { $line }: определение сокращено. Максимум символов: { $limit }.
note-column-unused = Столбец { $column } не использован.
note-sheet = Из листов файла прочитано: { $name }
note-doubt = Этот список можно прочитать несколькими способами. Выбран первый:
way = ({ $number }) { $entries }
note-preview = Прочитано так: { $entries }
note-language-assumed = Похоже, язык списка — { $language }. Его можно изменить параметром language.
note-first-word-is-answer = Первое слово каждой строки принято за ответ, а остальное — за определение. Если ответ — вся строка, поставьте в её конце двоеточие.
note-swapped = Похоже, в этом списке определения стоят первыми, поэтому ответом считается то, что идёт после них.
note-zawgyi = Список набран в Zawgyi и переведён в Unicode. Чтобы оставить его как есть, задайте параметру encoding значение unicode.
note-zawgyi-mixed = В списке смешаны Zawgyi и Unicode. Преобразованы только слова в Zawgyi, например: { $words }
note-sampled = Слов в списке: { $total }, из них выбрано: { $count }.
note-same-cells = Слово «{ $word }» пропущено в этой головоломке: у него те же клетки, что у слова «{ $other }».
note-no-room = Слово «{ $word }» пропущено: оно не помещается в { $size }.
note-no-room-count = Слова урока, не поместившиеся в { $size }: { $count }.
note-clue-tells = Подсказка к слову «{ $word }» выдаёт ответ «{ $other }».
note-clue-undrawable = На картинках в определении к слову «{ $word }» не будет символа { $character }: его нет в моих шрифтах.
note-themes-seated = Вписано тематических слов — { $count } из { $total }: { $words }.
note-themes-count = Вписано тематических слов: { $count }.
note-themes-dropped = Этим словам не нашлось места в сетке: { $words }
note-lesson-in-play = Слова этого урока, пропущенные из-за другой открытой головоломки: { $count }.
note-no-sentence = Слова без примера, для которых подсказкой служит только значение: { $count }.
note-no-reading = Слова без чтения, для которых подсказкой служит только значение: { $count }.
note-clues-unchecked = Подсказки к этим словам взяты из словаря и не проверены. Просмотрите их или дайте свои: { $words }
note-scattered = У этих слов мало общих клеток, поэтому больше трети стоят отдельно. Им лучше подойдёт другая сетка.
note-more = …и ещё { $count }.

## Puzzles on boards and paper

kind-crossword = Кроссворд
kind-word-search = Поиск слов
heading-across = По горизонтали
heading-down = По вертикали
heading-words = Найдите слова
clue-anagram = Анаграмма: { $cells }
clue-bonus = бонус
sheet-key = Ответы
sheet-name = Имя
sheet-version = Вариант { $number }
lesson-number = Урок { $number }
lesson-range = Уроки { $first }–{ $last }
credit = По материалам: { $sources }

## Offline pages. A script fills their gaps, so they cannot choose a plural form. Keep the buttons short.

page-needs-script = Для этой страницы нужен JavaScript.
page-all-levels = Все уровни
page-next-level = Следующий уровень
page-play-level = Пройти уровень { $number }
page-word-count = Слов: { $count }
page-zoom = Зум
page-previous-clue = Предыдущее определение
page-next-clue = Следующее определение
page-type-here = Ответ
page-enter = Слово готово
page-cancel = Отмена
page-check = Проверить
page-reveal = Раскрыть
page-clear = Стереть
page-word = Слово
page-puzzle = Всё
page-tally = { $count } из { $total }
page-bonus-words = ✦ Бонусные слова
page-about-bonus = Они стоят в серых клетках и лишь связывают остальные слова. Закончить можно и без них.
page-help-crossword = Выберите клетку или определение. Затем напечатайте слово или нажмите «{ button-spell }» и сложите его из фишек. Enter ведёт дальше, ↑ и ↓ меняют определение, Esc отменяет ввод. По сетке можно двигаться стрелками, а пробел меняет направление.
page-help-search = Проведите по слову или нажмите на его первую и последнюю клетки. На клавиатуре двигайтесь стрелками: Enter или пробел отмечает начало и конец, Esc снимает выделение.
page-too-long = Слово «{ $word }» слишком длинное.
page-clashes = Слово «{ $word }» не подходит к уже разгаданным клеткам.
page-full-but-wrong = Сетка заполнена, но в ней есть ошибка. «{ page-check }» покажет, где именно.
page-wrong-in = Здесь есть ошибка: { $clue }
page-is-right = Верно.
page-right-so-far = Пока всё верно.
page-nothing-to-check = Проверять пока нечего.
page-choose-word = Сначала выберите слово в списке.
page-ask-reveal = Раскрыть всё решение?
page-ask-clear = Стереть всё и начать заново?
page-all-revealed = Все слова раскрыты.
page-word-cleared = Слово стёрто.
page-cleared = Все ответы стёрты.
page-other-end = Теперь выберите другой конец слова.
page-found = Найдено: { $word }
page-found-already = Это слово вы уже нашли: { $word }
page-no-word = Такого слова не загадано.
page-not-straight = Слова идут только по прямой.
page-left-to-find = Осталось найти слов: { $count }.
page-still-hidden = Слово ещё не найдено. Клеток в нём: { $count }.
page-finished = Головоломка завершена.
page-solved = Разгадано. Отлично!
page-solution = Вот решение
page-result = Слов: { $total }. Раскрыто: { $count }.
page-grid = Сетка головоломки
page-place = ряд { $row }, столбец { $column }
page-empty = пусто
page-filled = заполнено
page-wrong = неверно
page-right = верно
page-revealed = раскрыто

## Hints

hint-no-such-clue = Среди неразгаданных слов нет «{ $clue }». Укажите номер так: 3a или 5d.
hint-nothing-left = Больше ничего не открыть, не выдав слово целиком. /hint reveal:True раскроет его.

## Stats, in a picture: keep the labels short

stats-points = очки
stats-known = выучено слов
stats-streak = дней подряд
stats-calendar =
    За { $weeks ->
        [one] { $weeks } неделю
        [few] последние { $weeks } недели
       *[other] последние { $weeks } недель
    }

## Dailies

time-malformed = «{ $text }» — не время. Напишите его в 24-часовом формате, например 08:00 или 19:30.
unknown-timezone = Я не знаю часового пояса «{ $text }». Начните вводить город и выберите из списка, например Asia/Seoul.
daily-heading = Головоломка дня на { $date } · { $title }
daily-mix = новых: { $new }, на повторение: { $old }
daily-solo = Нажмите «Играть», чтобы получить личную копию. Время пойдёт с этого момента.
daily-together = Разгадывайте вместе в ветке.
daily-finishers = Разгадали: { $count }
daily-players = Играли: { $count }
daily-other-players = Также играли: { $count }
daily-finisher =
    { $member } · ⏱️ { $time } · { $hints ->
        [0] без подсказок
        [one] { $hints } подсказка
        [few] { $hints } подсказки
       *[other] { $hints } подсказок
    } · 🔥 { $streak }
solution-comes = Решение откроется со следующей головоломкой дня: { $time }.
solution-withheld = Решение скрыто до выхода следующей головоломки дня.
daily-set = Головоломка будет выходить в { $channel } каждый день в { $time } ({ $zone }). Следующая — { $next }.
daily-source = Головоломка: { $source }
daily-posting-now = Сегодня это время уже прошло, поэтому публикую сегодняшнюю сейчас.
daily-cannot-ping = Эту роль нельзя упоминать, поэтому уведомлений не будет. Разрешите упоминание в настройках роли.
daily-not-in-thread = Для головоломки дня нужен канал, а не ветка. Выберите его в параметре channel.
daily-needs-threads = Общую головоломку дня решают в ветке, а в этом канале веток быть не может. Выберите текстовый канал в параметре channel.
daily-stopped = Головоломка дня в { $channel } отключена.
daily-none-here = В { $channel } нет головоломки дня. /daily status покажет, где она есть.
daily-none = На этом сервере нет головоломки дня. Запустите её командой /daily set.
daily-status = Головоломки дня на этом сервере:
daily-summary = { $channel } · { $source } · { $time } ({ $zone }) · следующая { $next }
daily-posted = ✅ Опубликована за { $date }.
recap-players = 👏 В прошлый раз: { $names }
recap-hardest = 🧩 Самое трудное: { $word } · { $clue }
recap-streak = 🔥 Дней подряд в этом канале: { $count }
theme-review = Повторение
theme-mixed = Обо всём
daily-shared = Ваш результат опубликован в канале.
daily-ran-out = Все слова уже встречались, дальше будет только повторение. Модератор может дать новые через /daily set или /deck add.
daily-try = Запустите /daily set ещё раз с одним из этих параметров: { $options }
daily-failed = ⚠️ Не опубликована за { $date }: { $reason } Чтобы повторить, снова выполните /daily set.

## Homework

homework-heading = Домашнее задание · { $title }
homework-open = Срок: { $time }. Нажмите «{ button-play }», чтобы получить личную копию.
homework-who-sees = Автор задания и модераторы увидят, как далеко вы продвинулись и какие слова не разгадали. Больше этого не увидит никто.
homework-closed-at = Закрыто: { $time }.
homework-set =
    Домашнее задание скоро появится в этом канале, в нём { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }. Срок: { $time }.
homework-how-to-follow = /homework report покажет, кто что сделал.
homework-in-utc = У сервера нет часового пояса, поэтому дни заканчиваются по UTC. Задайте его через /settings timezone.
homework-late = Это задание закрыто. Нажмите «{ button-solution }», чтобы увидеть ответы.
homework-ended = Задание закрыто, решение доступно.
homework-already-closed = Это задание уже закрыто.
homework-which = Здесь открыто несколько домашних заданий. Выберите одно в параметре homework.
homework-still-open = Это задание ещё открыто, и игра выдаст его слова. /homework close закроет его сейчас.
homework-no-misses = Неразгаданных слов слишком мало для игры.
homework-none-here = В этом канале ещё не было домашних заданий. Создайте задание командой /homework set или укажите нужное в параметре homework.
unknown-homework = Задания «{ $name }» нет. Выберите из списка в параметре homework.
may-not-set-homework = Давать домашние задания могут только модераторы и участники с ролью, указанной в /settings role.
homework-not-yours = Это может сделать только автор задания или модератор.
too-much-homework = На сервере уже максимум открытых заданий ({ $limit }). Сначала закройте одно.
homework-give-up-confirm = Сдаться? Это задание нельзя начать заново.
homework-solution-withheld = Решение скрыто до закрытия задания.
homework-solution-comes = Решение появится, когда задание закроется: { $time }.
due-malformed = Я не понимаю срок «{ $text }». Укажите дату (например, { $date }), день недели ({ $weekday }) или промежуток (3d).
due-out-of-range = Срок должен быть в будущем, не позже чем через { $limit } дн. Укажите дату (например, { $date }), день недели ({ $weekday }) или промежуток (3d).
weekdays = понедельник, вторник, среда, четверг, пятница, суббота, воскресенье
tomorrow = завтра
report-due = Срок: { $time }
report-counts = Начали: { $began } · Разгадали всё: { $solved }
report-nobody = Пока никто не начал.
report-not-posted = ⚠️ Задание не опубликовано: { $reason }
report-most-missed = Самые трудные слова
report-missed-by = не разгадали: { $count }
report-pupils = Разгадано слов, по возрастанию
report-absent = Делали здесь прошлые задания, но не начали это
report-chart = Ученики по числу разгаданных слов
report-columns = Имя, ID участника, Статус, Разгадано, Из, Подсказки, Раскрыто, Начало, Последний ход, Не разгадано
report-state-finished = выполнено
report-state-revealed = завершено с «{ button-reveal }»
report-state-playing = в процессе
report-state-gave-up = брошено
report-state-unfinished = не закончено
report-state-absent = не начато

## Alone, in direct messages

started-here =
    Вот ваша головоломка, в ней { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }.
needs-server = Это работает только на сервере, куда меня добавили.
stats-only-own = Здесь я могу показать только вашу статистику.
remind-set = Я буду писать вам в личные сообщения в { $time } ({ $zone }) в дни, когда пора повторять слова. Отключить: /remind off:True.
remind-none = У вас нет напоминания. Задайте его так: /remind time:18:00 timezone:Asia/Seoul
remind-stopped = Больше не буду присылать вам напоминания.
remind-needs-zone = Укажите и часовой пояс: введите город в параметре timezone и выберите из списка.
reminder = Некоторые ваши слова пора повторить.
reminder-line = { $language }: { $count }

## Matches

match-title = 🏁 Матч · { $title }
match-made = Ваш матч — в { $channel }. Когда все присоединятся, нажмите там «{ button-start }».
match-rules = Раундов: { $rounds }, по { $seconds } с каждый. Очки получают все, кто ответил верно.
match-how-to-answer = Отвечайте так, чтобы не видели другие: нажмите «{ button-answer }», чтобы напечатать слово, или «{ button-spell }», чтобы сложить его из фишек. У вас три попытки.
match-how-to-choose = Выберите один из четырёх вариантов. У вас одна попытка.
match-teams = Команд: { $count }. Счёт команды — среднее очков её участников.
match-team = { $colour } Команда { $number }
match-players = Игроков: { $count }
match-lobby-closes = Присоединиться можно и позже — просто ответьте. Если матч не начать, он закроется { $time }.
match-joined = Вы в игре. Раунды будут появляться в этом канале.
match-joined-team = Вы в игре: { $team }. Раунды будут появляться в этом канале.
match-started = Матч начался.
match-may-not-start = Начать этот матч может только его создатель или модератор.
match-round = Раунд { $round } из { $rounds }
match-ends = закончится { $time }
match-next = Следующий раунд { $time }
match-had-it = ✅ Ответили верно: { $right } из { $players }.
match-right = ✅ Верно: { points }.
match-unranked = Эти очки не идут в рейтинг: вы сами добавили это слово или встречали его за последние сутки.
match-wrong = ❌ Неверно.
match-tries = Осталось попыток: { $count }.
match-no-tries = В этом раунде у вас не осталось попыток.
match-already-right = Это слово вы уже отгадали. Дождитесь следующего раунда.
match-round-over = Этот раунд уже закончился.
match-no-round = Сейчас раунд не идёт.
match-place = Место { $rank } из { $players }, { points }
match-own-misses = Эти слова вы не отгадали. Они вернутся в /practice.
match-not-joined = Вы не участвовали в этом матче.
match-not-in-chat = 🤫 { $name }, в матче написанное здесь не приносит очков, и его видят все. Пользуйтесь кнопками раунда.
match-no-help = В матче нет подсказок, а лист для печати доступен только после его окончания.
match-unstarted = Этот матч закрылся, так и не начавшись.
match-deserted = Три раунда подряд никто не отвечал, поэтому матч закрыт.
match-needs-crossword = Для матча нужен кроссворд, а в этом файле — поиск слов.
match-too-few-choices = У меня слишком мало других слов, чтобы предложить четыре варианта. Добавьте ещё или не указывайте параметр answers.

## The board

someone = кто-то
heading-solved = Разгадано
page-number = Страница { $page } из { $pages }
board-standings = Очки
board-progress = Разгадано { $solved } из { $total }
board-solved = 🎉 Разгаданы все слова: { $total }!
board-finished = Готово, разгадано { $solved } из { $total }
board-ended = Игра окончена, разгадано { $solved } из { $total }
board-timed-out = Игра закрыта, разгадано { $solved } из { $total }
board-unranked = Вне рейтинга: очки в этой игре не идут в рейтинг.
board-partly-unranked = Частично вне рейтинга: слова, которые за последние сутки были просмотрены или принесли очки, не идут в рейтинг.
board-alt = { $title }: сетка размером { $size }. { $progress }
how-to-type = Напишите ответ в этом канале.
how-to-press = Чтобы дать ответ, нажмите «Ответить» или используйте /guess.
how-to-play-solo = Нажмите «{ button-answer }», чтобы ввести ответ.
how-to-spell = Нет нужной раскладки? Нажмите «{ button-spell }» и выбирайте клетки.
how-readings-work = Если в подсказке дано чтение, латиница не засчитывается. Пишите буквами языка или нажмите { button-spell } и выбирайте клетки.
how-to-find = Укажите, где слово: само слово и один его конец (apple b3) или оба конца (b3 f3).
how-bonus-works = ✦ — бонусное слово: оно приносит очки, но закончить игру можно и без него.
how-to-go-on = /print подготовит эту головоломку к печати.

## Buttons (80 characters at most) and forms (45)

button-answer = Ответить
button-spell = Собрать
button-hint = Подсказка
button-reveal = Раскрыть
button-undo = Отмена
button-next-clue = Далее
button-choose-clue = Список
button-board = Поле
button-give-up = Сдаться
button-keep-playing = Играть дальше
button-more-clues = Ещё определения
button-page = На страницу { $page }
button-again = Сыграть ещё
button-next-lesson = Следующий урок
button-misses = Повторить неразгаданное
button-class-misses = Сделать игру из неразгаданного
button-practise = Повторить: { $language }
button-stop-reminders = Отключить напоминания
button-play = Играть
button-solution = Решение
button-share = Поделиться
button-join = Участвовать
button-start = Начать
button-own-result = Мой результат
button-thread = Начать в ветке
button-another-way = Прочитать иначе
button-in-letters = Сетка по буквам
button-word-search = Сделать поиск слов
button-edit = Изменить список
button-remove = Удалить колоду
button-daily-off = Отключить: { $time } · { $source }
button-use-language = Говорить по-русски на этом сервере
button-server-settings = Использовать настройки сервера
button-forget = Удалить мои данные
form-answer = Любой ответ — в любую строку
form-find = Слово и его место, например: apple b3
form-words = Слова с определениями, по одному на строке
form-words-example =
    кошка: питомец, который мурлычет
    белый медведь: полярный охотник
form-language = Язык (необязательно)

## Starting and playing

started =
    Ваша головоломка ждёт в { $channel }, в ней { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }.
started-with-bridges = Для связки добавлено бонусных слов: { $count }.
started-by-supplier = Это ваши слова, так что играть можно, но очки за эту игру не пойдут в рейтинг.
board-delayed = Discord отвечает медленно, поле скоро появится.
board-moved = Поле теперь внизу канала.
cannot-tick = Здесь я не могу ставить ✅ на верные ответы, но очки за них начисляются.
one-source = Выберите один источник слов: words, file, deck или topic.
lesson-or-topic = Выберите либо урок, либо тему.
file-names-a-path = Этот файл берёт слова из другого файла. Загрузите тот или впишите слова в этот.
download-failed = Не удалось получить файл из Discord. Прикрепите его ещё раз.
which-way = Как правильно прочитать ваш список? Каждый ответ стоит перед своим определением.
game-begun = В этой игре уже кто-то сделал ход. Закончите её или используйте /end и повторите команду.
deck-changed = С тех пор колода изменилась. Отправьте список ещё раз.
channel-has-game = В этом канале уже идёт игра. Доиграйте её, используйте /end или начните свою в ветке.
thread-has-game = В этой ветке уже идёт игра. Доиграйте её или используйте /end.
voice-chat-has-game = В этом канале уже идёт игра. Доиграйте её или используйте /end.
draft-gone = Запрос устарел. Выполните команду ещё раз.
no-game = Здесь сейчас нет игры. Начните её командой /crossword или /wordsearch.
daily-not-begun = Сначала нажмите «{ button-play }» под сегодняшней головоломкой.
game-elsewhere = Здесь игры нет, но она идёт в { $channel }.
game-gone = Этой игры больше нет. Начните новую командой /crossword.
game-over = Эта игра окончена.
already-done = Это уже сделано.
may-not-start = На этом сервере общую игру могут начинать не все. Но можно сыграть в одиночку: /practice solo:True.
may-not-end = Завершить игру может только тот, кто её начал, или модератор.
give-up-confirm = Сдаться? Эту головоломку дня нельзя начать заново.
solo-ends-by-button = Общей игры здесь нет. Чтобы закончить свою, вызовите /board и нажмите «{ button-give-up }».
ended = Игра окончена.
points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
guess-right = ✅ { $guess }: { points }.
guess-unranked = ✅ { $guess }: { points }, вне рейтинга, ведь вы видели слова.
guess-late = ✅ { $guess }: { $points }, вне рейтинга: эта головоломка дня уже закрыта.
guess-scored-before = ✅ { $guess }: { points }, вне рейтинга, ведь за последние сутки вы уже получали очки за это слово.
guess-rest = ⏳ Снова ответить можно будет { $time }.
guess-cooling = ⏳ { $guess }: во время вашей паузы ответы не проверяются. Она закончится { $time }.
guess-over-limit = ⏳ Слишком много неверных ответов. Теперь в этой игре у вас одна попытка раз в { $seconds } с.
guess-empty = Введите ответ хотя бы в одну строку.
guess-just-taken = 👍 { $guess }: верно, но вас чуть-чуть опередили.
guess-close-article = 🤏 { $guess }: слово верное, а артикль нет.
guess-close-tone = 🤏 { $guess }: почти, но один тон неверный.
guess-close-mark = 🤏 { $guess }: почти, но ошибка в диакритике или другом знаке.
guess-close-cell = 🤏 { $guess }: почти, но ошибка в одной клетке.
guess-close-letter = 🤏 { $guess }: почти, но ошибка в одной букве.
guess-is-clue = ✍️ { $guess }: это само определение. Запишите слово письменностью его языка или в другом написании.
guess-recalled = 🔎 { $guess }: то самое слово, 1 очко. Теперь найдите его в сетке.
guess-wrong = ❌ { $guess }: такого ответа нет.
guess-needs-script = ✍️ { $guess }: в этой игре засчитываются только ответы письменностью самого языка.
guess-synonym = 🔁 { $guess }: смысл верный, но слово другое.
guess-taken = ☑️ { $guess }: уже разгадано.
guess-needs-place = 📍 { $guess }: укажите, где слово начинается или кончается, например apple b3.
guess-wrong-place = 📍 { $guess }: слово верное, а место нет.
hint-across = 💡 Взгляните на { $number } по горизонтали.
hint-down = 💡 Взгляните на { $number } по вертикали.
hint-so-far = { $clue } · { $cells }
hint-marked = 💡 Слово { $number } начинается в клетке { $square }.
hints-left = У вас осталось подсказок в этой игре: { $count }.
hints-used = Вы использовали все подсказки в этой игре ({ $limit }). /hint reveal:True раскроет слово целиком.
reveals-used = Вы уже раскрыли столько слов, сколько можно в этой игре ({ $limit }).
revealed = 🏳️ { $number } — **{ $word }** · { $clue }
tiles-how = Выбирайте недостающие клетки по порядку. Фишку можно использовать дважды. Фишки дают половину очков.
tiles-tries = Осталось попыток с фишками для этого слова: { $count }.
tiles-spent = Попыток с фишками для этого слова не осталось. Его ещё можно напечатать или раскрыть через /hint reveal:True.
tiles-spent-solo = Попыток с фишками для этого слова не осталось. Его ещё можно напечатать или нажать «{ button-reveal }».
tiles-close = 🤏 { $guess }: почти, но ошибка в клетке { $cell }.
note-practice = Слов на повторение в этой головоломке: { $count } из { $total }.
practice-resumed = Это ваша незаконченная тренировка. Завершите её или сдайтесь, чтобы начать новую.
nothing-to-print = В этом канале ещё не было головоломок. Начните с /crossword.
print-clue-too-tall = Определение { $number } не помещается на странице. Сократите его.
print-too-long = Определения займут слишком много страниц (максимум: { $limit }). Сократите их.
versions-over-limit = Максимум вариантов в одном PDF — { $limit }, а слов в такой головоломке — { $words }.
too-few-versions = Разных сеток из этих слов получилось всего { $count }. Запросите меньше вариантов или добавьте слов.
printed-with-key = Вот лист для печати, ответы — на отдельной странице.
printed-without-key = Вот лист для печати. Ответы и список слов можно будет распечатать после игры.
printed-daily = Вот рабочий лист. Ответы и список слов можно будет напечатать с выходом следующей головоломки дня.

## Trouble

permission-view-channel = Просмотр канала
permission-send-messages = Отправлять сообщения
permission-attach-files = Прикреплять файлы
permission-add-reactions = Добавлять реакции
permission-read-history = Читать историю сообщений
permission-create-threads = Создавать публичные ветки
permission-send-in-threads = Отправлять сообщения в ветках
permissions-missing = В { $channel } мне не хватает прав: { $permissions }. Тот, кто управляет каналом, может выдать их в разделе «Настроить канал», «Права доступа».
needs-manage-server = Для этого нужно право «Управлять сервером».
post-forbidden = Мне нельзя там писать. Нужны права «{ permission-view-channel }», «{ permission-send-messages }», «{ permission-attach-files }» и «{ permission-read-history }», а для веток — «{ permission-create-threads }» и «{ permission-send-in-threads }».
post-refused = Discord отклонил сообщение ({ $reason }).
channel-gone = Этого канала больше нет.
discord-unavailable = Discord не ответил. Попробуйте чуть позже.
too-many-puzzles = Превышен лимит головоломок в минуту ({ $limit }). Попробуйте чуть позже.
busy = Сейчас я занят. Попробуйте чуть позже.
fault = У меня что-то пошло не так. Попробуйте чуть позже.

## Standings

leaderboard-title = Рейтинг
leaderboard-empty = Очков пока нет. Начните игру командой /crossword.
leaderboard-hidden = Вы скрыты из рейтинга сервера и итогов головоломки дня. Вернуться: /leaderboard hide:False.
leaderboard-shown = Вы участвуете в рейтинге этого сервера.
stats-alt = { $name }. Очки: { $points }. Выучено слов: { $known }. Дней подряд: { $streak }.
stats-hardest = Ваши самые трудные слова — они вернутся в /practice:
stats-hidden = Этот участник скрывает свою статистику.
forget-confirm = Ваши имя, очки, серии, одиночные игры, результаты домашних заданий и история тренировок на всех серверах, а также напоминание и личные колоды будут удалены навсегда. Колоды, которые вы добавили на сервер, останутся на нём. Чтобы просто скрыться из рейтинга, используйте /leaderboard hide:True.
forget-leaves-posts = Сообщения о законченных играх и прошлых головоломках дня останутся в каналах.
forgotten = Ваши данные удалены.

## Decks and settings

unknown-deck = Здесь нет колоды «{ $name }». /deck list покажет, какие есть.
deck-gone = Эта колода удалена.
deck-needs-name = У колоды должно быть название.
deck-none = Здесь нет колод. Добавьте первую командой /deck add.
deck-list = Колоды ({ $count }):
deck-line = **{ $name }** · { $language } · слов: { $count } · { $owner }
deck-added = Колода «{ $name }» сохранена. Новых слов: { $count }. Всего: { $total }. Чтобы сыграть, укажите её в параметре deck команды /crossword, /practice или /daily set.
deck-lessons = Уроков: { $count }. /deck show покажет их список, а параметр lesson запустит нужный.
deck-lesson-runs = Уроки { $first }–{ $last } — это слова колоды по порядку, по двадцать в каждом.
deck-updated = Слов, которые уже были в колоде и получили определения из этого списка: { $count }.
deck-replaced = Прежних слов, заменённых этим списком: { $count }.
deck-not-replaced = Колода не изменена: часть нового списка не вошла бы в неё. Сначала исправьте это:
deck-other-language = Язык этой колоды — { $language }. Не указывайте язык или выберите другое название.
deck-not-yours = Изменить колоду «{ $name }» может только её владелец или модератор.
deck-confirm-removal = Удалить колоду «{ $name }» навсегда? Слов в ней: { $count }.
deck-removed = Колода «{ $name }» удалена.
deck-exported = Вот колода «{ $name }»: её можно открыть как таблицу или импортировать в Anki.
deck-fed-a-daily = Из этой колоды составлялась головоломка дня. Выберите другую через /daily set или отключите головоломку через /daily off.
deck-seen = В течение суток ваши очки за эти слова не пойдут в рейтинг.
deck-in-game = Слова этой колоды есть в игре, которая ещё идёт, и другое поле их выдаст. Закончите ту игру или используйте /practice solo:True.
deck-in-daily = Слова этой колоды есть в открытой головоломке дня или домашнем задании, и другая головоломка их выдаст. Возьмите другую колоду, пока та головоломка не закроется, или разгадайте её, а затем используйте /practice solo:True.
lesson-in-play = Слова этого урока есть в ещё открытой головоломке, и другое поле их выдаст. Закончите её или выберите другой урок.
too-many-decks = Здесь уже максимум колод ({ $limit }). Сначала удалите одну.
decks-too-big = Колоды здесь займут больше допустимых { $limit } МБ. Сначала удалите одну.
too-many-blocked = Максимум заблокированных слов на сервере: { $limit }.
settings-heading = Настройки сервера. Чтобы изменить настройку, укажите её параметр в /settings; значение auto сбрасывает язык.
settings-channel-heading = Настройки канала { $channel } и его веток. Знаком 📌 отмечены его собственные.
settings-own-channels = Каналы со своими настройками: { $channels }
settings-not-for-channel = У канала могут быть свои language, clues, strictness и cooldown. Остальное задавайте без параметра channel.
language-set = Теперь я говорю по-русски со всеми на этом сервере. Чтобы отменить это, используйте /settings interface:auto.
seconds = { $seconds } с
on = вкл.
off = выкл.

## Help

help =
    { "**" }Начало**
    `/crossword language:Korean lesson:1` начинает встроенный курс. Для своих слов добавьте `words` или `file`.

    { "**" }Ответы**
    { $how } Если нет нужной раскладки, пишите латиницей или нажмите «{ button-spell }».
    ✅ очки · 👍 верно, но вас опередили · 🤏 почти · 🔁 смысл верный, но слово другое · ⏳ пауза

    { "**" }Что дальше**
help-moderators =
    { "**" }Модераторам**
    `/daily set` публикует головоломку каждый день, `/deck add` сохраняет список, `/homework set` задаёт классу урок, а `/settings` меняет настройки по умолчанию.
help-credits = Слова из WordNet, Wiktionary, Unicode CLDR, JMdict и EDICT (EDRDG), CC-CEDICT и WikDict. Часть определений написана моделью. Эмодзи — Twemoji. Этот перевод сделан языковой моделью.
locale-name = Русский

## Descriptions of commands and options, and the names of choices: 100 characters at most

command-crossword = Начать кроссворд на любом языке
command-wordsearch = Начать поиск слов на любом языке
command-match = Разгадывать кроссворд по одному слову: очки получают все, кто ответил верно
command-guess = Ответить так, чтобы не видели другие
command-hint = Приоткрыть слово
command-board = Вернуть поле в конец канала
command-end = Завершить игру и показать решение
command-leaderboard = Показать, у кого больше всего очков
command-stats = Показать очки, выученные слова и серию
command-daily = Публиковать головоломку каждый день
command-daily-set = Запустить или изменить головоломку дня в канале
command-daily-status = Показать головоломки дня на сервере и сбои публикации
command-daily-off = Отключить головоломку дня в канале
command-deck = Управлять сохранёнными списками слов сервера
command-deck-add = Сохранить или пополнить список слов
command-deck-list = Показать колоды сервера
command-deck-show = Показать слова колоды
command-deck-export = Скачать колоду в CSV для Anki или таблицы
command-deck-remove = Удалить колоду
command-practice = Начать кроссворд из слов, которые вы вот-вот забудете
command-print = Получить головоломку этого канала или урок в PDF для печати
command-homework = Задать классу головоломку и узнать, кто её решил
command-homework-set = Опубликовать головоломку, которую каждый ученик решает сам, скрыто от других
command-homework-report = Показать, кто начал, сколько разгадал и какие слова оказались самыми трудными
command-homework-close = Закрыть домашнее задание сейчас и открыть решение
command-remind = Получать личное сообщение в дни, когда пора повторять слова
command-settings = Показать или изменить настройки сервера
command-forget-me = Удалить всё, что бот хранит о вас
command-help = Как играть
option-language = Язык ответов
option-words = Ваши слова, вот так: cat:a pet; tiger:a big cat
option-file = Список (текст, CSV, таблица, Anki, JSON) или готовая головоломка (ipuz, puz)
option-deck = Сохранённый список слов
option-topic = Тема встроенных слов
option-lesson = Урок курса или колоды: номер, диапазон вроде 1-7 или название
option-style = Вид сетки
option-show = Что показывать в списке у поля
option-level = Сложность
option-count = Количество слов
option-seconds = Сколько секунд длится раунд (по умолчанию 20)
option-teams = На сколько команд разделить игроков
option-answers = Как игроки отвечают
option-size = Число клеток на стороне
option-height = Число строк, если сетка не квадратная
option-clues = Язык встроенных подсказок либо картинки, предложения или чтения
option-bridges = Максимум бонусных слов для связки вашего списка
option-case = Заглавные или строчные буквы в сетке
option-encoding = Для списка, набранного старым бирманским или непальским шрифтом
option-answer = Ваш ответ; в поиске слов — вместе с местом (apple b3)
option-clue = Номер слова, например 3a или 5d
option-reveal = Раскрыть слово целиком, без очков
option-period = За какой период считать очки
option-only-language = Учитывать только этот язык
option-hide = Скрыть себя из рейтинга или вернуться в него
option-member = Чью статистику показать
option-time = Время публикации в 24-часовом формате, например 08:00
option-timezone = Часовой пояс; введите город
option-channel = Канал, если не этот
option-mode = Личная копия каждому или одно общее поле
option-ping = Какую роль упоминать
option-due = Срок: дата вроде 2027-03-15, день недели или 3d
option-homework = Задание, если не последнее в этом канале
option-remind-time = Время напоминания в 24-часовом формате, например 18:00
option-remind-off = Отключить напоминания
option-deck-lesson = Урок, к которому относятся эти слова
option-show-lesson = Перейти к этому уроку
option-settings-channel = Задать language, clues, strictness или cooldown только для этого канала
option-server-timezone = Часовой пояс сервера для домашних заданий; введите город
option-only-channel = Учитывать только этот канал и его ветки
option-first-lesson = С какого урока начать; дальше головоломка дня идёт по порядку
option-pace = Сколько дней на каждый урок
option-deck-name = Название колоды
option-replace = Заменить слова колоды этим списком, а не добавлять к ним
option-solo = Тренироваться в одиночку, скрыто от других
option-paper = Размер бумаги
option-word-bank = Перечислить ответы над определениями
option-versions = Сколько разных сеток сделать из тех же слов, чтобы соседи не списывали
option-default-language = Язык на случай, если он не указан
option-interface = Язык, на котором здесь говорит бот
option-strictness = Насколько точным должен быть ответ
option-cooldown = Сколько секунд после получения очков ответы участника не проверяются
option-threads = Начинать каждую игру в ветке
option-starters = Кто может начинать общие игры
option-starter-role = Разрешить начинать общие игры только этой роли и модераторам
option-block = Слова, которых не должно быть во встроенных головоломках, через запятую
option-unblock = Слово, которое нужно снова разрешить
choice-freeform = Свободная форма
choice-mini = Мини
choice-british = Британский
choice-american = Американский
choice-wordsearch = Поиск слов
choice-easy = Легко
choice-medium = Средне
choice-hard = Сложно
choice-clues = Определения
choice-words = Слова
choice-upper = Заглавные
choice-lower = Строчные
choice-unicode = Unicode (не преобразовывать)
choice-zawgyi = Zawgyi (бирманский)
choice-preeti = Preeti (непальский)
choice-pictures = Картинки
choice-sentences = Предложения
choice-readings = Чтения
choice-week = Эта неделя
choice-month = Этот месяц
choice-all = Всё время
choice-solo = В одиночку
choice-together = Вместе
choice-type = Печатать или собирать из фишек
choice-choose = Выбирать один вариант из четырёх
choice-a4 = A4
choice-letter = US Letter
choice-auto = Автоматически
choice-lenient = Принимать ответы латиницей
choice-script = Только письменность самого языка
choice-exact = Письменность языка с точной диакритикой
choice-everyone = Все
choice-moderators = Модераторы
topic-animals = Животные
topic-food = Еда и напитки
topic-nature = Природа
topic-body = Тело
topic-people = Люди
topic-clothes = Одежда
topic-home = Дом
topic-school = Школа
topic-work = Работа
topic-travel = Путешествия
topic-city = В городе
topic-sport = Спорт
topic-arts = Искусство
topic-time = Время
topic-colours = Цвета
topic-technology = Технологии

## The course's lessons

lesson-1 = Приветствия
lesson-2 = Люди
lesson-3 = Вопросы
lesson-4 = Числа
lesson-5 = Семья
lesson-6 = Еда и напитки
lesson-7 = Первые глаголы
lesson-8 = Дни недели
lesson-9 = Первые прилагательные
lesson-10 = Мой дом
lesson-11 = Мой день
lesson-12 = Который час?
lesson-13 = Цвета и формы
lesson-14 = Тело
lesson-15 = В городе
lesson-16 = Как пройти?
lesson-17 = Полезные фразы
lesson-18 = В школе
lesson-19 = Одежда
lesson-20 = Фрукты и овощи
lesson-21 = Сколько?
lesson-22 = Покупки
lesson-23 = Транспорт
lesson-24 = Месяцы и времена года
lesson-25 = Погода
lesson-26 = Домашние животные
lesson-27 = Профессии
lesson-28 = Чувства
lesson-29 = Короткие нужные слова
lesson-30 = Свободное время
lesson-31 = В ресторане
lesson-32 = Здоровье
lesson-33 = Путешествия
lesson-34 = Речь и мысли
lesson-35 = Вещи в доме
lesson-36 = Природа
lesson-37 = Спорт
lesson-38 = Телефоны и компьютеры
lesson-39 = Описание предметов
lesson-40 = Готовим еду
lesson-41 = В движении
lesson-42 = На работе
lesson-43 = Внешность и характер
lesson-44 = Домашние дела
lesson-45 = Музыка и искусство
lesson-46 = Дикие животные
lesson-47 = Праздники
lesson-48 = Учёба
lesson-49 = Материалы
lesson-50 = Мир вокруг нас
