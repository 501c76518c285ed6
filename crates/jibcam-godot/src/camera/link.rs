//! A shared handle on a camera, and the camera's place in a director.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::{Rc, Weak};

use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::{CameraId, Rig, Shot};

use super::{Camera, UpSource};
use crate::director::{Director, DirectorLink, WeakDirector, homes};
use crate::resource::show_if;
use crate::slot::{Admit, Slot};
use crate::space::Space;
use crate::{later, report, resource};

/// Who holds a camera's rig.
pub enum Home {
    /// The camera itself, while it has no director.
    Loose(Box<Rig>),
    Seated(WeakDirector, CameraId),
}

/// A camera is borrowed only briefly, and never while a script runs.
#[derive(Clone)]
pub struct CameraLink(Rc<RefCell<Camera>>);

pub struct WeakCamera(Weak<RefCell<Camera>>);

impl WeakCamera {
    pub fn upgrade(&self) -> Option<CameraLink> {
        self.0.upgrade().map(CameraLink)
    }
}

impl CameraLink {
    pub fn new(node: Gd<Node>, space: &'static dyn Space) -> Self {
        Self(Rc::new(RefCell::new(Camera::new(node, space))))
    }

    pub fn downgrade(&self) -> WeakCamera {
        WeakCamera(Rc::downgrade(&self.0))
    }

