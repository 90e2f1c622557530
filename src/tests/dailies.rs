//! The three puzzles of each day, their tries, and the calendar.

use super::{
    coach::{ranked, saved_game, solve},
    memory::Memory,
    puzzles::miss,
    rig::Rig,
};
use crate::{
    engine::{Tier, Verdict},
    model::save::SaveData,
    platform::native::clipboard::text_of,
    play::Today,
    view::{
        board::{Mark, Sign},
        shell::{Delivery, Request},
        style::Art,
    },
};

pub fn on_day(memory: &Memory, day: u32, clicks: &str) -> Rig {
    let mut rig = Rig::on(memory);
    rig.app.insert_resource(Today(day));
    rig.click_through(clicks);
    rig
}

#[test]
fn a_day_has_three_puzzles_that_get_longer_and_its_page_shows_their_boards() {
    let mut rig = on_day(&Memory::default(), 20_812, "daily");
    let pictures = rig.pictures();
    rig.click("play-daily");
    for (length, next) in [(3, "next-puzzle"), (5, "next-puzzle"), (8, "done")] {
        let position = rig.game().position();
        assert!(pictures.iter().any(|art| matches!(*art, Art::Thumbnail(shown, _) if shown == position)));
        assert_eq!(ranked(&rig).pop().unwrap().1, Verdict::Win(length));
        solve(&mut rig);
        rig.click(next);
    }
    rig.says("25 Dec 2026. solved. Puzzles solved: 3 of 3");
    rig.says("1 day in a row. 1 your best. 3 solved");
    assert!(!rig.has("play-daily"));
}

#[test]
fn the_medium_puzzle_is_the_one_that_the_last_release_gave() {
    let mut rig = Rig::new();
    rig.app.insert_resource(Today(20_812));
    rig.paste("#daily/20812");
    assert_eq!(rig.game().to_string(), "c4 d3 c2 b4 b1 d2 c4");
}

#[test]
fn after_three_tries_the_answer_is_shown_and_playing_it_keeps_no_streak() {
    let memory = Memory::default();
    let mut rig = on_day(&memory, 20_000, "daily daily-easy");
    let (start, answer) = (rig.game(), ranked(&rig).pop().unwrap().0);
    rig.says("3 tries are left");
    miss(&mut rig);
    // Leaving gives no try back.
    let mut rig = on_day(&memory, 20_000, "daily daily-easy");
    miss(&mut rig);
    rig.says("1 try is left");
    rig.play(&ranked(&rig)[0].0.to_string());
    for rig in [&rig, &on_day(&memory, 20_000, "daily daily-easy")] {
        rig.says(&format!("No tries left. Play {answer}"));
        let cell = start.position().placed_on(answer).unwrap();
        assert!(rig.game() == start && rig.marks().contains(&Mark::Sign(cell, Sign::Best)));
    }
    solve(&mut rig);
    rig.says("does not count");
    assert_eq!((memory.data().progress.streak(20_000), memory.data().progress.dailies_solved()), (0, 0));
    rig.click("next-puzzle");
    solve(&mut rig);
    rig.says("Streak: 1 day");
}

#[test]
fn the_result_is_shared_as_three_rows_of_squares_and_opens_that_day_tomorrow() {
    let mut rig = on_day(&Memory::default(), 20_812, "daily");
    assert!(!rig.has("share"));
    rig.click("daily-easy");
    miss(&mut rig);
    solve(&mut rig);
    rig.click_through("next-puzzle hint show-hint");
    solve(&mut rig);
    let message = "Four in Orbit, 25 Dec 2026\n🟥🟩⬜ Easy\n🟨⬜⬜ Medium\n⬜⬜⬜ Hard\nStreak: 1 day\n";
    let share = Request::Share { message: message.into(), link: "dailies/20812".into() };
    for clicks in ["share", "back share"] {
        rig.click_through(clicks);
        assert_eq!(rig.requests().pop(), Some(share.clone()));
        rig.deliver(Delivery::Copied(String::new()));
        rig.says("Copied");
    }
    let text = text_of(&share).unwrap();
    for pasted in [text.clone(), format!("{text}. Beat it!")] {
        let mut friend = on_day(&Memory::default(), 20_813, "puzzles");
        friend.paste(&pasted);
        friend.says("Puzzles of 25 Dec");
    }
    let mut friend = on_day(&Memory::default(), 20_001, "puzzles");
    friend.paste("I won #daily");
    assert_eq!(friend.address(), "puzzles");
}

#[test]
fn a_hint_warns_first_and_only_todays_warning_promises_the_streak() {
    let memory = Memory::default();
    for (clicks, counts) in [("daily daily-hard hint", true), ("daily daily-1 daily-hard hint", false)] {
        let mut rig = on_day(&memory, 20_000, clicks);
        rig.says("shown as helped");
        assert_eq!(rig.text().contains("streak"), counts);
        rig.click("cancel");
    }
    assert!(!memory.data().progress.daily(20_000, Tier::Hard).helped);
    on_day(&memory, 20_000, "daily daily-hard hint show-hint");
    solve(&mut on_day(&memory, 20_000, "daily daily-hard"));
    on_day(&memory, 20_000, "puzzles").says("solved with a hint. Streak: 1");
}

