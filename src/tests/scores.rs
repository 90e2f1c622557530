//! Two players at one table.

use super::{memory::Memory, rig::Rig};
use crate::{
    model::Colour,
    view::page::{Block, Page, Phase},
};

/// Each card's colour and wins, from the left.
fn cards(rig: &Rig) -> [(Colour, Option<u32>); 2] {
    let [Block::Players(players, _)] = &rig.get::<Page>().top[..] else { panic!("{}", rig.text()) };
    players.clone().map(|player| (player.colour, player.wins))
}

/// A game with the starter one move from winning in column 1.
fn nearly_win(rig: &mut Rig) {
    "121212".split_inclusive(char::is_numeric).for_each(|mv| rig.play(mv));
}

fn at_the_table() -> Rig {
    let mut rig = Rig::new();
    rig.click("rules-classic");
    rig.click("play-two");
    rig
}

#[test]
fn the_seats_stay_the_starts_alternate_and_the_score_lasts() {
    let mut rig = at_the_table();
    let (first, mut wins) = (rig.record().starter, [0, 0]);
    for game in 0..4 {
        let starter = rig.record().starter;
        let shown = [0, 1].map(|seat| (Colour::BOTH[seat], (game > 0).then_some(wins[seat])));
        assert_eq!((starter == first, cards(&rig)), (game % 2 == 0, shown));
        nearly_win(&mut rig);
        rig.type_in("1");
        while rig.frame() && !matches!(rig.phase(), Phase::Over(_)) {
            assert_eq!(cards(&rig), shown, "the score must not spoil the result");
        }
        rig.settle();
        wins[usize::from(starter == Colour::Blue)] += 1;
        assert_eq!(cards(&rig).map(|card| card.1), wins.map(Some));
        if game == 1 {
            rig = Rig::on(&rig.memory);
            rig.says("Two players. Orange 1 – 1 Blue");
        }
        rig.click(if game == 1 { "play-two" } else { "play-again" });
    }
}

#[test]
fn a_game_with_a_hint_only_passes_the_start_on() {
    let mut rig = at_the_table();
    let first = rig.record().starter;
    nearly_win(&mut rig);
    for id in ["hint", "show-hint", "column-1", "play-again"] {
        rig.click(id);
    }
    assert!(rig.record().starter != first && cards(&rig)[0].1.is_none());
}

#[test]
fn a_new_match_asks_and_then_clears_the_score_of_those_rules_alone() {
    let scores = r#"{"version":2,"scores":{"classic":{"orange":2,"draws":1},"orbit":{"blue":1}}}"#;
    let memory = Memory::default();
    memory.disk().text = Some(scores.into());
    let mut rig = super::coach::opening(&memory, "new/classic-two");
    rig.play("4");
    rig.click("new-match");
    rig.says("Orange 2 – 0 Blue. and 1 draw | The game in progress will be given up");
    rig.click("cancel");
    assert_eq!((rig.game().moves().len(), cards(&rig)[0].1), (1, Some(2)));
    rig.click("new-match");
    rig.click("confirm");
    assert_eq!((rig.game().moves().len(), cards(&rig)[0].1), (0, None));
    assert_eq!((memory.data().scores.iter().count(), memory.data().unfinished.len()), (1, 1));
    rig.click("back");
    assert_eq!(rig.address(), "home");
}
