//! Two players of any strength at one table: face to face, and with help.

use bevy::prelude::*;

use super::{
    coach::{opening, ranked},
    memory::Memory,
    ranks::finish_game,
    rig::Rig,
};
use crate::{
    engine::{Game, Outcome, Rules, Side, Verdict},
    model::{
        Colour, Seat as Opponent,
        save::{Help, SaveData, Setting},
    },
    view::{
        board::Mark,
        input::UiSnapshot,
        page::{Block, Page, Seat},
        style::{Layout, Role},
    },
};

/// A game in which Blue is to move, and every move but a1 loses at once.
const ONE_WAY_OUT: &str = "b3 d3 c1 a1 c3";

/// The far seat and the near one.
fn seats(rig: &Rig) -> [Seat; 2] {
    let page = rig.get::<Page>();
    let ([Block::Seat(far)], [Block::Seat(near), ..]) = (&page.top[..], &page.body[..]) else {
        panic!("nobody sits face to face in {}", rig.text())
    };
    [far.clone(), near.clone()]
}

/// That game between two players, of whom Blue is warned.
pub fn warned(rules: Rules, moves: &str) -> Memory {
    let mut data = Memory::with_game(Game::parse(rules, moves).unwrap(), Opponent::Local).data();
    data.unfinished[0].starter = Colour::Orange;
    data.set(Setting::Help(rules, Help { helped: Some(Colour::Blue), warns: true, ..default() }));
    Memory::holding(&data)
}

#[test]
fn each_end_has_its_own_card_and_the_far_one_can_begin_the_next_game() {
    let mut rig = opening(&warned(Rules::Orbit, ONE_WAY_OUT), "game/1");
    rig.click("face-to-face");
    let [far, near] = seats(&rig);
    assert_eq!(
        (far.colour, far.is_far, far.to_move, &*far.headline),
        (Colour::Blue, true, true, "Your turn")
    );
    assert_eq!(
        (near.is_far, near.to_move, &*near.headline, near.pieces_left),
        (false, false, "Blue’s turn", 5)
    );
    rig.says("Blue’s turn");
    rig.play("a2");
    rig.click("play-anyway-far");
    rig.play("b1");
    let [far, near] = seats(&rig);
    assert_eq!([&far.headline, &near.headline], ["Orange wins", "You win"]);
    assert_eq!([&far.score, &near.score], ["0 won", "1 won"]);
    rig.click("play-again-far");
    assert!(rig.game().moves().is_empty());

    let mut rig = opening(&rig.memory, "new/nudge-two");
    assert!(seats(&rig)[0].is_far);
    rig.click("face-to-face");
    assert!(matches!(rig.get::<Page>().top[..], [Block::Players(..)]));
}

#[test]
fn classic_and_games_against_others_keep_one_way_up() {
    let mut data = SaveData::default();
    data.set(Setting::FaceToFace(true));
    for address in ["new/classic-two", "new/orbit-easy", "new/orbit-friend", "lesson/landing", "orbit/b2"] {
        let rig = opening(&Memory::holding(&data), address);
        assert!(!rig.get::<Layout>().is_facing && !rig.has("face-to-face"), "{address}");
    }
}

#[test]
fn on_a_tablet_the_board_fills_the_width_in_every_activity() {
    for address in ["new/orbit-two", "new/classic-easy", "puzzle/nudge-1", "lesson/landing", "orbit/b2"] {
        let mut rig = opening(&Memory::default(), address);
        rig.resize(820.0, 1180.0);
        rig.settle();
        for _ in 0..=u8::from(rig.has("face-to-face")) {
            let layout = rig.get::<Layout>();
            assert!(layout.board() * layout.scale >= 0.9 * 820.0, "{} at {address}", layout.board());
            assert!(rig.get::<UiSnapshot>().controls().all(|placed| placed.rect.max.y <= 1180.0));
            if rig.has("face-to-face") {
                rig.click("face-to-face");
            }
        }
    }
}

