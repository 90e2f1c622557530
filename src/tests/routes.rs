//! Every screen opens from its address.

use super::{memory::Memory, rig::Rig};
use crate::{
    engine::{Game, Level, Rules},
    model::Seat,
};

#[test]
fn the_address_of_a_screen_opens_that_screen() {
    let memory = Memory::with_game(Game::parse(Rules::Orbit, "b2 a1").unwrap(), Seat::bot(Level::Easy));
    for clicks in [
        "resume",
        "resume help",
        "play-easy",
        "games",
        "settings",
        "lessons",
        "lessons lesson-3",
        "lessons lesson-12 skip-lesson",
        "puzzles",
        "puzzles puzzle-nudge",
        "daily",
        "daily daily-hard",
        "ladder deep-space",
    ] {
        let mut rig = Rig::on(&memory);
        rig.resize(390.0, 900.0);
        rig.settle();
        clicks.split(' ').for_each(|id| rig.activate(id));
        assert_reopens(&rig);
    }
    // What is said only once would not be said again.
    let mut data = Memory::with_game(Game::new(Rules::Orbit), Seat::bot(Level::Hard)).data();
    data.progress.has_met_look_ahead = true;
    let mut rig = Rig::on(&Memory::holding(&data));
    rig.click("resume");
    rig.play_out();
    for id in ["learn-from-it", "review", "play-bot"] {
        assert_reopens(&rig);
        rig.click(id);
    }
    rig.play(&rig.game().position().moves()[0].to_string());
    assert_reopens(&rig);
}

#[track_caller]
fn assert_reopens(rig: &Rig) {
    let address = rig.address();
    let reopened = Rig::launch(&rig.memory, |launch| launch.options.open = Some(address.parse().unwrap()));
    assert_eq!(reopened.text(), rig.text(), "{address}");
}
