//! What a review says.

use super::charts::{marked_slide, pattern};
use crate::{
    engine::{
        Outcome, Verdict,
        coach::{Analysis, Mistake},
    },
    play::{Table, activities::review::Review},
    view::{
        page::sentences,
        shared::phrases::who,
        style::{Layout, Words},
    },
};

/// What to say at the end of the game.
pub fn summary(words: &Words, review: &Review) -> String {
    match (review.turning_point(), review.position().outcome()) {
        (Some(mistake), _) => {
            let number = |mistake: Mistake| ("number", (mistake.index + 1).into());
            let who = ("who", who(&review.record, review.line().position_at(mistake.index).mover()).into());
            let turned = words.with(
                if mistake.changes_result() { "turned-on" } else { "could-hold-out" },
                [number(mistake), who],
            );
            let lesson = review.lesson().filter(|&lesson| lesson != mistake);
            sentences(
                &turned,
                &lesson.map(|lesson| words.with("easiest-to-see", [number(lesson)])).unwrap_or_default(),
            )
        }
        _ if !review.is_complete() => words.get("thinking"),
        (_, Some(Outcome::Won(winner))) => words.about("lost-from-the-start", &review.record, winner.other()),
        _ => words.get("never-turned"),
    }
}

/// What to say of an unfinished position, and of the move that was made in it.
pub fn comment(words: &Words, review: &Review, table: &Table, layout: &Layout) -> (String, String) {
    let (position, analysis) = (review.position(), review.analysis(review.cursor()));
    let Some((analysis, (_, best))) = analysis.and_then(|analysis| Some((analysis, analysis.best(None)?)))
    else {
        let progress = [("done", review.moves_searched.into()), ("total", position.moves().len().into())];
        let detail = if position.rules().grid().by_column {
            words.with("columns-searched", progress)
        } else {
            String::new()
        };
        return (words.get("thinking"), detail);
    };
    let (record, mover) = (&review.record, position.mover());
    let made = if review.is_study() { None } else { review.next_move() };
    let wins_in =
        |side, moves: u8| words.with("wins-in", [("who", who(record, side).into()), ("moves", moves.into())]);
    let headline = match (best, made.and(review.mistake(review.cursor()))) {
        (Verdict::Win(_), Some(_)) => words.about("had-a-win", record, mover),
        (Verdict::Draw, Some(_)) => words.about("had-a-draw", record, mover),
        (Verdict::Loss(_), Some(_)) => words.about("had-a-defence", record, mover),
        (Verdict::Win(moves), None) => wins_in(mover, moves),
        (Verdict::Draw, None) => words.get("level"),
        (Verdict::Loss(moves), None) => wins_in(mover.other(), moves),
    };
    if review.is_study() && position.played() == 0 {
        return (headline, words.get("study-how"));
    }
    let is_best = made.is_some_and(|mv| analysis.verdict(mv) == Some(best));
    let has_room = made.is_none() || layout.spare_height() > 20.0;
    let better = if is_best { None } else { best_move(words, table, analysis, has_room) };
    let made = made.zip(made.and_then(|mv| analysis.verdict(mv))).map(|(mv, verdict)| {
        let verdict = words.verdict(verdict);
        words.with(
            "review-played",
            [("who", who(record, mover).into()), ("move", words.mv(mv).into()), ("verdict", verdict.into())],
        )
    });
    // With no played move to describe, nothing else would say whose turn it is.
    let turn = made.is_none().then(|| format!("{}.", words.about("turn", record, mover)));
    (headline, turn.into_iter().chain(better).chain(made).collect::<Vec<_>>().join(" "))
}

fn best_move(words: &Words, table: &Table, analysis: &Analysis, with_pattern: bool) -> Option<String> {
    let (mv, verdict) = analysis.best(table.entry.draft.slide())?;
    // The labels on the board are for another slide, so the text refers to the arrow of the best slide.
    let (id, mv) = match marked_slide(table.entry.draft, analysis) {
        Some(_) => ("review-best-slide", mv.target.into()),
        None => ("review-best", mv),
    };
    let mut mv = words.mv(mv);
    if with_pattern && let Some(pattern) = pattern(table, analysis) {
        mv += &format!(" ({})", words.pattern_name(table.position(), pattern));
    }
    Some(words.with(id, [("move", mv.into()), ("verdict", words.verdict(verdict).into())]))
}
