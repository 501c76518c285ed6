//! `JibModes3D`.

use godot::classes::InputEvent;
use godot::classes::node::ProcessMode;
use godot::classes::notify::NodeNotification;
use godot::global::{JoyButton, Key};
use godot::prelude::*;
use jibcam::{Blend, Clock, Rig};

use crate::camera::CameraLink;
use crate::camera::node::typed;
use crate::clock::{self, Phase, Tick};
use crate::input::{Button, Reader};
use crate::resource::ShownAs;
use crate::solid::JibCamera3D;
use crate::stages::JibBlend;
use crate::{later, report};

const NEXT: Button = Button::new(Key::V, JoyButton::BACK);

/// Switches between ways of seeing the game, such as third person, first person, top-down,
/// cinematic and free. Each child `JibCamera3D` is a mode, under its node's name.
///
/// Only the current mode's camera is enabled, so a camera of higher priority still interrupts it
/// and hands back. The heading carries over between first and third person.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct JibModes3D {
    /// The current mode's name. The one that is set at the start is live from the first frame.
    /// Empty is the first mode.
    #[export]
    #[var(get, set)]
    mode: StringName,
    /// The node that every mode follows. A camera that looked at the old one looks at the new one.
    #[export]
    #[var(get, set)]
    target: PhantomVar<Option<Gd<Node3D>>>,
    /// Cameras elsewhere in the scene that are modes too, after the children.
    #[export]
    #[var(get, set)]
    #[allow(dead_code)]
    cameras: ShownAs<Array<NodePath>, AnyArray>,
    /// The blend between modes. With none it takes 0.5 s, in real time.
    #[export]
    blend: Option<Gd<JibBlend>>,
    /// Whether the player can change the mode. That works while the game is paused, too.
    #[export_group(name = "Input")]
    #[export]
    #[init(val = true)]
    player_input: bool,
    /// The input action that goes to the next mode. Empty is V and the gamepad's Back button,
    /// unless `actions` has entries.
    #[export]
    next_action: StringName,
    /// For each mode's name, the input action that picks it, such as `{"Free": "photo"}`.
    #[export]
    actions: VarDictionary,
    paths: Array<NodePath>,
    followed: Option<Gd<Node>>,
    /// The current mode's camera, and whether the list of modes may have changed.
    current: Option<Gd<Node>>,
    stale: bool,
    base: Base<Node>,
}

#[godot_api]
impl INode for JibModes3D {
    fn enter_tree(&mut self) {
        self.stale = true;
        clock::subscribe(self.base().instance_id(), Phase::BeforeDirectors, Self::frame);
    }

    fn ready(&mut self) {
        if self.base().get_process_mode() == ProcessMode::INHERIT {
            self.base_mut().set_process_mode(ProcessMode::ALWAYS);
        }
        self.settle();
    }

    fn exit_tree(&mut self) {
        clock::unsubscribe(self.base().instance_id());
    }

    fn on_notification(&mut self, what: NodeNotification) {
        self.stale |= what == NodeNotification::CHILD_ORDER_CHANGED;
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        if !self.player_input || !event.is_pressed() {
            return;
        }
        let node = self.to_gd().upcast();
        let seat = self.current().and_then(|camera| camera.seat());
        let devices = seat.and_then(|(director, _)| director.peek(|it| it.player.devices().0));
        let reader = Reader::new(&node, devices.unwrap_or_default());
        let name = |it: &Variant| StringName::from(&it.stringify());
        let picked =
            self.actions.iter_shared().find(|(_, it)| reader.presses(&event, &name(it), None));
        if let Some((mode, _)) = picked {
            self.set_mode(name(&mode));
        } else if reader.presses(&event, &self.next_action, self.actions.is_empty().then_some(NEXT))
        {
            self.next_mode();
        }
    }
}

#[godot_api]
impl JibModes3D {
    /// Emitted once for each change of mode, as its blend starts.
    #[signal]
    fn mode_changed(old: StringName, new: StringName);

    /// The modes' names, in order.
    #[func]
    fn get_modes(&self) -> PackedStringArray {
        self.modes().iter().map(|camera| GString::from(&camera.node().get_name())).collect()
    }

    /// Goes to the next mode, and from the last to the first.
    #[func]
    fn next_mode(&mut self) {
        let (modes, mode) = (self.modes(), self.get_mode());
        let at = modes.iter().position(|camera| camera.node().get_name() == mode);
        if let Some(next) = at.and_then(|at| modes.get(at + 1)).or(modes.first()) {
            self.set_mode(next.node().get_name());
        }
    }

    #[func]
    fn get_mode(&self) -> StringName {
        self.current().map_or_else(|| self.mode.clone(), |camera| camera.node().get_name())
    }

