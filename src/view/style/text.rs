//! The fonts, and one scale of text sizes.

use bevy::{asset::uuid_handle, prelude::*, text::LineHeight};

use super::{Layout, Role};

#[derive(Clone, Copy)]
pub enum TextSize {
    Label,
    Note,
    Body,
    Button,
    Title,
    CardTitle,
    Headline,
    AppName,
}

impl TextSize {
    pub fn px(self, layout: &Layout) -> f32 {
        match self {
            Self::Label => 12.0,
            Self::Note => layout.pick(12.5, 14.0),
            Self::Body => layout.pick(13.5, 15.0),
            Self::Button => layout.pick(14.0, 16.0),
            Self::Title => layout.pick(15.5, 17.0),
            Self::CardTitle => layout.pick(16.5, 19.0),
            Self::Headline => layout.pick(19.0, 23.0),
            Self::AppName => layout.pick(20.0, 27.0),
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
}

pub fn regular(words: impl Into<String>, size: f32, role: Role) -> impl Bundle {
    text(words.into(), REGULAR, size, role)
}

pub fn bold(words: impl Into<String>, size: f32, role: Role) -> impl Bundle {
    text(words.into(), BOLD, size, role)
}

fn text(words: String, font: Handle<Font>, size: f32, role: Role) -> impl Bundle {
    let font = TextFont::from_font_size(size).with_font(font);
    (Text(words), font, TextColor(role.colour()), LineHeight::RelativeToFont(1.28))
}

pub fn centred() -> TextLayout {
    TextLayout::justify(Justify::Center)
}
