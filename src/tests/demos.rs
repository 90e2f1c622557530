//! "Show me".

use bevy::input::keyboard::Key;

use super::{
    coach::{opening, ranked},
    memory::Memory,
    moments::MISSED_BLOCK,
    rig::Rig,
};
use crate::{
    engine::{Game, Level, Outcome, Rules, Side},
    model::Seat,
    play::{Table, activities::demo::Demo},
    view::{
        board::{Playback, pieces::Piece},
        page::Phase,
    },
};

fn on_board(rig: &Rig) -> Game {
    rig.get::<Playback>().shown().unwrap().game.clone()
}

/// Presses the button and watches to the end. Returns the game as it stood before the rewind,
/// and checks that each move was left on the board for a while and that nothing else has changed.
#[track_caller]
fn watch(rig: &mut Rig) -> Game {
    let before = (rig.text(), on_board(rig), rig.address(), rig.memory.data());
    rig.pause();
    rig.tap_at(rig.place_of("show-me"));
    let (mut last, mut frames) = (None::<Game>, 0);
    while rig.frame() && rig.try_front::<Demo>().is_some() {
        rig.await_tasks();
        let moved = last.replace(on_board(rig)).is_some_and(|earlier| earlier != on_board(rig));
        assert!(!moved || frames >= 16 || rig.front::<Table>().new_moves().len() == 1);
        frames = if moved { 0 } else { frames + 1 };
        assert_eq!(rig.phase(), Phase::Busy);
    }
    rig.settle();
    rig.check_pieces();
    assert_eq!((rig.text(), on_board(rig), rig.address(), rig.memory.data()), before);
    last.unwrap()
}

fn hinted(rules: Rules, moves: &str) -> Rig {
    let mut rig = Rig::resuming(Game::parse(rules, moves).unwrap(), Seat::bot(Level::Easy));
    rig.click("hint");
    rig.click_through("show-hint show-move");
    rig
}

#[test]
fn a_hint_is_played_out_to_the_win_that_it_claims() {
    let mut rig = hinted(Rules::Classic, "4455");
    rig.says("It makes a double threat. That wins in 2 moves.");
    let shown = watch(&mut rig);
    assert_eq!((shown.moves().len(), shown.position().outcome()), (7, Some(Outcome::Won(Side::First))));
}

#[test]
fn a_review_shows_what_a_mistake_leads_to_and_elsewhere_best_play() {
    let shown = watch(&mut opening(&Memory::default(), "orbit/b3-d3-c1-a1-c3-a2-b1?move=6"));
    assert_eq!(shown.to_string(), "b3 d3 c1 a1 c3 a2 b1");
    let shown = watch(&mut opening(&Memory::default(), "orbit/start"));
    assert_eq!((shown.moves().len(), shown.position().outcome()), (12, Some(Outcome::Won(Side::First))));
}

#[test]
fn the_move_that_went_wrong_is_not_taken_for_the_answer() {
    let mut rig = opening(&Memory::default(), &format!("moment/{MISSED_BLOCK}"));
    rig.pause();
    rig.tap_at(rig.place_of("show-me"));
    assert!(
        (0..100).any(|_| rig.frame() && rig.text().contains("You play a2. That was the move in the game"))
    );
}

#[test]
fn a_wrong_answer_is_refuted() {
    let mut rig = opening(&Memory::default(), "puzzle/orbit-3");
    let (start, (wrong, verdict)) = (rig.game(), ranked(&rig)[0]);
    rig.play(&wrong.to_string());
    let shown = watch(&mut rig);
    let length = shown.moves().len() - start.moves().len();
    assert_eq!((verdict.to_string(), shown.moves()[start.moves().len()]), (format!("L{length}"), wrong));

    // A lesson that was not lost shows its answer, and no more than the lesson plays.
    let mut rig = opening(&Memory::default(), "lesson/landing");
    rig.play("a1");
    assert_eq!(watch(&mut rig).to_string(), "b4");
}

#[test]
fn it_takes_no_move_and_stops_for_its_button_for_escape_and_for_back() {
    let stops: [fn(&mut Rig); 3] = [
        |rig| rig.tap_at(rig.place_of("show-me")),
        |rig| rig.key(Key::Escape),
        |rig| rig.tap_at(rig.place_of("back")),
    ];
    for (stop, address) in stops.into_iter().zip(["game/1", "game/1", "home"]) {
        let mut rig = hinted(Rules::Orbit, "b2 a1");
        let (game, data) = (rig.game(), rig.memory.data());
        rig.pause();
        rig.tap_at(rig.place_of("show-me"));
        for _ in 0..40 {
            rig.type_in("d4");
            rig.frame();
            rig.await_tasks();
        }
        rig.frame();
        assert!(on_board(&rig).moves().len() > 2);
        rig.says("Stop");
        stop(&mut rig);
        rig.frame();
        assert_eq!((on_board(&rig), rig.address(), rig.memory.data()), (game, address.into(), data));
    }
}

#[test]
fn a_slide_that_was_shown_is_taken_back_for_it_and_returns_afterwards() {
    let mut rig = opening(&Memory::default(), "nudge/a1-b1b2b1?move=2");
    let cells = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        Vec::from_iter(world.query::<&Piece>().iter(world).map(|piece| piece.cell.to_string()))
    };
    assert_eq!(cells(&mut rig), ["b2"]);
    rig.tap_at(rig.place_of("show-me"));
    (0..8).for_each(|_| _ = rig.frame());
    assert_eq!(cells(&mut rig), ["b1"]);
    rig.check_pieces();
    rig.settle();
    assert_eq!(cells(&mut rig), ["b2"]);
}
