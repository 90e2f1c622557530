//! Solves the layers backwards, from the full board to the empty one.

use super::{
    Score, Table,
    index::{Index, LAYERS, slot, squeeze},
    ranks::{Turns, insertions},
    win_on_move,
};
use crate::engine::{
    Outcome, Side,
    bits::{Board, ones},
    rules::rings::{self, ALL, GRID, Turn},
};

/// The entries in a slice, unless one block is more: about a millisecond in a browser.
pub const ENTRIES_PER_SLICE: usize = 1 << 12;
const FULL_BOARDS_PER_SLICE: usize = 1 << 10;

const FULL: usize = LAYERS - 1;

/// A stage of the work. From `Place` on, each is one sweep over the blocks of a layer.
enum Pass {
    Index,
    /// The last layer, where the final spins decide.
    FullBoards,
    /// The best placement from each position, by the ranks of the next layer.
    Place {
        insertions: Vec<Vec<u16>>,
        turns: Turns,
    },
    /// The best of not sliding and of each slide, given the best placements. Trying each slide
    /// with each placement instead is ten times slower.
    Slide {
        insertions: Vec<Vec<u16>>,
        turns: Turns,
        placed: Vec<Score>,
    },
    /// Lines end the game, whatever could follow. This comes last because a slide may pass through
    /// a board with a line, which does not count before the spin.
    Judge,
    Done,
}

pub struct Builder {
    table: Table,
    /// Each cell's neighbours, by bit index, if the rules have slides.
    neighbours: Option<[u64; 16]>,
    layer: usize,
    pass: Pass,
    /// The point that the pass has come to.
    next: usize,
}

impl Builder {
    pub fn new(slides: bool) -> Self {
        let mut neighbours = [0; 16];
        for cell in GRID.cells() {
            let beside = GRID.cells().filter(|other| other.is_beside(cell));
            neighbours[rings::bit(cell).trailing_zeros() as usize] = beside.map(rings::bit).sum();
        }
        Self {
            table: Table { scores: Vec::new(), index: Index::empty() },
            neighbours: slides.then_some(neighbours),
            layer: FULL,
            pass: Pass::Index,
            next: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.pass, Pass::Done)
    }

    pub fn into_table(self) -> Table {
        self.table
    }

    pub fn solve_slice(&mut self) {
        let Table { index, scores } = &mut self.table;
        let pass_is_done = match self.pass {
            Pass::Index => index.grow(ENTRIES_PER_SLICE),
            Pass::FullBoards => {
                let colourings = &index.colourings(FULL)[self.next..];
                judge_full_boards(
                    &mut scores[index.starts[FULL] + self.next..],
                    colourings.iter().take(FULL_BOARDS_PER_SLICE),
                );
                self.next += FULL_BOARDS_PER_SLICE;
                colourings.len() <= FULL_BOARDS_PER_SLICE
            }
            _ => self.sweep(),
        };
        if pass_is_done {
            self.start_next_pass();
        }
    }

    /// Sweeps one slice of the layer. Returns whether it reached the last block.
    fn sweep(&mut self) -> bool {
        let Table { index, scores } = &mut self.table;
        let layer = self.layer;
        let (this_layer, later) =
            scores[index.starts[layer]..].split_at_mut(index.starts[layer + 1] - index.starts[layer]);
        let colourings = index.colourings(layer);
        let mut fetched = vec![0; colourings.len()];
        let blocks = this_layer.chunks_mut(colourings.len()).zip(&index.occupancies[layer]);
        for (block, &occupancy) in blocks.skip(self.next).take(ENTRIES_PER_SLICE.div_ceil(colourings.len())) {
            let occupancy = u64::from(occupancy);
            match &mut self.pass {
                Pass::Place { insertions, turns } => {
                    block.fill(Score::MIN);
                    for cell in ones(!occupancy & ALL) {
                        let placed = occupancy | 1 << cell;
                        let (child, quarters) = index.block(layer + 1, rings::spin(placed));
                        let turned = turns.ranks(index, placed, Turn::SPIN.then_quarters(quarters));
                        raise_all(
                            block,
                            &insertions[slot(cell, placed) as usize],
                            turned,
                            &later[child],
                            &mut fetched,
                        );
                    }
                }
                Pass::Slide { insertions, turns, placed } => {
                    let neighbours = self.neighbours.unwrap_or_default();
                    for from in ones(occupancy) {
                        for to in ones(neighbours[from as usize] & !occupancy) {
                            let slid = occupancy ^ 1 << from ^ 1 << to;
                            let (sibling, quarters) = index.block(layer, slid);
                            let turned = turns.ranks(index, slid, Turn::NONE.then_quarters(quarters));
                            let before = &insertions[slot(from, occupancy) as usize];
                            let after = &insertions[slot(to, slid) as usize];
                            raise_some(block, before, after, turned, &placed[sibling]);
                        }
                    }
                }
                Pass::Judge => judge(block, colourings, occupancy, layer),
                Pass::Index | Pass::FullBoards | Pass::Done => {}
            }
            self.next += 1;
        }
        self.next == index.occupancies[layer].len()
    }

