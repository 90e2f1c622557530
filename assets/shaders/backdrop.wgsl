// Copies the backdrop into the window, pixel for pixel. See src/renderer/backdrop.

@group(0) @binding(0) var backdrop: texture_2d<f32>;
// A sampler is faster than `textureLoad`, which has its bounds checked.
@group(0) @binding(1) var nearest: sampler;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

// One triangle that covers the window.
@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> Fragment {
    let uv = 2.0 * vec2(f32(corner == 1u), f32(corner == 2u));
    return Fragment(vec4(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0), uv);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return textureSample(backdrop, nearest, in.uv);
}
