// What a picture is given when the game's own pipelines draw it.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn vertex(@location(0) corner: vec4<f32>) -> Fragment {
    return Fragment(vec4(corner.xy, 0.0, 1.0), corner.zw);
}

@group(0) @binding(0) var<uniform> values: array<vec4<f32>, 16>;

// The picture's size, in pixels.
fn size(in: Fragment) -> vec2<f32> {
    return values[15].xy;
}
