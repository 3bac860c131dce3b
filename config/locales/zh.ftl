### Model-translated from en.ftl. No native speaker has checked it.

## Refusals: languages, options and puzzles

unknown-language = 我不认识“{ $name }”这种语言。请输入它的英文名、本族语名称或语言代码，例如 Korean、한국어 或 ko。
no-vocabulary = { $language }没有内置词汇，请使用你自己的词表。
no-course = 没有{ $language }的内置课程。请不要指定课次，或使用你自己的词表。
unknown-lesson = 没有“{ $lesson }”这一课。请输入 { $first } 到 { $last } 之间的数字，或像 { $range } 这样的范围。
lesson-names = 也可以输入名称，例如：{ $names }
one-lesson-only = 这份词表只有一课，即第 { $number } 课。请不要填 lesson 选项，或在每一课前单独写一行标题。
unknown-topic = { $language }没有“{ $topic }”这个主题。可选主题：{ $topics }。
too-few-words = 谜题至少需要两个可用的词。请像这样再加几个：cat:a pet; tiger:a big cat
count-out-of-range = 一道谜题可以有 2 到 { $most } 个词。
size-malformed = “{ $text }”不是有效的尺寸。请写成 12 或 15x10。
size-out-of-range = 网格每边可以有 { $least } 到 { $most } 格。
size-not-for-style = 这种样式是正方形的，可选尺寸：{ $sizes }。
style-unfillable = 我没能用{ $language }的词填满这种样式的网格。freeform 样式适用于所有语言。
fill-impossible = 所有填法都试过了，这些词填不满这个模板。请增加黑格，或换用更大的词典。
fill-gave-up = 这个模板也许有解，但我没找到。试试换个 seed、增加黑格或换用更大的词典。
pattern-malformed = 模板第 { $line } 行有误。每行必须等长，用 # 表示黑格，用 . 表示白格。
pattern-lone-square = 模板第 { $row } 行第 { $column } 列的格子不属于任何词。
dictionary-bad-score = 词典第 { $line } 行“{ $text }”不是 WORD 或 WORD;score 格式。
word-search-unfillable = 我没能把这些词藏得每个只出现一次。请用更长的词，或换个尺寸。
grid-malformed = 这道谜题的网格已损坏或不完整。
grid-answer-differs = 第 { $row } 行第 { $column } 列的答案与网格不符。
grid-run-unclued = 第 { $row } 行第 { $column } 列的词必须有且只有一条线索。
grid-word-twice = 有个词从第 { $row } 行第 { $column } 列起又出现了一次。

## Refusals: files

file-too-big = 文件超过了 { $limit } MB 的上限。
file-unpacks-too-big = 文件解压后超过了 { $limit } MB 的上限。请在导出时不要包含媒体文件。
file-not-a-list = 这个文件不是词表。请使用文本、CSV、电子表格、Anki 导出文件、JSON 或 YAML。
file-other-format = 这个文件是 { $format } 格式，我无法读取。请粘贴其中的词，或另存为文本、CSV 或 xlsx。
file-is-a-puzzle = 这个文件是现成的谜题，而这里需要词表。
file-damaged = 文件已损坏（{ $reason }），请重新导出。
file-bad-json = 这个文件不是有效的 JSON：{ $reason }。
file-bad-encoding = 文件第 { $line } 行有乱码。请修正后以 UTF-8 保存。
list-empty = 词表里没有找到词。请每行写一个，像这样：cat:a pet
list-on-one-line = 词表全挤在一行里，我分不清每一项在哪里结束。请每行写一项，或在每项后面加分号。
list-too-long = 词表或词库最多容纳 { $limit } 个词。
list-too-big = 词表或词库最多容纳 { $limit } MB 的文本。请缩短线索，或将其拆分。
list-too-big-to-keep = 词表太大，无法在等你回复时暂存：压缩后的上限是 { $limit } MB。请拆成几份较小的词表。
file-too-many-values = 文件超过了 { $limit } 个值的上限。
file-too-many-sheets = 文件超过了 { $limit } 个工作表的上限。请拆分成较小的文件。
no-such-column = 词表中没有 { $column } 列。
no-such-sheet = 这个文件中没有工作表“{ $name }”。
sheet-names = 其中的工作表有：{ $names }
no-such-way = 这份词表我只看出 { $count } 种读取方式。
puzzle-other-format = 这道谜题是 { $format } 格式，我无法读取。请另存为 .ipuz 或 .puz。
puzzle-unsupported = 我无法使用这道谜题，因为它{ $feature }。
feature-kind = 不是普通的填字游戏或找词游戏
feature-bars = 的格子之间有分隔线
feature-directions = 有既非横向也非纵向的线索
feature-no-solution = 的答案缺失或已加密
puzzle-clue-without-square = 线索 { $number } 在网格中没有对应编号的格子。
puzzle-clue-too-long = 线索“{ $clue }”超过了 { $limit } 个字符的上限。
puzzle-word-not-in-grid = “{ $word }”不在这道谜题的网格中。
puz-only-crosswords = .puz 文件只能保存填字游戏。请使用 .ipuz。
puz-one-cell-word = .puz 文件无法保存只占一格的词“{ $word }”。请使用 .ipuz。
puz-cell-unfit = .puz 文件每格只能放一个 Latin-1 字母，无法保存“{ $cell }”。请使用 .ipuz。
pdf-failed = 我没能把这道谜题做成 PDF。

## Why a word was left out

