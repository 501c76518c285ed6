//! Gathering input events between two frames.

use std::cell::RefCell;
use std::rc::Rc;

use godot::classes::control::MouseFilter;
use godot::classes::node::{InternalMode, ProcessMode};
use godot::classes::notify::NodeNotification;
use godot::classes::{
    Control, Engine, InputEvent, InputEventKey, InputEventMagnifyGesture, InputEventMouseButton,
    InputEventMouseMotion, InputEventPanGesture, InputEventScreenDrag, InputEventScreenTouch,
};
use godot::global::{Key, MouseButton};
use godot::prelude::*;
use jibcam::glam::Vec2;
use jibcam::input::{Controls, InputKind, Touches};

use super::capture::{self, Claim};
use super::devices::place_of;
use super::{InputSettings, Reader, SWAP};
use crate::convert::vec2;
use crate::direct::Direct;
use crate::later;

const RIGHT_BUTTON: u32 = 2;

/// What the player did since the last frame.
#[derive(Default)]
pub struct Heard {
    pub controls: Controls,
    pub swap: bool,
    pub aiming: bool,
}

#[derive(Default)]
struct Inbox {
    settings: InputSettings,
    /// What the live camera listens to, and the drawn and physics frame in which it said so.
    kind: Option<InputKind>,
    asked: [u64; 2],
    claim: Option<Claim>,
    heard: Heard,
    /// The mouse buttons that went down where no control took them, as a mask.
    buttons: u32,
    pointer: Option<Vec2>,
    touches: Touches,
}

/// A director's side of its listener.
#[derive(Clone, Default)]
pub struct Ear(Rc<RefCell<Inbox>>);

impl Ear {
    /// Starts listening through a hidden child of `director`.
    pub fn under(director: &Gd<Node>) -> Self {
        let (ear, mut parent) = (Self::default(), director.clone());
        let shared = ear.clone();
        later::run(move || {
            if parent.is_instance_valid() {
                let mut listener = JibListener::new_alloc();
                listener.bind_mut().ear = shared;
                parent.add_child_ex(&listener).internal(InternalMode::BACK).done();
            }
        });
        ear
    }

    pub fn tune(&self, settings: &InputSettings) {
        self.with(|inbox| inbox.settings = settings.clone());
    }

    /// Hands over what was heard, and listens for `kind` from now on.
    pub fn collect(&self, kind: InputKind) -> Heard {
        self.with(|inbox| inbox.collect(kind)).unwrap_or_default()
    }

    /// Changing the mouse's mode can notify the listener on the spot, and that is ignored.
    fn with<R>(&self, act: impl FnOnce(&mut Inbox) -> R) -> Option<R> {
        self.0.try_borrow_mut().ok().map(|mut inbox| act(&mut inbox))
    }
}

/// A hidden child of a director.
#[derive(GodotClass)]
#[class(init, internal, base = Node)]
struct JibListener {
    ear: Ear,
    base: Base<Node>,
}

#[godot_api]
impl INode for JibListener {
    fn enter_tree(&mut self) {
        self.base_mut().set_process_mode(ProcessMode::ALWAYS);
        // A captured pointer rests in the middle of the window, which may be another viewport's.
        if let Some(mut window) = self.base().get_window() {
            window.connect("window_input", &self.base().callable("window_input"));
        }
    }

    fn exit_tree(&mut self) {
        if let Some(mut window) = self.base().get_window() {
            window.disconnect("window_input", &self.base().callable("window_input"));
        }
    }

    fn input(&mut self, event: Gd<InputEvent>) {
        self.hear(event, Inbox::follow);
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        if let Some(director) = self.base().get_parent() {
            self.hear(event, |inbox, event| inbox.take(&director, event));
        }
    }

    fn on_notification(&mut self, what: NodeNotification) {
        self.ear.with(|inbox| match what {
            NodeNotification::WM_MOUSE_EXIT | NodeNotification::VP_MOUSE_EXIT => {
                inbox.pointer = None
            }
            NodeNotification::WM_WINDOW_FOCUS_OUT => inbox.let_go(),
            _ => {}
        });
    }
}

#[godot_api]
impl JibListener {
    #[func]
    fn window_input(&mut self, event: Gd<InputEvent>) {
        self.hear(event, Inbox::look);
    }

    fn hear(&mut self, event: Gd<InputEvent>, act: impl FnOnce(&mut Inbox, Gd<InputEvent>)) {
        let ear = self.ear.clone();
        let _reentrant = self.base_mut();
        ear.with(|inbox| inbox.hears(&event).then(|| act(inbox, event)));
    }
}

fn frames() -> [u64; 2] {
    let engine = Direct(Engine::singleton());
    [engine.get_process_frames(), engine.get_physics_frames()]
}

impl Inbox {
    fn collect(&mut self, kind: InputKind) -> Heard {
        self.listen(kind);
        self.asked = frames();
        let mut heard = std::mem::take(&mut self.heard);
        heard.aiming = self.buttons & RIGHT_BUTTON != 0 && capture::is_looking();
        heard.controls.grabbing = self.buttons != 0 || heard.controls.pointer.is_some();
        heard.controls.pointer = heard.controls.pointer.or(self.pointer);
        heard
    }

    fn listen(&mut self, kind: InputKind) {
        let kind = Some(kind).filter(|kind| *kind != InputKind::None);
        if std::mem::replace(&mut self.kind, kind) != kind && kind.is_none() {
            self.let_go();
        }
        let InputSettings { capture_mouse, devices, .. } = self.settings;
        let captures = self.looks() && capture_mouse && devices.keyboard_and_mouse;
        self.claim = captures.then(|| self.claim.take().unwrap_or_else(Claim::new));
    }

