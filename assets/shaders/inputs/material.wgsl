// What a picture is given when Bevy draws it as a UiMaterial.

struct Fragment {
    @location(0) uv: vec2<f32>,
    @location(3) @interpolate(flat) size: vec2<f32>,
}

@group(1) @binding(0) var<uniform> values: array<vec4<f32>, 12>;

// The picture's size, in pixels.
fn size(in: Fragment) -> vec2<f32> {
    return in.size;
}
