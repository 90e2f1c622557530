//! Putting pieces anywhere, to study the position or to practise from it.

use bevy::prelude::*;

use crate::{
    engine::{BadBoard, Outcome, Position},
    model::{Colour, Record, Route, Setup, save::SaveData},
    play::{
        ChangeStudy, OnScreen,
        activities::set_up::{Edit, SetUp},
    },
    view::{
        board::{BoardOverlay, Mark, target_id},
        page::{Block, Button, Page},
        shared::{parts::copy_link, phrases::central_target},
        shell::{Action, Navigate, Navigation},
        style::{Role, Words},
        table::{Hud, HudContent, Status, aim},
    },
};

pub fn describe(
    set_up: Single<&SetUp, With<OnScreen>>,
    hud: Hud,
    navigation: Res<Navigation>,
    mut page: ResMut<Page>,
) {
    let words = &hud.words;
    let (setup, record) = (set_up.board, set_up.board.record());
    let playable = record.as_ref().ok().filter(|record| record.game.position().outcome().is_none());
    let [practise, study] =
        playable.map(|record| ways_on(record, setup, &navigation, hud.save.data())).unwrap_or_default();
    let brush = |colour: Option<Colour>| {
        let id = format!("place-{}", colour.map_or("nothing", Colour::name));
        Button::named(words, &id, Edit::ChooseBrush(colour)).chosen(colour == set_up.brush)
    };
    let mover = |colour: Colour| {
        let label =
            words.with("turn", [("who", colour.name().into()), ("name", words.colour(colour).into())]);
        Button::new(format!("mover-{}", colour.name()), label, Edit::ChooseMover(colour))
            .chosen(colour == setup.mover)
    };
    let can_choose_mover = playable.is_some() && setup.has_equal_counts() && !setup.pieces().is_empty();
    page.set_if_neq(hud.page(HudContent {
        title: format!("{} · {}", words.rules(setup.rules()), words.get("set-up")),
        tools: vec![copy_link(words, playable.map(|record| Route::review(record).to_string()))],
        top: Some(vec![Block::Tabs([Some(Colour::Orange), Some(Colour::Blue), None].map(brush).into())]),
        board: Some(board(words, &set_up, record.as_ref().ok())),
        pieces: Some(setup.pieces()),
        status: Some(status(words, setup, &record)),
        below: Vec::from_iter(can_choose_mover.then(|| Block::Tabs(Colour::BOTH.map(mover).into()))),
        footer: vec![
            Button::named(words, "clear-board", Edit::Clear).enabled_if(!setup.pieces().is_empty()),
            Button::named(words, "play-bot", practise),
            Button::named(words, "study", study).primary(),
        ],
        focus: central_target(Position::start(setup.rules())).map(target_id),
        ..default()
    }));
}

/// The actions of "Play the bot" and "Study". If the set-up was opened from the player's own study, the board
/// becomes that study and replaces it in the navigation stack. It also becomes the study of a player who has
/// none.
fn ways_on(record: &Record, setup: Setup, navigation: &Navigation, data: &SaveData) -> [Action; 2] {
    let practice = Route::practice(record.clone());
    let before = navigation.iter().nth_back(1).cloned().unwrap_or(Route::Home);
    let is_in_own_study = data.is_own_study(&before);
    let after = match &before {
        // The board is unchanged, so the study keeps its moves.
        Route::Review(studied, line, cursor)
            if is_in_own_study && Setup::of(line.position_at(*cursor), studied.starter) == setup =>
        {
            before.clone()
        }
        _ => Route::review(record),
    };
    let keep = Action::from(ChangeStudy { before, after: after.clone() });
    if !is_in_own_study {
        return [practice, after].map(|route| keep.clone().and(Navigate::To(route)));
    }
    let to_study = navigation.replacing(2, after);
    let to_practice = [&to_study[..], &[Route::SetUp(setup), practice]].concat();
    [to_practice, to_study].map(|trail| keep.clone().and(Navigate::Along(trail)))
}

/// The pieces need not form a legal position, so they are drawn as marks on an empty board.
fn board(words: &Words, &SetUp { board, brush }: &SetUp, record: Option<&Record>) -> BoardOverlay {
    let pieces = board.pieces();
    let paint =
        |target| Action::maybe((board.painted(target, brush) != board).then_some(Edit::Paint(target)));
    let lines = record.into_iter().flat_map(|record| record.game.position().lines());
    let rings = lines.flat_map(|line| line.cells).map(|cell| Mark::Ring(cell, Role::Bad));
    let marks = pieces.iter().map(|&(cell, side)| Mark::Piece(cell, Colour::Orange.colour_of(side)));
    BoardOverlay {
        targets: aim::targets(words, board.rules(), Colour::Orange, &pieces, paint),
        marks: marks.chain(rings).collect(),
        ..default()
    }
}

/// What is wrong with the board, or else whose move it is.
fn status(words: &Words, setup: Setup, record: &Result<Record, BadBoard>) -> Status {
    let record = match record {
        Ok(record) => record,
        Err(BadBoard::Counts { .. }) => {
            let counts = Colour::BOTH.map(|colour| (colour.name(), setup.count(colour).into()));
            return (words.get("set-up-uneven"), words.with("set-up-counts", counts));
        }
        &Err(cause) => return (words.get("set-up-impossible"), words.bad_board(cause)),
    };
    let position = record.game.position();
    match position.outcome() {
        Some(Outcome::Won(side)) => (words.get("set-up-decided"), words.about("set-up-line", record, side)),
        Some(Outcome::Draw) if position.lines().is_empty() => {
            (words.get("set-up-decided"), words.get("set-up-full"))
        }
        Some(Outcome::Draw) => (words.get("set-up-decided"), words.get("set-up-both-lines")),
        None if position.played() == 0 => (words.get("set-up-empty"), words.get("set-up-how")),
        None if setup.has_equal_counts() => (words.get("set-up-who-moves"), String::new()),
        None => (words.about("turn", record, position.mover()), words.get("set-up-fewer")),
    }
}
