### Model-translated from en.ftl. No native speaker has checked it.

## Refusals: languages, options and puzzles

unknown-language = “{ $name }” ဆိုတဲ့ ဘာသာစကားကို မသိပါဘူး။ အင်္ဂလိပ်အမည်၊ မူရင်းအမည် ဒါမှမဟုတ် ကုဒ်ကို ရေးပါ။ ဥပမာ Korean၊ 한국어၊ ko။
no-vocabulary = { $language } အတွက် အသင့်ပါ စကားလုံး မရှိပါဘူး။ ကိုယ်ပိုင်စာရင်း ထည့်ပေးပါ။
unknown-topic = { $language } မှာ “{ $topic }” ဆိုတဲ့ အကြောင်းအရာ မရှိပါဘူး။ ဒီထဲက ရွေးပါ: { $topics }။
too-few-words = ပဟေဠိတစ်ခုအတွက် သုံးလို့ရတဲ့ စကားလုံး အနည်းဆုံး နှစ်လုံး လိုပါတယ်။ ဒီလို ထပ်ထည့်ပါ: ကြောင်:cat; ကျား:tiger
count-out-of-range = ပဟေဠိတစ်ခုမှာ စကားလုံး 2 လုံးကနေ { $most } လုံးအထိ ထည့်နိုင်ပါတယ်။
size-malformed = “{ $text }” က အရွယ်အစား မဟုတ်ပါဘူး။ 12 ဒါမှမဟုတ် 15x10 လို ရေးပါ။
size-out-of-range = ဇယားတစ်ဖက်မှာ { $least } ကွက်ကနေ { $most } ကွက်အထိ ထားနိုင်ပါတယ်။
size-not-for-style = ဒီပုံစံက စတုရန်းပုံဖြစ်ပြီး ဒီအရွယ်အစားတွေ ရပါတယ်: { $sizes }။
style-unfillable = လက်လျှော့လိုက်ပါပြီ။ { $language } စကားလုံးတွေနဲ့ ဒီပုံစံဇယားကို ဖြည့်လို့ မရပါဘူး။ freeform ပုံစံကတော့ ဘာသာစကားတိုင်းမှာ ရပါတယ်။
fill-impossible = နည်းလမ်းအကုန် စမ်းပြီးပါပြီ။ ဒီစကားလုံးတွေနဲ့ ဒီပုံစံခွက်ကို ဖြည့်လို့ မရပါဘူး။ အမည်းကွက် ထပ်ထည့်ပါ၊ ဒါမှမဟုတ် ပိုကြီးတဲ့ အဘိဓာန် သုံးပါ။
fill-gave-up = ဖြည့်နည်း ရှိနိုင်ပေမဲ့ ဒီပုံစံခွက်ကို လက်လျှော့လိုက်ပါပြီ။ တခြား seed၊ အမည်းကွက် ပိုများများ ဒါမှမဟုတ် ပိုကြီးတဲ့ အဘိဓာန်နဲ့ စမ်းကြည့်ပါ။
pattern-malformed = ပုံစံခွက်ရဲ့ စာကြောင်း { $line } မှားနေပါတယ်။ အတန်းတွေ အရှည်တူရမယ်။ အမည်းကွက်အတွက် # နဲ့ အကွက်လွတ်အတွက် . ကို သုံးပါ။
pattern-lone-square = ပုံစံခွက်ရဲ့ အတန်း { $row }၊ ကော်လံ { $column } အကွက်က ဘယ်စကားလုံးမှာမှ မပါပါဘူး။
dictionary-bad-score = အဘိဓာန်ရဲ့ စာကြောင်း { $line } “{ $text }” က WORD ဒါမှမဟုတ် WORD;score ပုံစံ မဟုတ်ပါဘူး။
word-search-unfillable = ဒီစကားလုံးတွေကို တစ်ကြိမ်စီပဲ တွေ့ရအောင် ဝှက်လို့ မရပါဘူး။ ပိုရှည်တဲ့ စကားလုံး ဒါမှမဟုတ် တခြားအရွယ်အစား သုံးပါ။
grid-malformed = ဒီပဟေဠိရဲ့ ဇယားက ပျက်နေတာ ဒါမှမဟုတ် မပြည့်စုံတာ ဖြစ်ပါတယ်။
grid-answer-differs = အတန်း { $row }၊ ကော်လံ { $column } က အဖြေဟာ ဇယားနဲ့ မကိုက်ပါဘူး။
grid-run-unclued = အတန်း { $row }၊ ကော်လံ { $column } က စကားလုံးမှာ သဲလွန်စ တစ်ခုတိတိ ရှိမနေပါဘူး။
grid-word-twice = အတန်း { $row }၊ ကော်လံ { $column } ကနေ စကားလုံးတစ်လုံးကို နောက်တစ်ကြိမ် ဖတ်လို့ ရနေပါတယ်။

## Refusals: files

