### Model-translated from en.ftl. No native speaker has checked it.

## Refusals: languages, options and puzzles

unknown-language = “{ $name }” 언어는 모르겠어요. Korean, 한국어, ko처럼 영어 이름, 원어 이름 또는 언어 코드를 입력해 주세요.
no-vocabulary = { $language } 기본 단어가 없어요. 직접 만든 목록을 넣어 주세요.
no-course = { $language } 기본 과정은 없습니다. 과를 빼거나 직접 만든 목록을 가져오세요.
unknown-lesson = “{ $lesson }” 과는 없습니다. { $first }부터 { $last }까지의 번호나 { $range } 같은 범위를 입력하세요.
lesson-names = 이름으로도 됩니다. 예: { $names }
one-lesson-only = 이 목록에는 { $number }과 하나뿐이에요. lesson 옵션을 빼거나, 과마다 위에 제목을 한 줄로 따로 적어 주세요.
unknown-topic = { $language }에는 “{ $topic }” 주제가 없어요. 이 중에서 골라 주세요: { $topics }.
too-few-words = 쓸 수 있는 단어가 두 개 이상 필요해요. 이렇게 더 넣어 주세요: 고양이:cat; 호랑이:tiger
count-out-of-range = 퍼즐에는 단어를 2개부터 { $most }개까지 넣을 수 있어요.
size-malformed = “{ $text }”은(는) 올바른 크기가 아니에요. 12 또는 15x10처럼 적어 주세요.
size-out-of-range = 격자의 한 변은 { $least }칸부터 { $most }칸까지 가능해요.
size-not-for-style = 이 스타일은 정사각형이고, 다음 크기만 가능해요: { $sizes }.
style-unfillable = { $language } 단어로는 이 스타일의 격자를 채우지 못했어요. freeform 스타일은 모든 언어에서 쓸 수 있어요.
fill-impossible = 모든 방법을 시도했지만 이 단어들로는 패턴을 채울 수 없어요. 검은 칸을 늘리거나 더 큰 사전을 써 주세요.
fill-gave-up = 채울 방법이 있을지도 모르지만 찾지 못했어요. seed를 바꾸거나, 검은 칸을 늘리거나, 더 큰 사전을 써 보세요.
pattern-malformed = 패턴의 { $line }번째 줄이 잘못됐어요. 모든 줄의 길이가 같아야 하고, 검은 칸은 #, 빈칸은 . 기호로 적어야 해요.
pattern-lone-square = 패턴의 { $row }행 { $column }열 칸이 어느 단어에도 속하지 않아요.
dictionary-bad-score = 사전의 { $line }번째 줄(“{ $text }”)이 WORD 또는 WORD;score 형식이 아니에요.
word-search-unfillable = 각 단어가 한 번만 읽히도록 숨기지 못했어요. 더 긴 단어를 쓰거나 크기를 바꿔 주세요.
grid-malformed = 퍼즐의 격자가 손상됐거나 불완전해요.
grid-answer-differs = { $row }행 { $column }열의 정답이 격자와 맞지 않아요.
grid-run-unclued = { $row }행 { $column }열의 단어에는 열쇠가 정확히 하나 있어야 해요.
grid-word-twice = { $row }행 { $column }열에서 같은 단어가 한 번 더 읽혀요.

## Refusals: files

file-too-big = 파일이 { $limit }MB 제한을 넘어요.
file-unpacks-too-big = 압축을 풀면 { $limit }MB 제한을 넘어요. 미디어를 빼고 내보내 주세요.
file-not-a-list = 단어 목록 파일이 아니에요. 텍스트, CSV, 스프레드시트, Anki 내보내기 파일, JSON 또는 YAML을 써 주세요.
file-other-format = 이 파일은 { $format } 형식이라 읽을 수 없어요. 단어를 붙여 넣거나 텍스트, CSV 또는 xlsx로 저장해 주세요.
file-is-a-puzzle = 이 파일은 완성된 퍼즐이에요. 여기에는 단어 목록이 필요해요.
file-damaged = 파일이 손상됐어요({ $reason }). 다시 내보내 주세요.
file-bad-json = 올바른 JSON 파일이 아니에요: { $reason }.
file-bad-encoding = 파일의 { $line }번째 줄에 깨진 문자가 있어요. 고친 뒤 UTF-8로 저장해 주세요.
list-empty = 목록에서 단어를 찾지 못했어요. 한 줄에 하나씩 이렇게 적어 주세요: 고양이:cat
list-on-one-line = 목록이 한 줄로 이어져 있어서 항목이 어디서 끝나는지 알 수 없어요. 한 줄에 하나씩 적거나 항목마다 세미콜론(;)을 붙여 주세요.
list-too-long = 목록이나 단어장에는 단어를 { $limit }개까지 넣을 수 있어요.
list-too-big = 목록이나 단어장에는 텍스트를 { $limit }MB까지 넣을 수 있어요. 열쇠를 줄이거나 여러 개로 나눠 주세요.
list-too-big-to-keep = 목록이 너무 커서 답을 기다리는 동안 보관할 수 없어요. 압축했을 때 { $limit }MB까지만 가능해요. 더 작은 목록으로 나눠 주세요.
file-too-many-values = 파일에 든 값이 { $limit }개 제한을 넘어요.
file-too-many-sheets = 파일에 든 시트가 { $limit }개 제한을 넘어요. 더 작은 파일로 나눠 주세요.
no-such-column = 목록에 { $column } 열이 없어요.
no-such-sheet = 파일에 “{ $name }” 시트가 없어요.
sheet-names = 파일에 있는 시트: { $names }
no-such-way = 이 목록을 읽는 방법은 { $count }가지만 찾았어요.
puzzle-other-format = 이 퍼즐은 { $format } 형식이라 읽을 수 없어요. .ipuz 또는 .puz로 저장해 주세요.
puzzle-unsupported = 이 퍼즐은 진행할 수 없어요. { $feature } 때문이에요.
feature-kind = 일반 십자말풀이나 단어 찾기가 아닌 격자
feature-bars = 칸 사이의 구분선
feature-directions = 가로도 세로도 아닌 열쇠
feature-no-solution = 빠졌거나 암호화된 정답
puzzle-clue-without-square = { $number }번 열쇠에 해당하는 번호 칸이 격자에 없어요.
puzzle-clue-too-long = “{ $clue }” 열쇠가 { $limit }자 제한을 넘어요.
puzzle-word-not-in-grid = “{ $word }” 단어가 퍼즐의 격자에 없어요.
puz-only-crosswords = .puz 파일에는 십자말풀이만 담을 수 있어요. .ipuz를 써 주세요.
puz-one-cell-word = .puz 파일에는 한 칸짜리 단어(“{ $word }”)를 담을 수 없어요. .ipuz를 써 주세요.
puz-cell-unfit = .puz 파일은 한 칸에 Latin-1 문자 하나만 담을 수 있어서 “{ $cell }” 칸을 저장할 수 없어요. .ipuz를 써 주세요.
pdf-failed = 퍼즐을 PDF로 만들지 못했어요.

