//! A move put together tap by tap. The legal moves decide what a tap means.

use crate::engine::{Cell, Move, Position, Side, Slide, Target};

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

/// Why a tap or a drag is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The cell is occupied, or the column is full.
    Taken(Target),
    OwnPiece(Target),
    /// No cell beside that piece is empty.
    HemmedIn(Target),
    TooFar,
    SecondSlide,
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
                // A tap that misses puts the lifted piece down again, rather than placing a piece by
                // accident.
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

    /// Why a tap does nothing, or only puts the lifted piece down.
    pub fn refusal(self, position: Position, target: Target) -> Option<Refusal> {
        match (self, self.tap(position, target), target) {
            (_, None, _) => Some(self.why_fixed(position, target)),
            (Self::Lifted(from), Some(Tap::Redraft(Self::Empty)), Target::Cell(cell)) if cell != from => {
                Some(Refusal::TooFar)
            }
            _ => None,
        }
    }

    /// The draft after a drag. A drag may slide a piece but never places one, because dragging off a cell is
    /// how the player cancels a press.
    pub fn drag(self, position: Position, from: Target, to: Option<Target>) -> Result<Self, Refusal> {
        let Target::Cell(start) = from else { return Ok(self) };
        let ends_on = |cell| to == Some(Target::Cell(cell));
        let slides = Self::Lifted(start).slides(position);
        match (self.slide(), slides.iter().find(|slide| ends_on(slide.to)), to) {
            (Some(made), ..) if made.to == start && ends_on(made.from) => Ok(Self::Empty),
            (Some(made), ..) if made.to == start => Err(Refusal::SecondSlide),
            (Some(made), ..) if made.from == start => Ok(self),
            _ if owner(position, from).is_none() => Ok(self),
            (None, Some(&slide), _) => Ok(Self::Slid(slide)),
            (made, ..) if made.is_some() || slides.is_empty() => Err(self.why_fixed(position, from)),
            (.., Some(to @ Target::Cell(end))) if start.is_beside(end) => Err(Refusal::Taken(to)),
            _ => Err(Refusal::TooFar),
        }
    }

    /// Why the piece on `target` cannot be moved.
    fn why_fixed(self, position: Position, target: Target) -> Refusal {
        match owner(position, target) {
            _ if !position.rules().abilities().slides => Refusal::Taken(target),
            Some(side) if side == position.mover() => Refusal::OwnPiece(target),
            _ if self.slide().is_some() => Refusal::SecondSlide,
            _ => Refusal::HemmedIn(target),
        }
    }
}

fn owner(position: Position, target: Target) -> Option<Side> {
    position.pieces().find(|&(cell, _)| Target::Cell(cell) == target).map(|(_, side)| side)
}
