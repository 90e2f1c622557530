//! No clock harms a streak.

use orbita::model::{
    PuzzleName,
    save::{Attempt, SaveData},
};

const TODAY: u32 = 20_000;

fn solve(data: &mut SaveData, day: u32) {
    data.progress.note_puzzle(PuzzleName::Daily(day), Attempt::Solved { is_quickest: true, late: false });
    *data = SaveData::from_stored(&data.to_stored()).unwrap();
}

#[test]
fn a_streak_goes_on_after_puzzles_solved_under_a_wrong_clock() {
    for wrong in [0, TODAY - 400, TODAY - 2, TODAY + 3, TODAY + 400, u32::MAX - 20] {
        let mut data = SaveData::default();
        (TODAY - 30..=TODAY).for_each(|day| solve(&mut data, day));
        solve(&mut data, wrong);
        assert_eq!(data.progress.streak(TODAY), 31, "{wrong}");
        assert!(data.progress.is_in_a_streak(TODAY) && data.progress.is_in_a_streak(wrong));
        solve(&mut data, TODAY + 1);
        assert_eq!(data.progress.streak(TODAY + 1), 32, "{wrong}");
        assert!(data.to_json().contains("\"streak\": 32"), "{wrong}");
    }
}

#[test]
fn format_1_opens_whatever_day_its_clock_wrote() {
    let json = format!(r#"{{"version":1,"progress":{{"last_daily":{},"streak":1}}}}"#, u32::MAX);
    assert!(SaveData::from_json(&json).unwrap().progress.is_in_a_streak(u32::MAX));
}
