//! Putting a weapon on a render layer of its own, and letting the scene's lights reach that layer.
//!
//! The editor offers 20 of the renderer's 32 layers, and no camera sees the others unless told to.
//! Masks are changed only in the renderer, so the game's nodes keep their own `layers`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use godot::classes::geometry_instance_3d::ShadowCastingSetting;
use godot::classes::{
    BoxMesh, DirectionalLight3D, GeometryInstance3D, MeshInstance3D, RenderingServer, SceneTree,
    SubViewport, VisualInstance3D,
};
use godot::prelude::*;
use jibcam::World;
use jibcam::body::Weapon;
use jibcam::glam::Vec3;

use crate::convert::{basis, quat, vec3};

const SPARE_LAYERS: u32 = 0xFFF0_0000;
/// Metres within which something can shade the weapon from a sun.
const SHADE_REACH: f32 = 100.0;
/// The width in metres of a blind, and its distance from the eye.
const BLIND: f32 = 3.0;

thread_local! {
    /// The spare layers that weapon views are using.
    static TAKEN: Cell<u32> = const { Cell::new(0) };
}

/// A directional light. The weapon's camera does not see the world, so it gets no shadows from it;
/// an unseen blind on the weapon's layer casts one instead.
struct Sun {
    light: Gd<DirectionalLight3D>,
    blind: Option<Gd<MeshInstance3D>>,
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
            if visual.clone().try_cast::<GeometryInstance3D>().is_err() {
                set_mask(&visual, visual.get_layer_mask() | SPARE_LAYERS);
            } else if holder.is_ancestor_of(&visual) {
                set_mask(&visual, layer);
            }
            if let Ok(light) = visual.try_cast() {
                found.borrow_mut().push(Sun { light, blind: None, share: None });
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
            let casts = light.has_shadow() && light.is_visible_in_tree();
            let shaded = casts && world.ray(eye, eye + toward * SHADE_REACH).is_some();
            *share = Some(Weapon::light_share(share.unwrap_or(f32::from(!shaded)), shaded, dt));
        }
    }

    /// Draws each sun's blind as far over a weapon that is held at `eye` as the world shades it.
    pub fn draw_blinds(&mut self, eye: Vector3) {
        let mut fresh = Vec::new();
        for Sun { light, blind, share } in self.suns.borrow_mut().iter_mut() {
            let share = share.unwrap_or(1.0);
            if share > 0.99 && blind.is_none() {
                continue;
            }
            let blind = blind.get_or_insert_with(|| {
                let (mut blind, mut mesh) = (MeshInstance3D::new_alloc(), BoxMesh::new_gd());
                mesh.set_size(Vector3::new(BLIND, BLIND, 0.1));
                blind.set_mesh(&mesh);
                blind.set_cast_shadows_setting(ShadowCastingSetting::SHADOWS_ONLY);
                fresh.push(blind.clone());
                blind
            });
            let sun = Transform3D::new(basis(quat(light.get_global_basis())), eye);
            blind.set_transform(sun.translated_local(Vector3::new(share, 0.0, 1.0) * BLIND));
            blind.set_visible(share <= 0.99);
        }
        fresh.iter().for_each(|blind| self.viewport.add_child(blind));
    }
}

fn hook(weapon: &Gd<Node3D>, visit: impl Fn(Gd<VisualInstance3D>) + 'static) -> Callable {
    Callable::from_linked_fn("weapon_view", weapon, move |arguments| {
        arguments.iter().filter_map(|node| node.try_to().ok()).for_each(&visit);
    })
}

impl Drop for Sun {
    fn drop(&mut self) {
        self.blind
            .iter_mut()
            .filter(|blind| blind.is_instance_valid())
            .for_each(|it| it.queue_free());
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