## Why a word was left out

word-too-long = “{ $word }” 제외: { $limit }칸까지만 가능해요.
word-has-no-letters = “{ $word }” 제외: 글자가 없어요.
word-starts-with-mark = “{ $word }” 제외: 결합 부호로 시작해요. 글자를 먼저 입력해 주세요.
word-missing = “{ $clue }” 열쇠에 단어가 없어요.
word-in-other-script = “{ $word }” 제외: { $language } 문자가 아닌 글자가 있어요. 목록에 한 가지 문자만 쓰거나 다른 언어를 지정해 주세요.
word-undrawable = “{ $word }” 제외: 제 글꼴에 { $character } 문자가 없어요.
word-needs-clue = “{ $word }” 제외: 열쇠가 없고, 애너그램으로 내기에는 너무 짧아요. 열쇠를 넣어 주세요.

## Remarks on a list

note-line = { $line }번째 줄: { $reason }
note-title = { $line }번째 줄: “{ $text }” 부분은 제목 같아서 건너뛰었어요.
note-lesson-heading = { $line }번째 줄: “{ $text }” 부분은 제목 같아서 과 이름으로 썼어요.
note-header = { $line }번째 줄: “{ $text }” 부분은 열 이름이라 건너뛰었어요.
note-no-clue = { $line }번째 줄: “{ $text }” 부분에는 열쇠가 없어요. 단어로 읽었어요.
note-turned = { $line }번째 줄: “{ $text }” 부분은 다른 줄과 순서가 반대라서 뒤집었어요.
note-duplicate = { $line }번째 줄: “{ $word }” 단어가 { $first }번째 줄과 겹쳐서 하나로 합쳤어요.
note-clue-shortened = { $line }번째 줄: 열쇠를 { $limit }자 제한에 맞춰 줄였어요.
note-column-unused = { $column } 열은 쓰지 않았어요.
note-sheet = 파일의 시트 중 읽은 시트: { $name }
note-doubt = 이 목록은 여러 방법으로 읽을 수 있어요. 첫 번째 방법을 썼어요:
way = ({ $number }) { $entries }
note-preview = 이렇게 읽었어요: { $entries }
note-language-assumed = { $language } 목록으로 판단했어요. language 옵션으로 바꿀 수 있어요.
note-first-word-is-answer = 각 줄의 첫 단어를 정답으로, 나머지를 열쇠로 읽었어요. 줄 전체가 정답이라면 줄 끝에 콜론을 붙여 주세요.
note-swapped = 이 목록은 열쇠가 앞에 있는 것 같아서, 뒤에 오는 말을 정답으로 읽었어요.
note-zawgyi = 목록이 Zawgyi로 입력되어 있어서 Unicode로 변환했어요. 그대로 두려면 encoding 옵션을 unicode로 설정해 주세요.
note-zawgyi-mixed = 목록에 Zawgyi와 Unicode가 섞여 있어서 Zawgyi로 된 단어만 변환했어요. 예: { $words }
note-sampled = 목록의 단어 { $total }개 중 { $count }개를 골랐어요.
note-same-cells = 이 퍼즐에서 “{ $word }” 제외: “{ $other }” 단어와 칸이 똑같아요.
note-no-room = “{ $word }” 제외: { $size } 크기에 들어가지 않아요.
note-no-room-count = { $size } 판에 들어가지 못한 이 과의 단어: { $count }개.
note-clue-tells = “{ $word }”의 열쇠에 다른 정답(“{ $other }”)이 들어 있어요.
note-clue-undrawable = 제 글꼴에 { $character } 문자가 없어서, 그림에서는 “{ $word }”의 열쇠에서 이 문자가 빠져요.
note-themes-seated = 주제 단어 { $total }개 중 { $count }개를 넣었어요: { $words }.
note-themes-count = 주제 단어 { $count }개를 넣었어요.
note-themes-dropped = 다음 단어는 격자에 넣을 자리가 없었어요: { $words }
note-lesson-in-play = 진행 중인 다른 퍼즐에 있어서 뺀 이 과의 단어: { $count }개.
note-no-sentence = 예문이 없어서 뜻만 힌트로 준 단어: { $count }개.
note-no-reading = 발음 표기가 없어서 뜻만 힌트로 준 단어: { $count }개.
note-clues-unchecked = 다음 단어의 힌트는 사전에서 가져왔고 검토되지 않았습니다. 확인하거나 직접 써 주세요: { $words }
note-scattered = 겹치는 칸이 적어서 단어의 3분의 1 넘게 따로 떨어져 있습니다. 다른 종류의 판이 더 잘 맞습니다.
note-more = …외 { $count }개.

## Puzzles on boards and paper

kind-crossword = 십자말풀이
kind-word-search = 단어 찾기
heading-across = 가로
heading-down = 세로
heading-words = 찾을 단어
clue-anagram = 애너그램: { $cells }
clue-bonus = 보너스
sheet-key = 정답지
sheet-name = 이름
sheet-version = 유형 { $number }
lesson-number = { $number }과
lesson-range = { $first }~{ $last }과
credit = 출처: { $sources }

## Offline pages. A script fills their gaps, so they cannot choose a plural form. Keep the buttons short.

page-needs-script = 이 페이지에는 JavaScript가 필요해요.
page-all-levels = 모든 단계
page-next-level = 다음 단계
page-play-level = { $number }단계 시작
page-word-count = 단어 { $count }개
page-zoom = 확대
page-previous-clue = 이전 열쇠
page-next-clue = 다음 열쇠
page-type-here = 입력
page-enter = 이 단어 입력 완료
page-cancel = 취소
page-check = 확인
page-reveal = 정답 보기
page-clear = 지우기
page-word = 단어
page-puzzle = 전체
page-tally = { $total }개 중 { $count }개
page-bonus-words = ✦ 보너스 단어
page-about-bonus = 회색 칸에서 다른 단어를 이어 주기만 해요. 맞히지 않아도 퍼즐을 끝낼 수 있어요.
page-help-crossword = 칸이나 열쇠를 고르세요. 그런 다음 단어를 입력하거나, { button-spell } 버튼을 누르고 타일을 누르세요. Enter 키로 넘어가고, ↑ 키와 ↓ 키로 열쇠를 바꾸고, Esc 키로 입력을 취소해요. 격자에서는 방향키로 움직이고 스페이스 키로 가로세로를 바꿔요.
page-help-search = 단어를 따라 드래그하거나 첫 칸과 마지막 칸을 누르세요. 키보드에서는 방향키로 움직이고, Enter 키나 스페이스 키로 양 끝을 고르고, Esc 키로 선택을 취소해요.
page-too-long = “{ $word }”: 너무 길어요.
page-clashes = “{ $word }”: 이미 맞힌 칸과 맞지 않아요.
page-full-but-wrong = 칸을 모두 채웠지만 틀린 곳이 있어요. ‘{ page-check }’ 기능으로 어디인지 볼 수 있어요.
page-wrong-in = 틀린 곳이 있어요: { $clue }
page-is-right = 정답이에요.
page-right-so-far = 지금까지는 다 맞아요.
page-nothing-to-check = 아직 확인할 내용이 없어요.
page-choose-word = 먼저 목록에서 단어를 고르세요.
page-ask-reveal = 정답을 모두 공개할까요?
page-ask-clear = 모두 지우고 다시 시작할까요?
page-all-revealed = 모든 단어를 공개했어요.
page-word-cleared = 단어를 지웠어요.
page-cleared = 모두 지웠어요.
page-other-end = 이제 반대쪽 끝을 고르세요.
page-found = 찾았어요: { $word }
page-found-already = 이미 찾은 단어예요: { $word }
page-no-word = 찾을 단어가 아니에요.
page-not-straight = 단어는 일직선으로 놓여 있어요.
page-left-to-find = 찾을 단어가 { $count }개 남았어요.
page-still-hidden = 아직 숨어 있어요. { $count }칸짜리 단어예요.
page-finished = 퍼즐이 끝났어요.
page-solved = 다 풀었어요. 잘했어요!
page-solution = 정답은 다음과 같아요
page-result = 단어: { $total }개. 공개한 단어: { $count }개.
page-grid = 퍼즐 격자
page-place = { $row }행 { $column }열
page-empty = 빈칸
page-filled = 채움
page-wrong = 오답
page-right = 정답
page-revealed = 공개됨

