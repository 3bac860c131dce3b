### Model-translated from en.ftl. No native speaker has checked it.

## Refusals: languages, options and puzzles

unknown-language = 「{ $name }」という言語はわかりません。Korean、한국어、ko のように、英語名、その言語での名前、または言語タグで指定してください。
no-vocabulary = { $language }の内蔵単語はありません。自分のリストを使ってください。
no-course = { $language }の内蔵コースはありません。レッスンを指定しないか、自分のリストを使ってください。
unknown-lesson = 「{ $lesson }」というレッスンはありません。{ $first }〜{ $last }の番号か、{ $range } のような範囲を指定してください。
lesson-names = 名前でも指定できます。例：{ $names }
one-lesson-only = このリストのレッスンは第{ $number }課だけです。lesson オプションを外すか、レッスンごとに見出しだけの行を入れてください。
unknown-topic = { $language }に「{ $topic }」というトピックはありません。次から選んでください：{ $topics }。
too-few-words = パズルには使える単語が2語以上必要です。次のように追加してください：cat:a pet; tiger:a big cat
count-out-of-range = パズルの単語数は2〜{ $most }語です。
size-malformed = 「{ $text }」はサイズとして読めません。12 や 15x10 のように書いてください。
size-out-of-range = 盤面の一辺は{ $least }〜{ $most }マスです。
size-not-for-style = このスタイルは正方形で、サイズは次のとおりです：{ $sizes }。
style-unfillable = { $language }の単語では、このスタイルの盤面を埋められませんでした。freeform スタイルならどの言語でも使えます。
fill-impossible = すべて試しましたが、この単語ではそのパターンを埋められません。黒マスを増やすか、もっと大きな辞書を使ってください。
fill-gave-up = 埋め方はあるかもしれませんが、見つけられませんでした。別の seed にするか、黒マスを増やすか、もっと大きな辞書を試してください。
pattern-malformed = パターンの{ $line }行目が正しくありません。各行の長さをそろえ、黒マスは #、白マスは . で書いてください。
pattern-lone-square = パターンの{ $row }行{ $column }列のマスは、どの単語にも含まれていません。
dictionary-bad-score = 辞書の{ $line }行目「{ $text }」は、WORD または WORD;score の形式ではありません。
word-search-unfillable = どの単語も一度だけ読めるようには隠せませんでした。もっと長い単語か、別のサイズにしてください。
grid-malformed = このパズルの盤面は壊れているか、不完全です。
grid-answer-differs = { $row }行{ $column }列の答えが盤面と一致しません。
grid-run-unclued = { $row }行{ $column }列の単語には、カギがちょうど1つ必要です。
grid-word-twice = { $row }行{ $column }列から、同じ単語がもう一度読めてしまいます。

## Refusals: files

file-too-big = ファイルが上限の{ $limit } MBを超えています。
file-unpacks-too-big = 展開すると上限の{ $limit } MBを超えます。メディアを含めずに書き出してください。
file-not-a-list = このファイルは単語リストではありません。テキスト、CSV、スプレッドシート、Ankiの書き出しファイル、JSON、YAMLが使えます。
file-other-format = このファイルは{ $format }形式のため、読み込めません。単語を貼り付けるか、テキスト、CSV、xlsxのいずれかで保存してください。
file-is-a-puzzle = このファイルは完成したパズルです。ここでは単語リストが必要です。
file-damaged = ファイルが壊れています（{ $reason }）。もう一度書き出してください。
file-bad-json = 正しいJSONではありません：{ $reason }。
file-bad-encoding = ファイルの{ $line }行目に文字化けがあります。直してからUTF-8で保存してください。
list-empty = リストに単語が見つかりません。次のように1行に1語ずつ書いてください：cat:a pet
list-on-one-line = リストが1行につながっていて、項目の区切りがわかりません。1行に1項目ずつ書くか、各項目の後にセミコロン（;）を付けてください。
list-too-long = リストやデッキに入れられるのは{ $limit }語までです。
list-too-big = リストやデッキに入れられるテキストは{ $limit } MBまでです。カギを短くするか、分割してください。
list-too-big-to-keep = リストが大きすぎて、返答を待つ間保持できません。上限は圧縮後で{ $limit } MBです。小さなリストに分けてください。
file-too-many-values = ファイル内の値が上限の{ $limit }個を超えています。
file-too-many-sheets = ファイル内のシートが上限の{ $limit }枚を超えています。小さなファイルに分けてください。
no-such-column = このリストに列 { $column } はありません。
no-such-sheet = このファイルにシート「{ $name }」はありません。
sheet-names = シート一覧：{ $names }
no-such-way = このリストの読み取り方は{ $count }通りしか見つかりません。
puzzle-other-format = このパズルは{ $format }形式のため、読み込めません。.ipuz か .puz で保存してください。
puzzle-unsupported = このパズルは{ $feature }ため、出題できません。
feature-kind = 通常のクロスワードでもワードサーチでもない
feature-bars = マスの間に仕切り線がある
feature-directions = ヨコでもタテでもないカギがある
feature-no-solution = 解答がないか、暗号化されている
puzzle-clue-without-square = カギ{ $number }に対応する番号のマスが盤面にありません。
puzzle-clue-too-long = カギ「{ $clue }」が上限の{ $limit }文字を超えています。
puzzle-word-not-in-grid = 「{ $word }」はこのパズルの盤面にありません。
puz-only-crosswords = .puz ファイルに保存できるのはクロスワードだけです。.ipuz を使ってください。
puz-one-cell-word = .puz ファイルには1マスの単語「{ $word }」を保存できません。.ipuz を使ってください。
puz-cell-unfit = .puz ファイルは1マスにLatin-1の1文字しか入らないため、「{ $cell }」を保存できません。.ipuz を使ってください。
pdf-failed = このパズルのPDFを作れませんでした。

## Why a word was left out

