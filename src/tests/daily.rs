//! The daily puzzle, and the calendar.

use super::{coach::solve, memory::Memory, rig::Rig};
use crate::play::Today;

#[test]
fn the_daily_puzzle_is_everybodys_and_a_missed_day_ends_the_streak() {
    let memory = Memory::default();
    let mut games = Vec::new();
    for (seed, (day, streak)) in
        [(20_000, 1), (20_000, 1), (20_001, 2), (20_000, 2), (20_002, 3), (20_004, 1)].into_iter().enumerate()
    {
        let mut rig = Rig::launch(&memory, |launch| launch.seed = seed as u64);
        rig.app.insert_resource(Today(day));
        rig.click("puzzles");
        rig.click("puzzle-daily");
        games.push(rig.game());
        solve(&mut rig);
        rig.says(&format!("Streak: {streak} day"));
    }
    assert!(games[0] == games[1] && games[1] != games[2]);
}

#[test]
fn a_list_drawn_yesterday_opens_todays_puzzle() {
    let mut rig = Rig::new();
    rig.click("puzzles");
    rig.pause();
    rig.app.insert_resource(Today(1));
    rig.tap_at(rig.place_of("puzzle-daily"));
    rig.settle();
    assert_eq!(rig.address(), "daily/1");
}