## Hints

hint-no-such-clue = 남은 열쇠 중에 “{ $clue }” 열쇠는 없어요. ‘가로 3’이나 ‘세로 5’처럼 입력해 주세요.
hint-nothing-left = 더 보여 드리면 정답이 드러나요. /hint reveal:True 명령어로 한 단어를 포기하고 답을 볼 수 있어요.

## Stats, in a picture: keep the labels short

stats-points = 점수
stats-known = 아는 단어
stats-streak = 연속 일수
stats-calendar = 최근 { $weeks }주

## Dailies

time-malformed = “{ $text }”은(는) 올바른 시각이 아니에요. 08:00, 19:30처럼 24시간제로 적어 주세요.
unknown-timezone = “{ $text }” 시간대는 모르겠어요. 도시 이름을 입력하고 목록에서 골라 주세요. 예: Asia/Seoul
daily-heading = { $date } 오늘의 퍼즐 · { $title }
daily-mix = 새 단어 { $new }, 복습 { $old }
daily-solo = ‘시작’을 누르면 나만의 퍼즐이 열려요. 그때부터 시간을 재요.
daily-together = 스레드에서 함께 풀어 보세요.
daily-finishers = 완료: { $count }명
daily-players = 참여: { $count }명
daily-other-players = 그 밖의 참여: { $count }명
daily-finisher =
    { $member } · ⏱️ { $time } · { $hints ->
        [0] 힌트 없이
       *[other] 힌트 { $hints }개
    } · 🔥 { $streak }
solution-comes = 정답은 다음 퍼즐이 올라올 때 공개돼요({ $time }).
solution-withheld = 정답은 다음 퍼즐이 올라올 때까지 비공개예요.
daily-set = 매일 { $time }({ $zone })에 { $channel } 채널에 퍼즐을 올릴게요. 다음 퍼즐: { $next }.
daily-source = 퍼즐: { $source }
daily-posting-now = 오늘은 그 시각이 지나서 지금 바로 올릴게요.
daily-cannot-ping = 멘션할 수 없는 역할이라 알림이 가지 않아요. 역할 설정에서 멘션을 허용해 주세요.
daily-not-in-thread = 오늘의 퍼즐에는 스레드가 아닌 채널이 필요해요. channel 옵션으로 골라 주세요.
daily-needs-threads = 함께 푸는 오늘의 퍼즐은 스레드에서 진행되는데, 이 채널에는 스레드를 만들 수 없어요. channel 옵션으로 텍스트 채널을 골라 주세요.
daily-stopped = { $channel } 채널의 오늘의 퍼즐을 껐어요.
daily-none-here = { $channel } 채널에는 오늘의 퍼즐이 없어요. /daily status 명령어로 목록을 볼 수 있어요.
daily-none = 이 서버에는 오늘의 퍼즐이 없어요. /daily set 명령어로 시작해 보세요.
daily-status = 이 서버의 오늘의 퍼즐:
daily-summary = { $channel } · { $source } · { $time } ({ $zone }) · 다음: { $next }
daily-posted = ✅ { $date } 퍼즐을 올렸어요.
recap-players = 👏 지난번 참여: { $names }
recap-hardest = 🧩 가장 어려운 단어: { $word } · { $clue }
recap-streak = 🔥 이 채널: { $count }일 연속
theme-review = 복습
theme-mixed = 이것저것
daily-shared = 결과를 채널에 올렸어요.
daily-ran-out = 모든 단어가 나와서 이제부터는 복습만 해요. 관리자는 /daily set 또는 /deck add 명령어로 새 단어를 넣을 수 있어요.
daily-try = 다음 중 하나를 넣어 /daily set 명령어를 다시 실행하세요: { $options }
daily-failed = ⚠️ { $date } 퍼즐을 올리지 못했어요: { $reason } 다시 시도하려면 /daily set 명령어를 실행해 주세요.

## Homework

