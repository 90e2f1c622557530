//! What a review draws: the strip of who was winning, and the verdicts on the board.

use crate::{
    engine::{Cell, Move, Outcome, Verdict, coach::Hint},
    play::{
        Draft, Tap,
        activities::review::{Review, Seek},
    },
    view::{
        board::{BoardOverlay, Mark, Sign},
        input::Control,
        page::{Bar, Block, Button, Strip, sentences},
        shared::ideas,
        shell::Action,
        style::{Icon, Role, Words},
        table::{Hud, aim},
    },
};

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
            .with_icon(Icon::Warning)
    };
    Block::Strip(Strip {
        control: Control {
            parts: (0..=review.length()).map(|cursor| Seek::To(cursor).into()).collect(),
            ..control
        },
        sides: [review.record.player, review.record.player.other()]
            .map(|side| words.about("ahead-in-game", &review.record, side)),
        bars: (0..=review.length()).map(bar).collect(),
        current: review.cursor(),
        played: review.moves_played(),
        mistakes,
        button: button.enabled_if(is_enabled),
    })
}

/// The board, with a sign on each move that can be made with the slide that is shown.
pub fn board(hud: &Hud, review: &Review) -> BoardOverlay {
    let (words, table) = (&hud.words, hud.table());
    let (position, draft) = (table.position(), table.entry.draft);
    let mut board = aim::board(words, table, position);
    let (false, Some(analysis), Some(hint)) =
        (hud.playback.is_playing(), review.analysis(review.cursor()), review.hint(review.cursor()))
    else {
        return board;
    };
    let taps = aim::taps(table);
    for (target, control) in &mut board.targets {
        if let Some(&(_, Tap::Play(mv))) = taps.iter().find(|(tapped, _)| tapped == target)
            && let Some((verdict, cell)) = analysis.verdict(mv).zip(position.placed_on(mv))
        {
            control.label += &format!(", {}", words.verdict(verdict));
            if review.next_move() == Some(mv) {
                board.marks.push(Mark::Landing(
                    cell,
                    Role::Piece(review.record.starter.colour_of(position.mover())),
                ));
            }
            let is_aimed_at = hud.input_state.aim() == Some(&control.id);
            board.marks.push(if is_aimed_at {
                label(words, cell, verdict)
            } else {
                Mark::Sign(cell, sign(mv, verdict, hint))
            });
        }
    }
    if draft == Draft::Empty && hint.mv.slide.is_none() && hint.idea.is_proved() {
        board.marks.extend(ideas::rings(position, &hint.idea));
    }
    match (draft, hint.mv.slide) {
        (Draft::Lifted(_), _) | (_, None) => board.marks.extend(aim::draft_marks(draft, position)),
        (_, Some(best)) if draft == Draft::Slid(best) => board.marks.push(Mark::Arrow(best, Role::Good)),
        (_, Some(best)) => {
            board.marks.extend(aim::draft_marks(draft, position));
            board.marks.push(Mark::Arrow(best, Role::Good));
        }
    }
    board
}

/// A slower win is still good. In a lost position only the one longest defence has a tick, as a tick reads as a win.
fn sign(mv: Move, verdict: Verdict, best: &Hint) -> Sign {
    match verdict {
        _ if mv == best.mv => Sign::Best,
        Verdict::Win(_) => Sign::Good,
        Verdict::Draw if verdict == best.verdict => Sign::Good,
        _ => Sign::Worse,
    }
}

fn label(words: &Words, cell: Cell, verdict: Verdict) -> Mark {
    let counted = |id| format!("{}\n{}", words.get(id), verdict.own_moves());
    match verdict {
        Verdict::Win(_) => Mark::Label(cell, counted("label-win"), Role::Good),
        Verdict::Draw => Mark::Label(cell, words.get("label-draw"), Role::Text),
        Verdict::Loss(_) => Mark::Label(cell, counted("label-loss"), Role::Bad),
    }
}