word-too-long = 已略过“{ $word }”：最多只能占 { $limit } 格。
word-has-no-letters = 已略过“{ $word }”：其中没有文字。
word-starts-with-mark = 已略过“{ $word }”：它以附加符号开头。请先输入字母。
word-missing = 线索“{ $clue }”没有对应的词。
word-in-other-script = 已略过“{ $word }”：其中有不属于{ $language }的文字。请在词表中只用一种文字，或指定其他语言。
word-undrawable = 已略过“{ $word }”：我的字体里没有 { $character }。
word-needs-clue = 已略过“{ $word }”：它没有线索，又太短，无法出成乱序题。请加一条线索。

## Remarks on a list

note-line = 第 { $line } 行：{ $reason }
note-title = 第 { $line } 行：“{ $text }”像是标题，已跳过。
note-lesson-heading = 第 { $line } 行：“{ $text }”像是标题，已用作课名。
note-header = 第 { $line } 行：“{ $text }”是列名，已跳过。
note-no-clue = 第 { $line } 行：“{ $text }”没有线索，已当作一个词。
note-turned = 第 { $line } 行：“{ $text }”的顺序与其他行相反，已对调。
note-duplicate = 第 { $line } 行：“{ $word }”与第 { $first } 行重复，已合并。
note-clue-shortened = 第 { $line } 行：线索已截短至 { $limit } 个字符的上限。
note-column-unused = 未使用 { $column } 列。
note-sheet = 在文件的工作表中，我读取了：{ $name }
note-doubt = 这份词表有不止一种读取方式，我用了第一种：
way = ({ $number }) { $entries }
note-preview = 我读取的结果是：{ $entries }
note-language-assumed = 我判断语言是{ $language }，可用 language 选项更改。
note-first-word-is-answer = 已将每行的第一个词当作答案，其余当作线索。如果整行都是答案，请在行尾加上冒号。
note-swapped = 这份词表似乎线索在前，所以我把后面的部分当作答案。
note-zawgyi = 词表是用 Zawgyi 输入的，我已转换为 Unicode。如需保持原样，请将 encoding 选项设为 unicode。
note-zawgyi-mixed = 词表混用了 Zawgyi 和 Unicode，我只转换了 Zawgyi 的词，例如：{ $words }
note-sampled = 词表共有 { $total } 个词，我从中选了 { $count } 个。
note-same-cells = 这道谜题已略过“{ $word }”：它的格子与“{ $other }”相同。
note-no-room = 已略过“{ $word }”：{ $size } 的网格放不下。
note-no-room-count = 本课中放不进 { $size } 的词：{ $count } 个。
note-clue-tells = “{ $word }”的提示里出现了另一个答案“{ $other }”。
note-clue-undrawable = 我的字体里没有 { $character }，所以图片中“{ $word }”的线索会省略它。
note-themes-seated = { $total } 个主题词中已放入 { $count } 个：{ $words }。
note-themes-count = 已放入 { $count } 个主题词。
note-themes-dropped = 这些词没能放进网格：{ $words }
note-lesson-in-play = 因出现在另一个未结束的谜题里而略去的本课词语：{ $count } 个。
note-no-sentence = 没有例句、只用词义作提示的词：{ $count } 个。
note-no-reading = 没有读音、只用词义作提示的词：{ $count } 个。
note-clues-unchecked = 这些词的提示取自词典，未经核对。请检查一下，或自己提供提示：{ $words }
note-scattered = 这些词共用的格子很少，所以超过三分之一的词是孤立的。换一种网格会更合适。
note-more = ……另有 { $count } 项。

## Puzzles on boards and paper

kind-crossword = 填字游戏
kind-word-search = 找词游戏
heading-across = 横向
heading-down = 纵向
heading-words = 要找的词
clue-anagram = 乱序重排：{ $cells }
clue-bonus = 加分词
sheet-key = 答案
sheet-name = 姓名
sheet-version = 第 { $number } 版
lesson-number = 第 { $number } 课
lesson-range = 第 { $first }–{ $last } 课
credit = 来源：{ $sources }

## Offline pages. A script fills their gaps, so they cannot choose a plural form. Keep the buttons short.

page-needs-script = 本页面需要启用 JavaScript。
page-all-levels = 全部关卡
page-next-level = 下一关
page-play-level = 开始第 { $number } 关
page-word-count = { $count } 个词
page-zoom = 放大
page-previous-clue = 上一条线索
page-next-clue = 下一条线索
page-type-here = 输入
page-enter = 这个词填好了
page-cancel = 取消
page-check = 检查
page-reveal = 揭晓
page-clear = 清除
page-word = 此词
page-puzzle = 全部
page-tally = { $count } / { $total }
page-bonus-words = ✦ 加分词
page-about-bonus = 它们在灰色格子里，只用来把其他词连起来。不填也能完成。
page-help-crossword = 先选一个格子或一条线索，再输入这个词，或按“{ button-spell }”后点选字块。按 Enter 继续，按 ↑ 和 ↓ 切换线索，按 Esc 撤销输入。在网格中，用方向键移动，用空格键切换横纵。
page-help-search = 沿着词拖动，或点选它的首尾两格。使用键盘时，用方向键移动，按 Enter 或空格键标记两端，按 Esc 取消选择。
page-too-long = “{ $word }”太长了。
page-clashes = “{ $word }”与已经填对的格子不符。
page-full-but-wrong = 网格已填满，但还有错误。用“{ page-check }”看看错在哪里。
page-wrong-in = 这里有错：{ $clue }
page-is-right = 答对了。
page-right-so-far = 目前都对。
page-nothing-to-check = 还没有可检查的内容。
page-choose-word = 请先在列表中选一个词。
page-ask-reveal = 要揭晓全部答案吗？
page-ask-clear = 要全部清除并重新开始吗？
page-all-revealed = 所有词都已揭晓。
page-word-cleared = 已清除这个词。
page-cleared = 已全部清除。
page-other-end = 现在请选另一端。
page-found = 找到了：{ $word }
page-found-already = 这个词已经找到过了：{ $word }
page-no-word = 这不是要找的词。
page-not-straight = 词都排在一条直线上。
page-left-to-find = 还有 { $count } 个词要找。
page-still-hidden = 这个词还没找到，共 { $count } 格。
page-finished = 谜题已完成。
page-solved = 全部解出，真棒！
page-solution = 答案如下
page-result = 共 { $total } 个词，揭晓了 { $count } 个。
page-grid = 谜题网格
page-place = 第 { $row } 行第 { $column } 列
page-empty = 空白
page-filled = 已填
page-wrong = 错误
page-right = 正确
page-revealed = 已揭晓