file-too-big = ဒီဖိုင်က ကန့်သတ်ချက် { $limit } MB ထက် ကြီးနေပါတယ်။
file-unpacks-too-big = ဒီဖိုင်ကို ဖြည်လိုက်ရင် ကန့်သတ်ချက် { $limit } MB ထက် ကျော်ပါတယ်။ မီဒီယာမပါဘဲ ပြန်ထုတ်ပါ။
file-not-a-list = ဒီဖိုင်က စကားလုံးစာရင်း မဟုတ်ပါဘူး။ စာသား၊ CSV၊ xlsx၊ Anki က ထုတ်ထားတဲ့ဖိုင် ဒါမှမဟုတ် JSON သုံးပါ။
file-is-a-puzzle = ဒီဖိုင်က အပြီးလုပ်ထားတဲ့ ပဟေဠိပါ။ ဒီမှာ စကားလုံးစာရင်း လိုပါတယ်။
file-damaged = ဒီဖိုင် ပျက်နေပါတယ် ({ $reason })။ ပြန်ထုတ်ပေးပါ။
file-bad-json = ဒီဖိုင်က မှန်ကန်တဲ့ JSON မဟုတ်ပါဘူး: { $reason }။
file-bad-encoding = ဖိုင်ရဲ့ စာကြောင်း { $line } မှာ စာလုံးပျက် ပါနေပါတယ်။ ပြင်ပြီး UTF-8 နဲ့ သိမ်းပါ။
list-empty = ဒီစာရင်းမှာ စကားလုံး မတွေ့ပါဘူး။ တစ်ကြောင်းကို တစ်လုံးစီ ဒီလို ရေးပါ: ကြောင်:cat
list-on-one-line = စာရင်းတစ်ခုလုံး တစ်ကြောင်းတည်း ဖြစ်နေလို့ တစ်ခုချင်း ဘယ်မှာဆုံးလဲ ခွဲမရပါဘူး။ တစ်ကြောင်းကို တစ်ခုစီ ရေးပါ၊ ဒါမှမဟုတ် တစ်ခုချင်းရဲ့ နောက်မှာ ; ထည့်ပါ။
list-too-long = စာရင်း ဒါမှမဟုတ် ကတ်တွဲတစ်ခုမှာ စကားလုံး အများဆုံး { $limit } လုံး ထည့်နိုင်ပါတယ်။
no-such-column = ဒီစာရင်းမှာ ကော်လံ { $column } မရှိပါဘူး။
columns-need-header = အဖြေတွေ ဘယ်ကော်လံမှာလဲ မသိပါဘူး။ ခေါင်းစီးအတန်း ထည့်ပေးပါ။ ဥပမာ: word,clue
puzzle-unsupported = { $feature } ပါနေလို့ ဒီပဟေဠိကို ဖွင့်မပေးနိုင်ပါဘူး။
feature-kind = ရိုးရိုး စကားလုံးဆက် ဒါမှမဟုတ် စကားလုံးရှာ မဟုတ်တဲ့ ဇယားမျိုး
feature-bars = အကွက်ကြား စည်းတားတွေ
feature-circles = ဝိုင်းထားတဲ့ ဒါမှမဟုတ် အရောင်ခြယ်ထားတဲ့ အကွက်တွေ
feature-given = ကြိုဖြည့်ထားတဲ့ စာလုံးတွေ
feature-directions = အလျားလိုက်ရော ဒေါင်လိုက်ပါ မဟုတ်တဲ့ သဲလွန်စတွေ
feature-linked = အဖြေအများအတွက် တစ်ခုတည်း ပေးထားတဲ့ သဲလွန်စ
feature-rebus = ipuz ကနေပဲ ဖတ်ပေးနိုင်တဲ့ စာလုံးတွဲ (rebus) အကွက်တွေ
feature-no-solution = ပျောက်နေတဲ့ ဒါမှမဟုတ် ကုဒ်ဝှက်ထားတဲ့ အဖြေ
puzzle-clue-without-square = သဲလွန်စ { $number } အတွက် နံပါတ်တပ်ထားတဲ့ အကွက် ဇယားထဲမှာ မရှိပါဘူး။
puzzle-clue-too-long = သဲလွန်စ “{ $clue }” က ကန့်သတ်ချက် စာလုံး { $limit } လုံးထက် ရှည်နေပါတယ်။
puzzle-word-not-in-grid = “{ $word }” က ဒီပဟေဠိရဲ့ ဇယားထဲမှာ မရှိပါဘူး။
puz-only-crosswords = .puz ဖိုင်မှာ စကားလုံးဆက် ပဟေဠိပဲ သိမ်းလို့ ရပါတယ်။ .ipuz ကို သုံးပါ။
puz-one-cell-word = .puz ဖိုင်မှာ တစ်ကွက်တည်း စကားလုံး “{ $word }” ကို သိမ်းလို့ မရပါဘူး။ .ipuz ကို သုံးပါ။
puz-cell-unfit = .puz ဖိုင်မှာ တစ်ကွက်ကို Latin-1 စာလုံး တစ်လုံးပဲ ဆံ့လို့ “{ $cell }” ကို သိမ်းလို့ မရပါဘူး။ .ipuz ကို သုံးပါ။
pdf-failed = ဒီပဟေဠိကို PDF လုပ်လို့ မရခဲ့ပါဘူး။

## Why a word was left out

word-too-long = “{ $word }” ကို ချန်ထားပါတယ်။ အများဆုံး { $limit } ကွက်ပဲ ရပါတယ်။
word-has-no-letters = “{ $word }” မှာ အက္ခရာ မပါလို့ ချန်ထားပါတယ်။
word-starts-with-mark = “{ $word }” က တွဲသင်္ကေတနဲ့ စနေလို့ ချန်ထားပါတယ်။ အက္ခရာကို အရင်ရိုက်ပါ။
word-missing = သဲလွန်စ “{ $clue }” အတွက် စကားလုံး မပါပါဘူး။
word-in-other-script = “{ $word }” မှာ { $language } အက္ခရာ မဟုတ်တာ ပါနေလို့ ချန်ထားပါတယ်။ စာရင်းတစ်ခုမှာ အက္ခရာတစ်မျိုးတည်း သုံးပါ၊ ဒါမှမဟုတ် တခြားဘာသာစကား ရွေးပါ။
word-undrawable = ရှိတဲ့ဖောင့်တွေမှာ { $character } မပါလို့ “{ $word }” ကို ချန်ထားပါတယ်။
word-needs-clue = “{ $word }” မှာ သဲလွန်စ မပါသလို စာလုံးမွှေဖို့လည်း တိုလွန်းလို့ ချန်ထားပါတယ်။ သဲလွန်စ ထည့်ပေးပါ။

## Remarks on a list

note-line = စာကြောင်း { $line }: { $reason }
note-title = စာကြောင်း { $line }: “{ $text }” က ခေါင်းစဉ်ဖြစ်ပုံရလို့ ကျော်လိုက်ပါတယ်။
note-duplicate = စာကြောင်း { $line }: “{ $word }” က စာကြောင်း { $first } နဲ့ ထပ်နေလို့ ပေါင်းလိုက်ပါတယ်။
note-clue-shortened = စာကြောင်း { $line }: သဲလွန်စကို ကန့်သတ်ချက် စာလုံး { $limit } လုံးအထိ ဖြတ်လိုက်ပါတယ်။
note-column-unused = ကော်လံ { $column } ကို မသုံးထားပါဘူး။
note-sheet = အရှည်ဆုံးဖြစ်တဲ့ “{ $name }” စာရွက်ကို ဖတ်ထားပါတယ်။
note-language-assumed = ဘာသာစကားကို { $language } လို့ ယူဆထားပါတယ်။ language ရွေးချယ်စရာနဲ့ ပြောင်းနိုင်ပါတယ်။
note-first-word-is-answer = စာကြောင်းတိုင်းရဲ့ ပထမစကားလုံးကို အဖြေ၊ ကျန်တာကို သဲလွန်စအဖြစ် ယူထားပါတယ်။ တစ်ကြောင်းလုံးက အဖြေဆိုရင် အဆုံးမှာ ကော်လန် (:) ထည့်ပါ။
note-swapped = ဒီစာရင်းမှာ သဲလွန်စက ရှေ့ရောက်နေပုံရလို့ နောက်ကစကားလုံးကို အဖြေအဖြစ် ယူထားပါတယ်။
note-zawgyi = စာရင်းကို ဇော်ဂျီနဲ့ ရိုက်ထားလို့ ယူနီကုဒ် ပြောင်းလိုက်ပါတယ်။ ရိုက်ထားတဲ့အတိုင်း ထားချင်ရင် encoding မှာ unicode ကို ရွေးပါ။
note-zawgyi-mixed = စာရင်းထဲမှာ ဇော်ဂျီနဲ့ ယူနီကုဒ် ရောနေလို့ ဇော်ဂျီ စကားလုံးတွေကိုပဲ ပြောင်းလိုက်ပါတယ်။ ဥပမာ: { $words }
note-sampled = စာရင်းမှာ စကားလုံး { $total } လုံး ရှိလို့ { $count } လုံးကို ရွေးထားပါတယ်။
note-no-room = “{ $word }” က { $size } ထဲ မဆံ့လို့ ချန်ထားပါတယ်။
note-clue-tells = “{ $word }” ရဲ့ သဲလွန်စထဲမှာ တခြားအဖြေ “{ $other }” ပါနေပါတယ်။
note-clue-undrawable = ရှိတဲ့ဖောင့်တွေမှာ { $character } မပါလို့ ပုံထဲက “{ $word }” ရဲ့ သဲလွန်စမှာ အဲဒီစာလုံး ပေါ်မှာ မဟုတ်ပါဘူး။
note-themes-seated = အဓိကစကားလုံး { $total } လုံးထဲက { $count } လုံး ထည့်ထားပါတယ်: { $words }။
note-themes-count = ထည့်ထားတဲ့ အဓိကစကားလုံး: { $count } လုံး။
note-more = …နောက်ထပ် { $count } ခု ရှိပါသေးတယ်။

