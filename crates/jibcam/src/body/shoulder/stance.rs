//! The named ways of holding a shoulder camera.

use glam::Vec3;

use crate::Lens;
use crate::setting::{FAR, settings};

settings! {
    /// One way of holding a shoulder camera.
    ///
    /// ```
    /// use jibcam::body::{Shoulder, Stance};
    /// use jibcam::glam::Vec3;
    ///
    /// let mut shoulder = Shoulder::default();
    /// let offset = Vec3::new(0.7, 1.1, 2.4);
    /// shoulder.stances.push(Stance { name: "crouch".into(), offset, ..Stance::default() });
    /// ```
    pub struct Stance {
        /// What the game calls it.
        name: String = String::new();
        /// Where the camera sits when it looks level: right of, above and behind the target.
        offset: Vec3 = Vec3::new(0.8, 1.8, 3.0), in (-FAR, FAR);
        /// Field of view in degrees with a 75-degree lens. Another lens scales it in proportion.
        fov: f32 = 75.0, in (Lens::MIN_FOV, Lens::MAX_FOV);
        /// Scales the player's look input.
        sensitivity: f32 = 1.0, in (0.0, 100.0);
        /// Whether the character should face the view, and not its travel.
        face_view: bool = false;
    }
}

impl Stance {
    /// The stances `normal`, `aim` and `sprint`.
    pub fn usual() -> Vec<Self> {
        let named = |name: &str| Self { name: name.into(), ..Self::default() };
        let (close, far) = (Vec3::new(0.5, 1.6, 1.5), Vec3::new(0.0, 2.0, 4.0));
        vec![
            named("normal"),
            Self { offset: close, fov: 50.0, sensitivity: 0.6, face_view: true, ..named("aim") },
            Self { offset: far, fov: 85.0, ..named("sprint") },
        ]
    }

    /// The usual stances and then `own`. One of `own` replaces an earlier one of its name.
    pub fn usual_and(own: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut stances = Self::usual();
        for stance in own {
            match stances.iter_mut().find(|other| other.name == stance.name) {
                Some(other) => *other = stance,
                None => stances.push(stance),
            }
        }
        stances
    }
}

/// No stance has this name.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no stance named {0:?}")]
pub struct UnknownStance(pub String);
