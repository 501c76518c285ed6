//! Turning the view to a point of interest, and back.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles};

use super::envelope::Age;
use crate::motion::wrap_radians;
use crate::setting::{LONG, Ranged, settings};
use crate::view::{heading_radians, up_frame};
use crate::{Clock, Frame, SettingError, Settings, Shot};

settings! {
    /// The timing of a turn to a point of interest.
    #[derive(Copy)]
    pub struct Glance {
        /// Seconds to turn there, and to turn back. 0 turns at once.
        duration: f32 = 0.5, in (0.0, LONG);
        /// Seconds to stay once there. 0 stays until released.
        hold: f32 = 0.0, in (0.0, LONG);
        /// The time that it runs on.
        clock: Clock = Clock::Game;
    }
}

/// Turns a director's view to a point while the live camera goes on beneath it. An orthographic
/// view, such as a 2D game's, pans there.
///
/// ```
/// use jibcam::effect::Glance;
/// use jibcam::glam::Vec3;
///
/// let mut director = jibcam::Director::default();
/// let door = Vec3::new(10.0, 1.0, 0.0);
/// director.layers.focus.turn_to(door, Glance { hold: 2.0, ..Glance::default() })?;
/// # Ok::<(), jibcam::SettingError>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Focus {
    point: Option<Vec3>,
    turn: Option<Turn>,
    /// What it added to the last shot: yaw and pitch in radians, then a pan right and up.
    offset: Vec4,
    velocity: Vec4,
}

/// The way from an earlier offset to the point, or to rest.
#[derive(Debug, Clone, Copy)]
struct Turn {
    glance: Glance,
    age: Age,
    from: Vec4,
    velocity: Vec4,
    /// The last yaw to the point. The next is the nearest to it, so a point behind the camera
    /// keeps one side.
    yaw: f32,
    arrived: bool,
}

/// What happened to a focus in one frame.
#[derive(Default)]
pub(super) struct FocusNews {
    pub reached: bool,
    pub ended: bool,
}

impl Focus {
    /// Turns to `point`, from wherever an earlier turn has got to.
    pub fn turn_to(&mut self, point: Vec3, glance: Glance) -> Result<(), SettingError> {
        point.check("point", -1e12, 1e12)?;
        glance.validate()?;
        let again = self.point == Some(point) && self.turn.is_some_and(|it| it.glance == glance);
        if !again {
            self.point = Some(point);
            self.start(glance, Age::STARTED);
        }
        Ok(())
    }

    /// Moves the point that it is turned to. A point that is not finite is ignored.
    pub fn track(&mut self, point: Vec3) {
        if self.point.is_some() && point.within(-1e12, 1e12) {
            self.point = Some(point);
        }
    }

    /// Turns back, in the time that the way out took.
    pub fn release(&mut self) {
        if let Some((_, turn)) = self.point.take().zip(self.turn) {
            self.start(turn.glance, Age::STARTED);
        }
    }

    /// The point that it is turning to or holding.
    pub fn point(&self) -> Option<Vec3> {
        self.point
    }

    /// Lets go at once.
    pub fn clear(&mut self) {
        if self.turn.is_some() {
            *self = Self::default();
            self.start(Glance { duration: 0.0, ..Glance::default() }, Age::STARTED);
        }
    }

    fn start(&mut self, glance: Glance, age: Age) {
        // However often the camera went round the point, the way back is under half a turn.
        let from = self.offset.with_x(wrap_radians(self.offset.x));
        self.offset = from;
        let velocity = self.velocity;
        self.turn = Some(Turn { glance, age, from, velocity, yaw: from.x, arrived: false });
    }

    pub(super) fn apply(&mut self, shot: &mut Shot, frame: &Frame) -> FocusNews {
        let Some(turn) = &mut self.turn else { return FocusNews::default() };
        let Glance { duration, hold, clock } = turn.glance;
        let before = turn.age.seconds();
        let age = turn.age.advance(frame.dt(clock));
        let wanted = self.point.map_or(Vec4::ZERO, |point| offset_to(point, shot, turn.yaw));
        let (weight, there) = (turn.age.progress(duration), turn.age.reached(duration));
        // An interrupted turn coasts on at first, so that its speed does not jump.
        let coast = turn.velocity * age * (1.0 - age / duration).powi(2);
        let offset = if there { wanted } else { turn.from.lerp(wanted, weight) + coast };
        if there || shot.cut {
            self.velocity = Vec4::ZERO;
        } else if age > before + 1e-6 {
            self.velocity = (offset - self.offset) / (age - before);
        }
        self.offset = if offset.is_finite() { offset } else { Vec4::ZERO };
        let reached = there && !turn.arrived && self.point.is_some();
        let ended = there && self.point.is_none();
        (turn.yaw, turn.arrived) = (wanted.x, there);
        if ended {
            *self = Self::default();
        } else if self.point.is_some() && hold > 0.0 && turn.age.reached(duration + hold) {
            let (glance, late) = (turn.glance, Age::of((age - duration - hold).max(0.0)));
            self.point = None;
            self.start(glance, late);
        }
        displace(shot, self.offset);
        FocusNews { reached, ended }
    }

    pub(super) fn warp(&mut self, offset: Vec3) {
        self.point = self.point.map(|point| point + offset);
    }
}

/// The yaw, pitch and pan that centre `point`. The yaw is the one nearest to `near_yaw`.
fn offset_to(point: Vec3, shot: &Shot, near_yaw: f32) -> Vec4 {
    let local = shot.rotation.conjugate() * (point - shot.position);
    let spread = shot.spread();
    if spread.slope == Vec2::ZERO {
        return Vec4::new(0.0, 0.0, local.x, local.y);
    }
    // Part-way through a blend to orthographic, it pans part of the way.
    let pan = local.xy() * spread.base.y / spread.half_size(local.z.abs().max(1e-3)).y;
    let level = up_frame(shot.up).conjugate() * shot.rotation;
    let Some(way) = (level * (local - pan.extend(0.0))).try_normalize() else {
        return Vec4::new(near_yaw, 0.0, pan.x, pan.y);
    };
    let pitch = |way: Vec3| way.y.atan2(way.xz().length());
    let overhead = way.xz().length() < 1e-3;
    let yaw = if overhead { near_yaw } else { way.x.atan2(-way.z) - heading_radians(level) };
    let yaw = near_yaw + wrap_radians(yaw - near_yaw);
    Vec4::new(yaw, pitch(way) - pitch(level * Vec3::NEG_Z), pan.x, pan.y)
}

/// Yaw goes round the up direction and pitch round the level right, so the horizon stays level.
fn displace(shot: &mut Shot, offset: Vec4) {
    shot.position += shot.rotation * offset.zw().extend(0.0);
    if offset.xy() != Vec2::ZERO {
        let frame = up_frame(shot.up);
        let heading = heading_radians(frame.conjugate() * shot.rotation);
        let right = frame * Quat::from_rotation_y(-heading) * Vec3::X;
        let turn =
            Quat::from_axis_angle(shot.up, -offset.x) * Quat::from_axis_angle(right, offset.y);
        shot.rotation = (turn * shot.rotation).normalize();
    }
}
