//! Names and sentences that several screens use.

use chrono::{Datelike, NaiveDate};
use fluent_bundle::FluentValue;

use crate::{
    engine::{BadBoard, Cell, Line, Move, Outcome, Position, Rules, Side, Target, Verdict},
    model::{
        Colour, Day, Record, Seat, Stakes, Strength,
        save::{SaveError, Tally},
    },
    play::Refusal,
    view::style::{Words, unbroken},
};

impl Words {
    pub fn rules(&self, rules: Rules) -> String {
        self.get(&format!("rules-{rules}"))
    }

    /// The opponent's name: a world, a level, or the kind of game.
    pub fn opponent(&self, opponent: Seat) -> String {
        match opponent {
            Seat::Bot(Strength::Rank(rank)) => self.world(rank),
            _ => self.get(&format!("opponent-{opponent}")),
        }
    }

    pub fn world(&self, rank: u8) -> String {
        unbroken(&self.get(&format!("world-{rank}")))
    }

    /// How that rank plays.
    pub fn world_line(&self, rank: u8, rules: Rules) -> String {
        self.with(&format!("world-{rank}-line"), [("rules", rules.name().into())])
    }

    pub fn pairing(&self, rules: Rules, opponent: Seat) -> String {
        format!("{} · {}", self.rules(rules), self.opponent(opponent))
    }

    pub fn tally(&self, Tally { wins, draws, losses }: Tally) -> String {
        self.with("tally", [("wins", wins.into()), ("draws", draws.into()), ("losses", losses.into())])
    }

    /// The word that follows that number of draws.
    pub fn draws(&self, draws: u32) -> String {
        self.with("draws-word", [("draws", draws.into())])
    }

    /// The day and the month, and the year too if it is not today's. Empty past the calendar's end.
    pub fn date(&self, day: Day, today: Day) -> String {
        let year = |day| calendar(day).map(|date| date.year());
        if year(day) == year(today) { self.dated("date", day) } else { self.full_date(day) }
    }

    pub fn full_date(&self, day: Day) -> String {
        self.dated("date-with-year", day)
    }

    /// The same as [`Self::date`], but today and yesterday go by those names.
    pub fn recent_date(&self, day: Day, today: Day) -> String {
        match today.checked_sub(day) {
            Some(0) => self.get("today"),
            Some(1) => self.get("yesterday"),
            _ => self.date(day, today),
        }
    }

    fn dated(&self, id: &str, day: Day) -> String {
        let (Some(date), months) = (calendar(day), self.get("months")) else { return String::new() };
        let month = months.split(' ').nth(date.month0() as usize).unwrap_or_default();
        self.with(
            id,
            [("day", date.day().into()), ("month", month.into()), ("year", date.year().to_string().into())],
        )
    }

    /// The message `id`, with `$who` and `$name` set for whoever plays `side`.
    pub fn about(&self, id: &str, record: &Record, side: Side) -> String {
        self.about_with(id, record, side, [])
    }

    /// The same as [`Self::about`], with more arguments.
    pub fn about_with<const N: usize>(
        &self,
        id: &str,
        record: &Record,
        side: Side,
        more: [(&str, FluentValue); N],
    ) -> String {
        let name = match record.seat(side) {
            bot @ Seat::Bot(_) => self.opponent(bot),
            _ => self.colour(record.starter.colour_of(side)),
        };
        self.format(id, [("who", who(record, side).into()), ("name", name.into())].into_iter().chain(more))
    }

    /// A colour as a player's name.
    pub fn colour(&self, colour: Colour) -> String {
        self.get(&format!("name-{}", colour.name()))
    }

