### Model-translated from en.ftl. No native speaker has checked it.

## Refusals: languages, options and puzzles

unknown-language = لا أعرف لغة اسمها «{ $name }». اكتب اسمها بالإنجليزية أو اسمها الأصلي أو رمزها، مثل Korean أو 한국어 أو ko.
no-vocabulary = لا توجد كلمات مدمجة لهذه اللغة ({ $language }). هات قائمة من عندك.
no-course = لا توجد دورة مدمجة للغة { $language }. احذف خيار الدرس، أو أحضر قائمتك الخاصة.
unknown-lesson = لا يوجد درس «{ $lesson }». اكتب رقمًا من { $first } إلى { $last }، أو نطاقًا مثل { $range }.
lesson-names = يمكنك أيضًا كتابة اسم، مثل: { $names }
one-lesson-only = في هذه القائمة درس واحد فقط، رقمه { $number }. احذف الخيار lesson، أو ضع كل درس تحت عنوان في سطر مستقل.
unknown-topic = لا يوجد موضوع «{ $topic }» في { $language }. اختر من: { $topics }.
too-few-words = يحتاج اللغز إلى كلمتين صالحتين على الأقل. أضف المزيد، هكذا: cat:a pet; tiger:a big cat
count-out-of-range = يتراوح عدد كلمات اللغز بين 2 و{ $most }.
size-malformed = «{ $text }» ليس حجمًا صالحًا. اكتبه هكذا: 12 أو 15x10.
size-out-of-range = يتراوح عدد الخانات في ضلع الشبكة بين { $least } و{ $most }.
size-not-for-style = هذا النمط مربع، وأحجامه: { $sizes }.
style-unfillable = استسلمت: لم تملأ كلمات { $language } شبكة من هذا النمط. النمط freeform يعمل مع كل اللغات.
fill-impossible = يستحيل ملء هذا القالب بهذه الكلمات: جرّبت كل الطرق. أضف إليه خانات سوداء أو استخدم قاموسًا أكبر.
fill-gave-up = لم أتمكن من ملء هذا القالب، وإن كان ملؤه قد يكون ممكنًا. جرّب قيمة seed أخرى أو خانات سوداء أكثر أو قاموسًا أكبر.
pattern-malformed = في السطر { $line } من القالب خطأ. يجب أن تتساوى الصفوف طولًا، مع # للخانة السوداء و . للخانة البيضاء.
pattern-lone-square = خانة القالب في الصف { $row }، العمود { $column } لا تقع في أي كلمة.
dictionary-bad-score = السطر { $line } من القاموس، «{ $text }»، ليس بصيغة WORD أو WORD;score.
word-search-unfillable = لم أستطع إخفاء هذه الكلمات بحيث تُقرأ كل منها مرة واحدة فقط. استخدم كلمات أطول أو حجمًا آخر.
grid-malformed = شبكة هذا اللغز تالفة أو ناقصة.
grid-answer-differs = الإجابة في الصف { $row }، العمود { $column } لا تطابق الشبكة.
grid-run-unclued = الكلمة في الصف { $row }، العمود { $column } بلا تعريف أو لها أكثر من تعريف.
grid-word-twice = يمكن قراءة إحدى الكلمات مرة ثانية من الصف { $row }، العمود { $column }.

## Refusals: files

file-too-big = يتجاوز هذا الملف حد { $limit } ميغابايت.
file-unpacks-too-big = يتجاوز هذا الملف حد { $limit } ميغابايت بعد فك ضغطه. صدّره من دون وسائط.
file-not-a-list = هذا الملف ليس قائمة كلمات. استخدم نصًا أو CSV أو جدول بيانات أو ملفًا مصدّرًا من Anki أو JSON أو YAML.
file-other-format = هذا الملف بصيغة { $format }، وأنا لا أقرؤها. الصق كلماته، أو احفظها نصًا أو بصيغة CSV أو xlsx.
file-is-a-puzzle = هذا الملف لغز جاهز، والمطلوب هنا قائمة كلمات.
file-damaged = هذا الملف تالف ({ $reason }). صدّره من جديد.
file-bad-json = هذا الملف ليس بصيغة JSON صالحة: { $reason }.
file-bad-encoding = في السطر { $line } من الملف حرف تالف. أصلحه واحفظ الملف بترميز UTF-8.
list-empty = لم أجد كلمات في هذه القائمة. اكتب كلمة في كل سطر، هكذا: cat:a pet
list-on-one-line = القائمة كلها في سطر واحد، فلا أعرف أين ينتهي كل مدخل. ضع كل مدخل في سطر، أو ضع فاصلة منقوطة بعد كل مدخل.
list-too-long = الحد الأقصى لعدد الكلمات في القائمة أو المجموعة هو { $limit }.
list-too-big = الحد الأقصى لحجم النص في القائمة أو المجموعة هو { $limit } ميغابايت. اختصر تعريفاتها أو قسّمها.
list-too-big-to-keep = هذه القائمة أكبر من أن أحتفظ بها ريثما تجيب: الحد هو { $limit } ميغابايت بعد الضغط. قسّمها إلى قوائم أصغر.
file-too-many-values = يتجاوز هذا الملف الحد الأقصى لعدد القيم ({ $limit }).
file-too-many-sheets = يتجاوز هذا الملف الحد الأقصى لعدد الأوراق ({ $limit }). قسّمه إلى ملفات أصغر.
no-such-column = العمود { $column } غير موجود في هذه القائمة.
no-such-sheet = لا توجد في هذا الملف ورقة اسمها «{ $name }».
sheet-names = أوراقه: { $names }
no-such-way = عدد الطرق التي أراها لقراءة هذه القائمة { $count } فقط.
puzzle-other-format = هذا لغز بصيغة { $format }، وأنا لا أقرؤها. احفظه بصيغة .ipuz أو .puz.
puzzle-unsupported = لا أستطيع تشغيل هذا اللغز، إذ يحتوي على { $feature }.
feature-kind = شبكة ليست كلمات متقاطعة عادية ولا بحثًا عن الكلمات
feature-bars = فواصل بين الخانات
feature-directions = تعريفات ليست أفقية ولا عمودية
feature-no-solution = حل ناقص أو مشفّر
puzzle-clue-without-square = ليس للتعريف { $number } خانة مرقّمة في الشبكة.
puzzle-clue-too-long = التعريف «{ $clue }» يتجاوز الحد الأقصى للحروف ({ $limit }).
puzzle-word-not-in-grid = كلمة «{ $word }» ليست في شبكة هذا اللغز.
puz-only-crosswords = ملف .puz لا يقبل إلا الكلمات المتقاطعة. استخدم .ipuz.
puz-one-cell-word = ملف .puz لا يقبل كلمة «{ $word }» ذات الخانة الواحدة. استخدم .ipuz.
puz-cell-unfit = ملف .puz يقبل حرف Latin-1 واحدًا في كل خانة، فلا يتسع لـ«{ $cell }». استخدم .ipuz.
pdf-failed = لم أستطع إنشاء ملف PDF لهذا اللغز.

## Why a word was left out