## Puzzles on boards and paper

kind-crossword = စကားလုံးဆက် ပဟေဠိ
kind-word-search = စကားလုံးရှာ ပဟေဠိ
heading-across = အလျားလိုက်
heading-down = ဒေါင်လိုက်
heading-words = ရှာရမယ့် စကားလုံးများ
clue-anagram = စာလုံးပြန်စီပါ: { $cells }
clue-bonus = အပိုဆု
sheet-key = အဖြေမှန်များ
credit = ရင်းမြစ်: { $sources }

## Hints

hint-no-such-clue = မဖြေရသေးတဲ့ သဲလွန်စတွေထဲမှာ “{ $clue }” မရှိပါဘူး။ 3a ဒါမှမဟုတ် 5d လို ရေးပါ။
hint-nothing-left = ထပ်ဖော်ပြရင် အဖြေပေါ်သွားမှာမို့ မပြနိုင်တော့ပါဘူး။

## Stats, in a picture: keep the labels short

stats-points = အမှတ်
stats-known = သိပြီး စကားလုံး
stats-streak = ရက်ဆက်
stats-calendar = နောက်ဆုံး { $weeks } ပတ်

## Dailies

time-malformed = “{ $text }” က အချိန် မဟုတ်ပါဘူး။ 08:00 ဒါမှမဟုတ် 19:30 လို 24 နာရီစနစ်နဲ့ ရေးပါ။
unknown-timezone = “{ $text }” ဆိုတဲ့ အချိန်ဇုန်ကို မသိပါဘူး။ မြို့နာမည် စရိုက်ပြီး စာရင်းထဲက ရွေးပါ။ ဥပမာ Asia/Seoul။
daily-heading = { $date } နေ့စဉ်ပဟေဠိ · { $title }
daily-solo = ကိုယ်ပိုင်သီးသန့် ဖြေဖို့ “ကစားမယ်” ကို နှိပ်ပါ။ နှိပ်တာနဲ့ အချိန် စမှတ်ပါမယ်။
daily-together = thread ထဲမှာ အတူတူ ဖြေကြပါ။
daily-finishers = ဖြေပြီးသူ: { $count } ယောက်
daily-finisher =
    { $member } · ⏱️ { $time } · { $hints ->
        [0] အရိပ်အမြွက် မယူ
       *[other] အရိပ်အမြွက် { $hints } ခု
    } · 🔥 { $streak }
daily-closed = ဒီနေ့စဉ်ပဟေဠိ ပိတ်သွားပါပြီ။ အဖြေကြည့်ဖို့ “အဖြေမှန်” ကို နှိပ်ပါ၊ ဒါမှမဟုတ် အသစ်ဆုံးကို ကစားပါ။
solution-comes = အဖြေမှန်ကို နောက်နေ့စဉ်ပဟေဠိနဲ့အတူ ဖော်ပြပါမယ် ({ $time })။
solution-withheld = နောက်နေ့စဉ်ပဟေဠိ မစမချင်း အဖြေမှန်ကို ဝှက်ထားပါမယ်။
daily-set = { $channel } မှာ နေ့တိုင်း { $time } ({ $zone }) အချိန် ပဟေဠိတစ်ခု တင်ပေးပါမယ်။ နောက်တစ်ကြိမ်: { $next }။
daily-posting-now = ဒီနေ့ တင်ရမယ့်အချိန် ကျော်သွားလို့ ဒီနေ့အတွက် အခုပဲ တင်ပေးပါမယ်။
daily-cannot-ping = ဒီ role ကို mention ခေါ်လို့ မရတဲ့အတွက် ဘယ်သူ့ကိုမှ အသိပေးနိုင်မှာ မဟုတ်ပါဘူး။ role ရဲ့ ဆက်တင်မှာ ခွင့်ပြုပေးပါ။
daily-not-in-thread = နေ့စဉ်ပဟေဠိကို thread မှာ တင်လို့ မရပါဘူး။ channel ရွေးချယ်စရာနဲ့ ချန်နယ်တစ်ခု ရွေးပါ။
daily-needs-threads = အတူတူကစားတဲ့ နေ့စဉ်ပဟေဠိကို thread ထဲမှာ ကစားရပေမဲ့ ဒီချန်နယ်မှာ thread ဖွင့်လို့ မရပါဘူး။ channel ရွေးချယ်စရာနဲ့ စာသားချန်နယ်တစ်ခု ရွေးပါ။
daily-stopped = { $channel } ရဲ့ နေ့စဉ်ပဟေဠိကို ပိတ်လိုက်ပါပြီ။
daily-none-here = { $channel } မှာ နေ့စဉ်ပဟေဠိ မရှိပါဘူး။ ရှိတာတွေကို /daily status နဲ့ ကြည့်ပါ။
daily-none = ဒီဆာဗာမှာ နေ့စဉ်ပဟေဠိ မရှိပါဘူး။ /daily set နဲ့ စလိုက်ပါ။
daily-status = ဒီဆာဗာရဲ့ နေ့စဉ်ပဟေဠိများ:
daily-summary = { $channel } · { $source } · { $time } ({ $zone }) · နောက်တစ်ကြိမ် { $next }
daily-posted = ✅ { $date } အတွက် တင်ပြီးပါပြီ။
daily-failed = ⚠️ { $date } အတွက် မတင်နိုင်ခဲ့ပါဘူး: { $reason } ထပ်စမ်းဖို့ /daily set ကို ပြန်သုံးပါ။

## The board

