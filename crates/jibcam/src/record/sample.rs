//! One recorded frame.

use std::sync::Arc;

use glam::{Quat, Vec2, Vec3};

use crate::avoid::{Avoidance, Sight};
use crate::view::Projection;
use crate::{Director, Event, Shot, World};

/// The kind of game that is measured.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Space {
    /// 3D, in metres. The map is seen from +Y.
    Deep,
    /// 2D on the XY plane, in pixels. Distances leave depth out.
    Flat,
}

impl Space {
    /// The distance from a shot's camera to its subject, if it has one.
    pub fn distance(self, shot: &Shot) -> Option<f32> {
        let gap = shot.subject? - shot.position;
        Some(if self == Self::Flat { gap.truncate().length() } else { gap.length() })
    }

    /// Where `point` lies on a map, with +y down the page.
    pub(super) fn map(self, point: Vec3) -> Vec2 {
        Vec2::new(point.x, if self == Self::Flat { -point.y } else { point.z })
    }
}

/// What a measurement is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    /// A plain number.
    Count,
    /// Seconds.
    Time,
    /// Metres or pixels.
    Length,
    /// Length a second.
    Speed,
    /// Speed a second.
    Acceleration,
    /// Degrees.
    Angle,
    /// Degrees a second.
    TurnSpeed,
    /// Screen pixels to a unit of length.
    Zoom,
}

impl Unit {
    /// How it is written after a number.
    pub fn symbol(self, space: Space) -> &'static str {
        let [deep, flat] = match self {
            Self::Count => [""; 2],
            Self::Time => ["s"; 2],
            Self::Length => ["m", "px"],
            Self::Speed => ["m/s", "px/s"],
            Self::Acceleration => ["m/s²", "px/s²"],
            Self::Angle => ["°"; 2],
            Self::TurnSpeed => ["°/s"; 2],
            Self::Zoom => ["px/m", "×"],
        };
        if space == Space::Flat { flat } else { deep }
    }
}

/// Whether the player can see the subject.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Visibility {
    /// It is in plain view, or the shot has no subject.
    #[default]
    Seen,
    /// It is behind something wider than avoidance ignores.
    Hidden,
    /// It is outside the picture.
    OffScreen,
}

impl Visibility {
    /// How the subject of a director's last shot shows. It costs a few rays.
    pub fn of(director: &Director, world: &dyn World) -> Self {
        let Some((shot, subject)) = director.shot().and_then(|it| Some((it, it.subject?))) else {
            return Self::Seen;
        };
        // Through the subject's own eyes there is nothing to hide.
        if shot.position.distance(subject) <= shot.near_radius() {
            return Self::Seen;
        }
        let view = shot.to_view(subject).filter(|view| view.truncate().abs().max_element() <= 1.0);
        let Some(view) = view else { return Self::OffScreen };
        let avoidance = director.live().and_then(|id| director.get(id)?.avoidance);
        let Avoidance { thin_width, .. } = avoidance.unwrap_or_default();
        let sight = Sight { world, thin_width, up: shot.up };
        let eye = shot.view_point(view.with_z(0.0));
        if sight.blocker(subject, eye).is_some() { Self::Hidden } else { Self::Seen }
    }
}

/// One frame of a director's output. Rates are `None` across a cut.
#[derive(Debug, Clone, PartialEq)]
pub struct Sample {
    /// Seconds from the start of the recording to the start of this frame.
    pub time: f64,
    /// Seconds that the frame took.
    pub dt: f32,
    /// The live camera's name.
    pub camera: Option<Arc<str>>,
    /// Where the view was, with shake.
    pub position: Vec3,
    /// How it was turned, with shake and roll.
    pub rotation: Quat,
    /// The point that the shot was about.
    pub subject: Option<Vec3>,
    /// The distance to that point.
    pub distance: Option<f32>,
    /// How far the view moved since the last frame, leaving out any warp.
    pub travel: Option<Vec3>,
    /// The size of its change of velocity, a second.
    pub acceleration: Option<f32>,
    /// Degrees a second that it turned.
    pub turn_speed: Option<f32>,
    /// Degrees of view, for a perspective lens.
    pub fov: Option<f32>,
    /// Screen pixels to a unit of length, for an orthographic lens.
    pub zoom: Option<f32>,
    /// How far the guard moved the view to keep it out of walls.
    pub guard_push: f32,
    /// How the subject showed.
    pub visibility: Visibility,
    /// Whether the view jumped.
    pub cut: bool,
    /// Whether a blend was under way.
    pub blending: bool,
    /// Whether a blend began.
    pub blend_started: bool,
}

