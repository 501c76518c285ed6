//! `JibMover3D`.

use godot::classes::{CharacterBody3D, InputEvent};
use godot::global::{JoyButton, Key};
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::glam::{Vec2, Vec3};
use jibcam::movement::{
    Facing, Gait, GaitWatch, Heading, Movement, Ownership, Steering, along_slope,
};
use jibcam::{SettingError, Settings};

use super::footing::{self, Outlook};
use super::{director_for, turn_to};
use crate::camera::node::typed;
use crate::convert::{choices, quat, vec2, vec3, vector3};
use crate::input::{BOOST, Button, Directions, Reader};
use crate::report;
use crate::resource::{resource, show_if};
use crate::solid::JibDirector3D;

const JUMP: Button = Button::new(Key::SPACE, JoyButton::A);

choices!(Facing: Auto, Travel, View, Keep);

#[derive(Clone, Default)]
pub struct MoverSettings {
    movement: Movement,
    drive: bool,
    player_input: bool,
    up_from_gravity: bool,
    travel: Directions,
    run: StringName,
    jump: StringName,
}

impl Settings for MoverSettings {
    fn validate(&self) -> Result<(), SettingError> {
        self.movement.validate()
    }
}

/// What a mover remembers between ticks.
#[derive(Default)]
struct Walk {
    steering: Steering,
    gaits: GaitWatch,
    ownership: Ownership,
    outlook: Outlook,
    /// What `steer` gave, and whether a jump is asked for.
    steered: (Vec2, bool),
    jumps: bool,
    direction: Vec3,
    /// Where the last tick left the body, in its parent's space.
    left_at: Option<Vector3>,
    /// Whether the body is known not to be stuck where something else put it.
    checked: bool,
}