someone = တစ်စုံတစ်ယောက်
heading-solved = ဖြေပြီး
page-number = စာမျက်နှာ { $page } / { $pages }
board-standings = အမှတ်များ
board-progress = { $total } လုံးမှာ { $solved } လုံး ဖြေပြီး
board-solved = 🎉 { $total } လုံးစလုံး ဖြေပြီးပါပြီ!
board-ended = { $total } လုံးမှာ { $solved } လုံး ဖြေပြီး အဆုံးသတ်ခဲ့ပါတယ်
board-timed-out = { $total } လုံးမှာ { $solved } လုံး ဖြေပြီး ပိတ်သွားပါတယ်
board-unranked = အဆင့်မသတ်မှတ်ပါ: ဒီဂိမ်းက အမှတ်တွေ အဆင့်ဇယားထဲ မဝင်ပါဘူး။
board-partly-unranked = တချို့ကို အဆင့်မသတ်မှတ်ပါ: ပြီးခဲ့တဲ့ 24 နာရီအတွင်း မြင်ထားတဲ့ ဒါမှမဟုတ် အမှတ်ရထားတဲ့ စကားလုံးတွေ အဆင့်ဇယားထဲ မဝင်ပါဘူး။
board-alt = { $title }: { $size } ကွက် ဇယား။ { $progress }
how-to-type = အဖြေကို ဒီချန်နယ်မှာ ရိုက်ပါ။
how-to-press = ဖြေဖို့ “ဖြေမယ်” ကို နှိပ်ပါ၊ ဒါမှမဟုတ် /guess ကို သုံးပါ။
how-to-play-solo = “{ button-answer }” ကို နှိပ်ပါ။ တစ်ကြောင်းကို အဖြေတစ်ခုစီ ရေးပြီး အများကြီး တစ်ခါတည်း ဖြေလို့ရပါတယ်။
how-to-find = တွေ့ရင် နေရာပါ ပြောပါ: စကားလုံးနဲ့ အစွန်းတစ်ဖက် (ပန်းသီး b3)၊ ဒါမှမဟုတ် အစွန်းနှစ်ဖက် (b3 f3)။
how-bonus-works = ✦ က အပိုဆု စကားလုံးပါ။ အမှတ်ရပေမဲ့ မဖြေလည်း ဂိမ်းပြီးပါတယ်။
how-to-go-on = /print နဲ့ ဒီပဟေဠိကို လေ့ကျင့်ခန်းစာရွက် ထုတ်နိုင်ပါတယ်။

## Buttons (80 characters at most) and forms (45)

button-answer = ဖြေမယ်
button-hint = အရိပ်အမြွက်
button-give-up = လက်လျှော့မယ်
button-keep-playing = ဆက်ကစားမယ်
button-more-clues = နောက်ထပ် သဲလွန်စများ
button-page = စာမျက်နှာ { $page } ကို သွားမယ်
button-again = ထပ်ကစားမယ်
button-misses = လွဲခဲ့တာတွေ လေ့ကျင့်မယ်
button-play = ကစားမယ်
button-solution = အဖြေမှန်
button-thread = thread ထဲမှာ စမယ်
button-column = { $column }: { $sample }
button-edit = စာရင်းကို ပြင်မယ်
button-remove = ကတ်တွဲကို ဖျက်မယ်
button-daily-off = ပိတ်မယ်: { $time } · { $source }
button-use-language = ဒီဆာဗာမှာ { locale-name }လို ပြောပါ
button-forget = ကိုယ့်ဒေတာကို ဖျက်မယ်
form-answer = သင့်အဖြေ (များရင် တစ်ကြောင်းတစ်ခု)
form-find = စကားလုံးနဲ့ နေရာ၊ ဥပမာ: ပန်းသီး b3
form-words = စကားလုံးနဲ့ သဲလွန်စ (တစ်ကြောင်းတစ်ခု)
form-words-example =
    ကြောင်ကလေး: ညောင်ညောင်အော်တဲ့ အကောင်
    ဝင်ရိုးစွန်းဝက်ဝံ: အဖြူရောင် မုဆိုး
form-language = ဘာသာစကား (မထည့်လည်းရ)

## Starting and playing

