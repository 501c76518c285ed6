// A clear afternoon with a few still clouds.
shader_type sky;

uniform vec3 zenith : source_color = vec3(0.2, 0.47, 0.84);
uniform vec3 horizon : source_color = vec3(0.8, 0.89, 0.95);

float random(vec2 cell) {
	return fract(sin(dot(cell, vec2(41.3, 289.1))) * 4375.85);
}

float noise(vec2 at) {
	vec2 cell = floor(at);
	vec2 part = smoothstep(0.0, 1.0, fract(at));
	float low = mix(random(cell), random(cell + vec2(1.0, 0.0)), part.x);
	float high = mix(random(cell + vec2(0.0, 1.0)), random(cell + 1.0), part.x);
	return mix(low, high, part.y);
}

void sky() {
	float height = max(EYEDIR.y, 0.0);
	vec2 at = EYEDIR.xz / (height + 0.22) * 1.6;
	float cloud = 0.58 * noise(at) + 0.28 * noise(at * 2.3 + 7.0) + 0.14 * noise(at * 5.1 + 3.0);
	cloud = smoothstep(0.56, 0.74, cloud) * smoothstep(0.02, 0.2, height);
	float sun = max(dot(EYEDIR, LIGHT0_DIRECTION), 0.0);
	COLOR = mix(mix(horizon, zenith, pow(height, 0.5)), vec3(1.0), 0.85 * cloud);
	COLOR += vec3(1.0, 0.9, 0.7) * (0.25 * pow(sun, 40.0) + smoothstep(0.9993, 0.9996, sun));
}