word-too-long = 「{ $word }」は除外しました：上限は{ $limit }マスです。
word-has-no-letters = 「{ $word }」は除外しました：文字がありません。
word-starts-with-mark = 「{ $word }」は除外しました：結合記号で始まっています。先に文字を入力してください。
word-missing = カギ「{ $clue }」に単語がありません。
word-in-other-script = 「{ $word }」は除外しました：{ $language }以外の文字が含まれています。リストの文字体系をそろえるか、別の言語を指定してください。
word-undrawable = 「{ $word }」は除外しました：{ $character } を表示できるフォントがありません。
word-needs-clue = 「{ $word }」は除外しました：カギがなく、アナグラムにするには短すぎます。カギを付けてください。

## Remarks on a list

note-line = { $line }行目：{ $reason }
note-title = { $line }行目：「{ $text }」は見出しのようなので飛ばしました。
note-lesson-heading = { $line }行目：「{ $text }」は見出しのようなので、レッスン名にしました。
note-header = { $line }行目：「{ $text }」は列の名前なので飛ばしました。
note-no-clue = { $line }行目：「{ $text }」にはカギがありません。単語として読みました。
note-turned = { $line }行目：「{ $text }」はほかの行と順序が逆なので、入れ替えました。
note-duplicate = { $line }行目：「{ $word }」は{ $first }行目と同じなので、1つにまとめました。
note-clue-shortened = { $line }行目：カギを上限の{ $limit }文字に縮めました。
note-column-unused = 列 { $column } は使いませんでした。
note-sheet = ファイルのシートのうち、読み込んだもの：{ $name }
note-doubt = このリストには複数の読み取り方があります。1つ目を使いました：
way = ({ $number }) { $entries }
note-preview = 次のように読み取りました：{ $entries }
note-language-assumed = 言語は{ $language }と判断しました。language オプションで変更できます。
note-first-word-is-answer = 各行の最初の単語を答え、残りをカギとして読み込みました。行全体が答えなら、行末にコロンを付けてください。
note-swapped = このリストはカギが先のようなので、後ろの語を答えとして読みました。
note-zawgyi = リストがZawgyiで入力されていたので、Unicodeに変換しました。そのまま使うには、encoding オプションを unicode にしてください。
note-zawgyi-mixed = リストにZawgyiとUnicodeが混ざっていたので、Zawgyiの単語だけを変換しました。例：{ $words }
note-sampled = リストの{ $total }語から{ $count }語を選びました。
note-same-cells = 「{ $word }」はこのパズルから除外しました：「{ $other }」とマスが同じです。
note-no-room = 「{ $word }」は除外しました：{ $size }に収まりません。
note-no-room-count = { $size } に収まらなかったレッスンの単語：{ $count }語。
note-clue-tells = 「{ $word }」のカギに別の答え「{ $other }」が含まれています。
note-clue-undrawable = { $character } を表示できるフォントがないため、画像では「{ $word }」のカギからこの文字を省きます。
note-themes-seated = テーマの単語{ $total }語のうち{ $count }語を入れました：{ $words }。
note-themes-count = テーマの単語を{ $count }語入れました。
note-themes-dropped = 次の単語は盤面に入りませんでした：{ $words }
note-lesson-in-play = 進行中の別のパズルに入っているため外した、このレッスンの単語：{ $count }語。
note-no-sentence = 例文がないため意味だけをカギにした単語：{ $count }語。
note-no-reading = 読みがないため意味だけをカギにした単語：{ $count }語。
note-clues-unchecked = 次の単語のカギは辞書から取った未確認のものです。確認するか、自分でカギを付けてください：{ $words }
note-scattered = 共通するマスが少ないため、3分の1を超える単語が離れて置かれています。別の種類の盤面のほうが向いています。
note-more = …ほか{ $count }件。

## Puzzles on boards and paper

kind-crossword = クロスワード
kind-word-search = ワードサーチ
heading-across = ヨコのカギ
heading-down = タテのカギ
heading-words = 探す単語
clue-anagram = アナグラム：{ $cells }
clue-bonus = ボーナス
sheet-key = 解答
sheet-name = 名前
sheet-version = パターン{ $number }
lesson-number = 第{ $number }課
lesson-range = 第{ $first }〜{ $last }課
credit = 出典：{ $sources }

## Offline pages. A script fills their gaps, so they cannot choose a plural form. Keep the buttons short.

page-needs-script = このページにはJavaScriptが必要です。
page-all-levels = レベル一覧
page-next-level = 次のレベル
page-play-level = レベル{ $number }をプレイ
page-word-count = { $count }語
page-zoom = 拡大
page-previous-clue = 前のカギ
page-next-clue = 次のカギ
page-type-here = 入力
page-enter = この単語を確定
page-cancel = やめる
page-check = チェック
page-reveal = 答えを見る
page-clear = 消す
page-word = 単語
page-puzzle = 全部
page-tally = { $total }語中{ $count }語
page-bonus-words = ✦ ボーナス単語
page-about-bonus = 灰色のマスで、ほかの単語をつなぐだけの単語です。解かなくてもクリアできます。
page-help-crossword = マスかカギを選び、単語を入力するか、「{ button-spell }」を押してタイルをタップしてください。Enterで次へ進み、↑ と ↓ でカギを切り替え、Escで入力を取り消します。盤面では矢印キーで移動し、スペースキーでタテとヨコを切り替えます。
page-help-search = 単語をなぞるか、最初と最後のマスをタップしてください。キーボードでは矢印キーで移動し、Enterかスペースキーで両端を選び、Escで選択を解除します。
page-too-long = 「{ $word }」は長すぎます。
page-clashes = 「{ $word }」は正解済みのマスと合いません。
page-full-but-wrong = マスはすべて埋まりましたが、どこかが違います。「{ page-check }」で場所がわかります。
page-wrong-in = 間違いがあります：{ $clue }
page-is-right = 正解です。
page-right-so-far = ここまでは合っています。
page-nothing-to-check = チェックするものはまだありません。
page-choose-word = 先にリストから単語を選んでください。
page-ask-reveal = すべての答えを見ますか？
page-ask-clear = すべて消して最初からやり直しますか？
page-all-revealed = すべての答えを表示しました。
page-word-cleared = 単語を消しました。
page-cleared = すべて消しました。
page-other-end = 次に、もう一方の端を選んでください。
page-found = 見つけました：{ $word }
page-found-already = この単語はもう見つけています：{ $word }
page-no-word = 探す単語の中にありません。
page-not-straight = 単語は一直線に並んでいます。
page-left-to-find = 残りはあと{ $count }語です。
page-still-hidden = まだ見つかっていません。長さは{ $count }マスです。
page-finished = パズルが完成しました。
page-solved = クリア！よくできました！
page-solution = 解答はこちら
page-result = 全{ $total }語。答えを見た単語：{ $count }語。
page-grid = パズルの盤面
page-place = { $row }行{ $column }列
page-empty = 空欄
page-filled = 入力済み
page-wrong = 不正解
page-right = 正解
page-revealed = 答えを表示済み