## Hints

hint-no-such-clue = 未解的线索中没有“{ $clue }”。请像 3a 或 5d 这样指定。
hint-nothing-left = 再提示就要把答案说出来啦。用 /hint reveal:True 可以放弃一个词并揭晓答案。

## Stats, in a picture: keep the labels short

stats-points = 积分
stats-known = 已掌握的词
stats-streak = 连续天数
stats-calendar = 最近 { $weeks } 周

## Dailies

time-malformed = “{ $text }”不是有效的时间。请用 24 小时制，例如 08:00 或 19:30。
unknown-timezone = 我不认识“{ $text }”这个时区。请输入城市名并从列表中选择，例如 Asia/Seoul。
daily-heading = { $date } 每日谜题 · { $title }
daily-mix = 新词 { $new }，复习 { $old }
daily-solo = 点击“开始”领取你的专属题板，随即开始计时。
daily-together = 到子区里一起解题吧。
daily-finishers = 已完成：{ $count } 人
daily-players = 已参与：{ $count } 人
daily-other-players = 其他参与者：{ $count } 人
daily-finisher =
    { $member } · ⏱️ { $time } · { $hints ->
        [0] 未用提示
       *[other] { $hints } 次提示
    } · 🔥 { $streak }
solution-comes = 答案将随下一期每日谜题公布（{ $time }）。
solution-withheld = 答案要到下一期每日谜题开始时才公布。
daily-set = 每天 { $time }（{ $zone }）会在 { $channel } 发布一道谜题。下一期：{ $next }。
daily-source = 谜题：{ $source }
daily-posting-now = 今天的时间已过，我现在就发布今天这期。
daily-cannot-ping = 这个身份组无法被提及，所以没人会收到通知。请在身份组设置中允许提及。
daily-not-in-thread = 每日谜题要发在频道里，不能发在子区。请用 channel 选项选择频道。
daily-needs-threads = 合作模式的每日谜题在子区中进行，但这个频道无法创建子区。请用 channel 选项选择文字频道。
daily-stopped = { $channel } 的每日谜题已关闭。
daily-none-here = { $channel } 没有每日谜题。用 /daily status 查看已有的。
daily-none = 本服务器没有每日谜题。用 /daily set 开启吧。
daily-status = 本服务器的每日谜题：
daily-summary = { $channel } · { $source } · { $time }（{ $zone }） · 下一期 { $next }
daily-posted = ✅ { $date } 的谜题已发布。
recap-players = 👏 上期参与：{ $names }
recap-hardest = 🧩 最难的词：{ $word } · { $clue }
recap-streak = 🔥 本频道已连续 { $count } 天
theme-review = 复习
theme-mixed = 综合
daily-shared = 你的成绩已发到频道。
daily-ran-out = 所有单词都已出现过，接下来只做复习。管理员可以用 /daily set 或 /deck add 添加新词。
daily-try = 请加上其中一项，重新运行 /daily set：{ $options }
daily-failed = ⚠️ { $date } 的谜题未能发布：{ $reason } 再次运行 /daily set 即可重试。

## Homework

