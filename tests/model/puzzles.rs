//! How hard the next puzzle is, and how each day went.

use orbita::{
    engine::{Game, Rules, Tier},
    model::{
        PuzzleName,
        save::{Attempt, Daily, Progress, SaveData},
    },
};

const CLEAN: Attempt = Attempt::Solved { is_quickest: true, late: false };
const UNCLEAN: Attempt = Attempt::Solved { is_quickest: false, late: false };

fn length_after(progress: &mut Progress, rules: Rules, attempts: &[Attempt]) -> u8 {
    for &attempt in attempts {
        progress.note_puzzle(PuzzleName::InSeries(rules, progress.puzzles_solved(rules)), attempt);
    }
    progress.puzzle_length(rules)
}

#[test]
fn clean_solves_make_puzzles_longer_and_misses_shorter() {
    let mut progress = Progress::default();
    let mut after = |attempts: &[Attempt]| length_after(&mut progress, Rules::Orbit, attempts);
    assert_eq!(after(&[UNCLEAN; 30]), 3);
    assert_eq!(after(&[CLEAN; 4]), 5);
    assert_eq!(after(&[Attempt::Missed(0), Attempt::Missed(1), Attempt::Missed(2), UNCLEAN]), 4);
    assert_eq!(after(&[CLEAN; 300]), 9);
    assert_eq!(after(&[Attempt::Missed(0)]), 8);
    assert_eq!(after(&[Attempt::Missed(0); 20]), 3);
    assert_eq!(
        [2, 2, 2].map(|count| length_after(&mut progress, Rules::Classic, &[CLEAN; 2][..count])),
        [3, 5, 5]
    );
}

#[test]
fn a_save_of_format_1_goes_on_at_its_length() {
    let json = r#"{"version":1,"progress":{"puzzles":{"orbit":7,"nudge":40}}}"#;
    let progress = SaveData::from_json(json).unwrap().progress;
    assert_eq!([Rules::Orbit, Rules::Nudge].map(|rules| progress.puzzle_length(rules)), [5, 9]);
}

#[test]
fn a_day_stays_as_it_went_and_only_recent_days_are_written_out() {
    let mut data = SaveData::default();
    for attempt in [Attempt::Missed(0), CLEAN, Attempt::Helped, Attempt::Missed(0)] {
        data.progress.note_puzzle(PuzzleName::Daily(100, Tier::Medium), attempt);
    }
    assert_eq!(data.progress.daily(100, Tier::Medium), Daily { solved: true, helped: false, misses: 1 });
    (101..500)
        .for_each(|day| data.progress.note_puzzle(PuzzleName::Daily(day, Tier::Medium), Attempt::Helped));
    assert!(data.to_json().matches("helped").count() == 32 && data.progress.daily(101, Tier::Medium).helped);
}

#[test]
fn the_last_twenty_missed_wins_are_kept_each_once() {
    let game =
        |index: usize| Game::parse(Rules::Classic, &format!("{}{}", index / 7 + 1, index % 7 + 1)).unwrap();
    let mut progress = Progress::default();
    (0..25).chain([10]).for_each(|index| progress.note_missed_win(&game(index)));
    let kept = (5..25).filter(|&index| index != 10).chain([10]).map(|index| game(index).position());
    assert_eq!(Vec::from_iter(progress.missed_wins()), Vec::from_iter(kept));
}