## Hints

hint-no-such-clue = 残っているカギに「{ $clue }」はありません。3a や 5d のように指定してください。
hint-nothing-left = これ以上見せると答えがわかってしまいます。/hint reveal:True で1語あきらめて答えを見られます。

## Stats, in a picture: keep the labels short

stats-points = ポイント
stats-known = 覚えた単語
stats-streak = 連続日数
stats-calendar = 過去{ $weeks }週間

## Dailies

time-malformed = 「{ $text }」は時刻として読めません。08:00 や 19:30 のように24時間制で書いてください。
unknown-timezone = 「{ $text }」というタイムゾーンはわかりません。都市名を入力して、Asia/Seoul のように一覧から選んでください。
daily-heading = { $date }のデイリーパズル · { $title }
daily-mix = 新出{ $new }・復習{ $old }
daily-solo = 「プレイ」を押すと自分専用の盤面が開き、そこから計測が始まります。
daily-together = スレッドでみんなで解きましょう。
daily-finishers = クリア：{ $count }人
daily-players = 参加：{ $count }人
daily-other-players = ほかの参加者：{ $count }人
daily-finisher =
    { $member } · ⏱️ { $time } · { $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    } · 🔥 { $streak }
solution-comes = 解答は次のデイリーと同時に公開されます（{ $time }）。
solution-withheld = 解答は次のデイリーが始まるまで非公開です。
daily-set = 毎日{ $time }（{ $zone }）に { $channel } へパズルを投稿します。次回：{ $next }。
daily-source = パズル: { $source }
daily-posting-now = 今日はもう時刻を過ぎているので、今日の分を今から投稿します。
daily-cannot-ping = このロールはメンションできないため、誰にも通知されません。ロールの設定で許可してください。
daily-not-in-thread = デイリーにはスレッドではなくチャンネルが必要です。channel オプションで選んでください。
daily-needs-threads = みんなで解くデイリーはスレッドで遊びますが、このチャンネルではスレッドを作れません。channel オプションでテキストチャンネルを選んでください。
daily-stopped = { $channel } のデイリーを停止しました。
daily-none-here = { $channel } にデイリーはありません。/daily status で一覧を確認できます。
daily-none = このサーバーにデイリーはありません。/daily set で始めましょう。
daily-status = このサーバーのデイリー：
daily-summary = { $channel } · { $source } · { $time }（{ $zone }） · 次回 { $next }
daily-posted = ✅ { $date }の分は投稿済みです。
recap-players = 👏 前回の参加者：{ $names }
recap-hardest = 🧩 最難問：{ $word } · { $clue }
recap-streak = 🔥 このチャンネル：{ $count }日連続
theme-review = 復習
theme-mixed = いろいろ
daily-shared = 結果をチャンネルに投稿しました。
daily-ran-out = すべての単語が出たので、これからは復習だけになります。モデレーターは /daily set か /deck add で新しい単語を追加できます。
daily-try = 次のどれかを付けて /daily set をもう一度実行してください: { $options }
daily-failed = ⚠️ { $date }の分を投稿できませんでした：{ $reason } 再試行するには、もう一度 /daily set を実行してください。

## Homework

