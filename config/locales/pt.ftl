### Model-translated from en.ftl. No native speaker has checked it.

## Refusals: languages, options and puzzles

unknown-language = Não conheço nenhum idioma chamado “{ $name }”. Informe o nome em inglês, o nome nativo ou o código, como Korean, 한국어 ou ko.
no-vocabulary = Não tenho palavras integradas em { $language }. Traga sua própria lista.
no-course = Não há curso embutido de { $language }. Deixe a lição de fora ou traga a sua própria lista.
unknown-lesson = Não existe a lição “{ $lesson }”. Informe um número de { $first } a { $last }, ou um intervalo como { $range }.
lesson-names = Um nome também serve, como: { $names }
one-lesson-only = Essa lista só tem uma lição, a de número { $number }. Não informe a opção lesson ou coloque cada lição sob um título em uma linha só dele.
unknown-topic = Não existe o tema “{ $topic }” em { $language }. Escolha entre: { $topics }.
too-few-words = Um passatempo precisa de pelo menos duas palavras que eu possa usar. Adicione mais, assim: gato:ele mia; tigre:um grande felino
count-out-of-range = Um passatempo aceita de 2 a { $most } palavras.
size-malformed = “{ $text }” não é um tamanho. Escreva como 12 ou 15x10.
size-out-of-range = Uma grade tem de { $least } a { $most } casas de cada lado.
size-not-for-style = Esse estilo é quadrado, nestes tamanhos: { $sizes }.
style-unfillable = Desisti: não consegui preencher uma grade desse estilo com as palavras em { $language }. O estilo freeform funciona em qualquer idioma.
fill-impossible = Esse modelo é impossível com estas palavras: tentei de tudo. Adicione casas pretas ou use um dicionário maior.
fill-gave-up = Desisti desse modelo, embora ele possa ter solução. Tente outro valor de seed, mais casas pretas ou um dicionário maior.
pattern-malformed = A linha { $line } do modelo está errada. As linhas devem ter o mesmo tamanho, com # para casa preta e . para casa branca.
pattern-lone-square = A casa da linha { $row }, coluna { $column } do modelo não está em nenhuma palavra.
dictionary-bad-score = A linha { $line } do dicionário, “{ $text }”, não está no formato WORD nem WORD;score.
word-search-unfillable = Não consegui esconder estas palavras de modo que cada uma apareça só uma vez. Use palavras mais longas ou outro tamanho.
grid-malformed = A grade desse passatempo está danificada ou incompleta.
grid-answer-differs = A resposta da linha { $row }, coluna { $column } não corresponde à grade.
grid-run-unclued = A palavra da linha { $row }, coluna { $column } não tem exatamente uma pista.
grid-word-twice = Uma palavra pode ser lida pela segunda vez a partir da linha { $row }, coluna { $column }.

## Refusals: files

file-too-big = Esse arquivo passa do limite de { $limit } MB.
file-unpacks-too-big = Descompactado, esse arquivo passa do limite de { $limit } MB. Exporte-o sem mídia.
file-not-a-list = Esse arquivo não é uma lista de palavras. Use texto, CSV, uma planilha, uma exportação do Anki, JSON ou YAML.
file-other-format = Esse arquivo está no formato { $format }, que eu não leio. Cole as palavras ou salve-as como texto, CSV ou xlsx.
file-is-a-puzzle = Esse arquivo é um passatempo pronto, e aqui preciso de uma lista de palavras.
file-damaged = Esse arquivo está danificado ({ $reason }). Exporte-o de novo.
file-bad-json = Esse arquivo não é um JSON válido: { $reason }.
file-bad-encoding = A linha { $line } desse arquivo tem um caractere corrompido. Corrija-o e salve o arquivo como UTF-8.
list-empty = Não achei palavras nessa lista. Escreva uma por linha, assim: gato:ele mia
list-on-one-line = Essa lista está toda em uma linha, e não sei onde termina cada item. Ponha um por linha, ou um ponto e vírgula depois de cada um.
list-too-long = Uma lista ou um baralho aceita no máximo { $limit } palavras.
list-too-big = Uma lista ou um baralho aceita no máximo { $limit } MB de texto. Encurte as pistas ou divida o conteúdo.
list-too-big-to-keep = Essa lista é grande demais para guardar enquanto espero sua resposta: o limite é de { $limit } MB, depois de compactada. Divida-a em listas menores.
file-too-many-values = Esse arquivo passa do limite de { $limit } valores.
file-too-many-sheets = Essa pasta de trabalho passa do limite de { $limit } planilhas. Divida-a em arquivos menores.
no-such-column = Essa lista não tem a coluna { $column }.
no-such-sheet = Esse arquivo não tem a planilha “{ $name }”.
sheet-names = As planilhas dele são: { $names }
no-such-way = Só vejo { $count } formas de ler essa lista.
puzzle-other-format = Esse passatempo está no formato { $format }, que eu não leio. Salve-o como .ipuz ou .puz.
puzzle-unsupported = Não posso usar esse passatempo, porque ele tem { $feature }.
feature-kind = uma grade que não é de palavras cruzadas comuns nem de caça-palavras
feature-bars = barras entre as casas
feature-directions = pistas que não são horizontais nem verticais
feature-no-solution = a solução ausente ou embaralhada
puzzle-clue-without-square = A pista { $number } não tem casa numerada na grade.
puzzle-clue-too-long = A pista “{ $clue }” passa do limite de { $limit } caracteres.
puzzle-word-not-in-grid = “{ $word }” não está na grade desse passatempo.
puz-only-crosswords = Um arquivo .puz só aceita palavras cruzadas. Use .ipuz.
puz-one-cell-word = Um arquivo .puz não aceita a palavra de uma só casa “{ $word }”. Use .ipuz.
puz-cell-unfit = Um arquivo .puz guarda uma letra Latin-1 por casa, então não aceita “{ $cell }”. Use .ipuz.
pdf-failed = Não consegui gerar um PDF desse passatempo.

