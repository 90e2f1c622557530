//! Sizes for the window at hand, from a small phone to a 4K screen.

use bevy::prelude::*;

use crate::{
    model::save::TextScale,
    play::{Front, OnScreen, Save, Table},
    view::shell::{Host, Insets, ViewSystems},
};

/// The least height and width of anything that can be pressed.
pub const TARGET: f32 = 48.0;
pub const RADIUS: f32 = 18.0;

/// The side of a 4×4 board whose cells are just large enough to press. The look-ahead dial never makes the
/// board smaller than this.
const LEAST_WITH_DIAL: f32 = 210.0;

/// The width of a column of words.
const COLUMN: f32 = 520.0;
/// The height that an upright screen with room to spare keeps for all but the board.
const AROUND_BOARD: f32 = 390.0;

/// All lengths are in UI units: logical pixels divided by `scale`.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub scale: f32,
    pub insets: Insets,
    /// The room inside the insets and the margin.
    pub room: Vec2,
    /// Whether panels stand beside the board rather than above and below it.
    pub wide: bool,
    /// Whether space is short, so that gaps and cards shrink.
    pub compact: bool,
    /// Whether space is so short that body text shrinks too.
    pub small: bool,
    pub text: TextScale,
    /// Whether the dial for looking ahead stands under the board.
    pub looks_ahead: bool,
    /// Whether the screen has a board to play on, which is then as wide as the height allows.
    has_table: bool,
    /// Whether the game on screen could be played face to face.
    pub can_face: bool,
    /// Whether it is, so that each player has a card at their own end.
    pub is_facing: bool,
}

impl Layout {
    pub fn new(window: Vec2, insets: Insets, text: TextScale, has_table: bool) -> Self {
        let safe =
            (window - Vec2::new(insets.left + insets.right, insets.top + insets.bottom)).max(Vec2::ONE);
        let wide = safe.x > 1.15 * safe.y && safe.x >= 500.0;
        let comfortable = if wide { Vec2::new(900.0, 600.0) } else { Vec2::new(400.0, 760.0) };
        // The scale moves in steps of 1/8, because every text size fills a glyph atlas of its own.
        let (mut scale, fills_width) = ((safe / comfortable).min_element(), has_table && !wide);
        if fills_width {
            // On a tablet the words give way, by up to a third, so that the board can fill the width.
            scale = ((safe.y - safe.x) / AROUND_BOARD).clamp(scale / 1.5, scale);
        }
        let scale = (scale * 8.0).floor().max(8.0) / 8.0;
        let size = safe / scale;
        let upright_from = if fills_width && size.x > COLUMN { size.x + AROUND_BOARD - 50.0 } else { 700.0 };
        let roomy_from = if wide { Vec2::new(760.0, 530.0) } else { Vec2::new(350.0, upright_from) };
        let compact = size.cmplt(roomy_from).any();
        let small = size.cmplt(if wide { Vec2::new(640.0, 420.0) } else { Vec2::new(350.0, 620.0) }).any();
        let margin = match (compact, wide) {
            (true, _) => 8.0,
            (false, false) => 16.0,
            (false, true) => 28.0,
        };
        Self {
            scale,
            insets,
            room: (size - 2.0 * margin).max(Vec2::ONE),
            wide,
            compact,
            small,
            text,
            has_table,
            ..default()
        }
    }

    /// One of two lengths, by how much room there is.
    pub fn compact_or(&self, compact: f32, roomy: f32) -> f32 {
        if self.compact { compact } else { roomy }
    }

    pub fn gap(&self) -> f32 {
        self.compact_or(6.0, 10.0)
    }

    /// The height of what stands between the header and the board.
    pub fn top_row(&self) -> f32 {
        self.compact_or(50.0, 60.0)
    }

    /// The width of home's choices.
    pub fn menu(&self) -> f32 {
        // In steps of four, so that its quarters meet on whole pixels.
        let beside = 4.0 * ((self.room.x - self.gutter()) * 0.105).floor();
        if self.wide { beside.clamp(312.0, 400.0) } else { self.column() }
    }

    /// Between the board and the panel beside it.
    pub fn gutter(&self) -> f32 {
        self.compact_or(12.0, 32.0)
    }

    /// The width of a single column.
    pub fn column(&self) -> f32 {
        let for_board = if self.has_table { (self.room.y - self.around_board()).floor() } else { 0.0 };
        self.room.x.min(if self.wide { 600.0 } else { COLUMN.max(for_board) })
    }

    /// The height of an upright page. A taller window has a margin above and below.
    pub fn tallest(&self) -> f32 {
        self.room.y.min(900.0 + (self.column() - COLUMN).max(0.0))
    }

    /// The height of a player's card when two sit face to face. A wide card needs fewer lines.
    pub fn seat(&self) -> f32 {
        let is_broad = !self.wide && self.room.x > COLUMN;
        self.enlarged(if is_broad { 86.0 } else { self.compact_or(100.0, 118.0) })
    }