resource! {
    /// Walks its parent `CharacterBody3D` to match the view, with WASD or the left stick.
    ///
    /// In first person the keys are relative to the facing and never turn it. Otherwise they are
    /// relative to the camera, and the body turns to its travel. A cut does not reverse a held
    /// direction. A body that something else is moving is left alone.
    JibMover3D(Node): MoverSettings = MoverSettings { drive: true, player_input: true, ..Default::default() };
    settings {
        /// Whether it moves and turns the body. Otherwise it only supplies `get_direction`, and
        /// reports the gait.
        #[export]
        drive: bool;
        /// Whether the player's keys and stick count. They never do while they fly or pan the live
        /// camera.
        #[export]
        player_input: bool;
        /// Metres a second at a walk.
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "m/s"))]
        walk_speed: f32 => movement.walk_speed;
        /// Metres a second at a run.
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "m/s"))]
        run_speed: f32 => movement.run_speed;
        /// Seconds to make half of a change of velocity on the floor. 0 makes it at once.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        half_life: f32 => movement.half_life;

        /// Which way the body turns. Auto leaves it alone in first person, faces the view in a
        /// stance that has `face_view`, and otherwise faces its travel.
        #[export_group(name = "Turning")]
        #[export(enum = (Auto, Travel, View, Keep))]
        facing: i32 => movement.facing;
        /// Seconds to make half of a turn. 0 turns at once.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        turn_half_life: f32 => movement.turn_half_life;

        /// Metres that a jump rises. 0 turns jumping off.
        #[export_group(name = "In the Air")]
        #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "m"))]
        jump_height: f32 => movement.jump_height;
        /// Seconds to make half of a change of velocity in the air. 0 makes it at once.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        air_half_life: f32 => movement.air_half_life;
        /// Scales the gravity that acts on the body. 0 has none.
        #[export(range = (0.0, 5.0, 0.01, or_greater))]
        gravity_scale: f32 => movement.gravity_scale;
        /// Whether the body's `up_direction` is set against the gravity on it, as on a small
        /// planet.
        #[export]
        up_from_gravity: bool;

        /// The input action that walks left. With all four empty, WASD, the arrows and the left
        /// stick do.
        #[export_group(name = "Actions")]
        #[export]
        move_left_action: StringName => travel.left;
        /// The input action that walks right. With all four empty, WASD, the arrows and the left
        /// stick do.
        #[export]
        move_right_action: StringName => travel.right;
        /// The input action that walks forward. With all four empty, WASD, the arrows and the left
        /// stick do.
        #[export]
        move_forward_action: StringName => travel.up;
        /// The input action that walks back. With all four empty, WASD, the arrows and the left
        /// stick do.
        #[export]
        move_back_action: StringName => travel.down;
        /// The input action that runs. Empty is Shift and a press of the left stick.
        #[export]
        run_action: StringName => run;
        /// The input action that jumps. Empty is Space and the gamepad's bottom button.
        #[export]
        jump_action: StringName => jump;
    }
    fields {
        /// The director whose view and player it follows. With none it is the one in its viewport.
        #[export_group(name = "")]
        #[export]
        #[var(get, set)]
        director: PhantomVar<Option<Gd<JibDirector3D>>>,
        named_director: Option<Gd<Node>>,
        walk: Walk,
    }
    api {
        /// As suits the live camera.
        #[constant]
        const FACING_AUTO: i32 = 0;
        /// The body faces where it is going.
        #[constant]
        const FACING_TRAVEL: i32 = 1;
        /// The body faces where the camera looks.
        #[constant]
        const FACING_VIEW: i32 = 2;
        /// The body is never turned.
        #[constant]
        const FACING_KEEP: i32 = 3;

        /// Emitted once for each change between `idle`, `walk` and `run`, whoever moves the body.
        #[signal]
        fn gait_changed(gait: StringName);

        /// `idle`, `walk` or `run`.
        #[func]
        fn get_gait(&self) -> StringName {
            gait_name(self.walk.gaits.gait())
        }

        /// The direction in the world that the player wants to go, along the floor and no longer
        /// than 1, as of this node's last physics tick.
        #[func]
        fn get_direction(&self) -> Vector3 {
            vector3(self.walk.direction)
        }

        /// Holds a stick from code until the next call: +x is right and +y is back, as from
        /// `Input.get_vector`. It adds to the player's input.
        #[func]
        fn steer(&mut self, input: Vector2, #[opt(default = false)] run: bool) {
            if report::finite(&self.to_gd(), "steer", input.is_finite()) {
                self.walk.steered = (vec2(input), run);
            }
        }

        /// Jumps in the next physics tick, if the body is on the floor.
        #[func]
        fn jump(&mut self) {
            self.walk.jumps = true;
        }

        #[func]
        fn get_director(&self) -> Option<Gd<JibDirector3D>> {
            typed(self.named_director.as_ref())
        }

        #[func]
        fn set_director(&mut self, director: Option<Gd<JibDirector3D>>) {
            self.named_director = director.map(Gd::upcast);
        }
    }
}

fn gait_name(gait: Gait) -> StringName {
    StringName::from(match gait {
        Gait::Idle => "idle",
        Gait::Walk => "walk",
        Gait::Run => "run",
    })
}

#[godot_api]
impl INode for JibMover3D {
    fn enter_tree(&mut self) {
        (self.walk.left_at, self.walk.checked) = (None, false);
        if self.body().is_none() && !crate::in_editor() {
            report::warning(
                &self.to_gd(),
                "its parent",
                "must be the CharacterBody3D that it is to move.",
            );
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let problem = "Make this node a child of the CharacterBody3D that it is to move.";
        self.body().is_none().then(|| GString::from(problem)).into_iter().collect()
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let MoverSettings { drive, player_input, movement, .. } = self.core;
        let driving = ["half_life", "facing", "jump_height", "air_half_life", "gravity_scale"];
        show_if(property, drive, &driving);
        show_if(property, drive && movement.facing != Facing::Keep, &["turn_half_life"]);
        let walking =
            ["move_left_action", "move_right_action", "move_forward_action", "move_back_action"];
        show_if(property, player_input, &walking);
        show_if(property, player_input, &["run_action", "jump_action"]);
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        let node = self.to_gd().upcast();
        let reader = Reader::new(&node, self.walk.outlook.devices);
        self.walk.jumps |= self.listens() && reader.presses(&event, &self.core.jump, Some(JUMP));
    }

    fn physics_process(&mut self, delta: f64) {
        if let Some(mut body) = self.body().filter(|_| !crate::in_editor()) {
            self.tick(&mut body, delta as f32);
        }
    }
}

impl JibMover3D {
    fn body(&self) -> Option<Gd<CharacterBody3D>> {
        self.base().get_parent()?.try_cast().ok()
    }

