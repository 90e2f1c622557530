// The ground, and the line drawings.

// values[0]: the ground, and the stars' brightness. values[1]: the glow, and the width in squares of one star each.
// values[2]: the middle of the glow, and one over its radii.
@fragment
fn sky(in: Fragment) -> @location(0) vec4<f32> {
    let p = place(in, values[1].w);
    let from_glow = (in.uv - values[2].xy) * values[2].zw;
    let lit = saturate(1.0 - dot(from_glow, from_glow));
    let c = mix(values[0].rgb, values[1].rgb, lit * lit);
    let brightness = values[0].a * saturate(1.2 - 2.0 * in.uv.y);
    if brightness == 0.0 {
        return finish(vec4(c, 1.0));
    }
    // Steps of irrational lengths scatter evenly.
    let square = floor(p);
    let scatter = fract(square.x * vec3(0.755, 0.382, 0.414) + square.y * vec3(0.57, 0.732, 0.236));
    let chance = fract(scatter * (5.3 + 3.1 * scatter.yzx));
    let star = inside(length(p - square - 0.1 - 0.8 * chance.xy) - 0.006 - 0.014 * chance.z);
    return finish(vec4(mix(c, vec3(0.81, 0.84, 1.0), brightness * star * chance.z), 1.0));
}

// values[0]: the colour. values[1]: the radii of the first two strokes, which are then outlines, and how many there are.
// From values[2] on: each stroke's ends, in a square of 24.
@fragment
fn icon(in: Fragment) -> @location(0) vec4<f32> {
    let p = place(in, 24.0) + 12.0;
    var nearest = min(abs(segment(p, values[2].xy, values[2].zw) - values[1].x), abs(segment(p, values[3].xy, values[3].zw) - values[1].y));
    for (var index = 2; index < i32(values[1].z); index++) {
        nearest = min(nearest, segment(p, values[2 + index].xy, values[2 + index].zw));
    }
    return finish(vec4(values[0].rgb, 1.0) * values[0].a * inside(nearest - 1.0));
}

// values[0]: the colour.
@fragment
fn dashed_ring(in: Fragment) -> @location(0) vec4<f32> {
    let p = place(in, 2.14);
    let gap = (abs(fract(atan2(p.y, p.x + 0.001) * 14.0 / 6.2832) - 0.5) - 0.2) * 0.449;
    let dash = length(vec2(max(gap, 0.0), length(p) - 1.0)) - 0.047;
    return finish(vec4(values[0].rgb, 1.0) * values[0].a * inside(dash));
}

// The way of the world round the board on home. values[0]: the colour.
@fragment
fn orbit(in: Fragment) -> @location(0) vec4<f32> {
    let p = turned(place(in, 2.0), vec2(0.97, 0.242));
    let path = abs(ellipse(p, vec2(1.0, 0.36))) - 0.003;
    return finish(vec4(values[0].rgb, 1.0) * values[0].a * inside(path));
}

// The dashes round a board that is turned ahead. The unit is a cell. values[0]: the colour.
@fragment
fn dashed_edge(in: Fragment) -> @location(0) vec4<f32> {
    let p = place(in, 4.54);
    let top = in_top_quarter(p);
    // This many to a cell put the middle of a dash on each corner.
    let dashes = 4.68;
    let gap = (abs(fract(top.x * dashes) - 0.5) - 0.26) / dashes;
    let dash = length(vec2(max(gap, 0.0), rounded_box(p, vec2(2.24), 0.72))) - 0.014;
    return finish(vec4(values[0].rgb, 1.0) * inside(dash));
}

fn chart_point(index: i32, width: f32) -> vec2<f32> {
    let at = clamp(index, 0, i32(values[1].x) - 1);
    return vec2(0.03 + (width - 0.03) * f32(at) / (values[1].x - 1.0), values[2 + at / 4][at % 4]);
}

// The unit is the height. values[0]: the colour. values[1].x: the number of points. From values[2] on: their depths.
@fragment
fn rank_chart(in: Fragment) -> @location(0) vec4<f32> {
    let width = size(in).x / size(in).y;
    let p = place(in, width) + vec2(0.5 * width, 0.5);
    let index = i32((p.x - 0.03) / (width - 0.03) * (values[1].x - 1.0));
    let left = chart_point(index, width);
    let right = chart_point(index + 1, width);
    let beside = min(segment(p, chart_point(index - 1, width), left), segment(p, right, chart_point(index + 2, width)));
    let below = inside(mix(left.y, right.y, saturate((p.x - left.x) / max(right.x - left.x, 0.001))) - p.y);
    let wash = vec4(values[0].rgb, 1.0) * 0.1 * below * (1.0 - p.y) * saturate(6.0 * p.x);
    return finish(over(wash, values[0].rgb, inside(min(segment(p, left, right), beside) - 0.017)));
}

// Two friends' star on a dark disc. values[0]: its colour. values[1]: its points, their length, and its ring.
@fragment
fn emblem(in: Fragment) -> @location(0) vec4<f32> {
    let p = place(in, 2.0);
    let wedge = 6.2832 / values[1].x;
    let angle = abs(fract(atan2(p.x + 0.001, -p.y) / wedge + 0.5) - 0.5) * wedge;
    let q = length(p) * vec2(cos(angle), sin(angle));
    let notch = values[1].y * vec2(cos(0.5 * wedge), sin(0.5 * wedge));
    let star = dot(q - vec2(0.7, 0.0), normalize(vec2(notch.y, 0.7 - notch.x)));
    var c = mix(WELL, values[0].rgb, 0.35 * blurred(length(p) - 0.3, 0.6));
    c = mix(c, values[0].rgb, values[1].z * inside(abs(length(p) - 0.86) - 0.035));
    c = mix(c, mix(WHITE, values[0].rgb, saturate(0.3 + 2.2 * length(p))), inside(star));
    return finish(vec4(c, 1.0) * inside(length(p) - 1.0 + pixel));
}
