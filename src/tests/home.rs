//! The board on home, and the offer of lessons.

use super::{coach::saved_game, memory::Memory, rig::Rig};
use crate::{
    engine::{Outcome, Rules, Side, coach::LESSONS},
    model::save::SaveData,
    view::board::Playback,
};

fn shown_length(rig: &Rig) -> usize {
    rig.get::<Playback>().shown().unwrap().game.moves().len()
}

#[test]
fn the_board_plays_two_silent_moves_of_a_win_and_then_rests() {
    let mut rig = Rig::new();
    for (rules, sentence) in
        [(Rules::Nudge, "slide"), (Rules::Classic, "Pieces fall"), (Rules::Orbit, "both rings")]
    {
        rig.pause();
        rig.tap_at(rig.place_of(&format!("rules-{rules}")));
        rig.frame();
        let at_first = shown_length(&rig);
        rig.settle();
        let playback = rig.get::<Playback>();
        assert_eq!((playback.shown().unwrap().game.rules(), shown_length(&rig)), (rules, at_first + 2));
        assert_eq!(playback.ending().unwrap().0, Outcome::Won(Side::First));
        rig.says("Get four in a row");
        rig.says(sentence);
        assert!(!rig.frame() && rig.requests().is_empty());
    }
}

#[test]
fn an_unfinished_game_takes_the_board_and_a_tap_on_it_resumes() {
    let mut rig = Rig::on(&saved_game());
    assert_eq!(rig.get::<Playback>().shown().unwrap().game.to_string(), "b2 a1");
    rig.click("resume-board");
    assert_eq!(rig.address(), "game/1");
}

#[test]
fn an_invitation_without_a_move_leaves_resume_to_the_game_before_it() {
    let mut rig = Rig::on(&saved_game());
    for id in ["invite", "back", "resume"] {
        rig.click(id);
    }
    assert_eq!(rig.address(), "game/1");
}

#[test]
fn a_study_opens_without_the_pieces_of_the_picture() {
    let mut rig = Rig::new();
    rig.click("rules-classic");
    rig.pause();
    rig.tap_at(rig.place_of("study"));
    rig.frame();
    assert_eq!((rig.address().as_str(), rig.drawn_pieces().len()), ("classic/start", 0));
}

#[test]
fn lessons_stay_on_offer_after_a_game_and_follow_the_chosen_rules() {
    let mut rig = Rig::on(&saved_game());
    rig.says("12 short lessons");
    for (rules, lesson) in [("classic", "lesson/step"), ("nudge", "lesson/landing")] {
        rig.click(&format!("rules-{rules}"));
        rig.click("learn");
        assert_eq!(rig.address(), lesson);
        rig.click("back");
    }
    let mut data = SaveData::default();
    (1..LESSONS.len()).for_each(|lesson| data.progress.note_lesson(lesson));
    Rig::on(&Memory::holding(&data)).says("1 lesson left");
}
