// The board and its pieces. The unit is a cell.

const PALE = vec3(0.561, 0.616, 0.902);
const PALER = vec3(0.875, 0.898, 1.0);
const PLAIN_BLUE = vec3(0.17, 0.2, 0.42);
const DISC_RADIUS = 1.122;

// Whether contrast is high. Then nothing is shaded, and lines are white and thick.
var<private> plain: bool;

// The blue of the disc and of Classic's frame, from the lamp outwards.
fn enamel(from_lamp: f32) -> vec3<f32> {
    return mix(vec3(0.4, 0.467, 0.784), vec3(0.239, 0.294, 0.58), saturate(from_lamp));
}

// The edge of something sunk in: in shade at its top, and lit at its bottom. `down` is from -1 to 1.
fn lip(ground: vec3<f32>, down: f32, cover: f32) -> vec3<f32> {
    let lit = saturate(0.5 + 0.5 * down);
    return mix(ground, mix(NIGHT, PALE, lit), cover * (0.6 - 0.2 * lit));
}

// An arrow's way is leftwards at the top, so every point is turned into the top quarter.
fn in_top_quarter(p: vec2<f32>) -> vec2<f32> {
    let upright = select(p, vec2(p.y, -p.x), abs(p.x) > abs(p.y));
    return select(upright, -upright, upright.y > 0.0);
}

// A cell's hollow in `ground`, at that distance. `sunk` is how far down in it the point lies, from -1 to 1.
fn hollowed(ground: vec3<f32>, hollow: f32, sunk: f32, rim: vec3<f32>) -> vec3<f32> {
    let shaded = mix(ground, NIGHT, inside(hollow) * (0.12 + 0.45 * smoothstep(-0.1, 0.1, hollow - 0.07 * sunk)));
    let c = select(shaded, ground * inside(-hollow), plain);
    return mix(c, select(rim, WHITE, plain), inside(abs(hollow) - max(select(0.009, 0.022, plain), min(0.8 * pixel, 0.018))));
}

// The distance from an arrow's head, which points leftwards.
fn arrow_head(from_tip: vec2<f32>) -> f32 {
    return segment(vec2(from_tip.x, abs(from_tip.y)), vec2(0.0), vec2(0.061));
}

fn arrow_cover(arrow: f32) -> f32 {
    return inside(arrow - select(0.015, 0.022, plain));
}

// All that does not turn.
fn tray_at(p: vec2<f32>) -> vec4<f32> {
    let edge = rounded_box(p, vec2(2.18), 0.66);
    let down = saturate(0.5 + p.y / 4.36);
    let rim = mix(vec3(0.4, 0.455, 0.753), vec3(0.078, 0.102, 0.227), saturate(1.25 * down));
    var c = mix(rim, mix(vec3(0.169, 0.208, 0.408), vec3(0.106, 0.133, 0.286), down), inside(edge + 0.024));

    let groove = rounded_box(p, vec2(1.915), 0.415);
    c = lip(c, p.y / 1.9, inside(groove - 0.018));
    c = mix(c, WELL * (1.0 - 0.5 * (1.0 - down) * saturate(1.0 + 9.0 * groove)), inside(groove));

    let from_hollow = p - clamp(floor(p) + 0.5, vec2(-1.5), vec2(1.5));
    let hollow = length(from_hollow) - 0.33;
    c = mix(c, vec3(0.114, 0.145, 0.314), inside(hollow));
    c = mix(c, NIGHT, 0.6 * blurred(length(p) - DISC_RADIUS - 0.05 * p.y, 0.09));
    c = select(c, PLAIN_BLUE * inside(-groove), plain);
    c = hollowed(c, hollow, from_hollow.y / 0.33, vec3(0.44, 0.49, 0.8));

    let top = in_top_quarter(p);
    let arrow = arrow_head(top - vec2(clamp(round(top.x), -1.0, 1.0) - 0.03, -1.5));
    c = mix(c, select(PALE, PALER, plain), arrow_cover(arrow));

    let shadow = 0.4 * blurred(edge + 0.03 - 0.03 * p.y, 0.1);
    return over(vec4(NIGHT, 1.0) * shadow, c, inside(edge));
}

