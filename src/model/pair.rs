//! Two friends, as both of their devices know them.

use std::{fmt, num::ParseIntError, str::FromStr};

/// Stars, since their names need no translation, and both friends must read the same.
const STARS: [&str; 32] = [
    "Vega", "Sirius", "Rigel", "Altair", "Deneb", "Spica", "Antares", "Capella", "Castor", "Pollux", "Mira",
    "Polaris", "Regulus", "Procyon", "Canopus", "Mizar", "Alcor", "Electra", "Maia", "Atlas", "Merope",
    "Hadar", "Mimosa", "Adhara", "Alioth", "Merak", "Hamal", "Sabik", "Naos", "Nunki", "Izar", "Talitha",
];

/// The number that the seeds of an invitation and of all its rematches have in common.
/// It is a hash of an invitation's seed, and the upper half of a rematch's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair(pub u16);

impl Pair {
    pub fn star(self) -> usize {
        usize::from(self.0) % STARS.len()
    }

    /// Such as `Vega 27`.
    pub fn name(self) -> String {
        format!("{} {}", STARS[self.star()], 10 + usize::from(self.0) / STARS.len() % 90)
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Pair {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}