homework-heading = 숙제 · { $title }
homework-open = 마감: { $time }. ‘{ button-play }’ 버튼을 누르면 나만의 퍼즐이 열려요.
homework-who-sees = 어디까지 풀었는지, 어떤 단어를 놓쳤는지는 숙제를 낸 사람과 관리자가 볼 수 있어요. 다른 사람은 볼 수 없어요.
homework-closed-at = 마감됨: { $time }.
homework-set = 단어 { $count }개짜리 숙제가 곧 이 채널에 올라와요. 마감: { $time }.
homework-how-to-follow = /homework report 명령어로 누가 얼마나 했는지 볼 수 있어요.
homework-in-utc = 이 서버에는 시간대가 없어서 하루가 UTC 기준으로 끝나요. /settings timezone 명령어로 정할 수 있어요.
homework-late = 이 숙제는 마감됐어요. ‘{ button-solution }’ 버튼으로 답을 확인해 보세요.
homework-ended = 숙제를 마감하고 정답을 공개했어요.
homework-already-closed = 이미 마감된 숙제예요.
homework-which = 여기에는 진행 중인 숙제가 여러 개 있어요. homework 옵션으로 하나를 고르세요.
homework-still-open = 아직 진행 중인 숙제라서 게임을 열면 답이 드러나요. /homework close 명령어로 지금 마감할 수 있어요.
homework-no-misses = 놓친 단어가 너무 적어서 게임을 만들 수 없어요.
homework-none-here = 이 채널에는 아직 숙제가 없었어요. /homework set 명령어로 내거나 homework 옵션으로 골라 주세요.
unknown-homework = “{ $name }” 숙제는 없어요. homework 옵션의 목록에서 골라 주세요.
may-not-set-homework = 관리자와 /settings role 명령어로 지정한 역할만 숙제를 낼 수 있어요.
homework-not-yours = 이 숙제를 낸 멤버나 관리자만 할 수 있어요.
too-much-homework = 이 서버에서 진행 중인 숙제가 최대 { $limit }개에 도달했어요. 먼저 하나를 마감해 주세요.
homework-give-up-confirm = 이 숙제를 포기할까요? 다시 시작할 수 없어요.
homework-solution-withheld = 정답은 숙제가 마감될 때까지 비공개예요.
homework-solution-comes = 정답은 숙제가 마감될 때 공개돼요({ $time }).
due-malformed = “{ $text }”이(가) 언제인지 모르겠어요. { $date } 같은 날짜, { $weekday } 같은 요일 또는 3d 같은 기간을 적어 주세요.
due-out-of-range = 숙제 마감은 앞으로 { $limit }일 이내여야 해요. { $date } 같은 날짜, { $weekday } 같은 요일 또는 3d 같은 기간을 적어 주세요.
weekdays = 월요일, 화요일, 수요일, 목요일, 금요일, 토요일, 일요일
tomorrow = 내일
report-due = 마감: { $time }
report-counts = 시작: { $began }명 · 모두 맞힘: { $solved }명
report-nobody = 아직 아무도 시작하지 않았어요.
report-not-posted = ⚠️ 숙제를 올리지 못했어요: { $reason }
report-most-missed = 가장 많이 놓친 단어
report-missed-by = { $count }명이 놓침
report-pupils = 맞힌 단어 수 (적은 순)
report-absent = 여기서 이전 숙제는 했지만 이번 숙제는 시작하지 않은 학생
report-chart = 맞힌 단어 수별 학생 수
report-columns = 이름, 멤버 ID, 상태, 맞힌 수, 전체, 힌트, 공개한 수, 시작 시각, 마지막 활동, 못 맞힌 단어
report-state-finished = 완료
report-state-revealed = { button-reveal } 사용 후 완료
report-state-playing = 진행 중
report-state-gave-up = 포기
report-state-unfinished = 미완료
report-state-absent = 시작 안 함

## Alone, in direct messages

started-here = 단어 { $count }개짜리 퍼즐이 준비됐어요.
needs-server = 저를 추가한 서버에서만 쓸 수 있어요.
stats-only-own = 여기서는 본인의 기록만 보여 드릴 수 있어요.
remind-set = 복습할 단어가 있는 날 { $time }({ $zone })에 DM을 보낼게요. /remind off:True 명령어로 끌 수 있어요.
remind-none = 설정한 알림이 없어요. 이렇게 설정해 보세요: /remind time:18:00 timezone:Asia/Seoul
remind-stopped = 이제 알림을 보내지 않을게요.
remind-needs-zone = 시간대도 알려 주세요. timezone 옵션에 도시 이름을 입력하고 목록에서 고르면 돼요.
reminder = 복습할 때가 된 단어가 있어요.
reminder-line = { $language }: { $count }개

## Matches

match-title = 🏁 대결 · { $title }
match-made = { $channel } 채널에 대결을 만들었어요. 모두 참가하면 그곳에서 ‘{ button-start }’ 버튼을 누르세요.
match-rules = 총 { $rounds }라운드, 라운드마다 { $seconds }초예요. 맞힌 사람은 모두 점수를 얻어요.
match-how-to-answer = 비공개로 답하세요. 직접 입력하려면 ‘{ button-answer }’, 타일을 고르려면 ‘{ button-spell }’ 버튼을 누르세요. 기회는 세 번이에요.
match-how-to-choose = 보기 네 개 중 하나를 누르세요. 기회는 한 번이에요.
match-teams = 팀: { $count }개. 팀 점수는 팀원들의 평균이에요.
match-team = { $colour } { $number }팀
match-players = 참가자: { $count }명
match-lobby-closes = 나중에 답을 내서 참가할 수도 있어요. 시작하지 않으면 { $time }에 종료돼요.
match-joined = 참가했어요. 라운드는 이 채널에 올라와요.
match-joined-team = { $team }으로 참가했어요. 라운드는 이 채널에 올라와요.
match-started = 대결이 시작됐어요.
match-may-not-start = 이 대결을 만든 멤버나 관리자만 시작할 수 있어요.
match-round = 라운드 { $round }/{ $rounds }
match-ends = { $time } 종료
match-next = { $time } 다음 라운드
match-had-it = ✅ { $players }명 중 { $right }명이 맞혔어요.
match-right = ✅ 정답: { points }.
match-unranked = 직접 가져왔거나 지난 24시간 동안 본 단어라서 이 점수는 순위표에 반영되지 않아요.
match-wrong = ❌ 정답이 아니에요.
match-tries = 기회가 { $count }번 남았어요.
match-no-tries = 이번 라운드의 기회를 모두 썼어요.
match-already-right = 이미 맞힌 문제예요. 다음 라운드를 기다려 주세요.
match-round-over = 그 라운드는 끝났어요.
match-no-round = 지금은 진행 중인 라운드가 없어요.
match-place = { $players }명 중 { $rank }위, { points }
match-own-misses = 놓친 단어예요. /practice 연습에 다시 나와요.
match-not-joined = 이 대결에 참가하지 않았어요.
match-not-in-chat = 🤫 { $name } 님, 대결 중에는 여기에 입력해도 점수를 얻지 못하고 모두에게 보여요. 라운드의 버튼을 사용하세요.
match-no-help = 대결에는 힌트가 없고, 학습지는 끝난 뒤에 인쇄할 수 있어요.
match-unstarted = 이 대결은 시작하기 전에 종료됐어요.
match-deserted = 세 라운드 동안 아무도 답하지 않아서 대결이 종료됐어요.
match-needs-crossword = 대결에는 십자말풀이가 필요한데, 이 파일은 단어 찾기예요.
match-too-few-choices = 보기 네 개를 만들기에는 다른 단어가 부족해요. 단어를 더 넣거나 answers 옵션을 빼 주세요.

## The board

