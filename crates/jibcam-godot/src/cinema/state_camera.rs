//! `JibStateCamera3D` and `JibStateCamera2D`.

use godot::classes::notify::{CanvasItemNotification, Node3DNotification};
use godot::classes::{AnimationMixer, AnimationNodeStateMachinePlayback, AnimationPlayer};
use godot::prelude::*;
use jibcam::CameraId;
use jibcam::choose::{Choice, Patience};

use super::chooser::{Cast, Rule, chooser_node};
use crate::clock::Tick;
use crate::director::Director;
use crate::report;

/// State machines are followed this far into each other.
const DEEPEST_STATE: usize = 8;

#[derive(Default)]
pub struct ByState {
    settings: Patience,
    source: Option<Gd<AnimationMixer>>,
    machine: GString,
    states: VarDictionary,
    choice: Choice,
}

impl ByState {
    fn source(&self) -> Option<&Gd<AnimationMixer>> {
        self.source.as_ref().filter(|source| source.is_instance_valid())
    }

    /// The current animation, or the current state and each state inside it.
    fn state(&self) -> Vec<String> {
        let Some(source) = self.source() else { return Vec::new() };
        if let Ok(player) = source.clone().try_cast::<AnimationPlayer>() {
            // The getter's type differs between versions of the engine.
            return player
                .get("assigned_animation")
                .to_string()
                .split('/')
                .map(Into::into)
                .collect();
        }
        let mut folder = format!("parameters/{}/", self.machine).replace("//", "/");
        let inner = std::iter::from_fn(|| {
            let playback = source.get(&format!("{folder}playback"));
            let playback = playback.try_to::<Gd<AnimationNodeStateMachinePlayback>>().ok()?;
            let state = playback.get_current_node().to_string();
            folder = format!("{folder}{state}/");
            Some(state)
        });
        inner.take(DEEPEST_STATE).collect()
    }

    /// The camera that `states` gives for the state, or else the one named as its innermost part.
    fn wanted(&self, cast: &Cast) -> Option<usize> {
        let named = |name: &str| {
            let mut names = cast.cameras.iter().map(|camera| camera.node().get_name().to_string());
            names.position(|own| own.eq_ignore_ascii_case(name))
        };
        let parts = self.state();
        let whole = GString::from(&parts.join("/"));
        let listed =
            self.states.iter_shared().find(|(state, _)| whole.matchn_glob(&state.stringify()));
        let listed = listed.and_then(|(_, camera)| named(&camera.to_string()));
        listed.or_else(|| parts.iter().rev().find_map(|part| named(part)))
    }
}

impl Rule for ByState {
    fn choose(
        &mut self,
        cast: &Cast,
        fresh: bool,
        _: &mut Director,
        tick: &Tick,
    ) -> Option<CameraId> {
        self.choice.keep_if(|id| !fresh && cast.candidates.iter().any(|it| it.camera == id));
        let wanted = cast.candidates.get(self.wanted(cast).unwrap_or(0));
        self.choice.update(wanted.map(|it| it.camera), &self.settings, tick.game_dt)
    }
}

macro_rules! state_camera {
    ($name:ident($($classes:tt)*) in $space:expr) => {
        chooser_node! {
            /// Shows the child camera that is named as the current state of an `AnimationTree`, or
            /// the current animation of an `AnimationPlayer`. Any other state shows the first child.
            $name($($classes)*) in $space;
            ByState: Patience = Patience::NONE;
            settings {
                /// Seconds for which a state must last before its camera takes over. 0 does not wait.
                #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
                delay: f32;
                /// The shortest that a shot lasts, in seconds. 0 has no minimum.
                #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "s"))]
                min_shot_time: f32;
            }
            fields {
                /// The `AnimationTree` or `AnimationPlayer` whose state chooses the camera.
                #[export]
                #[var(get, set)]
                source: PhantomVar<Option<Gd<AnimationMixer>>>,
                /// The name of the state machine inside a blend tree. Empty is the tree's root.
                #[export]
                #[var(get, set)]
                state_machine: PhantomVar<GString>,
                /// The name of the child camera for each state that has none of its own name. A
                /// state may use `*` and `?`, and a nested one is written `outer/inner`. The first
                /// match wins.
                #[export]
                #[var(get, set)]
                states: PhantomVar<VarDictionary>,
            }
            api {
                /// The state that it sees now. Empty if there is none.
                #[func]
                fn get_state(&self) -> GString {
                    GString::from(&self.chooser().rule.borrow().state().join("/"))
                }

                #[func]
                fn get_source(&self) -> Option<Gd<AnimationMixer>> {
                    self.chooser().rule.borrow().source().cloned()
                }

                #[func]
                fn set_source(&self, source: Option<Gd<AnimationMixer>>) {
                    self.chooser().rule.borrow_mut().source = source;
                }

                #[func]
                fn get_state_machine(&self) -> GString {
                    self.chooser().rule.borrow().machine.clone()
                }

                #[func]
                fn set_state_machine(&self, name: GString) {
                    self.chooser().rule.borrow_mut().machine = name;
                }

                #[func]
                fn get_states(&self) -> VarDictionary {
                    self.chooser().rule.borrow().states.clone()
                }

                #[func]
                fn set_states(&self, states: VarDictionary) {
                    let is_name = |it: &Variant| [VariantType::STRING, VariantType::STRING_NAME].contains(&it.get_type());
                    if states.iter_shared().all(|(state, camera)| is_name(&state) && is_name(&camera)) {
                        self.chooser().rule.borrow_mut().states = states;
                    } else {
                        report::error(&self.to_gd(), "states", "holds only names. Nothing was changed.");
                    }
                }
            }
        }
    };
}

state_camera!(JibStateCamera3D(Node3D, INode3D, Node3DNotification) in &crate::solid::Solid);
state_camera!(JibStateCamera2D(Node2D, INode2D, CanvasItemNotification) in &crate::flat::Flat);
