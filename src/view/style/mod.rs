//! How things look and read: colours, sizes, shapes and words.

mod art;
mod language;
mod layout;
mod palette;
pub mod shapes;
mod text;
mod words;

use bevy::prelude::*;

#[allow(unused_imports, reason = "it takes over if `pipelines` is taken out")]
pub use art::material;
pub use art::{Art, ArtValues, FourInARow, Icon, Marble, PaintArt, RankChart, pipelines};
pub use language::{LANGUAGES, Language};
pub use layout::{Layout, RADIUS, TARGET};
pub use palette::{Palette, Role};
pub use text::{TextSize, bold, centred, longest, regular, width_of};
pub use words::{Words, plain, unbroken};

pub fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, palette::plugin, text::plugin, words::plugin));
}
