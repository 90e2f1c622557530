//! Games with a distant friend, each side in an app of its own.

use super::{coach::opening, games::game_ending, memory::Memory, rig::Rig};
use crate::{
    engine::{Game, Rules, Side},
    model::{FriendLink, save::MAX_FRIEND_GAMES},
    play::{HintRequest, Hints},
    view::{
        board::Playback,
        page::Phase,
        shell::{Delivery, Reply, Request},
        style::Art,
    },
};

/// Presses "Send your move", and returns what a chat would show.
#[track_caller]
pub fn send(rig: &mut Rig) -> String {
    rig.requests();
    rig.click("send-move");
    let [Request::Send { message, link, .. }] = &rig.requests()[..] else { panic!("nothing was sent") };
    assert!(message.contains("Paste a link"), "without a site, the friend must be told what to do");
    rig.deliver(Delivery::Shared);
    format!("{message} https://example.org/orbit/#{link}")
}

fn answer(rig: &mut Rig, received: &str, mv: &str) -> String {
    rig.paste(received);
    rig.play(mv);
    send(rig)
}

fn inviting(rules: Rules) -> Rig {
    let mut rig = Rig::new();
    rig.click(&format!("rules-{rules}"));
    rig.click("invite");
    rig
}

pub fn link(seed: u32, moves: &str) -> String {
    FriendLink { seed, game: Game::parse(Rules::Orbit, moves).unwrap() }.to_string()
}

#[test]
fn both_friends_see_one_name_which_the_message_carries_and_a_rematch_keeps_with_the_score() {
    let ([mut winner, mut loser], link) = after(&Game::parse(Rules::Orbit, "b3 d3 c1 a1 c3 a2 b1").unwrap());
    let pair = winner.record().pair().unwrap();
    assert!(link.contains(&pair.name()), "{link}");
    loser.click("play-again");
    loser.play("b2");
    winner.paste(&send(&mut loser));
    for (mut rig, score) in [(winner, "1 – 0"), (loser, "0 – 1")] {
        rig.says(&format!("Orbit · {}", pair.name()));
        rig.says("games won: 1");
        assert!(rig.pictures().contains(&Art::Emblem(pair)));
        // The score needs no history, and a later game makes this one a row.
        let mut data = rig.memory.data();
        data.history.clear();
        let mut rig = opening(&Memory::holding(&data), "new/orbit-two");
        rig.click("back");
        rig.says(&format!("Orbit · {} · {score}", pair.name()));
    }
}

#[test]
fn a_game_in_progress_is_stepped_through_without_verdicts() {
    let mut rig = opening(&Memory::default(), &link(4, "b3 d3 c1"));
    let saved = rig.memory.data();
    for (id, length) in [("previous-move", 2), ("previous-move", 1), ("previous-move", 0), ("next-move", 1)] {
        rig.click(id);
        rig.play("a4");
        rig.says(&format!("Move {length} of 3"));
        assert_eq!((rig.drawn_pieces().len(), rig.marks().len()), (length, 0));
        assert!(!rig.can("cell-a4") && !rig.has("show-me"));
    }
    rig.click("back-to-game");
    assert!(rig.memory.data() == saved && rig.drawn_pieces().len() == 3 && rig.can("cell-a4"));
}

/// Both players at the result, and the last link.
fn after(game: &Game) -> ([Rig; 2], String) {
    let (mut rigs, mut sent) = ([inviting(game.rules()), Rig::new()], String::new());
    for (index, mv) in game.moves().iter().enumerate() {
        let rig = &mut rigs[index % 2];
        rig.says("Your turn");
        assert!(!rig.can("send-move") && !rig.has("hint") && !rig.has("review"));
        rig.play(&mv.to_string());
        sent = send(rig);
        rigs[1 - index % 2].paste(&sent);
    }
    (rigs, sent)
}

#[test]
fn a_whole_game_ends_in_both_histories_once_and_in_no_stats() {
    for &rules in Rules::ALL {
        let game = game_ending(rules, |_| true);
        let (rigs, last) = after(&game);
        for (mut rig, side) in rigs.into_iter().zip(Side::BOTH) {
            rig.paste(&last);
            assert_eq!(rig.phase(), Phase::Over(game.position().outcome().unwrap()));
            let data = rig.memory.data();
            let [record] = &data.history[..] else { panic!("{:?}", data.history) };
            assert_eq!((&record.game, record.player), (&game, side));
            assert!(
                data.unfinished.is_empty() && data.unsent.is_empty() && data.stats.iter().next().is_none()
            );
            rig.click("back");
            assert_eq!(rig.address(), "home");
        }
    }
}