homework-heading = 宿題 · { $title }
homework-open = 締め切り：{ $time }。「{ button-play }」を押すと自分専用の盤面が開きます。
homework-who-sees = 進み具合と解けなかった単語は、宿題を出した人とモデレーターに見えます。ほかの人には見えません。
homework-closed-at = 締め切り済み：{ $time }。
homework-set = { $count }語の宿題をまもなくこのチャンネルに投稿します。締め切り：{ $time }。
homework-how-to-follow = /homework report で、誰がどこまで解いたか確認できます。
homework-in-utc = このサーバーはタイムゾーンが未設定なので、日付はUTCで切り替わります。/settings timezone で設定できます。
homework-late = この宿題は締め切られました。「{ button-solution }」で答えを確認できます。
homework-ended = 宿題を締め切り、解答を公開しました。
homework-already-closed = この宿題はすでに締め切られています。
homework-which = ここでは複数の宿題が受付中です。homework オプションで1つ選んでください。
homework-still-open = この宿題はまだ締め切り前で、ゲームにすると答えがわかってしまいます。/homework close で今すぐ締め切れます。
homework-no-misses = 解けなかった単語が少ないため、ゲームを作れません。
homework-none-here = このチャンネルにはまだ宿題がありません。/homework set で出すか、homework オプションで指定してください。
unknown-homework = 「{ $name }」という宿題はありません。homework オプションの一覧から選んでください。
may-not-set-homework = 宿題を出せるのは、モデレーターと /settings role で指定したロールだけです。
homework-not-yours = この操作ができるのは、宿題を出した人かモデレーターだけです。
too-much-homework = このサーバーの締め切り前の宿題は上限の{ $limit }件に達しています。先にどれかを締め切ってください。
homework-give-up-confirm = この宿題をギブアップしますか？やり直しはできません。
homework-solution-withheld = 解答は宿題の締め切りまで非公開です。
homework-solution-comes = 解答は宿題の締め切りと同時に公開されます（{ $time }）。
due-malformed = 「{ $text }」は日時として読めません。{ $date } のような日付、「{ $weekday }」のような曜日、または 3d のような期間で指定してください。
due-out-of-range = 宿題の締め切りは、今から{ $limit }日後までの間にしてください。{ $date } のような日付、「{ $weekday }」のような曜日、または 3d のような期間で指定できます。
weekdays = 月曜日, 火曜日, 水曜日, 木曜日, 金曜日, 土曜日, 日曜日
tomorrow = 明日
report-due = 締め切り：{ $time }
report-counts = 開始：{ $began }人 · 全問正解：{ $solved }人
report-nobody = まだ誰も始めていません。
report-not-posted = ⚠️ 投稿できていません：{ $reason }
report-most-missed = 解けなかった人が多い単語
report-missed-by = { $count }人が未正解
report-pupils = 正解数（少ない順）
report-absent = 以前ここで宿題をしたものの、今回はまだ始めていない人
report-chart = 正解数ごとの生徒数
report-columns = 名前, メンバーID, 状態, 正解数, 問題数, ヒント, 答えを見た数, 開始日時, 最終操作, 未正解の単語
report-state-finished = 完了
report-state-revealed = { button-reveal } を使って完了
report-state-playing = 進行中
report-state-gave-up = ギブアップ
report-state-unfinished = 未完了
report-state-absent = 未着手

## Alone, in direct messages

started-here = { $count }語のパズルを用意しました。
needs-server = これは、このボットを追加したサーバーでのみ使えます。
stats-only-own = ここで表示できるのは、あなた自身の成績だけです。
remind-set = 復習する単語がある日は、{ $time }（{ $zone }）にDMでお知らせします。/remind off:True で停止できます。
remind-none = リマインダーは未設定です。次のように設定できます：/remind time:18:00 timezone:Asia/Seoul
remind-stopped = リマインダーを停止しました。
remind-needs-zone = タイムゾーンも必要です。timezone オプションに都市名を入力して、一覧から選んでください。
reminder = そろそろ復習したい単語があります。
reminder-line = { $language }：{ $count }語

## Matches

match-title = 🏁 対戦 · { $title }
match-made = { $channel } に対戦を用意しました。全員が参加したら、そこで「{ button-start }」を押してください。
match-rules = 全{ $rounds }ラウンド、各{ $seconds }秒。正解した人全員が得点します。
match-how-to-answer = ほかの人に見せずに答えます。入力するなら「{ button-answer }」、タップするなら「{ button-spell }」を押してください。3回まで答えられます。
match-how-to-choose = 4つの選択肢から1つをタップしてください。答えられるのは1回だけです。
match-teams = チーム数：{ $count }。メンバーの平均がチームの得点になります。
match-team = { $colour } チーム{ $number }
match-players = 参加者：{ $count }人
match-lobby-closes = 答えれば途中からでも参加できます。開始されなければ、{ $time }に終了します。
match-joined = 参加しました。各ラウンドはこのチャンネルに表示されます。
match-joined-team = 参加しました：{ $team }。各ラウンドはこのチャンネルに表示されます。
match-started = 対戦が始まりました。
match-may-not-start = この対戦を開始できるのは、作成した人かモデレーターだけです。
match-round = ラウンド { $round }/{ $rounds }
match-ends = { $time }に終了
match-next = 次のラウンドは{ $time }
match-had-it = ✅ { $players }人中{ $right }人が正解しました。
match-right = ✅ 正解：{ points }。
match-unranked = 自分で用意した単語か、過去24時間に見た単語のため、このポイントはランキングに入りません。
match-wrong = ❌ 不正解です。
match-tries = あと{ $count }回答えられます。
match-no-tries = このラウンドではもう答えられません。
match-already-right = この問題は正解済みです。次のラウンドをお待ちください。
match-round-over = そのラウンドは終了しました。
match-no-round = いま進行中のラウンドはありません。
match-place = { $players }人中{ $rank }位（{ points }）
match-own-misses = 正解できなかった単語です。/practice でまた出題されます。
match-not-joined = この対戦には参加していません。
match-not-in-chat = 🤫 { $name }さん、対戦中はここに入力しても得点にならず、全員に見えてしまいます。ラウンドのボタンを使ってください。
match-no-help = 対戦ではヒントは使えません。ワークシートは終了後に印刷できます。
match-unstarted = この対戦は始まる前に終了しました。
match-deserted = 3ラウンド続けて誰も答えなかったため、対戦を終了しました。
match-needs-crossword = 対戦にはクロスワードが必要ですが、このファイルはワードサーチです。
match-too-few-choices = 4つの選択肢を作るには単語が足りません。単語を追加するか、answers オプションを外してください。

## The board

someone = 誰か
heading-solved = 正解済み
page-number = { $page }/{ $pages }ページ
board-standings = ポイント
board-progress = { $total }問中{ $solved }問正解
board-solved = 🎉 全{ $total }問正解！
board-finished = 完成（{ $total }語中{ $solved }語を正解）
board-ended = { $total }問中{ $solved }問正解で終了
board-timed-out = { $total }問中{ $solved }問正解で時間切れ
board-unranked = ランキング対象外：このゲームのポイントはランキングに入りません。
board-partly-unranked = 一部ランキング対象外：過去24時間に見た単語や得点した単語は、ランキングに入りません。
board-alt = { $title }：{ $size }マスの盤面。{ $progress }
how-to-type = このチャンネルに答えを入力してください。
how-to-press = 「答える」を押すか、/guess で答えてください。
how-to-play-solo = 「{ button-answer }」を押して入力してください。
how-to-spell = キーボードがなければ、「{ button-spell }」を押してマスをタップしてください。
how-readings-work = カギに発音がある場合、ローマ字の解答は数えません。その言語の文字で入力するか、{ button-spell }を押してマスを選んでください。
how-to-find = 場所も必要です：単語と片方の端（apple b3）、または両端（b3 f3）を答えてください。
how-bonus-works = ✦ はボーナス単語です。得点になりますが、解かなくてもクリアできます。
how-to-go-on = /print でこのパズルのワークシートを作れます。

