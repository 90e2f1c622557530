// The twelve ranks as worlds. The unit is a world's radius.

fn spot(p: vec2<f32>, x: f32, y: f32, radius: f32) -> f32 {
    return length(p - vec2(x, y)) - radius;
}

fn band(y: f32, middle: f32, half: f32) -> f32 {
    return blurred(abs(y - middle) - half, 0.04 + pixel);
}

// A hollow that is lit from the top left.
fn crater(ground: vec3<f32>, p: vec2<f32>, x: f32, y: f32, radius: f32) -> vec3<f32> {
    let lit = mix(ground, WHITE, 0.3 * inside(spot(p, x + 0.03, y + 0.035, radius)));
    return mix(lit, ground * vec3(0.74, 0.75, 0.82), inside(spot(p, x, y, radius)));
}

fn surface(rank: i32, p: vec2<f32>) -> vec3<f32> {
    let waves = vec2(sin(6.0 * p.y + 1.0) + 0.5 * sin(13.0 * p.y + 5.0 * p.x), sin(5.0 * p.x) + 0.5 * sin(14.0 * p.x - 4.0 * p.y));
    // Coasts are ragged, and bands are tilted and bend round the globe.
    let ragged = p + 0.07 * waves;
    let tilted = turned(p, vec2(0.97, 0.24));
    let y = tilted.y + 0.14 * tilted.x * tilted.x;
    switch rank {
        case 1: {
            return crater(crater(vec3(0.64, 0.61, 0.69), p, -0.27, 0.13, 0.25), p, 0.4, -0.27, 0.17);
        }
        case 2: {
            return mix(vec3(0.79, 0.95, 1.0), vec3(0.56, 0.8, 0.95), blurred(spot(ragged, -0.3, 0.4, 0.4), 0.2));
        }
        case 3: {
            let plain = mix(vec3(0.85, 0.71, 0.58), vec3(0.6, 0.4, 0.3), blurred(spot(ragged, -0.7, 0.55, 0.45), 0.15));
            let q = p - vec2(0.2, 0.3);
            let heart = length(vec2(1.1 * q.x, q.y + 0.75 * abs(q.x) - 0.1)) - 0.38;
            return mix(plain, vec3(0.98, 0.92, 0.85), inside(heart));
        }
        case 4: {
            let seas = crater(crater(vec3(0.85, 0.86, 0.9), p, -0.33, -0.27, 0.24), p, 0.33, 0.27, 0.3);
            return crater(crater(seas, p, -0.25, 0.55, 0.13), p, 0.43, -0.47, 0.13);
        }
        case 5: {
            let plains = min(min(spot(ragged, -0.3, 0.25, 0.3), spot(ragged, 0.1, 0.4, 0.24)), spot(ragged, 0.48, -0.13, 0.17));
            let land = mix(vec3(0.89, 0.39, 0.24), vec3(0.66, 0.25, 0.15), blurred(plains, 0.05 + pixel));
            return mix(land, WHITE, inside(spot(ragged, 0.05, -1.15, 0.4)));
        }
        case 6: {
            let clouds = y + 0.05 * waves.y;
            return mix(vec3(0.96, 0.84, 0.58), vec3(0.86, 0.68, 0.36), max(band(clouds, -0.33, 0.1), band(clouds, 0.33, 0.16)));
        }
        case 7: {
            let land = min(min(spot(ragged, -0.38, -0.33, 0.34), spot(ragged, -0.13, 0.15, 0.23)), spot(ragged, 0.55, 0.36, 0.32));
            let map = mix(vec3(0.22, 0.54, 0.91), vec3(0.35, 0.76, 0.49), inside(land));
            let clouds = min(segment(ragged, vec2(0.15, -0.5), vec2(0.6, -0.38)), segment(ragged, vec2(-0.6, 0.52), vec2(-0.1, 0.62)));
            return mix(map, WHITE, 0.8 * blurred(clouds - 0.06, 0.04 + pixel));
        }
        case 8: {
            let deep = mix(vec3(0.29, 0.39, 0.94), vec3(0.19, 0.24, 0.72), blurred(length((p - vec2(-0.3, 0.1)) * vec2(1.0, 1.8)) - 0.2, 0.06));
            return mix(deep, vec3(0.53, 0.64, 1.0), max(band(y, -0.33, 0.06), band(y, 0.42, 0.09)));
        }
        case 9: {
            return mix(vec3(0.93, 0.83, 0.62), vec3(0.79, 0.66, 0.4), max(band(y, -0.38, 0.08), band(y, 0.12, 0.1)));
        }
        case 10: {
            let storms = y + 0.02 * waves.y;
            let belts = max(max(band(storms, -0.52, 0.09), band(storms, -0.08, 0.11)), band(storms, 0.46, 0.08));
            let clouds = mix(vec3(0.92, 0.79, 0.65), vec3(0.71, 0.46, 0.29), belts);
            return mix(clouds, vec3(0.77, 0.27, 0.17), inside(ellipse(tilted - vec2(0.26, 0.36), vec2(0.26, 0.17))));
        }
        case 11: {
            return mix(vec3(1.0, 0.95, 0.66), vec3(1.0, 0.76, 0.22), dot(p, p) * (0.9 + 0.05 * waves.x * waves.y));
        }
        default: {
            return vec3(0.0);
        }
    }
}

