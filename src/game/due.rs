//! When homework is due, from what its setter typed.

use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;

use super::schedule::{self, Day, Timetable};
use super::{DAY, Time};
use crate::language::loose;
use crate::limits::HOMEWORK_DAYS;
use crate::locale::{Argument, Locale, Phrase, phrase, shorten};
use crate::text::{ascii_digits, pattern};

const END_OF_DAY: &str = "23:59";

static SPAN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^([0-9]{1,4}) ?(h|hours?|d|days?|w|weeks?)$"));
static DATE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})$"));
static WITH_TIME: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+) ([0-9]{1,2}:[0-9]{2})$"));

/// A span counts from now. A date or a weekday lasts to its end in this zone, unless a time follows it.
pub fn deadline(typed: &str, zone: &str, now: Time) -> Result<Time, Phrase> {
    let text = loose(&ascii_digits(typed));
    let (day_text, time) = match WITH_TIME.captures(&text) {
        Some(found) => (found[1].to_owned(), found[2].to_owned()),
        None => (text.clone(), END_OF_DAY.to_owned()),
    };
    let timetable = Timetable::new(&time, zone)?;
    let today = timetable.day_at(now);
    let date = schedule::date(today + 7).to_string();
    let weekday =
        Argument::translated(|locale| format!("{} 18:00", weekday_name(today + 3, locale)));
    let on_day = || Some(timetable.opening(day(&day_text, today)?));
    match span(&text).map(|seconds| now + seconds).or_else(on_day) {
        None => Err(phrase!(
            "due-malformed",
            text = shorten(typed, 40),
            date = date,
            weekday = weekday
        )),
        Some(at) if at <= now || at > now + (HOMEWORK_DAYS + 1) * DAY => Err(phrase!(
            "due-out-of-range",
            limit = HOMEWORK_DAYS,
            date = date,
            weekday = weekday
        )),
        Some(at) => Ok(at),
    }
}

/// The next seven days, as pairs of a label and a date.
pub fn suggestions(zone: &str, now: Time, locale: Locale) -> Result<Vec<(String, String)>, Phrase> {
    let today = Timetable::new(END_OF_DAY, zone)?.day_at(now);
    let pair = |day: Day| {
        let date = schedule::date(day).to_string();
        (format!("{} · {date}", weekday_name(day, locale)), date)
    };
    Ok((today + 1..=today + 7).map(pair).collect())
}

fn span(text: &str) -> Option<Time> {
    let found = SPAN.captures(text)?;
    let unit = match &found[2][..1] {
        "h" => 60 * 60,
        "d" => DAY,
        _ => 7 * DAY,
    };
    Some(found[1].parse::<Time>().ok()? * unit)
}

fn day(text: &str, today: Day) -> Option<Day> {
    // Only with the year first: 03/04 is March in one country and April in the next.
    if let Some(found) = DATE.captures(text) {
        let date = Date::new(
            found[1].parse().ok()?,
            found[2].parse().ok()?,
            found[3].parse().ok()?,
        );
        return Some(schedule::day_of(date.ok()?));
    }
    if text == "today" {
        return Some(today);
    }
    // A weekday is never today: on a Friday, "Friday" is a week away.
    let in_locale = |locale: Locale| {
        let is_named = |&day: &Day| {
            let name = loose(&weekday_name(day, locale));
            text.split('-').next() == Some(&name)
                || (text.len() >= 3 && name.starts_with(text) && locale.tag() == "en")
        };
        let tomorrow = (loose(&locale.plain(&phrase!("tomorrow"))) == text).then_some(today + 1);
        tomorrow.or_else(|| (today + 1..=today + 7).find(is_named))
    };
    Locale::all().find_map(in_locale)
}

fn weekday_name(day: Day, locale: Locale) -> String {
    let names = locale.plain(&phrase!("weekdays"));
    let from_monday = (day - schedule::monday_of(day)) as usize;
    names
        .split(", ")
        .nth(from_monday)
        .unwrap_or_default()
        .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A Friday in UTC, and already Saturday in Seoul.
    const NOW: &str = "2027-03-26T20:00Z";

    fn at(text: &str) -> Time {
        text.parse::<jiff::Timestamp>().unwrap().as_second()
    }

    #[test]
    fn a_date_a_weekday_or_a_span_is_read_in_the_servers_zone() {
        let cases = [
            ("3d", "UTC", "2027-03-29T20:00Z"),
            ("2 weeks", "UTC", "2027-04-09T20:00Z"),
            ("12H", "UTC", "2027-03-27T08:00Z"),
            ("Friday", "UTC", "2027-04-02T23:59Z"),
            ("sat", "UTC", "2027-03-27T23:59Z"),
            ("sat", "Asia/Seoul", "2027-04-03T14:59Z"),
            ("miercoles", "UTC", "2027-03-31T23:59Z"),
            ("segunda-feira", "UTC", "2027-03-29T23:59Z"),
            ("월요일", "Asia/Seoul", "2027-03-29T14:59Z"),
            ("monday 9:00", "Europe/London", "2027-03-29T08:00Z"),
            ("tomorrow", "UTC", "2027-03-27T23:59Z"),
            ("2027-03-26", "UTC", "2027-03-26T23:59Z"),
            ("Monday · 2027-03-29", "UTC", "2027-03-29T23:59Z"),
            ("2027/4/1 18:30", "UTC", "2027-04-01T18:30Z"),
        ];
        for (typed, zone, due) in cases {
            assert_eq!(deadline(typed, zone, at(NOW)), Ok(at(due)), "{typed}");
        }
    }

    #[test]
    fn a_refusal_shows_what_would_do() {
        for typed in [
            "soon",
            "03/04",
            "2027-02-30",
            "",
            "3",
            "0d",
            "2027-03-25",
            "9999w",
        ] {
            let refusal = deadline(typed, "UTC", at(NOW)).unwrap_err().to_string();
            assert!(
                refusal
                    .contains("2027-04-02, a weekday such as Monday 18:00, or a span such as 3d"),
                "{refusal}"
            );
        }
    }

    #[test]
    fn every_suggestion_is_read_in_every_language() {
        for locale in Locale::all() {
            for (label, date) in suggestions("UTC", at(NOW), locale).unwrap() {
                let name = label.split(" · ").next().unwrap();
                assert_eq!(
                    deadline(name, "UTC", at(NOW)),
                    deadline(&date, "UTC", at(NOW)),
                    "{label}"
                );
            }
        }
    }
}
