//! Every colour, by what it is for. Entities hold roles, and take their colours from the theme.

use bevy::{prelude::*, ui::UiSystems};

use crate::{
    model::{
        Colour,
        save::{Settings, Theme},
    },
    play::Save,
    view::shell::{Host, ViewSystems},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Clear,
    Ground,
    Glow,
    /// A surface that holds things.
    Card,
    /// A button.
    Key,
    /// A button that does nothing for now.
    IdleKey,
    /// A thin line, or what is not reached yet.
    Rule,
    /// The selected tab or choice.
    Chosen,
    /// The button for the suggested next step.
    Accent,
    OnAccent,
    AccentText,
    /// The ranks not reached yet, in a gauge on an `Accent` background.
    FaintOnAccent,
    Text,
    SoftText,
    Disabled,
    Warning,
    WarningGround,
    Good,
    Bad,
    Piece(Colour),
    /// The board's darkest part. It and the roles below are the same in both themes, as the board is.
    Well,
    /// `Chalk`, `Haze`, `Mint`, `Rose` and `Marble` are the board's `Text`, `SoftText`, `Good`, `Bad` and
    /// `Piece`.
    Chalk,
    Haze,
    Mint,
    Rose,
    Marble(Colour),
    /// A band over a line of that colour that is not there yet.
    Beam(Colour),
    /// A wide, faint `Beam`, for a board that is turned ahead.
    Band,
    /// The ring round a piece that could be slid.
    Loose,
}

/// The theme that is in use.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Palette {
    pub theme: Theme,
    /// Whether contrast is high, so that cells, pieces and marks are drawn plainly.
    pub is_plain: bool,
}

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
        let pick = |dark, light| hex(if self.theme == Theme::Dark { dark } else { light });
        let dark = |role| Self { theme: Theme::Dark, ..self }.colour(role);
        match role {
            Role::Ground | Role::Glow if self.is_plain => pick(0x000000, 0xf1ece4),
            Role::Text | Role::SoftText if self.is_plain => pick(0xffffff, 0x000000),
            Role::Key if self.is_plain => pick(0x39467d, 0xbdb8d4),
            Role::Rule if self.is_plain => pick(0x66709c, 0x8a8fb0),
            Role::Band if self.is_plain => Color::WHITE.with_alpha(0.25),
            Role::Loose if self.is_plain => Color::WHITE,
            Role::Clear => Color::NONE,
            Role::Ground => pick(0x080b1c, 0xf1ece4),
            Role::Glow => pick(0x1a2154, 0xfffdf9),
            Role::Card => pick(0x171d3c, 0xffffff),
            Role::Key => pick(0x252e5c, 0xe4e0ee),
            Role::IdleKey => pick(0x12172f, 0xece8e6),
            Role::Rule => pick(0x2a3363, 0xe4e0ee),
            Role::Chosen => hex(0x39467d),
            Role::Accent => hex(0xff9a3d),
            Role::OnAccent => hex(0x241303),
            Role::AccentText => pick(0xff9a3d, 0xab4e00),
            Role::FaintOnAccent => hex(0xd67f30),
            Role::Piece(Colour::Orange) => pick(0xff9a3d, 0xe57a14),
            Role::Piece(Colour::Blue) => pick(0x5cc4f5, 0x1f93d3),
            Role::Text => pick(0xeef1ff, 0x141a3a),
            Role::SoftText => pick(0xaab4dd, 0x4b5585),
            Role::Disabled => pick(0x66709c, 0x9a9db8),
            Role::Warning => pick(0xffd27a, 0x6b4500),
            Role::WarningGround => pick(0x2d2a2e, 0xffe9bd),
            Role::Good => pick(0x6ee7a0, 0x076b33),
            Role::Bad => pick(0xff8f9c, 0xb0152c),
            Role::Well => hex(0x0d1128),
            Role::Chalk => Color::WHITE,
            Role::Haze => dark(Role::SoftText),
            Role::Mint => dark(Role::Good),
            Role::Rose => dark(Role::Bad),
            Role::Marble(colour) => dark(Role::Piece(colour)),
            Role::Beam(colour) => dark(Role::Piece(colour)).with_alpha(0.4),
            Role::Band => hex(0xc5d0ff).with_alpha(0.1),
            Role::Loose => Color::WHITE.with_alpha(0.45),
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

    /// The role that means the same on the board, which is dark in both themes.
    pub fn on_board(self) -> Self {
        match self {
            Self::Text => Self::Chalk,
            Self::SoftText => Self::Haze,
            Self::Good => Self::Mint,
            Self::Bad => Self::Rose,
            Self::Piece(colour) => Self::Marble(colour),
            same => same,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Palette { theme: Theme::Dark, is_plain: false });
    app.add_systems(Update, choose_theme.in_set(ViewSystems::Cue));
    app.add_systems(PostUpdate, paint.in_set(UiSystems::Prepare));
}

fn choose_theme(save: Res<Save>, host: Res<Host>, mut palette: ResMut<Palette>) {
    let system = if host.prefers_light { Theme::Light } else { Theme::Dark };
    let Settings { theme, high_contrast, .. } = save.data().settings;
    palette.set_if_neq(Palette {
        theme: theme.unwrap_or(system),
        is_plain: high_contrast.unwrap_or(host.prefers_high_contrast),
    });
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
        // Edges are blended in linear light, which makes dark letters look thin. A shadow with no offset
        // draws them twice, and restores their weight.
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
    for (theme, is_plain) in [Theme::Dark, Theme::Light].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let palette = Palette { theme, is_plain };
        for (ink, grounds) in [
            (Text, &[Ground, Glow, Card, Key][..]),
            (SoftText, &[Ground, Glow, Card, Key]),
            (AccentText, &[Ground, Glow, Card]),
            (Good, &[Ground, Glow, Card]),
            (Bad, &[Ground, Glow, Card]),
            (Chalk, &[Chosen, Well]),
            (Haze, &[Well]),
            (Mint, &[Well]),
            (Rose, &[Well]),
            (OnAccent, &[Accent]),
            (Warning, &[WarningGround]),
        ] {
            for &ground in grounds {
                let [one, other] = [ink, ground].map(|role| palette.colour(role).luminance() + 0.05);
                assert!(one.max(other) / one.min(other) >= 4.5, "{ink:?} on {ground:?} in {theme:?}");
            }
        }
    }
}
