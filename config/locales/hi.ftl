### Model-translated from en.ftl. No native speaker has checked it.

## Refusals: languages, options and puzzles

unknown-language = मुझे “{ $name }” नाम की कोई भाषा नहीं पता। उसका अंग्रेज़ी नाम, उसी भाषा में नाम या टैग लिखें, जैसे Korean, 한국어 या ko।
no-vocabulary = { $language } के लिए बिल्ट-इन शब्द नहीं हैं। अपनी सूची दें।
no-course = { $language } का कोई अंतर्निहित पाठ्यक्रम नहीं है। पाठ का विकल्प हटाएँ, या अपनी सूची लाएँ।
unknown-lesson = “{ $lesson }” नाम का कोई पाठ नहीं है। { $first } से { $last } तक की कोई संख्या, या { $range } जैसी सीमा दें।
lesson-names = नाम भी दे सकते हैं, जैसे: { $names }
one-lesson-only = इस सूची में एक ही पाठ है, नंबर { $number }। lesson विकल्प न दें, या हर पाठ के ऊपर अलग लाइन में शीर्षक लिखें।
unknown-topic = { $language } में “{ $topic }” विषय नहीं है। इनमें से चुनें: { $topics }।
too-few-words = पहेली के लिए कम से कम दो ऐसे शब्द चाहिए जो मेरे काम आ सकें। और शब्द ऐसे जोड़ें: cat:a pet; tiger:a big cat
count-out-of-range = पहेली में 2 से { $most } तक शब्द हो सकते हैं।
size-malformed = “{ $text }” सही आकार नहीं है। इसे 12 या 15x10 की तरह लिखें।
size-out-of-range = ग्रिड में हर तरफ़ { $least } से { $most } तक खाने हो सकते हैं।
size-not-for-style = यह शैली वर्गाकार है और इन आकारों में बनती है: { $sizes }।
style-unfillable = मैंने हार मान ली: { $language } के शब्दों से इस शैली का ग्रिड नहीं भरा। freeform शैली हर भाषा में चलती है।
fill-impossible = इन शब्दों से यह पैटर्न नहीं भर सकता: हर तरीका आज़मा लिया। इसमें काले खाने जोड़ें या बड़ा शब्दकोश लें।
fill-gave-up = मुझसे यह पैटर्न नहीं भरा, हालाँकि शायद भर सकता हो। दूसरा seed, ज़्यादा काले खाने या बड़ा शब्दकोश आज़माएँ।
pattern-malformed = पैटर्न की लाइन { $line } गलत है। सभी पंक्तियाँ बराबर लंबी रखें; काले खाने के लिए # और खाली खाने के लिए . लिखें।
pattern-lone-square = पैटर्न में पंक्ति { $row }, कॉलम { $column } का खाना किसी शब्द में नहीं आता।
dictionary-bad-score = शब्दकोश की लाइन { $line }, “{ $text }”, WORD या WORD;score के रूप में नहीं है।
word-search-unfillable = मुझसे ये शब्द ऐसे नहीं छिप पाए कि हर शब्द एक ही बार मिले। लंबे शब्द या दूसरा आकार लें।
grid-malformed = इस पहेली का ग्रिड खराब या अधूरा है।
grid-answer-differs = पंक्ति { $row }, कॉलम { $column } का जवाब ग्रिड से मेल नहीं खाता।
grid-run-unclued = पंक्ति { $row }, कॉलम { $column } के शब्द का संकेत या तो है नहीं, या एक से ज़्यादा हैं।
grid-word-twice = पंक्ति { $row }, कॉलम { $column } से एक शब्द दूसरी बार पढ़ा जा सकता है।

## Refusals: files

file-too-big = यह फ़ाइल { $limit } MB की सीमा से बड़ी है।
file-unpacks-too-big = खुलने पर यह फ़ाइल { $limit } MB की सीमा पार कर जाती है। इसे बिना मीडिया के एक्सपोर्ट करें।
file-not-a-list = यह फ़ाइल शब्द सूची नहीं है। टेक्स्ट, CSV, स्प्रेडशीट, Anki एक्सपोर्ट, JSON या YAML दें।
file-other-format = यह फ़ाइल { $format } फ़ॉर्मैट में है, जिसे मैं नहीं पढ़ता। इसके शब्द पेस्ट करें, या उन्हें टेक्स्ट, CSV या xlsx में सेव करें।
file-is-a-puzzle = यह फ़ाइल तैयार पहेली है, जबकि यहाँ शब्द सूची चाहिए।
file-damaged = यह फ़ाइल खराब है ({ $reason })। इसे फिर से एक्सपोर्ट करें।
file-bad-json = यह फ़ाइल मान्य JSON नहीं है: { $reason }।
file-bad-encoding = फ़ाइल की लाइन { $line } में एक अक्षर खराब है। उसे सुधारें और फ़ाइल को UTF-8 में सेव करें।
list-empty = मुझे इस सूची में कोई शब्द नहीं मिला। हर लाइन में एक शब्द ऐसे लिखें: cat:a pet
list-on-one-line = पूरी सूची एक ही लाइन में है, इसलिए पता नहीं चलता कि हर प्रविष्टि कहाँ खत्म होती है। हर एक को अलग लाइन में लिखें, या हर एक के बाद सेमीकोलन (;) लगाएँ।
list-too-long = सूची या डेक में अधिकतम { $limit } शब्द हो सकते हैं।
list-too-big = सूची या डेक में अधिकतम { $limit } MB टेक्स्ट हो सकता है। इसके संकेत छोटे करें, या इसे हिस्सों में बाँटें।
list-too-big-to-keep = यह सूची इतनी बड़ी है कि आपका जवाब आने तक इसे रखा नहीं जा सकता: कंप्रेस करने के बाद की सीमा { $limit } MB है। इसे छोटी सूचियों में बाँटें।
file-too-many-values = इस फ़ाइल में { $limit } मानों की सीमा से ज़्यादा मान हैं।
file-too-many-sheets = इस फ़ाइल में { $limit } शीटों की सीमा से ज़्यादा शीटें हैं। इसे छोटी फ़ाइलों में बाँटें।
no-such-column = इस सूची में कॉलम { $column } नहीं है।
no-such-sheet = इस फ़ाइल में “{ $name }” नाम की शीट नहीं है।
sheet-names = इसकी शीटें हैं: { $names }
no-such-way = मुझे इस सूची को पढ़ने के सिर्फ़ { $count } तरीके दिखते हैं।
puzzle-other-format = यह पहेली { $format } फ़ॉर्मैट में है, जिसे मैं नहीं पढ़ता। इसे .ipuz या .puz में सेव करें।
puzzle-unsupported = मैं यह पहेली नहीं चला सकता, क्योंकि इसमें { $feature }।
feature-kind = साधारण वर्ग पहेली या शब्द खोज से अलग तरह का ग्रिड है
feature-bars = खानों के बीच मोटी लकीरें हैं
feature-directions = ऐसे संकेत हैं जो न बाएँ से दाएँ हैं, न ऊपर से नीचे
feature-no-solution = हल मौजूद नहीं है या कूटबद्ध है
puzzle-clue-without-square = ग्रिड में संकेत { $number } के नंबर वाला खाना नहीं है।
puzzle-clue-too-long = संकेत “{ $clue }” { $limit } अक्षरों की सीमा से लंबा है।
puzzle-word-not-in-grid = “{ $word }” इस पहेली के ग्रिड में नहीं है।
puz-only-crosswords = .puz फ़ाइल में सिर्फ़ वर्ग पहेली आ सकती है। .ipuz इस्तेमाल करें।
puz-one-cell-word = .puz फ़ाइल में एक खाने वाला शब्द “{ $word }” नहीं आ सकता। .ipuz इस्तेमाल करें।
puz-cell-unfit = .puz फ़ाइल के हर खाने में एक ही Latin-1 अक्षर आता है, इसलिए “{ $cell }” नहीं आ सकता। .ipuz इस्तेमाल करें।
pdf-failed = मुझसे इस पहेली की PDF नहीं बन पाई।