started = စကားလုံး { $count } လုံးပါတဲ့ သင့်ပဟေဠိ { $channel } မှာ ရောက်နေပါပြီ။
started-with-bridges = ချိတ်ဆက်ဖို့ ထည့်ထားတဲ့ အပိုဆု စကားလုံး: { $count } လုံး။
started-by-supplier = ဒီစကားလုံးတွေကို သင်ထည့်ထားတာမို့ ကစားလို့ရပေမဲ့ ဒီမှာရတဲ့ အမှတ်တွေ အဆင့်ဇယားထဲ မဝင်ပါဘူး။
board-delayed = Discord နှေးနေလို့ ဘုတ်က ခဏနေမှ ပေါ်လာပါမယ်။
board-moved = ဘုတ်က ချန်နယ်ရဲ့ အောက်ဆုံးမှာပါ။
cannot-tick = ဒီမှာ အဖြေမှန်တွေကို ✅ တပ်မပေးနိုင်ပေမဲ့ အမှတ်တော့ ရပါတယ်။
one-source = စကားလုံး ရင်းမြစ် တစ်ခုပဲ ရွေးပါ: words၊ file၊ deck ဒါမှမဟုတ် topic။
file-names-a-path = ဒီဖိုင်က စကားလုံးတွေအတွက် တခြားဖိုင်ကို ညွှန်းထားပါတယ်။ အဲဒီဖိုင်ကို တင်ပါ၊ ဒါမှမဟုတ် စကားလုံးတွေကို ဒီဖိုင်ထဲ ထည့်ပါ။
download-failed = ဒီဖိုင်ကို Discord ကနေ ယူလို့ မရပါဘူး။ ပြန်တွဲပေးပါ။
which-column = အဖြေတွေက ဘယ်ကော်လံမှာလဲ။
channel-has-game = ဒီချန်နယ်မှာ ဂိမ်းတစ်ခု ရှိနေပါပြီ။ ပြီးအောင်ကစားပါ၊ /end ကို သုံးပါ၊ ဒါမှမဟုတ် သင့်ဂိမ်းကို thread ထဲမှာ စပါ။
thread-has-game = ဒီ thread မှာ ဂိမ်းတစ်ခု ရှိနေပါပြီ။ ပြီးအောင်ကစားပါ၊ ဒါမှမဟုတ် /end ကို သုံးပါ။
voice-chat-has-game = ဒီချန်နယ်မှာ ဂိမ်းတစ်ခု ရှိနေပါပြီ။ ပြီးအောင်ကစားပါ၊ ဒါမှမဟုတ် /end ကို သုံးပါ။
draft-gone = ဒီတောင်းဆိုချက် သက်တမ်းကုန်သွားပါပြီ။ command ကို ပြန်သုံးပါ။
no-game = ဒီမှာ ကစားနေတဲ့ ဂိမ်း မရှိပါဘူး။ /crossword ဒါမှမဟုတ် /wordsearch နဲ့ စလိုက်ပါ။
daily-not-begun = ဒီနေ့ ပဟေဠိမှာ “{ button-play }” ကို အရင် နှိပ်ပါ။
game-elsewhere = ဒီမှာ ကစားနေတဲ့ ဂိမ်း မရှိပေမဲ့ { $channel } မှာ ရှိပါတယ်။
game-gone = ဒီဂိမ်း မရှိတော့ပါဘူး။ /crossword နဲ့ အသစ်စပါ။
game-over = ဒီဂိမ်း ပြီးသွားပါပြီ။
already-done = ဒါကို လုပ်ပြီးသားပါ။
may-not-start = ဒီဆာဗာမှာ အဖွဲ့ဝင်တချို့ပဲ စုပေါင်းဂိမ်း စနိုင်ပါတယ်။ /practice solo:True နဲ့ တစ်ယောက်တည်းတော့ ကစားနိုင်ပါတယ်။
may-not-end = ဒီဂိမ်းကို စခဲ့သူ ဒါမှမဟုတ် ကြီးကြပ်သူပဲ အဆုံးသတ်နိုင်ပါတယ်။
give-up-confirm = ဒီနေ့စဉ်ပဟေဠိကို လက်လျှော့မလား။ ပြန်စလို့ မရတော့သလို ရက်ဆက်မှတ်တမ်းထဲလည်း မဝင်တော့ပါဘူး။
solo-ends-by-button = ဒီမှာ အတူကစားနေတဲ့ ဂိမ်း မရှိပါဘူး။ ကိုယ့်ဂိမ်းကို အဆုံးသတ်ချင်ရင် /board ကို သုံးပြီး { button-give-up } ကို နှိပ်ပါ။
ended = ဂိမ်း ပြီးပါပြီ။
points = { $points } မှတ်
guess-right = ✅ { $guess }: { points }။
guess-unranked = ✅ { $guess }: { points }။ စကားလုံးတွေကို မြင်ပြီးသားမို့ အဆင့်ဇယားထဲ မဝင်ပါဘူး။
guess-scored-before = ✅ { $guess }: { points }။ ပြီးခဲ့တဲ့ 24 နာရီအတွင်း ဒီစကားလုံးနဲ့ အမှတ်ရပြီးသားမို့ အဆင့်ဇယားထဲ မဝင်ပါဘူး။
guess-cooling = ✅ { $guess }: မှန်ပါတယ်၊ ဒါပေမဲ့ နားချိန်အတွင်း အမှတ် မရပါဘူး။
guess-recalled = 🔎 { $guess }: စကားလုံး မှန်လို့ 1 မှတ် ရပါတယ်။ အခု နေရာကို ရှာပါ။
guess-wrong = ❌ { $guess }: အဖြေတွေထဲမှာ မပါပါဘူး။
guess-synonym = 🔁 { $guess }: အဓိပ္ပာယ် မှန်ပေမဲ့ တခြားစကားလုံးပါ။
guess-taken = ☑️ { $guess }: ဖြေပြီးသားပါ။
guess-needs-place = 📍 { $guess }: အစ ဒါမှမဟုတ် အဆုံးနေရာကို ပြောပါ။ ဥပမာ ပန်းသီး b3။
guess-wrong-place = 📍 { $guess }: စကားလုံး မှန်ပေမဲ့ နေရာ မှားနေပါတယ်။
hint-across = 💡 အလျားလိုက် { $number } ကို ကြည့်ပါ။
hint-down = 💡 ဒေါင်လိုက် { $number } ကို ကြည့်ပါ။
hint-so-far = { $clue } · { $cells }
hint-marked = 💡 စကားလုံး { $number } က { $square } မှာ စပါတယ်။
hints-left = ဒီဂိမ်းမှာ သင့်အတွက် အရိပ်အမြွက် { $count } ခု ကျန်ပါတယ်။
hints-used = ဒီဂိမ်းအတွက် သင့်အရိပ်အမြွက် { $limit } ခု ကုန်သွားပါပြီ။
note-practice = ဒီပဟေဠိမှာ ပြန်နွှေးရမယ့် စကားလုံး: { $total } လုံးမှာ { $count } လုံး။
practice-resumed = ဒါက သင် မပြီးသေးတဲ့ လေ့ကျင့်ခန်းပါ။ အသစ်စဖို့ ပြီးအောင်ဖြေပါ၊ ဒါမှမဟုတ် လက်လျှော့ပါ။
nothing-to-print = ဒီချန်နယ်မှာ ပဟေဠိ မရှိသေးပါဘူး။ /crossword နဲ့ စလိုက်ပါ။
printed-with-key = လေ့ကျင့်ခန်းစာရွက် ရပါပြီ။ အဖြေမှန်တွေက သီးခြားစာမျက်နှာမှာပါ။
printed-without-key = လေ့ကျင့်ခန်းစာရွက် ရပါပြီ။ အဖြေမှန်နဲ့ စကားလုံးစာရင်းကို ပဟေဠိပြီးမှ ထုတ်နိုင်ပါမယ်။
printed-daily = လေ့ကျင့်ခန်းစာရွက် ရပါပြီ။ အဖြေမှန်နဲ့ စကားလုံးစာရင်းကို နောက်နေ့စဉ်ပဟေဠိ စမှ ထုတ်နိုင်ပါမယ်။

## Trouble

permission-view-channel = ချန်နယ် ကြည့်ခွင့် (View Channel)
permission-send-messages = မက်ဆေ့ချ် ပို့ခွင့် (Send Messages)
permission-attach-files = ဖိုင် ပူးတွဲခွင့် (Attach Files)
permission-add-reactions = တုံ့ပြန်မှု ထည့်ခွင့် (Add Reactions)
permission-read-history = မက်ဆေ့ချ်မှတ်တမ်း ဖတ်ခွင့် (Read Message History)
permission-create-threads = အများသုံး thread ဖွင့်ခွင့် (Create Public Threads)
permission-send-in-threads = thread ထဲမှာ မက်ဆေ့ချ် ပို့ခွင့် (Send Messages in Threads)
permissions-missing = { $channel } မှာ ဒီခွင့်ပြုချက်တွေ လိုနေပါတယ်: { $permissions }။ ချန်နယ်ကို စီမံသူက ချန်နယ် ပြင်ဆင်ရန် (Edit Channel) ထဲက ခွင့်ပြုချက်များ (Permissions) မှာ ပေးနိုင်ပါတယ်။
needs-manage-server = ဒါအတွက် ဆာဗာ စီမံခွင့် (Manage Server) လိုပါတယ်။
post-forbidden = အဲဒီမှာ တင်ခွင့် မရှိပါဘူး။ { permission-view-channel }၊ { permission-send-messages }၊ { permission-attach-files } နဲ့ { permission-read-history } လိုပါတယ်။ thread တွေအတွက် { permission-create-threads } နဲ့ { permission-send-in-threads } လည်း လိုပါတယ်။
post-refused = Discord က ပို့စ်ကို လက်မခံပါဘူး ({ $reason })။
channel-gone = ဒီချန်နယ် မရှိတော့ပါဘူး။
discord-unavailable = Discord က မတုံ့ပြန်ပါဘူး။ ခဏနေ ထပ်စမ်းပါ။
too-many-puzzles = တစ်မိနစ်မှာ { $limit } ကြိမ်ပဲ လုပ်လို့ရပါတယ်။ ခဏနေ ထပ်စမ်းပါ။
busy = အခု အလုပ်များနေပါတယ်။ ခဏနေ ထပ်စမ်းပါ။
fault = ဒီဘက်မှာ တစ်ခုခု မှားသွားပါတယ်။ ခဏနေ ထပ်စမ်းပါ။

