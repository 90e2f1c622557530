//! Putting pieces anywhere, to study the position or to practise from it.

use bevy::prelude::*;

use super::{clipboard::Copied, copy_link, header, phrases::central_target};
use crate::{
    engine::{BadBoard, Game, Outcome, Position},
    model::{Colour, Record, Route, Setup},
    play::{Editor, Intent},
    view::{
        board::{BoardOverlay, Mark, Playback, Subject, target_id},
        input::Control,
        page::{Block, Button, Page, Phase},
        shell::{Action, ViewSystems},
        style::{Role, Words},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (cue.in_set(ViewSystems::Cue), describe.in_set(ViewSystems::Describe)));
}

/// The pieces need not make a game, so they are marks on an empty one.
fn cue(editor: If<Res<Editor>>, mut playback: ResMut<Playback>) {
    playback.wanted = Some(Subject { game: Game::new(editor.setup.rules()), starter: Colour::Orange });
}

fn describe(words: Res<Words>, editor: If<Res<Editor>>, copied: Res<Copied>, mut page: ResMut<Page>) {
    let (setup, record) = (editor.setup, editor.setup.record());
    let playable = record.as_ref().ok().filter(|record| record.game.position().outcome().is_none());
    let mut header = header(&words, format!("{} · {}", words.rules(setup.rules()), words.get("set-up")));
    header.trailing.push(copy_link(&words, playable.map(|record| Route::review(record).to_string())));
    let brush = |colour: Option<Colour>| {
        let id = format!("place-{}", colour.map_or("nothing", Colour::name));
        Button::named(&words, &id, Action::Play(Intent::ChooseBrush(colour))).chosen(colour == editor.brush)
    };
    let clear = (!setup.pieces().is_empty()).then_some(Action::Play(Intent::Restart));
    page.set_if_neq(Page {
        header,
        top: vec![Block::Tabs([Some(Colour::Orange), Some(Colour::Blue), None].map(brush).into())],
        board: Some(board(&words, &editor, record.as_ref().ok())),
        body: copied.link_status(&words).unwrap_or_else(|| status(&words, setup, &record)),
        footer: vec![
            Button::named(&words, "clear-board", clear),
            Button::named(
                &words,
                "play-bot",
                playable.map(|record| Action::Open(Route::practice(record.clone()))),
            ),
            Button::named(&words, "study", playable.map(|record| Action::Open(Route::review(record))))
                .primary(),
        ],
        focus: central_target(Position::start(setup.rules())).map(target_id).unwrap_or_default(),
        phase: Phase::Review,
    });
}

fn board(words: &Words, &Editor { setup, brush }: &Editor, record: Option<&Record>) -> BoardOverlay {
    let pieces = setup.pieces();
    let control = |target| {
        let action = (setup.painted(target, brush) != setup).then_some(Action::Play(Intent::Tap(target)));
        (target, Control::new(target_id(target), words.contents(Colour::Orange, &pieces, target), action))
    };
    let lines = record.into_iter().flat_map(|record| record.game.position().lines());
    let rings = lines.flat_map(|line| line.cells).map(|cell| Mark::Ring(cell, Role::Bad));
    BoardOverlay {
        targets: setup.rules().grid().targets().into_iter().map(control).collect(),
        marks: pieces
            .iter()
            .map(|&(cell, side)| Mark::Piece(cell, Colour::Orange.of(side)))
            .chain(rings)
            .collect(),
        coordinates: true,
        showcase: None,
    }
}

/// What is wrong with the board, or else whose move it is.
fn status(words: &Words, setup: Setup, record: &Result<Record, BadBoard>) -> Vec<Block> {
    let said = |headline, detail| vec![Block::Status { headline, detail }];
    let record = match record {
        Ok(record) => record,
        Err(BadBoard::Counts { .. }) => {
            let counts = Colour::BOTH.map(|colour| (colour.name(), setup.count(colour).into()));
            return said(words.get("set-up-uneven"), words.with("set-up-counts", counts));
        }
        &Err(cause) => return said(words.get("set-up-impossible"), words.bad_board(cause)),
    };
    let position = record.game.position();
    let mover = |colour: Colour| {
        let label = words.with("turn", [("who", colour.name().into())]);
        Button::new(format!("mover-{}", colour.name()), label, Action::Play(Intent::ChooseMover(colour)))
            .chosen(colour == setup.mover)
    };
    match position.outcome() {
        Some(Outcome::Won(side)) => {
            said(words.get("set-up-decided"), words.about("set-up-line", record, side))
        }
        Some(Outcome::Draw) if position.lines().is_empty() => {
            said(words.get("set-up-decided"), words.get("set-up-full"))
        }
        Some(Outcome::Draw) => said(words.get("set-up-decided"), words.get("set-up-both-lines")),
        None if position.played() == 0 => said(words.get("set-up-empty"), words.get("set-up-how")),
        None if setup.has_equal_counts() => [
            said(words.get("set-up-who-moves"), String::new()),
            vec![Block::Tabs(Colour::BOTH.map(mover).into())],
        ]
        .concat(),
        None => said(words.about("turn", record, position.mover()), words.get("set-up-fewer")),
    }
}
