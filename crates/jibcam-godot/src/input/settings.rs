//! `JibInput`.

use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::input::Sensitivity;
use jibcam::{SettingError, Settings};

use super::{Devices, Directions};
use crate::convert::{Plain, converts};
use crate::resource::{resource, show_if};

converts! {
    Plain: StringName, StringName, |it| it, |it| it;
    Plain: VarDictionary, VarDictionary, |it| it, |it| it;
}

#[derive(Clone, Default)]
pub struct Actions {
    pub look: Directions,
    pub travel: Directions,
    pub zoom_in: StringName,
    pub zoom_out: StringName,
    pub rise: StringName,
    pub sink: StringName,
    pub boost: StringName,
    pub swap: StringName,
    stances: VarDictionary,
}

impl Actions {
    /// The action that holds the stance `name`.
    pub fn stance(&self, name: &str) -> Option<StringName> {
        let action = (!self.stances.is_empty()).then(|| self.stances.get(name))??;
        Some(StringName::from(&action.stringify()))
    }
}

#[derive(Clone)]
pub struct InputSettings {
    pub sensitivity: Sensitivity,
    pub devices: Devices,
    pub capture_mouse: bool,
    pub wheel: bool,
    pub drag_buttons: u32,
    pub turn_buttons: u32,
    pub stance_buttons: bool,
    pub actions: Actions,
}

impl Default for InputSettings {
    fn default() -> Self {
        Self {
            sensitivity: Sensitivity::default(),
            devices: Devices::default(),
            capture_mouse: true,
            wheel: true,
            drag_buttons: 0b101,
            turn_buttons: 0b010,
            stance_buttons: true,
            actions: Actions::default(),
        }
    }
}

impl Settings for InputSettings {
    fn validate(&self) -> Result<(), SettingError> {
        self.sensitivity.validate()
    }
}

resource! {
    /// How one player steers the live camera, in a director's `input`. Everything works with an
    /// empty Input Map; an action that you name replaces the built-in keys for its job.
    JibInput(Resource): InputSettings = InputSettings::default();
    settings {
        /// Degrees of heading (x) and pitch (y) for each pixel of mouse travel, whatever the size
        /// of the window. 0 turns an axis off.
        #[export(range = (0.0, 1.0, 0.0001, or_greater, suffix = "°/px"))]
        mouse_sensitivity: Vector2 => sensitivity.mouse;
        /// Degrees of heading (x) and pitch (y) a second, with the stick fully over. 0 turns an
        /// axis off.
        #[export(range = (0.0, 720.0, 1.0, or_greater, suffix = "°/s"))]
        stick_sensitivity: Vector2 => sensitivity.stick;
        /// The share of a stick's travel that is ignored. 0 ignores nothing.
        #[export(range = (0.0, 0.99, 0.01))]
        dead_zone: f32 => sensitivity.dead_zone;
        /// Swaps looking left and right.
        #[export]
        invert_x: bool => sensitivity.invert_x;
        /// Swaps looking up and down.
        #[export]
        invert_y: bool => sensitivity.invert_y;

        /// Whether this player has the keyboard, the mouse and the touch screen.
        #[export_group(name = "Devices")]
        #[export]
        keyboard_and_mouse: bool => devices.keyboard_and_mouse;
        /// The number of this player's gamepad. -1 is none.
        #[export(range = (-1.0, 15.0, 1.0))]
        gamepad: i32 => devices.gamepad;
        /// Whether a camera that the player turns captures the mouse. Esc frees it, and Esc or a
        /// click captures it again. It is also free while the game is paused.
        #[export]
        capture_mouse: bool;
        /// Whether the wheel zooms, or sets the speed of free flight.
        #[export]
        wheel: bool;
        /// The mouse buttons that drag a map. With none only a finger does.
        #[export(flags = (Left = 1, Right = 2, Middle = 4))]
        drag_buttons: u32;
        /// The mouse buttons that turn the view while the mouse is free. With none it does not.
        #[export(flags = (Left = 1, Right = 2, Middle = 4))]
        turn_buttons: u32;
        /// Whether a shoulder camera has built-in buttons: the right mouse button or left trigger
        /// for `aim`, Shift or a press of the left stick for `sprint`, and those of `swap_action`.
        #[export]
        stance_buttons: bool;

        /// The input action that turns left. With all four empty, the right stick does.
        #[export_group(name = "Actions")]
        #[export]
        look_left_action: StringName => actions.look.left;
        /// The input action that turns right. With all four empty, the right stick does.
        #[export]
        look_right_action: StringName => actions.look.right;
        /// The input action that looks up. With all four empty, the right stick does.
        #[export]
        look_up_action: StringName => actions.look.up;
        /// The input action that looks down. With all four empty, the right stick does.
        #[export]
        look_down_action: StringName => actions.look.down;
        /// The input action that zooms in while it is held. Empty leaves only the wheel.
        #[export]
        zoom_in_action: StringName => actions.zoom_in;
        /// The input action that zooms out while it is held. Empty leaves only the wheel.
        #[export]
        zoom_out_action: StringName => actions.zoom_out;
        /// The input action that flies or pans left. With all four empty, WASD, the arrows and
        /// the left stick do.
        #[export]
        move_left_action: StringName => actions.travel.left;
        /// The input action that flies or pans right. With all four empty, WASD, the arrows and
        /// the left stick do.
        #[export]
        move_right_action: StringName => actions.travel.right;
        /// The input action that flies or pans forward. With all four empty, WASD, the arrows and
        /// the left stick do.
        #[export]
        move_forward_action: StringName => actions.travel.up;
        /// The input action that flies or pans back. With all four empty, WASD, the arrows and
        /// the left stick do.
        #[export]
        move_back_action: StringName => actions.travel.down;
        /// The input action that flies up, or turns a map right. Empty is E and the right bumper.
        #[export]
        move_up_action: StringName => actions.rise;
        /// The input action that flies down, or turns a map left. Empty is Q and the left bumper.
        #[export]
        move_down_action: StringName => actions.sink;
        /// The input action that flies or pans faster. Empty is Shift and a press of the left stick.
        #[export]
        boost_action: StringName => actions.boost;
        /// The input action that swaps shoulders. Empty is Q and a press of the right stick.
        #[export]
        swap_action: StringName => actions.swap;
        /// For each stance's name, the input action that holds it, such as `{"crouch": "duck"}`.
        /// Of several that are held, the first in the body's list wins.
        #[export]
        stance_actions: VarDictionary => actions.stances;
    }
}

#[godot_api]
impl IResource for JibInput {
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let mouse = ["mouse_sensitivity", "capture_mouse", "wheel", "drag_buttons", "turn_buttons"];
        show_if(property, self.core.devices.keyboard_and_mouse, &mouse);
    }
}