## Why a word was left out

word-too-long = “{ $word }” ficou de fora: o limite é de { $limit } casas.
word-has-no-letters = “{ $word }” ficou de fora: não tem letras.
word-starts-with-mark = “{ $word }” ficou de fora: começa com um sinal diacrítico. Digite a letra primeiro.
word-missing = A pista “{ $clue }” não tem palavra.
word-in-other-script = “{ $word }” ficou de fora: nem tudo está na escrita do idioma { $language }. Use uma só escrita por lista ou indique outro idioma.
word-undrawable = “{ $word }” ficou de fora: nenhuma das minhas fontes tem { $character }.
word-needs-clue = “{ $word }” ficou de fora: não tem pista e é curta demais para um anagrama. Adicione uma pista.

## Remarks on a list

note-line = Linha { $line }: { $reason }
note-title = Linha { $line }: “{ $text }” parece um título, então pulei.
note-lesson-heading = Linha { $line }: “{ $text }” parece um título, então dá nome a uma lição.
note-header = Linha { $line }: “{ $text }” dá nome às colunas, então pulei.
note-no-clue = Linha { $line }: “{ $text }” não tem pista. Considerei como uma palavra.
note-turned = Linha { $line }: “{ $text }” está na ordem contrária à do resto, então inverti.
note-duplicate = Linha { $line }: “{ $word }” repete a linha { $first }, então juntei as duas.
note-clue-shortened = Linha { $line }: cortei a pista no limite de { $limit } caracteres.
note-column-unused = A coluna { $column } não foi usada.
note-sheet = Das planilhas do arquivo, li: { $name }
note-doubt = Essa lista pode ser lida de mais de uma forma. Usei a primeira:
way = ({ $number }) { $entries }
note-preview = Li assim: { $entries }
note-language-assumed = Considerei que o idioma é { $language }. Você pode mudar isso com a opção language.
note-first-word-is-answer = Li a primeira palavra de cada linha como resposta e o resto como pista. Se as respostas forem linhas inteiras, termine cada uma com dois-pontos.
note-swapped = Nessa lista a pista parece vir primeiro, então usei o que vem depois como resposta.
note-zawgyi = A lista estava em Zawgyi, então converti para Unicode. Para mantê-la como está, escolha unicode na opção encoding.
note-zawgyi-mixed = A lista mistura Zawgyi e Unicode. Converti só as palavras em Zawgyi, como: { $words }
note-sampled = A lista tem { $total } palavras, então escolhi { $count }.
note-same-cells = “{ $word }” ficou de fora deste passatempo: tem as mesmas casas que “{ $other }”.
note-no-room = “{ $word }” ficou de fora: não cabe em { $size }.
note-no-room-count = Palavras da lição que não cabem em { $size }: { $count }.
note-clue-tells = A pista de “{ $word }” entrega “{ $other }”.
note-clue-undrawable = Nas imagens, vai faltar { $character } na pista de “{ $word }”, porque nenhuma das minhas fontes tem esse caractere.
note-themes-seated = Palavras temáticas encaixadas ({ $count } de { $total }): { $words }.
note-themes-count = Palavras temáticas encaixadas: { $count }.
note-themes-dropped = Estas palavras não couberam na grade: { $words }
note-lesson-in-play = Palavras desta lição que ficaram de fora por estarem em outro jogo aberto: { $count }.
note-no-sentence = Palavras sem frase de exemplo, cuja dica é só o significado: { $count }.
note-no-reading = Palavras sem leitura, cuja dica é só o significado: { $count }.
note-clues-unchecked = As dicas destas palavras vêm de um dicionário e não foram revisadas. Confira-as ou dê as suas: { $words }
note-scattered = Estas palavras têm poucas casas em comum, por isso mais de um terço fica solto. Outro tipo de grade serviria melhor.
note-more = …e mais { $count }.

## Puzzles on boards and paper

kind-crossword = Palavras cruzadas
kind-word-search = Caça-palavras
heading-across = Horizontais
heading-down = Verticais
heading-words = Palavras para encontrar
clue-anagram = Anagrama: { $cells }
clue-bonus = bônus
sheet-key = Gabarito
sheet-name = Nome
sheet-version = Versão { $number }
lesson-number = Lição { $number }
lesson-range = Lições { $first }–{ $last }
credit = Fonte: { $sources }

## Offline pages. A script fills their gaps, so they cannot choose a plural form. Keep the buttons short.

page-needs-script = Esta página precisa de JavaScript.
page-all-levels = Todos os níveis
page-next-level = Próximo nível
page-play-level = Jogar o nível { $number }
page-word-count = Palavras: { $count }
page-zoom = Zoom
page-previous-clue = Pista anterior
page-next-clue = Próxima pista
page-type-here = Digite
page-enter = Concluir esta palavra
page-cancel = Cancelar
page-check = Conferir
page-reveal = Revelar
page-clear = Limpar
page-word = Palavra
page-puzzle = Tudo
page-tally = { $count } de { $total }
page-bonus-words = ✦ Palavras bônus
page-about-bonus = Elas ficam nas casas cinza e só servem para ligar as outras. Dá para terminar sem elas.
page-help-crossword = Escolha uma casa ou uma pista. Depois digite a palavra, ou aperte { button-spell } e toque nas peças dela. Enter avança, ↑ e ↓ trocam de pista e Esc desfaz o que você digitou. Na grade, as setas movem e Espaço muda a direção.
page-help-search = Arraste ao longo de uma palavra, ou toque na primeira e na última casa dela. No teclado, as setas movem, Enter ou Espaço marca cada ponta e Esc cancela a seleção.
page-too-long = “{ $word }” é longa demais.
page-clashes = “{ $word }” não combina com as casas que já estão certas.
page-full-but-wrong = A grade está cheia, mas há algum erro. “{ page-check }” mostra onde.
page-wrong-in = Há algum erro em: { $clue }
page-is-right = Está certo.
page-right-so-far = Tudo certo até aqui.
page-nothing-to-check = Ainda não há nada para conferir.
page-choose-word = Escolha primeiro uma palavra da lista.
page-ask-reveal = Revelar toda a solução?
page-ask-clear = Limpar tudo e começar de novo?
page-all-revealed = Todas as palavras foram reveladas.
page-word-cleared = A palavra foi apagada.
page-cleared = Todas as respostas foram apagadas.
page-other-end = Agora escolha a outra ponta.
page-found = Encontrada: { $word }
page-found-already = Você já encontrou esta: { $word }
page-no-word = Essa não é uma das palavras.
page-not-straight = As palavras ficam em linha reta.
page-left-to-find = Palavras que faltam encontrar: { $count }.
page-still-hidden = Ela ainda está escondida. Casas: { $count }.
page-finished = O passatempo está concluído.
page-solved = Resolvido. Muito bem!
page-solution = Aqui está a solução
page-result = Palavras: { $total }. Reveladas: { $count }.
page-grid = Grade do passatempo
page-place = linha { $row }, coluna { $column }
page-empty = vazia
page-filled = preenchida
page-wrong = errada
page-right = certa
page-revealed = revelada

