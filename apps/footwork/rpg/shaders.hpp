#pragma once

/// Light is worked out on colours as they are shown, mostly for each vertex, so that a software
/// renderer keeps up.
namespace footwork::app::rpg::shaders {

inline constexpr const char* common = R"(
const vec3 haze = vec3(0.80, 0.89, 0.97);
uniform vec3 sun;
)";

inline constexpr const char* surface_vertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv_in;
layout(location = 3) in vec4 tint_in;
uniform mat4x3 place;
uniform mat4 to_screen;
uniform mat4 to_shadow;
uniform vec4 tint;
out vec4 colour;
out vec2 uv;
out vec3 world;
out vec3 shadow_place;
out vec2 facing;

void main() {
    world = place * vec4(position, 1);
    vec3 out_of = normalize(mat3(place) * normal + 1e-9);
    gl_Position = to_screen * vec4(world, 1);
    colour = vec4(pow(max(tint_in.rgb * tint.rgb, 0.0), vec3(1 / 2.2)), tint_in.a * tint.a);
    uv = uv_in;
    facing = vec2(dot(out_of, sun), out_of.y + 0.35 * out_of.z - 0.25 * out_of.x);
    // Looking it up a little off the surface keeps a face from shadowing itself.
    vec3 lifted = world + out_of * (facing.x < 0 ? -0.05 : 0.05);
    shadow_place = (to_shadow * vec4(lifted, 1)).xyz * 0.5 + 0.5;
}
)";

inline constexpr const char* surface_fragment = R"(
in vec4 colour;
in vec2 uv;
in vec3 world;
in vec3 shadow_place;
in vec2 facing;
uniform sampler2D picture;
uniform sampler2DShadow shadows;
uniform float cutoff;
uniform float blends;
uniform float opacity;
uniform vec3 glow;
uniform float unlit;
uniform vec2 fog;
uniform vec4 foot_shadow;
out vec4 result;

void main() {
    vec4 base = colour;
#ifdef TEXTURED
    base *= texture(picture, uv);
#endif
#ifdef CUT_OUT
    if (base.a < cutoff) discard;
#endif
    vec2 side = gl_FrontFacing ? facing : -facing;
    vec2 from_middle = abs(shadow_place.xy - 0.5);
    float past_map = clamp(max(from_middle.x, from_middle.y) * 12 - 5, 0, 1);
    float sunlit = max(texture(shadows, shadow_place), past_map) * sqrt(clamp(side.x, 0, 1));
    vec3 light = vec3(0.57, 0.60, 0.70) + side.y * vec3(0.05, 0.08, 0.11) + sunlit * vec3(0.50, 0.41, 0.22);
    vec3 from_foot = world - foot_shadow.xyz;
    light *= 1 - foot_shadow.w * clamp(1.3 - dot(from_foot, from_foot) * 8, 0, 1);

    vec3 lit = base.rgb * mix(light, vec3(1), unlit) + glow;
    float hidden = clamp((1 / gl_FragCoord.w - fog.x) / (fog.y - fog.x), 0, 1);
    result = vec4(mix(lit, haze, hidden * (2 - hidden)), 1) * mix(1, base.a, blends) * opacity;
}
)";

inline constexpr const char* depth_vertex = R"(
layout(location = 0) in vec3 position;
layout(location = 2) in vec2 uv_in;
layout(location = 3) in vec4 tint_in;
uniform mat4x3 place;
uniform mat4 to_shadow;
uniform vec4 tint;
out vec2 uv;
out float alpha;

void main() {
    gl_Position = to_shadow * vec4(place * vec4(position, 1), 1);
    uv = uv_in;
    alpha = tint_in.a * tint.a;
}
)";

inline constexpr const char* depth_fragment = R"(
in vec2 uv;
in float alpha;
uniform sampler2D picture;
uniform float cutoff;

void main() {
#ifdef CUT_OUT
    if (alpha * texture(picture, uv).a < cutoff) discard;
#endif
}
)";

inline constexpr const char* sky_vertex = R"(
uniform mat3 lens;
out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1);
    ray = lens * vec3(corner, 1);
    gl_Position = vec4(corner, 1, 1);
}
)";

inline constexpr const char* sky_fragment = R"(
in vec3 ray;
uniform sampler2D picture;
uniform float seconds;
out vec4 result;

void main() {
    vec3 toward = normalize(ray);
    float height = abs(toward.y);
    vec3 deep = toward.y > 0 ? vec3(0.26, 0.53, 0.92) : vec3(0.30, 0.60, 0.86);
    float clear = min(height * 1.9, 1);
    vec3 sky = mix(haze, deep, clear * (2 - clear));

    // The same layer of cloud lies above and below.
    vec2 cloud = textureLod(picture, toward.xz / (height + 0.14) * 0.2 + seconds * 0.003, 0).rg;
    vec3 white = mix(vec3(0.82, 0.87, 0.97), vec3(1, 0.99, 0.96), cloud.g);
    sky = mix(sky, white, cloud.r * min(height * 7, 0.92));

    float from_sun = 1 - dot(toward, sun);
    result = vec4(sky + vec3(1, 0.9, 0.65) * (0.0012 / (from_sun + 0.0006)), 1);
}
)";

}  // namespace footwork::app::rpg::shaders
