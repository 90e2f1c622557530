// The ground, and the line drawings.

// values[0]: the ground, and the stars' brightness. values[1]: the glow, and the width in squares of one star each.
// values[2]: the middle of the glow, and one over its radii.
@fragment
fn sky(in: Fragment) -> @location(0) vec4<f32> {
    let p = place(in, values[1].w);
    let from_glow = (in.uv - values[2].xy) * values[2].zw;
    let lit = saturate(1.0 - dot(from_glow, from_glow));
    let c = mix(values[0].rgb, values[1].rgb, lit * lit);
    // Steps of irrational lengths scatter evenly.
    let square = floor(p);
    let scatter = fract(square.x * vec3(0.755, 0.382, 0.414) + square.y * vec3(0.57, 0.732, 0.236));
    let chance = fract(scatter * (5.3 + 3.1 * scatter.yzx));
    let star = inside(length(p - square - 0.1 - 0.8 * chance.xy) - 0.006 - 0.014 * chance.z);
    let shine = values[0].a * star * chance.z * saturate(1.2 - 2.0 * in.uv.y);
    return finish(vec4(mix(c, vec3(0.81, 0.84, 1.0), shine), 1.0));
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
