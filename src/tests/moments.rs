//! The moment to learn from, and the missed wins that come back as puzzles.

use super::{
    coach::{opening, ranked, solve},
    memory::Memory,
    rig::Rig,
};
use crate::{
    engine::{Game, Level, Rules},
    model::Seat,
    play::{
        Table,
        activities::{moment::Moment, review::Review},
    },
    view::{board::Mark, shell::Navigate},
};

/// The second player misses a plain block on move 6.
pub const MISSED_BLOCK: &str = "orbit?moves=b3-d3-c1-a1-c3-a2-b1&against=easy&you=second";

/// The app in a saved game against Perfect, in which a1 wins at once and the player misses it.
pub fn missing_a_win() -> Rig {
    let game = Game::parse(Rules::Orbit, "c4 c2 c4 d2 a1 a4").unwrap();
    let mut rig = Rig::resuming(game, Seat::bot(Level::Perfect));
    while let Some((worst, _)) = ranked(&rig).first() {
        rig.play(&worst.to_string());
    }
    rig
}

fn count(rig: &Rig, is_wanted: fn(&Mark) -> bool) -> usize {
    rig.marks().iter().filter(|mark| is_wanted(mark)).count()
}

#[test]
fn a_missed_block_is_asked_for_with_the_threat_marked_and_the_verdicts_hidden() {
    let mut rig = opening(&Memory::default(), &format!("moment/{MISSED_BLOCK}"));
    rig.says("Back to move 6");
    rig.says("Watch their centre pair. Two spins from now. They need one more, so block it.");
    assert!(!rig.text().contains("loses") && count(&rig, |mark| matches!(mark, Mark::Sign(..))) == 0);
    assert_eq!(count(&rig, |mark| matches!(mark, Mark::Ring(..))), 3);
    let gaps =
        rig.marks().iter().filter_map(|mark| if let Mark::Landing(gap, _) = mark { Some(gap) } else { None });
    let [gap] = Vec::from_iter(gaps)[..] else { panic!("{:?}", rig.marks()) };
    assert_eq!(count(&rig, |mark| matches!(mark, Mark::Beam { spins: 2, .. })), 1);
    rig.click(&format!("cell-{gap}"));
    rig.says("Play on the mark, a1. In 2 spins it is on c1.");
    assert_eq!(count(&rig, |mark| matches!(mark, Mark::Beam { .. })), 0);
    for _ in 0..2 {
        rig.play("a2");
        rig.says("Not quite. That move lets them win next.");
        rig.click("try-again");
    }
    assert_eq!(count(&rig, |mark| matches!(mark, Mark::Sign(..))), 1, "the answer is shown by now");
    rig.says("Play a1. It stops their centre pair.");
    let line = rig.front::<Moment>().line(rig.front::<Table>());
    assert_eq!((line.script[0].to_string().as_str(), line.is_recalled), ("a1", false));
    rig.play("a1");
    rig.says("That’s it. It stops their centre pair.");
    rig.click("review");
    assert_eq!((rig.front::<Review>().cursor(), rig.front::<Review>().length()), (5, 7));
    rig.says("You missed a block");
}

#[test]
fn after_a_loss_the_next_step_is_the_easiest_mistake_and_the_save_stays_as_it_is() {
    let mut rig = missing_a_win();
    rig.says("Perfect wins");
    let before = rig.memory.data();
    rig.click("learn-from-it");
    rig.says("Back to move 7");
    rig.says("Complete your line. You could have won here, with one move.");
    assert_eq!((rig.marks().len(), count(&rig, |mark| matches!(mark, Mark::Ring(..)))), (3, 3));
    rig.play("a1");
    rig.says("That’s it. It ");
    assert!(rig.has("play-again") && rig.memory.data() == before);
}