homework-heading = 作业 · { $title }
homework-open = 截止时间：{ $time }。点击“{ button-play }”领取你的专属题板。
homework-who-sees = 布置作业的人和管理员能看到你的进度和没答出的词，其他人看不到。
homework-closed-at = 已截止：{ $time }。
homework-set = 作业即将发到本频道，共 { $count } 个词。截止时间：{ $time }。
homework-how-to-follow = 用 /homework report 查看每个人的完成情况。
homework-in-utc = 本服务器未设置时区，所以每天的结束时间按 UTC 计算。用 /settings timezone 可以设置。
homework-late = 这份作业已截止。点击“{ button-solution }”看看答案吧。
homework-ended = 作业已截止，答案已公布。
homework-already-closed = 这份作业已经截止了。
homework-which = 这里有多份作业尚未截止。请用 homework 选项选择一份。
homework-still-open = 这份作业还没截止，现在开一局会泄露答案。用 /homework close 可以立即结束它。
homework-no-misses = 没答出的词太少，不够开一局。
homework-none-here = 本频道还没有过作业。请用 /homework set 布置，或用 homework 选项指定一份。
unknown-homework = 没有“{ $name }”这份作业。请从 homework 选项的列表中选择。
may-not-set-homework = 只有管理员和 /settings role 指定的身份组可以布置作业。
homework-not-yours = 只有这份作业的布置者或管理员可以这样做。
too-much-homework = 本服务器未截止的作业已达 { $limit } 份的上限，请先结束一份。
homework-give-up-confirm = 要放弃这份作业吗？放弃后不能重来。
homework-solution-withheld = 答案要到作业截止时才公布。
homework-solution-comes = 答案将在作业截止时公布（{ $time }）。
due-malformed = 我看不懂“{ $text }”这个时间。请输入日期（如 { $date }）、星期几（如{ $weekday }）或时长（如 3d）。
due-out-of-range = 作业的截止时间必须在未来 { $limit } 天内。请输入日期（如 { $date }）、星期几（如{ $weekday }）或时长（如 3d）。
weekdays = 星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日
tomorrow = 明天
report-due = 截止时间：{ $time }
report-counts = 已开始：{ $began } 人 · 全部解出：{ $solved } 人
report-nobody = 还没有人开始。
report-not-posted = ⚠️ 作业未能发布：{ $reason }
report-most-missed = 最多人没答出的词
report-missed-by = { $count } 人没答出
report-pupils = 解出的词数（从少到多）
report-absent = 在这里做过作业，但还没开始这一份
report-chart = 按解出词数统计的学生人数
report-columns = 名字, 成员 ID, 状态, 解出词数, 总词数, 提示次数, 揭晓词数, 开始时间, 最后操作, 未解出的词
report-state-finished = 已完成
report-state-revealed = 用“{ button-reveal }”完成
report-state-playing = 进行中
report-state-gave-up = 已放弃
report-state-unfinished = 未完成
report-state-absent = 未开始

## Alone, in direct messages

started-here = 你的谜题来了，共 { $count } 个词。
needs-server = 这个功能只能在添加了我的服务器中使用。
stats-only-own = 在这里我只能显示你自己的成绩。
remind-set = 有词要复习的日子，我会在 { $time }（{ $zone }）私信你。用 /remind off:True 可以关闭。
remind-none = 你还没有设置提醒。可以像这样设置：/remind time:18:00 timezone:Asia/Seoul
remind-stopped = 我不会再给你发提醒了。
remind-needs-zone = 还需要你的时区：请在 timezone 选项中输入城市名，并从列表中选择。
reminder = 你有些词该复习啦。
reminder-line = { $language }：{ $count } 个词

## Matches

match-title = 🏁 比赛 · { $title }
match-made = 你的比赛在 { $channel }。等大家都加入后，在那里点击“{ button-start }”。
match-rules = 共 { $rounds } 轮，每轮 { $seconds } 秒。答对的人都能得分。
match-how-to-answer = 私下作答：点击“{ button-answer }”打字，或点击“{ button-spell }”点选字块。你有三次机会。
match-how-to-choose = 从四个选项中点选一个。你只有一次机会。
match-teams = 共 { $count } 队。队伍得分为队员的平均分。
match-team = { $colour } 第 { $number } 队
match-players = 玩家：{ $count } 人
match-lobby-closes = 你也可以中途作答，直接加入。如果一直没有开始，比赛将在{ $time }关闭。
match-joined = 你已加入。每轮题目会发在本频道。
match-joined-team = 你已加入：{ $team }。每轮题目会发在本频道。
match-started = 比赛开始了。
match-may-not-start = 只有这场比赛的发起者或管理员可以开始比赛。
match-round = 第 { $round }/{ $rounds } 轮
match-ends = { $time }结束
match-next = 下一轮将在{ $time }开始
match-had-it = ✅ { $players } 人中有 { $right } 人答对。
match-right = ✅ 答对了：{ points }。
match-unranked = 这个词是你提供的，或你在过去 24 小时内见过，所以这些积分不计入排行榜。
match-wrong = ❌ 不对。
match-tries = 你还能试 { $count } 次。
match-no-tries = 你本轮的机会已用完。
match-already-right = 这题你已经答对了，请等下一轮。
match-round-over = 那一轮已经结束了。
match-no-round = 现在没有进行中的轮次。
match-place = { $players } 人中排第 { $rank } 名，共 { points }
match-own-misses = 这些词你没答对，/practice 会带你复习。
match-not-joined = 你没有参加这场比赛。
match-not-in-chat = 🤫 { $name }，比赛中在这里打字不会得分，而且所有人都看得到。请使用本轮的按钮。
match-no-help = 比赛没有提示，练习纸要等比赛结束后才能打印。
match-unstarted = 这场比赛还没开始就关闭了。
match-deserted = 连续三轮无人作答，比赛已关闭。
match-needs-crossword = 比赛需要填字游戏，而这个文件是找词游戏。
match-too-few-choices = 其他词太少，凑不出四个选项。请再加些词，或不要填 answers 选项。

## The board

someone = 某人
heading-solved = 已解出
page-number = 第 { $page }/{ $pages } 页
board-standings = 积分
board-progress = 已解出 { $solved }/{ $total }
board-solved = 🎉 { $total } 个词全部解出！
board-finished = 已完成，{ $total } 个词中答对 { $solved } 个
board-ended = 已结束，解出 { $solved }/{ $total }
board-timed-out = 已关闭，解出 { $solved }/{ $total }
board-unranked = 不计排名：本局积分不计入排行榜。
board-partly-unranked = 部分不计排名：过去 24 小时内看过或得过分的词不计入排行榜。
board-alt = { $title }：{ $size } 的网格。{ $progress }
how-to-type = 在本频道输入答案即可。
how-to-press = 点击“作答”或使用 /guess 提交答案。
how-to-play-solo = 点击“{ button-answer }”输入答案。
how-to-spell = 没有对应的输入法？点击“{ button-spell }”，再逐格点选。
how-readings-work = 提示给出读音时，拉丁字母不算数。请用原文字输入，或按{ button-spell }点选格子。
how-to-find = 找到后要说出位置：词加上一端（apple b3），或首尾两端（b3 f3）。
how-bonus-works = ✦ 表示加分词：答对能得分，不答也能完成游戏。
how-to-go-on = 用 /print 可以把这道谜题做成练习纸。