## Hints

hint-no-such-clue = Não há nenhuma pista “{ $clue }” em aberto. Indique uma como 3a (horizontal) ou 5d (vertical).
hint-nothing-left = Não posso revelar mais nada sem entregar uma palavra. /hint reveal:True revela uma inteira.

## Stats, in a picture: keep the labels short

stats-points = pontos
stats-known = palavras sabidas
stats-streak = dias seguidos
stats-calendar = Últimas { $weeks } semanas

## Dailies

time-malformed = “{ $text }” não é um horário. Use o formato de 24 horas, como 08:00 ou 19:30.
unknown-timezone = Não conheço o fuso horário “{ $text }”. Comece a digitar uma cidade e escolha na lista, como Asia/Seoul.
daily-heading = Desafio diário de { $date } · { $title }
daily-mix = novas: { $new }, de revisão: { $old }
daily-solo = Aperte Jogar para ter sua cópia privada. O relógio dispara quando você começar.
daily-together = Resolvam juntos no tópico.
daily-finishers = Concluíram: { $count }
daily-players = Jogaram: { $count }
daily-other-players = Também jogaram: { $count }
daily-finisher =
    { $member } · ⏱️ { $time } · { $hints ->
        [0] sem dicas
        [one] { $hints } dica
       *[other] { $hints } dicas
    } · 🔥 { $streak }
solution-comes = A solução sai com o próximo desafio diário: { $time }.
solution-withheld = A solução fica oculta até o próximo desafio diário começar.
daily-set = Vou publicar um desafio em { $channel } todos os dias às { $time } ({ $zone }). O próximo: { $next }.
daily-source = O passatempo: { $source }
daily-posting-now = O horário de hoje já passou, então vou publicar o de hoje agora.
daily-cannot-ping = Esse cargo não pode ser mencionado, então ninguém será notificado. Permita isso nas configurações do cargo.
daily-not-in-thread = Um desafio diário precisa de um canal, não de um tópico. Escolha um com a opção channel.
daily-needs-threads = Um desafio diário em grupo é jogado em um tópico, e este canal não aceita tópicos. Escolha um canal de texto com a opção channel.
daily-stopped = O desafio diário de { $channel } está desativado.
daily-none-here = { $channel } não tem desafio diário. /daily status mostra os que existem.
daily-none = Este servidor não tem desafio diário. Crie um com /daily set.
daily-status = Desafios diários deste servidor:
daily-summary = { $channel } · { $source } · { $time } ({ $zone }) · próximo: { $next }
daily-posted = ✅ Publicado o de { $date }.
recap-players = 👏 Da última vez: { $names }
recap-hardest = 🧩 A mais difícil: { $word } · { $clue }
recap-streak = 🔥 Este canal: { $count } dias seguidos
theme-review = Revisão
theme-mixed = De tudo um pouco
daily-shared = Seu resultado está no canal.
daily-ran-out = Todas as palavras já saíram, então agora é só revisão. Um moderador pode incluir outras com /daily set ou /deck add.
daily-try = Use /daily set de novo com uma destas opções: { $options }
daily-failed = ⚠️ O de { $date } não foi publicado: { $reason } Use /daily set para tentar de novo.

## Homework

homework-heading = Tarefa · { $title }
homework-open = Prazo: { $time }. Aperte { button-play } para ter sua cópia privada.
homework-who-sees = Quem passou esta tarefa e os moderadores vão ver até onde você chegou e quais palavras não acertou. Ninguém mais vai ver.
homework-closed-at = Encerrada: { $time }.
homework-set =
    Uma tarefa com { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    } está a caminho deste canal. Prazo: { $time }.
