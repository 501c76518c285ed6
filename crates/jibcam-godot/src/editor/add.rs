//! Adding a camera in one step, with whatever it needs to work.

use godot::classes::{Camera2D, Camera3D, ClassDb, Curve2D, Curve3D, PackedScene, Path2D, Path3D};
use godot::prelude::*;
use godot::register::info::PropertyUsageFlags;
use jibcam::body::Body;

use super::align::View;
use super::scene;
use super::undo::{self, Action};
use crate::director::homes;
use crate::slot::{Admit, admit};

/// Where new nodes go.
struct Site {
    flat: bool,
    /// The selected node's viewport if the scene has its own, and otherwise the scene's root.
    home: Gd<Node>,
    selected: Vec<Gd<Node>>,
}

fn instantiate(class: &str, name: &str) -> Option<Gd<Node>> {
    let mut node: Gd<Node> = ClassDb::singleton().instantiate(class).try_to().ok()?;
    node.set_name(name);
    Some(node)
}

/// Adds a copy of a preset, or with none a fixed camera at the editor's view.
pub fn camera(preset: Option<&Gd<PackedScene>>, flat: bool) {
    let Some(site) = Site::new(flat) else { return };
    let made = match preset {
        Some(preset) => preset.instantiate(),
        None => instantiate(&scene::class("JibCamera", flat), "Fixed"),
    };
    let Some(mut camera) = made else { return };
    camera.set_scene_file_path("");
    own_resources(&mut camera.clone().upcast());
    undo::action(&format!("Add {} Camera", camera.get_name()), |action| {
        site.add_director(action);
        action.add(&site.parent(), &camera);
        site.wire(&camera, action);
    });
    scene::select(&camera);
}

pub fn director(flat: bool) {
    if let Some(site) = Site::new(flat).filter(|site| !site.has_director()) {
        undo::action("Add Director", |action| site.add_director(action));
    }
}

pub fn lacks_director(flat: bool) -> bool {
    Site::new(flat).is_some_and(|site| !site.has_director())
}

/// Adds a node that needs no set-up, such as the recorder.
pub fn helper(class: &str, settings: &[(&str, &str)]) {
    let Some(root) = scene::root() else { return };
    let Some(mut node) = instantiate(class, class) else { return };
    settings.iter().for_each(|(name, value)| node.set(*name, &value.to_variant()));
    undo::action(&format!("Add {class}"), |action| action.add(&root, &node));
    scene::select(&node);
}

/// Replaces each resource that is stored inside the preset's file with a copy that can be edited.
fn own_resources(object: &mut Gd<Object>) {
    for property in object.get_property_list().iter_shared() {
        let usage = property.get_or_nil("usage").try_to::<i64>().unwrap_or(0) as u64;
        let name = property.get_or_nil("name").to_string();
        if usage & PropertyUsageFlags::STORAGE.ord() != 0
            && let Some(copy) = owned(&object.get(&name))
        {
            object.set(&name, &copy);
        }
    }
}

fn owned(value: &Variant) -> Option<Variant> {
    if value.get_type() == VariantType::ARRAY {
        let (items, copy) = (value.try_to::<AnyArray>().ok()?, value.call("duplicate", &[]));
        for (item, index) in items.iter_shared().zip(0..) {
            owned(&item).map(|item| copy.call("set", vslice![index, item]));
        }
        return Some(copy);
    }
    let resource = value.try_to::<Gd<Resource>>().ok().filter(|it| it.is_built_in())?;
    let mut copy = resource.duplicate_resource().upcast();
    own_resources(&mut copy);
    Some(copy.to_variant())
}

impl Site {
    fn new(flat: bool) -> Option<Self> {
        let selected = scene::selected();
        let inner = selected.first().and_then(scene::inner_viewport).map(Gd::upcast::<Node>);
        let home = inner.filter(|it| scene::can_edit(it, None)).or_else(scene::root)?;
        Some(Self { flat, home, selected })
    }

    /// The nodes of a family, such as `Camera`, in this viewport.
    fn find(&self, family: &str) -> Vec<Gd<Node>> {
        let mut nodes = scene::find(&scene::class(family, self.flat));
        nodes.retain(|node| node.get_viewport() == self.home.get_viewport());
        nodes
    }

    fn has_director(&self) -> bool {
        !self.find("JibDirector").is_empty()
    }

    /// A selected node that chooses among its children, or mixes them, takes the new camera.
    fn parent(&self) -> Gd<Node> {
        let mixes = |node| homes::camera(node).is_some_and(|camera| camera.borrow().mix_children);
        let chooser = self.selected.iter().find(|node| crate::cinema::governs(node) || mixes(node));
        chooser.unwrap_or(&self.home).clone()
    }

