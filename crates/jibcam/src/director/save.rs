//! A director's state for a saved game.
//!
//! It holds what the player and the game chose: ranks, headings, zoom, stances and playback. It
//! holds no settings, which belong to the scene, and no motion: a restored director settles.

use std::collections::{BTreeMap, HashMap};

use glam::{Quat, Vec2};

use super::{CameraId, Director};

/// A director's state. With the `serde` feature it can be written in any format.
///
/// ```
/// use jibcam::glam::Vec2;
/// use jibcam::{Director, Rig};
///
/// let mut director = Director::default();
/// let camera = director.add(Rig::third_person());
/// let key = |_| String::from("player");
/// director[camera].set_look(Vec2::new(90.0, 0.0));
///
/// let saved = director.save(key);
/// director[camera].set_look(Vec2::ZERO);
/// director.restore(&saved, key).unwrap();
/// assert_eq!(director[camera].angles.degrees().x, 90.0);
/// ```
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SavedState {
    /// The format's version: [`SavedState::VERSION`] when written.
    pub version: u32,
    /// In the order in which their ranks last changed, which breaks ties.
    cameras: Vec<SavedCamera>,
    /// The key of the camera that the game switched to.
    switched: Option<String>,
    /// The keys of the cameras that playback holds live, the latest last.
    playing: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct SavedCamera {
    key: String,
    priority: i32,
    enabled: bool,
    /// The kind of its body, or empty.
    body: String,
    /// Yaw and pitch in degrees, and the rotation that they are measured in.
    look: Option<([f32; 2], [f32; 4])>,
    memory: BTreeMap<String, f32>,
}

/// Why a saved state was refused. Nothing was changed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    /// It was written by a later release, or by none.
    #[error("it has format version {0}, and this release reads version {n}", n = SavedState::VERSION)]
    Version(u32),
    /// The director has no camera with this key.
    #[error("it has a camera {0:?}, which this director has not")]
    MissingCamera(String),
    /// The camera with this key has another kind of body now.
    #[error("its camera {0:?} had another kind of body")]
    OtherBody(String),
    /// The camera with this key is listed twice, or has numbers that cannot be right.
    #[error("its camera {0:?} is damaged")]
    Damaged(String),
}

impl SavedState {
    /// The version that this release writes.
    pub const VERSION: u32 = 1;

    /// Refuses a version that this release cannot read. A host can ask before it parses the rest.
    pub fn check_version(version: u32) -> Result<(), RestoreError> {
        if version == Self::VERSION { Ok(()) } else { Err(RestoreError::Version(version)) }
    }
}

impl SavedCamera {
    fn is_sound(&self) -> bool {
        let look_is_sound = self.look.is_none_or(|(degrees, frame)| {
            degrees.iter().all(|it| it.abs() < 1e4) && Quat::from_array(frame).is_normalized()
        });
        look_is_sound && self.memory.values().all(|value| value.is_finite())
    }
}

impl Director {
    /// Its state. `key` gives each camera a name of its own that will mean the same camera when
    /// the game is loaded.
    pub fn save(&self, key: impl Fn(CameraId) -> String) -> SavedState {
        let camera = |seat: &super::roster::Seat| {
            let (angles, mut memory) = (&seat.rig.angles, BTreeMap::new());
            if let Some(mut body) = seat.rig.body.clone() {
                body.memory(&mut |name, value| _ = memory.insert(name.to_owned(), *value));
            }
            let degrees = angles.degrees() + seat.rig.controls.look;
            SavedCamera {
                key: key(seat.id),
                priority: seat.priority,
                enabled: seat.enabled,
                body: self.body_kind(seat.id).to_owned(),
                look: angles.placed.then(|| (degrees.to_array(), angles.frame.to_array())),
                memory,
            }
        };
        let (switched, held) = self.roster.overrides();
        let playing = held.iter().filter(|id| self[**id].playhead().is_some());
        SavedState {
            version: SavedState::VERSION,
            cameras: self.roster.by_latest_change().into_iter().map(camera).collect(),
            switched: switched.map(&key),
            playing: playing.map(|id| key(*id)).collect(),
        }
    }

    /// Returns to a saved state, with a cut. Cameras that it does not know are left as they are.
    pub fn restore(
        &mut self,
        saved: &SavedState,
        key: impl Fn(CameraId) -> String,
    ) -> Result<(), RestoreError> {
        SavedState::check_version(saved.version)?;
        let ids: HashMap<_, _> = self.cameras().map(|id| (key(id), id)).collect();
        let find = |key: &String| {
            ids.get(key).copied().ok_or_else(|| RestoreError::MissingCamera(key.clone()))
        };
        let mut cameras = BTreeMap::new();
        for camera in &saved.cameras {
            let id = find(&camera.key)?;
            if self.body_kind(id) != camera.body {
                return Err(RestoreError::OtherBody(camera.key.clone()));
            }
            if cameras.insert(id, camera).is_some() || !camera.is_sound() {
                return Err(RestoreError::Damaged(camera.key.clone()));
            }
        }
        let switched = saved.switched.as_ref().map(find).transpose()?;
        let playing = saved.playing.iter().map(find).collect::<Result<Vec<_>, _>>()?;

        for camera in &saved.cameras {
            self.restore_camera(ids[&camera.key], camera);
        }
        self.roster.drop_overrides();
        switched.into_iter().for_each(|id| self.switch_to(id, None));
        playing.into_iter().for_each(|id| self.hold_while_playing(id, None));
        self.snap();
        Ok(())
    }

    fn restore_camera(&mut self, id: CameraId, saved: &SavedCamera) {
        // Passing through the other state makes this the latest change.
        self.roster.rerank(id, saved.priority, !saved.enabled);
        self.roster.rerank(id, saved.priority, saved.enabled);
        let rig = &mut self[id];
        rig.reset();
        if let Some((degrees, frame)) = saved.look {
            rig.set_look(Vec2::from_array(degrees));
            rig.angles.frame = Quat::from_array(frame);
        }
        if let Some(body) = &mut rig.body {
            body.memory(&mut |name, value| {
                *value = saved.memory.get(name).copied().unwrap_or(*value)
            });
        }
    }

    fn body_kind(&self, id: CameraId) -> &'static str {
        self[id].body.as_ref().map_or("", |body| body.kind())
    }
}
