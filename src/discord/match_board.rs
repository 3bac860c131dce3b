//! A match's one live message: its lobby, each round and its result, and the podium.

use std::collections::BTreeMap;

use serenity::all::CreateButton;

use super::buttons::Button;
use super::markup::{countdown, escape, fitting, medal, say, small};
use super::reply::{CONTENT_CHARACTERS, Reply};
use super::{clues, names};
use crate::game::matches::{Phase, RoundResult, Score};
use crate::game::{Clue, Ending, MatchView, Time, View};
use crate::host::Names;
use crate::id::{GameId, MemberId};
use crate::locale::{Argument, Locale, Phrase, phrase, shorten};
use crate::render::PLAYER_EMOJI;

const NAMES_IN_LOBBY: usize = 24;
const SCORES_AFTER_ROUND: usize = 5;
const SCORES_AT_END: usize = 10;

pub struct MatchBoard<'a> {
    pub game: GameId,
    pub view: &'a View,
    pub state: &'a MatchView,
    pub names: &'a Names,
    /// On whether its points are ranked.
    pub notice: Option<Phrase>,
    pub locale: Locale,
}

/// Those whom the message names.
pub fn members_shown(state: &MatchView) -> Vec<MemberId> {
    let count = match state.phase {
        Phase::Lobby { .. } => NAMES_IN_LOBBY,
        Phase::Round { .. } => 0,
        Phase::Pause { .. } => SCORES_AFTER_ROUND,
        Phase::Over => SCORES_AT_END,
    };
    let shown = state.scores.iter().take(count);
    shown.map(|score| score.member).collect()
}

