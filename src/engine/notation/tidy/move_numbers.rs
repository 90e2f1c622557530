//! Move numbers: digits with a full stop or `)` after them.

/// The words without their move numbers. Classic's columns are digits too, so in a game without cell names a
/// number is dropped only if it fits the numbering so far.
pub fn dropped(words: Vec<&str>) -> Vec<&str> {
    let has_cells = words.iter().any(|word| word.contains(|c| matches!(c, 'a'..='g')));
    let boards = words.iter().take(1).filter(|word| word.contains(':')).count();
    let mut kept = Vec::new();
    let mut numbers = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        match Number::starting(word, kept.len().saturating_sub(boards)) {
            Some(number) if has_cells || number.is_in_count(&numbers, index + 1 == words.len()) => {
                kept.extend(number.glued);
                if !number.is_repeat || numbers.is_empty() {
                    numbers.push(number);
                }
            }
            _ => kept.push(word),
        }
    }
    kept
}

/// What may be a move number.
struct Number<'a> {
    value: usize,
    moves_before: usize,
    /// The move in the same word, as in `1.b2`.
    glued: Option<&'a str>,
    /// Whether it is like the `1...` before a second player's move.
    is_repeat: bool,
    is_bracket: bool,
}

impl<'a> Number<'a> {
    fn starting(word: &'a str, moves_before: usize) -> Option<Self> {
        let (digits, rest) = word.split_once(['.', ')'])?;
        let value = digits.parse::<u16>().ok()?.into();
        let glued = Some(rest.trim_start_matches(['.', ')'])).filter(|rest| !rest.is_empty());
        Some(Self {
            value,
            moves_before,
            glued,
            is_repeat: word.contains(".."),
            is_bracket: word.contains(')'),
        })
    }

    fn is_in_count(&self, earlier: &[Self], is_last_word: bool) -> bool {
        let Self { value, moves_before, .. } = *self;
        let may_be_last_move = is_last_word && self.glued.is_none();
        // People number either each move or each pair of moves.
        let fits_the_moves = value == moves_before + 1 || 2 * value == moves_before + 2;
        match earlier {
            [] if may_be_last_move || self.glued.is_some() => value == 1 && moves_before == 0,
            // The first number may be the game's own number in a list.
            [] => moves_before == 0 || fits_the_moves,
            [.., last] if self.is_repeat && value == last.value => true,
            [.., last] if !may_be_last_move => fits_the_moves || matches!(self.step_from(last), (1, 1..)),
            [.., last] if self.is_bracket != last.is_bracket => false,
            [.., before, last] if last.moves_before > 0 => self.step_from(last) == last.step_from(before),
            [.., last] => matches!(self.step_from(last), (1, 1 | 2)),
        }
    }

    /// By how much the number has risen since `earlier`, and over how many moves.
    fn step_from(&self, earlier: &Self) -> (usize, usize) {
        (self.value.saturating_sub(earlier.value), self.moves_before - earlier.moves_before)
    }
}
