//! A blend that is under way.

use glam::Vec3;

use super::ghost::{Coast, Ghost};
use super::route::Route;
use super::{Blend, BlendProgress, CameraId};
use crate::motion::{lerp, smoothstep};
use crate::{Frame, Shot};

/// Seconds in which a ghost comes to rest.
const COAST: f32 = 0.3;
/// Seconds that a reversal takes beyond the time spent on the way out.
const TURNAROUND: f32 = 0.2;

/// What a blend starts from.
#[derive(Debug, Clone, Copy)]
pub(super) enum Source {
    Camera(CameraId),
    Ghost(Coast),
}

/// How a live camera's target moved in this frame.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Stride {
    pub travel: Vec3,
    /// The part of `travel` that comes from moving in steps.
    pub judder: Vec3,
}

#[derive(Debug, Clone)]
pub(super) struct Transition {
    pub source: Source,
    /// The source's latest view.
    pub from: Ghost,
    pub route: Route,
    previous: Option<CameraId>,
    blend: Blend,
    duration: f32,
    elapsed: f32,
    weight: f32,
    /// Whether an easing with an abrupt start is softened, because it interrupts a motion.
    softened: bool,
}

impl Transition {
    /// Starts from `from`, which stays still until [`Self::source`] says otherwise.
    pub fn new(
        from: Ghost,
        previous: Option<CameraId>,
        route: Route,
        blend: Blend,
        duration: f32,
    ) -> Self {
        let source = Source::Ghost(from.release(blend.clock, COAST, None));
        Self {
            source,
            from,
            route,
            previous,
            blend,
            duration,
            elapsed: 0.0,
            weight: 0.0,
            softened: false,
        }
    }

    /// Lets the source coast. `carrier` is the velocity of a target that it goes on following.
    pub fn let_go(&mut self, carrier: Option<Vec3>) {
        self.softened |= self.elapsed == 0.0 && self.blend.weight(0.01).abs() > 0.002;
        self.source =
            Source::Ghost(self.from.release(self.blend.clock, self.coast_time(), carrier));
    }

    fn coast_time(&self) -> f32 {
        COAST.min(self.duration)
    }

    /// The longest that a blend to `camera` may take, if that would reverse this one.
    pub fn reversal_time(&self, camera: CameraId) -> Option<f32> {
        matches!(self.source, Source::Camera(id) if id == camera)
            .then_some(self.elapsed + TURNAROUND)
    }

    pub fn progress(&self) -> BlendProgress {
        BlendProgress {
            from: self.previous,
            time: self.elapsed / self.duration,
            weight: self.weight,
        }
    }

    pub fn warp(&mut self, offset: Vec3) {
        self.from.warp(offset);
    }

    /// The blended shot and its judder, or `None` when the blend is over. `outgoing` is the
    /// source camera's shot and judder.
    pub fn advance(
        &mut self,
        frame: Frame,
        outgoing: Option<(Shot, Vec3)>,
        live: &Shot,
        stride: Stride,
    ) -> Option<(Shot, Vec3)> {
        let dt = frame.dt(self.blend.clock);
        self.elapsed += dt;
        // Sixty steps of a sixtieth add up to a hair under a second.
        if self.elapsed >= self.duration - 1e-4 {
            return None;
        }
        let mut judder = Vec3::ZERO;
        if let Some((shot, own)) = outgoing {
            self.from.observe(&shot, frame, own);
            judder = own;
        } else if let Source::Ghost(coast) = &mut self.source {
            coast.advance(&mut self.from.shot, dt, stride.travel);
            self.from.shot.viewport = frame.viewport;
            judder = if coast.carried { stride.judder } else { judder };
        }
        self.weight = self.blend.weight(self.elapsed / self.duration);
        if self.softened {
            self.weight *= smoothstep(0.0, self.duration / 2.0, self.elapsed);
        }
        let shot = self.route.mix(&self.from.shot, live, self.weight);
        shot.is_usable().then(|| (shot, lerp(judder, stride.judder, self.weight)))
    }
}
