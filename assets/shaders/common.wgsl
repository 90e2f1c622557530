// What every picture uses. Each picture is an entry point of one module, which is made of this file, board.wgsl,
// worlds.wgsl, signs.wgsl and a file of `inputs`. src/view/style/art/values.rs says what is in each picture's `values`.
//
// Shapes are signed distances, with y downwards. Colours are sRGB, premultiplied, until `finish`.

// The width of a pixel, in the picture's own units.
var<private> pixel: f32;

const WHITE = vec3(1.0);
const NIGHT = vec3(0.008, 0.012, 0.047);
const WELL = vec3(0.067, 0.086, 0.184);

// The fragment's place from the middle of a picture that is `width` units wide.
fn place(in: Fragment, width: f32) -> vec2<f32> {
    pixel = width / size(in).x;
    return (in.uv - 0.5) * vec2(width, pixel * size(in).y);
}

fn inside(distance: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

fn blurred(distance: f32, width: f32) -> f32 {
    return 1.0 - smoothstep(-width, width, distance);
}

fn over(below: vec4<f32>, colour: vec3<f32>, alpha: f32) -> vec4<f32> {
    return mix(below, vec4(colour, 1.0), alpha);
}

fn layered(below: vec4<f32>, above: vec4<f32>) -> vec4<f32> {
    return above + below * (1.0 - above.a);
}

fn rounded_box(p: vec2<f32>, half: vec2<f32>, radius: f32) -> f32 {
    let q = abs(p) - half + radius;
    return length(max(q, vec2(0.0))) + min(max(q.x, q.y), 0.0) - radius;
}

fn segment(p: vec2<f32>, a: vec2<f32>, b: vec2<f32>) -> f32 {
    let way = b - a;
    return length(p - a - way * saturate(dot(p - a, way) / max(dot(way, way), 0.0001)));
}

// The point turned clockwise by the angle of that unit vector, which turns a shape the other way.
fn turned(p: vec2<f32>, by: vec2<f32>) -> vec2<f32> {
    return vec2(p.x * by.x - p.y * by.y, p.x * by.y + p.y * by.x);
}

// Close to the distance from an ellipse's edge, near that edge.
fn ellipse(p: vec2<f32>, radii: vec2<f32>) -> f32 {
    let scaled = length(p / radii);
    return scaled * (scaled - 1.0) / max(length(p / (radii * radii)), 0.001);
}

// Linear light, by a cubic that is cheaper than `pow` where the CPU draws.
fn finish(colour: vec4<f32>) -> vec4<f32> {
    let c = colour.rgb / max(colour.a, 0.001);
    return vec4(c * (c * (c * 0.4 + 0.554) + 0.046), colour.a);
}
