//! The words around the board. They follow the playback, so they never spoil a result.

use bevy::prelude::*;

use super::aim;
use crate::{
    engine::{FINAL_SPINS, Line, Move, Outcome, Position, Side},
    play::{
        Draft, Opponent, Record, Session,
        save::{Save, Trouble},
    },
    view::{
        Action, Page,
        blocks::{Block, Button, Player},
        board::{Mark, Stage, target_id},
        input::Attention,
        locale::Words,
        page::{BoardPart, Phase},
        screens::{
            header, help,
            phrases::{central_target, who},
        },
        theme,
    },
};

pub fn describe(
    words: Res<Words>,
    session: If<Res<Session>>,
    stage: Res<Stage>,
    save: Res<Save>,
    attention: Res<Attention>,
    mut page: ResMut<Page>,
) {
    let record = &session.record;
    let playing = record.game.moves().split_last().filter(|_| stage.is_playing() && stage.ending().is_none());
    let position = playing
        .map_or(record.game.position(), |(_, earlier)| record.game.truncated(earlier.len()).position());
    let mut board = aim::board(&words, &session, position, &attention);

    let (headline, detail) = match (stage.ending(), stage.final_spin(), playing) {
        (Some((outcome, lines)), ..) => result(&words, record, outcome, lines, stage.final_spin()),
        (_, Some(number), _) => (
            words.with("final-spin", [("number", number.into()), ("total", FINAL_SPINS.into())]),
            words.get("final-spin-detail"),
        ),
        (_, _, Some((&mv, _))) => {
            board
                .marks
                .extend(mv.slide.filter(|_| stage.is_sliding()).map(|slide| Mark::Arrow(slide, theme::TEXT)));
            played(&words, record, position.mover(), mv)
        }
        _ => (words.about("turn", record, position.mover()), advice(&words, &session, &board, &attention)),
    };
    let phase = match stage.ending() {
        Some((outcome, _)) => Phase::Over(outcome),
        None if session.awaits_player() => Phase::Turn,
        None => Phase::Busy,
    };

    let mut header = header(&words, words.matchup(record.matchup()));
    header.trailing.push(help(&words, position.rules()));
    let unsaved = save.trouble().filter(|trouble| !matches!(trouble, Trouble::SetAside(_)));
    let (footer, focus) = match phase {
        Phase::Over(_) => {
            let again =
                Button::new("play-again", words.get("play-again"), Action::Start(record.matchup())).primary();
            (vec![again], "play-again".into())
        }
        _ => {
            let cancel = (session.draft != Draft::Empty)
                .then(|| Button::new("cancel-slide", words.get("cancel-slide"), Action::CancelSlide));
            (cancel.into_iter().collect(), central_target(position).map(target_id).unwrap_or_default())
        }
    };
    page.set_if_neq(Page {
        header,
        top: vec![players(&words, record, position, phase)],
        board: Some(board),
        body: [Block::Status { headline, detail }]
            .into_iter()
            .chain(unsaved.map(|_| Block::Notice(words.get("not-saved"))))
            .collect(),
        footer,
        focus,
        phase,
    });
}

fn players(words: &Words, record: &Record, position: Position, phase: Phase) -> Block {
    let total = position.rules().longest_game() / 2;
    let left_side = if record.opponent == Opponent::Friend { Side::First } else { record.player };
    Block::Players([left_side, left_side.other()].map(|side| {
        let left = total - record.game.position().pieces().filter(|piece| piece.1 == side).count() as u8;
        let (name, colour) = (words.about("name", record, side), record.starter.of(side));
        let spoken = words.with(
            "pieces-left",
            [
                ("name", name.as_str().into()),
                ("colour", words.get(colour.name()).into()),
                ("left", left.into()),
            ],
        );
        Player {
            name,
            spoken,
            colour,
            left,
            total,
            to_move: position.mover() == side && !matches!(phase, Phase::Over(_)),
        }
    }))
}

fn played(words: &Words, record: &Record, side: Side, mv: Move) -> (String, String) {
    let headline =
        words.with("played", [("who", who(record, side).into()), ("target", mv.target.to_string().into())]);
    let slide = mv.slide.map(|slide| {
        words.with("slid", [("from", slide.from.to_string().into()), ("to", slide.to.to_string().into())])
    });
    (headline, slide.unwrap_or_default())
}

/// What the player can do next.
fn advice(words: &Words, session: &Session, board: &BoardPart, attention: &Attention) -> String {
    let position = session.record.game.position();
    let shows = |test: fn(&Mark) -> bool| board.marks.iter().any(test);
    if session.record.bot_for(position.mover()).is_some() {
        return String::new();
    }
    attention.refusal.clone().unwrap_or_else(|| {
        words.get(match session.draft {
            Draft::Lifted(_) => "advice-slide-to",
            _ if attention.pressed.is_some()
                && shows(|mark| matches!(mark, Mark::Landing(..)))
                && shows(|mark| matches!(mark, Mark::Ghost(..))) =>
            {
                "advice-let-go"
            }
            Draft::Slid(_) => "advice-place-after-slide",
            Draft::Empty if position.moves().iter().any(|mv| mv.slide.is_some()) => "advice-slide-or-place",
            Draft::Empty if position.rules().grid().spins() => "advice-place",
            Draft::Empty => "advice-column",
        })
    })
}

/// The result, and its cause.
pub fn result(
    words: &Words,
    record: &Record,
    outcome: Outcome,
    lines: &[Line],
    final_spin: Option<u8>,
) -> (String, String) {
    let position = record.game.position();
    let spins = position.rules().grid().spins();
    match outcome {
        Outcome::Draw if !lines.is_empty() => (words.get("draw"), words.get("cause-both-lines")),
        Outcome::Draw => (words.get("draw"), words.get(if spins { "cause-no-line" } else { "cause-full" })),
        Outcome::Won(winner) => {
            let cause = match final_spin {
                Some(number) => words.with("cause-final-spin", [("number", number.into())]),
                None if position.mover() == winner => words.about("cause-their-spin", record, winner.other()),
                None => words.get(if spins { "cause-spin" } else { "cause-line" }),
            };
            (words.about("wins", record, winner), cause)
        }
    }
}
