// A deep blue night with stars, which has no up.
shader_type sky;

void sky() {
	vec3 cell = floor(EYEDIR * 60.0);
	float chance = fract(sin(dot(cell, vec3(41.3, 289.1, 97.7))) * 4375.85);
	float star = smoothstep(0.16, 0.04, length(fract(EYEDIR * 60.0) - 0.5)) * step(0.8, chance);
	float band = exp(-6.0 * pow(dot(EYEDIR, vec3(0.6, 0.64, 0.48)), 2.0));
	COLOR = mix(vec3(0.05, 0.07, 0.18), vec3(0.2, 0.19, 0.42), band) + star;
}