## Buttons (80 characters at most) and forms (45)

button-answer = 作答
button-spell = 拼词
button-hint = 提示
button-reveal = 揭晓
button-undo = 撤销
button-next-clue = 下一个
button-choose-clue = 线索
button-board = 题板
button-give-up = 放弃
button-keep-playing = 继续玩
button-more-clues = 更多线索
button-page = 前往第 { $page } 页
button-again = 再来一局
button-next-lesson = 下一课
button-misses = 练习没答出的词
button-class-misses = 用没答出的词开一局
button-practise = 练习{ $language }
button-stop-reminders = 关闭提醒
button-play = 开始
button-solution = 查看答案
button-share = 分享
button-join = 加入
button-start = 开始比赛
button-own-result = 我的成绩
button-thread = 在子区中开始
button-another-way = 换种方式读取
button-in-letters = 改用字母网格
button-word-search = 改成找词游戏
button-edit = 修改词表
button-remove = 删除词库
button-daily-off = 关闭：{ $time } · { $source }
button-use-language = 在本服务器使用{ locale-name }
button-server-settings = 使用服务器的设置
button-forget = 删除我的数据
form-answer = 答案填在任意一栏都可以
form-find = 词和它的位置，例如：apple b3
form-words = 词和线索，每行一组
form-words-example =
    小猫: 会喵喵叫的宠物
    北极熊: 冰原上的白色猎手
form-language = 语言（可选）

## Starting and playing

started = 你的谜题已发到 { $channel }，共 { $count } 个词。
started-with-bridges = 为了把词连起来，补充了 { $count } 个加分词。
started-by-supplier = 这些词是你提供的，你可以参与，但本局积分不计入排行榜。
board-delayed = Discord 有点慢，题板稍后就到。
board-moved = 题板已移到频道底部。
cannot-tick = 我在这里无法给正确答案加 ✅，但仍会计分。
one-source = 请只选一种词汇来源：words、file、deck 或 topic。
lesson-or-topic = 课次和主题只能选一个。
file-names-a-path = 这个文件引用了另一个文件里的词。请上传那个文件，或把词直接写进这个文件。
download-failed = 我没能从 Discord 获取这个文件，请重新上传。
which-way = 哪种方式正确读取了你的词表？每个答案都在其线索之前。
game-begun = 已经有人玩过那一局了。请先完成它或使用 /end，再重新运行命令。
deck-changed = 这个词库后来有了改动，请重新发送词表。
channel-has-game = 本频道已有一局游戏。请先完成它、使用 /end，或在子区中另开一局。
thread-has-game = 本子区已有一局游戏。请先完成它，或使用 /end。
voice-chat-has-game = 本频道已有一局游戏。请先完成它，或使用 /end。
draft-gone = 这个请求已过期，请重新运行命令。
no-game = 这里没有进行中的游戏。用 /crossword 或 /wordsearch 开一局吧。
daily-not-begun = 请先在今天的谜题上按“{ button-play }”。
game-elsewhere = 这里没有进行中的游戏，但 { $channel } 里有一局。
game-gone = 这局游戏已不存在。用 /crossword 再开一局吧。
game-over = 这局游戏已结束。
already-done = 这项操作已经完成了。
may-not-start = 本服务器只有部分成员可以发起多人游戏。你仍可以用 /practice solo:True 自己玩。
may-not-end = 只有发起者或管理员可以结束这局游戏。
give-up-confirm = 要放弃这道每日谜题吗？放弃后不能重来。
solo-ends-by-button = 这里没有多人游戏。要结束你自己的游戏，请使用 /board，再按“{ button-give-up }”。
ended = 游戏结束。
points = { $points } 分
guess-right = ✅ { $guess }：{ points }。
guess-unranked = ✅ { $guess }：{ points }，你看过这些词，所以不计入排行榜。
guess-late = ✅ { $guess }: { $points }，这道每日谜题已截止，不计入排行榜。
guess-scored-before = ✅ { $guess }：{ points }，你在过去 24 小时内用这个词得过分，所以不计入排行榜。
guess-rest = ⏳ 你可以在{ $time }再次作答。
guess-cooling = ⏳ { $guess }：冷却期间不作判定，冷却将在{ $time }结束。
guess-over-limit = ⏳ 答错太多次了。本局你现在每 { $seconds } 秒只能答一次。
guess-empty = 请至少在一栏中输入答案。
guess-just-taken = 👍 { $guess }：答对了，但有人抢先了一步。
guess-close-article = 🤏 { $guess }：词对了，冠词不对。
guess-close-tone = 🤏 { $guess }：很接近，但有个声调不对。
guess-close-mark = 🤏 { $guess }：很接近，但有个变音符号或其他符号不对。
guess-close-cell = 🤏 { $guess }：很接近，但有一格不对。
guess-close-letter = 🤏 { $guess }：很接近，但有一个字母不对。
guess-is-clue = ✍️ { $guess }：这只是线索本身。请用该语言的文字或另一种拼法写出这个词。
guess-recalled = 🔎 { $guess }：就是这个词，得 1 分。现在找出它的位置吧。
guess-wrong = ❌ { $guess }：不是答案。
guess-needs-script = ✍️ { $guess }：本局只接受用该语言自己的文字写出的答案。
guess-synonym = 🔁 { $guess }：意思对了，但不是这个词。
guess-taken = ☑️ { $guess }：已经解出了。
guess-needs-place = 📍 { $guess }：请说出它的起点或终点，例如 apple b3。
guess-wrong-place = 📍 { $guess }：词对了，位置不对。
hint-across = 💡 看看横向 { $number }。
hint-down = 💡 看看纵向 { $number }。
hint-so-far = { $clue } · { $cells }
hint-marked = 💡 第 { $number } 个词从 { $square } 开始。
hints-left = 本局你还剩 { $count } 次提示。
hints-used = 本局的 { $limit } 次提示你已用完。用 /hint reveal:True 可以放弃一个词并揭晓答案。
reveals-used = 本局的 { $limit } 次揭晓机会你已用完。
revealed = 🏳️ { $number } 是 **{ $word }** · { $clue }
tiles-how = 按顺序点选字块，补上空缺的格子。同一字块可以用两次。用字块作答得分减半。
tiles-tries = 这个词你还能用字块试 { $count } 次。
tiles-spent = 这个词的字块尝试次数已用完。你仍可以打字作答，或用 /hint reveal:True 揭晓。
tiles-spent-solo = 这个词的字块尝试次数已用完。你仍可以打字作答，或按“{ button-reveal }”。
tiles-close = 🤏 { $guess }：很接近，但第 { $cell } 格不对。
note-practice = 这道谜题的 { $total } 个词中，有 { $count } 个待复习。
practice-resumed = 这是你还没做完的练习。完成或放弃后才能开始新的。
nothing-to-print = 本频道还没有过谜题。用 /crossword 开一局吧。
print-clue-too-tall = 线索 { $number } 超过了一页的长度，请缩短。
print-too-long = 线索将超过 { $limit } 页的上限，请缩短。
versions-over-limit = 一个 PDF 最多可包含 { $limit } 个版本，且谜题不能超过 { $words } 个词。
too-few-versions = 这些词只能排出 { $count } 种不同的网格。请减少版本数，或多加一些词。
printed-with-key = 练习纸来了，答案单独放在一页。
printed-without-key = 练习纸来了。答案和备选词要等谜题结束后才能打印。
printed-daily = 这是练习纸。答案和备选词要等下一道每日谜题发布后才能打印。