word-too-long = استُبعدت «{ $word }»: الحد الأقصى للخانات هو { $limit }.
word-has-no-letters = استُبعدت «{ $word }»: ليس فيها حروف.
word-starts-with-mark = استُبعدت «{ $word }»: تبدأ بعلامة تشكيل. اكتب حرفها أولًا.
word-missing = التعريف «{ $clue }» بلا كلمة.
word-in-other-script = استُبعدت «{ $word }»: ليست كلها بحروف { $language }. استخدم نظام كتابة واحدًا في القائمة، أو حدّد لغة أخرى.
word-undrawable = استُبعدت «{ $word }»: الرمز { $character } ليس في أي من خطوطي.
word-needs-clue = استُبعدت «{ $word }»: ليس لها تعريف، وهي أقصر من أن تُبعثر حروفها. أضف لها تعريفًا.

## Remarks on a list

note-line = السطر { $line }: { $reason }
note-title = السطر { $line }: يبدو «{ $text }» عنوانًا، فتخطيته.
note-lesson-heading = السطر { $line }: يبدو «{ $text }» عنوانًا، فجعلته اسم درس.
note-header = السطر { $line }: يحمل «{ $text }» أسماء الأعمدة، فتخطيته.
note-no-clue = السطر { $line }: لا تعريف لـ«{ $text }»، فاعتبرتها كلمة.
note-turned = السطر { $line }: ترتيب «{ $text }» عكس بقية الأسطر، فقلبته.
note-duplicate = السطر { $line }: وردت «{ $word }» في السطر { $first } أيضًا، فدمجت السطرين.
note-clue-shortened = السطر { $line }: اختُصر التعريف إلى الحد الأقصى للحروف ({ $limit }).
note-column-unused = لم يُستخدم العمود { $column }.
note-sheet = قرأت من أوراق الملف: { $name }
note-doubt = يمكن قراءة هذه القائمة بأكثر من طريقة، فأخذت بالأولى:
way = ({ $number }) { $entries }
note-preview = قرأتها هكذا: { $entries }
note-language-assumed = افترضت أن اللغة هي { $language }. يمكنك تغييرها بالخيار language.
note-first-word-is-answer = اعتبرت أول كلمة في كل سطر إجابة، وباقي السطر تعريفها. إن كان السطر كله إجابة، فاختمه بنقطتين (:).
note-swapped = يبدو أن التعريفات تأتي أولًا في هذه القائمة، فاعتبرت ما يليها هو الجواب.
note-zawgyi = القائمة مكتوبة بترميز Zawgyi، فحوّلتها إلى يونيكود. لإبقائها كما هي، اضبط الخيار encoding على unicode.
note-zawgyi-mixed = تخلط القائمة بين Zawgyi ويونيكود، فحوّلت كلمات Zawgyi فقط، مثل: { $words }
note-sampled = عدد كلمات القائمة { $total }، فاخترت منها { $count }.
note-same-cells = استُبعدت «{ $word }» من هذا اللغز: خاناتها هي نفس خانات «{ $other }».
note-no-room = استُبعدت «{ $word }»: لا مكان لها في شبكة { $size }.
note-no-room-count = كلمات من الدرس لا تتسع لها شبكة { $size }: { $count }.
note-clue-tells = تعريف «{ $word }» يكشف الإجابة «{ $other }».
note-clue-undrawable = لن يظهر الرمز { $character } في تعريف «{ $word }» في الصور، لأنه ليس في أي من خطوطي.
note-themes-seated = أدرجت { $count } من أصل { $total } من كلمات الموضوع: { $words }.
note-themes-count = كلمات الموضوع المدرجة: { $count }.
note-themes-dropped = لم تجد هذه الكلمات مكانًا في الشبكة: { $words }
note-lesson-in-play = كلمات من هذا الدرس تُركت لأنها في لغز آخر مفتوح: { $count }.
note-no-sentence = كلمات بلا جملة مثال، ودليلها معناها فقط: { $count }.
note-no-reading = كلمات بلا نطق مكتوب، ودليلها معناها فقط: { $count }.
note-clues-unchecked = أدلة هذه الكلمات مأخوذة من معجم دون مراجعة، فراجعها أو اكتب أدلتك: { $words }
note-scattered = هذه الكلمات تشترك في خانات قليلة، فبقي أكثر من ثلثها منفصلًا. تناسبها شبكة من نوع آخر.
note-more = …و{ $count } غيرها.

## Puzzles on boards and paper

kind-crossword = كلمات متقاطعة
kind-word-search = البحث عن الكلمات
heading-across = أفقي
heading-down = عمودي
heading-words = الكلمات المطلوبة
clue-anagram = حروف مبعثرة: { $cells }
clue-bonus = إضافية
sheet-key = مفتاح الحل
sheet-name = الاسم
sheet-version = النموذج { $number }
lesson-number = الدرس { $number }
lesson-range = الدروس { $first }–{ $last }
credit = المصدر: { $sources }

## Offline pages. A script fills their gaps, so they cannot choose a plural form. Keep the buttons short.

page-needs-script = تحتاج هذه الصفحة إلى JavaScript.
page-all-levels = كل المستويات
page-next-level = المستوى التالي
page-play-level = العب المستوى { $number }
page-word-count = الكلمات: { $count }
page-zoom = كبّر
page-previous-clue = التعريف السابق
page-next-clue = التعريف التالي
page-type-here = اكتب هنا
page-enter = انتهيت من هذه الكلمة
page-cancel = إلغاء
page-check = تحقّق
page-reveal = اكشف
page-clear = امسح
page-word = كلمة
page-puzzle = الكل
page-tally = { $count } من { $total }
page-bonus-words = ✦ كلمات إضافية
page-about-bonus = هي في الخانات الرمادية لتربط بين الكلمات الأخرى فقط. يمكنك إنهاء اللغز من دونها.
page-help-crossword = اختر خانة أو تعريفًا. ثم اكتب الكلمة، أو اضغط على { button-spell } وانقر قطعها. ينقلك Enter إلى التالي، ويغيّر ↑ و↓ التعريف، ويلغي Esc ما كتبته. في الشبكة، تنقّل بالأسهم وبدّل الاتجاه بمفتاح المسافة.
page-help-search = اسحب على طول الكلمة، أو انقر خانتيها الأولى والأخيرة. على لوحة المفاتيح، تنقّل بالأسهم، وحدّد كل طرف بمفتاح Enter أو المسافة، وألغِ التحديد بمفتاح Esc.
page-too-long = «{ $word }» أطول من اللازم.
page-clashes = «{ $word }» لا تتوافق مع الخانات التي ثبتت صحتها.
page-full-but-wrong = امتلأت الشبكة، لكن فيها خطأ. اضغط أحد زرّي «{ page-check }» لتعرف مكانه.
page-wrong-in = هناك خطأ في: { $clue }
page-is-right = هذا صحيح.
page-right-so-far = صحيح حتى الآن.
page-nothing-to-check = لا شيء للتحقق منه بعد.
page-choose-word = اختر كلمة من القائمة أولًا.
page-ask-reveal = هل تريد كشف الحل كاملًا؟
page-ask-clear = هل تريد مسح كل شيء والبدء من جديد؟
page-all-revealed = كُشفت كل الكلمات.
page-word-cleared = مُسحت الكلمة.
page-cleared = مُسحت كل الإجابات.
page-other-end = اختر الآن الطرف الآخر.
page-found = وجدت: { $word }
page-found-already = سبق أن وجدت هذه الكلمة: { $word }
page-no-word = ليست من الكلمات المطلوبة.
page-not-straight = تمتد الكلمات في خطوط مستقيمة.
page-left-to-find = الكلمات المتبقية: { $count }.
page-still-hidden = ما زالت مخفية. عدد خاناتها: { $count }.
page-finished = اكتمل اللغز.
page-solved = حللت اللغز. أحسنت!
page-solution = إليك الحل
page-result = الكلمات: { $total }. المكشوفة: { $count }.
page-grid = شبكة اللغز
page-place = الصف { $row }، العمود { $column }
page-empty = فارغة
page-filled = مملوءة
page-wrong = خاطئة
page-right = صحيحة
page-revealed = مكشوفة

