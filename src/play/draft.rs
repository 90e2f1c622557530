//! A move put together tap by tap. The legal moves decide what a tap means, so this knows no rule.

use crate::engine::{Cell, Move, Position, Slide, Target};

/// How far the player has come with a slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Draft {
    #[default]
    Empty,
    /// A piece is chosen, and waits for its target.
    Lifted(Cell),
    /// The slide is chosen, and waits for the placement.
    Slid(Slide),
}

/// What a tap would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Play(Move),
    Redraft(Draft),
}

impl Draft {
    pub fn slide(self) -> Option<Slide> {
        if let Self::Slid(slide) = self { Some(slide) } else { None }
    }

    /// Every target that answers to a tap, and how.
    pub fn taps(self, position: Position) -> Vec<(Target, Tap)> {
        let moves = position.moves();
        let meaning = |target: Target| {
            let placing = Move { slide: self.slide(), target };
            let place = moves.contains(&placing).then_some(Tap::Play(placing));
            let Target::Cell(cell) = target else { return place };
            let mut slides = moves.iter().filter_map(|mv| mv.slide);
            let lift =
                slides.clone().any(|slide| slide.from == cell).then_some(Tap::Redraft(Self::Lifted(cell)));
            let cancel = Some(Tap::Redraft(Self::Empty));
            match self {
                Self::Empty => place.or(lift),
                Self::Lifted(from) if from == cell => cancel,
                // A miss puts the piece down again rather than place one by accident.
                Self::Lifted(from) => {
                    let slide = slides.find(|&slide| slide == Slide { from, to: cell });
                    slide.map(|slide| Tap::Redraft(Self::Slid(slide))).or(lift).or(place.and(cancel))
                }
                Self::Slid(slide) if slide.to == cell => cancel,
                Self::Slid(_) => place,
            }
        };
        let targets = position.rules().grid().targets();
        targets.into_iter().filter_map(|target| Some((target, meaning(target)?))).collect()
    }

    pub fn tap(self, position: Position, target: Target) -> Option<Tap> {
        self.taps(position).into_iter().find_map(|(tapped, tap)| (tapped == target).then_some(tap))
    }

    /// Where the lifted piece can go.
    pub fn slides(self, position: Position) -> Vec<Slide> {
        let Self::Lifted(from) = self else { return Vec::new() };
        let slides = position.rules().grid().cells().map(|to| Slide { from, to });
        slides
            .filter(|&slide| {
                position.try_play(Move { slide: Some(slide), target: Target::Cell(from) }).is_ok()
            })
            .collect()
    }

    /// A drag may slide a piece, but never places one: sliding off is how a press is called off.
    pub fn drag(self, position: Position, from: Target, to: Target) -> Option<Self> {
        let (Target::Cell(from), None) = (from, self.slide()) else { return None };
        Self::Lifted(from)
            .slides(position)
            .into_iter()
            .find(|slide| Target::Cell(slide.to) == to)
            .map(Self::Slid)
    }
}