homework-how-to-follow = /homework report mostra quem fez o quê.
homework-in-utc = Este servidor não tem fuso horário, então os dias terminam pelo horário UTC. Defina um com /settings timezone.
homework-late = Essa tarefa foi encerrada. Aperte { button-solution } para ver as respostas.
homework-ended = A tarefa foi encerrada, e a solução está liberada.
homework-already-closed = Essa tarefa já foi encerrada.
homework-which = Há várias tarefas abertas aqui. Escolha uma com a opção homework.
homework-still-open = Essa tarefa ainda está aberta, e um jogo revelaria as palavras dela. Use /homework close para encerrá-la agora.
homework-no-misses = Não há palavras com erro suficientes para montar um jogo.
homework-none-here = Este canal ainda não teve nenhuma tarefa. Passe uma com /homework set ou indique uma na opção homework.
unknown-homework = Não existe a tarefa “{ $name }”. Escolha uma na lista da opção homework.
may-not-set-homework = Só os moderadores e o cargo indicado em /settings role podem passar tarefas.
homework-not-yours = Só quem passou essa tarefa, ou um moderador, pode fazer isso.
too-much-homework = Este servidor chegou ao limite de { $limit } tarefas abertas. Encerre uma primeiro.
homework-give-up-confirm = Desistir desta tarefa? Não dá para recomeçar.
homework-solution-withheld = A solução fica oculta até a tarefa ser encerrada.
homework-solution-comes = A solução sai quando a tarefa for encerrada: { $time }.
due-malformed = Não entendi o prazo “{ $text }”. Informe uma data como { $date }, um dia da semana como { $weekday } ou uma duração como 3d.
due-out-of-range = O prazo precisa estar no futuro, em até { $limit } dias. Informe uma data como { $date }, um dia da semana como { $weekday } ou uma duração como 3d.
weekdays = segunda, terça, quarta, quinta, sexta, sábado, domingo
tomorrow = amanhã
report-due = Prazo: { $time }
report-counts = Começaram: { $began } · Resolveram tudo: { $solved }
report-nobody = Ninguém começou ainda.
report-not-posted = ⚠️ Ela não foi publicada: { $reason }
report-most-missed = Palavras com mais erros
report-missed-by =
    { $count ->
        [one] { $count } não acertou
       *[other] { $count } não acertaram
    }
report-pupils = Palavras resolvidas, em ordem crescente
report-absent = Fizeram outras tarefas aqui, mas não começaram esta
report-chart = Alunos por palavras resolvidas
report-columns = Nome, ID do membro, Situação, Resolvidas, De, Dicas, Reveladas, Início, Última jogada, Não resolvidas
report-state-finished = concluída
report-state-revealed = concluída com { button-reveal }
report-state-playing = em andamento
report-state-gave-up = desistiu
report-state-unfinished = incompleta
report-state-absent = não iniciada

## Alone, in direct messages

started-here =
    Aqui está seu passatempo, com { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }.
needs-server = Isso só funciona em um servidor que tenha me adicionado.
stats-only-own = Aqui só posso mostrar as suas próprias estatísticas.
remind-set = Vou mandar uma mensagem direta para você às { $time } ({ $zone }) nos dias em que houver palavras para revisar. Para parar, use /remind off:True.
remind-none = Você não tem nenhum lembrete. Crie um assim: /remind time:18:00 timezone:Asia/Seoul
remind-stopped = Não vou mais mandar lembretes para você.
remind-needs-zone = Informe também seu fuso horário: digite uma cidade na opção timezone e escolha na lista.
reminder = Está na hora de revisar algumas das suas palavras.
reminder-line = { $language }: { $count }

## Matches

match-title = 🏁 Disputa · { $title }
match-made = Sua disputa está em { $channel }. Aperte { button-start } lá quando todos tiverem entrado.
match-rules = Rodadas: { $rounds }, de { $seconds } segundos cada. Todo mundo que acerta pontua.
match-how-to-answer = Responda em particular: aperte { button-answer } para digitar ou { button-spell } para tocar nas peças. Você tem três tentativas.
match-how-to-choose = Toque em uma das quatro alternativas. Você tem uma tentativa.
match-teams = Equipes: { $count }. A pontuação da equipe é a média dos seus membros.
match-team = { $colour } Equipe { $number }
match-players = Jogadores: { $count }
match-lobby-closes = Você também pode entrar depois: é só responder. Se não for iniciada, a disputa fecha { $time }.
match-joined = Você entrou. As rodadas vão aparecer neste canal.
match-joined-team = Você entrou: { $team }. As rodadas vão aparecer neste canal.
match-started = A disputa começou.
match-may-not-start = Só quem criou esta disputa, ou um moderador, pode iniciá-la.
match-round = Rodada { $round } de { $rounds }
match-ends = termina { $time }
match-next = Próxima rodada { $time }
match-had-it = ✅ Acertos: { $right } de { $players }.
match-right = ✅ Certo: { points }.
match-unranked = Estes pontos não contam para o ranking porque você trouxe a palavra ou a viu nas últimas 24 horas.
match-wrong = ❌ Não é essa.
match-tries = Tentativas restantes: { $count }.
match-no-tries = Você não tem mais tentativas nesta rodada.
match-already-right = Você já acertou esta. Espere a próxima rodada.
match-round-over = Essa rodada já acabou.
match-no-round = Não há nenhuma rodada aberta agora.
match-place = { $rank }º lugar de { $players }, com { points }
match-own-misses = Você não acertou estas. /practice vai trazê-las de volta.
match-not-joined = Você não participou desta disputa.
match-not-in-chat = 🤫 { $name }, em uma disputa nada do que é digitado aqui vale pontos, e todo mundo pode ler. Use os botões da rodada.
match-no-help = Uma disputa não tem dicas, e a folha de atividade só sai quando ela acaba.
match-unstarted = Esta disputa foi encerrada antes de começar.
match-deserted = Ninguém respondeu por três rodadas, então a disputa foi encerrada.
match-needs-crossword = Uma disputa precisa de palavras cruzadas, e esse arquivo é um caça-palavras.
match-too-few-choices = Não tenho palavras suficientes para oferecer quatro alternativas. Adicione mais ou não informe a opção answers.

## The board