impl Sample {
    pub(super) fn of(
        director: &Director,
        world: &dyn World,
        space: Space,
        camera: Option<Arc<str>>,
    ) -> Option<Self> {
        let shot = director.shot()?;
        let (spread, lens) = (shot.spread(), shot.lens);
        let flat = lens.projection == Projection::Orthographic;
        let fov = match lens.projection {
            Projection::Frustum => 2.0 * (lens.size / 2.0 / lens.near).atan().to_degrees(),
            _ => lens.fov,
        };
        Some(Self {
            time: 0.0,
            dt: 0.0,
            camera,
            position: shot.position,
            rotation: shot.rolled(),
            subject: shot.subject,
            distance: space.distance(shot),
            travel: None,
            acceleration: None,
            turn_speed: None,
            fov: (!flat).then_some(fov),
            zoom: flat.then(|| shot.viewport.y / 2.0 / spread.base.y),
            guard_push: director.guard_push(),
            visibility: Visibility::of(director, world),
            cut: shot.cut,
            blending: director.is_blending(),
            blend_started: director.events().contains(&Event::BlendStarted),
        })
    }

    /// Works out the rates from the frame before.
    pub(super) fn continue_from(&mut self, before: &Self, warp: Vec3) {
        self.travel = Some(self.position - (before.position + warp));
        let Some(velocity) = self.velocity() else { return };
        // Each velocity belongs to the middle of its frame.
        let between = (self.dt + before.dt) / 2.0;
        self.acceleration = before.velocity().map(|old| velocity.distance(old) / between);
        // `angle_between` takes an arc cosine, which loses the small turn of one frame.
        let turn = before.rotation.conjugate() * self.rotation;
        self.turn_speed =
            Some(2.0 * turn.xyz().length().atan2(turn.w.abs()).to_degrees() / self.dt);
    }

    /// The view's velocity, if time passed and there was no cut.
    pub fn velocity(&self) -> Option<Vec3> {
        self.travel.filter(|_| self.dt > 1e-6).map(|travel| travel / self.dt)
    }

    /// Seconds from the start of the recording to the end of this frame.
    pub fn end(&self) -> f64 {
        self.time + f64::from(self.dt)
    }
}

/// A quantity that is measured in every frame, and plotted.
#[derive(Debug, Clone, Copy)]
pub struct Series {
    /// Its name in code, such as `turn_speed`.
    pub name: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// What it is in.
    pub unit: Unit,
    /// Its value in a frame, if it has one there.
    pub value: fn(&Sample) -> Option<f32>,
}

impl Series {
    /// Every series.
    pub const ALL: [Self; 7] = [
        Self::new("distance", "Distance to the subject", Unit::Length, |it| it.distance),
        Self::new("speed", "Speed", Unit::Speed, |it| it.velocity().map(Vec3::length)),
        Self::new("acceleration", "Acceleration", Unit::Acceleration, |it| it.acceleration),
        Self::new("turn_speed", "Turning speed", Unit::TurnSpeed, |it| it.turn_speed),
        Self::new("fov", "Field of view", Unit::Angle, |it| it.fov),
        Self::new("zoom", "Zoom", Unit::Zoom, |it| it.zoom),
        Self::new("guard_push", "Guard push", Unit::Length, |it| Some(it.guard_push)),
    ];

    const fn new(
        name: &'static str,
        label: &'static str,
        unit: Unit,
        value: fn(&Sample) -> Option<f32>,
    ) -> Self {
        Self { name, label, unit, value }
    }
}