## Trouble

permission-view-channel = 查看频道
permission-send-messages = 发送消息
permission-attach-files = 添加附件
permission-add-reactions = 添加反应
permission-read-history = 阅读消息历史
permission-create-threads = 创建公共子区
permission-send-in-threads = 在子区内发送消息
permissions-missing = 我在 { $channel } 缺少这些权限：{ $permissions }。频道管理者可以在“编辑频道”的“权限”中授予。
needs-manage-server = 这需要“管理服务器”权限。
post-forbidden = 我无权在那里发消息。我需要“{ permission-view-channel }”“{ permission-send-messages }”“{ permission-attach-files }”和“{ permission-read-history }”权限；使用子区还需要“{ permission-create-threads }”和“{ permission-send-in-threads }”。
post-refused = Discord 拒绝了这条消息（{ $reason }）。
channel-gone = 那个频道已不存在。
discord-unavailable = Discord 没有响应，请稍后再试。
too-many-puzzles = 每分钟最多生成 { $limit } 道谜题，请稍后再试。
busy = 我现在有点忙，请稍后再试。
fault = 我这边出了点问题，请稍后再试。

## Standings

leaderboard-title = 排行榜
leaderboard-empty = 还没有人得分。用 /crossword 开一局吧。
leaderboard-hidden = 你不会出现在本服务器的排行榜和每日谜题成绩中。用 /leaderboard hide:False 可以恢复。
leaderboard-shown = 你会显示在本服务器的排行榜上。
stats-alt = { $name }。积分：{ $points }。已掌握的词：{ $known }。连续天数：{ $streak }。
stats-hardest = 你最难记住的词，/practice 会带你复习：
stats-hidden = 这位成员没有公开自己的成绩。
forget-confirm = 这会永久删除你在所有服务器上的名字、积分、连续记录、单人游戏、作业成绩和练习记录，以及你的提醒和私人词库。你添加到服务器的词库会留在各自的服务器。如果只是不想上排行榜，请用 /leaderboard hide:True。
forget-leaves-posts = 已结束的游戏和以往每日谜题的消息仍会留在频道里。
forgotten = 你的数据已删除。

## Decks and settings

