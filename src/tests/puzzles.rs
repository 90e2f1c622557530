//! Puzzles: the series, the daily one, and the calendar.

use bevy::prelude::default;

use super::{
    coach::{opening, ranked, saved_game, solve},
    defence::defend,
    memory::Memory,
    rig::Rig,
};
use crate::{
    engine::{Rules, Verdict},
    platform::native::clipboard::text_of,
    play::Today,
    view::{
        page::Phase,
        shell::{Delivery, Reply, Request},
    },
};

fn miss(rig: &mut Rig) {
    rig.play(&ranked(rig)[0].0.to_string());
    rig.says("lets the win slip");
    rig.click("try-again");
}

#[test]
fn puzzles_get_longer_with_clean_solves_and_shorter_with_a_miss() {
    let memory = saved_game();
    let (game, mut rig) = (memory.data().unfinished, Rig::on(&memory));
    rig.click("puzzles");
    for &rules in Rules::ALL {
        rig.click(&format!("puzzle-{rules}"));
        rig.says("Win in 3");
        for number in 1..=4 {
            assert_eq!(rig.address().starts_with("block/"), number == 3);
            if number == 3 {
                defend(&mut rig, true)
            } else {
                solve(&mut rig)
            }
            rig.click("next-puzzle");
        }
        rig.says("Win in 5");
        miss(&mut rig);
        solve(&mut rig);
        rig.says("In the next one, you defend.");
        let progress = memory.data().progress;
        assert_eq!(progress.puzzle_length(rules), if rules == Rules::Classic { 3 } else { 4 });
        assert_eq!(progress.puzzles_solved(rules), 4);
        rig.click("back");
    }
    assert!(memory.data().unfinished == game && memory.data().stats == default());
}

#[test]
fn a_slower_win_is_told_apart() {
    let mut rig = opening(&Memory::default(), "puzzle/nudge-1");
    let (given, mut was_told) = (rig.game(), false);
    while rig.phase() == Phase::Turn {
        was_told |= rig.text().contains("That still wins. There is a quicker way: a win in 3.");
        let (slowest, _) = ranked(&rig).into_iter().find(|&(_, verdict)| verdict > Verdict::Draw).unwrap();
        rig.play(&slowest.to_string());
    }
    rig.says(&format!(
        "Won, in {} moves. There is a quicker way",
        rig.game().moves().len() - given.moves().len()
    ));
    assert!(was_told && !rig.text().contains("Solved") && rig.has("next-puzzle"));
    rig.click("find-quicker");
    assert_eq!(rig.game(), given);
    solve(&mut rig);
}

pub fn on_day(memory: &Memory, day: u32, clicks: &str) -> Rig {
    let mut rig = Rig::on(memory);
    rig.app.insert_resource(Today(day));
    clicks.split(' ').for_each(|id| rig.click(id));
    rig
}

#[test]
fn the_daily_result_can_be_shared_and_names_no_move() {
    let mut rig = on_day(&Memory::default(), 20_812, "daily");
    miss(&mut rig);
    solve(&mut rig);
    rig.click("share");
    let text = "Four in Orbit, 25 Dec 2026: I solved the daily puzzle (win in 5) in 2 tries. Streak: 1 day";
    let share = Request::Share { message: text.into(), link: "daily/20812".into() };
    assert_eq!(rig.requests().pop(), Some(share.clone()));
    rig.deliver(Delivery::NotCopied(text.into()));
    rig.says(text);
    rig.click("done");
    rig.says("Daily puzzle. Streak: 1 day. Solved in the last 7 days: 1");
    rig.click("daily");
    rig.says("You have solved this one");
    rig.click("share");
    assert_eq!(rig.requests().pop(), Some(share.clone()));
}

#[test]
fn a_hint_in_the_daily_warns_first_and_the_day_is_shown_as_helped() {
    let memory = Memory::default();
    let mut rig = on_day(&memory, 20_000, "daily hint");
    rig.says("shown as helped");
    rig.click("cancel");
    assert!(!memory.data().progress.daily(20_000).helped);
    on_day(&memory, 20_000, "daily hint show-hint");
    let mut rig = on_day(&memory, 20_000, "daily");
    solve(&mut rig);
    on_day(&memory, 20_000, "puzzles").says("solved with a hint, Streak: 1");
}

#[test]
fn a_missed_day_of_the_week_can_be_played_and_mends_no_streak() {
    let memory = Memory::default();
    for (day, clicks) in [(20_000, "daily"), (20_002, "daily"), (20_002, "puzzles daily-1")] {
        solve(&mut on_day(&memory, day, clicks));
    }
    let mut rig = on_day(&memory, 20_002, "puzzles");
    rig.says("solved, Streak: 1 day");
    rig.says("5 Oct. solved later | 4 Oct. solved |");
    for (asked, opened) in [(19_996, 19_996), (19_995, 20_002), (20_004, 20_004), (20_005, 20_002)] {
        rig.paste(&format!("#daily/{asked}"));
        assert_eq!(rig.address(), format!("daily/{opened}"));
        assert_eq!(rig.text().contains("That day’s puzzle is not open"), asked != opened);
    }
}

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

#[test]
fn a_shared_daily_opens_that_days_puzzle_tomorrow() {
    let mut rig = on_day(&Memory::default(), 20_000, "daily");
    let shared = rig.game();
    solve(&mut rig);
    rig.click("share");
    let text = text_of(&rig.requests().pop().unwrap()).unwrap();
    for pasted in [text.clone(), format!("{text}. Beat it!")] {
        let mut friend = on_day(&Memory::default(), 20_001, "puzzles");
        friend.paste(&pasted);
        assert_eq!(friend.game(), shared, "{pasted}");
    }
    let mut friend = on_day(&Memory::default(), 20_001, "puzzles");
    friend.paste("I won #daily");
    assert_eq!(friend.address(), "puzzles");
}

#[test]
fn only_todays_hint_warning_promises_the_streak() {
    for (clicks, counts) in [("daily hint", true), ("puzzles daily-1 hint", false)] {
        let rig = on_day(&Memory::default(), 20_000, clicks);
        rig.says("shown as helped");
        assert_eq!(rig.text().contains("streak"), counts);
    }
}

#[test]
fn a_reload_makes_no_clean_solve_of_a_puzzle_that_had_a_hint() {
    for (has_hints, length) in [(true, 3), (false, 4)] {
        let memory = Memory::default();
        for address in ["puzzle/orbit-1", "puzzle/orbit-2"] {
            if has_hints {
                opening(&memory, address).click("hint");
            }
            solve(&mut opening(&memory, address));
        }
        assert_eq!(memory.data().progress.puzzle_length(Rules::Orbit), length);
    }
}

#[test]
fn a_puzzle_that_takes_long_to_open_says_so_and_can_be_called_off() {
    let mut rig = Rig::new();
    rig.app.world_mut().write_message(Reply::Link("missed/classic?board=7:7:7:7:1x5:1o5".into()));
    rig.frame();
    assert!(!rig.text().contains("Working"));
    rig.pause();
    rig.says("Working that position out");
    rig.click("games");
    assert!(rig.address() == "games" && !rig.text().contains("Working"));
}