someone = alguém
heading-solved = Resolvidas
page-number = Página { $page } de { $pages }
board-standings = Pontos
board-progress = Resolvidas: { $solved } de { $total }
board-solved = 🎉 Todas as { $total } resolvidas!
board-finished = Concluído, com { $solved } de { $total } resolvidas
board-ended = Jogo encerrado com { $solved } de { $total } resolvidas
board-timed-out = Jogo fechado com { $solved } de { $total } resolvidas
board-unranked = Fora do ranking: os pontos deste jogo não contam para o ranking.
board-partly-unranked = Parcialmente fora do ranking: palavras vistas ou que renderam pontos nas últimas 24 horas não contam para o ranking.
board-alt = { $title }: uma grade de { $size } casas. { $progress }
how-to-type = Digite uma resposta neste canal.
how-to-press = Aperte Responder ou use /guess para dar uma resposta.
how-to-play-solo = Toque em { button-answer } para digitar.
how-to-spell = Sem o teclado certo? Aperte { button-spell } e toque nas casas.
how-readings-work = Quando a dica dá o som, letras latinas não contam. Digite na escrita original, ou toque em { button-spell } e escolha as casas.
how-to-find = Diga onde está cada palavra: a palavra e uma ponta (apple b3), ou as duas pontas (b3 f3).
how-bonus-works = ✦ marca uma palavra bônus: vale pontos, mas o jogo termina sem ela.
how-to-go-on = /print cria uma folha de atividade deste passatempo.

## Buttons (80 characters at most) and forms (45)

button-answer = Responder
button-spell = Soletrar
button-hint = Dica
button-reveal = Revelar
button-undo = Desfazer
button-next-clue = Próxima
button-choose-clue = Pistas
button-board = Tabuleiro
button-give-up = Desistir
button-keep-playing = Continuar jogando
button-more-clues = Mais pistas
button-page = Ir para a página { $page }
button-again = Jogar de novo
button-next-lesson = Próxima lição
button-misses = Praticar as que faltaram
button-class-misses = Criar jogo com as que faltaram
button-practise = Praticar { $language }
button-stop-reminders = Desativar lembretes
button-play = Jogar
button-solution = Solução
button-share = Compartilhar
button-join = Entrar
button-start = Começar
button-own-result = Meu resultado
button-thread = Começar em um tópico
button-another-way = Ler de outra forma
button-in-letters = Usar uma grade de letras
button-word-search = Fazer um caça-palavras
button-edit = Editar a lista
button-remove = Remover o baralho
button-daily-off = Desativar: { $time } · { $source }
button-use-language = Falar português neste servidor
button-server-settings = Usar as configurações do servidor
button-forget = Apagar meus dados
form-answer = Qualquer resposta vale em qualquer campo
form-find = Palavra e posição, como: apple b3
form-words = Palavras e pistas, uma por linha
form-words-example =
    gato: um bicho que ronrona
    urso polar: um caçador branco
form-language = Idioma (opcional)

## Starting and playing

started =
    Seu passatempo está em { $channel }, com { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }.
