//! What a review says.

use crate::{
    engine::{
        Move, Outcome, Verdict,
        coach::{Hint, Idea, Mistake},
    },
    play::{Table, activities::review::Review},
    view::{
        page::sentences,
        style::Words,
        table::{Status, moves},
    },
};

/// What to say at the end of the game.
pub fn summary(words: &Words, review: &Review) -> String {
    let record = &review.record;
    let at = |id, lapse: Mistake| {
        let side = review.line().position_at(lapse.index).mover();
        words.about_with(id, record, side, [("number", (lapse.index + 1).into())])
    };
    match (review.turning_point(), review.position().outcome()) {
        (Some(mistake), _) if mistake.changes_result() => at("turned-on", mistake),
        _ if !review.is_complete() => words.get("thinking"),
        (lapse, Some(Outcome::Won(winner))) => {
            let resisted = match lapse {
                Some(lapse) => at("could-hold-out", lapse),
                None => words.about("held-out", record, winner.other()),
            };
            sentences(&words.about("always-ahead", record, winner), &resisted)
        }
        _ => words.get("never-turned"),
    }
}

/// What to say of an unfinished position: what the best move does, and then how the game stands.
pub fn comment(words: &Words, review: &Review, table: &Table) -> Status {
    let (record, position) = (&review.record, review.position());
    let (Some(analysis), Some(best)) = (review.analysis(review.cursor()), review.hint(review.cursor()))
    else {
        return (words.get("thinking"), progress(words, review));
    };
    let mover = position.mover();
    if review.is_study() && position.played() == 0 {
        return (
            words.about("turn", record, mover),
            sentences(&words.get("study-how"), &prospect(words, review, best)),
        );
    }
    let deed = || ("deed", words.deed(record, position, &best.idea).into());
    // The signs on the board are for the slide that it shows. If that is not the best move's, they are all for
    // other moves, and the text must not name one of their cells.
    let suggestion = match best.mv.slide {
        slide if slide == table.entry.draft.slide() => {
            let id = if best.verdict < Verdict::Draw { "review-longest" } else { "review-best" };
            words.with(id, [("move", words.mv(best.mv).into()), deed()])
        }
        Some(_) => words.with("review-best-slide", [deed()]),
        None => words.with("review-no-slide", [deed()]),
    };
    let made = if review.is_study() { None } else { review.next_move() };
    let Some((made, verdict)) = made.and_then(|mv| Some((mv, analysis.verdict(mv)?))) else {
        return (words.about("turn", record, mover), sentences(&suggestion, &prospect(words, review, best)));
    };
    let (played, _) = moves::played(words, record, mover, made);
    if made == best.mv && made.slide == table.entry.draft.slide() {
        return (played, sentences(&words.with("it-does", [deed()]), &prospect(words, review, best)));
    }
    let missed = review.mistake(review.cursor()).map(|mistake| match (best.verdict, &best.idea) {
        (Verdict::Win(_), _) if mistake.is_about_a_win() && !mistake.changes_result() => "missed-quicker",
        (Verdict::Win(_), _) if mistake.is_about_a_win() => "had-a-win",
        (_, Idea::Stops(_)) => "had-a-block",
        (Verdict::Win(_), _) => "had-a-win",
        (Verdict::Draw, _) => "had-a-draw",
        (Verdict::Loss(_), _) => "had-a-defence",
    });
    let headline = missed.map_or(played, |id| words.about(id, record, mover));
    (headline, sentences(&suggestion, &consequence(words, review, made, verdict)))
}

fn progress(words: &Words, review: &Review) -> String {
    let position = review.position();
    if !position.rules().grid().by_column {
        return String::new();
    }
    words.with(
        "columns-searched",
        [("done", review.moves_searched.into()), ("total", position.moves().len().into())],
    )
}

/// Who wins with best play, and in how many of their own moves.
fn prospect(words: &Words, review: &Review, best: &Hint) -> String {
    let mover = review.position().mover();
    let winner = match best.verdict {
        Verdict::Win(_) => mover,
        Verdict::Draw => return words.get("level"),
        Verdict::Loss(_) => mover.other(),
    };
    words.about_with("wins-in", &review.record, winner, [("moves", best.verdict.own_moves().into())])
}

/// What came of the move that was made.
fn consequence(words: &Words, review: &Review, made: Move, verdict: Verdict) -> String {
    let made = ("move", words.mv(made).into());
    match verdict {
        Verdict::Win(_) => words.with("after-win", [made, ("moves", verdict.own_moves().into())]),
        Verdict::Draw => words.with("after-draw", [made]),
        Verdict::Loss(length) => {
            // The winner may need no move at all, if the loser's own spin completes the line.
            let moves = if length == 1 { 0 } else { verdict.own_moves() };
            let winner = review.position().mover().other();
            words.about_with("after-loss", &review.record, winner, [made, ("moves", moves.into())])
        }
    }
}
