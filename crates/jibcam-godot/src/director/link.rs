//! A shared handle on a director, safe to use from the scripts that its own update runs.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use godot::prelude::*;

use super::{Director, homes};
use crate::clock::{self, Tick};
use crate::direct::Direct;
use crate::space::Space;
use crate::stages::{JibBlend, JibBlendRule};
use crate::{later, report};

/// A director's stored properties. Scripts can read and set them at any time.
pub struct Properties {
    /// Made when it is first read.
    pub default_blend: Option<Gd<JibBlend>>,
    pub blend_rules: Array<Option<Gd<JibBlendRule>>>,
    pub bounds: Option<Gd<Node>>,
    pub shake: Option<Gd<Resource>>,
    pub effects: Option<Gd<Resource>>,
    pub input_enabled: bool,
    pub input: Option<Gd<crate::input::JibInput>>,
    pub collision_mask: u32,
    pub fade_distance: f32,
}

/// What a director showed last, for reading while it is busy.
#[derive(Default)]
pub struct Status {
    pub live: Option<InstanceId>,
    pub blending: bool,
}

impl Status {
    /// The live camera's node, unless it was freed.
    pub fn live(&self) -> Option<Gd<Node>> {
        Gd::try_from_instance_id(self.live?).ok()
    }
}

pub struct Shared {
    pub node: Gd<Node>,
    /// The same node, for the call in every frame.
    pub(super) direct: Direct<Node>,
    pub space: &'static dyn Space,
    pub properties: RefCell<Properties>,
    pub status: RefCell<Status>,
    /// Whether `properties` changed since the director read them.
    pub edited: Cell<bool>,
    /// The viewport that it is in, while it is in the tree.
    viewport: Cell<Option<InstanceId>>,
    state: RefCell<Director>,
}

#[derive(Clone)]
pub struct DirectorLink(Rc<Shared>);

#[derive(Clone, Default)]
pub struct WeakDirector(Weak<Shared>);

impl WeakDirector {
    pub fn upgrade(&self) -> Option<DirectorLink> {
        self.0.upgrade().map(DirectorLink)
    }
}

impl PartialEq for DirectorLink {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl std::ops::Deref for DirectorLink {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl DirectorLink {
    pub fn new(node: Gd<Node>, space: &'static dyn Space) -> Self {
        let properties = Properties {
            default_blend: None,
            blend_rules: Array::new(),
            bounds: None,
            shake: None,
            effects: None,
            input_enabled: true,
            input: None,
            collision_mask: u32::from(!space.is_flat()),
            fade_distance: 0.8,
        };
        Self(Rc::new_cyclic(|link| Shared {
            state: RefCell::new(Director::new(node.clone(), space, WeakDirector(link.clone()))),
            direct: Direct(node.clone()),
            node,
            space,
            properties: RefCell::new(properties),
            status: RefCell::default(),
            edited: Cell::new(true),
            viewport: Cell::new(None),
        }))
    }

    pub fn downgrade(&self) -> WeakDirector {
        WeakDirector(Rc::downgrade(&self.0))
    }

    pub fn is_node(&self, node: &Gd<Node>) -> bool {
        self.node.instance_id_unchecked() == node.instance_id_unchecked()
    }

    pub fn is_in_tree(&self) -> bool {
        self.viewport.get().is_some()
    }

    /// Whether cameras of `space` in `viewport` belong to it by default.
    pub fn serves(&self, viewport: InstanceId, space: &dyn Space) -> bool {
        self.viewport.get() == Some(viewport) && self.space.is_flat() == space.is_flat()
    }

    /// Whether it is in the middle of an update, which is so only inside a custom stage.
    pub fn is_busy(&self) -> bool {
        self.state.try_borrow_mut().is_err()
    }

    /// Acts on the director now. If it is busy, reports an error that names `method`.
    pub fn with<R>(&self, method: &'static str, act: impl FnOnce(&mut Director) -> R) -> Option<R> {
        let result = self.peek(act);
        if result.is_none() {
            report::error(&self.node, method, "cannot be called from inside a camera's stage.");
        }
        result
    }

    /// Acts on the director now, unless it is busy.
    pub fn peek<R>(&self, act: impl FnOnce(&mut Director) -> R) -> Option<R> {
        self.state.try_borrow_mut().ok().map(|mut director| act(&mut director))
    }

