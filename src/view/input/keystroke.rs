//! What a key means to the game, on any keyboard layout.

use bevy::{input::keyboard::Key, prelude::*};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keystroke {
    Character(char),
    Tab {
        backwards: bool,
    },
    /// An arrow's direction, with y downwards.
    Arrow(Vec2),
    /// A page key: 1 for down, -1 for up.
    Page(f32),
    Confirm,
    Escape,
    Paste,
    /// Android's Back. Unlike Escape, it leaves the app from the home screen.
    SystemBack,
}

impl Keystroke {
    /// `place` is the character that the key has on a US keyboard, if that is a letter or a digit.
    pub fn of(key: &Key, place: Option<char>, shift: bool) -> Option<Self> {
        Some(match key {
            Key::ArrowLeft => Self::Arrow(Vec2::NEG_X),
            Key::ArrowRight => Self::Arrow(Vec2::X),
            Key::ArrowUp => Self::Arrow(Vec2::NEG_Y),
            Key::ArrowDown => Self::Arrow(Vec2::Y),
            Key::PageUp => Self::Page(-1.0),
            Key::PageDown => Self::Page(1.0),
            Key::Tab => Self::Tab { backwards: shift },
            Key::Enter | Key::Space => Self::Confirm,
            Key::Escape => Self::Escape,
            Key::BrowserBack | Key::GoBack => Self::SystemBack,
            Key::Character(text) => Self::Character(meant(text.parse().ok()?, place, shift)),
            _ => return None,
        })
    }

    /// A held key may go on moving the focus, but never acts twice.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Tab { .. } | Self::Arrow(_) | Self::Page(_))
    }
}

/// The character that a key press stands for. If the layout has a non-Latin letter on a letter key, or a sign
/// on a digit key (as AZERTY does), the key's character on a US keyboard is used.
fn meant(typed: char, place: Option<char>, shift: bool) -> char {
    match place {
        Some(letter @ 'a'..='z') if !typed.is_ascii() => letter,
        Some(digit @ '0'..='9') if !typed.is_ascii_alphanumeric() && !shift => digit,
        _ => typed.to_ascii_lowercase(),
    }
}