someone = 누군가
heading-solved = 맞힌 단어
page-number = { $page }/{ $pages } 페이지
board-standings = 점수
board-progress = { $total }개 중 { $solved }개 정답
board-solved = 🎉 { $total }개 모두 맞혔어요!
board-finished = 완성! { $total }개 중 { $solved }개를 맞혔어요
board-ended = { $total }개 중 { $solved }개를 맞히고 종료
board-timed-out = { $total }개 중 { $solved }개를 맞히고 마감
board-unranked = 순위 미반영: 이 게임의 점수는 순위표에 반영되지 않아요.
board-partly-unranked = 일부 순위 미반영: 지난 24시간 동안 봤거나 점수를 얻은 단어는 순위표에 반영되지 않아요.
board-alt = { $title }: { $size }칸 격자. { $progress }
how-to-type = 이 채널에 답을 입력하세요.
how-to-press = ‘답 입력’을 누르거나 /guess 명령어로 답하세요.
how-to-play-solo = ‘{ button-answer }’ 버튼을 눌러 입력하세요.
how-to-spell = 자판이 없나요? ‘{ button-spell }’ 버튼을 누르고 칸을 차례로 고르세요.
how-readings-work = 힌트에 발음이 있으면 로마자 답은 인정되지 않습니다. 원래 문자로 입력하거나 { button-spell } 버튼을 눌러 칸을 고르세요.
how-to-find = 위치도 알려 주세요: 단어와 한쪽 끝(사과 b3) 또는 양쪽 끝(b3 f3).
how-bonus-works = ✦ 표시는 보너스 단어예요. 점수는 받지만, 맞히지 않아도 게임은 끝나요.
how-to-go-on = /print 명령어로 이 퍼즐의 학습지를 만들 수 있어요.

## Buttons (80 characters at most) and forms (45)

button-answer = 답 입력
button-spell = 글자 고르기
button-hint = 힌트
button-reveal = 단어 공개
button-undo = 되돌리기
button-next-clue = 다음
button-choose-clue = 열쇠
button-board = 퍼즐판
button-give-up = 포기
button-keep-playing = 계속 풀기
button-more-clues = 열쇠 더 보기
button-page = { $page }페이지로 이동
button-again = 한 판 더
button-next-lesson = 다음 과
button-misses = 놓친 단어 연습
button-class-misses = 놓친 단어로 게임 만들기
button-practise = { $language } 연습
button-stop-reminders = 알림 끄기
button-play = 시작
button-solution = 정답 보기
button-share = 공유
button-join = 참가
button-start = 대결 시작
button-own-result = 내 결과
button-thread = 스레드에서 시작
button-another-way = 다른 방법으로 읽기
button-in-letters = 낱자 판으로 바꾸기
button-word-search = 낱말 찾기로 바꾸기
button-edit = 목록 고치기
button-remove = 단어장 삭제
button-daily-off = 끄기: { $time } · { $source }
button-use-language = 이 서버에서 { locale-name }로 말하기
button-server-settings = 서버 설정 쓰기
button-forget = 내 데이터 삭제
form-answer = 어느 입력란에 어떤 답을 써도 돼요
form-find = 단어와 위치 (예: 사과 b3)
form-words = 단어와 열쇠 (한 줄에 하나씩)
form-words-example =
    고양이: 가르랑거리는 반려동물
    북극곰: 하얀 사냥꾼
form-language = 언어 (선택 사항)

## Starting and playing

started = { $channel }에 단어 { $count }개짜리 퍼즐이 준비됐어요.
started-with-bridges = 단어를 잇기 위해 보너스 단어 { $count }개를 넣었어요.
started-by-supplier = 직접 넣은 단어라서, 참여는 할 수 있지만 이번 점수는 순위표에 반영되지 않아요.
board-delayed = Discord가 느리네요. 퍼즐판은 곧 올라와요.
board-moved = 퍼즐판을 채널 맨 아래로 가져왔어요.
cannot-tick = 여기서는 정답에 ✅ 표시를 달 수 없지만 점수는 올라가요.
one-source = words, file, deck, topic 중 하나만 골라 주세요.
lesson-or-topic = 과와 주제 중 하나만 고르세요.
file-names-a-path = 이 파일은 다른 파일의 단어를 참조해요. 그 파일을 올리거나 이 파일에 단어를 직접 넣어 주세요.
download-failed = Discord에서 파일을 가져오지 못했어요. 다시 첨부해 주세요.
which-way = 목록을 바르게 읽은 것은 어느 것인가요? 정답이 앞, 열쇠가 뒤에 있어요.
game-begun = 이미 누군가 그 게임을 시작했습니다. 끝까지 풀거나 /end로 끝낸 뒤 명령을 다시 실행하세요.
deck-changed = 그사이 단어장이 바뀌었어요. 목록을 다시 보내 주세요.
channel-has-game = 이 채널에는 이미 게임이 진행 중이에요. 마저 풀거나, /end 명령어로 끝내거나, 스레드에서 새로 시작하세요.
thread-has-game = 이 스레드에는 이미 게임이 진행 중이에요. 마저 풀거나 /end 명령어로 끝내세요.
voice-chat-has-game = 이 채널에는 이미 게임이 진행 중이에요. 마저 풀거나 /end 명령어로 끝내세요.
draft-gone = 요청이 만료됐어요. 명령어를 다시 실행해 주세요.
no-game = 진행 중인 게임이 없어요. /crossword 또는 /wordsearch 명령어로 시작해 보세요.
daily-not-begun = 먼저 오늘의 퍼즐에서 ‘{ button-play }’ 버튼을 눌러 주세요.
game-elsewhere = 여기에는 진행 중인 게임이 없어요. 게임은 { $channel }에서 하고 있어요.
game-gone = 이제 없는 게임이에요. /crossword 명령어로 새로 시작해 보세요.
game-over = 이미 끝난 게임이에요.
already-done = 이미 처리됐어요.
may-not-start = 이 서버에서는 일부 멤버만 함께하는 게임을 시작할 수 있어요. 혼자 하려면 /practice solo:True 명령어를 써 보세요.
may-not-end = 게임을 시작한 멤버나 관리자만 끝낼 수 있어요.
give-up-confirm = 오늘의 퍼즐을 포기할까요? 다시 시작할 수 없어요.
solo-ends-by-button = 여기에는 함께 하는 게임이 없어요. 혼자 하는 게임을 끝내려면 /board를 쓰고 { button-give-up } 버튼을 눌러 주세요.
ended = 게임이 끝났어요.
points = { $points }점
guess-right = ✅ { $guess }: { points }.
guess-unranked = ✅ { $guess }: { points }. 단어를 미리 봤기 때문에 순위표에는 반영되지 않아요.
guess-late = ✅ { $guess }: { $points }, 마감된 퍼즐이라 순위에는 들어가지 않아요.
guess-scored-before = ✅ { $guess }: { points }. 지난 24시간 동안 이 단어로 점수를 얻었기 때문에 순위표에는 반영되지 않아요.
guess-rest = ⏳ { $time }에 다시 답할 수 있어요.
guess-cooling = ⏳ { $guess }: 대기 시간에는 채점하지 않아요. 대기 시간은 { $time }에 끝나요.
guess-over-limit = ⏳ 오답이 너무 많아요. 이 게임에서는 이제 { $seconds }초에 한 번만 답할 수 있어요.
guess-empty = 입력란 하나 이상에 답을 써 주세요.
guess-just-taken = 👍 { $guess }: 정답이지만 다른 사람이 한발 빨랐어요.
guess-close-article = 🤏 { $guess }: 단어는 맞지만 관사가 틀렸어요.
guess-close-tone = 🤏 { $guess }: 아까워요, 성조가 틀렸어요.
guess-close-mark = 🤏 { $guess }: 아까워요, 악센트나 부호가 틀렸어요.
guess-close-cell = 🤏 { $guess }: 아까워요, 한 칸이 틀렸어요.
guess-close-letter = 🤏 { $guess }: 아까워요, 한 글자가 틀렸어요.
guess-is-clue = ✍️ { $guess }: 열쇠를 그대로 썼어요. 해당 언어의 문자나 다른 표기로 써 주세요.
guess-recalled = 🔎 { $guess }: 맞아요, 1점! 이제 위치를 찾아보세요.
guess-wrong = ❌ { $guess }: 정답이 아니에요.
guess-needs-script = ✍️ { $guess }: 이 게임에서는 해당 언어의 문자로 쓴 답만 인정돼요.
guess-synonym = 🔁 { $guess }: 뜻은 맞지만 다른 단어예요.
guess-taken = ☑️ { $guess }: 이미 맞힌 단어예요.
guess-needs-place = 📍 { $guess }: 사과 b3처럼 시작이나 끝 위치를 알려 주세요.
guess-wrong-place = 📍 { $guess }: 단어는 맞지만 그 위치가 아니에요.
hint-across = 💡 가로 { $number }번을 보세요.
hint-down = 💡 세로 { $number }번을 보세요.
hint-so-far = { $clue } · { $cells }
hint-marked = 💡 { $number }번 단어는 { $square }에서 시작해요.
hints-left = 이 게임에서 힌트가 { $count }개 남았어요.
hints-used = 이 게임의 힌트 { $limit }개를 모두 썼어요. /hint reveal:True 명령어로 한 단어를 포기하고 답을 볼 수 있어요.
reveals-used = 이 게임에서 공개할 수 있는 단어 { $limit }개를 모두 공개했어요.
revealed = 🏳️ { $number } 정답: **{ $word }** · { $clue }
tiles-how = 빈칸에 들어갈 타일을 순서대로 누르세요. 같은 타일을 두 번 써도 돼요. 타일로 맞히면 점수는 절반이에요.
tiles-tries = 이 단어에 타일을 쓸 기회가 { $count }번 남았어요.
tiles-spent = 이 단어에 타일을 쓸 기회를 모두 썼어요. 직접 입력하거나 /hint reveal:True 명령어로 공개할 수 있어요.
tiles-spent-solo = 이 단어에 타일을 쓸 기회를 모두 썼어요. 직접 입력하거나 { button-reveal } 버튼을 누를 수 있어요.
tiles-close = 🤏 { $guess }: 아까워요, { $cell }번째 칸이 틀렸어요.
note-practice = 이 퍼즐에서 복습할 단어는 { $total }개 중 { $count }개예요.
practice-resumed = 아직 끝내지 않은 연습이에요. 새로 시작하려면 마저 풀거나 포기해 주세요.
nothing-to-print = 이 채널에는 아직 퍼즐이 없었어요. /crossword 명령어로 시작해 보세요.
print-clue-too-tall = { $number }번 열쇠가 한 페이지보다 길어요. 줄여 주세요.
print-too-long = 열쇠가 { $limit }페이지 제한을 넘게 돼요. 줄여 주세요.
versions-over-limit = PDF 하나에는 단어가 { $words }개 이하인 퍼즐을 { $limit }가지 유형까지 담을 수 있어요.
too-few-versions = 이 단어들로는 서로 다른 격자를 { $count }개만 만들 수 있었어요. 유형 수를 줄이거나 단어를 더 넣어 주세요.
printed-with-key = 학습지예요. 정답지는 별도 페이지에 있어요.
printed-without-key = 학습지예요. 정답지와 단어 목록은 퍼즐이 끝난 뒤에 인쇄할 수 있어요.
printed-daily = 학습지예요. 정답지와 단어 목록은 다음 퍼즐이 올라온 뒤에 인쇄할 수 있어요.

