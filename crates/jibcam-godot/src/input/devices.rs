//! Reading what one player holds. An input action, where one is named, replaces the built-in keys.

use godot::classes::{
    Input, InputEvent, InputEventJoypadButton, InputEventKey, InputMap, LineEdit, TextEdit,
};
use godot::global::{JoyAxis, JoyButton, Key};
use godot::prelude::*;
use jibcam::glam::Vec2;
use jibcam::input::Sensitivity;

use crate::direct::Direct;
use crate::report;

/// Left, right, forward and back.
const LETTERS: [Key; 4] = [Key::A, Key::D, Key::W, Key::S];
const ARROWS: [Key; 4] = [Key::LEFT, Key::RIGHT, Key::UP, Key::DOWN];

/// What one player plays with.
#[derive(Debug, Clone, Copy)]
pub struct Devices {
    pub keyboard_and_mouse: bool,
    /// A negative number is no gamepad.
    pub gamepad: i32,
}

impl Default for Devices {
    fn default() -> Self {
        Self { keyboard_and_mouse: true, gamepad: 0 }
    }
}

/// Four input actions that act as a stick. Up is forward.
#[derive(Clone, Default)]
pub struct Directions {
    pub left: StringName,
    pub right: StringName,
    pub up: StringName,
    pub down: StringName,
}

/// A built-in control: a key by its place on the keyboard, and a gamepad button.
#[derive(Clone, Copy)]
pub struct Button {
    key: Key,
    joy: JoyButton,
}

impl Button {
    pub const fn new(key: Key, joy: JoyButton) -> Self {
        Self { key, joy }
    }
}

/// Reads a player's devices on behalf of a node that is in the tree.
pub struct Reader<'a> {
    node: &'a Gd<Node>,
    devices: Devices,
    input: Direct<Input>,
    /// False where no action is named, which saves asking the engine about each.
    has_actions: bool,
}

impl<'a> Reader<'a> {
    pub fn new(node: &'a Gd<Node>, devices: Devices) -> Self {
        Self { node, devices, input: Direct(Input::singleton()), has_actions: true }
    }

    pub fn with_actions(self, has_actions: bool) -> Self {
        Self { has_actions, ..self }
    }

    /// Whether `action` names an input action. One that is missing gets a warning.
    fn knows(&self, action: &StringName) -> bool {
        if !self.has_actions || action.is_empty() {
            return false;
        }
        let known = InputMap::singleton().has_action(action);
        if !known {
            let problem = format!("\"{action}\" is not in the Input Map.");
            report::warning(self.node, "the input action", problem);
        }
        known
    }

    fn focus(&self) -> Option<Gd<godot::classes::Control>> {
        let own = self.node.get_viewport()?.gui_get_focus_owner();
        own.or_else(|| self.node.get_window()?.gui_get_focus_owner())
    }

    fn is_typing(&self) -> bool {
        self.focus().is_some_and(|focus| match focus.try_cast::<LineEdit>() {
            Ok(line) => line.is_editing(),
            Err(other) => other.try_cast::<TextEdit>().is_ok_and(|text| text.is_editable()),
        })
    }

    /// How far an action is pressed. `None` if there is no such action.
    pub fn action(&self, action: &StringName) -> Option<f32> {
        let strength = self.knows(action).then(|| self.input.get_action_strength(action))?;
        Some(if strength > 0.0 && self.is_typing() { 0.0 } else { strength })
    }

    fn key(&self, key: Key) -> bool {
        let held = self.devices.keyboard_and_mouse && self.input.is_physical_key_pressed(key);
        // Any control that has the focus may use the arrows.
        held && if ARROWS.contains(&key) { self.focus().is_none() } else { !self.is_typing() }
    }

    pub fn button(&self, button: Button) -> f32 {
        let pad = self.devices.gamepad;
        f32::from(
            self.key(button.key) || pad >= 0 && self.input.is_joy_button_pressed(pad, button.joy),
        )
    }

    pub fn held(&self, action: &StringName, button: Button) -> f32 {
        self.action(action).unwrap_or_else(|| self.button(button))
    }

    pub fn axis(&self, axis: JoyAxis) -> f32 {
        let pad = self.devices.gamepad;
        if pad >= 0 { self.input.get_joy_axis(pad, axis) } else { 0.0 }
    }

    /// A stick with no dead zone, +y down.
    pub fn stick(&self, x: JoyAxis, y: JoyAxis) -> Vec2 {
        Vec2::new(self.axis(x), self.axis(y))
    }

    /// The actions as a stick, if any of them exists.
    pub fn directions(&self, actions: &Directions) -> Option<Vec2> {
        let Directions { left, right, up, down } = actions;
        let strengths = [left, right, up, down].map(|action| self.action(action));
        strengths
            .iter()
            .any(Option::is_some)
            .then(|| opposed(strengths.map(|it| it.unwrap_or(0.0))))
    }

    /// Those actions, or else WASD, the arrows and the left stick: +x right, +y back.
    pub fn movement(&self, actions: &Directions, sensitivity: &Sensitivity) -> Vec2 {
        self.directions(actions).unwrap_or_else(|| {
            let keys =
                std::array::from_fn(|at| f32::from(self.key(LETTERS[at]) || self.key(ARROWS[at])));
            opposed(keys) + sensitivity.past_dead_zone(self.stick(JoyAxis::LEFT_X, JoyAxis::LEFT_Y))
        })
    }

    /// Whether `event` is a fresh press of `action`, or with no such action, of `button`.
    pub fn presses(
        &self,
        event: &Gd<InputEvent>,
        action: &StringName,
        button: Option<Button>,
    ) -> bool {
        if !event.is_pressed() || event.is_echo() {
            return false;
        }
        if self.knows(action) {
            // A trigger sends many events on its way down.
            let analog = event.is_class("InputEventJoypadMotion");
            return event.is_action_pressed(action)
                && (!analog || self.input.is_action_just_pressed(action));
        }
        button.is_some_and(|button| match event.clone().try_cast::<InputEventKey>() {
            Ok(key) => self.devices.keyboard_and_mouse && place_of(&key) == button.key,
            Err(other) => other.try_cast::<InputEventJoypadButton>().is_ok_and(|joy| {
                joy.get_device() == self.devices.gamepad && joy.get_button_index() == button.joy
            }),
        })
    }
}

/// A key's place on the keyboard. On-screen keyboards give only its meaning.
pub fn place_of(event: &Gd<InputEventKey>) -> Key {
    Some(event.get_physical_keycode())
        .filter(|key| *key != Key::NONE)
        .unwrap_or(event.get_keycode())
}

fn opposed([left, right, up, down]: [f32; 4]) -> Vec2 {
    Vec2::new(right - left, down - up)
}
