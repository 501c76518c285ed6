//! A virtual camera: its stages, its inputs and what it last showed.

mod playback;
mod presets;
mod update;

use glam::{Vec2, Vec3};

use crate::aim::Aim;
use crate::avoid::{Avoidance, Avoider};
use crate::body::{Body, Path};
use crate::bounds::{Bounds, Confiner};
use crate::effect::Effect;
use crate::group::Group;
use crate::input::Controls;
use crate::look::{Look, Upright};
use crate::setting::{FAR, Ranged};
use crate::stage::Traits;
use crate::{Lens, Pose, SettingError, Settings, Shot, Target, Track};

/// A virtual camera. Each frame it runs body, bounds, avoidance, aim and effects, in that order.
///
/// ```
/// use jibcam::aim::LookAt;
/// use jibcam::body::Follow;
/// use jibcam::glam::Vec3;
/// use jibcam::{Frame, OpenSpace, Rig};
///
/// let mut rig = Rig::default().with_body(Follow::default()).with_aim(LookAt::default());
/// rig.track(Vec3::ZERO);
/// assert_eq!(rig.update(Frame::new(0.016), &OpenSpace).position, Vec3::new(0.0, 2.0, 5.0));
/// ```
#[derive(Debug, Clone)]
pub struct Rig {
    /// Where the camera stands unless a stage moves or turns it.
    pub pose: Pose,
    /// Its optics.
    pub lens: Lens,
    /// What places it.
    pub body: Option<Body>,
    /// What turns it. Without one it looks straight at its look target, if it has one.
    pub aim: Option<Aim>,
    /// How it keeps clear of walls. Without any it passes through them.
    pub avoidance: Option<Avoidance>,
    /// What is layered on top, in order.
    pub effects: Vec<Effect>,
    /// What confines it, in place of the director's bounds.
    pub bounds: Option<Bounds>,
    /// Which way is up.
    pub upright: Upright,
    /// A target that jumps farther than this in one frame makes the camera cut. 0 never cuts.
    pub cut_distance: f32,
    /// Whom it follows.
    pub target: Option<Target>,
    /// Whom it looks at.
    pub look_target: Option<Target>,
    /// The members, where the target is a group.
    pub group: Group,
    /// What a rail travels.
    pub path: Path,
    /// The player's input for the next update.
    pub controls: Controls,
    /// The yaw and pitch that the player steers.
    pub angles: Look,
    track: Option<Track>,
    look_track: Option<Track>,
    /// What stands in for `aim` while there is a look target.
    pub(crate) implied_aim: Aim,
    avoider: Avoider,
    confiner: Confiner,
    /// A frame is drafted beside the last shot, which stays if the draft is unusable.
    shots: [Shot; 2],
    shown: Option<bool>,
    settle: bool,
    retargeted: bool,
}

impl Default for Rig {
    fn default() -> Self {
        Self {
            pose: Pose::default(),
            lens: Lens::default(),
            body: None,
            aim: None,
            avoidance: None,
            effects: Vec::new(),
            bounds: None,
            upright: Upright::default(),
            cut_distance: 10.0,
            target: None,
            look_target: None,
            group: Group::default(),
            path: Path::default(),
            controls: Controls::default(),
            angles: Look::default(),
            track: None,
            look_track: None,
            implied_aim: crate::aim::LookAt { offset: Vec3::ZERO, ..Default::default() }.into(),
            avoider: Avoider::default(),
            confiner: Confiner::default(),
            shots: Default::default(),
            shown: None,
            settle: true,
            retargeted: false,
        }
    }
}

impl Settings for Rig {
    fn validate(&self) -> Result<(), SettingError> {
        self.cut_distance.check("cut_distance", 0.0, FAR)?;
        self.lens.validate()?;
        self.upright.validate()?;
        self.body.validate()?;
        self.aim.validate()?;
        self.avoidance.validate()?;
        self.effects.validate()
    }
}

impl Rig {
    /// A camera that stands at `pose`.
    pub fn at(pose: Pose) -> Self {
        Self { pose, ..Self::default() }
    }

    /// Sets the body.
    pub fn with_body(self, body: impl Into<Body>) -> Self {
        Self { body: Some(body.into()), ..self }
    }

    /// Sets the aim.
    pub fn with_aim(self, aim: impl Into<Aim>) -> Self {
        Self { aim: Some(aim.into()), ..self }
    }