## Buttons (80 characters at most) and forms (45)

button-answer = 答える
button-spell = 文字を選ぶ
button-hint = ヒント
button-reveal = 答えを見る
button-undo = 戻す
button-next-clue = 次へ
button-choose-clue = カギ
button-board = 盤面
button-give-up = ギブアップ
button-keep-playing = 続ける
button-more-clues = カギをもっと見る
button-page = { $page }ページへ
button-again = もう一度遊ぶ
button-next-lesson = 次のレッスン
button-misses = 解けなかった単語を練習
button-class-misses = 解けなかった単語でゲームを作る
button-practise = { $language }を練習
button-stop-reminders = リマインダーを停止
button-play = プレイ
button-solution = 解答を見る
button-share = シェア
button-join = 参加する
button-start = スタート
button-own-result = 自分の結果
button-thread = スレッドで始める
button-another-way = 別の方法で読み取る
button-in-letters = 1マス1文字の盤面にする
button-word-search = ワードサーチにする
button-edit = リストを直す
button-remove = デッキを削除
button-daily-off = 停止：{ $time } · { $source }
button-use-language = このサーバーでは{ locale-name }で話す
button-server-settings = サーバーの設定を使う
button-forget = 自分のデータを削除
form-answer = どの答えをどの欄に入れてもかまいません
form-find = 単語と場所（例：apple b3）
form-words = 単語とカギ（1行に1組ずつ）
form-words-example =
    ねこ: のどをゴロゴロ鳴らすペット
    しろくま: 北極の白いハンター
form-language = 言語（任意）

## Starting and playing

started = { $channel } に{ $count }語のパズルを用意しました。
started-with-bridges = 単語をつなぐため、ボーナス単語を{ $count }語追加しました。
started-by-supplier = あなたが用意した単語なので、参加はできますが、今回のポイントはランキングに入りません。
board-delayed = Discordの応答が遅れています。盤面はまもなく表示されます。
board-moved = 盤面をチャンネルのいちばん下に移しました。
cannot-tick = ここでは正解に ✅ を付けられませんが、得点は入ります。
one-source = words、file、deck、topic のどれか1つだけを選んでください。
lesson-or-topic = レッスンかトピックのどちらか一方を選んでください。
file-names-a-path = このファイルは別のファイルの単語を参照しています。そちらをアップロードするか、このファイルに単語を書いてください。
download-failed = Discordからファイルを取得できませんでした。もう一度添付してください。
which-way = リストの正しい読み取り方はどれですか？どれも答え、カギの順です。
game-begun = そのゲームはすでに誰かがプレイしています。最後まで解くか /end で終えてから、もう一度コマンドを実行してください。
deck-changed = このデッキはその後変更されています。もう一度リストを送ってください。
channel-has-game = このチャンネルではすでにゲームが進行中です。解き終えるか、/end を使うか、スレッドで始めてください。
thread-has-game = このスレッドではすでにゲームが進行中です。解き終えるか、/end を使ってください。
voice-chat-has-game = このチャンネルではすでにゲームが進行中です。解き終えるか、/end を使ってください。
draft-gone = このリクエストは期限切れです。もう一度コマンドを実行してください。
no-game = ここに進行中のゲームはありません。/crossword か /wordsearch で始めましょう。
daily-not-begun = まず今日のパズルの「{ button-play }」を押してください。
game-elsewhere = ここに進行中のゲームはありませんが、{ $channel } にあります。
game-gone = このゲームはもうありません。/crossword で新しく始めましょう。
game-over = このゲームは終了しています。
already-done = すでに完了しています。
may-not-start = このサーバーでは、みんなで遊ぶゲームを始められるメンバーが限られています。/practice solo:True ならひとりで遊べます。
may-not-end = このゲームを終了できるのは、始めた人かモデレーターだけです。
give-up-confirm = このデイリーをギブアップしますか？やり直しはできません。
solo-ends-by-button = ここには共同のゲームがありません。自分のゲームを終えるには、/board を使って「{ button-give-up }」を押してください。
ended = ゲーム終了です。
points = { $points }ポイント
guess-right = ✅ { $guess }：{ points }。
guess-unranked = ✅ { $guess }：{ points }。単語を見ているため、ランキングには入りません。
guess-late = ✅ { $guess }: { $points }（このデイリーは終了しているため、ランキング対象外）
guess-scored-before = ✅ { $guess }：{ points }。過去24時間にこの単語で得点しているため、ランキングには入りません。
guess-rest = ⏳ { $time }にまた答えられます。
guess-cooling = ⏳ { $guess }：クールダウン中は判定されません。{ $time }に終わります。
guess-over-limit = ⏳ 間違いが多すぎます。このゲームでは、これから{ $seconds }秒に1回だけ答えられます。
guess-empty = 少なくとも1つの欄に答えを入力してください。
guess-just-taken = 👍 { $guess }：正解ですが、ほかの人がひと足先でした。
guess-close-article = 🤏 { $guess }：単語は合っていますが、冠詞が違います。
guess-close-tone = 🤏 { $guess }：惜しい！声調が違います。
guess-close-mark = 🤏 { $guess }：惜しい！アクセント記号や濁点などが違います。
guess-close-cell = 🤏 { $guess }：惜しい！1マス違います。
guess-close-letter = 🤏 { $guess }：惜しい！1文字違います。
guess-is-clue = ✍️ { $guess }：それはカギそのものです。その言語の文字か、別のつづりで書いてください。
guess-recalled = 🔎 { $guess }：その単語です！1ポイント。次は場所を探しましょう。
guess-wrong = ❌ { $guess }：答えの中にありません。
guess-needs-script = ✍️ { $guess }：このゲームでは、その言語の文字で書いた答えだけが有効です。
guess-synonym = 🔁 { $guess }：意味は合っていますが、別の単語です。
guess-taken = ☑️ { $guess }：すでに正解済みです。
guess-needs-place = 📍 { $guess }：apple b3 のように、最初か最後のマスも答えてください。
guess-wrong-place = 📍 { $guess }：単語は合っていますが、場所が違います。
hint-across = 💡 ヨコの{ $number }を見てください。
hint-down = 💡 タテの{ $number }を見てください。
hint-so-far = { $clue } · { $cells }
hint-marked = 💡 { $number }番の単語は { $square } から始まります。
hints-left = このゲームで使えるヒントはあと{ $count }回です。
hints-used = このゲームのヒント{ $limit }回分を使い切りました。/hint reveal:True で1語あきらめて答えを見られます。
reveals-used = このゲームで答えを見られる{ $limit }語分を使い切りました。
revealed = 🏳️ { $number } の答えは **{ $word }** · { $clue }
tiles-how = 空いているマスの文字を順にタップしてください。同じタイルを2回使うこともできます。タイルでの得点は半分です。
tiles-tries = この単語でタイルを試せるのはあと{ $count }回です。
tiles-spent = この単語ではもうタイルを試せません。入力して答えるか、/hint reveal:True で答えを見ることはできます。
tiles-spent-solo = この単語ではもうタイルを試せません。入力して答えるか、「{ button-reveal }」を押すことはできます。
tiles-close = 🤏 { $guess }：惜しい！{ $cell }マス目が違います。
note-practice = このパズルで復習する単語は{ $total }語中{ $count }語です。
practice-resumed = 途中の練習があります。新しく始めるには、解き終えるかギブアップしてください。
nothing-to-print = このチャンネルにはまだパズルがありません。/crossword で始めましょう。
print-clue-too-tall = カギ{ $number }が1ページに収まりません。短くしてください。
print-too-long = カギが上限の{ $limit }ページを超えてしまいます。短くしてください。
versions-over-limit = 1つのPDFに入れられるのは、{ $words }語以下のパズルで{ $limit }パターンまでです。
too-few-versions = これらの単語では、盤面を{ $count }通りしか作れませんでした。パターンを減らすか、単語を増やしてください。
printed-with-key = ワークシートをどうぞ。解答は別のページにあります。
printed-without-key = ワークシートをどうぞ。解答と語群は、パズルの終了後に印刷できます。
printed-daily = ワークシートです。解答と単語リストは、次のデイリーが出てから印刷できます。

