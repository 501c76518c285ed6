//! Changing camera no sooner and no oftener than a viewer can bear.

use crate::CameraId;
use crate::frame::seconds;
use crate::setting::{LONG, settings};

settings! {
    /// How long a change of camera waits.
    #[derive(Copy)]
    pub struct Patience {
        /// Seconds for which another camera must be wanted before it takes over.
        delay: f32 = 0.2, in (0.0, LONG);
        /// The shortest that a shot lasts, in seconds.
        min_shot_time: f32 = 1.0, in (0.0, LONG);
    }
}

impl Patience {
    /// Changes at once.
    pub const NONE: Self = Self { delay: 0.0, min_shot_time: 0.0 };
}

/// A camera that follows the game's wish, with patience. Give it to a director as a camera's
/// [`stand_in`](crate::director::Role::stand_in).
///
/// ```
/// use jibcam::choose::{Choice, Patience};
/// use jibcam::{Director, Rig};
///
/// let mut director = Director::default();
/// let [walk, sprint] = [(); 2].map(|()| director.add_ranked(Rig::follow(), 0, false));
/// let (by_state, mut choice) = (director.add(Rig::default()), Choice::default());
///
/// // Each frame:
/// let sprinting = true;
/// let wanted = if sprinting { sprint } else { walk };
/// director.role_mut(by_state).unwrap().stand_in =
///     choice.update(Some(wanted), &Patience::default(), 0.016);
///
/// assert_eq!(director.chosen(), Some(sprint));
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct Choice {
    current: Option<CameraId>,
    /// Seconds since `current` took over, and since it was last wanted.
    shown: f32,
    waited: f32,
}

impl Choice {
    /// The camera to show `dt` seconds on. The first is taken at once, and with no wish the
    /// current one stays.
    pub fn update(
        &mut self,
        wanted: Option<CameraId>,
        patience: &Patience,
        dt: f32,
    ) -> Option<CameraId> {
        let content = wanted.is_none() || wanted == self.current;
        self.shown += seconds(dt);
        self.waited = if content { 0.0 } else { self.waited + seconds(dt) };
        let due = self.waited >= patience.delay && self.shown >= patience.min_shot_time;
        if !content && (due || self.current.is_none()) {
            *self = Self { current: wanted, ..Self::default() };
        }
        self.current
    }

    /// The camera to show.
    pub fn current(&self) -> Option<CameraId> {
        self.current
    }

    /// Forgets the current camera unless it is `available`, so that the next wish is met at once.
    pub fn keep_if(&mut self, available: impl FnOnce(CameraId) -> bool) {
        self.current = self.current.filter(|id| available(*id));
    }
}