## Hints

hint-no-such-clue = ليس بين التعريفات المتبقية «{ $clue }». حدّد تعريفًا مثل 3a أو 5d.
hint-nothing-left = لا أستطيع كشف المزيد من دون أن أكشف كلمة كاملة. الأمر /hint reveal:True يكشف واحدة.

## Stats, in a picture: keep the labels short

stats-points = النقاط
stats-known = كلمات محفوظة
stats-streak = أيام متتالية
stats-calendar =
    { $weeks ->
        [one] آخر أسبوع
        [two] آخر أسبوعين
        [few] آخر { $weeks } أسابيع
        [many] آخر { $weeks } أسبوعًا
       *[other] آخر { $weeks } أسبوع
    }

## Dailies

time-malformed = «{ $text }» ليس وقتًا صالحًا. اكتبه بنظام 24 ساعة، مثل 08:00 أو 19:30.
unknown-timezone = لا أعرف المنطقة الزمنية «{ $text }». ابدأ بكتابة اسم مدينة واختر من القائمة، مثل Asia/Seoul.
daily-heading = لغز يوم { $date } · { $title }
daily-mix = جديد: { $new }، للمراجعة: { $old }
daily-solo = اضغط «العب» لتحصل على نسختك الخاصة. يبدأ احتساب الوقت حين تضغط.
daily-together = حلّوه معًا في سلسلة المحادثة.
daily-finishers = عدد من أكملوه: { $count }
daily-players = عدد من لعبوا: { $count }
daily-other-players = لعب أيضًا: { $count }
daily-finisher =
    { $member } · ⏱️ { $time } · { $hints ->
        [0] بلا تلميحات
        [one] تلميح واحد
        [two] تلميحان
        [few] { $hints } تلميحات
        [many] { $hints } تلميحًا
       *[other] { $hints } تلميح
    } · 🔥 { $streak }
solution-comes = يُكشف الحل مع اللغز اليومي التالي، { $time }.
solution-withheld = يبقى الحل مخفيًا حتى يبدأ اللغز اليومي التالي.
daily-set = سيُنشر لغز في { $channel } كل يوم عند الساعة { $time } ({ $zone }). موعد اللغز التالي: { $next }.
daily-source = اللغز: { $source }
daily-posting-now = فات موعد اليوم، لذا سأنشر لغز اليوم الآن.
daily-cannot-ping = لا يمكن الإشارة إلى هذا الدور، فلن يصل تنبيه لأحد. اسمح بذلك من إعدادات الدور.
daily-not-in-thread = يحتاج اللغز اليومي إلى قناة، لا سلسلة محادثة. اختر قناة بالخيار channel.
daily-needs-threads = يُلعب اللغز اليومي الجماعي في سلسلة محادثة، ولا يمكن إنشاء واحدة في هذه القناة. اختر قناة نصية بالخيار channel.
daily-stopped = أُوقف اللغز اليومي في { $channel }.
daily-none-here = لا يوجد لغز يومي في { $channel }. يعرض /daily status الألغاز اليومية الموجودة.
daily-none = لا يوجد لغز يومي في هذا الخادم. ابدأ واحدًا بالأمر /daily set.
daily-status = الألغاز اليومية في هذا الخادم:
daily-summary = { $channel } · { $source } · { $time } ({ $zone }) · التالي { $next }
daily-posted = ✅ نُشر لغز { $date }.
recap-players = 👏 في المرة الماضية: { $names }
recap-hardest = 🧩 الأصعب: { $word } · { $clue }
recap-streak = 🔥 أيام القناة المتتالية: { $count }
theme-review = مراجعة
theme-mixed = منوّعات
daily-shared = نُشرت نتيجتك في القناة.
daily-ran-out = ظهرت كل الكلمات، لذا صار هذا اللغز اليومي للمراجعة فقط. يستطيع المشرف إضافة كلمات جديدة بالأمر /daily set أو /deck add.
daily-try = شغّل /daily set مرة أخرى مع أحد هذه الخيارات: { $options }
daily-failed = ⚠️ لم يُنشر لغز { $date }: { $reason } نفّذ /daily set من جديد لإعادة المحاولة.

## Homework

homework-heading = واجب · { $title }
homework-open = موعد التسليم: { $time }. اضغط «{ button-play }» لتحصل على نسختك الخاصة.
homework-who-sees = سيرى من كلّفك بهذا الواجب والمشرفون مدى تقدّمك والكلمات التي فاتتك. لن يرى ذلك أحد غيرهم.
homework-closed-at = أُغلق: { $time }.
homework-set =
    سيصل إلى هذه القناة واجب فيه { $count ->
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
       *[other] { $count } كلمة
    }. موعد التسليم: { $time }.
homework-how-to-follow = يعرض /homework report ما أنجزه كل طالب.
homework-in-utc = لا منطقة زمنية لهذا الخادم، لذا تنتهي الأيام بتوقيت UTC. حدّد واحدة بالأمر /settings timezone.
homework-late = أُغلق هذا الواجب. اضغط «{ button-solution }» لترى إجاباته.
homework-ended = أُغلق الواجب، وأصبح حله متاحًا.
homework-already-closed = سبق أن أُغلق هذا الواجب.
homework-which = هناك أكثر من واجب مفتوح هنا. اختر واحدًا بالخيار homework.
homework-still-open = ما زال هذا الواجب مفتوحًا، وأي لعبة ستكشف كلماته. الأمر /homework close ينهيه الآن.
homework-no-misses = الكلمات التي فاتت الطلاب أقل من أن تكفي للعبة.
homework-none-here = لم يُنشر أي واجب في هذه القناة بعد. أنشئ واحدًا بالأمر /homework set، أو حدّد واجبًا بالخيار homework.
unknown-homework = لا يوجد واجب «{ $name }». اختر واحدًا من قائمة الخيار homework.
may-not-set-homework = لا يكلّف بالواجبات إلا المشرفون وأصحاب الدور المحدد في /settings role.
homework-not-yours = لا يفعل ذلك إلا من كلّف بهذا الواجب أو أحد المشرفين.
too-much-homework = بلغ هذا الخادم الحد الأقصى للواجبات المفتوحة ({ $limit }). أغلق واحدًا أولًا.
homework-give-up-confirm = هل تستسلم في هذا الواجب؟ لن تستطيع بدءه من جديد.
homework-solution-withheld = يبقى الحل مخفيًا حتى يُغلق الواجب.
homework-solution-comes = يُكشف الحل عند إغلاق الواجب، { $time }.
due-malformed = لم أفهم الموعد «{ $text }». اكتب تاريخًا مثل { $date }، أو يومًا مثل { $weekday }، أو مدة مثل 3d.
due-out-of-range =
    يجب أن يكون موعد التسليم في المستقبل، خلال { $limit ->
        [one] يوم واحد
        [two] يومين
        [few] { $limit } أيام
        [many] { $limit } يومًا
       *[other] { $limit } يوم
    }. اكتب تاريخًا مثل { $date }، أو يومًا مثل { $weekday }، أو مدة مثل 3d.