unknown-deck = 这里没有名为“{ $name }”的词库。用 /deck list 查看已有的词库。
deck-gone = 这个词库已被删除。
deck-needs-name = 词库需要一个名称。
deck-none = 这里还没有词库。用 /deck add 添加一个吧。
deck-list = 词库（{ $count } 个）：
deck-line = **{ $name }** · { $language } · { $count } 个词 · { $owner }
deck-added = 已保存“{ $name }”。新增 { $count } 个词，共 { $total } 个。在 /crossword、/practice 或 /daily set 中用 deck 选项就能玩。
deck-lessons = 共 { $count } 课。用 /deck show 查看列表，用 lesson 选项选一课来玩。
deck-lesson-runs = 第 { $first } 到 { $last } 课按词库中词的顺序划分，每课 20 个。
deck-updated = 有 { $count } 个已有的词改用了这份词表的线索。
deck-replaced = 原有的 { $count } 个词已被这份词表替换。
deck-not-replaced = 新词表里有些词用不了，所以词库没有改动。请先修正：
deck-other-language = 这个词库的语言是{ $language }。请不要指定语言，或换个名称。
deck-not-yours = 只有“{ $name }”的所有者或管理员可以修改它。
deck-confirm-removal = 要永久删除“{ $name }”吗？其中有 { $count } 个词。
deck-removed = 已删除“{ $name }”。
deck-exported = 这是“{ $name }”，可以用电子表格打开，也可以导入 Anki。
deck-fed-a-daily = 有每日谜题在用这个词库。请用 /daily set 换一个，或用 /daily off 关闭。
deck-seen = 一天之内，你用这些词获得的积分不会计入排行榜。
deck-in-game = 这个词库的词正用在一局尚未结束的游戏中，再开一个题板会泄露答案。请先完成那局游戏，或使用 /practice solo:True。
deck-in-daily = 这个词库的词正用在尚未结束的每日谜题或作业中，再开一道谜题会泄露答案。请在它结束前改用其他词库，或先解完它，再使用 /practice solo:True。
lesson-in-play = 这一课的词在一个尚未结束的谜题里，再开一局会泄露答案。请先完成那个谜题，或选择别的课。
too-many-decks = 词库已达 { $limit } 个的上限，请先删除一个。
decks-too-big = 这里的词库总量将超过 { $limit } MB 的上限，请先删除一个。
too-many-blocked = 每个服务器最多可屏蔽 { $limit } 个词。
settings-heading = 本服务器的设置。在 /settings 中填写相应选项即可修改；填 auto 可清除语言设置。
settings-channel-heading = { $channel } 及其子区的设置。📌 表示该频道单独的设置。
settings-own-channels = 有单独设置的频道：{ $channels }
settings-not-for-channel = 频道可以单独设置 language、clues、strictness 和 cooldown。设置其他项时请不要填 channel 选项。
language-set = 我现在对本服务器的所有人使用{ locale-name }。用 /settings interface:auto 可以撤销。
seconds = { $seconds } 秒
on = 开
off = 关

## Help

help =
    { "**" }开始**
    `/crossword language:Korean lesson:1` 开始内置课程。想用自己的词，加上 `words` 或 `file`。

    { "**" }作答**
    { $how }没有该语言的输入法时，可以用罗马字母拼写，或点击“{ button-spell }”。
    ✅ 得分 · 👍 答对但慢了一步 · 🤏 很接近 · 🔁 意思对了，但不是这个词 · ⏳ 冷却中

    { "**" }继续玩**
help-moderators =
    { "**" }管理员**
    `/daily set` 每天发布一道谜题，`/deck add` 保存词表，`/homework set` 给班级布置一课作业，`/settings` 设定默认值。
help-credits = 词汇来自 WordNet、Wiktionary、Unicode CLDR、JMdict 和 EDICT（EDRDG）、CC-CEDICT 以及 WikDict。部分线索由模型编写。表情符号来自 Twemoji。本翻译由语言模型完成。
locale-name = 简体中文

## Descriptions of commands and options, and the names of choices: 100 characters at most

