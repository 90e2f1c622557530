//! Dealt boards: the top of the ladder, Deep space, guests, and boards that are sent as links.

use super::{coach::opening, memory::Memory, ranks::finish_game, rig::Rig};
use crate::{
    engine::{Game, Rules, Side, Solver, Verdict, finish},
    model::{
        Seat, Stakes,
        save::{Run, SaveData},
    },
    platform::native::clipboard::text_of,
    view::{board::pieces::Pose, page::Phase},
};

/// A save that stands at that rank in those rules.
pub fn at_rank(rules: Rules, rank: u8) -> Memory {
    let mut data = SaveData { rules, ..SaveData::default() };
    let ranking = data.ranks.get_mut(rules);
    ranking.rank = rank;
    ranking.best = rank;
    Memory::holding(&data)
}

fn in_deep_space(memory: &Memory) -> Rig {
    let mut rig = Rig::on(memory);
    rig.click("ladder");
    rig.activate("deep-space");
    rig
}

#[test]
fn the_top_ranks_deal_a_board_that_the_player_moves_first_on_and_can_win() {
    for &rules in Rules::ALL {
        for rank in 9..=12 {
            let mut data = at_rank(rules, rank).data();
            data.ranks.get_mut(rules).bot_starts.extend(10..=12);
            let mut rig = Rig::on(&Memory::holding(&data));
            rig.click("play-rank");
            assert_eq!((rig.record().is_dealt(), rig.record().player), (rank >= 10, Side::First));
            if rank >= 10 {
                rig.says("This board can be won");
                rig.says("Orange: ");
                assert!(finish(Solver::new().verdict(rig.game().position())) > Some(Verdict::Draw));
                rig.check_pieces();
            }
        }
    }
}

#[test]
fn the_pieces_are_seen_to_be_dealt_one_by_one_within_about_a_second() {
    let mut rig = Rig::on(&at_rank(Rules::Orbit, 10));
    rig.tap_at(rig.place_of("play-rank"));
    rig.frame();
    rig.await_tasks();
    let mut counts = Vec::new();
    while rig.is_moving() {
        assert_eq!(rig.phase(), Phase::Busy);
        let world = rig.app.world_mut();
        counts.push(world.query::<&Pose>().iter(world).filter(|pose| pose.lift == 0.0).count());
        rig.frame();
    }
    assert!(counts.len() <= 22, "{counts:?}");
    counts.dedup();
    assert_eq!(counts, [0, 1, 2, 3, 4]);
}

#[test]
fn giving_up_deals_the_same_board_and_finishing_deals_another() {
    let memory = at_rank(Rules::Orbit, 11);
    let mut rig = Rig::on(&memory);
    rig.click("play-rank");
    let board = rig.game();
    rig.click_through("back play-rank");
    assert_eq!(rig.game(), board);
    rig.play(&board.position().moves()[0].to_string());
    let mut rig = Rig::launch(&memory, |launch| launch.seed = 99);
    rig.click_through("play-rank confirm");
    assert_eq!(rig.game(), board);
    rig.paste(&format!("challenge/orbit?board={board}"));
    assert!(!rig.record().practice, "its own link opens the game, and gives no free hint");
    finish_game(&mut rig, false);
    rig.says("Down to Jupiter");
    rig.click("play-again");
    let second = rig.game();
    assert!(rig.record().is_dealt() && second != board);
    rig.click_through("hint show-hint back play-rank confirm");
    assert!(rig.game() != second, "a board whose hint is known would be easier");
}

