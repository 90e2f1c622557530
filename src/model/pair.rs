//! The identity of a pair of friends, which is the same on both of their devices.

use std::{fmt, num::ParseIntError, str::FromStr};

/// Pairs are named after stars, whose names need no translation: both friends must see the same name.
const STARS: [&str; 32] = [
    "Vega", "Sirius", "Rigel", "Altair", "Deneb", "Spica", "Antares", "Capella", "Castor", "Pollux", "Mira",
    "Polaris", "Regulus", "Procyon", "Canopus", "Mizar", "Alcor", "Electra", "Maia", "Atlas", "Merope",
    "Hadar", "Mimosa", "Adhara", "Alioth", "Merak", "Hamal", "Sabik", "Naos", "Nunki", "Izar", "Talitha",
];

/// The number that an invitation and all its rematches share. For an invitation it is a hash of the seed; for
/// a rematch it is the seed's upper 16 bits.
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