// The disc of the inner ring. `turn` is the cosine and sine of its angle.
fn disc_at(p: vec2<f32>, turn: vec2<f32>) -> vec4<f32> {
    let radius = length(p);
    let edge = radius - DISC_RADIUS;
    var c = enamel(length(p + vec2(0.22, 0.45)) / 2.0);
    c = mix(c, PALE, (0.55 - 0.3 * p.y) * inside(-edge - 0.016));
    c = select(c, PLAIN_BLUE, plain);

    let rides = turned(p, turn);
    let from_hollow = rides - select(vec2(-0.5), vec2(0.5), rides > vec2(0.0));
    // The lamp does not turn with the disc.
    let sunk = turned(from_hollow, turn * vec2(1.0, -1.0)).y / 0.33;
    // A cell's rim has a contrast of 3 to 1 with the board around it, so on the lighter disc it is lighter too.
    c = hollowed(c, length(from_hollow) - 0.33, sunk, PALER);
    c = mix(c, vec3(0.169, 0.208, 0.408), inside(radius - 0.085));
    c = mix(c, PALE, 0.6 * inside(abs(radius - 0.085) - 0.006));

    let top = in_top_quarter(rides);
    let head = arrow_head(turned(top - vec2(-0.19, -0.92), vec2(0.985, 0.17)));
    let shaft = max(abs(radius - 0.94), abs(top.x) - 0.19);
    return vec4(mix(c, PALER, arrow_cover(min(head, shaft))), 1.0) * inside(edge);
}

// `foot` is what the bottom rim has more than the others.
fn frame_at(p: vec2<f32>, foot: f32) -> vec4<f32> {
    let edge = rounded_box(p - vec2(0.0, foot / 2.0), vec2(3.72, 3.22 + foot / 2.0), 0.53);
    let from_hole = p - clamp(round(p - vec2(0.0, 0.5)), vec2(-3.0), vec2(3.0, 2.0)) - vec2(0.0, 0.5);
    let hole = length(from_hole) - 0.41;
    var c = enamel(length(p + vec2(0.75, 1.3)) / 6.0);
    c = lip(c, -p.y / 2.6, inside(-edge - 0.04));
    c = select(c, PLAIN_BLUE, plain);
    c = mix(c, select(PALE, WHITE, plain), inside(hole - max(select(0.025, 0.045, plain), min(1.6 * pixel, 0.05))));
    // The frame's shadow falls on what is behind it.
    let shadow = 0.55 * smoothstep(-0.04, 0.1, hole - 0.2 * from_hole.y);
    return over(vec4(NIGHT, 1.0) * shadow, c, inside(-hole)) * inside(edge);
}

// A marble of radius 1. Blue wears a ring round each end of `axis`, and orange a faint belt between them.
fn marble_at(p: vec2<f32>, is_blue: f32, axis: vec3<f32>) -> vec3<f32> {
    let light = mix(vec3(1.0, 0.824, 0.627), vec3(0.827, 0.945, 1.0), is_blue);
    let body = mix(vec3(1.0, 0.604, 0.239), vec3(0.361, 0.769, 0.961), is_blue);
    let shade = mix(vec3(0.722, 0.31, 0.024), vec3(0.078, 0.408, 0.62), is_blue);
    let from_lamp = length(p + vec2(0.28, 0.4)) / 1.7;
    var c = mix(mix(light, body, saturate(from_lamp / 0.4)), shade, saturate((from_lamp - 0.4) / 0.6));
    // Glass gathers the light again on its far side.
    c = mix(c, body, 0.55 * blurred(length((p - vec2(0.3, 0.62)) * vec2(0.7, 1.3)) - 0.2, 0.3));
    let along = dot(vec3(p, sqrt(saturate(1.0 - dot(p, p)))), axis);
    let ring = inside(abs(sqrt(saturate(1.0 - along * along)) - 0.46) - 0.085);
    if plain {
        return mix(body, NIGHT, is_blue * ring);
    }
    c = mix(c, vec3(0.043, 0.227, 0.341), 0.72 * is_blue * ring);
    c = mix(c, shade, 0.35 * (1.0 - is_blue) * blurred(abs(along) - 0.13, 0.08));
    let glint = length(turned(p + vec2(0.36, 0.58), vec2(0.88, 0.47)) * vec2(1.0, 1.8)) - 0.26;
    return mix(c, WHITE, 0.65 * blurred(glint, 0.1));
}

const UPRIGHT = vec3(0.0, 0.0, 1.0);

// values[0]: the width, and whether it is plain.
@fragment
fn tray(in: Fragment) -> @location(0) vec4<f32> {
    plain = values[0].y > 0.0;
    return finish(tray_at(place(in, values[0].x)));
}

// values[0]: the width, the cosine and sine of its turn, and whether it is plain.
@fragment
fn disc(in: Fragment) -> @location(0) vec4<f32> {
    plain = values[0].w > 0.0;
    return finish(disc_at(place(in, values[0].x), values[0].yz));
}