    #[func]
    fn set_mode(&mut self, mode: StringName) {
        if !(self.base().is_inside_tree() && self.base().is_node_ready()) {
            (self.mode, self.current) = (mode, None);
        } else if let Some(camera) = self.named(&mode) {
            self.switch(&camera);
        }
    }

    #[func]
    fn get_target(&self) -> Option<Gd<Node3D>> {
        typed(self.followed.as_ref())
    }

    /// Gives every mode a new target.
    #[func]
    fn set_target(&mut self, target: Option<Gd<Node3D>>) {
        let old = std::mem::replace(&mut self.followed, target.map(Gd::upcast));
        let old = old.filter(|old| old.is_instance_valid());
        for camera in self.modes() {
            camera.edit(|camera| {
                if old.is_some() && camera.look_target() == old.as_ref() {
                    camera.set_look_target(self.followed.clone());
                }
                camera.set_target(self.followed.clone());
            });
        }
    }

    #[func]
    fn get_cameras(&self) -> AnyArray {
        self.paths.clone().upcast_any_array()
    }

    #[func]
    fn set_cameras(&mut self, cameras: AnyArray) {
        // Scripts may assign an untyped literal, which is copied.
        let copied = || cameras.iter_shared().map(|it| it.try_to_relaxed().ok()).collect();
        match cameras.to_variant().try_to().ok().or_else(copied) {
            Some(paths) => (self.paths, self.stale) = (paths, true),
            None => {
                report::error(&self.to_gd(), "cameras", "holds only paths. Nothing was changed.")
            }
        }
    }
}

fn link(node: Gd<Node>) -> Option<CameraLink> {
    Some(node.try_cast::<JibCamera3D>().ok()?.bind().link.clone())
}

impl JibModes3D {
    fn modes(&self) -> Vec<CameraLink> {
        let (base, children) = (self.base(), self.base().get_children());
        let reachable = self.paths.iter_shared().filter(|_| base.is_inside_tree());
        let others = reachable.filter_map(|path| base.get_node_or_null(&path));
        let others = others.filter(|node| !children.contains(node));
        children.iter_shared().chain(others).filter_map(link).collect()
    }

    fn current(&self) -> Option<CameraLink> {
        link(typed(self.current.as_ref())?)
    }

    /// The mode of this name, or the first for no name. Reports a name that is wrong.
    fn named(&self, name: &StringName) -> Option<CameraLink> {
        let fits = |camera: &CameraLink| name.is_empty() || camera.node().get_name() == *name;
        let found = self.modes().into_iter().find(fits);
        if found.is_none() && !name.is_empty() {
            let problem = format!("cannot be \"{name}\": the modes are {}.", self.get_modes());
            report::error(&self.to_gd(), "mode", problem);
        }
        found
    }

    fn frame(node: Gd<Node>, _: &Tick) {
        let mut this = node.cast::<Self>();
        let mut this = this.bind_mut();
        if this.stale || this.current.as_ref().is_some_and(|it| !it.is_instance_valid()) {
            this.settle();
        }
    }

    /// Takes up modes that came or went.
    fn settle(&mut self) {
        self.stale = false;
        let modes = self.modes();
        if let Some(target) = self.get_target() {
            let lacking = modes.iter().filter(|camera| camera.borrow().given_target().is_none());
            lacking.for_each(|it| it.edit(|it| it.set_target(Some(target.clone().upcast()))));
        }
        let wanted = match &self.current {
            None if !modes.is_empty() => self.named(&self.mode),
            _ => modes
                .iter()
                .find(|it| Some(it.node()) == self.current().map(|it| it.node()))
                .cloned(),
        };
        match wanted.as_ref().or(modes.first()) {
            Some(camera) => self.switch(camera),
            None => self.current = None,
        }
    }

    fn switch(&mut self, camera: &CameraLink) {
        let (before, node) = (self.current().and_then(|it| it.seat()), camera.node());
        for mode in self.modes() {
            let enabled = mode.node() == node;
            if std::mem::replace(&mut mode.borrow_mut().enabled, enabled) != enabled {
                mode.rerank();
            }
        }
        let old_name = std::mem::replace(&mut self.mode, node.get_name());
        let old = self.current.replace(node.clone());
        if old.is_none() {
            camera.with_rig("mode", Rig::restart);
        }
        if old.is_none_or(|old| old.instance_id_unchecked() == node.instance_id()) {
            return;
        }
        let usual = || Blend { clock: Clock::Real, ..Blend::over(0.5) };
        let blend = self.blend.as_ref().map_or_else(usual, |blend| blend.bind().settings());
        // The director must know the new camera's body before that has ever run.
        camera.with_rig("mode", |_| {});
        let from = before.map(|(_, id)| id);
        camera.direct(move |director, id| director.core.change_mode(from, id, blend));
        let names = vec![old_name.to_variant(), self.mode.to_variant()];
        later::emit(&self.to_gd().upcast(), "mode_changed", names);
    }
}
