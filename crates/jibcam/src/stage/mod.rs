//! What every body, aim and effect is: settings, plus state that they advance each frame.

mod custom;

use std::fmt::Debug;

use glam::Vec3;

use crate::body::Path;
use crate::bounds::Bounds;
use crate::group::Group;
use crate::input::{Controls, InputKind};
use crate::look::Look;
use crate::{Frame, Settings, Shot, Track, World};
pub use custom::{Custom, CustomStage};

/// Everything that a stage may read in one frame.
pub struct Context<'a> {
    /// The frame. No time passes in one in which the camera settles.
    pub frame: Frame,
    /// Whom the camera follows.
    pub target: Option<&'a Track>,
    /// Whom it looks at.
    pub look_target: Option<&'a Track>,
    /// The members, where the target is a group.
    pub group: &'a Group,
    /// What a rail travels.
    pub path: &'a Path,
    /// The player's input.
    pub controls: &'a Controls,
    /// The rig's yaw and pitch, for a body that the player steers.
    pub look: &'a mut Look,
    /// What confines the camera.
    pub bounds: Option<&'a Bounds>,
    /// What blocks it.
    pub world: &'a dyn World,
}

/// What a rig needs to know about a kind of stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Traits {
    /// It can do nothing without a target. The rig holds its last shot while it has none.
    pub needs_target: bool,
    /// A body that makes its own use of the look target, so the rig adds no aim for it.
    pub aims: bool,
    /// An effect that changes the framing, so it runs before bounds and avoidance.
    pub frames: bool,
    /// The input that it listens to.
    pub input: InputKind,
}

impl Traits {
    /// A stage that asks for nothing.
    pub const PLAIN: Self =
        Self { needs_target: false, aims: false, frames: false, input: InputKind::None };
    /// A stage that follows a target.
    pub const FOLLOWS: Self = Self { needs_target: true, ..Self::PLAIN };
}

/// One step of a rig. It is implemented on the settings, which never change by themselves.
pub trait Stage: Settings + Clone + Debug {
    /// What it remembers between frames. It must stay valid under any change of the settings.
    type State: Clone + Debug + Default;

    /// What the rig needs to know about it.
    fn traits(&self) -> Traits {
        Traits::PLAIN
    }

    /// Settles, as if the target had always moved as it does now. `update` follows with the same
    /// shot and no time passing. What the player chose, such as zoom, is kept.
    fn snap(&self, _state: &mut Self::State, _shot: &Shot, _cx: &mut Context) {}

    /// Changes `shot` for this frame. It must not allocate.
    fn update(&self, state: &mut Self::State, shot: &mut Shot, cx: &mut Context);

    /// For a body: mends its framing after bounds and avoidance have moved `shot`.
    fn reframe(&self, _shot: &mut Shot, _cx: &Context) {}

    /// Shifts every remembered world position.
    fn warp(&self, _state: &mut Self::State, _offset: Vec3) {}

    /// Takes over from `view`, just before `snap`. The rig has already adopted its heading.
    fn adopt(&self, _state: &mut Self::State, _view: &Shot) {}

    /// Drops whatever the state derived from earlier settings.
    fn retuned(&self, _state: &mut Self::State) {}

    /// Visits what a saved game keeps, to read or to write it. Names must never change, and
    /// `update` must cope with any finite value.
    fn memory(&self, _state: &mut Self::State, _visit: &mut dyn FnMut(&'static str, &mut f32)) {}
}

/// A stage's settings with its state.
#[derive(Debug, Clone, Default)]
pub struct Running<S: Stage> {
    /// May be changed at any time.
    pub settings: S,
    /// What the stage remembers.
    pub state: S::State,
}

impl<S: Stage> From<S> for Running<S> {
    fn from(settings: S) -> Self {
        Self { settings, state: S::State::default() }
    }
}

/// Declares an enum of stages. Each variant is named for its settings type; `Custom` is added.
macro_rules! stages {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident,)* }) => {
        $crate::stage::stages! {
            @all $(#[$meta])* $name {
                $($(#[$doc])* $variant($variant),)*
                /// A stage of the game's own.
                Custom($crate::stage::Custom),
            }
        }
    };
    (@all $(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident($kind:ty),)* }) => {
        $(#[$meta])*
        #[derive(Debug, Clone)]
        // A rig holds one, and a box would cost an indirection in every frame.
        #[allow(clippy::large_enum_variant)]
        pub enum $name {
            $($(#[$doc])* $variant($crate::stage::Running<$kind>),)*
        }

        $(impl From<$kind> for $name {
            fn from(settings: $kind) -> Self {
                Self::$variant(settings.into())
            }
        })*

        impl $crate::Settings for $name {
            fn validate(&self) -> Result<(), $crate::SettingError> {
                match self { $(Self::$variant(it) => it.settings.validate(),)* }
            }
        }

        const _: () = {
            use $crate::Shot;
            use $crate::stage::{Context, Stage, Traits};

            impl $name {
                /// What the rig needs to know about it.
                pub fn traits(&self) -> Traits {
                    match self { $(Self::$variant(it) => it.settings.traits(),)* }
                }

                /// The name of its variant. Saved games hold it, so it never changes.
                pub fn kind(&self) -> &'static str {
                    match self { $(Self::$variant(_) => stringify!($variant),)* }
                }

                /// Takes `other`'s settings. Returns true if it is the same kind of stage, which
                /// keeps its state.
                pub fn retune(&mut self, other: Self) -> bool {
                    match (self, other) {
                        $((Self::$variant(it), Self::$variant(new)) => {
                            it.settings = new.settings;
                            it.settings.retuned(&mut it.state);
                        })*
                        (it, new) => {
                            *it = new;
                            return false;
                        }
                    }
                    true
                }

                pub(crate) fn run(&mut self, settle: bool, shot: &mut Shot, cx: &mut Context) {
                    match self {
                        $(Self::$variant(it) => {
                            if settle {
                                it.settings.snap(&mut it.state, shot, cx);
                            }
                            it.settings.update(&mut it.state, shot, cx);
                        })*
                    }
                }

                #[allow(dead_code)] // Only bodies are asked.
                pub(crate) fn reframe(&self, shot: &mut Shot, cx: &Context) {
                    match self { $(Self::$variant(it) => it.settings.reframe(shot, cx),)* }
                }

                pub(crate) fn warp(&mut self, offset: glam::Vec3) {
                    match self { $(Self::$variant(it) => it.settings.warp(&mut it.state, offset),)* }
                }

                pub(crate) fn adopt(&mut self, view: &Shot) {
                    match self { $(Self::$variant(it) => it.settings.adopt(&mut it.state, view),)* }
                }

                pub(crate) fn forget(&mut self) {
                    match self { $(Self::$variant(it) => it.state = Default::default(),)* }
                }

                /// Visits what a saved game keeps, to read or to write it.
                pub fn memory(&mut self, visit: &mut dyn FnMut(&'static str, &mut f32)) {
                    match self { $(Self::$variant(it) => it.settings.memory(&mut it.state, visit),)* }
                }
            }
        };
    };
}
pub(crate) use stages;
