//! Choosing cameras by name, and what the core must know to hand over between them.

use godot::prelude::*;
use jibcam::{Blend, CameraId};

use super::{Director, DirectorLink, homes};
use crate::report;

impl Director {
    /// Copies a camera's name and its way of taking over into the core.
    pub(super) fn cast(&mut self, id: CameraId) {
        let Some(link) = self.camera(id).cloned() else { return };
        let camera = link.borrow();
        if let Some(role) = self.core.role_mut(id).filter(|_| camera.node.is_instance_valid()) {
            role.name = camera.node.get_name().to_string();
            role.blend_in = camera.blend_in.as_ref().map(|blend| blend.bind().settings());
            role.adopt_view = camera.adopt_view;
        }
    }

    /// Reads everything that decides a blend. A change of target or bounds starts one too.
    pub(super) fn prepare_blend(&mut self, link: &DirectorLink) {
        self.core.default_blend = link.default_blend().bind().settings();
        let rules = link.properties.borrow().blend_rules.clone();
        self.core.rules =
            rules.iter_shared().flatten().map(|rule| rule.bind().settings()).collect();
        [self.core.live(), self.core.chosen()].into_iter().flatten().for_each(|id| self.cast(id));
    }

    /// The camera whose node has this name. Nodes may have been renamed since they were cast.
    pub fn named(&mut self, name: &str) -> Option<CameraId> {
        let still_named = |id: &CameraId| self.node_of(*id).is_some_and(|it| it.get_name() == name);
        self.core.find(name).ok().filter(still_named).or_else(|| {
            self.core.cameras().collect::<Vec<_>>().into_iter().for_each(|id| self.cast(id));
            self.core.find(name).ok()
        })
    }

    /// The camera that a script means by a name or a node. Reports an error for `method` if none.
    pub fn resolve(&mut self, method: &'static str, camera: &Variant) -> Option<CameraId> {
        let found = match camera.get_type() {
            VariantType::STRING | VariantType::STRING_NAME => self.named(&camera.to_string()),
            _ => {
                let seat = camera.try_to().ok().and_then(|node| homes::camera(&node)?.seat());
                seat.filter(|(director, _)| director.is_node(&self.node)).map(|(_, id)| id)
            }
        };
        if found.is_none() && self.node.is_instance_valid() {
            let problem =
                format!("found no camera \"{camera}\" of this director. Nothing was changed.");
            report::error(&self.node, method, problem);
        }
        found
    }
}

impl DirectorLink {
    pub fn switch_to(&self, method: &'static str, camera: Variant, blend: Option<Blend>) {
        self.edit(move |director| {
            if let Some(id) = director.resolve(method, &camera) {
                director.core.switch_to(id, blend);
            }
        });
    }

    /// Ends a switch, so that the priorities decide again.
    pub fn hand_back(&self) {
        self.edit(|director| {
            director.core.chosen().into_iter().for_each(|id| director.core.release(id, None))
        });
    }
}