weekdays = الاثنين, الثلاثاء, الأربعاء, الخميس, الجمعة, السبت, الأحد
tomorrow = غدا
report-due = موعد التسليم: { $time }
report-counts = من بدأوا: { $began } · من حلّوه كاملًا: { $solved }
report-nobody = لم يبدأ أحد بعد.
report-not-posted = ⚠️ لم يُنشر الواجب: { $reason }
report-most-missed = أكثر ما فات الطلاب
report-missed-by = عدد من فاتتهم: { $count }
report-pupils = الكلمات المحلولة، بدءًا بالأقل
report-absent = شاركوا في واجبات سابقة هنا ولم يبدأوا هذا الواجب
report-chart = الطلاب حسب عدد الكلمات المحلولة
report-columns = الاسم, معرّف العضو, الحالة, المحلولة, من أصل, التلميحات, المكشوفة, وقت البدء, آخر نشاط, غير المحلولة
report-state-finished = أكمل
report-state-revealed = أنهى باستخدام { button-reveal }
report-state-playing = قيد الحل
report-state-gave-up = استسلم
report-state-unfinished = لم يكمل
report-state-absent = لم يبدأ

## Alone, in direct messages

started-here =
    إليك لغزك، وفيه { $count ->
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
       *[other] { $count } كلمة
    }.
needs-server = لا يعمل ذلك إلا في خادم أُضفتُ إليه.
stats-only-own = هنا لا أستطيع أن أعرض إلا إحصاءاتك أنت.
remind-set = سأرسل إليك رسالة خاصة عند الساعة { $time } ({ $zone }) في الأيام التي تحين فيها مراجعة كلمات. الأمر /remind off:True يوقف ذلك.
remind-none = ليس لديك تذكير. اضبط واحدًا هكذا: /remind time:18:00 timezone:Asia/Seoul
remind-stopped = لن أرسل إليك تذكيرات بعد الآن.
remind-needs-zone = حدّد منطقتك الزمنية أيضًا: اكتب اسم مدينة في الخيار timezone واختر من القائمة.
reminder = حان وقت مراجعة بعض كلماتك.
reminder-line = { $language }: { $count }

## Matches

match-title = 🏁 مباراة · { $title }
match-made = مباراتك في { $channel }. اضغط «{ button-start }» هناك بعد انضمام الجميع.
match-rules = عدد الجولات: { $rounds }، مدة كل منها { $seconds } ث. كل من يصيب يكسب نقاطًا.
match-how-to-answer = أجب دون أن يراك الآخرون: اضغط «{ button-answer }» للكتابة، أو «{ button-spell }» للنقر. لديك ثلاث محاولات.
match-how-to-choose = انقر أحد الاختيارات الأربعة. لديك محاولة واحدة.
match-teams = عدد الفرق: { $count }. نقاط الفريق هي متوسط نقاط أعضائه.
match-team = { $colour } الفريق { $number }
match-players = عدد اللاعبين: { $count }
match-lobby-closes = يمكنك أيضًا الانضمام لاحقًا بأن تجيب. إن لم تبدأ المباراة فستُغلق { $time }.
match-joined = تم انضمامك. ستظهر الجولات في هذه القناة.
match-joined-team = تم انضمامك: { $team }. ستظهر الجولات في هذه القناة.
match-started = بدأت المباراة.
match-may-not-start = لا يبدأ هذه المباراة إلا من أنشأها أو أحد المشرفين.
match-round = الجولة { $round } من { $rounds }
match-ends = تنتهي { $time }
match-next = الجولة التالية { $time }
match-had-it = ✅ عدد من أصابوا: { $right } من { $players }.
match-right = ✅ إجابة صحيحة: { points }.
match-unranked = لا تُحتسب هذه النقاط في لوحة الصدارة، لأنك صاحب الكلمة أو لأنها مرّت بك خلال آخر 24 ساعة.
match-wrong = ❌ ليست هذه الإجابة.
match-tries = محاولاتك المتبقية: { $count }.
match-no-tries = استنفدت محاولاتك في هذه الجولة.
match-already-right = سبق أن أصبت هذه الكلمة. انتظر الجولة التالية.
match-round-over = انتهت تلك الجولة.
match-no-round = لا توجد جولة مفتوحة الآن.
match-place = المركز { $rank } من { $players }، والرصيد: { points }
match-own-misses = فاتتك هذه الكلمات، وسيعيدها إليك /practice.
match-not-joined = لم تشارك في هذه المباراة.
match-not-in-chat = 🤫 { $name }، ما يُكتب هنا لا يمنح نقاطًا في المباراة، ويستطيع الجميع قراءته. استخدم أزرار الجولة.
match-no-help = لا تلميحات في المباراة، ولا ورقة عمل قبل انتهائها.
match-unstarted = أُغلقت هذه المباراة قبل أن تبدأ.
match-deserted = لم يُجب أحد طوال ثلاث جولات، فأُغلقت المباراة.
match-needs-crossword = تحتاج المباراة إلى لغز كلمات متقاطعة، وهذا الملف لغز بحث عن الكلمات.
match-too-few-choices = ليس لديّ ما يكفي من الكلمات الأخرى لعرض أربعة اختيارات. أضف كلمات، أو احذف الخيار answers.

## The board

someone = أحدهم
heading-solved = المحلولة
page-number = الصفحة { $page } من { $pages }
board-standings = النقاط
board-progress = حُلّت { $solved } من { $total }
board-solved = 🎉 حُلّت كل الكلمات ({ $total })!
board-finished = اكتمل، وحُلّ { $solved } من { $total }
board-ended = انتهت اللعبة بحل { $solved } من { $total }
board-timed-out = أُغلقت اللعبة بحل { $solved } من { $total }
board-unranked = خارج الترتيب: نقاط هذه اللعبة لا تُحتسب في لوحة الصدارة.
board-partly-unranked = خارج الترتيب جزئيًا: الكلمات التي شوهدت أو أُحرزت بها نقاط خلال آخر 24 ساعة لا تُحتسب في لوحة الصدارة.
board-alt = { $title }: شبكة خاناتها { $size }. { $progress }
how-to-type = اكتب إجابتك في هذه القناة.
how-to-press = اضغط «أجب» أو استخدم /guess لتقديم إجابة.
how-to-play-solo = اضغط «{ button-answer }» للكتابة.
how-to-spell = لا تملك لوحة مفاتيح لهذه اللغة؟ اضغط «{ button-spell }» ثم انقر الخانات.
how-readings-work = حين يعطي الدليل النطق لا تُحتسب الحروف اللاتينية. اكتب بحروف اللغة، أو اضغط { button-spell } وانقر الخانات.
how-to-find = حدّد مكان ما تجده: الكلمة وأحد طرفيها (apple b3)، أو الطرفين معًا (b3 f3).
how-bonus-works = ✦ تعني كلمة إضافية: لها نقاط، لكن اللعبة تنتهي من دونها.
how-to-go-on = الأمر /print يحوّل هذا اللغز إلى ورقة عمل.