## Standings

leaderboard-title = အဆင့်ဇယား
leaderboard-empty = အမှတ် မရှိသေးပါဘူး။ /crossword နဲ့ ဂိမ်းစလိုက်ပါ။
leaderboard-hidden = ဒီဆာဗာရဲ့ အဆင့်ဇယားနဲ့ နေ့စဉ်ရလဒ်တွေမှာ သင့်ကို မပြတော့ပါဘူး။ /leaderboard hide:False နဲ့ ပြန်ဝင်နိုင်ပါတယ်။
leaderboard-shown = ဒီဆာဗာရဲ့ အဆင့်ဇယားမှာ သင့်ကို ပြထားပါတယ်။
stats-alt = { $name }။ အမှတ်: { $points }။ သိပြီး စကားလုံး: { $known }။ ရက်ဆက်: { $streak }။
stats-hardest = /practice မှာ ပြန်ပါလာမယ့် သင့်အတွက် အခက်ဆုံး စကားလုံးများ:
stats-hidden = ဒီအဖွဲ့ဝင်က သူ့မှတ်တမ်းကို ဝှက်ထားပါတယ်။
forget-confirm = ဆာဗာအားလုံးက သင့်နာမည်၊ အမှတ်၊ ရက်ဆက်မှတ်တမ်း၊ တစ်ကိုယ်တော်ဂိမ်းနဲ့ လေ့ကျင့်မှတ်တမ်းတွေကို အပြီးဖျက်ပါမယ်။ သင်ထည့်ထားတဲ့ ကတ်တွဲတွေကတော့ သက်ဆိုင်ရာဆာဗာမှာ ကျန်ပါမယ်။ အဆင့်ဇယားမှာ မပေါ်ချင်ရုံပဲဆိုရင် /leaderboard hide:True ကို သုံးပါ။
forget-leaves-posts = ပြီးသွားတဲ့ ဂိမ်းတွေနဲ့ အရင် နေ့စဉ်ပဟေဠိတွေရဲ့ စာတွေကတော့ ချန်နယ်ထဲမှာ ကျန်နေပါမယ်။
forgotten = သင့်ဒေတာကို ဖျက်ပြီးပါပြီ။

## Decks and settings

unknown-deck = ဒီဆာဗာမှာ “{ $name }” ဆိုတဲ့ ကတ်တွဲ မရှိပါဘူး။ ရှိတာတွေကို /deck list နဲ့ ကြည့်ပါ။
deck-gone = ဒီကတ်တွဲကို ဖျက်ပြီးသားပါ။
deck-needs-name = ကတ်တွဲအမည် ပေးပါ။
deck-none = ဒီဆာဗာမှာ ကတ်တွဲ မရှိပါဘူး။ /deck add နဲ့ ထည့်ပါ။
deck-list = ဒီဆာဗာရဲ့ ကတ်တွဲများ ({ $count }):
deck-line = **{ $name }** · { $language } · စကားလုံး { $count } လုံး · { $owner }
deck-added = “{ $name }” ကို သိမ်းပြီးပါပြီ။ စကားလုံးအသစ် { $count } လုံး၊ စုစုပေါင်း { $total } လုံးပါ။ /crossword၊ /practice ဒါမှမဟုတ် /daily set ရဲ့ deck ရွေးချယ်စရာနဲ့ ကစားပါ။
deck-updated = ရှိပြီးသား စကားလုံး { $count } လုံးကို ဒီစာရင်းက သဲလွန်စတွေနဲ့ လဲလိုက်ပါပြီ။
deck-replaced = အရင်က စကားလုံး { $count } လုံးကို ဒီစာရင်းနဲ့ အစားထိုးလိုက်ပါပြီ။
deck-not-replaced = စာရင်းအသစ်ထဲက တချို့ ကျန်ခဲ့မှာမို့ ကတ်တွဲကို မပြောင်းထားပါဘူး။ ဒါတွေကို အရင်ပြင်ပါ:
deck-other-language = ဒီကတ်တွဲရဲ့ ဘာသာစကားက { $language } ပါ။ ဘာသာစကားကို မထည့်ဘဲ ထားပါ၊ ဒါမှမဟုတ် တခြားအမည် ရွေးပါ။
deck-not-yours = “{ $name }” ကို ပိုင်ရှင် ဒါမှမဟုတ် ကြီးကြပ်သူပဲ ပြင်နိုင်ပါတယ်။
deck-confirm-removal = “{ $name }” ကို အပြီးဖျက်မလား။ စကားလုံး { $count } လုံး ပါပါတယ်။
deck-removed = “{ $name }” ကို ဖျက်ပြီးပါပြီ။
deck-exported = “{ $name }” ပါ။ spreadsheet နဲ့ ဖွင့်လို့ရသလို Anki ထဲကိုလည်း ထည့်သွင်းလို့ ရပါတယ်။
deck-fed-a-daily = နေ့စဉ်ပဟေဠိတစ်ခုက ဒီကတ်တွဲကို သုံးထားပါတယ်။ /daily set နဲ့ တခြားကတ်တွဲ ပြောင်းပါ၊ ဒါမှမဟုတ် /daily off နဲ့ ရပ်ပါ။
deck-seen = ဒီစကားလုံးတွေအတွက် သင်ရတဲ့ အမှတ်တွေ တစ်ရက်ကြာ အဆင့်ဇယားထဲ ဝင်မှာ မဟုတ်ပါဘူး။
deck-in-game = ဒီကတ်တွဲရဲ့ စကားလုံးတွေက ကစားနေဆဲ ဂိမ်းတစ်ခုမှာ ပါနေလို့ နောက်ဘုတ်တစ်ခု ဖွင့်ရင် အဖြေတွေ ပေါ်သွားပါမယ်။ အဲဒီဂိမ်းကို ပြီးအောင် ကစားပါ၊ ဒါမှမဟုတ် /practice solo:True ကို သုံးပါ။
deck-in-daily = ဒီကတ်တွဲရဲ့ စကားလုံးတွေက ဒီနေ့ရဲ့ နေ့စဉ်ပဟေဠိမှာ ပါနေလို့ နောက်ပဟေဠိတစ်ခု ဖွင့်ရင် အဖြေတွေ ပေါ်သွားပါမယ်။ နေ့စဉ်ပဟေဠိကို အရင်ဖြေပြီးမှ /practice solo:True ကို သုံးပါ။
too-many-decks = ဒီဆာဗာမှာ ကန့်သတ်ချက် ကတ်တွဲ { $limit } ခု ပြည့်နေပါပြီ။ တစ်ခုကို အရင်ဖျက်ပါ။
too-many-blocked = ဆာဗာတစ်ခုမှာ စကားလုံး အများဆုံး { $limit } လုံး ပိတ်ပင်နိုင်ပါတယ်။
settings-heading = ဒီဆာဗာရဲ့ ဆက်တင်တွေပါ။ ပြောင်းချင်ရင် /settings မှာ သက်ဆိုင်ရာ ရွေးချယ်စရာကို ထည့်ပါ။ auto က ရွေးထားတဲ့ ဘာသာစကားကို ဖြုတ်ပေးပါတယ်။
language-set = အခုကစပြီး ဒီဆာဗာက အားလုံးကို { locale-name }လို ပြောပါမယ်။ နဂိုအတိုင်း ပြန်ထားချင်ရင် /settings interface:auto ကို သုံးပါ။
seconds = { $seconds } စက္ကန့်
on = ဖွင့်
off = ပိတ်

