//! A homework's report, laid out for a phone: the class first, and then its pupils a page at a time.

use std::collections::BTreeMap;

use serenity::all::CreateAttachment;

use crate::discord::board;
use crate::discord::buttons::Button;
use crate::discord::call::{Call, Response};
use crate::discord::markup::{escape, fitting, length, say, small, timestamp};
use crate::discord::names;
use crate::discord::reply::{CONTENT_CHARACTERS, Reply};
use crate::game::report::{ClassReport, Pupil, PupilState};
use crate::host::{Error, HomeworkReport, Names, Result};
use crate::id::{DailyId, MemberId};
use crate::locale::{Locale, Phrase, phrase, shorten};
use crate::render;

const PAGE_PUPILS: usize = 15;
const MISSES_SHOWN: usize = 5;
const ABSENT_CHARACTERS: usize = 200;

pub async fn show(call: &Call, id: DailyId, page: usize) -> Result<Response> {
    let report = call.host().homework_report(&call.actor, id).await?;
    let pupils = report.class.pupils.iter().map(|pupil| pupil.member);
    let members: Vec<MemberId> = pupils.chain(report.absent.iter().copied()).collect();
    let names = names::of(&call.bot, call.actor.place.server, &members).await?;
    let locale = call.locale;
    let draw = move || reply(&report, &names, page, locale);
    Ok(call.host().draw(draw).await??.into())
}

fn reply(report: &HomeworkReport, names: &Names, page: usize, locale: Locale) -> Result<Reply> {
    let class = &report.class;
    let id = report.homework.id;
    let pages = class.pupils.len().div_ceil(PAGE_PUPILS).max(1);
    let page = page % pages;
    let mut lines = heading(report, locale);
    if page == 0 {
        lines.extend(most_missed(class, locale));
    }
    lines.extend(pupils(class, names, page, locale));
    if pages > 1 {
        lines.push(small(&say(locale, &board::page_number(page, pages))));
    }
    if page == 0 {
        lines.extend(absent(&report.absent, names, locale));
    }
    let mut reply = Reply::text(fitting(locale, &lines, CONTENT_CHARACTERS));
    reply.buttons = board::page_buttons(|page| Button::ReportPage(id, page), page, pages, locale);
    if class.most_missed().len() > 1 {
        reply
            .buttons
            .push(Button::ClassMisses(id).labelled(locale, &phrase!("button-class-misses")));
    }
    let name_of = |member| names.of(member).unwrap_or_default().to_owned();
    let csv = render::report::csv(class, &report.absent, name_of, &report.zone, locale);
    reply.files.push(CreateAttachment::bytes(
        csv.map_err(Error::fault)?,
        "homework.csv",
    ));
    if pages > 1 {
        let chart = CreateAttachment::bytes(render::report::chart(class, locale), "homework.png");
        reply
            .files
            .push(chart.description(locale.plain(&phrase!("report-chart"))));
    }
    Ok(reply)
}

fn heading(report: &HomeworkReport, locale: Locale) -> Vec<String> {
    let homework = &report.homework;
    let title = board::occasion_title(homework.occasion, &homework.view, locale);
    let time = timestamp(report.closes_at);
    let when = match homework.is_closed {
        true => phrase!("homework-closed-at", time = time),
        false => phrase!("report-due", time = time),
    };
    let pupils = &report.class.pupils;
    let solved = pupils
        .iter()
        .filter(|pupil| pupil.misses.is_empty())
        .count();
    let counts = match pupils.len() {
        0 => phrase!("report-nobody"),
        began => phrase!("report-counts", began = began, solved = solved),
    };
    let mut lines = vec![
        format!("**{}**", say(locale, &title)),
        small(&say(locale, &when)),
    ];
    if let Some(reason) = &report.failure {
        lines.push(say(locale, &phrase!("report-not-posted", reason = reason)));
    }
    lines.push(say(locale, &counts));
    lines
}

fn section(title: String, lines: Vec<String>) -> Vec<String> {
    if lines.is_empty() {
        return lines;
    }
    [vec![format!("\n**{title}**")], lines].concat()
}

fn most_missed(class: &ClassReport, locale: Locale) -> Vec<String> {
    let mut lines = Vec::new();
    for (word, count) in class.most_missed().into_iter().take(MISSES_SHOWN) {
        lines.push(format!(
            "**{}** {} · {}",
            escape(&shorten(&word.spelling, 30)),
            escape(&shorten(&word.clue, 24)),
            say(locale, &phrase!("report-missed-by", count = count))
        ));
    }
    section(say(locale, &phrase!("report-most-missed")), lines)
}

fn pupils(class: &ClassReport, names: &Names, page: usize, locale: Locale) -> Vec<String> {
    let line = |pupil: &Pupil| {
        let (sign, _) = sign(pupil);
        let name = names::show(names, pupil.member, locale);
        let mut line = format!(
            "{sign} **{}/{}** {name}",
            class.solved_by(pupil),
            class.required
        );
        if pupil.hints > 0 {
            line = format!("{line} · 💡{}", pupil.hints);
        }
        line
    };
    let on_page = class
        .pupils
        .iter()
        .skip(page * PAGE_PUPILS)
        .take(PAGE_PUPILS);
    let mut lines: Vec<String> = on_page.clone().map(line).collect();
    let signs: BTreeMap<&str, Phrase> = on_page.map(sign).collect();
    let key: Vec<String> = signs
        .iter()
        .map(|(sign, meaning)| format!("{sign} {}", say(locale, meaning)))
        .collect();
    if !key.is_empty() {
        lines.push(small(&key.join(" · ")));
    }
    section(say(locale, &phrase!("report-pupils")), lines)
}

/// With what it means.
fn sign(pupil: &Pupil) -> (&'static str, Phrase) {
    match pupil.state {
        PupilState::Finished if pupil.misses.is_empty() => ("✅", phrase!("report-state-finished")),
        PupilState::Finished => ("☑️", phrase!("report-state-revealed")),
        PupilState::Playing => ("✏️", phrase!("report-state-playing")),
        PupilState::GaveUp => ("🏳️", phrase!("report-state-gave-up")),
        PupilState::Unfinished => ("⌛", phrase!("report-state-unfinished")),
    }
}

fn absent(members: &[MemberId], names: &Names, locale: Locale) -> Vec<String> {
    let all: Vec<String> = members
        .iter()
        .map(|&member| names::show(names, member, locale))
        .collect();
    let listed = fitting(locale, &all, ABSENT_CHARACTERS).replace('\n', ", ");
    let lines = Vec::from_iter((length(&listed) > 0).then_some(listed));
    section(say(locale, &phrase!("report-absent")), lines)
}
