//! How Perfect plays when it cannot force a win.

use std::collections::HashMap;

use super::{Level, best_by_ladder, keep_best};
use crate::engine::{Move, Position, Solver, Verdict, slices::pause};

/// The number of defences that are listed in a lost position. One may be listed several times.
const DEFENCES: usize = 12;

/// A move, and the opponent's replies to it that keep their result.
struct Trap {
    mv: Move,
    right_replies: Vec<Move>,
}

/// The moves to pick from at random, which give the opponent the best chance to go wrong. Only moves that keep
/// a draw are considered, or failing that, moves that do not lose at once.
pub async fn most_treacherous(
    solver: &Solver,
    position: Position,
    mut known: Vec<(Move, Verdict)>,
) -> Vec<Move> {
    keep_best(&mut known, |(_, verdict)| (verdict.result(), !verdict.is_decided_within(2)));
    let [(_, verdict), _, ..] = known[..] else { return known.into_iter().map(|(mv, _)| mv).collect() };
    let mut traps = Vec::new();
    for (mv, _) in known {
        let right_replies = solver.moves_that_keep(position.play(mv), -verdict.result()).await;
        traps.push(Trap { mv, right_replies });
        pause().await;
    }
    if verdict < Verdict::Draw {
        return varied(&traps).await;
    }
    keep_best(&mut traps, |trap| {
        let replies = position.play(trap.mv).moves().len();
        // A move has under 256 replies, so 16 bits of fraction keep unequal shares apart.
        ((replies - trap.right_replies.len()) << 16) / replies.max(1)
    });
    best_by_ladder(position, Level::Perfect, traps.iter().map(|trap| (trap.mv, verdict)).collect())
}

/// Defences that few replies beat, and that different replies beat, so that no tap can be learnt by heart.
///
/// The first has the fewest right replies. For the next, a reply counts four times as much for each defence so
/// far that it beats.
async fn varied(traps: &[Trap]) -> Vec<Move> {
    let (mut defences, mut weights) = (Vec::new(), HashMap::<Move, u64>::new());
    for _ in 0..DEFENCES {
        let weight = |reply| weights.get(reply).unwrap_or(&1);
        let next = traps.iter().min_by_key(|trap| trap.right_replies.iter().map(weight).sum::<u64>());
        let Some(next) = next else { break };
        defences.push(next.mv);
        for &reply in &next.right_replies {
            *weights.entry(reply).or_insert(1) *= 4;
        }
        pause().await;
    }
    defences
}
