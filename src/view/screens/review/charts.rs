//! What a review draws: the strip of who was winning, and the verdicts on the board.

use crate::{
    engine::{
        Move, Outcome, Slide, Verdict,
        coach::{Analysis, Pattern, Shape},
    },
    play::{
        Draft, Table, Tap,
        activities::review::{Review, Seek},
    },
    view::{
        board::{BoardOverlay, Mark},
        input::Control,
        page::{Bar, Block, Button, Strip, sentences},
        shared::patterns,
        shell::Action,
        style::{Layout, Role, Words},
        table::aim,
    },
};

/// How wide a cell must be for a verdict's word, and for its number. A sign always fits.
const ROOM_FOR_WORD: f32 = 60.0;
const ROOM_FOR_NUMBER: f32 = 34.0;

/// Who was winning after each move. A tap on a bar goes to its move, while the strip `is_enabled`.
pub fn strip(words: &Words, review: &Review, is_enabled: bool) -> Block {
    let bar = |cursor| match review.prospect(cursor) {
        Some(Outcome::Won(side)) if side == review.record.player => {
            Bar::Up(review.record.starter.colour_of(side))
        }
        Some(Outcome::Won(side)) => Bar::Down(review.record.starter.colour_of(side)),
        Some(Outcome::Draw) => Bar::Level,
        None => Bar::Unknown,
    };
    let mistakes: Vec<_> =
        review.mistakes().iter().map(|mistake| (mistake.index, mistake.is_plain())).collect();
    let numbers = |only_plain: bool| {
        let those = mistakes.iter().filter(|(_, is_plain)| *is_plain || !only_plain);
        Vec::from_iter(those.map(|(index, _)| (index + 1).to_string())).join(", ")
    };
    let label = words.with("strip", [("count", mistakes.len().into()), ("moves", numbers(false).into())]);
    let plain = Some(numbers(true)).filter(|plain| !plain.is_empty());
    let label = sentences(
        &label,
        &plain.map(|moves| words.with("strip-plain", [("moves", moves.into())])).unwrap_or_default(),
    );
    let place =
        words.with("strip-place", [("number", review.cursor().into()), ("total", review.length().into())]);
    let elsewhere = review.earlier_mistake().filter(|&mistake| mistake != review.cursor());
    // By keyboard or screen reader, pressing the strip steps one move on, and wraps from the end to the
    // start.
    let control = Control::new(
        "strip",
        sentences(&label, &place),
        Action::maybe(is_enabled.then_some(Seek::To((review.cursor() + 1) % (review.length() + 1)))),
    );
    let button = if review.is_trying() {
        Button::named(words, "back-to-game", Seek::BackToGame)
    } else {
        Button::new("mistake", words.get("go-to-mistake"), Action::maybe(elsewhere.map(Seek::To)))
    };
    Block::Strip(Strip {
        control: Control {
            parts: (0..=review.length()).map(|cursor| Seek::To(cursor).into()).collect(),
            ..control
        },
        bars: (0..=review.length()).map(bar).collect(),
        current: review.cursor(),
        played: review.moves_played(),
        mistakes,
        button: button.enabled_if(is_enabled),
    })
}

pub fn board(words: &Words, review: &Review, table: &Table, layout: &Layout, at_rest: bool) -> BoardOverlay {
    let (position, draft) = (table.position(), table.entry.draft);
    let room = layout.board() / f32::from(position.rules().grid().columns);
    let mut board = aim::board(words, table, position);
    let (true, Some(analysis)) = (at_rest, review.analysis(review.cursor())) else { return board };
    let taps = aim::taps(table);
    for (target, control) in &mut board.targets {
        if let Some(&(_, Tap::Play(mv))) = taps.iter().find(|(tapped, _)| tapped == target)
            && let Some(verdict) = analysis.verdict(mv)
        {
            control.label += &format!(", {}", words.verdict(verdict));
            board.marks.extend(verdict_marks(words, review, mv, verdict, room));
        }
    }
    if draft == Draft::Empty
        && let Some(pattern) = pattern(table, analysis)
    {
        board.marks.extend(patterns::rings(position, pattern));
    }
    board.marks.extend(aim::draft_marks(draft, position));
    board.marks.extend(marked_slide(draft, analysis).map(|slide| Mark::Arrow(slide, Role::Good)));
    board
}

/// What the best move makes or stops.
pub fn pattern<'a>(table: &Table, analysis: &'a Analysis) -> Option<&'a Pattern> {
    let hint = analysis
        .hint
        .as_ref()
        .filter(|hint| Some((hint.mv, hint.verdict)) == analysis.best(table.entry.draft.slide()))?;
    let is_of_the_move = |pattern: &&Pattern| {
        pattern.side() == table.position().mover()
            || matches!(pattern.shape, Shape::Block | Shape::SlideBreaks)
    };
    hint.pattern.as_ref().filter(is_of_the_move)
}

/// The best slide, if the one on the board is not as good.
pub fn marked_slide(draft: Draft, analysis: &Analysis) -> Option<Slide> {
    let best = analysis.best(draft.slide())?.0.slide;
    if best == draft.slide() || matches!(draft, Draft::Lifted(_)) { None } else { best }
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
    let tint = Role::Piece(review.record.starter.colour_of(position.mover()));
    let made = if review.next_move() == Some(mv) { position.placed_on(mv) } else { None };
    made.map(|cell| Mark::Ring(cell, tint)).into_iter().chain([Mark::Label(mv.target, text, role)]).collect()
}
