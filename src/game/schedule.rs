//! When a daily is due, and how long a streak is. Days are local dates, never spans of 24 hours.

use jiff::Timestamp;
use jiff::civil::{self, Date};
use jiff::tz::{self, TimeZone};

use super::{DAY, Time};
use crate::locale::{Phrase, phrase, shorten};

/// A date, as days since 1 January 1970.
pub type Day = i64;

const EPOCH: Date = civil::date(1970, 1, 1);

/// Countries and large cities after which no zone is named.
const PLACES: [(&str, &str); 16] = [
    ("india", "Asia/Kolkata"),
    ("delhi", "Asia/Kolkata"),
    ("new_delhi", "Asia/Kolkata"),
    ("mumbai", "Asia/Kolkata"),
    ("bengaluru", "Asia/Kolkata"),
    ("china", "Asia/Shanghai"),
    ("beijing", "Asia/Shanghai"),
    ("korea", "Asia/Seoul"),
    ("myanmar", "Asia/Yangon"),
    ("mandalay", "Asia/Yangon"),
    ("thailand", "Asia/Bangkok"),
    ("hanoi", "Asia/Ho_Chi_Minh"),
    ("spain", "Europe/Madrid"),
    ("france", "Europe/Paris"),
    ("germany", "Europe/Berlin"),
    ("italy", "Europe/Rome"),
];

#[derive(Clone, Debug)]
pub struct Timetable {
    time: civil::Time,
    zone: TimeZone,
}

impl Timetable {
    pub fn new(time: &str, zone: &str) -> Result<Self, Phrase> {
        let digits = crate::text::ascii_digits(time.trim());
        let parts = digits
            .split_once([':', '.', '：'])
            .filter(|(_, minute)| minute.len() == 2);
        let parsed = parts.and_then(|(hour, minute)| {
            civil::Time::new(hour.parse().ok()?, minute.parse().ok()?, 0, 0).ok()
        });
        let found = find_zone(zone);
        Ok(Self {
            time: parsed.ok_or_else(|| phrase!("time-malformed", text = shorten(time, 20)))?,
            zone: found.ok_or_else(|| phrase!("unknown-timezone", text = shorten(zone, 40)))?,
        })
    }

    /// For a caller who needs only dates.
    pub fn in_zone(zone: &str) -> Result<Self, Phrase> {
        Self::new("00:00", zone)
    }

    /// Such as `2027-03-26 20:00`.
    pub fn local_time(&self, moment: Time) -> String {
        let local = Timestamp::from_second(moment).map(|at| self.zone.to_datetime(at));
        local
            .map(|at| at.strftime("%Y-%m-%d %H:%M").to_string())
            .unwrap_or_default()
    }

    pub fn time(&self) -> String {
        self.time.strftime("%H:%M").to_string()
    }

    pub fn zone(&self) -> &str {
        self.zone.iana_name().unwrap_or("UTC")
    }

    pub fn day_at(&self, now: Time) -> Day {
        let offset =
            Timestamp::from_second(now).map_or(0, |now| self.zone.to_offset(now).seconds());
        (now + Time::from(offset)).div_euclid(DAY)
    }

    /// A time that the clocks skip falls just after the gap, and one that they repeat on its first turn.
    pub fn opening(&self, day: Day) -> Time {
        self.zone
            .to_timestamp(date(day).to_datetime(self.time))
            .map_or(Time::MAX, Timestamp::as_second)
    }

    /// The first day whose puzzle opens after this moment.
    pub fn next_day(&self, now: Time) -> Day {
        (self.day_at(now) - 1..)
            .find(|&day| self.opening(day) > now)
            .unwrap_or_default()
    }

    /// When the next puzzle opens. Moving the time later must not promise a second for a date that is taken.
    pub fn next_opening(&self, now: Time, last_taken: Option<Day>) -> Time {
        let first_free = last_taken.map_or(Day::MIN, |day| day + 1);
        self.opening(self.next_day(now).max(first_free))
    }

    /// The day to post for now: today's once its time has passed, or yesterday's if that opened
    /// minutes ago, as one set for 23:59 may have.
    pub fn due_day(&self, now: Time) -> Option<Day> {
        const GRACE: Time = 30 * 60;
        let latest = self.next_day(now) - 1;
        (latest >= self.day_at(now) || now - self.opening(latest) < GRACE).then_some(latest)
    }
}

pub fn date(day: Day) -> Date {
    EPOCH.saturating_add(jiff::SignedDuration::from_secs(day.saturating_mul(DAY)))
}

pub fn day_of(date: Date) -> Day {
    date.duration_since(EPOCH).as_secs() / DAY
}

pub fn monday_of(day: Day) -> Day {
    day - Day::from(date(day).weekday().to_monday_zero_offset())
}