#[test]
fn a_win_offers_a_moment_only_if_a_quicker_one_was_missed() {
    for (moves, is_offered) in [("445533", false), ("4455331177", true)] {
        let mut rig = Rig::resuming(Game::parse(Rules::Classic, moves).unwrap(), Seat::bot(Level::Easy));
        rig.play(&ranked(&rig).pop().unwrap().0.to_string());
        rig.says("You win");
        assert_eq!(rig.has("learn-from-it"), is_offered, "{moves}");
        assert_eq!(rig.text().contains("There was a quicker win"), is_offered);
    }
}

#[test]
fn each_kind_of_moment_has_its_task() {
    for (address, task) in [
        ("classic?moves=1717121&you=second", "Watch their line. They need only one more piece"),
        ("classic?moves=4355545322", "Back to move"),
        ("nudge?moves=d3-a3-a3-b1-b2-d2-b1-c4-a1", "One spin from now."),
    ] {
        opening(&Memory::default(), &format!("moment/{address}&against=easy")).says(task);
    }
    // An unfinished game has none.
    assert_eq!(opening(&Memory::default(), "moment/orbit?moves=b2").address(), "orbit/b2");
}

#[test]
fn a_game_that_was_lost_from_the_start_says_so_and_shows_the_threat() {
    let mut rig = opening(&Memory::default(), "classic/7:7:7:7:3oo2:3xx2-326");
    rig.says("Blue held out as long as anybody could.");
    rig.click("learn-from-it");
    rig.says("It is too late to stop their double threat.");
    assert_eq!(count(&rig, |mark| matches!(mark, Mark::Beam { .. })), 2);
    rig.click("column-1");
    assert!(rig.front::<Table>().new_moves().is_empty());
}

#[test]
fn a_missed_win_comes_back_among_the_puzzles_until_it_is_found_at_once() {
    let memory = missing_a_win().memory;
    let waiting = || memory.data().progress.missed_wins().count();
    // Looking at the result again adds nothing.
    let mut rig = opening(&memory, "game/1");
    assert_eq!(waiting(), 1);
    for id in ["back", "puzzles", "puzzle-missed"] {
        rig.click(id);
    }
    rig.says("Win in 1 move. This is from a game of yours.");
    rig.play(&ranked(&rig)[0].0.to_string());
    rig.click("try-again");
    solve(&mut rig);
    rig.says("It will come back");

    rig.click("next-puzzle");
    solve(&mut rig);
    rig.says("The next one is from a game of yours");
    rig.click("next-puzzle");
    rig.says("A win you missed");
    solve(&mut rig);
    rig.click("back");
    rig.click("puzzle-missed");
    assert!(waiting() == 0 && rig.address().starts_with("missed-block/"));
}

#[test]
fn back_from_the_moment_or_the_review_is_the_result_and_a_new_game_takes_the_place_of_all() {
    let mut rig = missing_a_win();
    let result = rig.text();
    for ids in ["learn-from-it", "learn-from-it review"] {
        rig.click_through(ids);
        rig.click("back");
        assert_eq!(rig.text(), result);
    }
    rig.click("learn-from-it");
    rig.play("a1");
    rig.click("play-again");
    rig.click("back");
    assert_eq!(rig.address(), "home");
}

#[test]
fn leaving_at_once_does_not_lose_a_missed_win() {
    let mut rig = Rig::resuming(Game::parse(Rules::Classic, "4455331177").unwrap(), Seat::bot(Level::Easy));
    rig.type_in("2");
    rig.frame();
    rig.act(Navigate::Back);
    rig.settle();
    assert_eq!((rig.address(), rig.memory.data().progress.missed_wins().count()), ("home".into(), 1));
}

#[test]
fn bad_news_is_not_followed_by_even_so() {
    let mut rig = opening(
        &Memory::default(),
        "practice/classic?moves=7:7:7:7:3oo2:3xx2-3&from=1&against=easy&you=second",
    );
    rig.click_through("hint show-move");
    rig.says("It is too late to stop their double threat.");
    assert!(!rig.text().contains("Even so"));
}