#[test]
fn a_head_start_is_dealt_counts_follows_the_results_and_lasts() {
    for &rules in Rules::ALL {
        let mut rig = opening(&Memory::default(), &format!("new/{rules}-two"));
        rig.click("even-game");
        "helped-blue head-start-3 warn-on adjust-on play-two".split(' ').for_each(|id| rig.activate(id));
        let record = rig.record();
        assert!(record.starter == Colour::Blue && record.game.position().played() >= 6);
        assert!(matches!(ranked(&rig).pop(), Some((_, Verdict::Win(3..)))));
        finish_game(&mut rig, true);
        assert_eq!(rig.game().position().outcome(), Some(Outcome::Won(Side::First)));
        rig.says("Next: a head start of 2.");
        rig.click("play-again");
        assert!(
            rig.record().starter == Colour::Blue
                && rig.game().position().played() < record.game.position().played()
        );
        rig.click("back");
        assert_eq!(rig.address(), "home");

        let data = SaveData::from_json(&rig.memory.data().to_json()).unwrap();
        assert_eq!(
            data.help(rules),
            Help { helped: Some(Colour::Blue), head_start: 2, warns: true, adjusts: true }
        );
        assert_eq!((data.scores.get(rules).blue, data.unfinished.len()), (1, 1));
    }
}

#[test]
fn a_loss_raises_the_head_start_only_if_the_players_like() {
    for (adjusts, head_start) in [(false, 2), (true, 3)] {
        let mut data = warned(Rules::Orbit, "b3 d3 c1 a1 c3 a2").data();
        data.set(Setting::Help(Rules::Orbit, Help { adjusts, ..data.help(Rules::Orbit) }));
        let mut rig = opening(&Memory::holding(&data), "game/1");
        rig.play("b1");
        assert_eq!(rig.memory.data().help(Rules::Orbit).head_start, head_start);
    }
}

#[test]
fn a_warning_rings_the_threat_and_holds_the_move_back_however_often_it_is_tapped() {
    for (rules, moves, bad, good) in
        [(Rules::Orbit, ONE_WAY_OUT, "a2", "a1"), (Rules::Classic, "17171", "4", "1")]
    {
        let mut rig = opening(&warned(rules, moves), "game/1");
        for _ in 0..2 {
            rig.play(bad);
            rig.says("Careful! Orange could win with the ringed pieces.");
            assert_eq!(rig.marks().iter().filter(|mark| matches!(mark, Mark::Ring(_, Role::Bad))).count(), 3);
        }
        rig.click("look-again");
        assert!(rig.game().moves().len() == 5 && !rig.has("play-anyway"));
        rig.play(bad);
        rig.play(good);
        assert!(rig.game().moves().len() == 6 && !rig.record().practice && !rig.has("take-back"));
    }
}

#[test]
fn the_side_without_help_is_not_warned() {
    let mut rig = opening(&warned(Rules::Classic, "271717"), "game/1");
    rig.play("4");
    assert_eq!(rig.game().moves().len(), 7);
}

#[test]
fn a_hint_at_the_table_never_says_that_all_is_lost() {
    let mut rig = Rig::friends(Rules::Classic, "44553");
    rig.click_through("hint show-hint show-move");
    assert!(ranked(&rig).iter().all(|&(_, verdict)| verdict < Verdict::Draw));
    assert!(
        ["too late", "ahead", "lose", "holds out"].iter().all(|word| !rig.text().contains(word)),
        "{}",
        rig.text()
    );
    assert!(!rig.marks().iter().any(|mark| matches!(mark, Mark::Beam { .. })));
}

#[test]
fn draws_show_in_the_score() {
    let mut data = SaveData::default();
    data.scores.get_mut(Rules::Orbit).draws = 2;
    let mut rig = opening(&Memory::holding(&data), "new/orbit-two");
    assert!(rig.drawn().contains(&"draws".into()));
    rig.says("2 draws");
    rig.click("face-to-face");
    assert_eq!(seats(&rig)[0].score, "0 won · 2 draws");
}

#[test]
fn a_head_start_that_is_too_large_is_refused_in_a_file() {
    let error =
        SaveData::from_json(r#"{"version":2,"settings":{"help":{"orbit":{"head_start":5}}}}"#).unwrap_err();
    assert!(error.to_string().contains("the head start of orbit is more than 4"), "{error}");
}

#[test]
fn a_warning_has_its_own_buttons_while_the_question_about_a_hint_is_open() {
    let mut rig = opening(&warned(Rules::Orbit, ONE_WAY_OUT), "game/1");
    rig.click("hint");
    rig.play("a2");
    assert!(rig.has("look-again") && !rig.has("show-hint"));
}
