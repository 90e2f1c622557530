//! Streaks and the calendar: no clock harms them, and years of them stay small.

use orbita::{
    engine::{Chance, Tier},
    model::{
        PuzzleName,
        save::{Attempt, SaveData},
    },
};

const TODAY: u32 = 20_000;

fn solve(data: &mut SaveData, day: u32) {
    data.progress.note_puzzle(
        PuzzleName::Daily(day, Tier::Medium),
        Attempt::Solved { is_quickest: true, late: false },
    );
    *data = SaveData::from_stored(&data.to_stored()).unwrap();
}

#[test]
fn a_streak_goes_on_after_puzzles_solved_under_a_wrong_clock() {
    for wrong in [0, TODAY - 400, TODAY - 2, TODAY + 3, TODAY + 400, u32::MAX - 20] {
        let mut data = SaveData::default();
        (TODAY - 30..=TODAY).for_each(|day| solve(&mut data, day));
        solve(&mut data, wrong);
        assert_eq!(data.progress.streak(TODAY), 31, "{wrong}");
        assert!(data.progress.day(TODAY).is_on_time && data.progress.day(wrong).is_on_time);
        solve(&mut data, TODAY + 1);
        assert_eq!(data.progress.streak(TODAY + 1), 32, "{wrong}");
        assert!(data.to_json().contains("\"streak\": 32"), "{wrong}");
    }
}

#[test]
fn format_1_opens_whatever_day_its_clock_wrote() {
    let json = format!(r#"{{"version":1,"progress":{{"last_daily":{},"streak":1}}}}"#, u32::MAX);
    assert!(SaveData::from_json(&json).unwrap().progress.day(u32::MAX).is_on_time);
}

#[test]
fn ten_years_of_every_kind_of_day_take_under_twenty_kilobytes_and_read_back() {
    let (mut data, mut chance) = (SaveData::default(), Chance::new(1));
    let solved = |late| Attempt::Solved { is_quickest: true, late };
    for day in TODAY..TODAY + 3653 {
        for _ in 0..6 {
            let attempt = chance.pick(&[Attempt::Missed(0), Attempt::Helped, solved(true), solved(false)]);
            data.progress
                .note_puzzle(PuzzleName::Daily(day, chance.pick(&Tier::ALL).unwrap()), attempt.unwrap());
        }
    }
    assert!(data.to_json().len() < 20_000, "{}", data.to_json().len());
    assert!(data.progress.dailies_solved() > 3653 && data.progress.best_streak() > 10);
    assert_eq!(SaveData::from_export(data.to_json().to_uppercase().as_bytes()), Ok(data));
}

#[test]
fn a_calendar_that_cannot_be_read_is_refused_by_name() {
    for (first, line) in [(0, "04"), (0, "0w0"), (0, "0g0"), (u32::MAX, "040040")] {
        let json = format!(r#"{{"version":2,"progress":{{"calendar":{{"{first}":"{line}"}}}}}}"#);
        assert!(SaveData::from_json(&json).unwrap_err().to_string().contains("calendar"), "{line}");
    }
}

#[test]
fn two_tabs_lose_no_try_and_no_solve() {
    let [mut one, mut other] = [SaveData::default(), SaveData::default()];
    solve(&mut one, TODAY);
    other.progress.note_puzzle(PuzzleName::Daily(TODAY, Tier::Hard), Attempt::Missed(0));
    other.merge(&one);
    one.merge(&other);
    assert_eq!(one.progress, other.progress);
    assert_eq!((one.progress.daily(TODAY, Tier::Hard).misses, other.progress.streak(TODAY)), (1, 1));
}
