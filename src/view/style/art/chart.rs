//! The player's rank over their last games.

/// As many as the shader's values hold.
const POINTS: usize = 40;

/// The part of the height that is kept clear above and below the line.
const MARGIN: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RankChart {
    ranks: [u8; POINTS],
    count: usize,
}

impl RankChart {
    /// The chart of the last of those ranks, if there are enough for a line.
    pub fn of(all: &[u8]) -> Option<Self> {
        let (last, mut ranks) = (&all[all.len().saturating_sub(POINTS)..], [0; POINTS]);
        ranks[..last.len()].copy_from_slice(last);
        (last.len() > 1).then_some(Self { ranks, count: last.len() })
    }

    pub fn ranks(&self) -> &[u8] {
        &self.ranks[..self.count]
    }

    pub fn last(&self) -> u8 {
        self.ranks[self.count - 1]
    }

    /// How far down the chart that rank lies, from 0 to 1. It spans at least four ranks, so one is no cliff.
    pub fn depth_of(&self, rank: u8) -> f32 {
        let [low, high] =
            [u8::min, u8::max].map(|pick| f32::from(self.ranks().iter().copied().fold(self.last(), pick)));
        0.5 - (1.0 - 2.0 * MARGIN) * (f32::from(rank) - low.midpoint(high)) / (high - low).max(4.0)
    }
}
