//! A month of days to choose from.

use bevy::prelude::*;

use super::{Button, buttons};
use crate::{
    model::Colour,
    view::{
        input::{AccessibleText, Control},
        page::highlight::Surface,
        style::{Layout, RADIUS, Role, TARGET, TextSize, bold, centred, regular},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    pub title: String,
    /// The buttons for the month before and the month after.
    pub arrows: [Button; 2],
    /// A letter or two for each day of the week.
    pub weekdays: Vec<String>,
    /// The number of empty places before the first day.
    pub first_weekday: usize,
    pub days: Vec<CalendarDay>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CalendarDay {
    pub control: Control,
    /// The number of dots under its number. With any, the number has a ring.
    pub dots: usize,
    /// Whether that ring is filled in.
    pub is_filled: bool,
    pub is_today: bool,
}

const LIT: Role = Role::Marble(Colour::Blue);

pub fn draw(parent: &mut ChildSpawnerCommands, layout: &Layout, calendar: &Calendar) {
    let card = Node {
        flex_direction: FlexDirection::Column,
        // The days take the margin too, where they would otherwise be too narrow to press.
        padding: UiRect::horizontal(px(((layout.column() - 7.0 * TARGET) / 2.0).clamp(0.0, 6.0).floor()))
            .with_bottom(px(6)),
        border_radius: BorderRadius::all(px(RADIUS)),
        ..default()
    };
    let week =
        Node { display: Display::Grid, grid_template_columns: RepeatedGridTrack::flex(7, 1.0), ..default() };
    parent.spawn((card, Role::Card.fill())).with_children(|parent| {
        heading(parent, layout, calendar);
        parent.spawn(week).with_children(|parent| {
            for weekday in &calendar.weekdays {
                parent.spawn((regular(weekday, TextSize::Note.px(layout), Role::SoftText), centred()));
            }
            for _ in 0..calendar.first_weekday {
                parent.spawn(Node::default());
            }
            for (number, one) in (1..).zip(&calendar.days) {
                day(parent, layout, number, one);
            }
        });
    });
}

fn heading(parent: &mut ChildSpawnerCommands, layout: &Layout, calendar: &Calendar) {
    let line =
        Node { align_items: AlignItems::Center, justify_content: JustifyContent::SpaceBetween, ..default() };
    parent.spawn(line).with_children(|parent| {
        let size = TextSize::Title.px(layout);
        buttons::spawn(parent, &calendar.arrows[0], buttons::round(), Role::Card, size);
        let spoken = AccessibleText { role: accesskit::Role::Heading, text: calendar.title.clone() };
        parent.spawn((
            Node::default(),
            spoken,
            children![(bold(&calendar.title, size, Role::Text), centred())],
        ));
        buttons::spawn(parent, &calendar.arrows[1], buttons::round(), Role::Card, size);
    });
}

fn day(parent: &mut ChildSpawnerCommands, layout: &Layout, number: u8, day: &CalendarDay) {
    let is_chosen = day.control.chosen == Some(true);
    let centre =
        Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..default() };
    let cell = Node {
        flex_direction: FlexDirection::Column,
        height: px(TARGET),
        row_gap: px(2),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(12)),
        ..centre.clone()
    };
    let side = px(if layout.is_enlarged() { 37 } else { 32 });
    let disc = Node {
        width: side,
        height: side,
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::MAX,
        ..centre.clone()
    };
    let (fill, ring, ink) = match day.dots {
        _ if day.is_filled => (LIT, LIT, Role::Well),
        0 if day.control.is_enabled() => (Role::Clear, Role::Clear, Role::SoftText),
        0 => (Role::Clear, Role::Clear, Role::Disabled),
        _ => (Role::Clear, Role::Piece(Colour::Blue), Role::Text),
    };
    let ring = if day.is_today { Role::Piece(Colour::Orange) } else { ring };
    let edge = if is_chosen { Role::Text } else { Role::Clear };
    let label = (bold(number.to_string(), TextSize::Note.px(layout), ink), TextLayout::no_wrap());
    parent.spawn((cell, edge.border(), day.control.clone(), Surface(Role::Card))).with_children(|parent| {
        parent.spawn((disc, fill.fill(), ring.border(), children![label]));
        parent.spawn(Node { height: px(5), column_gap: px(2), ..centre }).with_children(|parent| {
            let dot = Node { width: px(5), height: px(5), border_radius: BorderRadius::MAX, ..default() };
            for _ in 0..day.dots {
                parent.spawn((dot.clone(), Role::Piece(Colour::Blue).fill()));
            }
        });
    });
}
