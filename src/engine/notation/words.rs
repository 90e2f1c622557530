//! Which words of a text are meant as moves.

/// Whether `c` parts words, as word processors' dashes and quotes and editors' unseen marks do too.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || is_dash(c)
        || matches!(c, ',' | ';' | '"' | '\'' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2018}'..='\u{201f}')
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether a number with a sign follows a move. A dash that joins two moves, or has a space on
/// both sides, is no sign.
pub fn has_score(text: &str) -> bool {
    let fields = text.split(|c| is_separator(c) && !is_dash(c));
    let mut later = fields.skip_while(|field| !field.contains(char::is_alphanumeric)).skip(1);
    let is_numbered = text.matches('.').count() > 1;
    later.any(|field| {
        let number = field.strip_prefix(|c| is_dash(c) || c == '+');
        // `-2.` and `-2.b2` are move numbers.
        number.is_some_and(|number| starts_with_digit(number) && number.parse::<f32>().is_ok())
            && !(field.ends_with('.') && is_numbered)
    })
}

/// The board that the text begins with, right or mistyped, and the text after it.
pub fn split_board(text: &str) -> (Option<&str>, &str) {
    let bare = without_brackets(text).trim_start_matches(is_separator);
    let (word, rest) = bare.split_once(is_separator).unwrap_or((bare, ""));
    let word = word.trim_end_matches(['.', ':']);
    let colons = word.matches(':').count();
    // A time of day has two colons at most.
    let is_board = colons > 2 && !word.contains('/')
        || colons > 0 && word.chars().all(|c| c.is_ascii_digit() || "xo:".contains(c));
    if is_board { (Some(word), rest) } else { (None, text) }
}

/// The moves, without their numbers, brackets around them all or a final full stop.
///
/// Where `digits_are_moves`, digits and a full stop are a move number only if they stand where one can.
pub fn moves(text: &str, digits_are_moves: bool) -> Vec<&str> {
    let mut words = without_brackets(text).split(is_separator).filter(|word| !word.is_empty()).peekable();
    let (mut moves, mut numbering) = (Vec::new(), Numbering::default());
    while let Some(word) = words.next() {
        let is_last = words.peek().is_none();
        let mv = match split_number(word) {
            Some((number, rest)) => {
                let label = Label { number, after: moves.len() as i64, repeats: word.contains("..") };
                // A spreadsheet's `4455.0`.
                let is_decimal = rest == "0" && number > 1 && moves.is_empty();
                let is_number = !is_decimal && numbering.takes(label, is_last && rest.is_empty());
                if is_number || !digits_are_moves { rest } else { word }
            }
            None => word,
        };
        moves.push(if is_last { mv.trim_end_matches('.') } else { mv });
        moves.pop_if(|mv| mv.is_empty());
    }
    moves
}

fn without_brackets(text: &str) -> &str {
    let bare = text.trim_matches(|c| is_separator(c) || c == '.');
    let inside = |(open, close)| bare.strip_prefix(open)?.strip_suffix(close);
    [('[', ']'), ('(', ')'), ('{', '}')].into_iter().find_map(inside).unwrap_or(text)
}

/// The number before a word's full stops, and what follows them.
fn split_number(word: &str) -> Option<(i64, &str)> {
    let (digits, rest) = word.split_once('.')?;
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| (digits.parse().unwrap_or(u32::MAX).into(), rest.trim_start_matches('.')))
}

/// Digits and a full stop, which may be a move number.
#[derive(Clone, Copy)]
struct Label {
    number: i64,
    /// The number of moves that come before it.
    after: i64,
    /// Whether it has several stops, like the `1...` before a second player's move.
    repeats: bool,
}

/// The move numbers so far.
#[derive(Default)]
struct Numbering(Vec<Label>);

impl Numbering {
    /// Whether `label` is a move number. One that `ends` the text has to be the very next in the count.
    fn takes(&mut self, label: Label, ends: bool) -> bool {
        let step = |from: Label, to: Label| (to.number - from.number, to.after - from.after);
        let Label { number, after, repeats } = label;
        let is_number = match self.0[..] {
            [] if ends => (number, after) == (1, 0),
            [] => after == 0 || number == after / 2 + 1 || number == after + 1,
            _ if !ends => true,
            [.., last] if repeats && number == last.number => true,
            [.., before, last] if before.after < last.after => step(before, last) == step(last, label),
            // In `4. 4. 5.` nothing makes the last more of a move than the others.
            [_, _, ..] if after == 0 => true,
            [.., last] => matches!(step(last, label), (1, 1 | 2)),
        };
        if is_number && (!repeats || self.0.is_empty()) {
            self.0.push(label);
        }
        is_number
    }
}