#[test]
fn a_link_plays_the_senders_move_on_an_empty_save_and_gives_nothing_away() {
    let mut rig = Rig::new();
    rig.app.world_mut().write_message(Reply::Link(link(4, "b2 c3 a1")));
    let mut seen = Vec::new();
    while rig.frame() {
        let playback = rig.get::<Playback>();
        seen.push((playback.shown().unwrap().game.moves().len(), playback.is_playing()));
        assert_eq!(rig.memory.data().unfinished.len(), 1, "it is saved before anything moves");
    }
    assert!(seen.iter().filter(|&&stage| stage == (2, false)).count() > 10);
    assert_eq!(seen.iter().rfind(|(_, is_playing)| *is_playing), Some(&(3, true)));
    rig.says("Your turn");
    rig.act(HintRequest::Ask);
    rig.settle();
    assert!(rig.try_front::<Hints>().is_none() && !rig.text().contains("wins"));
}

#[test]
fn a_link_that_brings_nothing_new_says_why_and_changes_nothing() {
    let (mut rig, mut friend) = (inviting(Rules::Orbit), Rig::new());
    rig.play("b2");
    let first = send(&mut rig);
    let (second, other_second) = (answer(&mut friend, &first, "c3"), answer(&mut Rig::new(), &first, "d4"));
    let third = answer(&mut rig, &second, "a1");
    friend.paste(&third);
    for (memory, text, why) in [
        (0, &first, "an older one"),
        (0, &second, "an older one"),
        (0, &third, "your own link"),
        (0, &other_second, "other moves than your game"),
        (0, &third[..third.len() - 1].to_owned(), "cut off"),
        (1, &third, "opened that link before"),
    ]
    .map(|(index, text, why)| ([&rig, &friend][index].memory.clone(), text.clone(), why))
    {
        // Another game is the latest, and stays so.
        let mut rig = opening(&memory, "new/classic-two");
        let before = memory.data();
        rig.paste(&text);
        rig.says(why);
        assert_eq!(memory.data(), before, "{why}");
    }
}

#[test]
fn a_link_catches_up_with_moves_that_were_made_in_another_browser() {
    let mut rig = inviting(Rules::Orbit);
    rig.play("b2");
    let seed = rig.record().id.seed;
    rig.paste(&link(seed, "b2 c3 a1"));
    rig.says("Your friend’s turn");
    rig.paste(&link(seed, "b2 c3 a1 d4 a1 a4"));
    rig.says("Your turn");

    // One who has only looked at their own link there is not held to the friend's side.
    let mut elsewhere = opening(&Memory::default(), &link(seed, "b2"));
    elsewhere.paste(&link(seed, "b2 c3"));
    assert_eq!((elsewhere.record().player, elsewhere.memory.data().unfinished.len()), (Side::First, 1));
}

#[test]
fn a_rematch_swaps_the_start_and_keeps_the_colours_even_if_both_ask() {
    let ([mut inviter, mut friend], _) = after(&Game::parse(Rules::Classic, "1212121").unwrap());
    inviter.says("You win");
    friend.says("Your friend wins");
    inviter.click("play-again");
    inviter.says("Your friend starts");
    let offer = send(&mut inviter);
    let fresh = opening(&Memory::default(), &offer);
    fresh.says("Your turn");
    fresh.says("You, light blue");

    friend.click("play-again");
    friend.play("4");
    inviter.paste(&send(&mut friend));
    inviter.says("Your turn");
    inviter.says("You, orange");
    friend.paste(&offer);
    assert_eq!([inviter, friend].map(|rig| rig.memory.data().unfinished.len()), [1, 1]);
}

