//! The card that says how the player is getting on.

use bevy::prelude::*;

use super::{Button, buttons, sentences};
use crate::{
    model::Colour,
    view::{
        input::AccessibleText,
        style::{Art, Layout, RADIUS, RankChart, Role, TARGET, TextSize, bold, regular, shapes},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub headline: String,
    pub note: String,
    pub chart: Option<RankChart>,
    pub figures: Vec<Figure>,
    pub button: Button,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub name: String,
    pub value: String,
    pub remark: String,
    /// The part of its bar that is filled, if it has one.
    pub share: Option<f32>,
}

const WORLD: f32 = 40.0;

impl Report {
    fn spoken(&self) -> String {
        let figures =
            self.figures.iter().map(|it| sentences(&format!("{}: {}", it.name, it.value), &it.remark));
        figures.fold(sentences(&self.headline, &self.note), |said, figure| sentences(&said, &figure))
    }
}

fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

pub fn draw(parent: &mut ChildSpawnerCommands, layout: &Layout, report: &Report) {
    let card = Node {
        padding: UiRect::all(px(layout.compact_or(12.0, 16.0))),
        border_radius: BorderRadius::all(px(RADIUS)),
        ..column(layout.compact_or(8.0, 12.0))
    };
    parent.spawn((card, Role::Card.fill())).with_children(|parent| {
        let spoken = AccessibleText { role: accesskit::Role::Paragraph, text: report.spoken() };
        parent.spawn((column(layout.compact_or(8.0, 12.0)), spoken)).with_children(|parent| {
            let headline = bold(&report.headline, TextSize::Title.px(layout), Role::Text);
            parent.spawn((
                column(1.0),
                children![headline, regular(&report.note, TextSize::Note.px(layout), Role::SoftText)],
            ));
            report.chart.into_iter().for_each(|ranks| chart(parent, layout, ranks));
            report.figures.iter().for_each(|one| figure(parent, layout, one));
        });
        let node = Node {
            min_height: px(TARGET),
            padding: UiRect::horizontal(px(8)),
            border_radius: BorderRadius::all(px(RADIUS)),
            ..default()
        };
        buttons::spawn(parent, &report.button, node, report.button.surface(), TextSize::Button.px(layout));
    });
}

/// The chart of the player's rank over time. Its line ends at the planet of their current rank.
fn chart(parent: &mut ChildSpawnerCommands, layout: &Layout, ranks: RankChart) {
    let (height, rank) = (layout.compact_or(64.0, 84.0), ranks.last());
    let world = Node {
        position_type: PositionType::Absolute,
        right: px(-0.75 * WORLD),
        top: px(height * ranks.depth_of(rank) - WORLD / 2.0),
        ..default()
    };
    let margin = UiRect::vertical(px(4)).with_right(px(0.75 * WORLD));
    parent.spawn((
        Node { height: px(height), margin, ..default() },
        Art::RankChart(ranks),
        children![(world, children![shapes::picture(Art::Portrait(rank), WORLD)])],
    ));
}

fn figure(parent: &mut ChildSpawnerCommands, layout: &Layout, figure: &Figure) {
    let size = TextSize::Button.px(layout);
    let line =
        Node { flex_wrap: FlexWrap::Wrap, align_items: AlignItems::Center, column_gap: px(8), ..default() };
    let bar = |width| Node { width, height: px(6), border_radius: BorderRadius::MAX, ..default() };
    parent.spawn(column(4.0)).with_children(|parent| {
        parent.spawn((
            line,
            children![
                (regular(&figure.name, size, Role::Text), Node { flex_grow: 1.0, ..default() }),
                bold(&figure.value, size, Role::Text),
                regular(&figure.remark, TextSize::Note.px(layout), Role::SoftText),
            ],
        ));
        if let Some(share) = figure.share {
            let filled = (bar(percent(100.0 * share)), Role::Piece(Colour::Blue).fill());
            parent.spawn((bar(percent(100)), Role::Rule.fill(), children![filled]));
        }
    });
}