    pub fn borrow(&self) -> Ref<'_, Camera> {
        self.0.borrow()
    }

    pub fn borrow_mut(&self) -> RefMut<'_, Camera> {
        self.0.borrow_mut()
    }

    pub fn node(&self) -> Gd<Node> {
        self.borrow().node.clone()
    }

    /// Its director, and its id there.
    pub fn seat(&self) -> Option<(DirectorLink, CameraId)> {
        match &self.borrow().home {
            Home::Seated(director, id) => Some((director.upgrade()?, *id)),
            Home::Loose(_) => None,
        }
    }

    /// Changes a setting, which the rig takes up before it next runs.
    pub fn edit(&self, change: impl FnOnce(&mut Camera)) {
        let mut camera = self.borrow_mut();
        change(&mut camera);
        camera.tuned = 0;
        let mut node = camera.node.clone();
        drop(camera);
        if crate::in_editor() {
            resource::revise();
            node.update_configuration_warnings();
        }
    }

    /// Changes a setting that the core validates as part of a rig.
    pub fn edit_checked(
        &self,
        setting: &'static str,
        given: Variant,
        change: impl FnOnce(&mut Rig),
    ) {
        let mut rig = Rig::default();
        (rig.cut_distance, rig.upright) = (self.borrow().cut_distance, self.borrow().upright);
        change(&mut rig);
        if let Some(rig) =
            resource::checked(None, &self.node().upcast(), setting, &given, Some(rig))
        {
            self.edit(|camera| {
                (camera.cut_distance, camera.upright) = (rig.cut_distance, rig.upright)
            });
        }
    }

    /// Puts `resource` in a slot, or reports that it does not fit and keeps what was there.
    pub fn fill<T: 'static>(
        &self,
        setting: &'static str,
        admit: Admit<T>,
        resource: Option<Gd<Resource>>,
        slot: fn(&mut Camera) -> &mut Option<Slot<T>>,
    ) {
        let admitted = resource.map(|it| Slot::admit(admit, it, &self.node(), setting));
        if !matches!(admitted, Some(None)) {
            self.edit(|camera| *slot(camera) = admitted.flatten());
            resource::announce(&self.node().upcast(), true);
        }
    }

    /// Acts on the rig, with its settings up to date, in or out of the tree. From inside a custom
    /// stage it reports an error that names `method` and returns `None`.
    pub fn with_rig<R>(&self, method: &'static str, act: impl FnOnce(&mut Rig) -> R) -> Option<R> {
        let tuned = |rig: &mut Rig| {
            self.borrow_mut().tune(rig);
            act(rig)
        };
        if let Some((director, id)) = self.seat() {
            return director.with(method, |director| director.core.get_mut(id).map(tuned))?;
        }
        let mut rig = self.take_rig();
        let result = tuned(&mut rig);
        self.borrow_mut().home = Home::Loose(rig);
        Some(result)
    }

    /// Takes the rig of a camera that has no director, until its home is set again.
    pub fn take_rig(&self) -> Box<Rig> {
        let mut camera = self.borrow_mut();
        let nowhere = Home::Seated(WeakDirector::default(), CameraId::default());
        match std::mem::replace(&mut camera.home, nowhere) {
            Home::Loose(rig) => rig,
            Home::Seated(..) => Box::new(camera.space.rig()),
        }
    }

    /// Acts on its director, if it has one: now, or after the update that is under way.
    pub fn direct(&self, act: impl FnOnce(&mut Director, CameraId) + 'static) {
        if let Some((director, id)) = self.seat() {
            director.edit(move |director| act(director, id));
        }
    }

    /// What it shows, or would show if it were live.
    pub fn shot(&self, method: &'static str) -> Option<Shot> {
        let (director, id) = self.seat()?;
        director.with(method, |director| director.preview(id, &crate::clock::now()))?
    }

    pub fn is_live(&self) -> bool {
        self.seat().is_some_and(|(director, _)| director.live_node() == Some(self.node()))
    }

    /// Its parent, if that is a camera that mixes its children.
    fn mixer(&self) -> Option<Self> {
        let camera = self.borrow();
        let parent = camera.viewport.and_then(|_| camera.node.get_parent())?;
        homes::camera(&parent).filter(|parent| parent.borrow().mix_children)
    }

    /// False where its parent mixes it or chooses among its children.
    pub fn competes(&self) -> bool {
        let camera = self.borrow();
        let parent = camera.viewport.and_then(|_| camera.node.get_parent());
        !parent.is_some_and(|parent| crate::cinema::governs(&parent)) && self.mixer().is_none()
    }

    /// Its priority, and whether it competes with it.
    pub fn rank(&self) -> (i32, bool) {
        let camera = self.borrow();
        (camera.priority, camera.enabled && self.competes())
    }

    pub fn rerank(&self) {
        let (priority, enabled) = self.rank();
        self.direct(move |director, id| {
            director.core.set_priority(id, priority);
            director.core.set_enabled(id, enabled);
        });
        self.remix_parent();
    }

    pub fn children(&self) -> Vec<Self> {
        self.node().get_children().iter_shared().filter_map(|child| homes::camera(&child)).collect()
    }

    pub fn remix_parent(&self) {
        self.mixer().iter().for_each(Self::remix);
    }

    /// Tells the director which children it mixes, at which weights.
    pub fn remix(&self) {
        let own = self.seat().map(|(director, _)| director);
        let children = if self.borrow().mix_children { self.children() } else { Vec::new() };
        let part = |child: &Self| {
            let (_, id) = child.seat().filter(|(director, _)| Some(director) == own.as_ref())?;
            let child = child.borrow();
            Some((id, if child.enabled { child.mix_weight } else { 0.0 }))
        };
        let mix: Vec<_> = children.iter().filter_map(part).collect();
        if mix.len() > jibcam::director::MOST_MIXED {
            let most = jibcam::director::MOST_MIXED;
            report::error(
                &self.node(),
                "mix_children",
                format!("mixes only the first {most} cameras."),
            );
        }
        self.direct(move |director, id| {
            director.core.role_mut(id).into_iter().for_each(|role| role.mix.clone_from(&mix))
        });
    }

    /// Hides the properties that do not apply to it as it is set up.
    pub fn hide_unused(&self, property: &mut PropertyInfo) {
        let camera = self.borrow();
        let has_body = |kind: &str| {
            camera.body.as_ref().is_some_and(|it| it.resource.get_class().begins_with(kind))
        };
        show_if(property, has_body("JibRail") || camera.path().is_some(), &["path"]);
        show_if(property, self.mixer().is_some(), &["mix_weight"]);
        show_if(property, camera.up_source == UpSource::Vector, &["up_vector"]);
        show_if(property, has_body("JibRail") || has_body("JibKeyframes"), &["playback_time"]);
    }

    pub fn enter_tree(&self) {
        let viewport = self.node().get_viewport().map(|viewport| viewport.instance_id());
        self.borrow_mut().viewport = viewport;
        homes::add(self);
    }

    /// A camera that is only being reparented keeps its seat, so that nothing shows.
    pub fn exit_tree(&self) {
        homes::remove(self);
        self.borrow_mut().viewport = None;
        if crate::in_editor() {
            homes::rehome(self);
        } else if self.seat().is_some() {
            let camera = self.downgrade();
            later::run(move || camera.upgrade().iter().for_each(homes::rehome));
        }
    }

    /// The node is being freed.
    pub fn dissolve(&self) {
        self.direct(|director, id| director.unseat(id));
    }
}