    fn listens(&self) -> bool {
        self.core.player_input && !self.walk.outlook.takes_keys
    }

    /// The stick, and whether it is for a run.
    fn stick(&self, node: &Gd<Node>) -> (Vec2, bool) {
        let (stick, run) = self.walk.steered;
        if !self.listens() {
            return (stick, run);
        }
        let reader = Reader::new(node, self.walk.outlook.devices);
        let held = reader.movement(&self.core.travel, &self.walk.outlook.sensitivity);
        (stick + held, run || reader.held(&self.core.run, BOOST) > 0.5)
    }

    fn tick(&mut self, body: &mut Gd<CharacterBody3D>, dt: f32) {
        let (node, movement) = (self.to_gd().upcast::<Node>(), self.core.movement);
        // The first tick only watches: physics on its own thread may not know the body yet.
        let Some(left_at) = self.walk.left_at else {
            self.walk.left_at = Some(body.get_position());
            return;
        };
        let gravity = vec3(body.get_gravity());
        if let Some(up) = (-gravity).try_normalize().filter(|_| self.core.up_from_gravity) {
            body.set_up_direction(vector3(up));
        }
        let (up, director) = (vec3(body.get_up_direction()), self.named_director.as_ref());
        self.walk.outlook.update(director_for(&node, director), body, movement.facing);
        let (stick, run) = self.stick(&node);
        let (heading, walk) = (Heading::of(self.walk.outlook.view, up), &mut self.walk);
        let direction = walk.steering.direction(stick, heading, walk.outlook.cut);
        let floor = if body.is_on_floor() { vec3(body.get_floor_normal()) } else { up };
        walk.direction = along_slope(direction, floor, up);

        let shift = body.get_position() - left_at;
        let moved = shift.length_squared() > 1e-10;
        let drives = walk.ownership.is_free(moved, dt) && self.core.drive;
        let (wanted, jumps) = (direction * movement.speed(run), std::mem::take(&mut walk.jumps));
        walk.checked &= !moved;
        if drives {
            if !std::mem::replace(&mut walk.checked, true) {
                footing::free(body);
            }
            let (velocity, on_floor) = (vec3(body.get_velocity()), body.is_on_floor());
            let velocity = movement.accelerate(velocity, wanted, up, on_floor, dt);
            let standing = movement.stand(velocity, up).filter(|_| on_floor && !jumps);
            let airborne = || movement.fall(velocity, gravity.length(), up, jumps && on_floor, dt);
            let velocity = standing.unwrap_or_else(airborne);
            body.set_velocity(vector3(velocity));
            body.move_and_slide();
            let toward = walk.outlook.facing.toward(direction, &heading);
            let facing = movement.turn(quat(body.get_global_basis()), toward, up, dt);
            turn_to(&mut body.clone().upcast(), facing);
        }
        walk.left_at = Some(body.get_position());

        let velocity = if drives || moved && body.get_velocity() != Vector3::ZERO {
            body.get_real_velocity() - body.get_platform_velocity()
        } else {
            shift / dt.max(1e-6)
        };
        let speed = vec3(velocity).reject_from_normalized(up).length();
        let asked = (drives || !self.core.drive && wanted != Vec3::ZERO).then(|| wanted.length());
        if let Some(gait) = walk.gaits.update(&movement, speed, asked, dt) {
            // Deferred by the engine, since a mover works with no director to run `later`.
            node.clone().call_deferred("emit_signal", vslice!["gait_changed", gait_name(gait)]);
        }
    }
}
