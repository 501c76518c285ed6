// A colour with a one-metre grid in world space, so that distance and motion are easy to judge.
shader_type spatial;

uniform vec3 colour : source_color = vec3(0.8);
uniform float contrast = 1.0;
// Round things show only the level lines.
uniform bool rings = false;

varying vec3 place;
varying vec3 facing;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	facing = MODEL_NORMAL_MATRIX * NORMAL;
}

// How much of this pixel the lines of a unit grid cover. They fade out before they would shimmer.
float lines(vec2 at, float width) {
	vec2 pixel = max(fwidth(at), 1e-5);
	vec2 cover = clamp((width - abs(fract(at + 0.5) - 0.5)) / pixel + 0.5, 0.0, 1.0);
	cover *= clamp(3.0 * width / pixel, 0.0, 1.0);
	return max(cover.x, cover.y);
}

void fragment() {
	vec3 axis = abs(normalize(facing));
	bool level = axis.y > 0.7;
	vec2 at = level ? place.xz : vec2(axis.x > axis.z ? place.z : place.x, place.y);
	if (rings && !level) {
		at.x = 0.5;
	}
	float checker = mod(floor(at.x + 0.001) + floor(at.y + 0.001), 2.0) - 0.5;
	checker *= 1.0 - smoothstep(0.1, 0.5, length(fwidth(at)));
	float shade = 1.0 - contrast * (0.2 * lines(at, 0.014) + 0.07 * checker);
	// Walls darken towards the ground, as light that is partly blocked would make them.
	float foot = level ? 1.0 : mix(0.72, 1.0, smoothstep(0.0, 0.9, abs(place.y)));
	ALBEDO = colour * shade * foot;
	ROUGHNESS = 0.9;
	SPECULAR = 0.15;
}
