//! Lessons, hints, review and settings, as a player meets them.

use bevy::prelude::*;

use super::{memory::Memory, rig::Rig};
use crate::{
    engine::{Game, Level, Move, Rules, Solver, Verdict, coach::LESSONS, finish},
    model::{
        Seat,
        save::{Motion, Setting},
    },
    play::{HintState, Hints, SaveEdit, activities::review::Review},
    view::{
        board::{Mark, Sign},
        page::Phase,
        shell::{Host, Request, Sound},
    },
};

pub fn saved_game() -> Memory {
    Memory::with_game(Game::parse(Rules::Orbit, "b2 a1").unwrap(), Seat::bot(Level::Easy))
}

pub fn opening(memory: &Memory, link: &str) -> Rig {
    Rig::launch(memory, |launch| launch.options.open = Some(link.parse().unwrap()))
}

/// The legal moves, from worst to best.
pub fn ranked(rig: &Rig) -> Vec<(Move, Verdict)> {
    let mut verdicts = finish(Solver::new().analyse(rig.game().position()));
    verdicts.sort_by_key(|&(_, verdict)| verdict);
    verdicts
}

pub fn solve(rig: &mut Rig) {
    while rig.phase() == Phase::Turn {
        rig.play(&ranked(rig).pop().unwrap().0.to_string());
    }
    rig.says("Solved");
}

#[test]
fn the_lessons_are_offered_first_and_each_can_be_failed_and_then_solved() {
    let mut rig = Rig::new();
    rig.click("learn");
    for lesson in &LESSONS {
        let wrong = rig.game().position().moves().into_iter().find(|&mv| !lesson.accepts(mv)).unwrap();
        rig.play(&wrong.to_string());
        rig.says("Not quite");
        rig.click("try-again");
        assert_eq!(rig.game(), lesson.game());
        rig.play(&wrong.to_string());
        rig.click("try-again");
        let cell = lesson.game().position().placed_on(lesson.answer().unwrap()).unwrap();
        rig.click_through("hint show-move");
        assert!(
            rig.marks().contains(&Mark::Sign(cell, Sign::Best)) || lesson.answer().unwrap().slide.is_some()
        );
        rig.play(&lesson.answer().unwrap().to_string());
        rig.says("That’s it");
        rig.click("next-lesson");
    }
    rig.says("Good to know");
    rig.click("done");
    assert!(rig.has("play-easy") && !rig.has("learn"));
    let data = rig.memory.data();
    assert!((0..LESSONS.len()).all(|index| data.progress.has_learnt(index)) && data.history.is_empty());
}

#[test]
fn a_hint_warns_first_and_then_the_game_is_practice_for_good() {
    for &rules in Rules::ALL {
        let mut rig = Rig::resuming(Game::new(rules), Seat::bot(Level::Easy));
        rig.click("hint");
        rig.says("turns this game into practice");
        rig.click("cancel");
        assert!(!rig.record().practice && !rig.has("take-back"));
        rig.click("hint");
        rig.click("show-hint");
        let HintState::Idea(hint) = &rig.front::<Hints>().state else { panic!("no hint in {rules}") };
        rig.play(&hint.mv.to_string());
        rig.click("take-back");
        assert_eq!(rig.game(), Game::new(rules));

        let mut rig = Rig::on(&rig.memory);
        rig.click("resume");
        assert_eq!(rig.game(), Game::new(rules));
        rig.play_out();
        assert!(rig.memory.data().stats == default() && rig.memory.data().history[0].practice);
    }
}

#[test]
fn a_hint_draws_the_line_that_it_speaks_of() {
    let mut rig = Rig::resuming(Game::parse(Rules::Classic, "17171").unwrap(), Seat::bot(Level::Easy));
    rig.click("hint");
    rig.click("show-hint");
    rig.says("Watch their line. They need only one more piece for four in a row. Block it. |");
    assert!(rig.marks().iter().all(|mark| matches!(mark, Mark::Ring(cell, _) if cell.column == 0)));
    assert_eq!(rig.marks().len(), 3);
    rig.click("show-move");
    rig.says("Play column 1. It stops their line.");
    assert!(matches!(rig.marks()[0], Mark::Beam { cells, .. } if cells.iter().all(|cell| cell.column == 0)));
}

#[test]
fn a_review_finds_the_losing_move_and_practice_starts_from_it() {
    let mut rig = Rig::on(&Memory::with_game(Game::new(Rules::Orbit), Seat::bot(Level::Perfect)));
    rig.click("resume");
    rig.play_out();
    let lost = rig.record();
    rig.click("play-again");
    rig.click("back");
    let before = rig.memory.data();
    rig.click("games");
    rig.click("game-1");
    rig.says("played by you");
    rig.click("turning-point");
    rig.says("You missed a draw. Best is d4: it builds a border chain. After d1, Perfect can win in 4");
    let cursor = rig.front::<Review>().cursor();
    let verdict = |length| finish(Solver::new().verdict(lost.game.truncated(length).position())).unwrap();
    assert!(verdict(cursor) >= Verdict::Draw && verdict(cursor + 1) > Verdict::Draw);
    assert_eq!(rig.marks().iter().filter(|mark| matches!(mark, Mark::Sign(..))).count(), 16 - cursor);

    rig.click("play-bot");
    assert_eq!(rig.game(), lost.game.truncated(cursor));
    rig.play_out();
    rig.click("take-back");
    assert_eq!((rig.phase(), rig.game().position().mover()), (Phase::Turn, lost.player));
    rig.click("back");
    assert_eq!((rig.phase(), rig.front::<Review>().cursor()), (Phase::Review, cursor));
    assert_eq!(rig.memory.data(), before);
}

