//! Blends one `CameraAttributes` or `Environment` into another, property by property.

use godot::classes::ClassDb;
use godot::global::lerp;
use godot::prelude::*;
use godot::register::info::PropertyUsageFlags;

/// The values at which a feature is on but does nothing.
type Neutral = &'static [(&'static str, f32)];

/// The features that can fade in and out instead of popping, by the prefix of their properties.
const FEATURES: [(&str, Neutral); 6] = [
    ("dof_blur_near_", &[("dof_blur_near_distance", 0.0)]),
    ("dof_blur_far_", &[]),
    ("fog_", &[("fog_density", 0.0), ("fog_height_density", 0.0)]),
    ("volumetric_fog_", &[("volumetric_fog_density", 0.0)]),
    ("glow_", &[("glow_intensity", 0.0)]),
    (
        "adjustment_",
        &[
            ("adjustment_brightness", 1.),
            ("adjustment_contrast", 1.),
            ("adjustment_saturation", 1.),
        ],
    ),
];

/// Numbers and colours blend. Anything else, such as a sky, changes half-way.
pub struct Crossfade {
    /// Copies of the two ends, so that the user's resources never change.
    ends: [Gd<Resource>; 2],
    tracks: Vec<(StringName, Variant, Variant)>,
}

impl Crossfade {
    /// A missing end stands for the defaults of the other's class.
    pub fn new(from: Option<&Gd<Resource>>, to: Option<&Gd<Resource>>) -> Option<Self> {
        let blank = || {
            ClassDb::singleton()
                .instantiate(&StringName::from(&from.or(to)?.get_class()))
                .try_to()
                .ok()
        };
        let end = |given: Option<&Gd<Resource>>| given.map(copy).or_else(blank);
        let mut ends = [end(from)?, end(to)?];
        if ends[0].get_class() == ends[1].get_class() {
            match_features(&mut ends);
        }
        let track = |name: StringName| {
            let (a, b) = (ends[0].get(&name), ends[1].get(&name));
            let kinds = [VariantType::FLOAT, VariantType::COLOR, VariantType::VECTOR3];
            let blends = kinds.contains(&a.get_type()) && a.get_type() == b.get_type();
            (blends && a != b).then_some((name, a, b))
        };
        let tracks = stored_properties(&ends[1]).into_iter().filter_map(track).collect();
        Some(Self { ends, tracks })
    }

    /// The resource to show `weight` of the way through.
    pub fn at(&mut self, weight: f32) -> Gd<Resource> {
        let shown = &mut self.ends[usize::from(weight >= 0.5)];
        let weight = weight.clamp(0.0, 1.0).to_variant();
        self.tracks.iter().for_each(|(name, a, b)| shown.set(name, &lerp(a, b, &weight)));
        shown.clone()
    }
}

/// Turns on, to no effect, each feature that only the other end has.
fn match_features(ends: &mut [Gd<Resource>; 2]) {
    let has = |end: &Gd<Resource>, switch: &str| end.get(switch).booleanize();
    for end in ends.iter_mut() {
        if !has(end, "dof_blur_near_enabled") && !has(end, "dof_blur_far_enabled") {
            end.set("dof_blur_amount", &0.0.to_variant());
        }
    }
    for (prefix, neutral) in FEATURES {
        let switch = &format!("{prefix}enabled");
        let [a, b] = &mut *ends;
        let (on, off) = match (has(a, switch), has(b, switch)) {
            (true, false) => (a, b),
            (false, true) => (b, a),
            _ => continue,
        };
        for name in stored_properties(on).iter().filter(|name| name.begins_with(prefix)) {
            off.set(name, &on.get(name));
        }
        neutral.iter().for_each(|(name, value)| off.set(*name, &value.to_variant()));
        // The far blur shares its amount with the near blur, so where that stays it recedes.
        if prefix == "dof_blur_far_" && has(off, "dof_blur_amount") {
            let distance = on.get("dof_blur_far_distance").try_to::<f32>().unwrap_or_default();
            off.set("dof_blur_far_distance", &(distance * 20.0).to_variant());
        }
    }
}

pub fn copy(resource: &Gd<Resource>) -> Gd<Resource> {
    resource.duplicate_resource()
}

/// The names of the properties that make up a resource's look.
pub fn stored_properties(resource: &Gd<Resource>) -> Vec<StringName> {
    let listed = resource.get_property_list();
    let names = listed.iter_shared().filter_map(|property| {
        let usage = property.get("usage")?.try_to::<PropertyUsageFlags>().ok()?;
        let name = property.get("name")?.stringify();
        let plumbing = name == "script" || name.begins_with("resource_");
        (usage.is_set(PropertyUsageFlags::STORAGE) && !plumbing).then(|| StringName::from(&name))
    });
    names.collect()
}
