//! Every colour, by what it is for.

use bevy::prelude::*;

use crate::model::Colour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Clear,
    Ground,
    Glow,
    Tray,
    Button,
    Track,
    Centre,
    Hollow,
    CentreHollow,
    Arrow,
    /// The next step.
    Accent,
    OnAccent,
    Text,
    SoftText,
    Disabled,
    Warning,
    WarningGround,
    Good,
    Bad,
    Piece(Colour),
    /// A band over a line of that colour that is not there yet.
    Beam(Colour),
    /// The ring round a piece that could be slid.
    Loose,
    /// The dot on the newest piece.
    Newest,
    Shadow,
}

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

impl Role {
    pub fn colour(self) -> Color {
        match self {
            Self::Clear => Color::NONE,
            Self::Ground => hex(0x0b0f22),
            Self::Glow => hex(0x171d48),
            Self::Tray => hex(0x1a2140),
            Self::Button => hex(0x242d57),
            Self::Track => hex(0x2a3462),
            Self::Centre => hex(0x39467d),
            Self::Hollow => hex(0x10152b),
            Self::CentreHollow => hex(0x252e5a),
            Self::Arrow => hex(0x9aa9ec),
            Self::Accent | Self::Piece(Colour::Orange) => hex(0xff9a3d),
            Self::Piece(Colour::Blue) => hex(0x5cc4f5),
            Self::OnAccent => hex(0x201204),
            Self::Text => hex(0xeef1ff),
            Self::SoftText => hex(0xaab4dd),
            Self::Disabled => hex(0x66709c),
            Self::Warning => hex(0xffd27a),
            Self::WarningGround => Self::Ground.colour().mix(&Self::Warning.colour(), 0.14),
            Self::Good => hex(0x6ee7a0),
            Self::Bad => hex(0xff8f9c),
            Self::Beam(colour) => Self::Piece(colour).colour().with_alpha(0.5),
            Self::Loose => Self::Text.colour().with_alpha(0.45),
            Self::Newest => Color::WHITE,
            Self::Shadow => Color::BLACK.with_alpha(0.55),
        }
    }

    pub fn fill(self) -> BackgroundColor {
        BackgroundColor(self.colour())
    }

    pub fn border(self) -> BorderColor {
        BorderColor::all(self.colour())
    }
}

/// A piece's highlight, body and shade.
pub fn shades(colour: Colour) -> [Color; 3] {
    let body = Role::Piece(colour).colour();
    match colour {
        Colour::Orange => [hex(0xffd6a6), body, hex(0xc75c0c)],
        Colour::Blue => [hex(0xd6f2ff), body, hex(0x1b78b4)],
    }
}