pub fn first_of_month(day: Day) -> Day {
    day - Day::from(date(day).day()) + 1
}

fn as_in_zone_names(typed: &str) -> String {
    typed.trim().to_lowercase().replace(' ', "_")
}

/// By its name, or by a place's alone.
fn find_zone(typed: &str) -> Option<TimeZone> {
    let typed = as_in_zone_names(typed);
    let by_place = || {
        let known = PLACES.iter().find(|(place, _)| *place == typed);
        let city = format!("/{typed}");
        let name = match known {
            Some((_, zone)) => (*zone).to_owned(),
            None => zones_like(&city).find(|name| name.to_lowercase().ends_with(&city))?,
        };
        tz::db().get(&name).ok()
    };
    let found = tz::db().get(&typed).ok().or_else(by_place);
    found.filter(|zone| zone.iana_name().is_some())
}

/// The zones whose names hold this text, after those of the places that begin with it.
pub fn zones_like(typed: &str) -> impl Iterator<Item = String> {
    let typed = as_in_zone_names(typed);
    let places = PLACES.iter().filter(|(place, _)| place.starts_with(&typed));
    let mut zones: Vec<String> = places.map(|(_, zone)| (*zone).to_owned()).collect();
    zones.dedup();
    let names = tz::db().available().map(|name| name.to_string());
    let others = names.filter(|name| name.to_lowercase().contains(&typed) && !zones.contains(name));
    zones.extend(Vec::from_iter(others));
    zones.into_iter()
}

/// The run of consecutive days that is still alive: it reaches `today`, or the day before.
pub fn streak(days_newest_first: &[Day], today: Day) -> usize {
    let Some(&last) = days_newest_first.first().filter(|&&last| last >= today - 1) else {
        return 0;
    };
    days_newest_first
        .iter()
        .zip(0..)
        .take_while(|&(&day, back)| day == last - back)
        .count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Time {
        text.parse::<Timestamp>().unwrap().as_second()
    }

    #[test]
    fn an_opening_follows_the_local_clock() {
        let cases = [
            ("08:00", "Europe/London", "2027-03-27T08:00Z"),
            ("08:00", "europe/london", "2027-03-28T07:00Z"),
            ("7:00", "Asia/Yangon", "2027-03-28T00:30Z"),
            ("01:30", "Europe/London", "2027-03-28T01:30Z"),
            ("01:30", "Europe/London", "2027-10-31T00:30Z"),
        ];
        for (time, zone, opening) in cases {
            assert_eq!(
                Timetable::new(time, zone)
                    .unwrap()
                    .opening(at(opening) / DAY),
                at(opening)
            );
        }
        for (time, zone) in [
            ("24:00", "UTC"),
            ("8", "UTC"),
            ("08:00", "Mars/Olympus"),
            ("08:00", "Etc/Unknown"),
        ] {
            assert!(Timetable::new(time, zone).is_err());
        }
    }

    #[test]
    fn a_place_names_its_zone() {
        for (place, zone) in [
            ("Madrid", "Europe/Madrid"),
            ("new york", "America/New_York"),
            ("Delhi", "Asia/Kolkata"),
        ] {
            assert_eq!(Timetable::in_zone(place).unwrap().zone(), zone);
            assert_eq!(zones_like(place).next().unwrap(), zone);
        }
    }

    #[test]
    fn a_year_has_each_date_once_in_awkward_zones() {
        let zones = "Europe/London Asia/Yangon Asia/Kathmandu Australia/Lord_Howe Pacific/Chatham Pacific/Kiritimati Pacific/Pago_Pago \
                     America/Santiago America/Havana America/St_Johns America/Nuuk Africa/Casablanca Africa/Cairo Antarctica/Troll";
        for (zone, time) in zones.split(' ').flat_map(|zone| {
            ["00:00", "00:30", "02:30", "08:00", "23:30", "23:59"].map(|time| (zone, time))
        }) {
            let timetable = Timetable::new(time, zone).unwrap();
            let first = timetable.next_day(at("2027-01-01T00:00Z"));
            let mut now = timetable.opening(first);
            for day in first..first + 366 {
                assert_eq!(
                    [timetable.due_day(now), timetable.due_day(now + 120)],
                    [Some(day); 2],
                    "{zone} {time} {}",
                    date(day)
                );
                assert_ne!(timetable.due_day(now - 1), Some(day));
                now = timetable.opening(timetable.next_day(now));
            }
        }
    }

    #[test]
    fn a_streak_survives_until_a_whole_day_is_missed() {
        assert_eq!(
            [10, 11, 12].map(|today| streak(&[10, 9, 8, 6], today)),
            [3, 3, 0]
        );
    }
}
