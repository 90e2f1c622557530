//! How Perfect plays when it cannot force a win.

use super::keep_best;
use crate::engine::{Move, Position, Solver, Verdict, slices::pause};

/// The moves that give the opponent the best chance to go wrong: those with the largest share of replies that
/// worsen the opponent's result. Only moves that keep a draw are considered, or failing that, moves that do
/// not lose at once.
pub async fn most_treacherous(
    solver: &Solver,
    position: Position,
    mut known: Vec<(Move, Verdict)>,
) -> Vec<(Move, Verdict)> {
    keep_best(&mut known, |(_, verdict)| (verdict.result(), !verdict.is_decided_within(2)));
    if known.len() == 1 {
        return known;
    }
    let mut rated = Vec::new();
    for (mv, verdict) in known {
        let after = position.play(mv);
        let replies = after.moves().len();
        let mistakes = replies - solver.moves_that_keep(after, -verdict.result()).await.len();
        // A move has under 256 replies, so 16 bits of fraction keep unequal shares apart.
        rated.push(((mistakes << 16) / replies.max(1), (mv, verdict)));
        pause().await;
    }
    keep_best(&mut rated, |&(share, _)| share);
    rated.into_iter().map(|(_, known)| known).collect()
}