#[test]
fn home_shows_the_games_that_wait_for_the_player_first_and_each_can_be_removed() {
    let mut rig = Rig::new();
    rig.paste(&link(4, "b2"));
    answer(&mut rig, &link(8, "b2"), "a1");
    rig.paste(&link(12, "b2"));
    rig.play("a1");
    rig.click("send-move");
    rig.deliver(Delivery::NotCopied("the link".into()));
    rig.says("Send them this: | the link");

    let mut rig = opening(&rig.memory, "new/orbit-two");
    rig.click("back");
    rig.says("Sirius 38. still to send · 2 moves · today | Orbit · Mizar 19. your turn · 1 move | Easy");
    rig.says("Your other games | Orbit · Polaris 20. your friend’s turn");
    for (answer, left) in [("cancel", 3), ("confirm", 2)] {
        if rig.address() == "home" {
            rig.click("friend-3");
        }
        rig.click("remove-game");
        rig.click(answer);
        assert_eq!(rig.memory.data().friend_games().count(), left);
    }
    assert!(rig.address() == "home" && rig.memory.data().unsent.is_empty());
    rig.paste(&link(12, "b2 a1 d4"));
    rig.click("back");
    rig.says("Your turn. Orbit · Sirius 38");
}

#[test]
fn past_the_limit_the_player_is_told_and_no_game_is_dropped() {
    let memory = Memory::default();
    // The same seed each time, and an invitation that was left blank.
    opening(&memory, "new/orbit-friend");
    for _ in 0..MAX_FRIEND_GAMES {
        opening(&memory, "new/orbit-friend").play("b2");
    }
    let (before, mut rig) = (memory.data(), Rig::on(&memory));
    assert_eq!(before.unfinished.len(), MAX_FRIEND_GAMES);
    for address in ["new/nudge-friend".into(), link(4, "a1")] {
        rig.paste(&address);
        rig.says("You have 20 games with friends, which is the limit");
        assert_eq!(memory.data(), before);
    }
    rig.paste(&link(before.unfinished[5].id.seed, "b2 a1"));
    rig.says("Your turn");
    rig.paste(&link(4, "b3 d3 c1 a1 c3 a2 b1"));
    rig.says("Your friend wins");
}

#[test]
fn blank_invitations_do_not_get_past_the_limit() {
    let memory = Memory::default();
    let mut blanks = ["nudge", "classic"].map(|rules| opening(&memory, &format!("new/{rules}-friend")));
    let mut rig = Rig::on(&memory);
    (1..=MAX_FRIEND_GAMES as u32).for_each(|number| rig.paste(&link(4 * number, "b2")));
    blanks.iter_mut().zip(["b2", "4"]).for_each(|(tab, mv)| tab.play(mv));
    assert_eq!(memory.data().unfinished.len(), MAX_FRIEND_GAMES);
}

#[test]
fn of_several_links_in_a_message_the_one_with_news_is_taken() {
    let mut rig = Rig::new();
    let sent = answer(&mut rig, &link(4, "b2"), "a1");
    let (reply, cut) = (link(4, "b2 a1 d4"), "friend/orbit-b2/0000");
    let mut unknown = Rig::new();
    unknown.paste(&format!("{reply}\n> {sent}"));
    assert_eq!(unknown.game().to_string(), "b2 a1 d4");
    for quoted in [sent.clone(), format!("{sent}\n>> {}", link(8, "b2 c3 a1 d4 a1")), cut.into()] {
        let mut rig = Rig::on(&Memory::holding(&rig.memory.data()));
        rig.paste(&format!("{reply}\n\nYou wrote:\n> {quoted}"));
        assert_eq!(rig.game().to_string(), "b2 a1 d4", "{quoted}");
    }
    rig.paste(&format!("{sent} {cut}"));
    rig.says("cut off");
}

#[test]
fn links_pasted_in_turn_do_not_lengthen_the_way_home() {
    let mut rig = Rig::new();
    (0..8).for_each(|turn| rig.paste(&link(4 + 4 * (turn % 2), "b2")));
    rig.click("back");
    rig.click("back");
    assert_eq!(rig.address(), "home");
}

#[test]
fn after_a_closed_share_sheet_the_move_can_be_copied() {
    let mut rig = inviting(Rules::Orbit);
    rig.play("b2");
    rig.click("send-move");
    let send = rig.requests().pop().unwrap();
    rig.deliver(Delivery::Declined);
    assert!(rig.can("send-move") && rig.memory.data().unsent.len() == 1);
    rig.click("copy-text");
    assert_eq!(rig.requests(), [Request::Copy(send.into())]);
    rig.deliver(Delivery::Copied(String::new()));
    assert_eq!(rig.memory.data().unsent, []);
}

#[test]
fn a_game_that_another_tab_removed_says_so() {
    let mut rig = opening(&Memory::default(), &link(4, "b2"));
    opening(&rig.memory, "remove/1").click("confirm");
    rig.play("a1");
    rig.says("Removed in another tab. Your friend’s next link");
}