impl MatchBoard<'_> {
    /// Without its picture.
    pub fn reply(&self) -> Reply {
        let button = |button: Button, label| button.labelled(self.locale, &phrase!(label));
        let (lines, buttons) = match &self.state.phase {
            Phase::Lobby { closes_at } => (
                self.lobby(*closes_at),
                vec![
                    button(Button::Join(self.game), "button-join"),
                    button(Button::StartMatch(self.game), "button-start"),
                ],
            ),
            Phase::Round {
                clue,
                ends_at,
                choices,
            } => (
                self.round(*clue, *ends_at),
                self.round_buttons(*clue, choices),
            ),
            Phase::Pause { until } => (self.pause(*until), Vec::new()),
            Phase::Over if self.state.last.is_none() => (self.podium(), Vec::new()),
            Phase::Over => (
                self.podium(),
                vec![button(Button::OwnResult(self.game), "button-own-result")],
            ),
        };
        Reply {
            buttons,
            ..Reply::text(fitting(self.locale, &lines, CONTENT_CHARACTERS))
        }
    }

    fn say(&self, phrase: &Phrase) -> String {
        say(self.locale, phrase)
    }

    fn title(&self) -> String {
        let title = match self.view.title.as_str() {
            "" => self.view.language.name_in(self.locale),
            title => title,
        };
        format!(
            "**{}**",
            self.say(&phrase!("match-title", title = shorten(title, 100)))
        )
    }

    fn lobby(&self, closes_at: Time) -> Vec<String> {
        let MatchView {
            rules,
            rounds,
            scores,
            ..
        } = self.state;
        let how = match rules.has_choices {
            true => phrase!("match-how-to-choose"),
            false => phrase!("match-how-to-answer"),
        };
        let mut lines = vec![
            self.title(),
            self.say(&phrase!(
                "match-rules",
                rounds = *rounds,
                seconds = rules.seconds
            )),
            self.say(&how),
        ];
        lines.extend(
            rules
                .teams
                .map(|count| self.say(&phrase!("match-teams", count = count))),
        );
        lines.push(format!(
            "\n**{}**",
            self.say(&phrase!("match-players", count = scores.len()))
        ));
        let named = &scores[..scores.len().min(NAMES_IN_LOBBY)];
        let mut by_team: BTreeMap<Option<usize>, Vec<String>> = BTreeMap::new();
        for score in named {
            let name = names::show(self.names, score.member, self.locale);
            by_team.entry(score.team).or_default().push(name);
        }
        lines.extend(
            by_team
                .into_iter()
                .map(|(team, names)| in_team(team, names.join(", "))),
        );
        lines.extend(self.more(scores.len() - named.len()));
        let closing = phrase!("match-lobby-closes", time = countdown(closes_at));
        let notes = self.notice.iter().chain([&closing]);
        lines.extend(notes.map(|note| small(&self.say(note))));
        lines
    }

    fn round_number(&self) -> String {
        let number = phrase!(
            "match-round",
            round = self.state.round,
            rounds = self.state.rounds
        );
        format!("**{}**", self.say(&number))
    }

    fn round(&self, clue: usize, ends_at: Time) -> Vec<String> {
        let clue = &self.view.clues[clue];
        let ends = self.say(&phrase!("match-ends", time = countdown(ends_at)));
        vec![
            format!("{} · {ends}", self.round_number()),
            format!("### {}", clues::open_line(self.view, clue)),
            format!("## {}", escape(&clues::pattern(&self.view.cells_of(clue)))),
        ]
    }

    fn round_buttons(&self, clue: usize, choices: &[String]) -> Vec<CreateButton> {
        if choices.is_empty() {
            return answer_buttons(self.game, clue, self.locale);
        }
        let choice = |(index, label): (usize, &String)| {
            Button::Choose(self.game, clue, index).with_text(label)
        };
        choices.iter().enumerate().map(choice).collect()
    }

    fn pause(&self, until: Time) -> Vec<String> {
        let mut lines = vec![self.round_number()];
        if let Some(last) = self.state.last {
            let clue = &self.view.clues[last.clue];
            lines.push(format!(
                "## {}",
                escape(clue.answer.as_deref().unwrap_or_default())
            ));
            lines.push(escape(&clue.text));
            lines.push(self.how_many(last));
        }
        lines.extend(self.standings(SCORES_AFTER_ROUND));
        lines.push(small(
            &self.say(&phrase!("match-next", time = countdown(until))),
        ));
        lines
    }

    fn podium(&self) -> Vec<String> {
        let mut lines = vec![self.title()];
        match (self.view.ending, self.state.last) {
            (_, None) => lines.push(self.say(&phrase!("match-unstarted"))),
            (Some(Ending::TimedOut), _) => lines.push(self.say(&phrase!("match-deserted"))),
            (_, Some(last)) if !self.state.misses.contains(&last) => {
                lines.push(format!(
                    "{} · {}",
                    word_line(&self.view.clues[last.clue]),
                    self.how_many(last)
                ));
            }
            _ => {}
        }
        if self.state.last.is_some() {
            lines.extend(self.standings(SCORES_AT_END));
        }
        if !self.state.misses.is_empty() {
            lines.push(format!(
                "\n**{}**",
                self.say(&phrase!("report-most-missed"))
            ));
        }
        for miss in &self.state.misses {
            let word = word_line(&self.view.clues[miss.clue]);
            lines.push(format!("{word} · ✅ {}/{}", miss.right, miss.players));
        }
        if !self.view.credit.is_empty() {
            lines.push(small(
                &self.say(&phrase!("credit", sources = &self.view.credit)),
            ));
        }
        lines
    }

    fn how_many(&self, result: RoundResult) -> String {
        self.say(&phrase!(
            "match-had-it",
            right = result.right,
            players = result.players
        ))
    }

    fn standings(&self, count: usize) -> Vec<String> {
        let mut lines = Vec::new();
        let teams = self.state.teams.iter().filter(|team| team.members > 0);
        let best = self.state.teams.first().map_or(0.0, |team| team.mean);
        for team in teams {
            let has_won = self.state.phase == Phase::Over && team.mean >= best && best > 0.0;
            let cup = if has_won { " 🏆" } else { "" };
            lines.push(format!(
                "{} · **{:.1}**{cup}",
                self.say(&team_name(team.number)),
                team.mean
            ));
        }
        let scores = &self.state.scores;
        let scorers = scores.iter().filter(|score| score.points > 0);
        if !lines.is_empty() {
            lines.push(String::new());
        }
        for score in scorers.clone().take(count) {
            let rank = match medal(score.rank) {
                Some(medal) => medal.to_owned(),
                None => format!("{}\\.", score.rank),
            };
            lines.push(format!(
                "{rank} {} · **{}**",
                self.player(score),
                score.points
            ));
        }
        lines.extend(self.more(scorers.count().saturating_sub(count)));
        if !lines.is_empty() {
            lines.insert(
                0,
                format!("\n**{}**", self.say(&phrase!("board-standings"))),
            );
        }
        lines
    }

    fn more(&self, count: usize) -> Option<String> {
        (count > 0).then(|| small(&self.say(&phrase!("note-more", count = count))))
    }

    fn player(&self, score: &Score) -> String {
        in_team(
            score.team,
            names::show(self.names, score.member, self.locale),
        )
    }
}

fn in_team(team: Option<usize>, names: String) -> String {
    match team {
        Some(team) => format!("{} {names}", colour(team)),
        None => names,
    }
}

pub fn answer_buttons(game: GameId, clue: usize, locale: Locale) -> Vec<CreateButton> {
    vec![
        Button::RoundAnswer(game, clue).labelled(locale, &phrase!("button-answer")),
        Button::RoundSpell(game, clue).labelled(locale, &phrase!("button-spell")),
    ]
}

/// A word whose round is over, with its clue.
pub fn word_line(clue: &Clue) -> String {
    let word = escape(clue.answer.as_deref().unwrap_or_default());
    format!("**{word}** · {}", escape(&shorten(&clue.text, 60)))
}

pub fn own_score(score: Score, locale: Locale) -> String {
    let own = phrase!(
        "match-place",
        rank = score.rank,
        players = score.players,
        points = score.points
    );
    let mut parts = vec![say(locale, &own)];
    parts.extend(score.team.map(|team| say(locale, &team_name(team))));
    parts.join(" · ")
}

pub fn team_name(team: usize) -> Phrase {
    let colour = Argument::Markup(colour(team).to_owned());
    phrase!("match-team", colour = colour, number = team + 1)
}

fn colour(team: usize) -> &'static str {
    PLAYER_EMOJI[team % PLAYER_EMOJI.len()]
}
