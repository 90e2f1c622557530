//! Block puzzles, the queue of what was missed, and what a review stresses.

use super::{
    coach::{opening, ranked},
    memory::Memory,
    rig::Rig,
};
use crate::{
    engine::{Game, Level, Puzzle, Rules, Solver, finish},
    model::{
        PuzzleName, Seat,
        save::{Attempt, SaveData},
    },
    play::activities::review::Review,
    view::{
        board::Mark,
        page::{Block, Page},
    },
};

/// Plays the move that holds out longest, or the one that loses soonest.
pub fn defend(rig: &mut Rig, is_right: bool) {
    let moves = ranked(rig);
    rig.play(&moves[if is_right { moves.len() - 1 } else { 0 }].0.to_string());
}

#[test]
fn a_block_puzzle_is_missed_shown_and_solved() {
    for rules in Rules::ALL {
        let mut rig = opening(&Memory::default(), &format!("block/{rules}-1"));
        rig.says("Stop their win. Only one move is safe.");
        assert!(rig.marks().iter().all(|mark| matches!(mark, Mark::Loose(_))));
        defend(&mut rig, false);
        rig.says("Not quite. That move ");
        rig.click("show-me");
        rig.click("try-again");
        defend(&mut rig, true);
        rig.says("Solved");
    }
}

#[test]
fn a_missed_block_comes_back_until_it_is_found_at_once() {
    let mut rig = Rig::resuming(Game::parse(Rules::Orbit, "b3 d3 c1 a1 c3").unwrap(), Seat::bot(Level::Hard));
    rig.play("a2");
    for (is_found_at_once, said) in [(false, "It will come back"), (true, "This time you found it")] {
        for id in ["back", "games"] {
            rig.activate(id);
        }
        rig.says("Practise 1 from your games");
        rig.click("practise");
        rig.says("A block you missed");
        if !is_found_at_once {
            defend(&mut rig, false);
            rig.click("try-again");
        }
        rig.play("a1");
        rig.says(said);
        rig.click("back");
    }
    rig.says("Practise with a puzzle");
}

#[test]
fn a_missed_win_waits_until_the_puzzles_are_nearly_as_long() {
    let mut data = SaveData::default();
    data.progress.note_missed_win(&finish(Puzzle::find(&Solver::new(), Rules::Orbit, 7, 1, 0)).game);
    for index in 0..5 {
        let is_offered = opening(&Memory::holding(&data), "puzzles").has("puzzle-missed");
        assert_eq!(is_offered, data.progress.puzzle_length(Rules::Orbit) >= 5);
        assert_eq!(is_offered, index == 4);
        let clean = Attempt::Solved { is_quickest: true, late: false };
        data.progress.note_puzzle(PuzzleName::InSeries(Rules::Orbit, index), clean);
    }
}

#[test]
fn a_hint_gives_the_centre_as_its_reason_where_the_border_is_worse() {
    for (rules, is_given) in [(Rules::Orbit, true), (Rules::Nudge, false)] {
        let mut rig = Rig::friends(rules, "start");
        rig.click("hint");
        rig.click("show-hint");
        assert_eq!(rig.text().contains("every move on the border does worse"), is_given, "{}", rig.text());
    }
}

#[test]
fn a_review_tells_plain_mistakes_from_deep_ones_and_the_lesson_is_the_plain_one() {
    let mut rig = opening(&Memory::default(), "orbit/a1-a1-a4-a1-c3-a2-c2?against=hard&you=second");
    let [Block::Strip(strip)] = &rig.get::<Page>().top[..] else { unreachable!() };
    assert!([true, false].iter().all(|kind| strip.mistakes.iter().any(|(_, is_plain)| is_plain == kind)));
    let review = rig.front::<Review>();
    let turn = review.turning_point().unwrap().index + 1;
    rig.says(&format!("The game turned on move {turn}, played by you."));
    rig.click("learn-from-it");
    assert!(!rig.text().contains(&format!("Back to move {turn}")) && rig.text().contains("Watch their"));
}