## Why a word was left out

word-too-long = “{ $word }” छोड़ दिया: सीमा { $limit } खानों की है।
word-has-no-letters = “{ $word }” छोड़ दिया: इसमें कोई अक्षर नहीं है।
word-starts-with-mark = “{ $word }” छोड़ दिया: यह मात्रा या चिह्न से शुरू होता है। पहले उसका अक्षर लिखें।
word-missing = संकेत “{ $clue }” का कोई शब्द नहीं है।
word-in-other-script = “{ $word }” छोड़ दिया: यह पूरा { $language } की लिपि में नहीं है। सूची में एक ही लिपि रखें या दूसरी भाषा चुनें।
word-undrawable = “{ $word }” छोड़ दिया: मेरे किसी फ़ॉन्ट में { $character } नहीं है।
word-needs-clue = “{ $word }” छोड़ दिया: इसका संकेत नहीं है और यह अक्षर उलट-पुलट करने के लिए बहुत छोटा है। इसका संकेत दें।

## Remarks on a list

note-line = लाइन { $line }: { $reason }
note-title = लाइन { $line }: “{ $text }” शीर्षक लगता है, इसलिए छोड़ दिया।
note-lesson-heading = लाइन { $line }: “{ $text }” शीर्षक लगता है, इसलिए इसे पाठ का नाम माना।
note-header = लाइन { $line }: “{ $text }” में कॉलम के नाम हैं, इसलिए छोड़ दिया।
note-no-clue = लाइन { $line }: “{ $text }” का कोई संकेत नहीं है। मैंने इसे शब्द माना।
note-turned = लाइन { $line }: “{ $text }” का क्रम बाकी से उलटा है, इसलिए पलट दिया।
note-duplicate = लाइन { $line }: “{ $word }” लाइन { $first } में भी है, इसलिए दोनों को मिला दिया।
note-clue-shortened = लाइन { $line }: संकेत को { $limit } अक्षरों की सीमा तक छोटा कर दिया।
note-column-unused = कॉलम { $column } इस्तेमाल नहीं हुआ।
note-sheet = फ़ाइल की शीटों में से मैंने पढ़ी: { $name }
note-doubt = यह सूची एक से ज़्यादा तरीकों से पढ़ी जा सकती है। मैंने पहला तरीका लिया:
way = ({ $number }) { $entries }
note-preview = मैंने इसे ऐसे पढ़ा: { $entries }
note-language-assumed = मैंने भाषा { $language } मानी है। इसे language विकल्प से बदल सकते हैं।
note-first-word-is-answer = हर लाइन के पहले शब्द को जवाब और बाकी को संकेत माना गया। अगर पूरी लाइन ही जवाब है, तो उसके अंत में कोलन (:) लगाएँ।
note-swapped = इस सूची में संकेत पहले लगते हैं, इसलिए उनके बाद वाले हिस्से को उत्तर माना।
note-zawgyi = सूची Zawgyi में लिखी थी, इसलिए मैंने उसे यूनिकोड में बदल दिया। उसे जस का तस रखने के लिए encoding विकल्प में unicode चुनें।
note-zawgyi-mixed = सूची में Zawgyi और यूनिकोड दोनों हैं। मैंने सिर्फ़ Zawgyi वाले शब्द बदले, जैसे: { $words }
note-sampled = सूची में { $total } शब्द हैं, इसलिए मैंने उनमें से { $count } चुने।
note-same-cells = “{ $word }” इस पहेली से छोड़ दिया: इसके खाने वही हैं जो “{ $other }” के हैं।
note-no-room = “{ $word }” छोड़ दिया: यह { $size } में नहीं समाता।
note-no-room-count = पाठ के शब्द जो { $size } में नहीं आए: { $count }।
note-clue-tells = “{ $word }” के संकेत से “{ $other }” का पता चल जाता है।
note-clue-undrawable = तस्वीरों में “{ $word }” के संकेत में { $character } नहीं दिखेगा, क्योंकि यह मेरे किसी फ़ॉन्ट में नहीं है।
note-themes-seated = थीम के { $total } में से { $count } शब्द शामिल: { $words }।
note-themes-count = थीम के शामिल शब्द: { $count }।
note-themes-dropped = इन शब्दों को ग्रिड में जगह नहीं मिली: { $words }
note-lesson-in-play = इस पाठ के शब्द जो दूसरी खुली पहेली में होने के कारण छोड़े गए: { $count }।
note-no-sentence = बिना उदाहरण वाक्य के शब्द, जिनका संकेत केवल उनका अर्थ है: { $count }।
note-no-reading = बिना उच्चारण के शब्द, जिनका संकेत केवल उनका अर्थ है: { $count }।
note-clues-unchecked = इन शब्दों के संकेत बिना जाँच के शब्दकोश से लिए गए हैं। इन्हें देख लें या अपने संकेत दें: { $words }
note-scattered = इन शब्दों में साझा खाने कम हैं, इसलिए एक तिहाई से अधिक अलग खड़े हैं। दूसरी तरह का ग्रिड बेहतर रहेगा।
note-more = …इनके अलावा { $count } और।

## Puzzles on boards and paper

kind-crossword = वर्ग पहेली
kind-word-search = शब्द खोज
heading-across = बाएँ से दाएँ
heading-down = ऊपर से नीचे
heading-words = ये शब्द खोजें
clue-anagram = उलटे-पुलटे अक्षर: { $cells }
clue-bonus = बोनस
sheet-key = उत्तर कुंजी
sheet-name = नाम
sheet-version = सेट { $number }
lesson-number = पाठ { $number }
lesson-range = पाठ { $first }–{ $last }
credit = स्रोत: { $sources }

## Offline pages. A script fills their gaps, so they cannot choose a plural form. Keep the buttons short.

page-needs-script = इस पेज के लिए JavaScript ज़रूरी है।
page-all-levels = सभी स्तर
page-next-level = अगला स्तर
page-play-level = स्तर { $number } खेलें
page-word-count = शब्द: { $count }
page-zoom = ज़ूम
page-previous-clue = पिछला संकेत
page-next-clue = अगला संकेत
page-type-here = यहाँ लिखें
page-enter = यह शब्द पूरा हुआ
page-cancel = रद्द करें
page-check = जाँचें
page-reveal = दिखाएँ
page-clear = मिटाएँ
page-word = शब्द
page-puzzle = सब
page-tally = { $total } में से { $count }
page-bonus-words = ✦ बोनस शब्द
page-about-bonus = ये स्लेटी खानों में हैं और बस बाकी शब्दों को जोड़ते हैं। आप इनके बिना भी पहेली पूरी कर सकते हैं।
page-help-crossword = कोई खाना या संकेत चुनें। फिर शब्द टाइप करें, या { button-spell } दबाकर उसकी टाइलों पर टैप करें। Enter से आगे बढ़ें, ↑ और ↓ से संकेत बदलें, और Esc से अभी लिखा हुआ वापस लें। ग्रिड में तीर वाली कुंजियों से चलें और Space से दिशा बदलें।
page-help-search = शब्द पर शुरू से आखिर तक ड्रैग करें, या उसके पहले और आखिरी खाने पर टैप करें। कीबोर्ड पर तीर वाली कुंजियों से चलें, Enter या Space से दोनों सिरे चुनें, और Esc से चुनाव रद्द करें।
page-too-long = “{ $word }” बहुत लंबा है।
page-clashes = “{ $word }” उन खानों से मेल नहीं खाता जो पहले से सही हैं।
page-full-but-wrong = ग्रिड भर गया है, पर कहीं गलती है। “{ page-check }” से पता चलेगा कि कहाँ।
page-wrong-in = यहाँ कुछ गलत है: { $clue }
page-is-right = यह सही है।
page-right-so-far = अब तक सब सही है।
page-nothing-to-check = अभी जाँचने के लिए कुछ नहीं है।
page-choose-word = पहले सूची से कोई शब्द चुनें।
page-ask-reveal = पूरा हल खोलें?
page-ask-clear = सब मिटाकर फिर से शुरू करें?
page-all-revealed = सभी शब्द खोल दिए गए।
page-word-cleared = शब्द मिटा दिया गया।
page-cleared = सभी जवाब मिटा दिए गए।
page-other-end = अब दूसरा सिरा चुनें।
page-found = मिल गया: { $word }
page-found-already = यह आप पहले ही खोज चुके हैं: { $word }
page-no-word = यह खोजे जाने वाले शब्दों में नहीं है।
page-not-straight = शब्द सीधी रेखा में होते हैं।
page-left-to-find = खोजने के लिए बचे शब्द: { $count }।
page-still-hidden = यह अब भी छिपा है। इसके खाने: { $count }।
page-finished = पहेली पूरी हो गई।
page-solved = हल हो गई। शाबाश!
page-solution = यह रहा हल
page-result = शब्द: { $total }। खोले गए: { $count }।
page-grid = पहेली का ग्रिड
page-place = पंक्ति { $row }, कॉलम { $column }
page-empty = खाली
page-filled = भरा हुआ
page-wrong = गलत
page-right = सही
page-revealed = खोला गया