// values[0]: the rank, the width in radii, and whether it lies on a dark disc.
@fragment
fn world(in: Fragment) -> @location(0) vec4<f32> {
    let rank = i32(values[0].x + 0.5);
    var p = place(in, values[0].y);
    let from_edge = length(p) - 0.5 * values[0].y;
    let fades = saturate(-2.5 * from_edge);
    var c = vec4(WELL, 1.0) * values[0].z;
    var outline = length(p) - 1.0;

    if rank == 1 {
        outline += 0.06 * sin(3.0 * atan2(p.y, p.x + 0.001) + 1.0) + 0.12 * p.y * p.y - 0.08;
    } else if rank == 2 {
        p += vec2(0.6, -0.45);
        outline = length(p) - 1.0;
        let q = turned(p, vec2(0.8, 0.6));
        let tail = blurred(abs(q.y) - 1.0 + 0.14 * q.x, 0.22) * saturate(1.0 - q.x / 4.6) * smoothstep(-0.5, 0.2, q.x);
        c = over(c, vec3(0.45, 0.8, 1.0), 0.75 * fades * tail * (0.85 + 0.15 * sin(7.0 * q.y)));
    } else if rank >= 11 {
        let halo = blurred(outline, select(0.42, 0.75, rank == 11));
        c = over(c, select(vec3(1.0, 0.72, 0.42), vec3(1.0, 0.6, 0.16), rank == 11), fades * saturate(3.6 * halo * halo));
    }

    // Saturn's ring, and what falls into the black hole. The far half goes behind.
    let q = turned(p, select(vec2(0.95, 0.31), vec2(0.978, 0.21), rank == 12));
    let flat = select(0.27, 0.17, rank == 12);
    let ring = inside(max(ellipse(q, 1.8 * vec2(1.0, flat)), -ellipse(q, 1.32 * vec2(1.0, flat))));
    let ring_cover = select(0.0, ring, rank == 9 || rank == 12);
    let ring_colour = select(vec3(0.89, 0.79, 0.58), vec3(1.0, 0.8, 0.55), rank == 12) * (1.04 - 0.08 * q.x);
    c = over(c, ring_colour, ring_cover);

    var globe = surface(rank, p);
    if rank < 11 {
        let from_lamp = length(p + vec2(0.34, 0.44)) / 1.8;
        globe = mix(globe, WHITE, 0.3 * saturate(1.0 - from_lamp / 0.35));
        globe = mix(globe, NIGHT, 0.8 * smoothstep(0.35, 1.05, from_lamp));
    }
    c = over(c, globe, inside(outline));
    c = over(c, ring_colour, ring_cover * step(0.0, q.y));
    return finish(c * inside(from_edge + 0.5 * pixel));
}
