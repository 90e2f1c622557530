//! What the game knows, as plain data: who plays, where the player is, and the save. No Bevy.

mod friend_link;
mod pair;
mod puzzle_name;
mod record;
mod route;
pub mod save;
mod seat;
mod setup;

pub use friend_link::FriendLink;
pub use pair::Pair;
pub use puzzle_name::{PuzzleName, is_open_yet};
pub use record::{Colour, GameId, Record, Stakes};
pub use route::{BadAddress, Route};
pub use seat::{Matchup, Opponent, Seat, Strength};
pub use setup::Setup;

/// A local date, in days from 1970.
pub type Day = u32;

/// The item of `choices` whose `name` is `given`, in any letter case.
fn one_of<T: Copy, N: AsRef<str>>(choices: &[T], name: fn(T) -> N, given: &str) -> Result<T, String> {
    let names: Vec<String> = choices.iter().map(|&choice| name(choice).as_ref().into()).collect();
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(given.trim()));
    found.map(|index| choices[index]).ok_or_else(|| format!("{given:?} is not one of: {}", names.join(", ")))
}

/// The text's 32-bit FNV-1a hash.
fn fnv(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