    /// Sets the lens.
    pub fn with_lens(self, lens: Lens) -> Self {
        Self { lens, ..self }
    }

    /// Sets the avoidance.
    pub fn with_avoidance(self, avoidance: Avoidance) -> Self {
        Self { avoidance: Some(avoidance), ..self }
    }

    /// Adds an effect.
    pub fn with_effect(mut self, effect: impl Into<Effect>) -> Self {
        self.effects.push(effect.into());
        self
    }

    /// Tells the camera where its target is drawn in this frame.
    pub fn track(&mut self, target: impl Into<Target>) {
        self.target = Some(target.into());
    }

    /// Tells the camera where its look target is drawn in this frame.
    pub fn look_at(&mut self, target: impl Into<Target>) {
        self.look_target = Some(target.into());
    }

    /// Turns by degrees: +x right, +y up. The next update shows all of it.
    pub fn look(&mut self, degrees: Vec2) {
        if degrees.is_finite() {
            self.controls.look += degrees;
        }
    }

    /// Sets yaw and pitch in degrees, and drops any turn that is still pending.
    pub fn set_look(&mut self, degrees: Vec2) {
        self.angles.set_degrees(degrees);
        self.controls.look = Vec2::ZERO;
    }

    /// Returns yaw, pitch and zoom to where the body starts them, and settles.
    pub fn reset(&mut self) {
        self.angles.placed = false;
        self.controls = Controls::default();
        self.body.iter_mut().for_each(Body::forget);
        self.snap();
    }

    /// Settles in the next update, which is a cut.
    pub fn snap(&mut self) {
        self.settle = true;
    }

    /// Shifts the camera with a target that jumps by `offset`, keeping its motion.
    pub fn warp(&mut self, offset: Vec3) {
        self.pose.position += offset;
        self.path.placement.position += offset;
        self.group.warp(offset);
        for track in [&mut self.track, &mut self.look_track].into_iter().flatten() {
            track.position += offset;
        }
        self.body.iter_mut().for_each(|body| body.warp(offset));
        self.aim.iter_mut().for_each(|aim| aim.warp(offset));
        self.effects.iter_mut().for_each(|effect| effect.warp(offset));
        self.shots.iter_mut().for_each(|shot| shot.shift(offset));
        self.avoider.warp(offset);
        self.confiner.warp(offset);
    }

    /// Takes over from `view` with its heading, so that the player's view does not swing.
    pub fn adopt(&mut self, view: &Shot) {
        self.angles.placed = true;
        self.angles.snap_up(view.up);
        self.angles.face(view.rotation);
        self.body.iter_mut().for_each(|body| body.adopt(view));
        self.aim.iter_mut().for_each(|aim| aim.adopt(view));
        self.effects.iter_mut().for_each(|effect| effect.adopt(view));
        self.snap();
    }

    /// What it showed in its last update.
    pub fn shot(&self) -> Option<&Shot> {
        self.shown.map(|side| &self.shots[usize::from(side)])
    }

    /// Its target's motion in its last update.
    pub fn tracked(&self) -> Option<&Track> {
        self.track.as_ref()
    }

    /// False where its stages overwrite all of `pose`, so that a host need not look that up.
    pub fn uses_pose(&self) -> bool {
        let overwritten = match (&self.body, &self.aim) {
            (Some(Body::Orbit(_)), _) => true,
            (Some(Body::Follow(it)), Some(Aim::LookAt(_))) => !it.settings.lock.any(),
            _ => false,
        };
        !(overwritten && self.target.is_some())
    }

    /// What its body needs.
    pub fn traits(&self) -> Traits {
        self.body.as_ref().map_or(Traits::PLAIN, Body::traits)
    }

    /// Whether the last update cut because it was given another target.
    pub(crate) fn retargeted(&self) -> bool {
        self.retargeted
    }

    /// Settles after sleeping. `known` is a live camera's track, which lends its velocity if it
    /// is of the same target.
    pub(crate) fn wake(&mut self, known: Option<&Track>) {
        (self.track, self.look_track, self.settle) = (None, None, true);
        if let (Some(target), Some(known)) = (&mut self.target, known)
            && known.leads_to(target)
        {
            target.velocity = Some(known.velocity);
        }
    }
}