## Buttons (80 characters at most) and forms (45)

button-answer = أجب
button-spell = تهجَّ
button-hint = تلميح
button-reveal = اكشف
button-undo = تراجع
button-next-clue = التالي
button-choose-clue = التعريفات
button-board = اللوحة
button-give-up = استسلم
button-keep-playing = تابع اللعب
button-more-clues = مزيد من التعريفات
button-page = انتقل إلى الصفحة { $page }
button-again = العب مجددًا
button-next-lesson = الدرس التالي
button-misses = تدرّب على ما فاتك
button-class-misses = أنشئ لعبة مما فات الطلاب
button-practise = تدرّب على { $language }
button-stop-reminders = أوقف التذكيرات
button-play = العب
button-solution = الحل
button-share = شارك
button-join = انضم
button-start = ابدأ
button-own-result = نتيجتي
button-thread = ابدأ في سلسلة محادثة
button-another-way = اقرأها بطريقة أخرى
button-in-letters = شبكة بالحروف
button-word-search = اجعلها بحثًا عن الكلمات
button-edit = تعديل القائمة
button-remove = احذف المجموعة
button-daily-off = أوقف: { $time } · { $source }
button-use-language = تحدّث ب{ locale-name } في هذا الخادم
button-server-settings = استخدم إعدادات الخادم
button-forget = احذف بياناتي
form-answer = اكتب أي إجابة في أي حقل
form-find = الكلمة ومكانها، مثل: apple b3
form-words = الكلمات وتعريفاتها، واحدة في كل سطر
form-words-example =
    قطة: حيوان أليف يموء
    دب قطبي: صياد أبيض
form-language = اللغة (اختياري)

## Starting and playing

started =
    لغزك في { $channel }، وفيه { $count ->
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
       *[other] { $count } كلمة
    }.
started-with-bridges = الكلمات الإضافية التي زدتها للربط بينها: { $count }.
started-by-supplier = أنت من جاء بهذه الكلمات، فيمكنك اللعب، لكن نقاطك هنا لن تُحتسب في لوحة الصدارة.
board-delayed = ديسكورد بطيء الآن، وستظهر اللوحة بعد قليل.
board-moved = اللوحة في أسفل القناة.
cannot-tick = لا أستطيع وضع ✅ على الإجابات الصحيحة هنا، لكن نقاطها تُحتسب.
one-source = اختر مصدرًا واحدًا للكلمات: words أو file أو deck أو topic.
lesson-or-topic = اختر درسًا أو موضوعًا، لا كليهما.
file-names-a-path = يأخذ هذا الملف كلماته من ملف آخر. ارفع ذلك الملف، أو ضع الكلمات في هذا.
download-failed = لم أستطع جلب هذا الملف من ديسكورد. أرفقه من جديد.
which-way = أي طريقة تقرأ قائمتك قراءة صحيحة؟ كل إجابة تسبق تعريفها.
game-begun = لقد لعب أحدهم في تلك اللعبة. أكملها أو استخدم ‎/end، ثم أعد الأمر.
deck-changed = تغيّرت هذه المجموعة منذ ذلك الحين. أرسل القائمة من جديد.
channel-has-game = في هذه القناة لعبة جارية. أكملها، أو استخدم /end، أو ابدأ لعبتك في سلسلة محادثة.
thread-has-game = في سلسلة المحادثة هذه لعبة جارية. أكملها أو استخدم /end.
voice-chat-has-game = في هذه القناة لعبة جارية. أكملها أو استخدم /end.
draft-gone = انتهت صلاحية هذا الطلب. نفّذ الأمر من جديد.
no-game = لا توجد لعبة جارية هنا. ابدأ واحدة بالأمر /crossword أو /wordsearch.
daily-not-begun = اضغط أولًا «{ button-play }» في لغز اليوم.
game-elsewhere = لا توجد لعبة جارية هنا، لكن توجد واحدة في { $channel }.
game-gone = لم تعد هذه اللعبة موجودة. ابدأ غيرها بالأمر /crossword.
game-over = هذه اللعبة انتهت.
already-done = سبق أن تم ذلك.
may-not-start = بدء الألعاب الجماعية في هذا الخادم متاح لبعض الأعضاء فقط. يمكنك اللعب وحدك بالأمر /practice solo:True.
may-not-end = لا يُنهي هذه اللعبة إلا من بدأها أو أحد المشرفين.
give-up-confirm = هل تستسلم في هذا اللغز اليومي؟ لن تستطيع بدءه من جديد.
solo-ends-by-button = لا توجد لعبة مشتركة هنا. لإنهاء لعبتك، استخدم /board واضغط «{ button-give-up }».
ended = انتهت اللعبة.
points =
    { $points ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }
