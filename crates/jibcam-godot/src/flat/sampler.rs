//! Reading a `Node2D`.

use godot::classes::character_body_2d::MotionMode;
use godot::classes::{AnimatableBody2D, CharacterBody2D, Engine, PhysicsBody2D, RigidBody2D};
use godot::prelude::*;
use jibcam::{Pose, Target};

use super::turn;
use crate::clock::Tick;
use crate::convert::from_canvas;
use crate::space::Sampler;

/// A marker on a character is at most this many nodes below the body.
const DEEPEST_MARKER: usize = 8;
/// A node whose speed changes by more than this in one tick, in pixels a second, was teleported.
/// Nothing tells other nodes that its interpolation was reset.
const TELEPORT: f32 = 6000.0;

pub struct Sampler2D {
    node: Gd<Node2D>,
    character: Option<Gd<CharacterBody2D>>,
    rigid: Option<Gd<RigidBody2D>>,
    /// The node and the ancestors that carry it. Godot cannot tell where a 2D node is drawn, so
    /// this interpolates each of them as the renderer does.
    chain: Vec<Joint>,
    /// The physics frame in which `chain` was recorded.
    recorded: u64,
}

struct Joint {
    node: Gd<Node2D>,
    /// Its transform as the last three ticks began, latest first.
    history: [Transform2D; 3],
}

fn lineage(node: &Gd<Node2D>) -> impl Iterator<Item = Gd<Node2D>> + use<> {
    std::iter::successors(Some(node.clone()), |node| {
        node.get_parent().filter(|_| !node.is_set_as_top_level())?.try_cast().ok()
    })
}

fn pose(transform: Transform2D) -> Pose {
    // By its Y axis, so that a sprite that flips to face left has not turned.
    let down = transform.b;
    let radians = if down.x == 0.0 && down.y >= 0.0 { 0.0 } else { (-down.x).atan2(down.y) };
    Pose { position: from_canvas(transform.origin), rotation: turn(radians) }
}

impl Joint {
    /// Whether physics moves it just before each tick begins, and not during the tick.
    fn moves_early(&self) -> bool {
        match_class! { self.node.clone(),
            it @ RigidBody2D => !it.is_freeze_enabled(),
            it @ AnimatableBody2D => it.is_sync_to_physics_enabled(),
            _ => false,
        }
    }

    fn drawn(&self, now: Transform2D, fraction: f32, tick_rate: f32) -> Transform2D {
        if self.history.iter().all(|it| *it == now) || !self.node.is_physics_interpolated() {
            return now;
        }
        let early = usize::from(self.moves_early());
        let (from, earlier) = (self.history[early], self.history[early + 1]);
        let swerve = (now.origin - from.origin) - (from.origin - earlier.origin);
        let leapt = swerve.length().min(now.origin.distance_to(from.origin)) * tick_rate > TELEPORT;
        if (from.a, from.b) == (now.a, now.b) && !leapt {
            Transform2D { origin: from.origin.lerp(now.origin, fraction), ..now }
        } else if leapt || from.determinant() * now.determinant() <= 0.0 {
            now
        } else {
            from.interpolate_with(&now, fraction)
        }
    }
}

impl Sampler2D {
    pub fn new(node: Gd<Node2D>) -> Self {
        let body =
            lineage(&node).take(DEEPEST_MARKER).find_map(|it| it.try_cast::<PhysicsBody2D>().ok());
        Self {
            character: body.clone().and_then(|body| body.try_cast().ok()),
            rigid: body.and_then(|body| body.try_cast().ok()),
            node,
            chain: Vec::new(),
            recorded: 0,
        }
    }
}

impl Sampler for Sampler2D {
    fn pose(&mut self) -> Pose {
        pose(self.node.get_global_transform())
    }

    fn interpolated(&mut self, _: &Tick) -> Pose {
        let (engine, global) = (Engine::singleton(), self.node.get_global_transform());
        let mut joints = self.chain.iter();
        let same = |node: Gd<Node2D>| {
            joints.next().is_some_and(|it| it.node.instance_id_unchecked() == node.instance_id())
        };
        if self.recorded != engine.get_physics_frames() || !lineage(&self.node).all(same) {
            return pose(global);
        }
        let fraction = engine.get_physics_interpolation_fraction() as f32;
        let tick_rate = engine.get_physics_ticks_per_second() as f32;
        let mut drawn = global;
        let mut below: Option<Transform2D> = None;
        for joint in self.chain.iter().filter(|it| it.node.is_instance_valid()) {
            let now = joint.node.get_transform();
            let local = joint.drawn(now, fraction, tick_rate);
            let inner = local * below.unwrap_or(Transform2D::IDENTITY);
            if local != now {
                let parent = joint.node.get_parent().filter(|_| !joint.node.is_set_as_top_level());
                let parent = parent.and_then(|it| it.try_cast::<godot::classes::CanvasItem>().ok());
                drawn = parent.map_or(inner, |it| it.get_global_transform() * inner);
            }
            below = Some(inner);
        }
        pose(drawn)
    }

    fn before_tick(&mut self) {
        let frame = Engine::singleton().get_physics_frames();
        if std::mem::replace(&mut self.recorded, frame) + 1 != frame {
            self.chain.clear();
        }
        let mut count = 0;
        for node in lineage(&self.node) {
            let now = node.get_transform();
            match self.chain.get_mut(count) {
                Some(joint) if joint.node.instance_id_unchecked() == node.instance_id() => {
                    joint.history = [now, joint.history[0], joint.history[1]];
                }
                _ => {
                    self.chain.truncate(count);
                    self.chain.push(Joint { node, history: [now; 3] });
                }
            }
            count += 1;
        }
        self.chain.truncate(count);
    }

    fn is_body(&self) -> bool {
        self.character.is_some() || self.rigid.is_some()
    }

    fn describe(&mut self, target: &mut Target, settling: bool) {
        if let Some(character) = self.character.as_ref().filter(|it| it.is_instance_valid()) {
            let floats = character.get_motion_mode() == MotionMode::FLOATING;
            target.on_floor = Some(floats || character.is_on_floor());
            target.velocity = settling.then(|| from_canvas(character.get_real_velocity()));
        } else if let Some(rigid) =
            self.rigid.as_ref().filter(|it| settling && it.is_instance_valid())
        {
            target.velocity = Some(from_canvas(rigid.get_linear_velocity()));
        }
    }
}