#[test]
fn the_calendar_opens_any_past_day_and_that_mends_no_streak() {
    let memory = Memory::default();
    for (day, clicks) in [(20_000, "daily"), (20_002, "daily"), (20_002, "daily daily-1")] {
        solve(&mut on_day(&memory, day, &format!("{clicks} play-daily")));
    }
    let mut rig = on_day(&memory, 20_002, "daily");
    for phrase in
        ["October 2024", "4 Oct 2024. solved. ", "5 Oct 2024. solved later", "1 day in a row. 1 your best. 3"]
    {
        rig.says(phrase);
    }
    assert!(!rig.can("next-month") && !rig.can("daily-in-1"));
    rig.click_through("previous-month previous-month daily-66 daily-medium");
    assert_eq!(rig.address(), "daily/19936");
    rig.click("back");
    rig.says("August 2024");
    rig.click_through("next-month next-month");
    assert_eq!(rig.address(), "dailies");
    rig.click("back");
    assert_eq!(rig.address(), "home");
}

#[test]
fn the_days_and_streaks_of_an_older_save_are_in_the_calendar() {
    let progress = r#"{"last_daily":20000,"streak":2,"other_streaks":[{"last":19990,"days":40}],
        "dailies":{"19998":{"solved":true,"misses":7}}}"#;
    let data = SaveData::from_json(&format!(r#"{{"version":2,"progress":{progress}}}"#)).unwrap();
    let mut rig = on_day(&Memory::holding(&data), 20_001, "daily");
    for phrase in
        ["2 Oct 2024. solved later", "3 Oct 2024. solved. ", "2 days in a row. 40 your best. 43 solved"]
    {
        rig.says(phrase);
    }
    rig.click("daily-3");
    rig.says("Medium. solved at try 3");
}

#[test]
fn a_day_that_has_not_begun_anywhere_does_not_open() {
    let mut rig = on_day(&Memory::default(), 20_002, "puzzles");
    for (asked, opened) in [
        ("daily/5-hard", "daily/5-hard"),
        ("daily/20004", "daily/20004"),
        ("daily/20005-easy", "daily/20002-easy"),
        ("dailies/20005", "dailies"),
    ] {
        rig.paste(&format!("#{asked}"));
        assert_eq!(rig.address(), opened);
        assert_eq!(rig.text().contains("That day has not come yet"), asked != opened);
    }
}

#[test]
fn the_puzzles_are_everybodys_and_a_missed_day_ends_the_streak() {
    let (memory, mut games) = (Memory::default(), Vec::new());
    for (seed, (day, streak)) in
        [(20_000, 1), (20_000, 1), (20_001, 2), (20_000, 2), (20_002, 3), (20_004, 1)].into_iter().enumerate()
    {
        let mut rig = Rig::launch(&memory, |launch| launch.seed = seed as u64);
        rig.app.insert_resource(Today(day));
        rig.click_through("puzzles puzzle-daily daily-easy");
        games.push(rig.game());
        solve(&mut rig);
        rig.says(&format!("Streak: {streak} day"));
    }
    assert!(games[0] == games[1] && games[1] != games[2]);
    on_day(&memory, 20_004, "daily").says("1 day in a row. 3 your best");
}

#[test]
fn a_daily_from_further_east_is_the_same_puzzle_and_counts_for_its_day() {
    let shared = on_day(&Memory::default(), 20_001, "daily daily-medium").game();
    let mut rig = on_day(&Memory::default(), 20_000, "puzzles");
    rig.paste("#daily/20001");
    assert_eq!(rig.game(), shared);
    rig.says("5 Oct · Medium");
    solve(&mut rig);
    on_day(&rig.memory, 20_001, "puzzles").says("Daily puzzles. solved. Streak: 1 day");
}

#[test]
fn a_screen_that_is_open_at_midnight_is_as_if_it_were_opened_after() {
    let memory = saved_game();
    solve(&mut on_day(&memory, 20_000, "daily play-daily"));
    on_day(&memory, 20_000, "resume").play_out();
    for (before, after) in [
        ("rules-orbit", "rules-orbit"),
        ("games", "games"),
        ("puzzles", "puzzles"),
        ("daily", "daily"),
        ("daily daily-hard", "daily daily-1 daily-hard"),
    ] {
        let mut rig = on_day(&memory, 20_000, before);
        let yesterday = rig.text();
        rig.app.insert_resource(Today(20_001));
        rig.settle();
        let mut fresh = on_day(&memory, 20_001, after);
        assert_eq!((rig.text(), rig.pictures().len()), (fresh.text(), fresh.pictures().len()));
        assert!(rig.text() != yesterday || before == "rules-orbit", "{before}");
    }
}