## Hints

hint-no-such-clue = “{ $clue }” कोई अनसुलझा संकेत नहीं है। 3a या 5d की तरह लिखें।
hint-nothing-left = अब और दिखाया तो पूरा शब्द ही खुल जाएगा। /hint reveal:True से एक शब्द खोल सकते हैं।

## Stats, in a picture: keep the labels short

stats-points = अंक
stats-known = सीखे शब्द
stats-streak = दिन लगातार
stats-calendar = पिछले { $weeks } हफ़्ते

## Dailies

time-malformed = “{ $text }” सही समय नहीं है। 24 घंटे के प्रारूप में लिखें, जैसे 08:00 या 19:30।
unknown-timezone = मुझे टाइम ज़ोन “{ $text }” नहीं पता। शहर का नाम लिखना शुरू करें और सूची से चुनें, जैसे Asia/Seoul।
daily-heading = { $date } की दैनिक पहेली · { $title }
daily-mix = नए: { $new }, दोहराने के: { $old }
daily-solo = अपनी निजी कॉपी के लिए “खेलें” दबाएँ। दबाते ही घड़ी चल पड़ेगी।
daily-together = इसे थ्रेड में मिलकर हल करें।
daily-finishers = पूरा करने वाले: { $count }
daily-players = खेलने वाले: { $count }
daily-other-players = इन्होंने भी खेला: { $count }
daily-finisher =
    { $member } · ⏱️ { $time } · { $hints ->
        [0] बिना हिंट
       *[other] { $hints } हिंट
    } · 🔥 { $streak }
solution-comes = हल अगली दैनिक पहेली के साथ खुलेगा: { $time }।
solution-withheld = अगली दैनिक पहेली आने तक हल छिपा रहेगा।
daily-set = { $channel } में रोज़ { $time } ({ $zone }) पर एक पहेली पोस्ट होगी। अगली पहेली: { $next }।
daily-source = पहेली: { $source }
daily-posting-now = आज का समय निकल चुका है, इसलिए आज की पहेली अभी पोस्ट कर रहा हूँ।
daily-cannot-ping = इस रोल को मेंशन नहीं किया जा सकता, इसलिए किसी को पिंग नहीं जाएगा। रोल की सेटिंग्स में इसकी अनुमति दें।
daily-not-in-thread = दैनिक पहेली के लिए चैनल चाहिए, थ्रेड नहीं। channel विकल्प से चैनल चुनें।
daily-needs-threads = साझा दैनिक पहेली थ्रेड में खेली जाती है, और इस चैनल में थ्रेड नहीं बन सकता। channel विकल्प से कोई टेक्स्ट चैनल चुनें।
daily-stopped = { $channel } की दैनिक पहेली बंद कर दी गई।
daily-none-here = { $channel } में दैनिक पहेली नहीं है। जो चालू हैं, उन्हें /daily status से देखें।
daily-none = इस सर्वर में दैनिक पहेली नहीं है। /daily set से शुरू करें।
daily-status = इस सर्वर की दैनिक पहेलियाँ:
daily-summary = { $channel } · { $source } · { $time } ({ $zone }) · अगली: { $next }
daily-posted = ✅ { $date } की पहेली पोस्ट हो गई।
recap-players = 👏 पिछली बार: { $names }
recap-hardest = 🧩 सबसे कठिन: { $word } · { $clue }
recap-streak = 🔥 यह चैनल: लगातार { $count } दिन
theme-review = दोहराव
theme-mixed = मिले-जुले शब्द
daily-shared = आपका नतीजा चैनल में भेज दिया है।
daily-ran-out = सारे शब्द आ चुके हैं, इसलिए अब सिर्फ़ दोहराव होगा। मॉडरेटर /daily set या /deck add से नए शब्द दे सकते हैं।
daily-try = इनमें से किसी एक के साथ /daily set फिर चलाएँ: { $options }
daily-failed = ⚠️ { $date } की पहेली पोस्ट नहीं हुई: { $reason } दोबारा कोशिश के लिए /daily set फिर चलाएँ।

## Homework

homework-heading = होमवर्क · { $title }
homework-open = समय-सीमा: { $time }। अपनी निजी कॉपी के लिए “{ button-play }” दबाएँ।
homework-who-sees = यह होमवर्क देने वाले और मॉडरेटर देख सकेंगे कि आपने कितना हल किया और कौन-से शब्द छूटे। और कोई नहीं देख सकेगा।
homework-closed-at = बंद हुआ: { $time }।
homework-set =
    { $count ->
        [one] { $count } शब्द
       *[other] { $count } शब्दों
    } का होमवर्क इस चैनल में आ रहा है। समय-सीमा: { $time }।
