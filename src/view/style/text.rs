//! The fonts, and one scale of text sizes.

use bevy::{
    asset::uuid_handle,
    prelude::*,
    text::LineHeight,
    ui::{UiSystems, widget::text_system},
};

use super::{Layout, Role, palette::Ink};

#[derive(Clone, Copy)]
pub enum TextSize {
    /// The words under an icon.
    Label,
    Note,
    Body,
    /// The words of buttons that stand four in a row.
    Tab,
    Button,
    Title,
    /// The words of the tile that starts a game.
    Play,
    Headline,
    Victory,
    AppName,
}

impl TextSize {
    pub fn px(self, layout: &Layout) -> f32 {
        layout.enlarged(self.normal(layout))
    }

    /// Like [`Self::px`], but smaller if normal text would not fit `words` on one line of `width`. Enlarged text is
    /// larger than that by its whole factor, and so may not fit.
    pub fn fitted(self, layout: &Layout, words: &str, width: f32) -> f32 {
        layout.enlarged(self.normal(layout).min((width / width_of(words, 1.0)).floor()))
    }

    fn normal(self, layout: &Layout) -> f32 {
        match self {
            Self::Label => layout.compact_or(12.0, 13.0),
            Self::Note => layout.compact_or(12.5, 14.0),
            Self::Body if layout.small => 14.0,
            Self::Body => 17.0,
            Self::Tab => layout.compact_or(14.0, 15.0),
            Self::Button if layout.small => 14.0,
            Self::Button => layout.compact_or(15.0, 16.0),
            Self::Title => layout.compact_or(15.5, 17.0),
            Self::Play => layout.compact_or(19.0, 22.0),
            Self::Headline if layout.small => 19.0,
            Self::Headline => layout.compact_or(21.0, 24.0),
            Self::Victory => layout.compact_or(25.0, 32.0),
            Self::AppName if layout.wide && layout.compact => 18.0,
            Self::AppName => layout.compact_or(22.0, 26.0),
        }
    }
}

const REGULAR: Handle<Font> = uuid_handle!("5d0f4c1e-7a52-4b0e-9a3e-0c1b6a1f0001");
const BOLD: Handle<Font> = uuid_handle!("5d0f4c1e-7a52-4b0e-9a3e-0c1b6a1f0002");

pub fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (handle, bytes) in [
        (REGULAR, &include_bytes!("../../../assets/fonts/Inter-Regular.otf")[..]),
        (BOLD, include_bytes!("../../../assets/fonts/Inter-Bold.otf")),
    ] {
        fonts.insert(&handle, Font::from_bytes(bytes.to_vec())).expect("a UUID handle is always valid");
    }
    app.add_systems(PostUpdate, wrap_as_measured.in_set(UiSystems::PostLayout).before(text_system));
}

/// Bevy measures a text in its exact width but wraps it in the rounded one, which can add a line
/// that has no room. Padding makes up the difference, and leaves the glyphs on whole pixels.
fn wrap_as_measured(mut texts: Query<&mut ComputedNode, With<Text>>) {
    for mut node in &mut texts {
        let node = node.bypass_change_detection();
        node.padding.max_inset.x += (node.size.x - node.unrounded_size.x).min(0.0);
    }
}

/// A generous guess at the width of `words` in bold letters of that size.
pub fn width_of(words: &str, size: f32) -> f32 {
    0.58 * size * words.chars().count() as f32
}

/// The one of those words that has the most letters.
pub fn longest<'a>(words: impl IntoIterator<Item = &'a str>) -> &'a str {
    words.into_iter().max_by_key(|word| word.chars().count()).unwrap_or_default()
}

pub fn regular(words: impl Into<String>, size: f32, role: Role) -> impl Bundle {
    text(words.into(), REGULAR, size, role)
}

pub fn bold(words: impl Into<String>, size: f32, role: Role) -> impl Bundle {
    text(words.into(), BOLD, size, role)
}

fn text(words: String, font: Handle<Font>, size: f32, role: Role) -> impl Bundle {
    let font = TextFont::from_font_size(size).with_font(font);
    (Text(words), font, Ink(role), LineHeight::RelativeToFont(1.28))
}

pub fn centred() -> TextLayout {
    TextLayout::justify(Justify::Center)
}
