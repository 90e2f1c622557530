//! Every colour, by what it is for. Entities hold roles, and take their colours from the theme.

use bevy::prelude::*;

use crate::{
    model::{Colour, save::Theme},
    play::Save,
    view::shell::{Host, ViewSystems},
};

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
    /// What is not reached yet, on the accent.
    FaintOnAccent,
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
    /// The shade over the pieces that are not in the winning line.
    Veil,
    /// The dot on the newest piece.
    Newest,
    Shadow,
}

/// The theme that is in use.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Palette(pub Theme);

/// A node's background.
#[derive(Component)]
pub struct Fill(Role);

/// A node's border.
#[derive(Component)]
pub struct Edge(Role);

/// A text's colour.
#[derive(Component)]
pub struct Ink(pub Role);

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

impl Palette {
    pub fn colour(self, role: Role) -> Color {
        let pick = |dark, light| hex(if self.0 == Theme::Dark { dark } else { light });
        match role {
            Role::Clear => Color::NONE,
            Role::Ground => pick(0x0b0f22, 0xeef0fa),
            Role::Glow => pick(0x171d48, 0xfbfbff),
            Role::Tray => pick(0x1a2140, 0xd9def3),
            Role::Button => pick(0x242d57, 0xc7cff0),
            Role::Track => pick(0x2a3462, 0xc7cff0),
            Role::Centre => pick(0x39467d, 0xb3bdea),
            Role::Hollow => pick(0x10152b, 0xf7f8fe),
            Role::CentreHollow => pick(0x252e5a, 0xe9ecfb),
            Role::Arrow => pick(0x9aa9ec, 0x46549f),
            Role::Accent => hex(0xff9a3d),
            Role::OnAccent => hex(0x201204),
            Role::FaintOnAccent => hex(0xcf7c31),
            Role::Piece(Colour::Orange) => pick(0xff9a3d, 0xcf6300),
            Role::Piece(Colour::Blue) => pick(0x5cc4f5, 0x137bbd),
            Role::Text => pick(0xeef1ff, 0x141a3a),
            Role::SoftText => pick(0xaab4dd, 0x475080),
            Role::Disabled => pick(0x66709c, 0x8992ba),
            Role::Warning => pick(0xffd27a, 0x6b4500),
            Role::WarningGround => pick(0x2d2a2e, 0xffe9bd),
            Role::Good => pick(0x6ee7a0, 0x076b33),
            Role::Bad => pick(0xff8f9c, 0xb0152c),
            Role::Beam(colour) => self.colour(Role::Piece(colour)).with_alpha(0.5),
            Role::Loose => self.colour(Role::Text).with_alpha(0.45),
            Role::Veil => {
                self.colour(Role::Hollow).with_alpha(if self.0 == Theme::Dark { 0.7 } else { 0.25 })
            }
            Role::Newest => Color::WHITE,
            Role::Shadow => Color::BLACK.with_alpha(if self.0 == Theme::Dark { 0.55 } else { 0.25 }),
        }
    }
}

impl Role {
    pub fn fill(self) -> Fill {
        Fill(self)
    }

    pub fn border(self) -> Edge {
        Edge(self)
    }
}

/// A piece's highlight, body and shade, and the ink of its badge. They are the same in every theme.
pub fn shades(colour: Colour) -> [Color; 4] {
    match colour {
        Colour::Orange => [0xffd6a6, 0xff9a3d, 0xc75c0c, 0x10152b].map(hex),
        Colour::Blue => [0xd6f2ff, 0x5cc4f5, 0x1b78b4, 0x10152b].map(hex),
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Palette(Theme::Dark));
    app.add_systems(Update, choose_theme.in_set(ViewSystems::Cue)).add_systems(PostUpdate, paint);
}

fn choose_theme(save: Res<Save>, host: Res<Host>, mut palette: ResMut<Palette>) {
    let system = if host.prefers_light { Theme::Light } else { Theme::Dark };
    palette.set_if_neq(Palette(save.data().settings.theme.unwrap_or(system)));
}

fn paint(
    palette: Res<Palette>,
    mut fills: Query<(Ref<Fill>, &mut BackgroundColor)>,
    mut edges: Query<(Ref<Edge>, &mut BorderColor)>,
    mut inks: Query<(Entity, Ref<Ink>, &mut TextColor)>,
    mut commands: Commands,
) {
    let all = palette.is_changed();
    for (fill, mut background) in fills.iter_mut().filter(|(fill, _)| all || fill.is_changed()) {
        background.0 = palette.colour(fill.0);
    }
    for (edge, mut border) in edges.iter_mut().filter(|(edge, _)| all || edge.is_changed()) {
        *border = BorderColor::all(palette.colour(edge.0));
    }
    for (entity, ink, mut text) in inks.iter_mut().filter(|(_, ink, _)| all || ink.is_changed()) {
        text.0 = palette.colour(ink.0);
        // Edges are blended in linear light, which starves dark letters. Drawn twice, they have their weight.
        if text.0.luminance() < 0.2 {
            commands.entity(entity).insert(TextShadow { offset: Vec2::ZERO, color: text.0 });
        } else {
            commands.entity(entity).remove::<TextShadow>();
        }
    }
}

#[test]
fn text_stands_out_from_its_ground_in_both_themes() {
    use Role::*;
    for palette in [Theme::Dark, Theme::Light].map(Palette) {
        for (ink, grounds) in [
            (Text, &[Ground, Glow, Tray, Button, Centre][..]),
            (SoftText, &[Ground, Glow, Tray, Track, Hollow, CentreHollow]),
            (Good, &[Ground, Glow, Hollow, CentreHollow]),
            (Bad, &[Ground, Glow, Hollow, CentreHollow]),
            (OnAccent, &[Accent]),
            (Warning, &[WarningGround]),
        ] {
            for &ground in grounds {
                let [one, other] = [ink, ground].map(|role| palette.colour(role).luminance() + 0.05);
                assert!(one.max(other) / one.min(other) >= 4.5, "{ink:?} on {ground:?} in {:?}", palette.0);
            }
        }
    }
}
