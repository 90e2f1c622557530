//! Colours and type.

use bevy::{asset::uuid_handle, prelude::*, text::LineHeight};

use crate::play::Colour;

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const GROUND: Color = hex(0x0b0f22);
pub const GLOW: Color = hex(0x171d48);
pub const TRAY: Color = hex(0x1a2140);
pub const BUTTON: Color = hex(0x242d57);
pub const TRACK: Color = hex(0x2a3462);
pub const CENTRE: Color = hex(0x39467d);
pub const HOLLOW: Color = hex(0x10152b);
pub const CENTRE_HOLLOW: Color = hex(0x252e5a);
pub const ARROW: Color = hex(0x9aa9ec);
pub const ORANGE: Color = hex(0xff9a3d);
pub const BLUE: Color = hex(0x5cc4f5);
pub const TEXT: Color = hex(0xeef1ff);
pub const MUTED: Color = hex(0xaab4dd);
pub const FAINT: Color = hex(0x66709c);
pub const ON_ORANGE: Color = hex(0x201204);
pub const WARNING: Color = hex(0xffd27a);
pub const GOOD: Color = hex(0x6ee7a0);
pub const BAD: Color = hex(0xff8f9c);

/// The least height and width of anything that can be pressed.
pub const TARGET: f32 = 48.0;
pub const RADIUS: f32 = 14.0;

/// A piece's highlight, body and shade.
pub const fn shades(colour: Colour) -> [Color; 3] {
    match colour {
        Colour::Orange => [hex(0xffd6a6), ORANGE, hex(0xc75c0c)],
        Colour::Blue => [hex(0xd6f2ff), BLUE, hex(0x1b78b4)],
    }
}

pub const fn tint(colour: Colour) -> Color {
    shades(colour)[1]
}

const REGULAR: Handle<Font> = uuid_handle!("5d0f4c1e-7a52-4b0e-9a3e-0c1b6a1f0001");
const BOLD: Handle<Font> = uuid_handle!("5d0f4c1e-7a52-4b0e-9a3e-0c1b6a1f0002");

pub fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (handle, bytes) in [
        (REGULAR, &include_bytes!("../../assets/fonts/Inter-Regular.otf")[..]),
        (BOLD, include_bytes!("../../assets/fonts/Inter-Bold.otf")),
    ] {
        fonts.insert(&handle, Font::from_bytes(bytes.to_vec())).expect("a UUID handle is always valid");
    }
}

pub fn regular(words: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    text(words.into(), REGULAR, size, colour)
}

pub fn bold(words: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    text(words.into(), BOLD, size, colour)
}

fn text(words: String, font: Handle<Font>, size: f32, colour: Color) -> impl Bundle {
    let font = TextFont::from_font_size(size).with_font(font);
    (Text(words), font, TextColor(colour), LineHeight::RelativeToFont(1.28))
}

pub fn centred() -> TextLayout {
    TextLayout::justify(Justify::Center)
}