## Help

help =
    { "**" }စတင်ရန်**
    `/crossword language:Korean` က အသင့်ပါ စကားလုံးတွေကို သုံးပါတယ်။ ကိုယ်ပိုင်စကားလုံးအတွက် `words`၊ `file` ဒါမှမဟုတ် `deck` ထည့်ပါ။ စာရင်း ကူးထည့်ချင်ရင် ဘာမှ မရွေးပါနဲ့။ `/wordsearch` လည်း အတူတူပါပဲ။

    { "**" }ဖြေရန်**
    { $how } မှန်ရင် ✅ ရပြီး မပေါ်သေးတဲ့ အကွက်တွေအတွက် အမှတ်ရပါတယ်။ 🔁 က အဓိပ္ပာယ်မှန်ပေမဲ့ တခြားစကားလုံးလို့ ဆိုလိုပါတယ်။ စကားလုံးရှာမှာ နေရာပါ ထည့်ပါ: `ပန်းသီး b3`။

    { "**" }ခက်နေလား**
    `/hint` က နည်းနည်း ဖော်ပြပေးတယ်၊ `/board` က ဘုတ်ကို ပြန်ခေါ်ပေးတယ်၊ `/end` က အဖြေမှန်ကို ပြပါတယ်။

    { "**" }ဆက်ကစားရန်**
    `/practice` က မေ့စပြုနေတဲ့ စကားလုံးတွေကို ပြန်နွှေးပေးပါတယ်။ `/leaderboard` နဲ့ `/stats` မှာ တိုးတက်မှုကို ကြည့်ပါ။ `/print` က လေ့ကျင့်ခန်းစာရွက် ထုတ်ပေးပြီး `/forget-me` က သင့်ဒေတာကို ဖျက်ပါတယ်။

    { "**" }ကြီးကြပ်သူများ**
    `/daily set` က နေ့တိုင်း ပဟေဠိ တင်ပေးတယ်၊ `/deck add` က စာရင်း သိမ်းပေးတယ်၊ `/settings` က မူလဆက်တင်တွေ သတ်မှတ်ပေးပါတယ်။
help-credits = စကားလုံးတွေကို WordNet၊ Wiktionary၊ Unicode CLDR၊ JMdict နဲ့ EDICT (EDRDG)၊ CC-CEDICT နဲ့ WikDict တို့က ယူထားပါတယ်။ သဲလွန်စတချို့ကို မော်ဒယ်က ရေးထားပါတယ်။ အီမိုဂျီတွေက Twemoji ကပါ။ ဒီဘာသာပြန်ကို ဘာသာစကားမော်ဒယ်တစ်ခုက ပြုလုပ်ထားတာပါ။
locale-name = မြန်မာ

## Descriptions of commands and options, and the names of choices: 100 characters at most

