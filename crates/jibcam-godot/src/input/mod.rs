//! The player's mouse, keys, sticks and fingers, as the core's controls.

mod capture;
mod devices;
mod listener;
mod settings;

use godot::global::{JoyAxis, JoyButton, Key};
use godot::prelude::*;
use jibcam::body::Body;
use jibcam::glam::{Vec2, Vec3};
use jibcam::input::{InputKind, Sensitivity};
use jibcam::{Frame, Rig};

pub use devices::{Button, Devices, Directions, Reader};
use listener::{Ear, Heard};
use settings::InputSettings;
pub use settings::JibInput;

const SWAP: Button = Button::new(Key::Q, JoyButton::RIGHT_STICK);
pub const BOOST: Button = Button::new(Key::SHIFT, JoyButton::LEFT_STICK);
const RISE: Button = Button::new(Key::E, JoyButton::RIGHT_SHOULDER);
const SINK: Button = Button::new(Key::Q, JoyButton::LEFT_SHOULDER);
/// Wheel notches a second while a zoom action is held.
const ZOOM_RATE: f32 = 8.0;

/// One director's input.
#[derive(Default)]
pub struct Player {
    pub enabled: bool,
    /// Whether the director has a `JibInput`.
    tuned: bool,
    settings: InputSettings,
    /// Made when a camera first listens, so that other directors get no events at all.
    ear: Option<Ear>,
    /// What the listener was last told to listen for.
    kind: Option<InputKind>,
}

impl Player {
    /// Called before the first frame and after any setting changed.
    pub fn tune(&mut self, enabled: bool, settings: Option<&Gd<JibInput>>) {
        (self.enabled, self.tuned) = (enabled, settings.is_some());
        self.settings = settings.map(|it| it.bind().settings()).unwrap_or_default();
        self.ear.iter().for_each(|ear| ear.tune(&self.settings));
    }

    /// The devices of this director's player, and how its sticks are read.
    pub fn devices(&self) -> (Devices, Sensitivity) {
        (self.settings.devices, self.settings.sensitivity)
    }

    /// Adds this frame's input to the live rig's controls, also to be called while disabled.
    /// `running` is false while the director's node is paused.
    pub fn steer(&mut self, node: &Gd<Node>, rig: &mut Rig, frame: &Frame, running: bool) {
        let wanted = rig.traits().input;
        let listens = self.enabled && (running || wanted == InputKind::Fly) && !crate::in_editor();
        let kind = if listens { wanted } else { InputKind::None };
        let before = self.kind.replace(kind).unwrap_or(InputKind::None);
        if kind == InputKind::None && before == InputKind::None {
            return;
        }
        let ear = self.ear.get_or_insert_with(|| {
            let ear = Ear::under(node);
            ear.tune(&self.settings);
            ear
        });
        let heard = ear.collect(kind);
        if kind != InputKind::None {
            let reader = Reader::new(node, self.settings.devices).with_actions(self.tuned);
            self.apply(&heard, &reader, kind, rig, frame.real_dt);
            self.choose_stance(&heard, &reader, rig);
        }
    }

    /// The director is leaving the tree.
    pub fn leave(&mut self) {
        if let Some(ear) = &self.ear {
            ear.collect(InputKind::None);
        }
        self.kind = None;
    }

    fn apply(&self, heard: &Heard, reader: &Reader, kind: InputKind, rig: &mut Rig, dt: f32) {
        let InputSettings { sensitivity, actions, .. } = &self.settings;
        let controls = &mut rig.controls;
        let stick = reader.stick(JoyAxis::RIGHT_X, JoyAxis::RIGHT_Y);
        let mut stick = reader.directions(&actions.look).unwrap_or(stick) * Vec2::new(1.0, -1.0);
        controls.stick = sensitivity.past_dead_zone(stick);
        let zoom = reader.action(&actions.zoom_in).unwrap_or(0.0)
            - reader.action(&actions.zoom_out).unwrap_or(0.0);
        controls.zoom += heard.controls.zoom + zoom * ZOOM_RATE * dt;
        if kind != InputKind::Look {
            let ground = reader.movement(&actions.travel, sensitivity);
            let rise = reader.held(&actions.rise, RISE) - reader.held(&actions.sink, SINK);
            controls.boost = reader.held(&actions.boost, BOOST) > 0.5;
            controls.movement = Vec3::new(ground.x, rise, ground.y);
        }
        if kind == InputKind::Pointer {
            // A map has no up and down, so those buttons turn it.
            stick.x += std::mem::take(&mut controls.movement.y);
            (controls.pointer, controls.grabbing) =
                (heard.controls.pointer, heard.controls.grabbing);
            controls.drag += heard.controls.drag;
            controls.pinch += heard.controls.pinch;
        }
        rig.look(heard.controls.look + sensitivity.stick_turn(stick, dt));
    }

    fn choose_stance(&self, heard: &Heard, reader: &Reader, rig: &mut Rig) {
        let Some(Body::Shoulder(body)) = &mut rig.body else { return };
        if heard.swap {
            body.settings.swap(&mut body.state);
        }
        let (actions, built_in) = (&self.settings.actions, self.settings.stance_buttons);
        let held = |name: &str| {
            let action = actions.stance(name).and_then(|action| reader.action(&action));
            action.unwrap_or_else(|| match name {
                "aim" if built_in => reader.axis(JoyAxis::TRIGGER_LEFT) + f32::from(heard.aiming),
                "sprint" if built_in => reader.button(BOOST),
                _ => 0.0,
            })
        };
        rig.controls.stance = body.settings.stances.iter().position(|it| held(&it.name) > 0.5);
    }
}