## Trouble

permission-view-channel = チャンネルを見る
permission-send-messages = メッセージを送信
permission-attach-files = ファイルを添付
permission-add-reactions = リアクションの追加
permission-read-history = メッセージ履歴を読む
permission-create-threads = 公開スレッドの作成
permission-send-in-threads = スレッドでメッセージを送信
permissions-missing = { $channel } で次の権限が足りません：{ $permissions }。チャンネルを管理できる人が「チャンネルの編集」の「権限」で許可できます。
needs-manage-server = 「サーバー管理」の権限が必要です。
post-forbidden = そこには投稿できません。「{ permission-view-channel }」「{ permission-send-messages }」「{ permission-attach-files }」「{ permission-read-history }」の権限が必要です。スレッドには「{ permission-create-threads }」と「{ permission-send-in-threads }」も必要です。
post-refused = Discordに投稿を拒否されました（{ $reason }）。
channel-gone = そのチャンネルはもうありません。
discord-unavailable = Discordから応答がありません。少し待ってからお試しください。
too-many-puzzles = パズルは1分間に{ $limit }個までです。少し待ってからお試しください。
busy = ただいま混み合っています。少し待ってからお試しください。
fault = こちらで問題が起きました。少し待ってからお試しください。

## Standings

leaderboard-title = ランキング
leaderboard-empty = まだポイントがありません。/crossword でゲームを始めましょう。
leaderboard-hidden = このサーバーのランキングとデイリーの結果に、あなたは表示されません。/leaderboard hide:False で戻せます。
leaderboard-shown = このサーバーのランキングに、あなたが表示されます。
stats-alt = { $name }。ポイント：{ $points }。覚えた単語：{ $known }。連続日数：{ $streak }。
stats-hardest = 苦手な単語（/practice でまた出題されます）：
stats-hidden = このメンバーは成績を非公開にしています。
forget-confirm = すべてのサーバーでのあなたの名前、ポイント、連続記録、ソロゲーム、宿題の結果、練習履歴と、リマインダー、個人用デッキを完全に削除します。サーバーに追加したデッキはそのサーバーに残ります。ランキングから外れるだけなら、/leaderboard hide:True を使ってください。
forget-leaves-posts = 終わったゲームや過去のデイリーのメッセージは、チャンネルに残ります。
forgotten = データを削除しました。

## Decks and settings