command-crossword = 用任意语言开始一局填字游戏
command-wordsearch = 用任意语言开始一局找词游戏
command-match = 逐条线索比赛填字，答对的人都能得分
command-guess = 私下提交答案
command-hint = 揭开某个词的一小部分
command-board = 把题板调回频道底部
command-end = 结束游戏并公布答案
command-leaderboard = 看看谁的积分最高
command-stats = 查看积分、已掌握的词和连续天数
command-daily = 每天发布一道谜题
command-daily-set = 开启或修改频道的每日谜题
command-daily-status = 查看本服务器的每日谜题及发布失败的情况
command-daily-off = 关闭频道的每日谜题
command-deck = 管理本服务器保存的词库
command-deck-add = 保存词表，或向词库添加词
command-deck-list = 列出本服务器的词库
command-deck-show = 查看词库中的词
command-deck-export = 将词库下载为 CSV，供 Anki 或电子表格使用
command-deck-remove = 删除词库
command-practice = 用你快要忘记的词开始一局填字游戏
command-print = 把本频道的谜题或某一课做成 PDF 练习纸
command-homework = 给班级布置谜题，并查看谁做完了
command-homework-set = 发布一道由每位学生私下完成的谜题
command-homework-report = 查看谁已开始、各自的进度和最多人没答出的词
command-homework-close = 立即结束作业并公布答案
command-remind = 在有词要复习的日子接收私信提醒
command-settings = 查看或修改本服务器的设置
command-forget-me = 删除机器人保存的关于你的全部数据
command-help = 玩法说明
option-language = 答案的语言
option-words = 你自己的词，像这样：cat:a pet; tiger:a big cat
option-file = 词表（文本、CSV、电子表格、Anki、JSON）或现成的谜题（ipuz、puz）
option-deck = 已保存的词库
option-topic = 内置词汇的主题
option-lesson = 课程或词库中的一课：数字、像 1-7 这样的范围，或名称
option-style = 网格的样式
option-show = 题板上列出的内容
option-level = 难度
option-count = 词的数量
option-seconds = 每轮的秒数（默认 20）
option-teams = 把玩家分成几队
option-answers = 玩家的作答方式
option-size = 每边的格数
option-height = 网格不是正方形时的行数
option-clues = 内置提示的语言，或图片、例句、读音
option-bridges = 为连接你的词表最多补充几个加分词
option-case = 网格中用大写还是小写字母
option-encoding = 用于以旧式缅甸语或尼泊尔语字体输入的词表
option-answer = 你的答案；找词游戏中请加上位置（apple b3）
option-clue = 哪条线索，例如 3a 或 5d
option-reveal = 放弃并揭晓整个词，不得分
option-period = 统计哪段时间的积分
option-only-language = 只统计这种语言
option-hide = 在排行榜上隐藏自己，或恢复显示
option-member = 查看谁的成绩
option-time = 发布时间，24 小时制，例如 08:00
option-timezone = 时区；输入城市名
option-channel = 哪个频道（默认为当前频道）
option-mode = 每人各解一份，或共用一块题板
option-ping = 要提及的身份组
option-due = 截止时间：像 2027-03-15 这样的日期、星期几，或 3d
option-homework = 哪份作业（默认为本频道最新的一份）
option-remind-time = 提醒时间，24 小时制，例如 18:00
option-remind-off = 关闭提醒
option-deck-lesson = 这些词属于哪一课
option-show-lesson = 跳到这一课
option-settings-channel = 只为这个频道设置 language、clues、strictness 或 cooldown
option-server-timezone = 服务器的时区，用于作业；输入城市名
option-only-channel = 只统计这个频道及其子区
option-first-lesson = 从哪一课开始；之后每日谜题会依次往下进行
option-pace = 每课的天数
option-deck-name = 词库名称
option-replace = 用这份词表替换词库里的词，而不是追加
option-solo = 独自私下练习
option-paper = 纸张大小
option-word-bank = 在线索上方列出备选词
option-versions = 用同一组词生成几种不同的网格，防止邻座抄袭
option-default-language = 未指定语言时使用的语言
option-interface = 机器人在这里使用的语言
option-strictness = 答案需要多精确
option-cooldown = 成员得分后，多少秒内的作答不作判定
option-threads = 每局游戏都在子区中开始
option-starters = 谁可以发起多人游戏
option-starter-role = 只允许此身份组和管理员发起多人游戏
option-block = 不在内置谜题中出现的词，用英文逗号分隔
option-unblock = 要解除屏蔽的词
choice-freeform = 自由式
choice-mini = 迷你
choice-british = 英式
choice-american = 美式
choice-wordsearch = 找词游戏
choice-easy = 简单
choice-medium = 中等
choice-hard = 困难
choice-clues = 线索
choice-words = 词语
choice-upper = 大写
choice-lower = 小写
choice-unicode = Unicode（不转换）
choice-zawgyi = Zawgyi（缅甸语）
choice-preeti = Preeti（尼泊尔语）
choice-pictures = 图片
choice-sentences = 例句
choice-readings = 读音
choice-week = 本周
choice-month = 本月
choice-all = 全部时间
choice-solo = 单人
choice-together = 合作
choice-type = 打字或点选字块
choice-choose = 四选一
choice-a4 = A4
choice-letter = 美式信纸（Letter）
choice-auto = 自动
choice-lenient = 接受罗马字母拼写的答案
choice-script = 仅限该语言本身的文字
choice-exact = 该语言的文字，且变音符号须准确
choice-everyone = 所有人
choice-moderators = 管理员
topic-animals = 动物
topic-food = 饮食
topic-nature = 自然
topic-body = 身体
topic-people = 人物
topic-clothes = 服装
topic-home = 家居
topic-school = 学校
topic-work = 工作
topic-travel = 旅行
topic-city = 城市
topic-sport = 运动
topic-arts = 艺术
topic-time = 时间
topic-colours = 颜色
topic-technology = 科技

## The course's lessons

lesson-1 = 问候
lesson-2 = 人物
lesson-3 = 提问
lesson-4 = 数字
lesson-5 = 家庭
lesson-6 = 食物和饮料
lesson-7 = 基础动词
lesson-8 = 日子和星期
lesson-9 = 基础形容词
lesson-10 = 在家里
lesson-11 = 我的一天
lesson-12 = 时间
lesson-13 = 颜色和形状
lesson-14 = 身体
lesson-15 = 在城里
lesson-16 = 问路
lesson-17 = 常用语
lesson-18 = 在学校
lesson-19 = 服装
lesson-20 = 水果和蔬菜
lesson-21 = 数量
lesson-22 = 购物
lesson-23 = 交通出行
lesson-24 = 月份和季节
lesson-25 = 天气
lesson-26 = 宠物和家畜
lesson-27 = 职业
lesson-28 = 情感
lesson-29 = 实用小词
lesson-30 = 休闲时光
lesson-31 = 在餐厅
lesson-32 = 健康
lesson-33 = 旅行
lesson-34 = 说话和思考
lesson-35 = 家居用品
lesson-36 = 大自然
lesson-37 = 体育运动
lesson-38 = 手机和电脑
lesson-39 = 描述事物
lesson-40 = 烹饪
lesson-41 = 动作
lesson-42 = 职场
lesson-43 = 外貌和性格
lesson-44 = 家务
lesson-45 = 音乐和艺术
lesson-46 = 野生动物
lesson-47 = 节日和庆祝
lesson-48 = 学习
lesson-49 = 材料
lesson-50 = 世界
