//! The day changes, and it is not the same day everywhere.

use super::{
    coach::{saved_game, solve},
    memory::Memory,
    puzzles::on_day,
};
use crate::play::Today;

#[test]
fn a_daily_from_further_east_is_the_same_puzzle_and_counts_for_its_day() {
    let shared = on_day(&Memory::default(), 20_001, "daily").game();
    let mut rig = on_day(&Memory::default(), 20_000, "puzzles");
    rig.paste("#daily/20001");
    assert_eq!(rig.game(), shared);
    rig.says("Puzzle of 5 Oct");
    solve(&mut rig);
    on_day(&rig.memory, 20_001, "puzzles").says("Daily puzzle. solved, Streak: 1 day");
}

#[test]
fn a_screen_that_is_open_at_midnight_is_as_if_it_were_opened_after() {
    let memory = saved_game();
    solve(&mut on_day(&memory, 20_000, "daily"));
    on_day(&memory, 20_000, "resume").play_out();
    for (before, after) in [
        ("rules-orbit", "rules-orbit"),
        ("games", "games"),
        ("puzzles", "puzzles"),
        ("daily", "puzzles daily-1"),
    ] {
        let mut rig = on_day(&memory, 20_000, before);
        let yesterday = rig.text();
        rig.app.insert_resource(Today(20_001));
        rig.settle();
        assert_eq!(rig.text(), on_day(&memory, 20_001, after).text());
        assert!(rig.text() != yesterday || before == "rules-orbit", "{before}");
    }
}
