//! Putting a weapon on a render layer of its own, and letting the scene's lights reach that layer.
//!
//! The editor offers 20 of the renderer's 32 layers, and no camera sees the others unless told to.
//! Masks are changed only in the renderer, so the game's nodes keep their own `layers`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use godot::classes::directional_light_3d::{ShadowMode, SkyMode};
use godot::classes::light_3d::Param;
use godot::classes::{
    DirectionalLight3D, GeometryInstance3D, RenderingServer, SceneTree, SubViewport,
    VisualInstance3D,
};
use godot::prelude::*;
use jibcam::World;
use jibcam::body::Weapon;
use jibcam::glam::Vec3;

use crate::convert::vec3;

const SPARE_LAYERS: u32 = 0xFFF0_0000;
/// Metres within which something can shade the weapon from a sun.
const SHADE_REACH: f32 = 100.0;
/// Metres within which the weapon shades itself.
const SELF_SHADOW_REACH: f32 = 4.0;

thread_local! {
    /// The spare layers that weapon views are using.
    static TAKEN: Cell<u32> = const { Cell::new(0) };
}

/// A directional light and its stand-in. The weapon's camera does not see the world, so it gets no
/// shadows from it; the stand-in is dimmed instead.
struct Sun {
    light: Gd<DirectionalLight3D>,
    twin: Option<Gd<DirectionalLight3D>>,
    share: Option<f32>,
}

pub struct Lighting {
    layer: u32,
    viewport: Gd<SubViewport>,
    suns: Rc<RefCell<Vec<Sun>>>,
    tree: Gd<SceneTree>,
    hooks: [(&'static str, Callable); 2],
}

fn set_mask(visual: &Gd<VisualInstance3D>, mask: u32) {
    RenderingServer::singleton().instance_set_layer_mask(visual.get_instance(), mask);
}

impl Lighting {
    pub fn new(weapon: &Gd<Node3D>, viewport: &Gd<SubViewport>) -> Self {
        // A thirteenth view shares the last layer.
        let layer = 1 << (SPARE_LAYERS & !TAKEN.get()).trailing_zeros().min(31);
        TAKEN.set(TAKEN.get() | layer);
        let (suns, mut tree) = (Rc::<RefCell<Vec<Sun>>>::default(), weapon.get_tree());
        let (holder, found) = (weapon.clone(), suns.clone());
        let admit = move |visual: Gd<VisualInstance3D>| {
            let mask = visual.get_layer_mask();
            match visual.clone().try_cast::<DirectionalLight3D>() {
                Ok(light) if mask & !SPARE_LAYERS != 0 => {
                    found.borrow_mut().push(Sun { light, twin: None, share: None })
                }
                Ok(_) => {}
                Err(other) if other.clone().try_cast::<GeometryInstance3D>().is_err() => {
                    set_mask(&other, mask | SPARE_LAYERS)
                }
                Err(other) if holder.is_ancestor_of(&other) => set_mask(&other, layer),
                Err(_) => {}
            }
        };
        let present = tree
            .get_root()
            .map(|root| root.find_children_ex("*").type_("VisualInstance3D").owned(false).done());
        present.iter().flat_map(Array::iter_shared).for_each(|node| admit(node.cast()));

        let (holder, found) = (weapon.clone(), suns.clone());
        let dismiss = move |visual: Gd<VisualInstance3D>| {
            if holder.is_ancestor_of(&visual) {
                set_mask(&visual, visual.get_layer_mask());
            }
            let gone = |sun: &Sun| sun.light.instance_id_unchecked() == visual.instance_id();
            found.borrow_mut().retain(|sun| !gone(sun));
        };
        let hooks = [("node_added", hook(weapon, admit)), ("node_removed", hook(weapon, dismiss))];
        for (signal, hook) in &hooks {
            tree.connect(*signal, hook);
        }
        Self { layer, viewport: viewport.clone(), suns, tree, hooks }
    }

    pub fn layer(&self) -> u32 {
        self.layer
    }

    pub fn shade(&self, eye: Vec3, world: &dyn World, dt: f32) {
        for Sun { light, share, .. } in self.suns.borrow_mut().iter_mut() {
            let toward = vec3(light.get_global_basis().col_c()).normalize_or(Vec3::Y);
            let shaded = light.has_shadow() && world.ray(eye, eye + toward * SHADE_REACH).is_some();
            *share = Some(Weapon::light_share(share.unwrap_or(f32::from(!shaded)), shaded, dt));
        }
    }

    pub fn copy_suns(&mut self) {
        let mut fresh = Vec::new();
        for Sun { light, twin, share } in self.suns.borrow_mut().iter_mut() {
            let twin = twin.get_or_insert_with(|| {
                let mut twin = DirectionalLight3D::new_alloc();
                twin.set_layer_mask(self.layer);
                twin.set_sky_mode(SkyMode::LIGHT_ONLY);
                twin.set_shadow_mode(ShadowMode::ORTHOGONAL);
                twin.set_param(Param::SHADOW_MAX_DISTANCE, SELF_SHADOW_REACH);
                fresh.push(twin.clone());
                twin
            });
            let lights = light.is_visible_in_tree() && light.get_sky_mode() != SkyMode::SKY_ONLY;
            twin.set_visible(lights && light.get_world_3d() == self.viewport.find_world_3d());
            twin.set_transform(light.get_global_transform());
            twin.set_color(light.get_color());
            twin.set_param(Param::ENERGY, light.get_param(Param::ENERGY) * share.unwrap_or(1.0));
            for param in [Param::SPECULAR, Param::INTENSITY] {
                twin.set_param(param, light.get_param(param));
            }
            // The Compatibility renderer adds a light that has shadows more brightly.
            if twin.has_shadow() != light.has_shadow() {
                twin.set_shadow(light.has_shadow());
            }
        }
        fresh.iter().for_each(|twin| self.viewport.add_child(twin));
    }
}

fn hook(weapon: &Gd<Node3D>, visit: impl Fn(Gd<VisualInstance3D>) + 'static) -> Callable {
    Callable::from_linked_fn("weapon_view", weapon, move |arguments| {
        arguments.iter().filter_map(|node| node.try_to().ok()).for_each(&visit);
    })
}

impl Drop for Sun {
    fn drop(&mut self) {
        self.twin.iter_mut().filter(|twin| twin.is_instance_valid()).for_each(|it| it.queue_free());
    }
}

impl Drop for Lighting {
    fn drop(&mut self) {
        TAKEN.set(TAKEN.get() & !self.layer);
        for (signal, hook) in &self.hooks {
            if self.tree.is_instance_valid() && self.tree.is_connected(*signal, hook) {
                self.tree.disconnect(*signal, hook);
            }
        }
    }
}