homework-how-to-follow = किसने कितना किया, यह /homework report से देखें।
homework-in-utc = इस सर्वर का टाइम ज़ोन तय नहीं है, इसलिए दिन UTC के हिसाब से खत्म होते हैं। /settings timezone से तय करें।
homework-late = यह होमवर्क बंद हो चुका है। जवाब देखने के लिए “{ button-solution }” दबाएँ।
homework-ended = होमवर्क बंद हो गया और उसका हल खुल गया।
homework-already-closed = यह होमवर्क पहले ही बंद हो चुका है।
homework-which = यहाँ कई होमवर्क खुले हैं। homework विकल्प से एक चुनें।
homework-still-open = यह होमवर्क अभी खुला है, और खेल से इसके शब्द पता चल जाएँगे। इसे अभी खत्म करने के लिए /homework close चलाएँ।
homework-no-misses = इतने कम शब्द छूटे हैं कि उनसे खेल नहीं बन सकता।
homework-none-here = इस चैनल में अब तक कोई होमवर्क नहीं दिया गया। /homework set से दें, या homework विकल्प से कोई चुनें।
unknown-homework = “{ $name }” नाम का कोई होमवर्क नहीं है। homework विकल्प की सूची से चुनें।
may-not-set-homework = सिर्फ़ मॉडरेटर और /settings role में तय रोल वाले सदस्य होमवर्क दे सकते हैं।
homework-not-yours = ऐसा सिर्फ़ यह होमवर्क देने वाला सदस्य या मॉडरेटर कर सकता है।
too-much-homework = इस सर्वर में { $limit } खुले होमवर्क की सीमा पूरी हो गई है। पहले कोई एक बंद करें।
homework-give-up-confirm = इस होमवर्क में हार मानें? इसे दोबारा शुरू नहीं कर सकेंगे।
homework-solution-withheld = होमवर्क बंद होने तक हल छिपा रहेगा।
homework-solution-comes = हल होमवर्क बंद होने पर खुलेगा: { $time }।
due-malformed = “{ $text }” से मुझे समय समझ नहीं आया। { $date } जैसी तारीख, { $weekday } जैसा दिन या 3d जैसी अवधि लिखें।
due-out-of-range = होमवर्क की समय-सीमा अगले { $limit } दिन के भीतर होनी चाहिए। { $date } जैसी तारीख, { $weekday } जैसा दिन या 3d जैसी अवधि लिखें।
weekdays = सोमवार, मंगलवार, बुधवार, गुरुवार, शुक्रवार, शनिवार, रविवार
tomorrow = कल
report-due = समय-सीमा: { $time }
report-counts = शुरू करने वाले: { $began } · पूरा हल करने वाले: { $solved }
report-nobody = अभी किसी ने शुरू नहीं किया।
report-not-posted = ⚠️ यह पोस्ट नहीं हुआ: { $reason }
report-most-missed = सबसे ज़्यादा छूटे शब्द
report-missed-by =
    { $count ->
        [one] { $count } छात्र
       *[other] { $count } छात्रों
    } से छूटा
report-pupils = हल किए शब्द, सबसे कम वाले पहले
report-absent = यहाँ पहले होमवर्क किया है, पर यह वाला शुरू नहीं किया
report-chart = हल किए शब्दों के हिसाब से छात्र
report-columns = नाम, सदस्य आईडी, स्थिति, हल किए, कुल, हिंट, खोले गए, शुरुआत, आखिरी गतिविधि, अनसुलझे
report-state-finished = पूरा किया
report-state-revealed = { button-reveal } से पूरा किया
report-state-playing = जारी है
report-state-gave-up = हार मानी
report-state-unfinished = अधूरा
report-state-absent = शुरू नहीं किया

## Alone, in direct messages

started-here =
    यह रही आपकी पहेली। इसमें { $count ->
        [one] { $count } शब्द है
       *[other] { $count } शब्द हैं
    }।
needs-server = यह सिर्फ़ उसी सर्वर में चलता है जिसमें मुझे जोड़ा गया हो।
stats-only-own = यहाँ मैं सिर्फ़ आपके अपने आँकड़े दिखा सकता हूँ।
remind-set = जिस दिन शब्द दोहराने होंगे, मैं आपको { $time } ({ $zone }) पर डायरेक्ट मैसेज भेजूँगा। रोकने के लिए /remind off:True चलाएँ।
remind-none = आपका कोई रिमाइंडर नहीं है। ऐसे लगाएँ: /remind time:18:00 timezone:Asia/Seoul
remind-stopped = अब मैं आपको रिमाइंडर नहीं भेजूँगा।
remind-needs-zone = अपना टाइम ज़ोन भी बताएँ: timezone विकल्प में शहर का नाम लिखें और सूची से चुनें।
reminder = आपके कुछ शब्द दोहराने का समय हो गया है।
reminder-line = { $language }: { $count }

## Matches

match-title = 🏁 मैच · { $title }
match-made = आपका मैच { $channel } में है। सबके जुड़ जाने पर वहाँ “{ button-start }” दबाएँ।
match-rules = राउंड: { $rounds }, हर एक { $seconds } सेकंड का। सही जवाब देने वाले हर खिलाड़ी को अंक मिलते हैं।
match-how-to-answer = निजी तौर पर जवाब दें: लिखने के लिए “{ button-answer }” या टैप करने के लिए “{ button-spell }” दबाएँ। आपके पास तीन मौके हैं।
match-how-to-choose = चार जवाबों में से एक पर टैप करें। आपके पास एक ही मौका है।
match-teams = टीमें: { $count }। टीम को उसके सदस्यों के औसत अंक मिलते हैं।
match-team = { $colour } टीम { $number }
match-players = खिलाड़ी: { $count }
match-lobby-closes = आप बाद में भी जवाब देकर जुड़ सकते हैं। मैच शुरू न किया गया तो { $time } बंद हो जाएगा।
match-joined = आप जुड़ गए हैं। राउंड इसी चैनल में आएँगे।
match-joined-team = आप जुड़ गए हैं: { $team }। राउंड इसी चैनल में आएँगे।
match-started = मैच शुरू हो गया है।
match-may-not-start = इस मैच को सिर्फ़ इसे बनाने वाला सदस्य या मॉडरेटर शुरू कर सकता है।
match-round = राउंड { $round }/{ $rounds }
match-ends = { $time } खत्म होगा
match-next = अगला राउंड { $time }
match-had-it = ✅ { $players } में से { $right } ने सही जवाब दिया।
match-right = ✅ सही जवाब: { points }।
match-unranked = ये अंक लीडरबोर्ड में नहीं जुड़ेंगे, क्योंकि यह शब्द आपने ही दिया था या पिछले 24 घंटों में आप इसे देख चुके हैं।
match-wrong = ❌ यह सही जवाब नहीं है।
match-tries = बचे मौके: { $count }।
match-no-tries = इस राउंड में आपके मौके खत्म हो गए।
match-already-right = आप इसका सही जवाब दे चुके हैं। अगले राउंड का इंतज़ार करें।
match-round-over = वह राउंड खत्म हो चुका है।
match-no-round = अभी कोई राउंड नहीं चल रहा।
match-place = { $players } में से स्थान { $rank }, कुल { points }
match-own-misses = ये शब्द आपसे छूट गए। ये /practice में फिर आएँगे।
match-not-joined = आपने इस मैच में हिस्सा नहीं लिया।
match-not-in-chat = 🤫 { $name }, मैच में यहाँ लिखने से अंक नहीं मिलते, और इसे सब पढ़ सकते हैं। राउंड के बटन इस्तेमाल करें।
match-no-help = मैच में हिंट नहीं मिलते, और वर्कशीट उसके खत्म होने पर ही मिलती है।
match-unstarted = यह मैच शुरू होने से पहले ही बंद हो गया।
match-deserted = तीन राउंड तक किसी ने जवाब नहीं दिया, इसलिए मैच बंद हो गया।
match-needs-crossword = मैच के लिए वर्ग पहेली चाहिए, पर यह फ़ाइल शब्द खोज है।
match-too-few-choices = चार जवाब दिखाने के लिए मेरे पास दूसरे शब्द कम हैं। और शब्द जोड़ें, या answers विकल्प न दें।

## The board

someone = कोई
heading-solved = हल हो चुके
page-number = पेज { $page } / { $pages }
board-standings = अंक
board-progress = { $total } में से { $solved } हल
board-solved = 🎉 पूरे { $total } हल हो गए!
board-finished = पूरी हुई, { $total } में से { $solved } हल किए
board-ended = खेल खत्म: { $total } में से { $solved } हल
board-timed-out = खेल बंद: { $total } में से { $solved } हल
board-unranked = बिना रैंकिंग: इस खेल के अंक लीडरबोर्ड में नहीं जुड़ेंगे।
board-partly-unranked = आंशिक रैंकिंग: पिछले 24 घंटों में जो शब्द देखे गए या जिन पर अंक मिले, वे लीडरबोर्ड में नहीं गिने जाएँगे।
board-alt = { $title }: { $size } खानों का ग्रिड। { $progress }
how-to-type = इसी चैनल में जवाब लिखें।
how-to-press = जवाब देने के लिए “जवाब दें” दबाएँ या /guess इस्तेमाल करें।
how-to-play-solo = लिखने के लिए { button-answer } दबाएँ।
how-to-spell = इस भाषा का कीबोर्ड नहीं है? { button-spell } दबाएँ और खानों पर टैप करें।
how-readings-work = जहाँ संकेत में उच्चारण दिया है, वहाँ रोमन अक्षर नहीं गिने जाते। मूल लिपि में लिखें, या { button-spell } दबाकर खाने चुनें।
how-to-find = मिले शब्द की जगह भी बताएँ: शब्द और उसका एक सिरा (apple b3), या दोनों सिरे (b3 f3)।
how-bonus-works = ✦ यानी बोनस शब्द: इसके अंक मिलते हैं, पर खेल इसके बिना भी पूरा हो जाता है।
how-to-go-on = /print से इस पहेली की वर्कशीट बनाएँ।