    /// Whether an upright screen is too short for anything between its header and its board.
    pub fn is_cramped(&self) -> bool {
        !self.wide && self.room.y < 400.0
    }

    /// The height of the dial under the board, with its gap.
    pub fn under_board(&self) -> f32 {
        if self.looks_ahead { TARGET + self.gap() } else { 0.0 }
    }

    /// A font size for the player's text size, from that for normal text.
    pub fn enlarged(&self, size: f32) -> f32 {
        if self.is_enlarged() { (size * self.text.factor()).ceil() } else { size }
    }

    /// Whether text is larger than normal. Rows of words then wrap, and a page may scroll.
    pub fn is_enlarged(&self) -> bool {
        self.text != TextScale::Normal
    }

    /// Whether enlarged text leaves no room between the header and the board. What belongs there then follows the
    /// text that scrolls.
    pub fn top_scrolls(&self) -> bool {
        // Classic, which has no dial, needs a wider board for its seven columns.
        let least = if self.looks_ahead { 196.0 } else { 246.0 };
        let is_short =
            if self.wide { self.small } else { self.room.y - self.around_board_with_top() < least };
        self.is_enlarged() && is_short && !self.is_facing
    }

    fn around_board_with_top(&self) -> f32 {
        // A board with a dial is one that spins, where sentences are longer. Enlarged buttons take a second row.
        let least = if self.looks_ahead || self.is_enlarged() { 274.0 } else { 254.0 };
        let usual = if self.small { least } else { self.compact_or(296.0, 332.0) };
        usual + self.under_board() + 220.0 * (self.text.factor() - 1.0)
    }

    /// The height that an upright screen keeps for all but the board.
    fn around_board(&self) -> f32 {
        if self.is_facing {
            let footer = self.compact_or(TARGET, 52.0) * if self.is_enlarged() { 2.0 } else { 1.0 };
            TARGET + 2.0 * self.seat() + self.under_board() + footer + 4.0 * self.gap() + 8.0
        } else if self.is_cramped() {
            200.0
        } else if self.top_scrolls() {
            // Without a dial, the board can give way to a third row of buttons.
            let usual = if self.looks_ahead { 100.0 } else { 112.0 };
            let for_text = (usual * self.text.factor()).min(self.room.y - 126.0 - LEAST_WITH_DIAL);
            126.0 + self.under_board() + for_text
        } else {
            self.around_board_with_top()
        }
    }

    /// The height that is left over once the board has all that it can use.
    pub fn spare_height(&self) -> f32 {
        if self.wide {
            self.compact_or(0.0, 100.0)
        } else {
            (self.tallest() - self.around_board() - self.board()).max(0.0)
        }
    }

    /// The side of the board's square.
    pub fn board(&self) -> f32 {
        let side = if self.wide {
            let panel = self.compact_or(256.0, 310.0) + if self.is_enlarged() { 30.0 } else { 0.0 };
            (self.room.y - self.under_board()).min(self.room.x - self.gutter() - panel).min(720.0)
        } else {
            self.column().min(self.room.y - self.around_board())
        };
        side.max(if self.looks_ahead { LEAST_WITH_DIAL } else { 100.0 }).floor()
    }

    /// The side that the board has with normal text, by which the texts on it are sized.
    pub fn normal_board(&self) -> f32 {
        Self { text: TextScale::Normal, ..*self }.board()
    }

    /// The width of the blocks on a page with a board.
    pub fn beside_board(&self) -> f32 {
        if self.wide { self.panel() } else { self.column() }
    }

    pub fn panel(&self) -> f32 {
        (self.room.x - self.gutter() - self.board()).min(380.0)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>();
    app.add_systems(Update, measure.in_set(ViewSystems::Cue));
}

pub fn measure(
    window: Single<&Window>,
    (host, save): (Res<Host>, Res<Save>),
    (table, on_screen): (Option<Single<&Table, With<Front>>>, Option<Single<&Table, With<OnScreen>>>),
    (mut layout, mut scale): (ResMut<Layout>, ResMut<UiScale>),
) {
    let settings = &save.data().settings;
    let mut plain = Layout::new(
        window.size(),
        host.insets,
        settings.text_size.unwrap_or(host.text_size),
        table.is_some(),
    );
    let spins = table.is_some_and(|table| table.position().rules().grid().spins());
    let facing = Layout { is_facing: true, ..plain };
    let seats_fit =
        if plain.wide { plain.room.y >= facing.around_board() } else { facing.board() >= LEAST_WITH_DIAL };
    plain.can_face = spins && seats_fit && on_screen.is_some_and(|table| table.record.is_at_one_table());
    plain.is_facing = plain.can_face && settings.face_to_face;
    let for_dial = if plain.is_facing && !plain.wide { TARGET + plain.gap() } else { 0.0 };
    let has_room =
        plain.board() - for_dial >= LEAST_WITH_DIAL && plain.room.y >= if plain.wide { 270.0 } else { 530.0 };
    if layout.set_if_neq(Layout { looks_ahead: spins && settings.preview && has_room, ..plain }) {
        scale.0 = layout.scale;
    }
}
