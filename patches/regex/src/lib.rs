//! Stands in for `regex`, at a fraction of its size. Only Bevy's shader preprocessor uses it, on
//! shaders whose names are ASCII, so it does not matter that `\w` here knows no other letters.

pub use regex_lite::*;