## Trouble

permission-view-channel = 채널 보기
permission-send-messages = 메시지 보내기
permission-attach-files = 파일 첨부
permission-add-reactions = 반응 추가하기
permission-read-history = 메시지 기록 보기
permission-create-threads = 공개 스레드 만들기
permission-send-in-threads = 스레드에서 메시지 보내기
permissions-missing = { $channel }에서 다음 권한이 없어요: { $permissions }. 채널 관리자가 ‘채널 편집’의 ‘권한’에서 허용할 수 있어요.
needs-manage-server = ‘서버 관리하기’ 권한이 필요해요.
post-forbidden = 그곳에는 글을 올릴 수 없어요. ‘{ permission-view-channel }’, ‘{ permission-send-messages }’, ‘{ permission-attach-files }’, ‘{ permission-read-history }’ 권한이 필요하고, 스레드에는 ‘{ permission-create-threads }’와 ‘{ permission-send-in-threads }’도 필요해요.
post-refused = Discord가 게시를 거부했어요({ $reason }).
channel-gone = 이제 없는 채널이에요.
discord-unavailable = Discord가 응답하지 않아요. 잠시 후 다시 시도해 주세요.
too-many-puzzles = 퍼즐은 1분에 { $limit }개까지 만들 수 있어요. 잠시 후 다시 시도해 주세요.
busy = 지금은 조금 바빠요. 잠시 후 다시 시도해 주세요.
fault = 제 쪽에서 문제가 생겼어요. 잠시 후 다시 시도해 주세요.

## Standings

leaderboard-title = 순위표
leaderboard-empty = 아직 점수가 없어요. /crossword 명령어로 게임을 시작해 보세요.
leaderboard-hidden = 이 서버의 순위표와 오늘의 퍼즐 결과에 표시되지 않아요. /leaderboard hide:False 명령어로 되돌릴 수 있어요.
leaderboard-shown = 이 서버의 순위표에 표시돼요.
stats-alt = { $name }. 점수: { $points }. 아는 단어: { $known }. 연속 일수: { $streak }.
stats-hardest = 가장 어려워한 단어예요. /practice 연습에 다시 나와요:
stats-hidden = 이 멤버의 기록은 비공개예요.
forget-confirm = 모든 서버의 내 이름, 점수, 연속 기록, 혼자 한 게임, 숙제 결과, 연습 기록과 함께 알림과 개인 단어장도 영구 삭제돼요. 서버에 추가한 단어장은 해당 서버에 남아요. 순위표에서만 빠지려면 /leaderboard hide:True 명령어를 쓰세요.
forget-leaves-posts = 끝난 게임과 지난 퍼즐의 메시지는 채널에 그대로 남아요.
forgotten = 데이터를 삭제했어요.

## Decks and settings