## Buttons (80 characters at most) and forms (45)

button-answer = जवाब दें
button-spell = अक्षर जोड़ें
button-hint = हिंट
button-reveal = शब्द खोलें
button-undo = वापस
button-next-clue = अगला
button-choose-clue = संकेत
button-board = बोर्ड
button-give-up = हार मानें
button-keep-playing = खेलते रहें
button-more-clues = और संकेत
button-page = पेज { $page } पर जाएँ
button-again = फिर खेलें
button-next-lesson = अगला पाठ
button-misses = छूटे शब्दों का अभ्यास करें
button-class-misses = छूटे शब्दों का खेल बनाएँ
button-practise = { $language } का अभ्यास करें
button-stop-reminders = रिमाइंडर बंद करें
button-play = खेलें
button-solution = हल
button-share = साझा करें
button-join = जुड़ें
button-start = शुरू करें
button-own-result = मेरा नतीजा
button-thread = थ्रेड में शुरू करें
button-another-way = दूसरे तरीके से पढ़ें
button-in-letters = अक्षरों का ग्रिड लें
button-word-search = शब्द खोज बनाएँ
button-edit = सूची सुधारें
button-remove = डेक हटाएँ
button-daily-off = बंद करें: { $time } · { $source }
button-use-language = इस सर्वर पर { locale-name } में बात करें
button-server-settings = सर्वर की सेटिंग्स अपनाएँ
button-forget = मेरा डेटा मिटाएँ
form-answer = कोई भी जवाब किसी भी बॉक्स में लिखें
form-find = शब्द और उसकी जगह, जैसे: apple b3
form-words = शब्द और संकेत, हर लाइन में एक
form-words-example =
    खरगोश: लंबे कानों वाला जानवर
    ध्रुवीय भालू: सफ़ेद शिकारी
form-language = भाषा (वैकल्पिक)

## Starting and playing

started =
    आपकी पहेली { $channel } में है। इसमें { $count ->
        [one] { $count } शब्द है
       *[other] { $count } शब्द हैं
    }।
started-with-bridges = इन्हें आपस में जोड़ने के लिए डाले गए बोनस शब्द: { $count }।
started-by-supplier = ये शब्द आपने दिए हैं, इसलिए आप खेल तो सकते हैं, पर यहाँ के आपके अंक लीडरबोर्ड में नहीं जुड़ेंगे।
board-delayed = Discord धीमा है, बोर्ड थोड़ी देर में आएगा।
board-moved = बोर्ड चैनल में सबसे नीचे है।
cannot-tick = मैं यहाँ सही जवाबों पर ✅ नहीं लगा सकता, पर उनके अंक मिलते रहेंगे।
one-source = शब्दों का एक ही स्रोत चुनें: words, file, deck या topic।
lesson-or-topic = पाठ या विषय में से एक ही चुनें।
file-names-a-path = इस फ़ाइल के शब्द किसी दूसरी फ़ाइल में हैं। उसे अपलोड करें, या शब्द इसी में डालें।
download-failed = मुझे Discord से यह फ़ाइल नहीं मिल पाई। इसे फिर से अटैच करें।
which-way = आपकी सूची पढ़ने का सही तरीका कौन-सा है? हर जवाब अपने संकेत से पहले है।
game-begun = उस खेल में कोई खेल चुका है। उसे पूरा करें या /end का उपयोग करें, फिर कमांड दोबारा चलाएँ।
deck-changed = यह डेक इस बीच बदल गया है। सूची फिर से भेजें।
channel-has-game = इस चैनल में पहले से खेल चल रहा है। उसे पूरा करें, /end चलाएँ, या अपना खेल थ्रेड में शुरू करें।
thread-has-game = इस थ्रेड में पहले से खेल चल रहा है। उसे पूरा करें या /end चलाएँ।
voice-chat-has-game = इस चैनल में पहले से खेल चल रहा है। उसे पूरा करें या /end चलाएँ।
draft-gone = इस अनुरोध का समय निकल गया। कमांड फिर से चलाएँ।
no-game = यहाँ कोई खेल नहीं चल रहा। /crossword या /wordsearch से शुरू करें।
daily-not-begun = पहले आज की पहेली पर { button-play } दबाएँ।
game-elsewhere = यहाँ कोई खेल नहीं चल रहा, पर { $channel } में चल रहा है।
game-gone = यह खेल अब मौजूद नहीं है। /crossword से नया शुरू करें।
game-over = यह खेल खत्म हो चुका है।
already-done = यह पहले ही हो चुका है।
may-not-start = इस सर्वर पर कुछ ही सदस्य साझा खेल शुरू कर सकते हैं। आप /practice solo:True से अकेले खेल सकते हैं।
may-not-end = इस खेल को सिर्फ़ इसे शुरू करने वाला सदस्य या मॉडरेटर खत्म कर सकता है।
give-up-confirm = इस दैनिक पहेली में हार मानें? इसे दोबारा शुरू नहीं कर सकेंगे।
solo-ends-by-button = यहाँ कोई साझा खेल नहीं है। अपना खेल खत्म करने के लिए /board चलाएँ और { button-give-up } दबाएँ।
ended = खेल खत्म हुआ।
points = { $points } अंक
guess-right = ✅ { $guess }: { points }।
guess-unranked = ✅ { $guess }: { points }, पर लीडरबोर्ड में नहीं, क्योंकि आप शब्द देख चुके हैं।
guess-late = ✅ { $guess }: { $points }, यह दैनिक पहेली बंद हो चुकी है, इसलिए लीडरबोर्ड में नहीं जुड़ेंगे।
guess-scored-before = ✅ { $guess }: { points }, पर लीडरबोर्ड में नहीं, क्योंकि पिछले 24 घंटों में आप इस पर अंक पा चुके हैं।
guess-rest = ⏳ आप { $time } फिर जवाब दे सकेंगे।
guess-cooling = ⏳ { $guess }: कूल-डाउन के दौरान जवाब नहीं जाँचे जाते। यह { $time } खत्म होगा।
guess-over-limit = ⏳ बहुत ज़्यादा गलत जवाब हो गए। इस खेल में अब आपको हर { $seconds } सेकंड में एक मौका मिलेगा।
guess-empty = कम से कम एक बॉक्स में जवाब लिखें।
guess-just-taken = 👍 { $guess }: सही, पर किसी ने आपसे ज़रा पहले बता दिया।
guess-close-article = 🤏 { $guess }: शब्द सही है, आर्टिकल गलत।
guess-close-tone = 🤏 { $guess }: करीब है, पर एक टोन गलत है।
guess-close-mark = 🤏 { $guess }: करीब है, पर कोई मात्रा या चिह्न गलत है।
guess-close-cell = 🤏 { $guess }: करीब है, पर एक खाना गलत है।
guess-close-letter = 🤏 { $guess }: करीब है, पर एक अक्षर गलत है।
guess-is-clue = ✍️ { $guess }: यह तो संकेत ही है। शब्द को उसकी अपनी लिपि में या किसी दूसरी वर्तनी में लिखें।
guess-recalled = 🔎 { $guess }: यही शब्द है, 1 अंक मिला। अब इसकी जगह खोजें।
guess-wrong = ❌ { $guess }: यह जवाबों में नहीं है।
guess-needs-script = ✍️ { $guess }: इस खेल में केवल भाषा की अपनी लिपि में लिखे उत्तर गिने जाते हैं।
guess-synonym = 🔁 { $guess }: मतलब सही है, पर शब्द दूसरा है।
guess-taken = ☑️ { $guess }: पहले ही हल हो चुका है।
guess-needs-place = 📍 { $guess }: बताएँ कि यह कहाँ शुरू या खत्म होता है, जैसे apple b3।
guess-wrong-place = 📍 { $guess }: शब्द सही है, जगह गलत।
hint-across = 💡 { $number } (बाएँ से दाएँ) देखें।
hint-down = 💡 { $number } (ऊपर से नीचे) देखें।
hint-so-far = { $clue } · { $cells }
hint-marked = 💡 शब्द { $number } की शुरुआत { $square } से होती है।
hints-left = इस खेल में आपके बचे हिंट: { $count }।
hints-used = इस खेल के आपके हिंट ({ $limit }) खत्म हो गए। /hint reveal:True से पूरा शब्द खोल सकते हैं।
reveals-used = इस खेल में शब्द खोलने के आपके मौके ({ $limit }) खत्म हो गए।
revealed = 🏳️ { $number } का जवाब **{ $word }** है · { $clue }
tiles-how = बाकी खानों पर क्रम से टैप करें। एक टाइल दो बार इस्तेमाल हो सकती है। टाइलों से आधे अंक मिलते हैं।
tiles-tries = इस शब्द के लिए टाइलों के बचे मौके: { $count }।
tiles-spent = इस शब्द के लिए टाइलों के आपके मौके खत्म हो गए। आप इसे अब भी लिख सकते हैं, या /hint reveal:True से खोल सकते हैं।
tiles-spent-solo = इस शब्द के लिए टाइलों के आपके मौके खत्म हो गए। आप इसे अब भी लिख सकते हैं, या { button-reveal } दबा सकते हैं।
tiles-close = 🤏 { $guess }: करीब है, पर खाना नंबर { $cell } गलत है।
note-practice = इस पहेली में दोहराने के शब्द: { $total } में से { $count }।
practice-resumed = यह आपका अधूरा अभ्यास है। नया शुरू करने के लिए इसे पूरा करें या हार मानें।
nothing-to-print = इस चैनल में अब तक कोई पहेली नहीं आई। /crossword से शुरू करें।
print-clue-too-tall = संकेत { $number } एक पेज से लंबा है। इसे छोटा करें।
print-too-long = संकेत { $limit } पेज की सीमा पार कर जाएँगे। उन्हें छोटा करें।
versions-over-limit = एक PDF में ज़्यादा से ज़्यादा { $limit } सेट आ सकते हैं, और इसके लिए पहेली में { $words } से ज़्यादा शब्द नहीं होने चाहिए।
too-few-versions = इन शब्दों से बने अलग-अलग ग्रिड: सिर्फ़ { $count }। कम सेट माँगें, या और शब्द जोड़ें।
printed-with-key = यह रही वर्कशीट। उत्तर कुंजी अलग पेज पर है।
printed-without-key = यह रही वर्कशीट। उत्तर कुंजी और शब्द बैंक पहेली खत्म होने पर प्रिंट हो सकेंगे।
printed-daily = यह रही वर्कशीट। उत्तर और शब्द-सूची अगली दैनिक पहेली आने पर छप सकेंगे।

