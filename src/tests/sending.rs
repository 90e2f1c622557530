//! A move to a distant friend until it is sent, and finding a friend again.

use super::{
    coach::opening,
    friends::{link, send},
    memory::Memory,
    rig::Rig,
};
use crate::{
    engine::{Game, Rules, Side},
    model::{FriendLink, GameId, Record, Route, save::SaveData},
    view::{
        page::Page,
        shell::{Delivery, Request},
    },
};

const NEARLY_WON: &str = "b3 d3 c1 a1 c3 a2";

fn orange_buttons(rig: &Rig) -> Vec<String> {
    let footer = rig.get::<Page>().footer.iter();
    footer.filter(|button| button.primary).map(|button| button.control.id.clone()).collect()
}

fn address_bar(rig: &Rig) -> String {
    Route::shareable(&rig.record(), &rig.memory.data()).to_string()
}

#[test]
fn a_move_can_be_changed_across_a_kill_and_is_in_no_address_until_its_link_leaves() {
    let mut rig = opening(&Memory::default(), &link(4, "b2"));
    rig.play("a1");
    assert_eq!((orange_buttons(&rig), address_bar(&rig)), (vec!["send-move".into()], link(4, "b2")));
    let mut rig = opening(&rig.memory, "game/1");
    rig.click("change-move");
    rig.check_pieces();
    rig.play("d4");
    rig.click("send-move");
    assert!(
        !opening(&rig.memory, "game/1").has("change-move"),
        "the app may be killed behind the share sheet"
    );
    rig.deliver(Delivery::Declined);
    assert!(rig.has("change-move"));
    rig.click("copy-text");
    rig.deliver(Delivery::NotCopied("the link".into()));
    assert!(!rig.has("change-move") && address_bar(&rig) == link(4, "b2 d4"));
    rig.click("mark-sent");
    assert_eq!((orange_buttons(&rig), rig.memory.data().unsent), (vec!["paste-link".into()], vec![]));
}

#[test]
fn a_last_move_that_is_changed_leaves_the_score_as_it_was() {
    let rematch = FriendLink { seed: 4, game: Game::new(Rules::Orbit) }.rematch().seed;
    let mut rig = Rig::new();
    for (seed, wins) in [(4, 1), (rematch, 2)] {
        rig.paste(&link(seed, NEARLY_WON));
        let (before, pair) = (rig.memory.data(), rig.record().pair().unwrap());
        rig.play("b1");
        assert_eq!(orange_buttons(&rig), ["send-move"]);
        rig.click("change-move");
        let after = rig.memory.data();
        assert!(after.pairs == before.pairs && after.history == before.history && after.unseen.is_empty());
        rig.play("b1");
        send(&mut rig);
        assert_eq!(
            (rig.memory.data().pairs.get(pair).wins, orange_buttons(&rig)),
            (wins, vec!["play-again".into()])
        );
    }
}

#[test]
fn another_tab_does_not_bring_a_changed_move_back_or_change_a_sent_one() {
    for is_sent in [false, true] {
        let mut rig = opening(&Memory::default(), &link(4, "b2"));
        rig.play("a1");
        let mut other = opening(&rig.memory, "game/1");
        rig.click(if is_sent { "send-move" } else { "change-move" });
        other.click(if is_sent { "change-move" } else { "back" });
        other.paste("new/classic-two");
        assert_eq!(rig.memory.data().numbered(1).unwrap().game.moves().len(), 1 + usize::from(is_sent));
    }
}

#[test]
fn a_message_with_two_friends_links_updates_both_and_the_second_is_a_tap_away() {
    let mut rig = Rig::new();
    rig.paste(&format!("{}\n{}", link(4, "b2 c3 a1"), link(8, "b2")));
    rig.says("That message had a link to one more game");
    rig.play("a4");
    assert!(!rig.has("next-friend"));
    send(&mut rig);
    assert_eq!(orange_buttons(&rig), ["next-friend"]);
    rig.click("next-friend");
    assert_eq!((rig.record().id.seed, rig.record().player), (8, Side::Second));
    rig.click("back");
    assert_eq!(rig.address(), "home");
}

#[test]
fn a_blank_invitation_never_seats_both_friends_on_one_side() {
    let mut rig = opening(&Memory::default(), "new/orbit-friend");
    assert_eq!(address_bar(&rig), "new/orbit-friend");
    // Earlier releases gave out the blank game's link, in which the friend then moved first.
    rig.paste(&link(rig.record().id.seed, "b2"));
    rig.says("Your turn");
}

#[test]
fn a_rematch_that_both_ask_for_is_not_called_opened_before() {
    let mut rig = opening(&Memory::default(), &link(4, "b3 d3 c1 a1 c3 a2 b1"));
    rig.click("play-again");
    rig.paste(&FriendLink::of(&rig.record()).to_string());
    rig.says("The rematch is on, and you start.");
}

#[test]
fn a_pair_is_found_again_long_after_its_game_has_left_the_history() {
    let mut rig = opening(&Memory::default(), &link(4, NEARLY_WON));
    rig.play("b1");
    send(&mut rig);
    let (mut data, won) = (rig.memory.data(), rig.record());
    for number in 2..60 {
        data.keep(Record { id: GameId { number, seed: 0 }, ..Record::from_moves(won.game.clone()) });
    }
    let (data, pair) = (SaveData::from_json(&data.to_json()).unwrap(), won.pair().unwrap());
    assert!(!data.history.contains(&won));
    let mut rig = opening(&Memory::holding(&data), "games");
    rig.click("friends");
    rig.says(&format!("{}. 1 won", pair.name()));
    rig.click_through(&format!("pair-{pair} send-move"));
    assert!(
        matches!(rig.requests().last(), Some(Request::Send { link, .. }) if *link == FriendLink::of(&won).to_string())
    );
    rig.click("play-again");
    assert_eq!(rig.record().id.seed, FriendLink::of(&won).rematch().seed);

    // An older save has only the score.
    let mut rig = opening(&Memory::holding(&SaveData { last_games: Vec::new(), ..data }), "friends");
    rig.click(&format!("pair-{pair}"));
    rig.says("games won: 1");
    assert_eq!(rig.record().pair(), Some(pair));
}