    fn add_director(&self, action: &mut Action) {
        if self.has_director() {
            return;
        }
        let cameras = self.find("Camera");
        let usable = cameras.iter().filter(|camera| scene::can_edit(camera, None));
        let shown = if self.flat { "enabled" } else { "current" };
        let rank = |it: &&Gd<Node>| (!self.selected.contains(it), !it.get(shown).booleanize());
        let real = usable.min_by_key(rank).cloned().unwrap_or_else(|| {
            let mut real: Gd<Node> = if self.flat {
                let mut real = Camera2D::new_alloc();
                // It stays at the origin in the editor, where its outline would only mislead.
                real.set_screen_drawing_enabled(false);
                real.upcast()
            } else {
                let mut real = Camera3D::new_alloc();
                // It must win over any camera inside an instanced scene.
                real.set_current(!cameras.is_empty());
                real.upcast()
            };
            real.set_name(&scene::class("Camera", self.flat));
            action.add(&self.home, &real);
            real
        });
        let class = scene::class("JibDirector", self.flat);
        instantiate(&class, &class).iter().for_each(|director| action.add(&real, director));
    }

    /// Gives a new camera its place, its target and its path.
    fn wire(&self, camera: &Gd<Node>, action: &mut Action) {
        let admit: Admit<Body> = if self.flat { admit!(Body2D) } else { admit!(Body3D) };
        let body = camera.get("body").try_to().ok().and_then(admit).map(|slot| slot.build());
        let mut subjects = self.subjects().into_iter();
        if matches!(body, None | Some(Body::FreeFly(_))) {
            let placement = View::now(self.flat).map(View::placement);
            return placement
                .into_iter()
                .for_each(|(name, place)| action.set_new(camera, name, place));
        }
        if matches!(body, Some(Body::Rail(_))) {
            let drawn =
                self.selected.iter().find(|it| it.is_class(&scene::class("Path", self.flat)));
            let path = drawn.cloned().unwrap_or_else(|| self.add_path(action));
            action.set_new(camera, "path", path);
        }
        subjects.next().into_iter().for_each(|target| action.set_new(camera, "target", target));
        subjects.next().into_iter().for_each(|other| action.set_new(camera, "look_target", other));
    }

    /// The selected nodes that a camera could follow, or else the scene's only character.
    fn subjects(&self) -> Vec<Gd<Node>> {
        let is = |node: &Gd<Node>, family| node.is_class(&scene::class(family, self.flat));
        let suits = |node: &&Gd<Node>| {
            let level = Some(*node) == scene::root().as_ref() && !is(node, "PhysicsBody");
            let carried = scene::lineage(node).any(|it| is(&it, "Camera"));
            is(node, "Node") && !(level || carried || is(node, "JibCamera") || is(node, "Path"))
        };
        let chosen: Vec<_> = self.selected.iter().filter(suits).cloned().collect();
        let characters = self.find("CharacterBody");
        let followed = || {
            let cameras = self.selected.iter().cloned().chain(self.find("JibCamera"));
            cameras.filter_map(|it| homes::camera(&it)?.borrow().given_target().cloned()).take(1)
        };
        match chosen.is_empty() {
            false => chosen,
            true if characters.len() == 1 => characters,
            true => followed().collect(),
        }
    }

    /// A short curve past the subject, for the user to reshape.
    fn add_path(&self, action: &mut Action) -> Gd<Node> {
        let mut path: Gd<Node> = if self.flat {
            let (mut path, mut curve) = (Path2D::new_alloc(), Curve2D::new_gd());
            [-300.0, 300.0].into_iter().for_each(|x| curve.add_point(Vector2::new(x, 0.0)));
            path.set_curve(&curve);
            path.upcast()
        } else {
            let (mut path, mut curve) = (Path3D::new_alloc(), Curve3D::new_gd());
            let [left, right] = [-1.0, 1.0].map(|x| Vector3::new(x * 5.0, 2.0, 3.0));
            curve.add_point_ex(left).out(Vector3::new(2.0, 0.0, 4.0)).done();
            curve.add_point_ex(right).in_(Vector3::new(-2.0, 0.0, 4.0)).done();
            path.set_curve(&curve);
            path.upcast()
        };
        path.set_name("Rail");
        action.add(&self.home, &path);
        if let Some(subject) = self.subjects().first() {
            action.set_new(&path, "global_position", subject.get("global_position"));
        }
        path
    }
}