#[test]
fn a_nudge_review_judges_the_slide_chosen_and_marks_a_better_one() {
    let mut rig = opening(&Memory::default(), "nudge/a2-a1b1c3-b3b4b3-b2b3b2-d3-b1-d1-d4-c1d1c1-d4c4d4");
    rig.click("previous-move");
    rig.says("d4, empty, wins in 2 moves");
    rig.click("cell-c4");
    let best_slide = rig
        .marks()
        .iter()
        .find_map(|mark| if let Mark::Arrow(slide, _) = mark { Some(*slide) } else { None })
        .unwrap();
    assert!(!rig.text().contains("empty, wins"));
    rig.click(&format!("cell-{}", best_slide.from));
    rig.click(&format!("cell-{}", best_slide.to));
    rig.says("d4, empty, wins in 2 moves");
    rig.check_pieces();
    rig.click("next-move");
    rig.check_pieces();
}

#[test]
fn a_classic_review_is_exact_from_the_first_move() {
    let mut rig = opening(&Memory::default(), "classic/4443?move=1");
    rig.says("column 4, empty, wins in 21 moves");
    assert_eq!(rig.marks().iter().filter(|mark| matches!(mark, Mark::Sign(..))).count(), 7);
    rig.click("next-move");
    rig.says("column 4, orange, loses in 20 moves");
    opening(&Memory::default(), "classic/1212121").says("The game turned on move 6, played by Blue");
}

#[test]
fn settings_take_effect_and_last() {
    let memory = saved_game();
    let mut rig = Rig::on(&memory);
    rig.click("resume");
    rig.play("d4");
    assert_eq!(rig.requests(), [Sound::Place, Sound::Spin, Sound::Place, Sound::Spin].map(Request::Sound));
    for id in
        "back settings setting-language language-it back sound-off preview-off setting-motion motion-fast"
            .split(' ')
    {
        rig.click(id);
    }

    let mut rig = Rig::on(&memory);
    rig.says("Quattro in orbita");
    rig.click("resume");
    rig.hover(rig.place_of("cell-a1"));
    rig.settle();
    assert!(matches!(rig.marks(), [Mark::Ghost(..)]));
    rig.play("a1");
    assert!(rig.requests().is_empty() && memory.data().settings.motion == Motion::Fast);
}

/// How many frames a move takes, and whether a piece is between cells in any of them.
fn playback_under(motion: Motion, prefers_reduced_motion: bool) -> (usize, bool) {
    let mut rig = Rig::resuming(Game::parse(Rules::Orbit, "b2 a1").unwrap(), Seat::Local);
    rig.app.world_mut().resource_mut::<Host>().prefers_reduced_motion = prefers_reduced_motion;
    rig.act(SaveEdit::Set(Setting::Motion(motion)));
    rig.type_in("d4");
    let (mut frames, mut between) = (0, false);
    while rig.frame() && rig.is_moving() {
        between |= rig.drawn_pieces().iter().any(|drawn| drawn.at != drawn.at.round() || drawn.scale != 1.0);
        frames += 1;
    }
    assert_eq!(rig.game().moves().len(), 3);
    rig.check_pieces();
    (frames, between)
}

#[test]
fn fast_motion_is_shorter_and_with_reduced_motion_no_piece_is_ever_between_cells() {
    let (normal, fast) = (playback_under(Motion::Normal, true), playback_under(Motion::Fast, false));
    assert!(normal.1 && fast.1 && fast.0 < normal.0, "{normal:?} {fast:?}");
    assert!(!playback_under(Motion::Auto, true).1 && !playback_under(Motion::Reduced, false).1);
}

#[test]
fn resetting_the_stats_asks_first_and_keeps_the_rest() {
    let mut rig = Rig::new();
    rig.click("play-easy");
    rig.play_out();
    for id in ["back", "settings", "reset-stats", "cancel"] {
        rig.click(id);
    }
    assert_eq!(super::memory::results(&rig.memory.data()), 1);
    rig.click("reset-stats");
    rig.click("confirm");
    assert!(rig.memory.data().stats == default() && rig.memory.data().history.len() == 1);
}

#[test]
fn a_hint_names_the_final_spin_that_wins() {
    let mut rig = Rig::friends(Rules::Orbit, "a2 c4 a4 d4 d4 a4 b2 c3 b1 c4 c4 a2 b4 c2 d1");
    rig.click("hint");
    rig.click_through("show-hint show-move");
    rig.says("wins on final spin 3");
}