// values[0]: the foot, and whether it is plain.
@fragment
fn frame(in: Fragment) -> @location(0) vec4<f32> {
    plain = values[0].y > 0.0;
    return finish(frame_at(place(in, 7.44) + vec2(0.0, values[0].x / 2.0), values[0].x));
}

// values[0]: the width in radii, whether it is blue, whether it is the newest, its opacity.
// values[1]: its axis, and whether it is plain. values[2].x: its height over the board.
@fragment
fn marble(in: Fragment) -> @location(0) vec4<f32> {
    let p = place(in, values[0].x);
    plain = values[1].w > 0.0;
    var c = marble_at(p, values[0].y, values[1].xyz);
    c = mix(c, NIGHT, select(0.25, 1.0, plain) * values[0].z * blurred(length(p) - 0.24, 0.08));
    c = mix(c, WHITE, values[0].z * inside(length(p) - 0.19));
    // `Marble::ink` knows how far this shadow reaches.
    let lift = values[2].x;
    let within = saturate(4.0 * (0.5 * values[0].x - length(p)));
    let shadow = 0.6 * blurred(length(p - vec2(0.04, 0.18 + 0.2 * lift)) - 0.95, 0.2 + 0.1 * lift) * within;
    return finish(over(vec4(NIGHT, 1.0) * shadow, c, inside(length(p) - 1.0)) * values[0].w);
}

// A player's eight pieces in a row. values[0]: whether they are blue, how many are left, and whether they are plain.
// values[1]: a gap's colour.
@fragment
fn hand(in: Fragment) -> @location(0) vec4<f32> {
    plain = values[0].z > 0.0;
    let at = place(in, 8.0 * 2.3);
    let p = vec2((fract(8.0 * in.uv.x) - 0.5) * 2.3, at.y);
    let is_left = floor(8.0 * in.uv.x) < values[0].y;
    let c = select(values[1].rgb, marble_at(p, values[0].x, UPRIGHT), is_left);
    return finish(over(vec4(0.0), c, inside(length(p) - select(0.42, 1.0, is_left))));
}

// A whole position. values[0]: whether it is Classic, and whether it is plain.
// values[1 + column]: the rows of orange and of blue, as bits.
@fragment
fn thumbnail(in: Fragment) -> @location(0) vec4<f32> {
    plain = values[0].y > 0.0;
    let is_classic = values[0].x > 0.0;
    let p = place(in, select(4.4, 7.44, is_classic));
    let cells = select(vec2(4.0), vec2(7.0, 6.0), is_classic);
    let from_corner = vec2(p.x, -p.y) + cells / 2.0;
    let cell = clamp(floor(from_corner), vec2(0.0), cells - 1.0);
    let held = (vec2<u32>(values[1 + i32(cell.x)].xy) >> vec2(u32(cell.y))) & vec2(1u);
    let on_piece = (from_corner - cell - 0.5) * vec2(1.0, -1.0) / 0.42;
    let back = vec4(WELL, 1.0) * inside(rounded_box(p, vec2(3.6, 3.1), 0.5));
    var board: vec4<f32>;
    if is_classic {
        board = layered(back, frame_at(p, 0.0));
    } else {
        board = layered(tray_at(p), disc_at(p, vec2(1.0, 0.0)));
    }
    pixel /= 0.42;
    let cover = f32(held.x + held.y) * inside(length(on_piece) - 1.0);
    return finish(over(board, marble_at(on_piece, f32(held.y), UPRIGHT), cover));
}

// Four in a row, along x. values[0]: the width, the distance of two pieces, their radius, and how far it is drawn.
// values[1]: the stroke's colour, and whether it joins the pieces. values[2]: the glow.
@fragment
fn four_in_a_row(in: Fragment) -> @location(0) vec4<f32> {
    let p = place(in, values[0].x);
    let end = 1.5 * values[0].y;
    let nearest = (clamp(round(p.x / values[0].y + 1.5), 0.0, 3.0) - 1.5) * values[0].y;
    let piece = length(p - vec2(nearest, 0.0)) - values[0].z;
    let from_line = length(vec2(max(abs(p.x) - end, 0.0), p.y));
    let glow = 0.8 * blurred(from_line - 0.3, 0.5) * values[2].a * inside(-piece);
    let bar = inside(max(from_line - 0.036, -piece)) * values[1].a;
    let stroke = max(inside(abs(piece) - 0.022), bar);
    let drawn = blurred(in.uv.x - 1.2 * values[0].w + 0.1, 0.1);
    return finish(over(vec4(values[2].rgb, 1.0) * glow * glow, values[1].rgb, stroke) * drawn);
}
