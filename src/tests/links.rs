//! Links, and the way back from them.

use super::{
    coach::{opening, saved_game},
    memory::Memory,
    rig::Rig,
};
use crate::{
    engine::{Game, Rules},
    model::{Colour, Seat},
    play::activities::review::Review,
    view::shell::{Delivery, Reply, Request},
};

#[test]
fn links_open_and_copy_and_never_touch_the_save() {
    let memory = saved_game();
    let mut rig = opening(&memory, "https://example.org/#ORBIT/b2-c3-a1");
    rig.click("copy-link");
    assert_eq!(rig.requests(), [Request::CopyLink("orbit/b2-c3-a1".into())]);
    for (pasted, message) in [
        ("orbit/b2-c2", "Move 2 (c2): c2 is taken"),
        ("classic/44{$x}", "Move 3 ({): not a column"),
        ("1. d1 d3 2. e1", "Move 2 (d3): the piece lands on d2"),
        ("4 -1", "a score follows"),
        ("hello", "not a link"),
        ("nudge/start", "Orange can win in 8 moves"),
    ] {
        rig.paste(pasted);
        rig.says(message);
    }
    assert_eq!(memory.disk().writes, 0);
}

#[test]
fn a_link_keeps_the_colours() {
    let mut data = Memory::with_game(Game::parse(Rules::Orbit, "a1").unwrap(), Seat::Local).data();
    data.unfinished[0].starter = Colour::Blue;
    let mut rig = Rig::on(&Memory::holding(&data));
    rig.click("resume");
    rig.play_out();
    rig.click("review");
    rig.requests();
    rig.click("copy-link");
    let [Request::CopyLink(link)] = &rig.requests()[..] else { panic!("nothing was copied") };
    let received = opening(&Memory::default(), &format!("Look: https://example.org/#{link}!"));
    assert_eq!(received.text(), rig.text());
    opening(&Memory::default(), "orbit/a1").says("b1, orange");
}

#[test]
fn pasting_never_ends_a_lesson_a_puzzle_or_a_practice() {
    for address in ["lesson/together", "puzzle/orbit-2", "practice/orbit?moves=b2-c3&from=0&against=easy"] {
        let mut rig = opening(&Memory::default(), address);
        let before = rig.game();
        for junk in ["milk and eggs", "see you at the #games", "https://example.org/#home", "", "orbit/b2-x9"]
        {
            rig.paste(junk);
            rig.says("link");
            assert_eq!((rig.address().as_str(), rig.game()), (address, before.clone()), "{junk}");
        }
        for link in ["classic/44", "#new/orbit-two"] {
            rig.paste(link);
            assert!(rig.address() != address && !rig.text().contains("cannot be opened"));
            rig.click("back");
            assert_eq!((rig.address().as_str(), rig.game()), (address, before.clone()));
        }
    }
}

#[test]
fn the_review_of_a_practice_game_leads_back_to_the_review_that_it_came_from() {
    let mut rig = opening(&Memory::default(), "orbit/b2-c3-a1?move=3");
    rig.click("play-bot");
    rig.play_out();
    rig.click("review");
    rig.click("back");
    assert_eq!(rig.address(), "orbit/b2-c3-a1?move=3");
    rig.says("Review · move 3");
}

#[test]
fn a_place_in_the_browsers_history_comes_with_its_way_back() {
    let mut rig = Rig::new();
    let trail = ["puzzles", "puzzle/nudge-2", "rules/nudge"];
    rig.reply(Reply::History(trail.map(String::from).into()));
    for address in trail.into_iter().rev() {
        assert_eq!(rig.address(), address);
        rig.click("back");
    }
    assert_eq!(rig.address(), "home");
}

#[test]
fn a_link_that_could_not_be_copied_is_shown_whole() {
    let mut rig = opening(&Memory::default(), "orbit/b2");
    rig.click("copy-link");
    rig.deliver(Delivery::NotCopied("https://example.org/#orbit/b2".into()));
    rig.says("Could not copy the link | https://example.org/#orbit/b2");
}

#[test]
fn the_later_moves_of_a_study_survive_a_reload_a_set_up_and_a_link() {
    let mut rig = opening(&Memory::default(), "#orbit/start?try=b2-c3-a1-d4");
    for id in ["previous-move", "previous-move", "set-up", "back", "copy-link"] {
        rig.click(id);
    }
    let Some(Request::CopyLink(link)) = rig.requests().pop() else { panic!("nothing was copied") };
    for rig in [opening(&Memory::default(), &rig.address()), opening(&Memory::default(), &link), rig] {
        let review = rig.front::<Review>();
        assert_eq!((review.line().to_string().as_str(), review.cursor()), ("b2 c3 a1 d4", 2));
    }
}
