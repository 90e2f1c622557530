//! What a review says.

use super::charts::marked_slide;
use crate::{
    engine::Outcome,
    play::Review,
    view::{screens::phrases::who, style::Words},
};

/// What to say at the end of the game.
pub fn summary(words: &Words, review: &Review) -> String {
    match review.earlier_mistake() {
        Some(cursor) => words.with(
            "turned-on",
            [
                ("number", (cursor + 1).into()),
                ("who", who(&review.record, review.record.game.truncated(cursor).position().mover()).into()),
            ],
        ),
        None if !review.is_complete() => words.get("thinking"),
        // With best play, whoever starts wins under every rule set.
        None => words.get("never-turned"),
    }
}

/// What to say of an unfinished position, and of the move that was made in it.
pub fn comment(words: &Words, review: &Review) -> (String, String) {
    let Some((analysis, prospect)) = review.analysis(review.cursor()).zip(review.prospect(review.cursor()))
    else {
        return (words.get("thinking"), String::new());
    };
    let (record, mover, made) = (&review.record, review.position().mover(), review.next_move());
    let is_mistake = made.is_some_and(|mv| analysis.is_mistake(mv));
    let headline = match prospect {
        Outcome::Won(_) if is_mistake => words.about("had-a-win", record, mover),
        Outcome::Draw if is_mistake => words.about("had-a-draw", record, mover),
        Outcome::Won(side) => words.about("can-win", record, side),
        Outcome::Draw => words.get("level"),
    };
    let better = analysis
        .best(review.draft.slide())
        .filter(|&(_, verdict)| made.is_none_or(|mv| analysis.verdict(mv) != Some(verdict)));
    let better = better.map(|(mv, verdict)| {
        // The labels on the board are for another slide, so the words point at this one's arrow.
        let (id, mv) = if marked_slide(review, analysis).is_some() {
            ("review-best-slide", mv.target.into())
        } else {
            ("review-best", mv)
        };
        words.with(id, [("move", words.mv(mv).into()), ("verdict", words.verdict(verdict).into())])
    });
    let made = made.zip(made.and_then(|mv| analysis.verdict(mv))).map(|(mv, verdict)| {
        let verdict = words.verdict(verdict);
        words.with(
            "review-played",
            [("who", who(record, mover).into()), ("move", words.mv(mv).into()), ("verdict", verdict.into())],
        )
    });
    // Without a move that was made, nothing else would say whose move is meant.
    let turn = made.is_none().then(|| format!("{}.", words.about("turn", record, mover)));
    (headline, turn.into_iter().chain(better).chain(made).collect::<Vec<_>>().join(" "))
}
