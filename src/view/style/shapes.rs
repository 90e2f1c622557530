//! Pieces, arrows and icons, drawn with plain UI nodes so that they are crisp at any size.

use std::f32::consts::{FRAC_PI_4, TAU};

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::{Role, palette::shades};
use crate::model::Colour;

/// A centred box, as percentages of its parent.
pub fn centred(width: f32, height: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(50.0 - width / 2.0),
        top: percent(50.0 - height / 2.0),
        width: percent(width),
        height: percent(height),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    }
}

pub fn round(width: f32, height: f32) -> Node {
    Node { border_radius: BorderRadius::MAX, ..centred(width, height) }
}

pub fn disc(size: f32, role: Role) -> impl Bundle {
    (round(size, size), role.fill())
}

/// `thickness` is a percentage of the parent too.
pub fn ring(size: f32, thickness: f32, role: Role) -> impl Bundle {
    (Node { border: UiRect::all(percent(thickness)), ..round(size, size) }, role.border())
}

/// A stroke with round ends, whose middle is `offset` percent from the parent's.
pub fn stroke(offset: Vec2, length: f32, thickness: f32, angle: f32, role: Role) -> impl Bundle {
    let translation = Val2::percent(100.0 * offset.x / length, 100.0 * offset.y / thickness);
    let transform = UiTransform { translation, rotation: Rot2::radians(angle), ..default() };
    (round(length, thickness), transform, role.fill())
}

pub fn dashed_ring(size: f32, role: Role) -> impl Bundle {
    const DASHES: u8 = 14;
    let dash = move |index| {
        let angle = TAU * f32::from(index) / f32::from(DASHES);
        stroke(Vec2::from_angle(angle) * 48.0, 13.0, 4.5, angle + TAU / 4.0, role)
    };
    (centred(size, size), Children::spawn(SpawnIter((0..DASHES).map(dash))))
}

/// An arrowhead that points along `direction`, with y downwards.
pub fn chevron(size: f32, direction: Vec2, role: Role) -> impl Bundle {
    let arm = |side: f32| stroke(Vec2::new(0.0, side * 21.0), 80.0, 20.0, -side * FRAC_PI_4, role);
    let turned = UiTransform::from_rotation(Rot2::radians(direction.to_angle()));
    (centred(size, size), turned, children![arm(1.0), arm(-1.0)])
}

pub fn cross(size: f32, role: Role) -> impl Bundle {
    let arm = |angle| stroke(Vec2::ZERO, 100.0, 16.0, angle, role);
    (centred(size, size), children![arm(FRAC_PI_4), arm(-FRAC_PI_4)])
}

pub fn sliders(role: Role) -> impl Bundle {
    let rail = |y| stroke(Vec2::new(0.0, y), 42.0, 4.0, 0.0, role);
    let knob = |x, y| stroke(Vec2::new(x, y), 12.0, 12.0, 0.0, role);
    children![rail(-14.0), rail(0.0), rail(14.0), knob(7.0, -14.0), knob(-9.0, 0.0), knob(4.0, 14.0)]
}

pub fn clock(role: Role) -> impl Bundle {
    let hand = |way: Vec2| stroke(way / 2.0, way.length() + 4.0, 4.0, way.to_angle(), role);
    children![ring(46.0, 4.0, role), hand(Vec2::new(0.0, -12.0)), hand(Vec2::new(8.0, 5.0))]
}

pub fn lens(role: Role) -> impl Bundle {
    let glass = (ring(34.0, 4.0, role), UiTransform::from_translation(Val2::percent(-12.0, -12.0)));
    children![glass, stroke(Vec2::splat(13.0), 20.0, 5.0, FRAC_PI_4, role)]
}

pub fn pencil(role: Role) -> impl Bundle {
    let along = |at: f32, length, width| stroke(Vec2::new(at, -at), length, width, -FRAC_PI_4, role);
    children![
        along(2.0, 38.0, 11.0),
        along(-13.0, 14.0, 4.5),
        stroke(Vec2::new(8.0, 18.0), 22.0, 4.0, 0.0, role)
    ]
}

pub fn robot(role: Role) -> impl Bundle {
    let head = Node {
        border: UiRect::all(percent(4)),
        border_radius: BorderRadius::all(percent(28)),
        ..centred(46.0, 34.0)
    };
    let eye = |x| stroke(Vec2::new(x, 0.0), 7.0, 7.0, 0.0, role);
    children![
        (head, role.border()),
        eye(-8.0),
        eye(8.0),
        stroke(Vec2::new(0.0, -20.0), 12.0, 4.0, TAU / 4.0, role)
    ]
}

pub fn bin(role: Role) -> impl Bundle {
    let across = |y, length| stroke(Vec2::new(0.0, y), length, 4.0, 0.0, role);
    let side = |way: f32| stroke(Vec2::new(12.0 * way, 3.0), 34.0, 4.0, TAU / 4.0 + 0.08 * way, role);
    children![across(-19.0, 14.0), across(-13.0, 38.0), side(-1.0), side(1.0), across(18.0, 25.0)]
}

pub fn chain(role: Role) -> impl Bundle {
    let link = |side: f32| {
        let place = UiTransform {
            translation: Val2::percent(23.0 * side, -38.0 * side),
            rotation: Rot2::radians(-FRAC_PI_4),
            ..default()
        };
        (Node { border: UiRect::all(percent(4)), ..round(33.0, 20.0) }, role.border(), place)
    };
    children![link(1.0), link(-1.0)]
}

/// Light blue pieces wear a ring, so that the sides differ without colour vision too.
pub fn ball(size: f32, colour: Colour, alpha: f32) -> impl Bundle {
    let [light, body, shade, ink] = shades(colour).map(|shade| shade.with_alpha(alpha));
    let stops =
        vec![ColorStop::percent(light, 0), ColorStop::percent(body, 45), ColorStop::percent(shade, 100)];
    let lamp = UiPosition::TOP_LEFT.at_percent(34.0, 28.0);
    let gradient = RadialGradient::new(lamp, RadialGradientShape::Circle(percent(80)), stops);
    let badge = Node { border: UiRect::all(percent(8)), ..round(56.0, 56.0) };
    let ink = BorderColor::all(ink.with_alpha(0.72 * alpha));
    let badge = (colour == Colour::Blue).then_some((badge, ink));
    // A gradient's soft edge is cut off at its node's sides, which would make small pieces square.
    let node = Node { border: UiRect::all(px(0.6)), ..round(size, size) };
    (node, BackgroundGradient::from(gradient), Children::spawn(SpawnIter(badge.into_iter())))
}