#[test]
fn an_unfinished_game_of_the_last_release_at_the_top_goes_on_from_its_empty_board() {
    let game = r#"{"number":1,"rules":"orbit","opponent":"rank12","player":"first","starter":"blue","seed":3,
        "practice":false,"moves":"b2 a1"}"#;
    let ranks = r#"{"orbit":{"rank":12,"best":12,"has_lost":true,"bot_starts":[]}}"#;
    let data = SaveData::from_json(&format!(r#"{{"version":2,"game":{game},"ranks":{ranks}}}"#)).unwrap();
    let mut rig = Rig::on(&Memory::holding(&data));
    rig.click("resume");
    assert!(rig.game() == Game::parse(Rules::Orbit, "b2 a1").unwrap() && !rig.has("send-board"));
    finish_game(&mut rig, true);
    assert!(rig.memory.data().ranking(Rules::Orbit).is_finished);
}

#[test]
fn finishing_the_ladder_has_a_page_that_leads_on_and_then_play_leads_to_deep_space() {
    let mut rig = Rig::on(&at_rank(Rules::Orbit, 12));
    rig.paste("finished/orbit");
    assert_eq!(rig.address(), "ladder/orbit");
    rig.click("play-rank");
    finish_game(&mut rig, true);
    rig.click("go-on");
    rig.says("You beat every world");
    rig.click("next-rules");
    assert_eq!((rig.game(), rig.record().opponent), (Game::new(Rules::Nudge), Seat::world(1)));
    rig.click_through("back rules-orbit");
    rig.says("Play. Deep space · board 1");
    rig.click("play-rank");
    assert_eq!(rig.record().stakes, Stakes::Deep(1));
}

#[test]
fn a_run_goes_on_across_kills_until_a_board_is_not_won_and_its_best_is_kept() {
    for &rules in Rules::ALL {
        let memory = at_rank(rules, 3);
        let (ranks, mut rig) = (memory.data().ranks, in_deep_space(&memory));
        finish_game(&mut rig, true);
        rig.says("1 board deep. Your best is 1");
        rig.click("play-again");
        let second = rig.game();
        let mut rig = in_deep_space(&memory);
        rig.says("Deep space · board 2");
        assert_eq!(rig.game(), second);
        finish_game(&mut rig, true);
        let mut rig = in_deep_space(&memory);
        finish_game(&mut rig, false);
        rig.says("The run ends, 2 boards deep");
        rig.click("learn-from-it");
        rig.says("Back to move");
        finish_game(&mut rig, true);
        rig.click("play-again");
        assert_eq!(rig.record().stakes, Stakes::Deep(1));
        let data = SaveData::from_export(memory.data().to_json().as_bytes()).unwrap();
        assert_eq!((data.runs.get(rules), data.ranks), (Run { won: 0, best: 2 }, ranks));
        assert_eq!(data.form.get(rules).len(), 3);
        rig.click_through("back back games game-1");
        rig.says("played by you");
        assert!(rig.has("send-board"));
    }
}

#[test]
fn a_hint_ends_the_run_at_once_and_its_board_counts_for_nothing() {
    let mut data = SaveData::default();
    *data.runs.get_mut(Rules::Orbit) = Run { won: 2, best: 2 };
    let mut rig = in_deep_space(&Memory::holding(&data));
    rig.click("hint");
    rig.says("It ends your run");
    rig.click("show-hint");
    assert_eq!(rig.memory.data().runs.get(Rules::Orbit), Run { won: 0, best: 2 });
    finish_game(&mut rig, true);
    rig.says("New run");
    assert_eq!(rig.memory.data().runs.get(Rules::Orbit), Run { won: 0, best: 2 });
}

#[test]
fn a_guest_plays_any_world_and_leaves_all_of_the_owners_alone() {
    let memory = at_rank(Rules::Orbit, 5);
    let mut rig = Rig::on(&memory);
    rig.click("play-rank");
    rig.play("b2");
    rig.click("back");
    assert!(rig.drawn().contains(&"Worlds".into()));
    let before = memory.data();
    rig.click("ladder");
    for (rank, best) in [(1, true), (12, true), (8, false)] {
        rig.activate(&format!("against-rank{rank}"));
        assert_eq!((rig.record().opponent, rig.record().stakes), (Seat::world(rank), Stakes::Guest));
        finish_game(&mut rig, best);
        rig.says("It does not count. Only a game against Mars does");
        rig.click("back");
    }
    let after = memory.data();
    assert_eq!((after.ranks, after.unfinished, after.form), (before.ranks, before.unfinished, before.form));
    assert_eq!(after.progress.missed().count(), 0);
    rig.activate("against-rank5");
    rig.says("Give up this game?");
}

#[test]
fn a_sent_board_is_played_by_whoever_opens_it_and_nothing_of_theirs_counts() {
    for &rules in Rules::ALL {
        let mut rig = in_deep_space(&at_rank(rules, 1));
        let board = rig.game();
        finish_game(&mut rig, true);
        rig.click("send-board");
        let text = text_of(&rig.requests().pop().unwrap()).unwrap();
        assert!(text.ends_with(&format!("#challenge/{rules}?board={board}")), "{text}");

        let mut friend = Rig::new();
        friend.paste(&format!("{text}! Good luck"));
        assert_eq!(friend.game(), board);
        friend.says("This board can be won");
        finish_game(&mut friend, false);
        assert_eq!(opening(&friend.memory, &friend.address()).game(), friend.game());
        friend.click_through("learn-from-it back try-again");
        finish_game(&mut friend, true);
        friend.says("You win");
        assert_eq!(friend.memory.data(), SaveData::default());
    }
}

#[test]
fn a_bad_or_unwinnable_board_in_a_link_only_brings_a_notice() {
    for (board, notice) in [
        ("x3:2o1", "It needs 4 rows"),
        ("", "It needs 4 rows"),
        ("x3:2o1:1x2:3", "Row 4 from the top"),
        ("x3:2z1:1x2:3o", "only x, o and numbers"),
        ("xx2:4:1x2:4", "It has 3 x and 0 o"),
        ("x3:2o1:1x2:3o&moves=a4", "a4 is taken"),
        ("4:1x2:4:4", "cannot be won"),
        ("xxxx:ooo1:4:4", "cannot be won"),
    ] {
        let mut rig = Rig::new();
        rig.paste(&format!("challenge/orbit?board={board}"));
        rig.says(notice);
        assert_eq!(rig.address(), "home");
    }
}