    /// What a screen reader says of a cell or a column: `b2, orange`.
    pub fn contents(&self, starter: Colour, pieces: &[(Cell, Side)], target: Target) -> String {
        let on = |cell: Cell| {
            pieces
                .iter()
                .find(|piece| piece.0 == cell)
                .map(|&(_, side)| self.get(starter.colour_of(side).name()))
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

    /// Such as `Deep space · board 5`.
    pub fn deep_board(&self, depth: u32) -> String {
        format!("{} · {}", self.get("deep-space"), self.with("deep-board", [("depth", depth.into())]))
    }

    /// A game's rules and opponent. A friend goes by the pair's name.
    pub fn players_of(&self, record: &Record) -> String {
        let opponent = match (record.stakes, record.pair()) {
            (Stakes::Deep(depth), _) => self.deep_board(depth),
            (Stakes::Guest, _) => format!("{} · {}", self.opponent(record.opponent), self.get("as-guest")),
            (_, Some(pair)) => unbroken(&pair.name()),
            _ => self.opponent(record.opponent),
        };
        format!("{} · {opponent}", self.rules(record.game.rules()))
    }

    /// A game's rules and opponent, or that it is practice.
    pub fn game_name(&self, record: &Record) -> String {
        if record.practice {
            format!("{} · {}", self.rules(record.game.rules()), self.get("practice"))
        } else {
            self.players_of(record)
        }
    }

    /// How a finished game went, in a word or two.
    pub fn standing(&self, record: &Record) -> String {
        match record.game.position().outcome() {
            Some(Outcome::Won(side)) => self.about("won", record, side),
            _ => self.get("draw"),
        }
    }

    pub fn saved_game(&self, record: &Record) -> String {
        format!(
            "{} · {}",
            self.game_name(record),
            self.about("resume-turn", record, record.game.position().mover())
        )
    }

    pub fn mv(&self, mv: Move) -> String {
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

    /// The end of a sentence about a move, which counts the mover's own moves: `wins in 2 moves`.
    pub fn verdict(&self, verdict: Verdict) -> String {
        let id = match verdict {
            Verdict::Win(1) => "verdict-win-now",
            Verdict::Win(_) => "verdict-win",
            Verdict::Draw => "verdict-draw",
            Verdict::Loss(1) => "verdict-loss-now",
            Verdict::Loss(_) => "verdict-loss",
        };
        self.with(id, [("moves", verdict.own_moves().into())])
    }

    /// The message `id`, with `$moves` set to the winner's own moves in a win of that length.
    pub fn counting(&self, id: &str, length: u8) -> String {
        self.with(id, [("moves", Verdict::Win(length).own_moves().into())])
    }

    /// The result, and its cause.
    pub fn result(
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
                    None if record.game.moves().is_empty() => self.get("cause-line"),
                    None if position.mover() == winner => {
                        let id = match who(record, winner) {
                            "you" => "cause-their-spin",
                            _ if who(record, winner.other()) == "you" => "cause-your-spin",
                            _ => "cause-a-spin",
                        };
                        self.get(id)
                    }
                    None => self.get(if spins { "cause-spin" } else { "cause-line" }),
                };
                (self.about("wins", record, winner), cause)
            }
        }
    }

    pub fn refusal(&self, refusal: Refusal) -> String {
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

    /// A sentence that says what is wrong with a board.
    pub fn bad_board(&self, cause: BadBoard) -> String {
        match cause {
            BadBoard::Rows(rows) => self.with("board-rows", [("rows", rows.into())]),
            BadBoard::RowLength { row, cells } => {
                self.with("board-row", [("row", row.into()), ("cells", cells.into())])
            }
            BadBoard::Character(_) => self.get("board-character"),
            BadBoard::Counts { first, second } => {
                self.with("board-counts", [("first", first.into()), ("second", second.into())])
            }
            BadBoard::Floating(cell) => self.with("board-floating", [("column", (cell.column + 1).into())]),
            BadBoard::PlayedOn => self.get("board-played-on"),
        }
    }

    pub fn save_error(&self, error: &SaveError) -> String {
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

/// The date of that day, unless it is past the calendar's end.
pub fn calendar(day: Day) -> Option<NaiveDate> {
    NaiveDate::from_epoch_days(day.try_into().ok()?)
}

/// Whoever plays `side`, for a message to choose its words by: `you`, `friend`, `bot`, `orange` or `blue`.
pub fn who(record: &Record, side: Side) -> &'static str {
    match record.seat(side) {
        Seat::Bot(_) => "bot",
        Seat::Distant => "friend",
        Seat::Local if record.opponent != Seat::Local => "you",
        Seat::Local => record.starter.colour_of(side).name(),
    }
}

/// Where the keyboard starts on a board.
pub fn central_target(position: Position) -> Option<Target> {
    let grid = position.rules().grid();
    grid.targets().into_iter().find(|&target| grid.is_central(target))
}
