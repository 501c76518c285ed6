//! Bodies and rigs for flat games, where a unit is a pixel.

use glam::{Vec2, Vec3};

use super::{Framing, Glance, Interest, LookAhead, PlatformSnap};
use crate::aim::Pan;
use crate::body::Follow;
use crate::zone::ScreenZones;
use crate::{Lens, Pose, Rig};

/// How far a 2D camera stands in front of the plane z = 0.
pub const FLAT_DISTANCE: f32 = 500.0;

impl Follow {
    /// Defaults for 2D, in pixels.
    pub fn flat() -> Self {
        Self {
            offset: Vec3::Z * FLAT_DISTANCE,
            half_life: Vec3::splat(1.0 / 15.0),
            speed: 100.0,
            leash: 100.0,
            lead: 100.0,
            tolerance: 1.0,
            pivot_height: 0.0,
            ..Self::default()
        }
    }
}

impl Framing {
    /// The same framing for 2D, on the target's own origin.
    pub fn flattened(self) -> Self {
        Self { offset: Vec3::ZERO, distance: FLAT_DISTANCE, ..self }
    }

    /// Framing for a character who runs and jumps, at any resolution.
    pub fn platformer() -> Self {
        Self {
            zones: ScreenZones {
                screen_position: Vec2::new(0.5, 0.6),
                dead_zone: Vec2::new(0.06, 0.0),
                soft_zone: Vec2::new(0.4, 0.3),
                hard_limits: Vec2::splat(0.7),
                half_life: Vec2::new(0.1, 0.08),
            },
            look_ahead: LookAhead {
                time: Vec2::new(0.25, 0.2),
                limit: Vec2::new(0.15, 0.3),
                facing: 0.08,
                facing_threshold: 0.07,
                half_life: 0.35,
            },
            platforms: PlatformSnap { enabled: true, jump_height: 0.35, ..PlatformSnap::default() },
            glance: Glance { peek: 0.24, half_life: 0.18, ..Glance::default() },
            ..Self::default()
        }
    }
}

impl Interest {
    /// Defaults for 2D, in pixels.
    pub fn flat() -> Self {
        Self { radius: 600.0, inner_radius: 200.0, ..Self::default() }
    }
}

impl Rig {
    /// A 2D camera with no body, which shows `height` pixels of the world.
    pub fn flat(height: f32) -> Self {
        let pose = Pose { position: Vec3::Z * FLAT_DISTANCE, ..Pose::default() };
        let mut rig = Self::at(pose).with_lens(Lens::orthographic(height));
        (rig.cut_distance, rig.implied_aim) = (1000.0, Pan::default().into());
        rig
    }

    /// Follows its target smoothly in 2D, showing `height` pixels of the world.
    pub fn follow_2d(height: f32) -> Self {
        Self::flat(height).with_body(Follow::flat())
    }

    /// Frames a character who runs and jumps in 2D, showing `height` pixels of the world.
    pub fn platformer_2d(height: f32) -> Self {
        Self::flat(height).with_body(Framing::platformer().flattened())
    }
}
