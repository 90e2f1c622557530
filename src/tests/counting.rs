//! A result counts once, and all that follows from it outlasts a kill.

use super::{
    coach::{opening, ranked},
    friends::link,
    memory::Memory,
    progress::having_played,
    rig::Rig,
};
use crate::{
    engine::{Game, Level, Rules},
    model::{FriendLink, Seat, Strength, save::SaveData},
    play::Restore,
    view::shell::Navigate,
};

/// The first player wins.
const WON: &str = "b3 d3 c1 a1 c3 a2 b1";

#[test]
fn a_friends_game_that_has_left_the_history_counts_no_more() {
    let mut rig = opening(&Memory::default(), &link(4, "b3 d3 c1 a1 c3 a2"));
    rig.play("b1");
    let (mut data, rematch) = (rig.memory.data(), FriendLink::of(&rig.record()).rematch());
    for mut later in having_played([1; 50]).history {
        later.id.number += 1;
        data.keep(later);
    }
    // As when the pair has played on, or an earlier release has dropped it.
    data.last_games.clear();
    let mut rig = Rig::on(&Memory::holding(&data));
    let before = rig.memory.data();
    for moves in [WON, "b3 d3"] {
        rig.paste(&link(4, moves));
        rig.says("That game is over, and was counted before.");
        assert_eq!((rig.game().to_string().as_str(), rig.memory.data()), (moves, before.clone()));
    }
    rig.paste(&link(rematch.seed, WON));
    let scores = rig.memory.data().pairs.get(rematch.pair());
    assert_eq!((scores.wins, scores.losses), (1, 1));
}

#[test]
fn a_missed_win_outlasts_a_kill_during_the_search_and_is_queued_once() {
    let mut rig = Rig::resuming(Game::parse(Rules::Classic, "4455331177").unwrap(), Seat::bot(Level::Easy));
    rig.type_in("2");
    rig.frame();
    let killed = Memory::holding(&rig.memory.data());
    assert_eq!(Rig::on(&killed).memory.data().progress.missed_wins().count(), 1);
    let writes = killed.disk().writes;
    opening(&killed, "games");
    assert_eq!(killed.disk().writes, writes);
}

#[test]
fn a_new_world_is_shown_to_a_player_who_left_during_the_winning_spin() {
    let game = Game::parse(Rules::Orbit, "b3 d3 c1 a1 c3 a2").unwrap();
    let mut rig = Rig::resuming(game, Seat::Bot(Strength::Rank(1)));
    rig.type_in("b1");
    rig.frame();
    rig.act(Navigate::Back);
    rig.settle();
    let mut rig = Rig::on(&rig.memory);
    rig.click("see-result");
    rig.says("A new world: Pluto");
}

#[test]
fn the_card_counts_the_ending_that_a_game_has_after_a_restore() {
    let game = Game::parse(Rules::Orbit, "c4 c2 c4 d2 a1 a4").unwrap();
    let memory = Memory::with_game(game, Seat::bot(Level::Perfect));
    let (backup, mut rig) = (memory.data(), Rig::on(&memory));
    rig.click("resume");
    while let Some((worst, _)) = ranked(&rig).first() {
        rig.play(&worst.to_string());
    }
    rig.click_through("back games back");
    rig.act(Restore { data: backup.into(), is_undo: false });
    rig.settle();
    rig.click_through("resume cell-a1 back games");
    let fresh = SaveData { form: Default::default(), ..memory.data() };
    assert_eq!(rig.text(), opening(&Memory::holding(&fresh), "games").text());
}