guess-right = ✅ { $guess }: { points }.
guess-unranked = ✅ { $guess }: { points }، خارج لوحة الصدارة لأنك رأيت الكلمات.
guess-late = ✅ { $guess }: { $points }، خارج لوحة الصدارة لأن هذا اللغز اليومي أُغلق.
guess-scored-before = ✅ { $guess }: { points }، خارج لوحة الصدارة لأنك أحرزت بها نقاطًا خلال آخر 24 ساعة.
guess-rest = ⏳ يمكنك الإجابة مجددًا { $time }.
guess-cooling = ⏳ { $guess }: لا تُقيَّم الإجابات خلال فترة انتظارك، وهي تنتهي { $time }.
guess-over-limit = ⏳ كثرت الإجابات الخاطئة. لك الآن في هذه اللعبة محاولة واحدة كل { $seconds } ث.
guess-empty = اكتب إجابة في حقل واحد على الأقل.
guess-just-taken = 👍 { $guess }: إجابة صحيحة، لكن غيرك سبقك بلحظة.
guess-close-article = 🤏 { $guess }: الكلمة صحيحة وأداة التعريف أو التنكير خاطئة.
guess-close-tone = 🤏 { $guess }: اقتربت، لكن إحدى النغمات خاطئة.
guess-close-mark = 🤏 { $guess }: اقتربت، لكن إحدى الحركات أو العلامات خاطئة.
guess-close-cell = 🤏 { $guess }: اقتربت، لكن خانة واحدة خاطئة.
guess-close-letter = 🤏 { $guess }: اقتربت، لكن حرفًا واحدًا خاطئ.
guess-is-clue = ✍️ { $guess }: هذا هو التعريف نفسه. اكتب الكلمة بحروفها الأصلية أو بتهجئة أخرى.
guess-recalled = 🔎 { $guess }: هذه هي الكلمة، ولك نقطة واحدة. ابحث الآن عن مكانها.
guess-wrong = ❌ { $guess }: ليست من الإجابات.
guess-needs-script = ✍️ { $guess }: في هذه اللعبة لا تُحتسب الإجابات إلا بحروف اللغة الأصلية.
guess-synonym = 🔁 { $guess }: المعنى صحيح، لكن المطلوب كلمة أخرى.
guess-taken = ☑️ { $guess }: حُلّت من قبل.
guess-needs-place = 📍 { $guess }: حدّد أين تبدأ أو تنتهي، مثل apple b3.
guess-wrong-place = 📍 { $guess }: الكلمة صحيحة والمكان خاطئ.
hint-across = 💡 انظر إلى { $number } أفقي.
hint-down = 💡 انظر إلى { $number } عمودي.
hint-so-far = { $clue } · { $cells }
hint-marked = 💡 تبدأ الكلمة { $number } عند { $square }.
hints-left = تلميحاتك المتبقية في هذه اللعبة: { $count }.
hints-used = استنفدت تلميحاتك في هذه اللعبة ({ $limit }). الأمر /hint reveal:True يكشف كلمة كاملة.
reveals-used = استنفدت الكلمات التي يمكنك كشفها في هذه اللعبة ({ $limit }).
revealed = 🏳️ الكلمة { $number } هي **{ $word }** · { $clue }
tiles-how = انقر الخانات الناقصة بالترتيب. يمكن استخدام القطعة مرتين. تمنح القطع نصف النقاط.
tiles-tries = محاولاتك المتبقية بالقطع لهذه الكلمة: { $count }.
tiles-spent = استنفدت محاولاتك بالقطع لهذه الكلمة. ما زال بإمكانك كتابتها، أو كشفها بالأمر /hint reveal:True.
tiles-spent-solo = استنفدت محاولاتك بالقطع لهذه الكلمة. ما زال بإمكانك كتابتها، أو الضغط على { button-reveal }.
tiles-close = 🤏 { $guess }: اقتربت، لكن الخانة { $cell } خاطئة.
note-practice = الكلمات التي حانت مراجعتها في هذا اللغز: { $count } من { $total }.
practice-resumed = هذا تدريبك الذي لم تكمله. أكمله أو استسلم لتبدأ غيره.
nothing-to-print = لم يُنشر أي لغز في هذه القناة بعد. ابدأ واحدًا بالأمر /crossword.
print-clue-too-tall = التعريف { $number } أطول من صفحة كاملة. اختصره.
print-too-long = ستتجاوز التعريفات الحد الأقصى لعدد الصفحات ({ $limit }). اختصرها.
versions-over-limit = الحد الأقصى للنماذج في ملف PDF هو { $limit }، للغز لا يزيد عدد كلماته على { $words }.
too-few-versions = عدد الشبكات المختلفة التي أمكن تكوينها من هذه الكلمات: { $count } فقط. اطلب نماذج أقل، أو استخدم كلمات أكثر.
printed-with-key = إليك ورقة العمل، ومفتاح الحل في صفحة مستقلة.
printed-without-key = إليك ورقة العمل. يمكن طباعة مفتاح الحل وبنك الكلمات بعد انتهاء اللغز.
printed-daily = هذه ورقة العمل. يمكن طباعة الحل وقائمة الكلمات عند صدور اللغز اليومي التالي.

## Trouble

permission-view-channel = عرض القناة (View Channel)
permission-send-messages = إرسال الرسائل (Send Messages)
permission-attach-files = إرفاق الملفات (Attach Files)
permission-add-reactions = إضافة التفاعلات (Add Reactions)
permission-read-history = قراءة سجل الرسائل (Read Message History)
permission-create-threads = إنشاء سلاسل محادثات عامة (Create Public Threads)
permission-send-in-threads = إرسال الرسائل في سلاسل المحادثات (Send Messages in Threads)
permissions-missing = تنقصني هذه الصلاحيات في { $channel }: { $permissions }. يستطيع من يدير القناة منحها من تعديل القناة (Edit Channel) ثم الصلاحيات (Permissions).
needs-manage-server = يتطلب ذلك صلاحية إدارة الخادم (Manage Server).
post-forbidden = لا يُسمح لي بالنشر هناك. أحتاج إلى { permission-view-channel } و{ permission-send-messages } و{ permission-attach-files } و{ permission-read-history }، ولسلاسل المحادثات إلى { permission-create-threads } و{ permission-send-in-threads }.
post-refused = رفض ديسكورد المنشور ({ $reason }).
channel-gone = لم تعد هذه القناة موجودة.
discord-unavailable = لم يستجب ديسكورد. حاول مجددًا بعد قليل.
too-many-puzzles = هذا يتجاوز الحد الأقصى للألغاز في الدقيقة ({ $limit }). حاول مجددًا بعد قليل.
busy = أنا مشغول الآن. حاول مجددًا بعد قليل.
fault = حدث خطأ من جهتي. حاول مجددًا بعد قليل.

## Standings

leaderboard-title = لوحة الصدارة
leaderboard-empty = لا نقاط بعد. ابدأ لعبة بالأمر /crossword.
leaderboard-hidden = لن تظهر في لوحة الصدارة ولا النتائج اليومية في هذا الخادم. يعيدك إليها الأمر /leaderboard hide:False.
leaderboard-shown = أنت ظاهر في لوحة صدارة هذا الخادم.
stats-alt = { $name }. النقاط: { $points }. الكلمات المحفوظة: { $known }. الأيام المتتالية: { $streak }.
stats-hardest = أصعب الكلمات عليك، وسيعيدها إليك /practice:
stats-hidden = يفضّل هذا العضو إبقاء إحصاءاته خاصة.
forget-confirm = سيحذف هذا نهائيًا اسمك ونقاطك وأيامك المتتالية وألعابك الفردية ونتائج واجباتك وسجل تدريبك في كل الخوادم، وكذلك تذكيرك ومجموعاتك الخاصة. تبقى المجموعات التي أضفتها إلى خادم في ذلك الخادم. إن أردت الاختفاء من لوحة الصدارة فقط، فاستخدم /leaderboard hide:True.
forget-leaves-posts = تبقى رسائل الألعاب المنتهية والألغاز اليومية السابقة في قنواتها.
forgotten = حُذفت بياناتك.

## Decks and settings