## Trouble

permission-view-channel = चैनल देखें (View Channel)
permission-send-messages = मैसेज भेजें (Send Messages)
permission-attach-files = फ़ाइलें अटैच करें (Attach Files)
permission-add-reactions = रिएक्शन जोड़ें (Add Reactions)
permission-read-history = मैसेज हिस्ट्री पढ़ें (Read Message History)
permission-create-threads = पब्लिक थ्रेड बनाएँ (Create Public Threads)
permission-send-in-threads = थ्रेड में मैसेज भेजें (Send Messages in Threads)
permissions-missing = { $channel } में मेरे पास ये अनुमतियाँ नहीं हैं: { $permissions }। चैनल मैनेज करने वाला कोई सदस्य इन्हें “चैनल एडिट करें” (Edit Channel) में “अनुमतियाँ” (Permissions) से दे सकता है।
needs-manage-server = इसके लिए “सर्वर मैनेज करें” (Manage Server) अनुमति चाहिए।
post-forbidden = मुझे वहाँ पोस्ट करने की अनुमति नहीं है। मुझे ये अनुमतियाँ चाहिए: { permission-view-channel }, { permission-send-messages }, { permission-attach-files } और { permission-read-history }; थ्रेड के लिए { permission-create-threads } और { permission-send-in-threads } भी।
post-refused = Discord ने पोस्ट स्वीकार नहीं की ({ $reason })।
channel-gone = यह चैनल अब मौजूद नहीं है।
discord-unavailable = Discord ने जवाब नहीं दिया। थोड़ी देर में फिर कोशिश करें।
too-many-puzzles = एक मिनट में { $limit } पहेलियों की सीमा पार हो गई। थोड़ी देर में फिर कोशिश करें।
busy = मैं अभी व्यस्त हूँ। थोड़ी देर में फिर कोशिश करें।
fault = मेरी तरफ़ से कुछ गड़बड़ हो गई। थोड़ी देर में फिर कोशिश करें।

## Standings

leaderboard-title = लीडरबोर्ड
leaderboard-empty = अभी किसी के अंक नहीं हैं। /crossword से खेल शुरू करें।
leaderboard-hidden = आप इस सर्वर के लीडरबोर्ड और दैनिक नतीजों में नहीं दिखेंगे। लौटने के लिए /leaderboard hide:False चलाएँ।
leaderboard-shown = आप इस सर्वर के लीडरबोर्ड में शामिल हैं।
stats-alt = { $name }। अंक: { $points }। सीखे शब्द: { $known }। लगातार दिन: { $streak }।
stats-hardest = आपके सबसे कठिन शब्द, जो /practice में फिर आएँगे:
stats-hidden = इस सदस्य ने अपने आँकड़े निजी रखे हैं।
forget-confirm = इससे हर सर्वर पर आपका नाम, अंक, लगातार खेलने का रिकॉर्ड, अकेले खेले गए खेल, होमवर्क के नतीजे और अभ्यास का इतिहास, साथ ही आपका रिमाइंडर और निजी डेक हमेशा के लिए मिट जाएँगे। किसी सर्वर में आपके जोड़े डेक वहीं बने रहेंगे। सिर्फ़ लीडरबोर्ड से हटना हो, तो /leaderboard hide:True चलाएँ।
forget-leaves-posts = खत्म हो चुके खेलों और पिछली दैनिक पहेलियों के संदेश अपने चैनलों में बने रहेंगे।
forgotten = आपका डेटा मिटा दिया गया।

## Decks and settings

