//! Names and sentences that several screens use.

use crate::{
    engine::{Cell, Line, Move, Outcome, Position, Rules, Side, Target, Verdict},
    model::{Matchup, Record, Seat, Strength, save::SaveError},
    play::Refusal,
    view::style::Words,
};

impl Words {
    pub(super) fn rules(&self, rules: Rules) -> String {
        self.get(&format!("rules-{rules}"))
    }

    pub(super) fn opponent(&self, opponent: Seat) -> String {
        match opponent {
            Seat::Bot(Strength::Rank(rank)) => self.with("opponent-rank", [("rank", rank.into())]),
            _ => self.get(&format!("opponent-{opponent}")),
        }
    }

    pub(super) fn matchup(&self, matchup: Matchup) -> String {
        format!("{} · {}", self.rules(matchup.rules), self.opponent(matchup.opponent))
    }

    /// A message that varies with `$who` plays `side`: `you`, `bot`, `orange` or `blue`.
    pub(super) fn about(&self, id: &str, record: &Record, side: Side) -> String {
        self.with(id, [("who", who(record, side).into())])
    }

    /// What a screen reader says of a cell or a column: `b2, orange`.
    pub(super) fn contents(&self, record: &Record, pieces: &[(Cell, Side)], target: Target) -> String {
        let on = |cell: Cell| {
            pieces
                .iter()
                .find(|piece| piece.0 == cell)
                .map(|&(_, side)| self.get(record.starter.of(side).name()))
        };
        let (name, held): (_, Vec<_>) = match target {
            Target::Cell(cell) => (cell.to_string(), on(cell).into_iter().collect()),
            Target::Column(column) => {
                let name = self.mv(target.into());
                (name, (0..).map_while(|row| on(Cell::new(column, row))).collect())
            }
        };
        format!("{name}, {}", if held.is_empty() { self.get("empty") } else { held.join(", ") })
    }

    /// A game's rules and opponent, or that it is practice.
    pub(super) fn game_name(&self, record: &Record) -> String {
        if record.practice {
            format!("{} · {}", self.rules(record.game.rules()), self.get("practice"))
        } else {
            self.matchup(record.matchup())
        }
    }

    /// How a finished game went, in a word or two.
    pub(super) fn standing(&self, record: &Record) -> String {
        match record.game.position().outcome() {
            Some(Outcome::Won(side)) => self.about("won", record, side),
            _ => self.get("draw"),
        }
    }

    pub(super) fn saved_game(&self, record: &Record) -> String {
        format!(
            "{} · {}",
            self.game_name(record),
            self.about("resume-turn", record, record.game.position().mover())
        )
    }

    pub(super) fn mv(&self, mv: Move) -> String {
        let target = match mv.target {
            Target::Cell(cell) => cell.to_string(),
            Target::Column(column) => self.with("column", [("column", (column + 1).into())]),
        };
        let Some(slide) = mv.slide else { return target };
        self.with(
            "move-with-slide",
            [
                ("from", slide.from.to_string().into()),
                ("to", slide.to.to_string().into()),
                ("target", target.into()),
            ],
        )
    }

    /// The end of a sentence about a move: `wins in 3`.
    pub(super) fn verdict(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Win(moves) => self.with("verdict-win", [("moves", moves.into())]),
            Verdict::Loss(moves) => self.with("verdict-loss", [("moves", moves.into())]),
            Verdict::Draw => self.get("verdict-draw"),
        }
    }

    /// The result, and its cause.
    pub(super) fn result(
        &self,
        record: &Record,
        outcome: Outcome,
        lines: &[Line],
        final_spin: Option<u8>,
    ) -> (String, String) {
        let position = record.game.position();
        let spins = position.rules().grid().spins();
        match outcome {
            Outcome::Draw if !lines.is_empty() => (self.get("draw"), self.get("cause-both-lines")),
            Outcome::Draw => (self.get("draw"), self.get(if spins { "cause-no-line" } else { "cause-full" })),
            Outcome::Won(winner) => {
                let cause = match final_spin {
                    Some(number) => self.with("cause-final-spin", [("number", number.into())]),
                    None if position.mover() == winner => {
                        self.about("cause-their-spin", record, winner.other())
                    }
                    None => self.get(if spins { "cause-spin" } else { "cause-line" }),
                };
                (self.about("wins", record, winner), cause)
            }
        }
    }

    pub(super) fn refusal(&self, refusal: Refusal) -> String {
        let about = |id, target: Target| self.with(id, [("target", target.to_string().into())]);
        match refusal {
            Refusal::Taken(target @ Target::Column(_)) => about("column-full", target),
            Refusal::Taken(target) => about("cell-taken", target),
            Refusal::OwnPiece(target) => about("slide-own", target),
            Refusal::HemmedIn(target) => about("slide-hemmed-in", target),
            Refusal::TooFar => self.get("slide-too-far"),
            Refusal::SecondSlide => self.get("slide-second"),
        }
    }

    pub(super) fn save_error(&self, error: &SaveError) -> String {
        match error {
            SaveError::InUse => self.get("trouble-in-use"),
            SaveError::Newer(_) => self.get("trouble-newer"),
            SaveError::Damaged(_) => self.get("trouble-damaged"),
            SaveError::SetAside(name) => self.with("trouble-set-aside", [("name", name.into())]),
            SaveError::Unreachable(_) => self.get("trouble-unreachable"),
            SaveError::CannotWrite(_) => self.get("trouble-cannot-write"),
        }
    }
}

pub fn who(record: &Record, side: Side) -> &'static str {
    match record.seat(side) {
        Seat::Bot(_) => "bot",
        Seat::Local if record.opponent != Seat::Local => "you",
        Seat::Local | Seat::Distant => record.starter.of(side).name(),
    }
}

/// Where the keyboard starts on a board.
pub fn central_target(position: Position) -> Option<Target> {
    let grid = position.rules().grid();
    grid.targets().into_iter().find(|&target| grid.is_central(target))
}