unknown-deck = لا توجد هنا مجموعة اسمها «{ $name }». يعرض /deck list المجموعات الموجودة.
deck-gone = حُذفت هذه المجموعة.
deck-needs-name = تحتاج المجموعة إلى اسم.
deck-none = لا توجد مجموعات كلمات هنا. أضف واحدة بالأمر /deck add.
deck-list = المجموعات ({ $count }):
deck-line = **{ $name }** · { $language } · الكلمات: { $count } · { $owner }
deck-added = حُفظت «{ $name }». الكلمات الجديدة: { $count }. الإجمالي: { $total }. العب بها عبر الخيار deck في /crossword أو /practice أو /daily set.
deck-lessons = الدروس: { $count }. يعرضها /deck show، ويمكنك لعب أحدها بالخيار lesson.
deck-lesson-runs = الدروس من { $first } إلى { $last } هي كلمات المجموعة بالترتيب، عشرون كلمة في كل درس.
deck-updated = الكلمات التي كانت فيها وأخذت الآن تعريفات هذه القائمة: { $count }.
deck-replaced = الكلمات السابقة التي حلّت هذه القائمة محلها: { $count }.
deck-not-replaced = لم تتغير المجموعة، لأن بعض القائمة الجديدة سيُستبعد. أصلح هذا أولًا:
deck-other-language = لغة هذه المجموعة هي { $language }. لا تحدّد اللغة، أو اختر اسمًا آخر.
deck-not-yours = لا يعدّل «{ $name }» إلا مالكها أو أحد المشرفين.
deck-confirm-removal = أتريد حذف «{ $name }» نهائيًا؟ عدد كلماتها: { $count }.
deck-removed = حُذفت «{ $name }».
deck-exported = هذه «{ $name }»، لفتحها في جدول بيانات أو استيرادها إلى Anki.
deck-fed-a-daily = كان لغز يومي يستخدم هذه المجموعة. اختر له غيرها بالأمر /daily set، أو أوقفه بالأمر /daily off.
deck-seen = لمدة يوم، لن تُحتسب نقاطك عن هذه الكلمات في لوحة الصدارة.
deck-in-game = كلمات هذه المجموعة مستخدمة في لعبة ما زالت جارية، وأي لوحة أخرى ستكشفها. أكمل تلك اللعبة، أو استخدم /practice solo:True.
deck-in-daily = كلمات هذه المجموعة مستخدمة في لغز يومي أو واجب ما زال مفتوحًا، وأي لغز آخر سيكشفها. استخدم مجموعة أخرى حتى يُغلق، أو حلّه ثم استخدم /practice solo:True.
lesson-in-play = كلمات هذا الدرس في لغز ما زال مفتوحًا، ولوحة أخرى ستكشفها. أكمل ذلك اللغز، أو اختر درسًا آخر.
too-many-decks = بلغ عدد المجموعات الحد الأقصى ({ $limit }). احذف واحدة أولًا.
decks-too-big = ستتجاوز المجموعات هنا حد { $limit } ميغابايت. احذف واحدة أولًا.
too-many-blocked = الحد الأقصى للكلمات المحظورة في الخادم هو { $limit }.
settings-heading = إعدادات هذا الخادم. لتغيير أحدها، حدّد خياره في /settings؛ والقيمة auto تلغي اختيار اللغة.
settings-channel-heading = الإعدادات في { $channel } وسلاسل محادثاتها. تشير 📌 إلى الإعدادات الخاصة بها.
settings-own-channels = القنوات التي لها إعدادات خاصة: { $channels }
settings-not-for-channel = يمكن تخصيص language وclues وstrictness وcooldown لكل قناة. اضبط البقية من دون الخيار channel.
language-set = أتحدث الآن ب{ locale-name } مع الجميع في هذا الخادم. للتراجع، استخدم /settings interface:auto.
seconds = { $seconds } ث
on = مفعّل
off = معطّل

## Help

help =
    { "**" }ابدأ**
    يبدأ `/crossword language:Korean lesson:1` الدورة المدمجة. أضف `words` أو `file` لتلعب بكلماتك.

    { "**" }أجب**
    { $how } إن لم تكن لديك لوحة مفاتيح للغة، فاستخدم الحروف اللاتينية أو اضغط «{ button-spell }».
    ✅ تنال نقاطًا · 👍 صحيحة لكن غيرك سبقك · 🤏 اقتربت · 🔁 المعنى صحيح لكن المطلوب كلمة أخرى · ⏳ فترة انتظار

    { "**" }واصل**
help-moderators =
    { "**" }للمشرفين**
    ينشر `/daily set` لغزًا كل يوم، ويحفظ `/deck add` قائمة، ويكلّف `/homework set` الصف بدرس، ويضبط `/settings` الإعدادات الافتراضية.
help-credits = الكلمات من WordNet وWiktionary وUnicode CLDR وJMdict وEDICT (EDRDG) وCC-CEDICT وWikDict. بعض التعريفات كتبها نموذج لغوي. الرموز التعبيرية من Twemoji. هذه الترجمة من إعداد نموذج لغوي.
locale-name = العربية

## Descriptions of commands and options, and the names of choices: 100 characters at most