unknown-deck = ここに「{ $name }」というデッキはありません。/deck list で一覧を確認できます。
deck-gone = そのデッキは削除されています。
deck-needs-name = デッキには名前が必要です。
deck-none = ここにデッキはありません。/deck add で追加しましょう。
deck-list = デッキ（{ $count }個）：
deck-line = **{ $name }** · { $language } · { $count }語 · { $owner }
deck-added = 「{ $name }」を保存しました。新しい単語は{ $count }語、合計{ $total }語です。/crossword、/practice、/daily set の deck オプションで遊べます。
deck-lessons = レッスンは{ $count }個です。/deck show で一覧を確認し、lesson オプションで選んで遊べます。
deck-lesson-runs = 第{ $first }〜{ $last }課は、デッキの単語を順に20語ずつ分けたものです。
deck-updated = 登録済みの{ $count }語は、カギをこのリストのものに更新しました。
deck-replaced = これまでの{ $count }語をこのリストで置き換えました。
deck-not-replaced = 新しいリストに使えない単語があるため、デッキは変更していません。先に次の点を直してください：
deck-other-language = そのデッキの言語は{ $language }です。言語の指定を外すか、別の名前にしてください。
deck-not-yours = 「{ $name }」を変更できるのは、所有者かモデレーターだけです。
deck-confirm-removal = 「{ $name }」を完全に削除しますか？{ $count }語入っています。
deck-removed = 「{ $name }」を削除しました。
deck-exported = 「{ $name }」です。表計算ソフトで開くことも、Anki に読み込むこともできます。
deck-fed-a-daily = そのデッキはデイリーで使われていました。/daily set で別のデッキを指定するか、/daily off で停止してください。
deck-seen = これから24時間、これらの単語でのあなたのポイントはランキングに入りません。
deck-in-game = そのデッキの単語は進行中のゲームで使われていて、別の盤面を出すと答えがわかってしまいます。そのゲームを終えるか、/practice solo:True を使ってください。
deck-in-daily = そのデッキの単語は進行中のデイリーか宿題で使われていて、別のパズルを出すと答えがわかってしまいます。それが終わるまで別のデッキを使うか、解いてから /practice solo:True を使ってください。
lesson-in-play = そのレッスンの単語は進行中のパズルに入っていて、別の盤面を出すと答えがわかってしまいます。そのパズルを終えるか、別のレッスンを選んでください。
too-many-decks = デッキは上限の{ $limit }個に達しています。先にどれかを削除してください。
decks-too-big = ここにあるデッキの合計が上限の{ $limit } MBを超えてしまいます。先にどれかを削除してください。
too-many-blocked = サーバーでブロックできる単語は{ $limit }語までです。
settings-heading = このサーバーの設定です。/settings にオプションを指定すると変更できます。言語は auto で解除できます。
settings-channel-heading = { $channel } とそのスレッドの設定です。📌 はこのチャンネル独自の設定です。
settings-own-channels = 独自の設定があるチャンネル：{ $channels }
settings-not-for-channel = チャンネルごとに設定できるのは language、clues、strictness、cooldown です。ほかは channel オプションなしで設定してください。
language-set = このサーバーでは全員に{ locale-name }で話します。/settings interface:auto で元に戻せます。
seconds = { $seconds }秒
on = オン
off = オフ

## Help

help =
    { "**" }始める**
    `/crossword language:Korean lesson:1` で内蔵コースが始まります。自分の単語は `words` か `file` で指定します。

    { "**" }答える**
    { $how }その言語のキーボードがなければ、ローマ字で入力するか「{ button-spell }」を押してください。
    ✅ 得点 · 👍 正解だけれど2番手 · 🤏 惜しい · 🔁 意味は合っているけれど別の単語 · ⏳ クールダウン

    { "**" }もっと遊ぶ**
help-moderators =
    { "**" }モデレーター向け**
    `/daily set` で毎日パズルを投稿、`/deck add` でリストを保存、`/homework set` でクラスにレッスンを出題、`/settings` で既定の設定を変更できます。
help-credits = 単語の出典：WordNet、Wiktionary、Unicode CLDR、JMdictとEDICT（EDRDG）、CC-CEDICT、WikDict。一部のカギはモデルが作成しました。絵文字：Twemoji。この翻訳は言語モデルによるものです。
locale-name = 日本語

## Descriptions of commands and options, and the names of choices: 100 characters at most