started-with-bridges = Palavras bônus adicionadas para ligá-las: { $count }.
started-by-supplier = Você trouxe estas palavras: pode jogar, mas seus pontos aqui não contam para o ranking.
board-delayed = O Discord está lento, então o tabuleiro chega daqui a pouco.
board-moved = O tabuleiro está no fim do canal.
cannot-tick = Não consigo pôr ✅ nas respostas certas aqui, mas elas valem pontos mesmo assim.
one-source = Escolha uma só fonte de palavras: words, file, deck ou topic.
lesson-or-topic = Escolha uma lição ou um tema, não os dois.
file-names-a-path = Esse arquivo busca as palavras em outro. Envie o outro ou coloque as palavras neste.
download-failed = Não consegui baixar esse arquivo do Discord. Anexe-o de novo.
which-way = Qual é a forma certa de ler sua lista? Cada resposta vem antes da sua pista.
game-begun = Alguém já jogou nessa partida. Termine-a ou use /end, e repita o comando.
deck-changed = Esse baralho mudou desde então. Envie a lista de novo.
channel-has-game = Já tem um jogo neste canal. Termine-o, use /end ou comece o seu em um tópico.
thread-has-game = Já tem um jogo neste tópico. Termine-o ou use /end.
voice-chat-has-game = Já tem um jogo neste canal. Termine-o ou use /end.
draft-gone = Esse pedido expirou. Use o comando de novo.
no-game = Não há jogo em andamento aqui. Comece um com /crossword ou /wordsearch.
daily-not-begun = Primeiro toque em { button-play } no passatempo de hoje.
game-elsewhere = Não há jogo aberto aqui, mas há um em { $channel }.
game-gone = Esse jogo não existe mais. Comece outro com /crossword.
game-over = Esse jogo já acabou.
already-done = Isso já foi feito.
may-not-start = Neste servidor, só alguns membros podem começar um jogo em grupo. Você ainda pode jogar por conta própria com /practice solo:True.
may-not-end = Só quem começou este jogo, ou um moderador, pode encerrá-lo.
give-up-confirm = Desistir deste passatempo diário? Não dá para recomeçar.
solo-ends-by-button = Não há jogo compartilhado aqui. Para encerrar o seu, use /board e toque em { button-give-up }.
ended = O jogo acabou.
points =
    { $points ->
        [0] 0 pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
guess-right = ✅ { $guess }: { points }.
guess-unranked = ✅ { $guess }: { points }, fora do ranking porque você já viu as palavras.
guess-late = ✅ { $guess }: { $points }, fora do ranking porque este desafio já fechou.
guess-scored-before = ✅ { $guess }: { points }, fora do ranking porque você já pontuou com essa palavra nas últimas 24 horas.
guess-rest = ⏳ Você poderá responder de novo { $time }.
guess-cooling = ⏳ { $guess }: sem avaliação durante seu tempo de espera, que termina { $time }.
guess-over-limit = ⏳ Foram erros demais. Neste jogo, agora você tem uma tentativa a cada { $seconds } segundos.
guess-empty = Digite uma resposta em pelo menos um campo.
guess-just-taken = 👍 { $guess }: certo, mas alguém acertou logo antes de você.
guess-close-article = 🤏 { $guess }: palavra certa, artigo errado.
guess-close-tone = 🤏 { $guess }: quase, mas um tom está errado.
guess-close-mark = 🤏 { $guess }: quase, mas um acento ou sinal está errado.
guess-close-cell = 🤏 { $guess }: quase, mas uma casa está errada.
guess-close-letter = 🤏 { $guess }: quase, mas uma letra está errada.
guess-is-clue = ✍️ { $guess }: isso é só a pista. Digite a palavra na escrita própria dela, ou com outra grafia.
guess-recalled = 🔎 { $guess }: é essa a palavra, e vale 1 ponto. Agora ache onde ela está.
guess-wrong = ❌ { $guess }: não é uma das respostas.
guess-needs-script = ✍️ { $guess }: neste jogo, só valem respostas na escrita do próprio idioma.
guess-synonym = 🔁 { $guess }: sentido certo, mas é outra palavra.
guess-taken = ☑️ { $guess }: já foi resolvida.
guess-needs-place = 📍 { $guess }: diga onde começa ou termina, como apple b3.
guess-wrong-place = 📍 { $guess }: palavra certa, lugar errado.
hint-across = 💡 Veja a { $number } horizontal.
hint-down = 💡 Veja a { $number } vertical.
hint-so-far = { $clue } · { $cells }
hint-marked = 💡 A palavra { $number } começa em { $square }.
hints-left = Dicas que você ainda tem neste jogo: { $count }.
hints-used = Você já usou suas { $limit } dicas deste jogo. /hint reveal:True revela uma palavra.
reveals-used = Você já revelou suas { $limit } palavras deste jogo.
revealed = 🏳️ { $number } é **{ $word }** · { $clue }
tiles-how = Toque nas casas que faltam, em ordem. Uma peça pode ser usada duas vezes. As peças valem metade dos pontos.
tiles-tries = Tentativas com peças que restam para esta palavra: { $count }.
tiles-spent = Você não tem mais tentativas com peças para esta palavra. Ainda dá para digitá-la ou revelá-la com /hint reveal:True.
tiles-spent-solo = Você não tem mais tentativas com peças para esta palavra. Ainda dá para digitá-la ou apertar { button-reveal }.
tiles-close = 🤏 { $guess }: quase, mas a casa { $cell } está errada.
note-practice = Palavras para revisar neste passatempo: { $count } de { $total }.
practice-resumed = Este é o seu treino em andamento. Termine ou desista para começar outro.
nothing-to-print = Este canal ainda não teve nenhum passatempo. Comece um com /crossword.
print-clue-too-tall = A pista { $number } ocupa mais de uma página. Encurte-a.
print-too-long = As pistas passariam do limite de { $limit } páginas. Encurte-as.
versions-over-limit = Um PDF comporta no máximo { $limit } versões de um passatempo com até { $words } palavras.
too-few-versions = Grades diferentes que estas palavras renderam: só { $count }. Peça menos versões ou use mais palavras.
printed-with-key = Aqui está a folha de atividade, com o gabarito em uma página separada.
printed-without-key = Aqui está a folha de atividade. O gabarito e o banco de palavras poderão ser impressos quando o jogo acabar.
printed-daily = Aqui está a folha. O gabarito e o banco de palavras saem com o próximo passatempo diário.

## Trouble

permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-attach-files = Anexar arquivos
permission-add-reactions = Adicionar reações
permission-read-history = Ver histórico de mensagens
permission-create-threads = Criar tópicos públicos
permission-send-in-threads = Enviar mensagens em tópicos
permissions-missing = Não tenho estas permissões em { $channel }: { $permissions }. Quem gerencia o canal pode concedê-las em Editar canal, Permissões.
needs-manage-server = Isso exige a permissão Gerenciar servidor.
post-forbidden = Não tenho permissão para publicar lá. Preciso de { permission-view-channel }, { permission-send-messages }, { permission-attach-files } e { permission-read-history } e, para tópicos, { permission-create-threads } e { permission-send-in-threads }.
post-refused = O Discord recusou a publicação ({ $reason }).
channel-gone = Esse canal não existe mais.
discord-unavailable = O Discord não respondeu. Tente de novo daqui a pouco.
too-many-puzzles = Isso passa do limite de { $limit } passatempos por minuto. Tente de novo daqui a pouco.
busy = Estou ocupado agora. Tente de novo daqui a pouco.
fault = Algo deu errado do meu lado. Tente de novo daqui a pouco.

## Standings

leaderboard-title = Ranking
leaderboard-empty = Ainda não há pontos. Comece um jogo com /crossword.
leaderboard-hidden = Você está fora do ranking e dos resultados diários deste servidor. Volte com /leaderboard hide:False.
leaderboard-shown = Você aparece no ranking deste servidor.
stats-alt = { $name }. Pontos: { $points }. Palavras sabidas: { $known }. Dias seguidos: { $streak }.
stats-hardest = Suas palavras mais difíceis, que /practice vai trazer de volta:
stats-hidden = Esse membro mantém as estatísticas privadas.
forget-confirm = Isso apaga para sempre seu nome e seus pontos, sequências, jogos individuais, resultados de tarefas e histórico de treino em todos os servidores, além do seu lembrete e dos seus baralhos privados. Os baralhos que você adicionou a um servidor continuam nele. Para apenas sair do ranking, use /leaderboard hide:True.
forget-leaves-posts = As mensagens de jogos encerrados e de passatempos diários anteriores ficam nos canais.
forgotten = Seus dados foram apagados.

## Decks and settings

unknown-deck = Não há um baralho chamado “{ $name }” aqui. /deck list mostra os que existem.
deck-gone = Esse baralho foi removido.
deck-needs-name = O baralho precisa de um nome.
deck-none = Não há baralhos aqui. Adicione um com /deck add.
deck-list = Baralhos ({ $count }):
deck-line = **{ $name }** · { $language } · palavras: { $count } · { $owner }
deck-added = Salvei “{ $name }”. Palavras novas: { $count }. No total: { $total }. Jogue com a opção deck de /crossword, /practice ou /daily set.
deck-lessons = Lições: { $count }. Veja a lista com /deck show e jogue uma com a opção lesson.
deck-lesson-runs = As lições { $first } a { $last } são as palavras dele em ordem, de vinte em vinte.
deck-updated = Palavras que já estavam nele e agora têm as pistas desta lista: { $count }.
deck-replaced = Palavras que ele tinha e que esta lista substitui: { $count }.
deck-not-replaced = O baralho não mudou, porque parte da nova lista ficaria de fora. Corrija primeiro isto:
deck-other-language = Esse baralho está em { $language }. Não informe o idioma ou escolha outro nome.
deck-not-yours = Só o dono de “{ $name }”, ou um moderador, pode alterá-lo.
deck-confirm-removal = Remover “{ $name }” para sempre? Palavras nele: { $count }.
deck-removed = Removi “{ $name }”.
deck-exported = Aqui está “{ $name }”, para abrir em uma planilha ou importar no Anki.
deck-fed-a-daily = Um desafio diário usava esse baralho. Escolha outro com /daily set ou desative o desafio com /daily off.
deck-seen = Por um dia, seus pontos com estas palavras não contarão para o ranking.
deck-in-game = As palavras desse baralho estão em um jogo ainda em andamento, e outro tabuleiro as revelaria. Termine esse jogo ou use /practice solo:True.
deck-in-daily = As palavras desse baralho estão em um desafio diário ou uma tarefa em andamento, e outro jogo as revelaria. Use outro baralho até o encerramento, ou resolva esse passatempo e depois use /practice solo:True.
lesson-in-play = As palavras dessa lição estão em um jogo ainda aberto, e outro tabuleiro as entregaria. Termine esse jogo ou escolha outra lição.
too-many-decks = O limite de { $limit } baralhos foi atingido. Remova um primeiro.
decks-too-big = Os baralhos daqui passariam do limite de { $limit } MB. Remova um primeiro.
too-many-blocked = Um servidor pode bloquear no máximo { $limit } palavras.
settings-heading = Configurações deste servidor. Para mudar uma, informe a opção dela em /settings; auto redefine um idioma.
settings-channel-heading = Configurações de { $channel } e dos tópicos dele. 📌 marca as que são do próprio canal.
settings-own-channels = Canais com configurações próprias: { $channels }
settings-not-for-channel = Um canal pode ter valores próprios de language, clues, strictness e cooldown. Defina os outros sem a opção channel.
language-set = Agora falo português com todos neste servidor. Para desfazer, use /settings interface:auto.
seconds = { $seconds } s
on = ativado
off = desativado

## Help

help =
    { "**" }Começar**
    `/crossword language:Korean lesson:1` começa o curso embutido. Para sua lista, adicione `words` ou `file`.

    { "**" }Responder**
    { $how } Sem teclado para o idioma, use letras latinas ou aperte { button-spell }.
    ✅ vale pontos · 👍 certo, mas em segundo · 🤏 quase · 🔁 sentido certo, mas outra palavra · ⏳ tempo de espera

    { "**" }Continue jogando**
help-moderators =
    { "**" }Moderadores**
    `/daily set` publica um desafio por dia, `/deck add` salva uma lista, `/homework set` passa uma lição para uma turma e `/settings` define os padrões.
help-credits = Palavras de WordNet, Wiktionary, Unicode CLDR, JMdict e EDICT (EDRDG), CC-CEDICT e WikDict. Algumas pistas foram escritas por um modelo. Emojis do Twemoji. Esta tradução foi feita por um modelo de linguagem.
locale-name = Português

## Descriptions of commands and options, and the names of choices: 100 characters at most

command-crossword = Comece um jogo de palavras cruzadas, em qualquer idioma
command-wordsearch = Comece um caça-palavras, em qualquer idioma
command-match = Jogue palavras cruzadas uma pista por vez: todo mundo que acerta pontua
command-guess = Responda em particular
command-hint = Revele um pouco de uma palavra
command-board = Traga o tabuleiro para o fim do canal
command-end = Encerre o jogo e veja a solução
command-leaderboard = Veja quem tem mais pontos
command-stats = Veja pontos, palavras sabidas e sequência
command-daily = Publique um desafio por dia
command-daily-set = Crie ou altere o desafio diário de um canal
command-daily-status = Veja os desafios diários deste servidor e os que falharam
command-daily-off = Desative o desafio diário de um canal
command-deck = Gerencie as listas de palavras salvas neste servidor
command-deck-add = Salve uma lista de palavras ou amplie uma
command-deck-list = Liste os baralhos deste servidor
command-deck-show = Veja as palavras de um baralho
command-deck-export = Baixe um baralho em CSV, para o Anki ou uma planilha
command-deck-remove = Remova um baralho
command-practice = Jogue palavras cruzadas com as palavras que você está quase esquecendo
command-print = Receba o passatempo deste canal, ou uma lição, como folha de atividade em PDF
command-homework = Dê um passatempo como tarefa a uma turma e veja quem fez
command-homework-set = Publique um passatempo que cada aluno resolve em particular
command-homework-report = Veja quem começou, até onde chegou e as palavras com mais erros
command-homework-close = Encerre uma tarefa agora e libere a solução
command-remind = Receba uma mensagem direta nos dias em que houver palavras para revisar
command-settings = Veja ou altere as configurações deste servidor
command-forget-me = Apague tudo o que o bot guardou sobre você
command-help = Como jogar
option-language = O idioma das respostas
option-words = Suas próprias palavras, assim: gato:ele mia; tigre:um grande felino
option-file = Uma lista (texto, CSV, planilha, Anki, JSON) ou um passatempo pronto (ipuz, puz)
option-deck = Uma lista de palavras salva
option-topic = Um tema das palavras integradas
option-lesson = Uma lição do curso ou do baralho: número, intervalo como 1-7 ou nome
option-style = O formato da grade
option-show = O que o tabuleiro lista
option-level = A dificuldade
option-count = Quantas palavras
option-seconds = Segundos por rodada (20 por padrão)
option-teams = Em quantas equipes dividir os jogadores
option-answers = Como os jogadores respondem
option-size = Casas de cada lado
option-height = Linhas, se a grade não for quadrada
option-clues = O idioma das dicas embutidas, ou figuras, frases ou leituras
option-bridges = Máximo de palavras bônus a adicionar para interligar sua lista
option-case = Maiúsculas ou minúsculas na grade
option-encoding = Para uma lista digitada em uma fonte antiga birmanesa ou nepalesa
option-answer = Sua resposta; no caça-palavras, com a posição (apple b3)
option-clue = Qual pista, como 3a (horizontal) ou 5d (vertical)
option-reveal = Revelar a palavra inteira, sem ganhar pontos
option-period = Quais pontos contar
option-only-language = Contar só este idioma
option-hide = Saia do ranking ou volte para ele
option-member = De quem mostrar as estatísticas
option-time = Quando publicar, no formato de 24 horas, como 08:00
option-timezone = O fuso horário; digite uma cidade
option-channel = Qual canal, se não for este
option-mode = Uma cópia privada por pessoa ou um tabuleiro compartilhado
option-ping = Um cargo para mencionar
option-due = O prazo: uma data como 2027-03-15, um dia da semana como sexta, ou 3d
option-homework = Qual tarefa, se não for a mais recente deste canal
option-remind-time = Quando lembrar você, no formato de 24 horas, como 18:00
option-remind-off = Desativar os lembretes
option-deck-lesson = A lição a que estas palavras pertencem
option-show-lesson = Ir para esta lição
option-settings-channel = Definir language, clues, strictness ou cooldown só para este canal
option-server-timezone = O fuso horário do servidor, para as tarefas; digite uma cidade
option-only-channel = Contar só este canal e os tópicos dele
option-first-lesson = A lição inicial; depois o desafio diário vai avançando
option-pace = Dias para cada lição
option-deck-name = O nome do baralho
option-replace = Trocar as palavras do baralho por esta lista, em vez de acrescentar
option-solo = Pratique em particular, por conta própria
option-paper = O tamanho do papel
option-word-bank = Listar as respostas acima das pistas
option-versions = Quantas grades diferentes com as mesmas palavras, para ninguém colar do colega
option-default-language = O idioma usado quando nenhum é informado
option-interface = O idioma que o bot fala aqui
option-strictness = O quanto a resposta precisa ser exata
option-cooldown = Segundos após pontuar em que as respostas do membro não são avaliadas
option-threads = Começar todo jogo em um tópico
option-starters = Quem pode começar jogos em grupo
option-starter-role = Permitir que só este cargo e os moderadores comecem jogos em grupo
option-block = Palavras a excluir dos passatempos integrados, separadas por vírgulas
option-unblock = Uma palavra para permitir de novo
choice-freeform = Forma livre
choice-mini = Mini
choice-british = Britânico
choice-american = Americano
choice-wordsearch = Caça-palavras
choice-easy = Fácil
choice-medium = Médio
choice-hard = Difícil
choice-clues = Pistas
choice-words = Palavras
choice-upper = Maiúsculas
choice-lower = Minúsculas
choice-unicode = Unicode (nunca converter)
choice-zawgyi = Zawgyi (birmanês)
choice-preeti = Preeti (nepalês)
choice-pictures = Imagens
choice-sentences = Frases
choice-readings = Leituras
choice-week = Esta semana
choice-month = Este mês
choice-all = Desde o início
choice-solo = Individual
choice-together = Em grupo
choice-type = Digitar ou tocar nas peças
choice-choose = Escolher uma de quatro
choice-a4 = A4
choice-letter = Carta (EUA)
choice-auto = Automático
choice-lenient = Aceitar respostas romanizadas
choice-script = Só a escrita própria do idioma
choice-exact = Escrita própria, com acentos exatos
choice-everyone = Todos
choice-moderators = Moderadores
topic-animals = Animais
topic-food = Comidas e bebidas
topic-nature = Natureza
topic-body = O corpo
topic-people = Pessoas
topic-clothes = Roupas
topic-home = Casa
topic-school = Escola
topic-work = Trabalho
topic-travel = Viagens
topic-city = Na cidade
topic-sport = Esportes
topic-arts = Artes
topic-time = Tempo e calendário
topic-colours = Cores
topic-technology = Tecnologia

## The course's lessons

lesson-1 = Cumprimentos
lesson-2 = Pessoas
lesson-3 = Perguntas
lesson-4 = Números
lesson-5 = Família
lesson-6 = Comidas e bebidas
lesson-7 = Primeiros verbos
lesson-8 = Os dias
lesson-9 = Primeiros adjetivos
lesson-10 = Em casa
lesson-11 = Meu dia
lesson-12 = As horas
lesson-13 = Cores e formas
lesson-14 = O corpo
lesson-15 = Na cidade
lesson-16 = Como chegar
lesson-17 = Frases úteis
lesson-18 = Na escola
lesson-19 = Roupas
lesson-20 = Frutas e legumes
lesson-21 = Quantidades
lesson-22 = Compras
lesson-23 = Meios de transporte
lesson-24 = Meses e estações
lesson-25 = Tempo e clima
lesson-26 = Animais domésticos
lesson-27 = Profissões
lesson-28 = Sentimentos
lesson-29 = Palavrinhas úteis
lesson-30 = Tempo livre
lesson-31 = No restaurante
lesson-32 = Saúde
lesson-33 = Viagens
lesson-34 = Falar e pensar
lesson-35 = Coisas da casa
lesson-36 = Natureza
lesson-37 = Esportes
lesson-38 = Celulares e computadores
lesson-39 = Descrevendo coisas
lesson-40 = Na cozinha
lesson-41 = Em movimento
lesson-42 = No trabalho
lesson-43 = Descrevendo pessoas
lesson-44 = Tarefas domésticas
lesson-45 = Música e arte
lesson-46 = Animais selvagens
lesson-47 = Festas
lesson-48 = Estudos
lesson-49 = Materiais
lesson-50 = O mundo