    /// Acts on the director now, or after the update that is under way.
    pub fn edit(&self, act: impl FnOnce(&mut Director) + 'static) {
        match self.state.try_borrow_mut() {
            Ok(mut director) => act(&mut director),
            Err(_) => {
                let link = self.clone();
                later::run(move || link.edit(act));
            }
        }
    }

    /// Changes a stored property.
    pub fn set(&self, change: impl FnOnce(&mut Properties)) {
        change(&mut self.properties.borrow_mut());
        self.edited.set(true);
        if crate::in_editor() {
            crate::resource::revise();
            self.node.clone().update_configuration_warnings();
        }
    }

    /// Whether `resource` may go in the property `setting`, which holds a `class`. Reports it if not.
    pub fn admits(
        &self,
        setting: &'static str,
        class: &str,
        resource: &Option<Gd<Resource>>,
    ) -> bool {
        let other = resource.as_ref().filter(|it| !it.is_class(class));
        let refuse = |it: &Gd<Resource>| {
            report::error(&self.node, setting, format!("cannot hold a {}.", it.get_class()))
        };
        other.map(refuse).is_none()
    }

    pub fn default_blend(&self) -> Gd<JibBlend> {
        let mut properties = self.properties.borrow_mut();
        let blend = properties.default_blend.get_or_insert_with(|| {
            let mut blend = JibBlend::new_gd();
            blend.set_local_to_scene(true);
            crate::resource::hold(&Some(blend.clone()), &self.node);
            blend
        });
        blend.clone()
    }

    /// The live camera's node. Before the first frame, the one that will be live.
    pub fn live_node(&self) -> Option<Gd<Node>> {
        let shown = self.status.borrow().live();
        shown.or_else(|| self.peek(|director| director.node_of(director.core.chosen()?))?)
    }

    pub fn enter_tree(&self) {
        let viewport = self.node.get_viewport().map(|viewport| viewport.instance_id());
        self.viewport.set(viewport);
        self.default_blend();
        self.edit(Director::take_screen);
        clock::add_director(self.clone());
        homes::rehome_all(|camera| {
            let camera = camera.borrow();
            camera.viewport == viewport || camera.director.is_some()
        });
    }

    pub fn exit_tree(&self) {
        self.viewport.set(None);
        clock::remove_director(self);
        self.edit(Director::leave);
        homes::unsettle();
    }

    /// The node is being freed.
    pub fn dissolve(&self) {
        self.edit(Director::unseat_all);
    }

    /// Acts on the core after a teleport, and has the targets be drawn where they now are.
    pub fn teleport(&self, act: impl FnOnce(&mut jibcam::Director) + 'static) {
        self.edit(|director| act(&mut director.core));
        let mut nodes = Vec::new();
        self.peek(|director| {
            director.each_awake(|camera| {
                nodes.extend(camera.subjects().filter_map(|it| it.node().cloned()))
            });
        });
        // Scripts hear of a reset, so nothing is borrowed any more.
        let present = nodes.iter_mut().filter(|it| it.is_instance_valid() && it.is_inside_tree());
        present.for_each(|node| node.reset_physics_interpolation());
    }

    pub fn update(&self, tick: &Tick) {
        self.peek(|director| director.update(self, tick));
    }

    pub fn updates_in_physics(&self) -> bool {
        self.peek(|director| director.updates_in_physics(self)) == Some(true)
    }

    pub fn before_tick(&self) {
        self.peek(|it| it.each_awake(|camera| camera.trackers().for_each(|it| it.before_tick())));
    }

    pub fn after_ticks(&self) {
        self.peek(|it| it.each_awake(|camera| camera.subjects().for_each(|it| it.after_ticks())));
    }

    /// Whether a 3D target was moved outside a physics tick. The engine then interpolates it
    /// again at the very end of the frame, and the update must wait for that.
    pub fn awaits_interpolation(&self) -> bool {
        let mut moved = false;
        if !self.space.is_flat() {
            self.peek(|it| {
                it.each_awake(|camera| moved |= camera.subjects().any(|it| it.moved_in_frame()))
            });
        }
        moved
    }
}