unknown-deck = यहाँ “{ $name }” नाम का डेक नहीं है। मौजूद डेक /deck list से देखें।
deck-gone = यह डेक हटाया जा चुका है।
deck-needs-name = डेक का कोई नाम रखें।
deck-none = यहाँ कोई डेक नहीं है। /deck add से जोड़ें।
deck-list = डेक ({ $count }):
deck-line = **{ $name }** · { $language } · शब्द: { $count } · { $owner }
deck-added = “{ $name }” सेव हो गया। नए शब्द: { $count }। कुल: { $total }। इसे /crossword, /practice या /daily set के deck विकल्प से खेलें।
deck-lessons = पाठ: { $count }। /deck show से उनकी सूची देखें, और lesson विकल्प से कोई एक खेलें।
deck-lesson-runs = पाठ { $first } से { $last } में इसके शब्द क्रम से, बीस-बीस करके बँटे हैं।
deck-updated = पहले से मौजूद शब्द, जिनमें अब इस सूची के संकेत हैं: { $count }।
deck-replaced = पहले के शब्द, जिनकी जगह यह सूची आई: { $count }।
deck-not-replaced = नई सूची के कुछ शब्द छूट जाते, इसलिए डेक नहीं बदला। पहले इन्हें ठीक करें:
deck-other-language = यह डेक { $language } में है। भाषा न दें, या दूसरा नाम चुनें।
deck-not-yours = “{ $name }” को सिर्फ़ उसका मालिक या मॉडरेटर बदल सकता है।
deck-confirm-removal = “{ $name }” को हमेशा के लिए हटा दें? इसमें शब्द: { $count }।
deck-removed = “{ $name }” हटा दिया गया।
deck-exported = यह रहा “{ $name }”। इसे स्प्रेडशीट में खोलें या Anki में इंपोर्ट करें।
deck-fed-a-daily = एक दैनिक पहेली इसी डेक से बनती थी। /daily set से उसे दूसरा डेक दें, या /daily off से बंद करें।
deck-seen = एक दिन तक इन शब्दों के आपके अंक लीडरबोर्ड में नहीं जुड़ेंगे।
deck-in-game = इस डेक के शब्द एक ऐसे खेल में हैं जो अभी चल रहा है, और दूसरे बोर्ड से वे पता चल जाएँगे। वह खेल पूरा करें, या /practice solo:True चलाएँ।
deck-in-daily = इस डेक के शब्द किसी खुली दैनिक पहेली या होमवर्क में हैं, और दूसरी पहेली से वे पता चल जाएँगे। उसके बंद होने तक कोई दूसरा डेक इस्तेमाल करें, या उसे हल करें, फिर /practice solo:True चलाएँ।
lesson-in-play = इस पाठ के शब्द एक खुली पहेली में हैं, और दूसरा बोर्ड उन्हें उजागर कर देगा। वह पहेली पूरी करें, या दूसरा पाठ चुनें।
too-many-decks = { $limit } डेक की सीमा पूरी हो गई है। पहले कोई डेक हटाएँ।
decks-too-big = यहाँ के डेक { $limit } MB की सीमा पार कर जाएँगे। पहले कोई डेक हटाएँ।
too-many-blocked = एक सर्वर अधिकतम { $limit } शब्द ब्लॉक कर सकता है।
settings-heading = इस सर्वर की सेटिंग्स। कुछ बदलने के लिए /settings में उसका विकल्प दें; auto से चुनी हुई भाषा हट जाती है।
settings-channel-heading = { $channel } और उसके थ्रेड की सेटिंग्स। 📌 वाली सेटिंग्स इस चैनल की अपनी हैं।
settings-own-channels = अपनी अलग सेटिंग्स वाले चैनल: { $channels }
settings-not-for-channel = चैनल के लिए language, clues, strictness और cooldown अलग से तय हो सकते हैं। बाकी सेटिंग्स channel विकल्प के बिना तय करें।
language-set = अब इस सर्वर पर सबसे मेरी बात { locale-name } में होगी। इसे पहले जैसा करने के लिए /settings interface:auto चलाएँ।
seconds = { $seconds } सेकंड
on = चालू
off = बंद

## Help

help =
    { "**" }शुरू करें**
    `/crossword language:Korean lesson:1` बिल्ट-इन पाठ्यक्रम शुरू करता है। अपने शब्दों के लिए `words` या `file` जोड़ें।

    { "**" }जवाब दें**
    { $how } उस भाषा का कीबोर्ड न हो तो रोमन लिपि में लिखें या { button-spell } दबाएँ।
    ✅ अंक मिले · 👍 सही, पर दूसरे नंबर पर · 🤏 करीब · 🔁 मतलब सही, पर शब्द दूसरा · ⏳ कूल-डाउन

    { "**" }खेलते रहें**
help-moderators =
    { "**" }मॉडरेटर**
    `/daily set` रोज़ एक पहेली पोस्ट करता है, `/deck add` सूची सेव करता है, `/homework set` कक्षा को पाठ देता है और `/settings` डिफ़ॉल्ट तय करता है।
help-credits = शब्द WordNet, Wiktionary, Unicode CLDR, JMdict और EDICT (EDRDG), CC-CEDICT और WikDict से लिए गए हैं। कुछ संकेत मॉडल ने लिखे हैं। इमोजी Twemoji के हैं। यह अनुवाद एक भाषा मॉडल ने किया है।
locale-name = हिन्दी

## Descriptions of commands and options, and the names of choices: 100 characters at most

