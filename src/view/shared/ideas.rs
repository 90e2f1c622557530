//! A move's idea, in words and as marks on the board.

use crate::{
    engine::{
        Position,
        coach::{Habit, Idea, Pattern, Shape},
    },
    model::{Colour, Record},
    view::{
        board::Mark,
        shared::phrases::who,
        style::{Role, Words},
    },
};

/// The most lines drawn for one pattern. More would make the board unreadable.
const LINES_DRAWN: usize = 3;

fn shape_id(shape: Shape) -> &'static str {
    match shape {
        Shape::Line | Shape::Block | Shape::SlideBreaks => "line",
        Shape::SlideMakes => "slide-makes",
        Shape::TheirSpin => "their-spin",
        Shape::Threats => "threats",
        Shape::CentrePair => "centre-pair",
        Shape::BorderChain => "border-chain",
        Shape::FinalSpins => "final-spins",
        Shape::SlideFails => "slide-fails",
        Shape::Step => "step",
    }
}

fn habit_id(habit: Habit) -> &'static str {
    match habit {
        Habit::Slide => "slide",
        Habit::Pair => "pair",
        Habit::Chain => "chain",
        Habit::Cut => "cut",
        Habit::Three => "three",
        Habit::Spoil => "spoil",
        Habit::Centre => "centre",
        Habit::Quiet => "quiet",
    }
}

impl Words {
    /// The idea as a headline and a sentence for the player to move. It names no cell.
    pub fn idea(&self, position: Position, idea: &Idea) -> (String, String) {
        let rules = || ("rules", position.rules().name().into());
        let both = |id: String| (self.get(&id), self.with(&format!("{id}-detail"), [rules()]));
        match idea {
            Idea::Makes(pattern) => both(format!("idea-{}", shape_id(pattern.shape))),
            Idea::Stops(threat) => {
                let detail = match threat.shape {
                    Shape::Block => "idea-block-detail",
                    Shape::SlideBreaks => "idea-break-detail",
                    Shape::Step => "idea-no-step-detail",
                    _ => "idea-stop-detail",
                };
                (self.about_threat("idea-stop", position, threat), self.with(detail, [rules()]))
            }
            Idea::CentreFirst => both("idea-centre-first".into()),
            &Idea::Habit(habit, _) => both(format!("habit-{}", habit_id(habit))),
        }
    }

    /// What a move in `position` does, to follow "It": `stops their centre pair`.
    pub fn deed(&self, record: &Record, position: Position, idea: &Idea) -> String {
        match idea {
            Idea::Makes(pattern) => {
                let when = if pattern.is_coming { "later" } else { "now" };
                self.with("deed-makes", [("when", when.into()), ("shape", shape_id(pattern.shape).into())])
            }
            Idea::Stops(threat) if who(record, threat.side()) == "you" => {
                self.about_threat("deed-stops-yours", position, threat)
            }
            Idea::Stops(threat) => self.about_threat("deed-stops", position, threat),
            Idea::CentreFirst => self.with("deed-habit", [("habit", habit_id(Habit::Centre).into())]),
            &Idea::Habit(habit, _) => self.with("deed-habit", [("habit", habit_id(habit).into())]),
        }
    }

    /// The message `id`, with `$figure` set to what the pattern's pieces look like.
    pub fn about_threat(&self, id: &str, position: Position, threat: &Pattern) -> String {
        self.with(id, [("figure", shape_id(threat.figure(position)).into())])
    }
}

/// A ring round each piece that the idea is about, where it stands now.
pub fn rings(position: Position, idea: &Idea) -> Vec<Mark> {
    match idea {
        Idea::Makes(pattern) | Idea::Stops(pattern) => pattern_rings(position, pattern),
        Idea::CentreFirst => Vec::new(),
        Idea::Habit(_, cells) => {
            let pieces = position.pieces().filter(|(cell, _)| cells.contains(cell));
            pieces.map(|(cell, side)| Mark::Ring(cell, ring_role(side == position.mover()))).collect()
        }
    }
}

fn ring_role(is_own: bool) -> Role {
    if is_own { Role::Text } else { Role::Bad }
}

fn pattern_rings(position: Position, pattern: &Pattern) -> Vec<Mark> {
    let courses = || pattern.courses.iter().take(LINES_DRAWN);
    let own = position.pieces().filter(|&(_, side)| side == pattern.side()).map(|(cell, _)| cell);
    let taken = own.filter(|&cell| courses().any(|course| course.takes(position, cell)));
    taken.map(|cell| Mark::Ring(cell, ring_role(pattern.side() == position.mover()))).collect()
}

/// A beam along each of the pattern's lines, and rings round its pieces.
pub fn pattern_marks(position: Position, pattern: &Pattern, starter: Colour) -> Vec<Mark> {
    let colour = starter.colour_of(pattern.side());
    let courses = pattern.courses.iter().take(LINES_DRAWN);
    let beams = courses.map(|course| Mark::Beam { cells: course.line.cells, colour, spins: course.spins });
    beams.chain(pattern_rings(position, pattern)).collect()
}

/// The idea's rings, and its lines if it has any.
pub fn marks(position: Position, idea: &Idea, starter: Colour) -> Vec<Mark> {
    idea.pattern().map_or_else(|| rings(position, idea), |pattern| pattern_marks(position, pattern, starter))
}
