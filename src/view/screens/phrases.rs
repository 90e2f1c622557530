//! Names and sentences that several screens use.

use crate::{
    engine::{Cell, Position, Rules, Side, Target},
    play::{Matchup, Opponent, Record, save::Trouble},
    view::locale::Words,
};

impl Words {
    pub(super) fn rules(&self, rules: Rules) -> String {
        self.get(&format!("rules-{rules}"))
    }

    pub(super) fn opponent(&self, opponent: Opponent) -> String {
        self.get(&format!("opponent-{}", opponent.name()))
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
                let name = self.with("column", [("column", (column + 1).into())]);
                (name, (0..).map_while(|row| on(Cell::new(column, row))).collect())
            }
        };
        format!("{name}, {}", if held.is_empty() { self.get("empty") } else { held.join(", ") })
    }

    pub(super) fn saved_game(&self, record: &Record) -> String {
        format!(
            "{} · {}",
            self.matchup(record.matchup()),
            self.about("resume-turn", record, record.game.position().mover())
        )
    }

    pub(super) fn trouble(&self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::InUse => self.get("trouble-in-use"),
            Trouble::Newer(_) => self.get("trouble-newer"),
            Trouble::Damaged(_) => self.get("trouble-damaged"),
            Trouble::SetAside(name) => self.with("trouble-set-aside", [("name", name.into())]),
            Trouble::Unreachable(_) => self.get("trouble-unreachable"),
            Trouble::CannotWrite(_) => self.get("trouble-cannot-write"),
        }
    }
}

pub fn who(record: &Record, side: Side) -> &'static str {
    match record.opponent {
        Opponent::Friend => record.starter.of(side).name(),
        Opponent::Bot(_) if side == record.player => "you",
        Opponent::Bot(_) => "bot",
    }
}

/// Where the keyboard starts on a board.
pub fn central_target(position: Position) -> Option<Target> {
    let grid = position.rules().grid();
    grid.targets().into_iter().find(|&target| grid.is_central(target))
}
