//! Choosing the camera with the best view of its subject.

use super::{Choice, Patience};
use crate::avoid::Sight;
use crate::setting::{FAR, settings};
use crate::{CameraId, Director, Frame, Rig, Shot, World};

/// Another camera must be this much nearer than the current one to beat it by distance.
const CLEARLY_NEARER: f32 = 0.85;

settings! {
    /// How the best of several shots is chosen. A camera that sees its subject beats one that
    /// does not; then the higher priority wins, and then the better distance.
    #[derive(Copy)]
    pub struct ShotChoice {
        /// How long a change waits.
        patience: Patience = Patience::default(), check validate;
        /// The distance from the subject that is liked best. 0 likes the nearest.
        ideal_distance: f32 = 0.0, in (0.0, FAR);
        /// A camera farther than this does not count as seeing its subject. 0 has no limit.
        distance_max: f32 = 0.0, in (0.0, FAR);
        /// The height of the point on the target that a camera with no aim must see.
        subject_height: f32 = 1.5, in (-FAR, FAR);
        /// Posts and rails up to this wide hide nothing.
        thin_width: f32 = 0.2, in (0.0, 100.0);
        /// How many cameras are looked through in a frame, in turn, besides the current one.
        checks_per_frame: u32 = 2;
    }
}

/// A camera that may be chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Candidate {
    /// Which camera.
    pub camera: CameraId,
    /// Among cameras that see their subject, the highest wins.
    pub priority: i32,
}

/// How well a camera shows its subject.
#[derive(Debug, Clone, Copy)]
pub struct Verdict {
    sees: bool,
    /// How far it is from the ideal distance.
    miss: f32,
}

/// Chooses among cameras by line of sight, priority and distance, for a fixed cost in queries.
///
/// ```
/// use jibcam::choose::{BestShot, Candidate};
/// use jibcam::glam::Vec3;
/// use jibcam::{Director, Frame, OpenSpace, Pose, Rig};
///
/// let mut director = Director::default();
/// let candidates = [20.0, 5.0].map(|z| {
///     let rig = Rig::at(Pose { position: Vec3::Z * z, ..Pose::default() });
///     Candidate { camera: director.add_ranked(rig, 0, false), priority: 0 }
/// });
/// let (corridor, mut best) = (director.add(Rig::default()), BestShot::default());
///
/// // Each frame:
/// let (frame, mut feed) = (Frame::new(0.016), |_, rig: &mut Rig| rig.track(Vec3::ZERO));
/// let choice = best.update(&candidates, &mut director, frame, &OpenSpace, &mut feed);
/// director.role_mut(corridor).unwrap().stand_in = choice;
/// director.update_with(frame, &OpenSpace, &mut feed);
///
/// assert_eq!(director.live(), Some(candidates[1].camera));
/// ```
#[derive(Debug, Clone, Default)]
pub struct BestShot {
    /// May be changed at any time.
    pub settings: ShotChoice,
    verdicts: Vec<Option<(CameraId, Verdict)>>,
    next: usize,
    choice: Choice,
}

impl BestShot {
    /// The most cameras that are looked through for a first choice, or after a cut.
    pub const FIRST_LOOK: usize = 32;

    /// Chooses afresh in the next update, with no delay.
    pub fn snap(&mut self) {
        self.choice = Choice::default();
        self.verdicts.fill(None);
    }

    /// The camera to show. Call it before the director's update, with the same `feed`. If no
    /// camera sees its subject, the current one stays. It allocates only when the list grows.
    pub fn update(
        &mut self,
        candidates: &[Candidate],
        director: &mut Director,
        frame: Frame,
        world: &dyn World,
        feed: &mut dyn FnMut(CameraId, &mut Rig),
    ) -> Option<CameraId> {
        self.choice.keep_if(|id| director.get(id).is_some());
        self.update_with(candidates, frame.game_dt, |camera, settings| {
            let shot = director.preview(camera, frame, world, feed)?;
            Some(settings.judge(&shot, &director[camera], world))
        })
    }

    /// Like [`Self::update`], for a host that looks through cameras in its own way.
    pub fn update_with(
        &mut self,
        candidates: &[Candidate],
        dt: f32,
        mut look: impl FnMut(CameraId, &ShotChoice) -> Option<Verdict>,
    ) -> Option<CameraId> {
        let place = |id| candidates.iter().position(|it| it.camera == id);
        self.verdicts.resize(candidates.len(), None);
        self.choice.keep_if(|id| place(id).is_some());
        let current = self.choice.current().and_then(place);
        let checks = self.settings.checks_per_frame.max(1) as usize;
        let checks = if current.is_some() { checks } else { checks.max(Self::FIRST_LOOK) };
        let (first, count) = (self.next, candidates.len());
        let others = (0..checks.min(count)).map(|step| (first + step) % count);
        for index in others.filter(|index| Some(*index) != current).chain(current) {
            let camera = candidates[index].camera;
            self.verdicts[index] = look(camera, &self.settings).map(|verdict| (camera, verdict));
        }
        self.next = (first + checks) % count.max(1);

        let known = candidates.iter().zip(&self.verdicts).filter_map(|(candidate, verdict)| {
            let (camera, verdict) = verdict.filter(|(camera, _)| *camera == candidate.camera)?;
            let held = self.choice.current() == Some(camera);
            let miss = if held { verdict.miss * CLEARLY_NEARER } else { verdict.miss };
            Some(((verdict.sees, candidate.priority, -miss, held), camera))
        });
        let best = known.reduce(|best, other| if other.0 > best.0 { other } else { best });
        let wanted = best.filter(|((sees, ..), _)| *sees || current.is_none());
        self.choice.update(wanted.map(|(_, camera)| camera), &self.settings.patience, dt)
    }
}

impl ShotChoice {
    /// How well `shot`, which is `rig`'s, shows its subject.
    pub fn judge(&self, shot: &Shot, rig: &Rig, world: &dyn World) -> Verdict {
        let head = rig.tracked().map(|track| track.position + shot.up * self.subject_height);
        let Some(subject) = shot.subject.or(head) else {
            return Verdict { sees: false, miss: f32::MAX };
        };
        let distance = shot.position.distance(subject);
        // A subject that stands on the ground is not hidden by that ground.
        let near_side = subject.move_towards(shot.position, 0.1);
        let sight = Sight { world, thin_width: self.thin_width, up: shot.up };
        let sees = (self.distance_max == 0.0 || distance <= self.distance_max)
            && shot.sees_point(subject)
            && sight.blocker(shot.position, near_side).is_none();
        Verdict { sees, miss: (distance - self.ideal_distance).abs() }
    }
}