unknown-deck = 여기에는 “{ $name }” 단어장이 없어요. /deck list 명령어로 목록을 볼 수 있어요.
deck-gone = 삭제된 단어장이에요.
deck-needs-name = 단어장 이름을 적어 주세요.
deck-none = 여기에는 단어장이 없어요. /deck add 명령어로 추가해 보세요.
deck-list = 단어장({ $count }개):
deck-line = **{ $name }** · { $language } · 단어 { $count }개 · { $owner }
deck-added = “{ $name }” 단어장을 저장했어요. 새 단어 { $count }개, 총 { $total }개예요. /crossword, /practice, /daily set 명령어의 deck 옵션으로 풀어 보세요.
deck-lessons = 모두 { $count }개 과예요. /deck show 명령어로 목록을 보고, lesson 옵션으로 골라 풀어 보세요.
deck-lesson-runs = { $first }~{ $last }과는 단어를 순서대로 20개씩 나눈 거예요.
deck-updated = 이미 있던 단어 { $count }개의 열쇠를 이 목록의 것으로 바꿨어요.
deck-replaced = 전에 있던 단어 { $count }개를 이 목록으로 바꿨어요.
deck-not-replaced = 새 목록에서 빠지는 단어가 있어서 단어장을 바꾸지 않았어요. 먼저 아래 내용을 고쳐 주세요:
deck-other-language = 이 단어장은 { $language } 단어장이에요. 언어를 지정하지 않거나 다른 이름을 골라 주세요.
deck-not-yours = “{ $name }” 단어장은 소유자나 관리자만 바꿀 수 있어요.
deck-confirm-removal = “{ $name }” 단어장을 영구 삭제할까요? 단어가 { $count }개 들어 있어요.
deck-removed = “{ $name }” 단어장을 삭제했어요.
deck-exported = “{ $name }” 단어장이에요. 스프레드시트로 열거나 Anki에서 가져올 수 있어요.
deck-fed-a-daily = 오늘의 퍼즐에 쓰이던 단어장이에요. /daily set 명령어로 다른 단어장을 지정하거나 /daily off 명령어로 꺼 주세요.
deck-seen = 하루 동안 이 단어들로 얻는 점수는 순위표에 반영되지 않아요.
deck-in-game = 이 단어장의 단어가 아직 진행 중인 게임에 쓰이고 있어서, 다른 퍼즐판을 열면 답이 드러나요. 그 게임을 끝내거나 /practice solo:True 명령어를 써 보세요.
deck-in-daily = 이 단어장의 단어가 진행 중인 오늘의 퍼즐이나 숙제에 쓰이고 있어서, 다른 퍼즐을 열면 답이 드러나요. 마감될 때까지 다른 단어장을 쓰거나, 먼저 푼 다음 /practice solo:True 명령어를 써 보세요.
lesson-in-play = 그 과의 단어가 아직 진행 중인 퍼즐에 있어서, 새 판을 열면 답이 드러납니다. 그 퍼즐을 끝내거나 다른 과를 고르세요.
too-many-decks = 단어장이 최대 { $limit }개에 도달했어요. 먼저 하나를 삭제해 주세요.
decks-too-big = 이곳의 단어장 전체 용량이 { $limit }MB 제한을 넘게 돼요. 먼저 하나를 삭제해 주세요.
too-many-blocked = 서버마다 단어를 { $limit }개까지 차단할 수 있어요.
settings-heading = 이 서버의 설정이에요. /settings 명령어에 옵션을 넣어 바꿀 수 있고, auto를 넣으면 언어 설정이 해제돼요.
settings-channel-heading = { $channel } 채널과 그 스레드의 설정이에요. 📌 표시는 이 채널만의 설정이에요.
settings-own-channels = 따로 설정한 채널: { $channels }
settings-not-for-channel = 채널별로는 language, clues, strictness, cooldown 옵션을 정할 수 있어요. 나머지는 channel 옵션 없이 설정해 주세요.
language-set = 이제 이 서버의 모두에게 { locale-name }로 말해요. /settings interface:auto 명령어로 되돌릴 수 있어요.
seconds = { $seconds }초
on = 켜짐
off = 꺼짐

## Help

help =
    { "**" }시작하기**
    `/crossword language:Korean lesson:1` 명령어로 기본 과정을 시작해요. 내 단어로 하려면 `words`나 `file`을 넣으세요.

    { "**" }답하기**
    { $how } 해당 언어의 자판이 없으면 로마자로 쓰거나 ‘{ button-spell }’ 버튼을 누르세요.
    ✅ 득점 · 👍 맞았지만 한발 늦음 · 🤏 아까움 · 🔁 뜻은 맞지만 다른 단어 · ⏳ 대기 시간

    { "**" }계속하기**
help-moderators =
    { "**" }관리자용**
    `/daily set`으로 매일 퍼즐을 올리고, `/deck add`로 목록을 저장하고, `/homework set`으로 학생들에게 한 과를 숙제로 내고, `/settings`로 기본값을 정하세요.
help-credits = 단어 출처: WordNet, Wiktionary, Unicode CLDR, JMdict 및 EDICT (EDRDG), CC-CEDICT, WikDict. 일부 열쇠는 모델이 작성했어요. 이모지: Twemoji. 이 번역은 언어 모델이 했어요.
locale-name = 한국어

## Descriptions of commands and options, and the names of choices: 100 characters at most