command-crossword = 好きな言語でクロスワードを始める
command-wordsearch = 好きな言語でワードサーチを始める
command-match = クロスワードをカギ1つずつ解いて対戦する。正解した人全員が得点
command-guess = ほかの人に見せずに答える
command-hint = 単語を少しだけ開く
command-board = 盤面をチャンネルのいちばん下に呼び戻す
command-end = ゲームを終了して解答を表示する
command-leaderboard = ポイントのランキングを表示する
command-stats = ポイント、覚えた単語、連続記録を表示する
command-daily = 毎日パズルを投稿する
command-daily-set = チャンネルのデイリーパズルを開始・変更する
command-daily-status = このサーバーのデイリーと、投稿の失敗を表示する
command-daily-off = チャンネルのデイリーパズルを停止する
command-deck = このサーバーに保存した単語リストを管理する
command-deck-add = 単語リストを保存する、または単語を追加する
command-deck-list = このサーバーのデッキを一覧表示する
command-deck-show = デッキの単語を表示する
command-deck-export = デッキをAnkiや表計算ソフト用のCSVでダウンロードする
command-deck-remove = デッキを削除する
command-practice = 忘れかけた単語でクロスワードを始める
command-print = このチャンネルのパズル、またはレッスンをPDFのワークシートにする
command-homework = クラスにパズルの宿題を出し、誰が解いたか確認する
command-homework-set = 生徒がそれぞれ非公開で解くパズルを投稿する
command-homework-report = 始めた人、進み具合、解けなかった人が多い単語を表示する
command-homework-close = 宿題を今すぐ締め切って解答を公開する
command-remind = 復習する単語がある日にDMを受け取る
command-settings = このサーバーの設定を表示・変更する
command-forget-me = ボットが保存している自分のデータをすべて削除する
command-help = 遊び方
option-language = 答えの言語
option-words = 自分の単語。例：cat:a pet; tiger:a big cat
option-file = リスト（テキスト、CSV、スプレッドシート、Anki、JSON）または完成したパズル（ipuz、puz）
option-deck = 保存した単語リスト
option-topic = 内蔵単語のトピック
option-lesson = コースやデッキのレッスン：番号、1-7 のような範囲、または名前
option-style = 盤面の形
option-show = 盤面の一覧に表示するもの
option-level = 難易度
option-count = 単語の数
option-seconds = 1ラウンドの秒数（デフォルトは20）
option-teams = 参加者を分けるチームの数
option-answers = 参加者の答え方
option-size = 一辺のマス数
option-height = 正方形にしない場合の行数
option-clues = 内蔵のカギの言語、または絵・例文・読み
option-bridges = リストの単語をつなぐために追加するボーナス単語の上限
option-case = 盤面の文字を大文字にするか小文字にするか
option-encoding = ビルマ語やネパール語の古いフォントで入力したリスト用
option-answer = 答え。ワードサーチでは場所も添える（apple b3）
option-clue = カギの番号。例：3a、5d
option-reveal = 単語をあきらめて答えを見る（得点なし）
option-period = ポイントの集計期間
option-only-language = この言語だけを集計する
option-hide = ランキングで自分を非表示にする、または元に戻す
option-member = 成績を表示するメンバー
option-time = 投稿する時刻（24時間制）。例：08:00
option-timezone = タイムゾーン。都市名を入力
option-channel = 対象のチャンネル（ここ以外の場合）
option-mode = 各自の盤面で解くか、1つの盤面をみんなで解くか
option-ping = メンションするロール
option-due = 締め切り：2027-03-15 のような日付、曜日、または 3d
option-homework = 対象の宿題（このチャンネルの最新のもの以外の場合）
option-remind-time = お知らせする時刻（24時間制）。例：18:00
option-remind-off = リマインダーを停止する
option-deck-lesson = これらの単語を入れるレッスン
option-show-lesson = このレッスンに移動する
option-settings-channel = このチャンネルだけに language、clues、strictness、cooldown を設定する
option-server-timezone = 宿題に使うサーバーのタイムゾーン。都市名を入力
option-only-channel = このチャンネルとそのスレッドだけを集計する
option-first-lesson = 最初のレッスン。デイリーはそこから順に進む
option-pace = 1レッスンあたりの日数
option-deck-name = デッキの名前
option-replace = デッキに追加せず、このリストで置き換える
option-solo = ひとりで非公開で練習する
option-paper = 用紙サイズ
option-word-bank = カギの上に答えの語群を載せる
option-versions = 同じ単語で作る盤面のパターン数（隣の人の答えを写せないように）
option-default-language = 指定がないときに使う言語
option-interface = ここでボットが話す言語
option-strictness = 答えの判定の厳しさ
option-cooldown = 得点したメンバーの答えを判定しない秒数
option-threads = ゲームを毎回スレッドで始める
option-starters = みんなで遊ぶゲームを始められる人
option-starter-role = みんなで遊ぶゲームの開始を、このロールとモデレーターに限定する
option-block = 内蔵のパズルに出さない単語（カンマ区切り）
option-unblock = ブロックを解除する単語
choice-freeform = フリー形式
choice-mini = ミニ
choice-british = イギリス式
choice-american = アメリカ式
choice-wordsearch = ワードサーチ
choice-easy = かんたん
choice-medium = ふつう
choice-hard = むずかしい
choice-clues = カギ
choice-words = 単語
choice-upper = 大文字
choice-lower = 小文字
choice-unicode = Unicode（変換しない）
choice-zawgyi = Zawgyi（ビルマ語）
choice-preeti = Preeti（ネパール語）
choice-pictures = 絵
choice-sentences = 例文
choice-readings = 読み
choice-week = 今週
choice-month = 今月
choice-all = 全期間
choice-solo = ひとりで
choice-together = みんなで
choice-type = 入力するかタイルをタップ
choice-choose = 4つから1つ選ぶ
choice-a4 = A4
choice-letter = USレター
choice-auto = 自動
choice-lenient = ローマ字の答えも認める
choice-script = その言語の文字のみ
choice-exact = その言語の文字で、アクセント記号も正確に
choice-everyone = 全員
choice-moderators = モデレーター
topic-animals = 動物
topic-food = 食べ物と飲み物
topic-nature = 自然
topic-body = からだ
topic-people = 人
topic-clothes = 衣服
topic-home = 家
topic-school = 学校
topic-work = 仕事
topic-travel = 旅行
topic-city = 街
topic-sport = スポーツ
topic-arts = 芸術
topic-time = 時間
topic-colours = 色
topic-technology = テクノロジー

## The course's lessons

lesson-1 = あいさつ
lesson-2 = 人々
lesson-3 = 質問
lesson-4 = 数
lesson-5 = 家族
lesson-6 = 食べ物と飲み物
lesson-7 = はじめての動詞
lesson-8 = 日と曜日
lesson-9 = はじめての形容詞
lesson-10 = 家の中
lesson-11 = わたしの一日
lesson-12 = 時間
lesson-13 = 色と形
lesson-14 = 体
lesson-15 = 町の中
lesson-16 = 道案内
lesson-17 = 役に立つ表現
lesson-18 = 学校で
lesson-19 = 服
lesson-20 = 果物と野菜
lesson-21 = 数と量
lesson-22 = 買い物
lesson-23 = 乗り物
lesson-24 = 月と季節
lesson-25 = 天気
lesson-26 = ペットと家畜
lesson-27 = 職業
lesson-28 = 気持ち
lesson-29 = 便利な短いことば
lesson-30 = 趣味と遊び
lesson-31 = 外食
lesson-32 = 健康
lesson-33 = 旅行
lesson-34 = 話す・考える
lesson-35 = 家にある物
lesson-36 = 自然
lesson-37 = スポーツ
lesson-38 = 電話とパソコン
lesson-39 = 物の様子
lesson-40 = 料理
lesson-41 = 体の動き
lesson-42 = 職場で
lesson-43 = 見た目と性格
lesson-44 = 家事
lesson-45 = 音楽と芸術
lesson-46 = 野生動物
lesson-47 = お祝い
lesson-48 = 勉強
lesson-49 = 素材
lesson-50 = 世界
