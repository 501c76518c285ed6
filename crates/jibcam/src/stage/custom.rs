//! Stages that a game writes for itself.

use std::fmt::Debug;

use glam::Vec3;

use super::{Context, Stage};
use crate::{SettingError, Settings, Shot};

/// A game's own body, aim or effect.
///
/// ```
/// use jibcam::stage::{Context, Custom, CustomStage};
/// use jibcam::{Rig, Shot};
///
/// #[derive(Debug, Clone)]
/// struct Raise(f32);
///
/// impl CustomStage for Raise {
///     fn update(&mut self, shot: &mut Shot, _: &mut Context) {
///         shot.position.y += self.0;
///     }
///     fn duplicate(&self) -> Box<dyn CustomStage> {
///         Box::new(self.clone())
///     }
/// }
///
/// let rig = Rig::follow().with_effect(Custom::new(Raise(1.0)));
/// ```
pub trait CustomStage: Debug + Send + Sync {
    /// Changes `shot` for this frame. A result that is not finite is dropped.
    fn update(&mut self, shot: &mut Shot, cx: &mut Context);

    /// A copy with the same state, for cloning a director.
    fn duplicate(&self) -> Box<dyn CustomStage>;

    /// See [`Stage::snap`].
    fn snap(&mut self, _shot: &Shot, _cx: &mut Context) {}

    /// See [`Stage::warp`].
    fn warp(&mut self, _offset: Vec3) {}

    /// See [`Stage::adopt`].
    fn adopt(&mut self, _view: &Shot) {}
}

/// Holds a [`CustomStage`] in a rig. The rig runs a copy of it, which is its state.
#[derive(Debug)]
pub struct Custom(Box<dyn CustomStage>);

impl Custom {
    /// Wraps `stage`.
    pub fn new(stage: impl CustomStage + 'static) -> Self {
        Self(Box::new(stage))
    }

    fn running<'a>(&self, state: &'a mut Option<Self>) -> &'a mut dyn CustomStage {
        state.get_or_insert_with(|| self.clone()).0.as_mut()
    }
}

impl Clone for Custom {
    fn clone(&self) -> Self {
        Self(self.0.duplicate())
    }
}

impl Settings for Custom {
    fn validate(&self) -> Result<(), SettingError> {
        Ok(())
    }
}

impl Stage for Custom {
    type State = Option<Self>;

    fn snap(&self, state: &mut Self::State, shot: &Shot, cx: &mut Context) {
        self.running(state).snap(shot, cx);
    }

    fn update(&self, state: &mut Self::State, shot: &mut Shot, cx: &mut Context) {
        let before = *shot;
        self.running(state).update(shot, cx);
        if !shot.is_usable() {
            *shot = before;
        }
    }

    fn warp(&self, state: &mut Self::State, offset: Vec3) {
        self.running(state).warp(offset);
    }

    fn adopt(&self, state: &mut Self::State, view: &Shot) {
        self.running(state).adopt(view);
    }

    fn retuned(&self, state: &mut Self::State) {
        *state = None;
    }
}
