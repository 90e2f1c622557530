//! Signs drawn over the pieces: previews, slides, threats and labels.

use bevy::prelude::*;

use super::{
    BoardCue, BoardOverlay, Playback, ShownGame, Tempo,
    geometry::{Geometry, on_screen, point},
    rings::Rings,
};
use crate::{
    engine::{Cell, Rules, Slide, Target},
    model::Colour,
    view::style::{Art, Icon, Layout, Marble, Palette, Role, bold, centred, shapes},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// A piece that is not placed yet.
    Ghost(Target, Colour),
    /// A piece that belongs to no game.
    Piece(Cell, Colour),
    /// Where a piece will end up.
    Landing(Cell, Role),
    Ring(Cell, Role),
    /// A piece that could be slid.
    Loose(Cell),
    Arrow(Slide, Role),
    /// A band over a line that will be there in that many spins.
    Beam {
        cells: [Cell; 4],
        colour: Colour,
        spins: u8,
    },
    /// A place to reach, which stays where it is as the rings turn.
    Goal(Cell),
    /// The cell that the player has marked while looking ahead.
    Pin(Cell),
    /// How good a move to that cell is.
    Sign(Cell, Sign),
    Label(Cell, String, Role),
    /// A target that takes no piece.
    Refused(Target),
    /// A target that is held down.
    Pressed(Target),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// The move to play, which is the loudest mark on the board.
    Best,
    /// A move that does as well.
    Good,
    Worse,
}

/// The marks' layer, with what it has drawn.
#[derive(Component, Default, PartialEq)]
pub struct MarkLayer {
    marks: Vec<Mark>,
    rules: Option<Rules>,
    is_ahead: bool,
}

/// What all marks are drawn with.
#[derive(Clone, Copy)]
struct Look {
    cell_size: f32,
    text_size: f32,
    /// How many times as thick as usual lines are.
    boldness: f32,
    is_ahead: bool,
}

/// Makes a mark move with the piece on this cell when the rings turn ahead or back.
#[derive(Component)]
pub struct Rides(Cell);

pub fn draw(
    overlay: Res<BoardOverlay>,
    (playback, cue): (Res<Playback>, Res<BoardCue>),
    (layout, palette): (Res<Layout>, Res<Palette>),
    rings: Single<&Rings>,
    layer: Single<(Entity, &mut MarkLayer)>,
    mut commands: Commands,
) {
    let (entity, mut drawn) = layer.into_inner();
    let mut wanted = MarkLayer::default();
    if let Some(shown) = playback.shown() {
        let is_quiet = !playback.is_playing() && overlay.marks.is_empty() && overlay.showcase.is_none();
        let is_ahead = cue.ahead > 0;
        let mut marks = if is_quiet && !is_ahead && cue.tempo == Tempo::Reduced {
            last_move(shown)
        } else {
            overlay.marks.clone()
        };
        // Beams and landing marks do not move with the rings, so hide them until the rings have finished
        // turning.
        if is_ahead && rings.turn != f32::from(cue.ahead) {
            marks.retain(|mark| !matches!(mark, Mark::Beam { .. } | Mark::Landing(..)));
        }
        wanted = MarkLayer { marks, rules: Some(shown.game.rules()), is_ahead };
    }
    if !drawn.set_if_neq(wanted) && !layout.is_changed() && !palette.is_changed() {
        return;
    }
    commands.entity(entity).despawn_children().with_children(|parent| {
        let Some(rules) = drawn.rules else { return };
        let geometry = Geometry::of(rules);
        let cell_size = layout.board() * geometry.pitch / 100.0;
        let look = Look {
            cell_size,
            text_size: layout.enlarged((0.0018 * layout.normal_board() * geometry.pitch).round().max(12.0)),
            boldness: if palette.is_plain { 1.5 } else { 1.0 },
            is_ahead: drawn.is_ahead,
        };
        if drawn.is_ahead {
            parent.spawn((Art::DashedEdge, shapes::centred(104.0, 104.0)));
        }
        drawn.marks.iter().for_each(|mark| mark.draw(parent, geometry, look));
    });
}

pub fn ride(playback: Res<Playback>, rings: Single<&Rings>, mut marks: Query<(&Rides, &mut UiTransform)>) {
    let (Some(shown), false) = (playback.shown(), playback.is_playing()) else { return };
    for (&Rides(cell), mut transform) in &mut marks {
        let offset = 100.0 * on_screen(rings.carry(shown.game.rules(), cell).0 - point(cell));
        transform.set_if_neq(UiTransform::from_translation(Val2::percent(offset.x, offset.y)));
    }
}

/// An arrow from where the last piece was placed to where the spin took it, for players with reduced motion.
fn last_move(shown: &ShownGame) -> Vec<Mark> {
    let (grid, position) = (shown.game.rules().grid(), shown.game.position());
    let (Some(Target::Cell(from)), None) =
        (shown.game.moves().last().map(|mv| mv.target), position.outcome())
    else {
        return Vec::new();
    };
    let role = Role::Piece(shown.starter.colour_of(position.mover().other()));
    vec![Mark::Arrow(Slide { from, to: grid.after_spin(from) }, role)]
}

