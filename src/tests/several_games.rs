//! Each rule set and opponent keeps its own game, whatever another tab does.

use bevy::input::keyboard::Key;

use super::{
    games::{before_the_end, game_ending},
    memory::{Memory, results},
    rig::Rig,
};
use crate::{
    engine::{Game, Level, Rules},
    model::Seat,
    play::activities::matches::SaveChangedElsewhere,
    view::{page::Phase, shell::Reply},
};

const EASY: Seat = Seat::bot(Level::Easy);

fn moves(memory: &Memory) -> Vec<String> {
    memory.data().unfinished.iter().map(|record| record.game.link()).collect()
}

#[test]
fn another_game_starts_without_a_question_and_the_rest_are_listed() {
    let mut rig = Rig::friends(Rules::Orbit, "b2");
    for id in ["back", "rules-classic", "play-two", "column-4", "back"] {
        rig.click(id);
    }
    assert_eq!(moves(&rig.memory), ["classic/4", "orbit/b2"]);
    rig.says("Resume. Classic · Two players");
    rig.click("resume-orbit-two");
    assert_eq!(rig.game().to_string(), "b2");
    rig.click("back");
    rig.says("Resume. Orbit · Two players");
}

#[test]
fn starting_the_same_game_over_asks_first_and_counts_nothing() {
    let memory = Memory::with_game(Game::parse(Rules::Orbit, "b2 a1").unwrap(), Seat::bot(Level::Hard));
    let mut rig = Rig::on(&memory);
    for id in ["play-two", "cell-a1", "back", "play-hard"] {
        rig.click(id);
    }
    rig.says("Your saved game. Orbit · Hard");
    rig.click("resume-saved");
    assert_eq!(rig.game().to_string(), "b2 a1");
    rig.click("back");
    rig.says("Hard. not played yet. game in progress");
    for id in ["play-hard", "cancel"] {
        rig.click(id);
    }
    assert_eq!(moves(&memory), ["orbit/b2-a1", "orbit/a1"]);
    rig.click("play-hard");
    rig.click("confirm");
    assert_eq!(moves(&memory), [rig.game().link(), "orbit/a1".into()]);
    assert_eq!(results(&memory.data()), 0);
}

#[test]
fn a_move_in_one_tab_leaves_the_game_of_another_alone() {
    let mut one = Rig::friends(Rules::Orbit, "b2");
    let mut other = Rig::on(&one.memory);
    for id in ["rules-classic", "play-two", "column-4"] {
        other.click(id);
    }
    one.play("a1");
    assert_eq!(moves(&one.memory), ["orbit/b2-a1", "classic/4"]);
}

#[test]
fn a_game_that_another_tab_gave_up_says_so_and_is_never_counted() {
    let (game, last) = before_the_end(&game_ending(Rules::Orbit, |_| true));
    for is_told in [true, false] {
        let mut one = Rig::resuming(game.clone(), EASY);
        let (address, mut other) = (one.address(), Rig::on(&one.memory));
        other.click("play-easy");
        other.click("confirm");
        let after = one.memory.data();
        if is_told {
            one.app.world_mut().write_message(SaveChangedElsewhere);
            one.settle();
        }
        one.play(&last);
        one.says("Given up in another tab");
        assert_eq!((one.game(), one.memory.data()), (game.clone(), after));
        one.click("done");
        one.reply(Reply::History(vec![address]));
        one.says("no longer saved");
    }
}

#[test]
fn one_game_finished_in_two_tabs_counts_once() {
    let (game, last) = before_the_end(&game_ending(Rules::Orbit, |_| true));
    let memory = Memory::with_game(game, EASY);
    let mut tabs = [Rig::on(&memory), Rig::on(&memory)];
    tabs.iter_mut().for_each(|tab| tab.click("resume"));
    tabs.iter_mut().for_each(|tab| tab.play(&last));
    assert!(results(&memory.data()) == 1 && matches!(tabs[1].phase(), Phase::Over(_)));
    tabs[1].says("finished in another tab");
    assert!(!tabs[0].text().contains("another tab"));
}

#[test]
fn a_tab_follows_moves_made_in_another() {
    let memory = Memory::with_game(Game::new(Rules::Orbit), Seat::Local);
    let [mut one, mut other] = [Rig::on(&memory), Rig::on(&memory)];
    one.click("resume");
    other.click("resume");
    one.play("b2");
    other.app.world_mut().write_message(SaveChangedElsewhere);
    other.settle();
    assert_eq!(other.game().to_string(), "b2");
    other.check_pieces();
}

#[test]
fn a_result_reached_after_leaving_is_offered_until_it_is_seen() {
    let (game, last) = before_the_end(&game_ending(Rules::Orbit, |steps| steps.len() == 3));
    let mut rig = Rig::resuming(game, EASY);
    rig.type_in(&last);
    rig.key(Key::Escape);
    rig.settle();
    let mut rig = Rig::on(&rig.memory);
    rig.click("see-result");
    assert!(matches!(rig.phase(), Phase::Over(_)));
    rig.click("back");
    assert!(!Rig::on(&rig.memory).has("see-result") && results(&rig.memory.data()) == 1);
}

#[test]
fn home_shows_a_hinted_game_as_practice() {
    let mut rig = Rig::new();
    for id in ["play-rank", "cell-b2", "hint", "show-hint", "back"] {
        rig.click(id);
    }
    assert!(rig.drawn().iter().any(|text| text.contains("Practice")), "{:?}", rig.drawn());
    for id in ["play-two", "cell-b2", "back"] {
        rig.click(id);
    }
    rig.says("Orbit · Practice. your turn");
}