command-crossword = किसी भी भाषा में वर्ग पहेली शुरू करें
command-wordsearch = किसी भी भाषा में शब्द खोज शुरू करें
command-match = एक-एक संकेत करके वर्ग पहेली खेलें, जिसमें सही जवाब देने वाले सभी को अंक मिलते हैं
command-guess = निजी तौर पर जवाब दें
command-hint = शब्द का थोड़ा-सा हिस्सा खोलें
command-board = बोर्ड को फिर चैनल में सबसे नीचे लाएँ
command-end = खेल खत्म करें और हल दिखाएँ
command-leaderboard = देखें कि सबसे ज़्यादा अंक किसके हैं
command-stats = अंक, सीखे शब्द और लगातार खेले दिन देखें
command-daily = रोज़ एक पहेली पोस्ट करें
command-daily-set = चैनल की दैनिक पहेली शुरू करें या बदलें
command-daily-status = इस सर्वर की दैनिक पहेलियाँ देखें, और वे भी जो पोस्ट नहीं हुईं
command-daily-off = चैनल की दैनिक पहेली बंद करें
command-deck = इस सर्वर की सेव की हुई शब्द सूचियाँ मैनेज करें
command-deck-add = शब्द सूची सेव करें या उसमें शब्द जोड़ें
command-deck-list = इस सर्वर के डेक देखें
command-deck-show = डेक के शब्द देखें
command-deck-export = Anki या स्प्रेडशीट के लिए डेक को CSV में डाउनलोड करें
command-deck-remove = डेक हटाएँ
command-practice = जो शब्द आप भूलने वाले हैं, उनकी वर्ग पहेली शुरू करें
command-print = इस चैनल की पहेली या किसी पाठ की PDF वर्कशीट पाएँ
command-homework = कक्षा को पहेली दें और देखें कि किसने हल की
command-homework-set = ऐसी पहेली पोस्ट करें जिसे हर छात्र निजी तौर पर हल करे
command-homework-report = देखें कि किसने शुरू किया, कितना हल किया और कौन-से शब्द सबसे ज़्यादा छूटे
command-homework-close = होमवर्क अभी खत्म करें और उसका हल खोलें
command-remind = जिस दिन शब्द दोहराने हों, डायरेक्ट मैसेज पाएँ
command-settings = इस सर्वर की सेटिंग्स देखें या बदलें
command-forget-me = बॉट के पास सेव अपना सारा डेटा मिटाएँ
command-help = कैसे खेलें
option-language = जवाबों की भाषा
option-words = आपके अपने शब्द, जैसे: cat:a pet; tiger:a big cat
option-file = सूची (टेक्स्ट, CSV, स्प्रेडशीट, Anki, JSON) या तैयार पहेली (ipuz, puz)
option-deck = सेव की हुई शब्द सूची
option-topic = बिल्ट-इन शब्दों का कोई विषय
option-lesson = पाठ्यक्रम या डेक का पाठ: संख्या, 1-7 जैसी सीमा, या नाम
option-style = ग्रिड की बनावट
option-show = बोर्ड की सूची में क्या दिखे
option-level = कठिनाई का स्तर
option-count = कितने शब्द हों
option-seconds = हर राउंड कितने सेकंड का हो (डिफ़ॉल्ट 20)
option-teams = खिलाड़ी कितनी टीमों में बाँटे जाएँ
option-answers = खिलाड़ी जवाब कैसे दें
option-size = हर तरफ़ कितने खाने हों
option-height = पंक्तियाँ, अगर ग्रिड वर्गाकार न हो
option-clues = अंतर्निहित संकेतों की भाषा, या चित्र, वाक्य या उच्चारण
option-bridges = आपके शब्दों को आपस में जोड़ने के लिए अधिकतम बोनस शब्द
option-case = ग्रिड में बड़े अक्षर हों या छोटे
option-encoding = पुराने बर्मी या नेपाली फ़ॉन्ट में लिखी सूची के लिए
option-answer = आपका जवाब; शब्द खोज में जगह के साथ (apple b3)
option-clue = कौन-सा संकेत, जैसे 3a या 5d
option-reveal = पूरा शब्द खोलें, अंक नहीं मिलेंगे
option-period = किस अवधि के अंक गिनें
option-only-language = सिर्फ़ इस भाषा के अंक गिनें
option-hide = लीडरबोर्ड से हटें या उसमें लौटें
option-member = किसके आँकड़े दिखाएँ
option-time = पोस्ट करने का समय, 24 घंटे के प्रारूप में, जैसे 08:00
option-timezone = टाइम ज़ोन; शहर का नाम लिखें
option-channel = यह नहीं, तो कौन-सा चैनल
option-mode = सबकी अपनी निजी कॉपी, या एक साझा बोर्ड
option-ping = किस रोल को पिंग करें
option-due = कब बंद हो: 2027-03-15 जैसी तारीख, हफ़्ते का कोई दिन, या 3d
option-homework = इस चैनल का सबसे नया नहीं, तो कौन-सा होमवर्क
option-remind-time = याद दिलाने का समय, 24 घंटे के प्रारूप में, जैसे 18:00
option-remind-off = रिमाइंडर बंद करें
option-deck-lesson = ये शब्द किस पाठ के हैं
option-show-lesson = इस पाठ पर जाएँ
option-settings-channel = सिर्फ़ इस चैनल के लिए language, clues, strictness या cooldown तय करें
option-server-timezone = होमवर्क के लिए सर्वर का टाइम ज़ोन; शहर का नाम लिखें
option-only-channel = सिर्फ़ इस चैनल और इसके थ्रेड के अंक गिनें
option-first-lesson = किस पाठ से शुरू करें; फिर दैनिक पहेली आगे बढ़ती जाएगी
option-pace = हर पाठ के लिए कितने दिन
option-deck-name = डेक का नाम
option-replace = डेक में जोड़ने के बजाय उसके शब्दों को इस सूची से बदलें
option-solo = अकेले, निजी तौर पर अभ्यास करें
option-paper = कागज़ का आकार
option-word-bank = संकेतों के ऊपर जवाबों की सूची दें
option-versions = उन्हीं शब्दों के कितने अलग-अलग ग्रिड बनें, ताकि पास बैठे छात्र नकल न कर सकें
option-default-language = कोई भाषा न बताई जाए, तो कौन-सी लें
option-interface = बॉट यहाँ किस भाषा में बात करे
option-strictness = जवाब कितना सटीक होना चाहिए
option-cooldown = अंक पाने के बाद कितने सेकंड तक सदस्य के जवाब न जाँचे जाएँ
option-threads = हर खेल थ्रेड में शुरू करें
option-starters = साझा खेल कौन शुरू कर सकता है
option-starter-role = सिर्फ़ इस रोल और मॉडरेटरों को साझा खेल शुरू करने दें
option-block = बिल्ट-इन पहेलियों से बाहर रखने वाले शब्द, कॉमा से अलग करके
option-unblock = वह शब्द जिसे फिर से अनुमति देनी है
choice-freeform = मुक्त शैली
choice-mini = मिनी
choice-british = ब्रिटिश
choice-american = अमेरिकी
choice-wordsearch = शब्द खोज
choice-easy = आसान
choice-medium = मध्यम
choice-hard = कठिन
choice-clues = संकेत
choice-words = शब्द
choice-upper = बड़े अक्षर
choice-lower = छोटे अक्षर
choice-unicode = यूनिकोड (कभी न बदलें)
choice-zawgyi = Zawgyi (बर्मी)
choice-preeti = Preeti (नेपाली)
choice-pictures = तस्वीरें
choice-sentences = वाक्य
choice-readings = उच्चारण
choice-week = इस हफ़्ते
choice-month = इस महीने
choice-all = अब तक
choice-solo = अकेले
choice-together = मिलकर
choice-type = लिखें, या टाइलों पर टैप करें
choice-choose = चार में से एक चुनें
choice-a4 = A4
choice-letter = US लेटर
choice-auto = अपने आप
choice-lenient = रोमन लिपि में भी जवाब मानें
choice-script = सिर्फ़ भाषा की अपनी लिपि
choice-exact = अपनी लिपि, सटीक उच्चारण चिह्नों के साथ
choice-everyone = सभी
choice-moderators = मॉडरेटर
topic-animals = जानवर
topic-food = खान-पान
topic-nature = प्रकृति
topic-body = शरीर
topic-people = लोग
topic-clothes = कपड़े
topic-home = घर
topic-school = स्कूल
topic-work = कामकाज
topic-travel = यात्रा
topic-city = शहर में
topic-sport = खेलकूद
topic-arts = कला
topic-time = समय
topic-colours = रंग
topic-technology = तकनीक

## The course's lessons

lesson-1 = अभिवादन
lesson-2 = लोग
lesson-3 = सवाल
lesson-4 = संख्याएँ
lesson-5 = परिवार
lesson-6 = खाना-पीना
lesson-7 = शुरुआती क्रियाएँ
lesson-8 = दिन और वार
lesson-9 = शुरुआती विशेषण
lesson-10 = घर में
lesson-11 = मेरी दिनचर्या
lesson-12 = समय बताना
lesson-13 = रंग और आकार
lesson-14 = शरीर
lesson-15 = शहर में
lesson-16 = रास्ता पूछना
lesson-17 = काम के वाक्य
lesson-18 = स्कूल में
lesson-19 = कपड़े
lesson-20 = फल और सब्ज़ियाँ
lesson-21 = गिनती और मात्रा
lesson-22 = ख़रीदारी
lesson-23 = यातायात
lesson-24 = महीने और ऋतुएँ
lesson-25 = मौसम
lesson-26 = पालतू जानवर
lesson-27 = पेशे
lesson-28 = भावनाएँ
lesson-29 = छोटे उपयोगी शब्द
lesson-30 = ख़ाली समय
lesson-31 = रेस्टोरेंट में
lesson-32 = सेहत
lesson-33 = यात्रा
lesson-34 = बोलना और सोचना
lesson-35 = घर का सामान
lesson-36 = प्रकृति
lesson-37 = खेलकूद
lesson-38 = फ़ोन और कंप्यूटर
lesson-39 = चीज़ों का वर्णन
lesson-40 = खाना बनाना
lesson-41 = चलना-फिरना
lesson-42 = काम पर
lesson-43 = लोगों का वर्णन
lesson-44 = घर के काम
lesson-45 = संगीत और कला
lesson-46 = जंगली जानवर
lesson-47 = उत्सव
lesson-48 = पढ़ाई
lesson-49 = सामग्री
lesson-50 = दुनिया
