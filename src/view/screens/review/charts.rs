//! What a review draws: the strip of who was winning, and the verdicts on the board.

use bevy::prelude::default;

use crate::{
    engine::{
        Move, Outcome, Slide, Verdict,
        coach::{Analysis, Pattern, Shape},
    },
    play::{Draft, Intent, Review, Tap},
    view::{
        board::{BoardOverlay, Mark, target_id},
        input::Control,
        page::{Bar, Block, Button, Strip, sentences},
        screens::{
            patterns,
            play::{draft_marks, pieces_seen},
        },
        shell::Action,
        style::{Layout, Role, Words},
    },
};

/// How wide a cell must be for a verdict's word, and for its number. A sign always fits.
const ROOM_FOR_WORD: f32 = 43.0;
const ROOM_FOR_NUMBER: f32 = 25.0;

pub fn seek(cursor: usize) -> Action {
    Action::Play(Intent::Seek(cursor))
}

pub fn strip(words: &Words, review: &Review) -> Block {
    let bar = |cursor| match review.prospect(cursor) {
        Some(Outcome::Won(side)) if side == review.record.player => Bar::Up(review.record.starter.of(side)),
        Some(Outcome::Won(side)) => Bar::Down(review.record.starter.of(side)),
        Some(Outcome::Draw) => Bar::Level,
        None => Bar::Unknown,
    };
    let mistakes: Vec<_> = review.mistakes().iter().map(|mistake| mistake.index).collect();
    let numbers: Vec<_> = mistakes.iter().map(|index| (index + 1).to_string()).collect();
    let label = words.with("strip", [("count", numbers.len().into()), ("moves", numbers.join(", ").into())]);
    let place =
        words.with("strip-place", [("number", review.cursor().into()), ("total", review.length().into())]);
    let elsewhere = review.earlier_mistake().filter(|&mistake| mistake != review.cursor());
    Block::Strip(Strip {
        control: Control::new("strip", sentences(&label, &place), Action::Scrub(None)),
        bars: (0..=review.length()).map(bar).collect(),
        current: review.cursor(),
        played: review.moves_played(),
        mistakes,
        button: match review.is_trying() {
            true => Button::named(words, "back-to-game", Action::Play(Intent::Cancel)),
            false => Button::new("mistake", words.get("go-to-mistake"), elsewhere.map(seek)),
        },
    })
}

pub fn board(words: &Words, review: &Review, layout: &Layout, at_rest: bool) -> BoardOverlay {
    let (position, analysis) = (review.position(), review.analysis(review.cursor()).filter(|_| at_rest));
    let (taps, pieces) = (review.draft.taps(position), pieces_seen(position, review.draft.slide()));
    let (grid, room) = (position.rules().grid(), layout.board() / f32::from(position.rules().grid().columns));
    // In narrow cells the verdicts would run into the numbers of the rows.
    let mut board = BoardOverlay { coordinates: room >= ROOM_FOR_WORD || grid.by_column, ..default() };
    for target in grid.targets() {
        let tap = taps.iter().find(|(tapped, _)| *tapped == target).map(|&(_, tap)| tap);
        let mut label = words.contents(review.record.starter, &pieces, target);
        if let Some(Tap::Play(mv)) = tap
            && let Some(verdict) = analysis.and_then(|analysis| analysis.verdict(mv))
        {
            label = format!("{label}, {}", words.verdict(verdict));
            board.marks.extend(verdict_marks(words, review, mv, verdict, room));
        }
        let control = Control::new(target_id(target), label, tap.map(|_| Action::Play(Intent::Tap(target))));
        board.targets.push((target, Control { target: Some(target), ..control }));
    }
    if let Some(analysis) = analysis {
        let pattern = pattern(review, analysis).filter(|_| review.draft == Draft::Empty);
        board.marks.extend(pattern.into_iter().flat_map(|pattern| patterns::rings(position, pattern)));
        board.marks.extend(draft_marks(review.draft, position));
        board.marks.extend(marked_slide(review, analysis).map(|slide| Mark::Arrow(slide, Role::Good)));
    }
    board
}

/// What the best move makes or stops.
pub fn pattern<'a>(review: &Review, analysis: &'a Analysis) -> Option<&'a Pattern> {
    let hint = analysis
        .hint
        .as_ref()
        .filter(|hint| Some((hint.mv, hint.verdict)) == analysis.best(review.draft.slide()))?;
    let is_of_the_move = |pattern: &&Pattern| {
        pattern.side() == review.position().mover()
            || matches!(pattern.shape, Shape::Block | Shape::SlideBreaks)
    };
    hint.pattern.as_ref().filter(is_of_the_move)
}

/// The best slide, if the one on the board is not as good.
pub fn marked_slide(review: &Review, analysis: &Analysis) -> Option<Slide> {
    let best = analysis.best(review.draft.slide())?.0.slide;
    best.filter(|_| best != review.draft.slide() && !matches!(review.draft, Draft::Lifted(_)))
}

fn verdict_marks(words: &Words, review: &Review, mv: Move, verdict: Verdict, room: f32) -> Vec<Mark> {
    let label = |id, sign: &str, moves: Option<u8>| match moves {
        Some(moves) if room >= ROOM_FOR_WORD => format!("{}\n{moves}", words.get(id)),
        None if room >= ROOM_FOR_WORD => words.get(id),
        Some(moves) if room >= ROOM_FOR_NUMBER => format!("{sign}{moves}"),
        _ => sign.into(),
    };
    let (text, role) = match verdict {
        Verdict::Win(moves) => (label("label-win", "+", Some(moves)), Role::Good),
        Verdict::Draw => (label("label-draw", "=", None), Role::SoftText),
        Verdict::Loss(moves) => (label("label-loss", "–", Some(moves)), Role::Bad),
    };
    let position = review.position();
    let cell = position.placed_on(mv);
    let tint = Role::Piece(review.record.starter.of(position.mover()));
    let made = cell.filter(|_| review.next_move() == Some(mv)).map(|cell| Mark::Ring(cell, tint));
    made.into_iter().chain([Mark::Label(mv.target, text, role)]).collect()
}