    fn start_next_pass(&mut self) {
        let Table { index, scores } = &mut self.table;
        let layer = self.layer;
        self.next = 0;
        self.pass = match self.pass {
            Pass::Index => {
                *scores = vec![0; index.starts[LAYERS]];
                Pass::FullBoards
            }
            Pass::Place { .. } if self.neighbours.is_some() && layer > 0 => Pass::Slide {
                insertions: insertions(index, layer, last_mover(layer)),
                turns: Turns::new(layer),
                placed: scores[index.starts[layer]..index.starts[layer + 1]].to_vec(),
            },
            Pass::Place { .. } | Pass::Slide { .. } => Pass::Judge,
            Pass::FullBoards | Pass::Judge if layer > 0 => {
                self.layer -= 1;
                Pass::Place {
                    insertions: insertions(index, layer, last_mover(layer)),
                    turns: Turns::new(layer),
                }
            }
            Pass::FullBoards | Pass::Judge | Pass::Done => Pass::Done,
        };
    }
}

fn last_mover(layer: usize) -> Side {
    if layer % 2 == 1 { Side::First } else { Side::Second }
}

/// Raises each entry to the score of the position that one placement leads to. Fetching and
/// comparing are two loops: in one, the comparison compiles to a branch that is guessed wrong.
fn raise_all(block: &mut [Score], inserted: &[u16], turned: &[u16], child: &[Score], fetched: &mut [Score]) {
    for (score, &rank) in fetched.iter_mut().zip(inserted) {
        *score = child[usize::from(turned[usize::from(rank)])];
    }
    for (best, &score) in block.iter_mut().zip(&*fetched) {
        *best = score.max(*best);
    }
}

/// Like `raise_all`, for a slide. It applies only to the entries with an opponent's piece on the slide's
/// cell.
fn raise_some(block: &mut [Score], before: &[u16], after: &[u16], turned: &[u16], sibling: &[Score]) {
    for (&before, &after) in before.iter().zip(after) {
        let best = &mut block[usize::from(before)];
        *best = sibling[usize::from(turned[usize::from(after)])].max(*best);
    }
}

/// Turns each entry from the mover's best score into the previous player's score. If the board has a line,
/// the entry gets that result instead.
fn judge(block: &mut [Score], colourings: &[u16], occupancy: u64, layer: usize) {
    let first_wins = if last_mover(layer) == Side::First { win_on_move(layer) } else { -win_on_move(layer) };
    for score in block.iter_mut() {
        *score = -*score;
    }
    // Line by line and without branches, so that each loop compiles to vector code.
    let mut second_has_line = Vec::new();
    let lines = || {
        GRID.line_masks().filter(|line| line & occupancy == *line).map(|line| squeeze(line, occupancy) as u16)
    };
    for line in lines() {
        second_has_line.resize(block.len(), false);
        for ((score, found), &colouring) in block.iter_mut().zip(&mut second_has_line).zip(colourings) {
            *found |= colouring & line == 0;
            *score = if colouring & line == 0 { -first_wins } else { *score };
        }
    }
    for line in lines() {
        for ((score, &both), &colouring) in block.iter_mut().zip(&second_has_line).zip(colourings) {
            let ending = if both { 0 } else { first_wins };
            *score = if colouring & line == line { ending } else { *score };
        }
    }
}

fn judge_full_boards<'a>(block: &mut [Score], colourings: impl Iterator<Item = &'a u16>) {
    // The entry is the board after the last move's own spin, which the rules play themselves.
    let unspin = Turn { outer: 11, inner: 3 };
    for (score, &colouring) in block.iter_mut().zip(colourings) {
        let first = unspin.apply(colouring.into());
        *score = match rings::spin_and_judge(&mut Board([first, first ^ ALL]), |_, _| {}) {
            Some(Outcome::Won(Side::Second)) => win_on_move(FULL),
            Some(Outcome::Won(Side::First)) => -win_on_move(FULL),
            _ => 0,
        };
    }
}
