//! A screen shows what was chosen.

use bevy::input::keyboard::Key;

use super::{
    coach::{opening, saved_game},
    memory::Memory,
    progress::having_played,
    rig::Rig,
};
use crate::view::{
    input::{InputState, UiSnapshot},
    page::{Block, Page},
};

#[test]
fn the_tabs_in_games_filter_its_list() {
    let mut rig = opening(&Memory::holding(&having_played([1; 2])), "games");
    assert!(rig.has("game-2"));
    rig.click("rules-nudge");
    assert!(!rig.has("game-1"));
}

#[test]
fn the_orange_button_on_home_is_for_the_chosen_rules() {
    let orange = |rig: &Rig| {
        let tiles = rig.get::<Page>().body.iter().flat_map(|block| match block {
            Block::Leading(tiles) => &tiles[..],
            _ => &[],
        });
        let primary = tiles.filter(|tile| tile.primary).filter_map(|tile| tile.control.as_ref());
        primary.map(|control| control.id.clone()).collect::<String>()
    };
    let mut rig = Rig::on(&saved_game());
    rig.click("rules-nudge");
    assert_eq!(orange(&rig), "play-rank");
    rig.click_through("play-rank cell-a1 back rules-orbit");
    assert_eq!(orange(&rig), "resume");
    rig.click("resume");
    assert_eq!(rig.game().to_string(), "b2 a1");
}

#[test]
fn back_from_a_past_game_returns_to_its_place_in_the_list() {
    let mut rig = opening(&Memory::holding(&having_played([1; 30])), "games");
    let place = |rig: &Rig| rig.get::<UiSnapshot>().find("game-20").unwrap().rect;
    let at_first = place(&rig);
    while rig.get::<InputState>().visible_focus() != Some("game-20") {
        rig.key(Key::Tab);
        rig.settle();
    }
    let scrolled = place(&rig);
    for key in [Key::Enter, Key::Escape] {
        rig.key(key);
        rig.settle();
    }
    assert_eq!((place(&rig), rig.get::<InputState>().visible_focus()), (scrolled, Some("game-20")));
    rig.click_through("back games");
    assert!(place(&rig) == at_first && at_first != scrolled);
}