command-crossword = 원하는 언어로 십자말풀이 시작하기
command-wordsearch = 원하는 언어로 단어 찾기 시작하기
command-match = 십자말풀이를 한 문제씩 풀며 대결하기. 맞힌 사람은 모두 득점
command-guess = 비공개로 답하기
command-hint = 단어의 일부 보기
command-board = 퍼즐판을 채널 맨 아래로 가져오기
command-end = 게임을 끝내고 정답 보기
command-leaderboard = 점수 순위 보기
command-stats = 점수, 아는 단어, 연속 기록 보기
command-daily = 매일 퍼즐 올리기
command-daily-set = 채널의 오늘의 퍼즐 시작 또는 변경하기
command-daily-status = 이 서버의 오늘의 퍼즐과 게시 실패 내역 보기
command-daily-off = 채널의 오늘의 퍼즐 끄기
command-deck = 이 서버에 저장된 단어장 관리하기
command-deck-add = 단어장을 저장하거나 단어 추가하기
command-deck-list = 이 서버의 단어장 목록 보기
command-deck-show = 단어장의 단어 보기
command-deck-export = 단어장을 Anki나 스프레드시트용 CSV로 내려받기
command-deck-remove = 단어장 삭제하기
command-practice = 곧 잊어버릴 단어로 십자말풀이 시작하기
command-print = 이 채널의 퍼즐이나 한 과를 PDF 학습지로 받기
command-homework = 학생들에게 퍼즐 숙제를 내고 누가 했는지 보기
command-homework-set = 학생마다 비공개로 푸는 퍼즐 올리기
command-homework-report = 시작한 학생, 진행 상황, 가장 많이 놓친 단어 보기
command-homework-close = 숙제를 지금 마감하고 정답 공개하기
command-remind = 복습할 단어가 있는 날 DM 받기
command-settings = 이 서버의 설정 보기 또는 변경하기
command-forget-me = 봇이 저장한 내 정보 모두 삭제하기
command-help = 게임 방법
option-language = 정답의 언어
option-words = 직접 넣을 단어. 예: 고양이:cat; 호랑이:tiger
option-file = 목록(텍스트, CSV, 스프레드시트, Anki, JSON) 또는 완성된 퍼즐(ipuz, puz)
option-deck = 저장된 단어장
option-topic = 기본 단어의 주제
option-lesson = 과정이나 덱의 과: 번호, 1-7 같은 범위 또는 이름
option-style = 격자 모양
option-show = 퍼즐판에 표시할 목록
option-level = 난이도
option-count = 단어 수
option-seconds = 라운드당 시간(초, 기본값 20)
option-teams = 참가자를 나눌 팀 수
option-answers = 참가자가 답하는 방식
option-size = 한 변의 칸 수
option-height = 정사각형이 아닐 때의 줄 수
option-clues = 기본 힌트의 언어, 또는 그림, 예문, 발음
option-bridges = 목록의 단어를 잇기 위해 넣을 보너스 단어의 최대 개수
option-case = 격자에 쓸 대문자 또는 소문자
option-encoding = 옛 미얀마어나 네팔어 글꼴로 입력한 목록용
option-answer = 답. 단어 찾기에서는 위치도 함께 (사과 b3)
option-clue = 열쇠 번호. 예: 3a, 5d
option-reveal = 점수 없이 단어 전체를 공개
option-period = 점수를 집계할 기간
option-only-language = 이 언어만 집계
option-hide = 순위표에서 나를 숨기거나 다시 표시
option-member = 기록을 볼 멤버
option-time = 올릴 시각(24시간제). 예: 08:00
option-timezone = 시간대. 도시 이름을 입력하세요
option-channel = 채널 (이 채널이 아닌 경우)
option-mode = 각자 따로 풀기 또는 한 판을 함께 풀기
option-ping = 멘션할 역할
option-due = 마감: 2027-03-15 같은 날짜, 요일 또는 3d
option-homework = 숙제 (이 채널의 최신 숙제가 아닌 경우)
option-remind-time = 알림을 받을 시각(24시간제). 예: 18:00
option-remind-off = 알림 끄기
option-deck-lesson = 이 단어들이 들어갈 과
option-show-lesson = 이 과로 이동
option-settings-channel = 이 채널에만 language, clues, strictness, cooldown 설정
option-server-timezone = 숙제에 쓸 서버 시간대. 도시 이름을 입력하세요
option-only-channel = 이 채널과 그 스레드만 집계
option-first-lesson = 시작할 과. 오늘의 퍼즐이 여기서부터 차례로 넘어가요
option-pace = 한 과를 진행할 일수
option-deck-name = 단어장 이름
option-replace = 단어장에 추가하지 않고 이 목록으로 통째로 바꾸기
option-solo = 비공개로 혼자 연습
option-paper = 용지 크기
option-word-bank = 열쇠 위에 정답 단어를 보기로 표시
option-versions = 옆 사람 것을 베끼지 못하도록 같은 단어로 만들 서로 다른 격자의 수
option-default-language = 언어를 지정하지 않았을 때 쓸 언어
option-interface = 이곳에서 봇이 말하는 언어
option-strictness = 답이 얼마나 정확해야 하는지
option-cooldown = 득점한 멤버의 답을 채점하지 않는 시간(초)
option-threads = 모든 게임을 스레드에서 시작
option-starters = 함께하는 게임을 시작할 수 있는 사람
option-starter-role = 이 역할과 관리자만 함께하는 게임을 시작하도록 제한
option-block = 기본 퍼즐에서 뺄 단어 (쉼표로 구분)
option-unblock = 다시 허용할 단어
choice-freeform = 자유형
choice-mini = 미니
choice-british = 영국식
choice-american = 미국식
choice-wordsearch = 단어 찾기
choice-easy = 쉬움
choice-medium = 보통
choice-hard = 어려움
choice-clues = 열쇠
choice-words = 단어
choice-upper = 대문자
choice-lower = 소문자
choice-unicode = Unicode (변환 안 함)
choice-zawgyi = Zawgyi (미얀마어)
choice-preeti = Preeti (네팔어)
choice-pictures = 그림
choice-sentences = 예문
choice-readings = 발음
choice-week = 이번 주
choice-month = 이번 달
choice-all = 전체 기간
choice-solo = 혼자
choice-together = 함께
choice-type = 직접 입력 또는 타일 고르기
choice-choose = 네 개 중 하나 고르기
choice-a4 = A4
choice-letter = US 레터
choice-auto = 자동
choice-lenient = 로마자 표기도 인정
choice-script = 해당 언어의 문자만
choice-exact = 해당 언어의 문자로, 악센트까지 정확히
choice-everyone = 모두
choice-moderators = 관리자
topic-animals = 동물
topic-food = 음식과 음료
topic-nature = 자연
topic-body = 몸
topic-people = 사람
topic-clothes = 옷
topic-home = 집
topic-school = 학교
topic-work = 일
topic-travel = 여행
topic-city = 도시
topic-sport = 스포츠
topic-arts = 예술
topic-time = 시간
topic-colours = 색깔
topic-technology = 기술

## The course's lessons

lesson-1 = 인사
lesson-2 = 사람들
lesson-3 = 질문
lesson-4 = 숫자
lesson-5 = 가족
lesson-6 = 음식과 음료
lesson-7 = 기초 동사
lesson-8 = 하루와 요일
lesson-9 = 기초 형용사
lesson-10 = 우리 집
lesson-11 = 나의 하루
lesson-12 = 시간 말하기
lesson-13 = 색깔과 모양
lesson-14 = 몸
lesson-15 = 시내에서
lesson-16 = 길 찾기
lesson-17 = 유용한 표현
lesson-18 = 학교에서
lesson-19 = 옷
lesson-20 = 과일과 채소
lesson-21 = 수와 양
lesson-22 = 쇼핑
lesson-23 = 교통
lesson-24 = 달과 계절
lesson-25 = 날씨
lesson-26 = 반려동물과 가축
lesson-27 = 직업
lesson-28 = 감정
lesson-29 = 짧고 유용한 말
lesson-30 = 여가
lesson-31 = 외식
lesson-32 = 건강
lesson-33 = 여행
lesson-34 = 말하기와 생각하기
lesson-35 = 집 안의 물건
lesson-36 = 자연
lesson-37 = 스포츠
lesson-38 = 전화와 컴퓨터
lesson-39 = 사물 묘사
lesson-40 = 요리
lesson-41 = 움직임
lesson-42 = 직장에서
lesson-43 = 외모와 성격
lesson-44 = 집안일
lesson-45 = 음악과 예술
lesson-46 = 야생 동물
lesson-47 = 기념일과 축하
lesson-48 = 공부
lesson-49 = 재료
lesson-50 = 세계