command-crossword = ابدأ لغز كلمات متقاطعة بأي لغة
command-wordsearch = ابدأ لغز بحث عن الكلمات بأي لغة
command-match = العب الكلمات المتقاطعة تعريفًا تلو الآخر، وكل من يصيب يكسب نقاطًا
command-guess = أجب دون أن يراك الآخرون
command-hint = اكشف جزءًا صغيرًا من كلمة
command-board = أعد اللوحة إلى أسفل القناة
command-end = أنهِ اللعبة واعرض الحل
command-leaderboard = اعرض أصحاب أعلى النقاط
command-stats = اعرض النقاط والكلمات المحفوظة والأيام المتتالية
command-daily = انشر لغزًا كل يوم
command-daily-set = ابدأ اللغز اليومي لقناة أو عدّله
command-daily-status = اعرض الألغاز اليومية في هذا الخادم وما تعذّر نشره منها
command-daily-off = أوقف اللغز اليومي لقناة
command-deck = أدِر قوائم الكلمات المحفوظة في هذا الخادم
command-deck-add = احفظ قائمة كلمات أو أضف إلى قائمة موجودة
command-deck-list = اعرض مجموعات هذا الخادم
command-deck-show = اعرض كلمات مجموعة
command-deck-export = نزّل مجموعة بصيغة CSV لاستخدامها في Anki أو جدول بيانات
command-deck-remove = احذف مجموعة
command-practice = ابدأ لغز كلمات متقاطعة بالكلمات التي توشك أن تنساها
command-print = احصل على لغز هذه القناة، أو على درس، في ورقة عمل بصيغة PDF
command-homework = كلّف صفًا بلغز، واعرف من أنجزه
command-homework-set = انشر لغزًا يحله كل طالب في نسخته الخاصة
command-homework-report = اعرض من بدأوا ومدى تقدّمهم وأكثر الكلمات التي فاتتهم
command-homework-close = أنهِ واجبًا الآن واكشف حله
command-remind = تلقَّ رسالة خاصة في الأيام التي تحين فيها مراجعة كلمات
command-settings = اعرض إعدادات هذا الخادم أو غيّرها
command-forget-me = احذف كل ما خزّنه البوت عنك
command-help = طريقة اللعب
option-language = لغة الإجابات
option-words = كلماتك الخاصة، هكذا: cat:a pet; tiger:a big cat
option-file = قائمة (نص، CSV، جدول بيانات، Anki، JSON) أو لغز جاهز (ipuz، puz)
option-deck = قائمة كلمات محفوظة
option-topic = موضوع من مواضيع الكلمات المدمجة
option-lesson = درس من الدورة أو المجموعة: رقم أو نطاق مثل 1-7 أو اسم
option-style = شكل الشبكة
option-show = ما تعرضه اللوحة
option-level = مستوى الصعوبة
option-count = عدد الكلمات
option-seconds = عدد الثواني لكل جولة (20 افتراضيًا)
option-teams = عدد الفرق التي يُوزَّع عليها اللاعبون
option-answers = طريقة إجابة اللاعبين
option-size = عدد الخانات في كل ضلع
option-height = عدد الصفوف إن لم تكن الشبكة مربعة
option-clues = لغة الأدلة المدمجة، أو صور أو جمل أو نطق
option-bridges = أقصى عدد من الكلمات الإضافية للربط بين كلمات قائمتك
option-case = حروف كبيرة أو صغيرة في الشبكة
option-encoding = لقائمة مكتوبة بخط بورمي أو نيبالي قديم
option-answer = إجابتك؛ وفي البحث عن الكلمات أضف مكانها (apple b3)
option-clue = أي تعريف، مثل 3a أو 5d
option-reveal = كشف الكلمة كاملة، من دون نقاط
option-period = الفترة التي تُحتسب نقاطها
option-only-language = احتسب هذه اللغة فقط
option-hide = أخفِ نفسك من لوحة الصدارة أو عُد إليها
option-member = العضو الذي تريد عرض إحصاءاته
option-time = وقت النشر بنظام 24 ساعة، مثل 08:00
option-timezone = المنطقة الزمنية؛ اكتب اسم مدينة
option-channel = القناة، إن لم تكن هذه
option-mode = نسخة خاصة لكل لاعب، أو لوحة واحدة مشتركة
option-ping = الدور المراد تنبيهه
option-due = موعد الإغلاق: تاريخ مثل 2027-03-15، أو يوم من أيام الأسبوع، أو 3d
option-homework = الواجب، إن لم يكن الأحدث في هذه القناة
option-remind-time = وقت التذكير بنظام 24 ساعة، مثل 18:00
option-remind-off = أوقف التذكيرات
option-deck-lesson = الدرس الذي تنتمي إليه هذه الكلمات
option-show-lesson = انتقل إلى هذا الدرس
option-settings-channel = اضبط language أو clues أو strictness أو cooldown لهذه القناة فقط
option-server-timezone = المنطقة الزمنية للخادم، من أجل الواجبات؛ اكتب اسم مدينة
option-only-channel = احتسب هذه القناة وسلاسل محادثاتها فقط
option-first-lesson = درس البداية؛ ثم ينتقل اللغز اليومي إلى ما بعده
option-pace = عدد الأيام لكل درس
option-deck-name = اسم المجموعة
option-replace = استبدال كلمات المجموعة بهذه القائمة بدل الإضافة إليها
option-solo = تدرّب وحدك دون أن يراك أحد
option-paper = حجم الورق
option-word-bank = اعرض قائمة الإجابات فوق التعريفات
option-versions = عدد الشبكات المختلفة للكلمات نفسها، حتى لا ينقل الطالب من جاره
option-default-language = اللغة المستخدمة عند عدم تحديد لغة
option-interface = اللغة التي يتحدث بها البوت هنا
option-strictness = مدى الدقة المطلوبة في الإجابة
option-cooldown = عدد الثواني بعد كسب النقاط التي لا تُقيَّم فيها إجابات العضو
option-threads = ابدأ كل لعبة في سلسلة محادثة
option-starters = من يحق له بدء الألعاب الجماعية
option-starter-role = اسمح لهذا الدور وللمشرفين فقط ببدء الألعاب الجماعية
option-block = كلمات تُستبعد من الألغاز المدمجة، مفصولة بفواصل (,)
option-unblock = كلمة تريد السماح بها من جديد
choice-freeform = حر
choice-mini = مصغّر
choice-british = بريطاني
choice-american = أمريكي
choice-wordsearch = البحث عن الكلمات
choice-easy = سهل
choice-medium = متوسط
choice-hard = صعب
choice-clues = التعريفات
choice-words = الكلمات
choice-upper = حروف كبيرة
choice-lower = حروف صغيرة
choice-unicode = يونيكود (بلا تحويل)
choice-zawgyi = Zawgyi (البورمية)
choice-preeti = Preeti (النيبالية)
choice-pictures = صور
choice-sentences = جمل
choice-readings = النطق
choice-week = هذا الأسبوع
choice-month = هذا الشهر
choice-all = كل الأوقات
choice-solo = فردي
choice-together = جماعي
choice-type = الكتابة أو نقر القطع
choice-choose = اختيار واحد من أربعة
choice-a4 = A4
choice-letter = Letter الأمريكي
choice-auto = تلقائي
choice-lenient = قبول الإجابات بالحروف اللاتينية
choice-script = حروف اللغة الأصلية فقط
choice-exact = الحروف الأصلية بعلاماتها الدقيقة
choice-everyone = الجميع
choice-moderators = المشرفون
topic-animals = الحيوانات
topic-food = الطعام والشراب
topic-nature = الطبيعة
topic-body = الجسم
topic-people = الناس
topic-clothes = الملابس
topic-home = المنزل
topic-school = المدرسة
topic-work = العمل
topic-travel = السفر
topic-city = في المدينة
topic-sport = الرياضة
topic-arts = الفنون
topic-time = الوقت
topic-colours = الألوان
topic-technology = التقنية

## The course's lessons

lesson-1 = التحيات
lesson-2 = الناس
lesson-3 = الأسئلة
lesson-4 = الأعداد
lesson-5 = العائلة
lesson-6 = الطعام والشراب
lesson-7 = الأفعال الأولى
lesson-8 = الأيام
lesson-9 = الصفات الأولى
lesson-10 = في البيت
lesson-11 = يومي
lesson-12 = الوقت والساعة
lesson-13 = الألوان والأشكال
lesson-14 = جسم الإنسان
lesson-15 = في المدينة
lesson-16 = السؤال عن الطريق
lesson-17 = عبارات مفيدة
lesson-18 = في المدرسة
lesson-19 = الملابس
lesson-20 = الفواكه والخضروات
lesson-21 = الكميات
lesson-22 = التسوق
lesson-23 = المواصلات
lesson-24 = الشهور والفصول
lesson-25 = الطقس
lesson-26 = الحيوانات الأليفة والمزرعة
lesson-27 = المهن
lesson-28 = المشاعر
lesson-29 = كلمات صغيرة مفيدة
lesson-30 = وقت الفراغ
lesson-31 = في المطعم
lesson-32 = الصحة
lesson-33 = السفر
lesson-34 = الكلام والتفكير
lesson-35 = أغراض البيت
lesson-36 = الطبيعة
lesson-37 = الرياضة
lesson-38 = الهواتف والحواسيب
lesson-39 = وصف الأشياء
lesson-40 = الطبخ
lesson-41 = الحركة
lesson-42 = في العمل
lesson-43 = وصف الأشخاص
lesson-44 = الأعمال المنزلية
lesson-45 = الموسيقى والفن
lesson-46 = الحيوانات البرية
lesson-47 = الاحتفالات
lesson-48 = الدراسة
lesson-49 = المواد
lesson-50 = العالم
