//! The card in Games.

use std::time::Duration;

use super::{coach::opening, memory::Memory, rig::Rig};
use crate::{
    engine::{Chance, Game, Rank, Rules, Side, Solver, finish},
    model::{GameId, Record, Seat, Strength, save::SaveData},
    play::EngineTasks,
    view::{input::ScrollBy, style::Art},
};

/// A save without a form, whose owner has played a game like each of those ranks, against that rank.
pub fn having_played(ranks: impl IntoIterator<Item = u8>) -> SaveData {
    let (mut data, solver) = (SaveData::default(), Solver::new());
    for (number, rank) in (1..).zip(ranks) {
        let (mut game, mut chance) = (Game::new(Rules::Orbit), Chance::new(number.into()));
        while game.position().outcome().is_none() {
            game.try_play(
                finish(Rank::nearest(rank).choose_move(&solver, game.position(), &mut chance)).unwrap(),
            )
            .unwrap();
        }
        let (id, opponent) = (GameId { number, seed: number }, Seat::Bot(Strength::Rank(rank)));
        data.keep(Record {
            id,
            opponent,
            player: Side::BOTH[number as usize % 2],
            ..Record::from_moves(game)
        });
    }
    data.unseen.clear();
    data.earned.clear();
    data.unchecked.clear();
    data
}

#[test]
fn an_old_save_fills_the_card_and_is_not_written() {
    for (before, now, headline) in
        [(3, 7, "You "), (5, 5, "No clear change"), (7, 3, "You have missed more lately")]
    {
        let memory = Memory::holding(&having_played([[before; 20], [now; 20]].concat()));
        let mut rig = opening(&memory, "games");
        let text = rig.text();
        let card =
            text.split(" | ").find(|part| part.contains("Your last 20 games, and the 20 before")).unwrap();
        assert!(card.starts_with(headline) && card.contains(" now.") == (now > before), "{card}");
        let name = |rank| ["Pluto", "Mars", "Earth"][usize::from(rank - 3_u8) / 2];
        rig.says(&format!("Usual world: {}. was {}", name(now), name(before)));
        assert!(
            rig.pictures().iter().any(|art| matches!(art, Art::RankChart(chart) if chart.ranks()[19] == now))
        );
        assert_eq!(memory.disk().writes, 0);
    }
}

#[test]
fn with_too_few_games_it_says_so_for_each_rule_set() {
    let mut rig = opening(&Memory::holding(&having_played([5; 39])), "games");
    rig.says("It shows after 40 games. So far you have 39.");
    rig.click("rules-nudge");
    rig.says("So far you have 0.");
}

#[test]
fn the_form_outlasts_the_history_and_holds_no_game_twice() {
    let mut rig = Rig::on(&Memory::holding(&having_played([5; 45])));
    for id in ["play-easy", "play-two", "play-hard"] {
        rig.click(id);
        rig.play_out();
        rig.click("back");
    }
    let mut data = rig.memory.data();
    assert_eq!(data.form.get(Rules::Orbit).len(), 47);
    rig.click("games");
    let card =
        |rig: &Rig| rig.text().split(" | ").find(|part| part.contains("Threats blocked")).unwrap().to_owned();
    data.history.clear();
    assert_eq!(card(&opening(&Memory::holding(&data), "games")), card(&rig));
}

#[test]
fn the_screen_does_not_wait_for_the_card() {
    let memory = Memory::holding(&having_played([5; 40]));
    let mut rig = Rig::launch(&memory, |launch| launch.tasks = EngineTasks::new(Some(Duration::ZERO), None));
    rig.pause();
    rig.tap_at(rig.place_of("games"));
    (0..3).for_each(|_| _ = rig.frame());
    rig.says("Threats blocked: …");
    assert!(rig.can("game-1"));
}

#[test]
fn a_long_list_opens_with_its_first_rows_and_back_finds_all_of_them() {
    let mut rig = Rig::on(&Memory::holding(&having_played([3; 50])));
    let rows = |rig: &Rig| (1..=50).filter(|number| rig.has(&format!("game-{number}"))).count();
    rig.tap_at(rig.place_of("games"));
    rig.frame();
    assert_eq!(rows(&rig), 12);
    rig.settle();
    assert_eq!(rows(&rig), 50);

    rig.app.world_mut().write_message(ScrollBy(10_000.0));
    rig.settle();
    let place = rig.place_of("game-50");
    rig.click("game-50");
    rig.pause();
    rig.tap_at(rig.place_of("back"));
    rig.frame();
    assert_eq!(rows(&rig), 50);
    rig.settle();
    assert_eq!(rig.place_of("game-50"), place);
}