    fn let_go(&mut self) {
        (self.heard, self.buttons, self.pointer, self.touches) = Default::default();
    }

    fn looks(&self) -> bool {
        matches!(self.kind, Some(InputKind::Look | InputKind::Fly))
    }

    fn hears(&mut self, event: &Gd<InputEvent>) -> bool {
        if self.kind.is_none() {
            return false;
        }
        // With no live camera, nobody collects.
        if frames().into_iter().zip(self.asked).all(|(now, asked)| now > asked + 2) {
            self.listen(InputKind::None);
        }
        // Godot can repeat a finger as a mouse, and a mouse as a finger.
        let repeat = event.get_device() == InputEvent::DEVICE_ID_EMULATION
            && (event.is_class("InputEventMouse")
                || event.get_class().begins_with("InputEventScreen"));
        let own = self.settings.devices.keyboard_and_mouse
            || event.is_class("InputEventAction")
            || event.is_action_type() && !event.is_class("InputEventMouse");
        self.kind.is_some() && own && !repeat
    }

    fn turn(&mut self, pixels: Vector2) {
        self.heard.controls.look += self.settings.sensitivity.mouse_turn(vec2(pixels));
    }

    fn hold(&mut self, click: &Gd<InputEventMouseButton>) {
        let index = click.get_button_index().ord();
        let bit = if (1..=3).contains(&index) { 1 << (index - 1) } else { 0 };
        self.buttons = if click.is_pressed() { self.buttons | bit } else { self.buttons & !bit };
    }

    /// Any event of the window. A captured mouse looks, whatever lies under its hidden pointer.
    fn look(&mut self, event: Gd<InputEvent>) {
        if self.looks() && capture::is_captured() {
            match_class! { event,
                motion @ InputEventMouseMotion => self.turn(motion.get_screen_relative()),
                click @ InputEventMouseButton => self.hold(&click),
            }
        }
    }

    /// An event before the interface has seen it. What began in the open goes on over a control.
    fn follow(&mut self, event: Gd<InputEvent>) {
        match_class! { event,
            motion @ InputEventMouseMotion => {
                self.pointer = (self.buttons != 0).then(|| vec2(motion.get_position()));
                let free = !(self.looks() && capture::is_looking());
                if free && self.buttons & self.settings.turn_buttons != 0 {
                    self.turn(motion.get_screen_relative());
                } else if self.buttons & self.settings.drag_buttons != 0 {
                    self.heard.controls.drag += vec2(motion.get_relative());
                }
            },
            click @ InputEventMouseButton => {
                if !click.is_pressed() {
                    self.hold(&click);
                }
            },
            touch @ InputEventScreenTouch => self.touches.release(touch.get_index()),
            slide @ InputEventScreenDrag => {
                let to = vec2(slide.get_position());
                self.touches.slide(slide.get_index(), to, &mut self.heard.controls);
            },
        }
    }

    /// An event that nothing else has taken.
    fn take(&mut self, node: &Gd<Node>, event: Gd<InputEvent>) {
        let (reader, settings) = (Reader::new(node, self.settings.devices), &self.settings);
        let built_in = settings.stance_buttons.then_some(SWAP);
        self.heard.swap ^= reader.presses(&event, &settings.actions.swap, built_in);
        match_class! { event,
            motion @ InputEventMouseMotion => {
                self.pointer = Some(vec2(motion.get_position()));
                if self.looks() && capture::is_looking() && !capture::is_captured() {
                    self.turn(motion.get_screen_relative());
                }
            },
            click @ InputEventMouseButton => self.click(node, &click),
            key @ InputEventKey => {
                let escapes = key.is_pressed() && !key.is_echo() && place_of(&key) == Key::ESCAPE;
                if escapes && self.claim.is_some() {
                    capture::toggle(key.instance_id());
                }
            },
            touch @ InputEventScreenTouch => {
                if touch.is_pressed() {
                    self.touches.press(touch.get_index(), vec2(touch.get_position()));
                }
            },
            slide @ InputEventScreenDrag => {
                if self.looks() {
                    self.turn(slide.get_screen_relative());
                }
            },
            pinch @ InputEventMagnifyGesture => {
                self.pointer = Some(vec2(pinch.get_position()));
                self.heard.controls.pinch += pinch.get_factor().max(0.01).ln();
            },
            scroll @ InputEventPanGesture => {
                self.scroll(node, -scroll.get_delta().y, scroll.get_position());
            },
        }
    }

    fn click(&mut self, node: &Gd<Node>, click: &Gd<InputEventMouseButton>) {
        if !click.is_pressed() {
            return;
        }
        // A wheel that has no finer steps reports 0.
        let notches = Some(click.get_factor()).filter(|factor| *factor > 0.0).unwrap_or(1.0);
        match click.get_button_index() {
            MouseButton::WHEEL_UP => self.scroll(node, notches, click.get_position()),
            MouseButton::WHEEL_DOWN => self.scroll(node, -notches, click.get_position()),
            MouseButton::LEFT if self.claim.is_some() && !capture::is_captured() => {
                capture::seize()
            }
            _ => self.hold(click),
        }
    }

    fn scroll(&mut self, node: &Gd<Node>, notches: f32, at: Vector2) {
        if self.settings.wheel && !is_over_control(node) {
            self.heard.controls.zoom += notches;
            self.pointer = Some(vec2(at));
        }
    }
}

/// Whether the pointer is over a control that stops the mouse. Godot passes the wheel on even so.
fn is_over_control(node: &Gd<Node>) -> bool {
    let hovered = node.get_viewport().and_then(|viewport| viewport.gui_get_hovered_control());
    let stops = |control: Gd<Control>| control.get_mouse_filter() == MouseFilter::STOP;
    std::iter::successors(hovered, |control| control.get_parent_control()).any(stops)
}