impl Mark {
    fn draw(&self, parent: &mut ChildSpawnerCommands, geometry: Geometry, look: Look) {
        let mut place = parent.spawn(geometry.cell(match *self {
            Self::Ghost(target, _) | Self::Refused(target) | Self::Pressed(target) => {
                geometry.of_target(target)
            }
            Self::Landing(cell, _)
            | Self::Ring(cell, _)
            | Self::Loose(cell)
            | Self::Piece(cell, _)
            | Self::Goal(cell)
            | Self::Sign(cell, _)
            | Self::Label(cell, ..)
            | Self::Pin(cell) => point(cell),
            Self::Arrow(Slide { from, to }, _) | Self::Beam { cells: [from, .., to], .. } => {
                point(from).midpoint(point(to))
            }
        }));
        if let Self::Ring(cell, _)
        | Self::Loose(cell)
        | Self::Piece(cell, _)
        | Self::Pin(cell)
        | Self::Sign(cell, _)
        | Self::Label(cell, ..) = *self
        {
            place.insert(Rides(cell));
        }
        let way = |from, to| on_screen(point(to) - point(from));
        let round_piece = |margin: f32| (100.0 * geometry.piece + margin).min(100.0);
        let marble = |colour, size| Art::Marble(Marble::new(colour, size));
        let ring =
            |margin, thickness: f32, role| shapes::ring(round_piece(margin), look.boldness * thickness, role);
        let picture = |art, size| (art, shapes::centred(size, size));
        match *self {
            Self::Ghost(Target::Column(_), colour) => place.insert(marble(colour, geometry.piece)),
            // Smaller, and not fainter: a faint orange is brown.
            Self::Ghost(_, colour) => place.insert(marble(colour, 0.6 * geometry.piece)),
            // Capped at the size that a piece appears to have behind Classic's frame.
            Self::Piece(_, colour) => place.insert(marble(colour, geometry.piece.min(0.82))),
            Self::Goal(_) => place.insert(children![
                ring(14.0, 3.0, Role::Chalk),
                picture(Art::Icon(Icon::Star, Role::Chalk), 42.0)
            ]),
            Self::Sign(_, Sign::Best) => place.insert(children![
                shapes::disc(92.0 * geometry.piece, Role::Mint),
                picture(Art::Icon(Icon::Tick, Role::Well), 52.0)
            ]),
            Self::Sign(_, Sign::Good) => {
                place.with_child(picture(Art::Icon(Icon::Tick, Role::Mint), look.boldness * 34.0))
            }
            Self::Sign(_, Sign::Worse) => {
                place.with_child(picture(Art::Icon(Icon::Cross, Role::Haze), look.boldness * 28.0))
            }
            Self::Pin(_) => place.insert(children![
                picture(Art::DashedRing(Role::Chalk), round_piece(16.0)),
                shapes::disc(30.0, Role::Well),
                shapes::disc(20.0, Role::Chalk)
            ]),
            Self::Landing(_, role) => {
                place.with_child(picture(Art::DashedRing(role.on_board()), round_piece(14.0)))
            }
            Self::Ring(_, role) => place.with_child(ring(14.0, 4.0, role.on_board())),
            // A column's ring is above the board, on the page's background, so it needs a theme colour.
            Self::Pressed(Target::Column(_)) => place.with_child(shapes::ring(86.0, 7.0, Role::Text)),
            Self::Pressed(_) => place.with_child(shapes::ring(round_piece(14.0), 7.0, Role::Chalk)),
            Self::Loose(_) => place.with_child(ring(11.0, 2.0, Role::Loose)),
            Self::Refused(_) => place.with_child(picture(Art::Icon(Icon::Cross, Role::Bad), 70.0)),
            Self::Beam { cells: [from, .., to], colour, .. } => {
                let way = way(from, to);
                let (width, role) =
                    if look.is_ahead { (92.0, Role::Band) } else { (16.0, Role::Beam(colour)) };
                place.with_child(shapes::stroke(
                    Vec2::ZERO,
                    100.0 * way.length() + width,
                    width,
                    way.to_angle(),
                    role,
                ))
            }
            Self::Arrow(Slide { from, to }, role) => {
                let turned = UiTransform::from_rotation(Rot2::radians(way(from, to).to_angle()));
                let head = picture(Art::Icon(Icon::Right, Role::Well), 26.0);
                place.insert((turned, children![shapes::disc(32.0, role.on_board()), head]))
            }
            // On a dark chip, so that it can be read on the disc and on either theme's ground.
            Self::Label(_, ref text, role) => {
                let size = look.text_size;
                let chip = Node {
                    min_width: percent(60),
                    min_height: percent(60),
                    padding: UiRect::horizontal(px(2)),
                    flex_shrink: 0.0,
                    align_items: AlignItems::Center,
                    justify_content: JustifyContent::Center,
                    border_radius: BorderRadius::all(px(0.3 * look.cell_size)),
                    ..default()
                };
                let text = children![(bold(text, size, role.on_board()), centred().with_no_wrap())];
                place.with_child((chip, Role::Well.fill(), text))
            }
        };
    }
}