command-crossword = ကြိုက်တဲ့ဘာသာစကားနဲ့ စကားလုံးဆက် ပဟေဠိ စရန်
command-wordsearch = ကြိုက်တဲ့ဘာသာစကားနဲ့ စကားလုံးရှာ ပဟေဠိ စရန်
command-guess = သူများမမြင်အောင် ဖြေရန်
command-hint = စကားလုံးတစ်လုံးကို နည်းနည်း ဖော်ကြည့်ရန်
command-board = ဘုတ်ကို ချန်နယ်အောက်ဆုံးဆီ ပြန်ခေါ်ရန်
command-end = ဂိမ်းကို အဆုံးသတ်ပြီး အဖြေမှန် ပြရန်
command-leaderboard = အမှတ်အများဆုံး ရသူတွေကို ကြည့်ရန်
command-stats = အမှတ်၊ သိပြီး စကားလုံးနဲ့ ရက်ဆက်မှတ်တမ်း ကြည့်ရန်
command-daily = နေ့တိုင်း ပဟေဠိတစ်ခု တင်ရန်
command-daily-set = ချန်နယ်ရဲ့ နေ့စဉ်ပဟေဠိကို စရန် ဒါမှမဟုတ် ပြင်ရန်
command-daily-status = ဒီဆာဗာရဲ့ နေ့စဉ်ပဟေဠိတွေနဲ့ မတင်နိုင်ခဲ့တာတွေကို ကြည့်ရန်
command-daily-off = ချန်နယ်ရဲ့ နေ့စဉ်ပဟေဠိကို ရပ်ရန်
command-deck = ဒီဆာဗာမှာ သိမ်းထားတဲ့ စကားလုံးစာရင်းတွေကို စီမံရန်
command-deck-add = စကားလုံးစာရင်း သိမ်းရန် ဒါမှမဟုတ် ထပ်ဖြည့်ရန်
command-deck-list = ဒီဆာဗာရဲ့ ကတ်တွဲတွေကို ကြည့်ရန်
command-deck-show = ကတ်တွဲထဲက စကားလုံးတွေကို ကြည့်ရန်
command-deck-export = Anki ဒါမှမဟုတ် spreadsheet အတွက် ကတ်တွဲကို CSV အဖြစ် ဒေါင်းလုဒ်လုပ်ရန်
command-deck-remove = ကတ်တွဲ ဖျက်ရန်
command-practice = မေ့တော့မယ့် စကားလုံးတွေနဲ့ စကားလုံးဆက် ပဟေဠိ စရန်
command-print = ဒီချန်နယ်ရဲ့ ပဟေဠိကို PDF လေ့ကျင့်ခန်းစာရွက်အဖြစ် ယူရန်
command-settings = ဒီဆာဗာရဲ့ ဆက်တင်တွေကို ကြည့်ရန် ဒါမှမဟုတ် ပြင်ရန်
command-forget-me = ဘော့က သင့်အကြောင်း သိမ်းထားသမျှကို ဖျက်ရန်
command-help = ကစားနည်း
option-language = အဖြေတွေရဲ့ ဘာသာစကား
option-words = ကိုယ်ပိုင် စကားလုံးများ၊ ဥပမာ: ကြောင်:cat; ကျား:tiger
option-file = စာရင်း (စာသား၊ CSV၊ xlsx၊ Anki) ဒါမှမဟုတ် အပြီးလုပ်ထားတဲ့ ပဟေဠိ (ipuz၊ puz)
option-deck = သိမ်းထားတဲ့ စကားလုံးစာရင်း
option-topic = အသင့်ပါ စကားလုံးတွေရဲ့ အကြောင်းအရာ
option-style = ဇယားပုံစံ
option-show = ဘုတ်မှာ ဘာကို စာရင်းပြမလဲ
option-level = အခက်အဆင့်
option-count = စကားလုံး အရေအတွက်
option-size = တစ်ဖက်စီမှာ ရှိမယ့် အကွက်အရေအတွက်
option-height = စတုရန်း မဟုတ်ရင် အတန်းအရေအတွက်
option-clues = အသင့်ပါ သဲလွန်စတွေရဲ့ ဘာသာစကား ဒါမှမဟုတ် ရုပ်ပုံများ
option-bridges = သင့်စာရင်းကို ချိတ်ဆက်ဖို့ အများဆုံး ထည့်မယ့် အပိုဆု စကားလုံး အရေအတွက်
option-case = ဇယားထဲမှာ စာလုံးအကြီး ဒါမှမဟုတ် အသေး
option-encoding = မြန်မာ ဒါမှမဟုတ် နီပေါ ဖောင့်အဟောင်းနဲ့ ရိုက်ထားတဲ့ စာရင်းအတွက်
option-answer = သင့်အဖြေ။ စကားလုံးရှာမှာ နေရာပါ ထည့်ပါ (ပန်းသီး b3)
option-clue = ဘယ်သဲလွန်စလဲ၊ ဥပမာ 3a ဒါမှမဟုတ် 5d
option-period = ဘယ်ကာလက အမှတ်တွေကို ရေတွက်မလဲ
option-only-language = ဒီဘာသာစကားကိုပဲ ရေတွက်ရန်
option-hide = အဆင့်ဇယားမှာ ကိုယ့်ကို ဝှက်ရန် ဒါမှမဟုတ် ပြန်ပြရန်
option-member = ဘယ်သူ့မှတ်တမ်းကို ပြမလဲ
option-time = တင်မယ့်အချိန် (24 နာရီစနစ်)၊ ဥပမာ 08:00
option-timezone = အချိန်ဇုန်။ မြို့နာမည် ရိုက်ပါ
option-channel = ဒီချန်နယ် မဟုတ်ရင် ဘယ်ချန်နယ်လဲ
option-mode = တစ်ယောက်စီ သီးသန့် ဒါမှမဟုတ် စုပေါင်းဘုတ် တစ်ခုတည်း
option-ping = အသိပေးမယ့် role
option-deck-name = ကတ်တွဲအမည်
option-replace = ကတ်တွဲထဲ ထပ်မဖြည့်ဘဲ ဒီစာရင်းနဲ့ အစားထိုးရန်
option-solo = တစ်ယောက်တည်း သီးသန့် လေ့ကျင့်ရန်
option-paper = စာရွက် အရွယ်အစား
option-word-bank = သဲလွန်စတွေအပေါ်မှာ အဖြေစာရင်း ပြရန်
option-default-language = မရွေးထားရင် သုံးမယ့် ဘာသာစကား
option-interface = ဒီမှာ ဘော့ ပြောမယ့် ဘာသာစကား
option-strictness = အဖြေ ဘယ်လောက် တိကျရမလဲ
option-cooldown = အမှတ်ရပြီးနောက် အဲဒီအဖွဲ့ဝင်ရဲ့ နောက်အဖြေ အမှတ်မရမယ့် ကြာချိန် (စက္ကန့်)
option-threads = ဂိမ်းတိုင်းကို thread ထဲမှာ စရန်
option-starters = စုပေါင်းဂိမ်းကို ဘယ်သူ စနိုင်မလဲ
option-starter-role = ဒီ role နဲ့ ကြီးကြပ်သူတွေကိုပဲ စုပေါင်းဂိမ်း စခွင့်ပေးရန်
option-block = အသင့်ပါ ပဟေဠိတွေမှာ မထည့်စေချင်တဲ့ စကားလုံးများ (ကော်မာ ခြားပါ)
option-unblock = ပြန်ခွင့်ပြုမယ့် စကားလုံး
choice-freeform = လွတ်လပ်ပုံစံ
choice-mini = အသေးစား
choice-british = ဗြိတိသျှ
choice-american = အမေရိကန်
choice-wordsearch = စကားလုံးရှာ
choice-easy = လွယ်
choice-medium = အလယ်အလတ်
choice-hard = ခက်
choice-clues = သဲလွန်စများ
choice-words = စကားလုံးများ
choice-upper = စာလုံးအကြီး
choice-lower = စာလုံးအသေး
choice-unicode = ယူနီကုဒ် (လုံးဝ မပြောင်းပါ)
choice-zawgyi = ဇော်ဂျီ (မြန်မာ)
choice-preeti = Preeti (နီပေါ)
choice-pictures = ရုပ်ပုံများ
choice-week = ဒီအပတ်
choice-month = ဒီလ
choice-all = ကာလအားလုံး
choice-solo = တစ်ယောက်တည်း
choice-together = အတူတူ
choice-a4 = A4
choice-letter = US Letter
choice-auto = အလိုအလျောက်
choice-lenient = ရောမအက္ခရာနဲ့ ဖြေတာကို လက်ခံမယ်
choice-script = မူရင်းအက္ခရာနဲ့သာ
choice-exact = မူရင်းအက္ခရာ၊ အသံသင်္ကေတ အတိအကျ
choice-everyone = လူတိုင်း
choice-moderators = ကြီးကြပ်သူများ
topic-animals = တိရစ္ဆာန်များ
topic-food = အစားအသောက်
topic-nature = သဘာဝ
topic-body = ခန္ဓာကိုယ်
topic-people = လူများ
topic-clothes = အဝတ်အစား
topic-home = အိမ်
topic-school = ကျောင်း
topic-work = အလုပ်
topic-travel = ခရီးသွားခြင်း
topic-city = မြို့ထဲမှာ
topic-sport = အားကစား
topic-arts = အနုပညာ
topic-time = အချိန်
topic-colours = အရောင်များ
topic-technology = နည်းပညာ
