//! The effect methods that `JibDirector3D` and `JibDirector2D` share.

use godot::prelude::*;
use jibcam::effect::{Glance, Layers, Screen, Shaker};
use jibcam::glam::{Vec3, Vec4};
use jibcam::{Pose, SettingError};

use super::impulse::{self, JibImpulse2D, JibImpulse3D};
use super::runner::Runner;
use super::{time_scale, tuning};
use crate::camera::Tracker;
use crate::director::{Director, DirectorLink};
use crate::flat::JibDirector2D;
use crate::solid::JibDirector3D;
use crate::{convert, report};

/// Reports an argument that the core rejected.
pub fn refuse(node: &Gd<Node>, method: &'static str, error: &SettingError) {
    let SettingError { setting, min, max } = error;
    if node.is_instance_valid() {
        let problem =
            format!("needs its {setting} to be between {min} and {max}. Nothing was changed.");
        report::error(node, method, problem);
    }
}

/// Acts on a director whose settings are up to date, even before its first frame.
pub fn act(link: &DirectorLink, action: impl FnOnce(&mut Director) + 'static) {
    let effects = link.properties.borrow().effects.clone();
    link.edit(move |director| {
        director.effects = effects;
        super::tune(director);
        action(director);
    });
}

/// Changes a director's shake, which needs no help from the scene.
fn shake(
    link: &DirectorLink,
    method: &'static str,
    change: impl FnOnce(&mut Shaker) -> Result<(), SettingError> + 'static,
) {
    link.edit(move |director| {
        let changed = change(&mut director.core.layers.shake);
        changed.unwrap_or_else(|error| refuse(&director.node, method, &error));
    });
}

/// Changes a director's other effects.
fn play(
    link: &DirectorLink,
    method: &'static str,
    change: impl FnOnce(&mut Layers) -> Result<(), SettingError> + 'static,
) {
    act(link, move |director| match change(&mut director.core.layers) {
        Ok(()) => {
            director.addon::<Runner>();
            time_scale::follow(director);
        }
        Err(error) => refuse(&director.node, method, &error),
    });
}

/// Like [`play`], for a change that cannot fail.
fn change(link: &DirectorLink, change: impl FnOnce(&mut Layers) + 'static) {
    play(link, "", |layers| {
        change(layers);
        Ok(())
    });
}

fn focus_on(link: &DirectorLink, subject: &Variant, point: Option<Vec3>, duration: f32, hold: f32) {
    let node = subject.try_to::<Gd<Node>>().ok().filter(|node| node.is_inside_tree());
    let mut tracker = node.and_then(|node| Tracker::new(&node, link.space));
    let at = tracker.as_mut().map(|it| it.drawn(&Default::default()).position);
    let Some(point) = point.or(at) else {
        let space = if link.space.is_flat() { 2 } else { 3 };
        let wanted = format!("a Vector{space}, or a Node{space}D in the tree");
        return report::error(
            &link.node,
            "focus_on",
            format!("needs {wanted}. Nothing was changed."),
        );
    };
    act(link, move |director| {
        let glance = Glance { duration, hold, clock: tuning(director).focus_clock };
        match director.core.layers.focus.turn_to(point, glance) {
            Ok(()) => director.addon::<Runner>().watched = tracker,
            Err(error) => refuse(&director.node, "focus_on", &error),
        }
    });
}

fn rgba(color: Color) -> Vec4 {
    Vec4::new(color.r, color.g, color.b, color.a)
}

fn rgb(color: Vec4) -> Color {
    Color::from_rgb(color.x, color.y, color.z)
}

macro_rules! effect_methods {
    ($director:ident, $impulse:ident, $vector:ident => $convert:expr, shake_for: $distance:expr) => {
        #[godot_api(secondary)]
        impl $director {
            /// Shakes the view. Trauma adds up to 1 and fades by itself, and the shake's strength
            /// is its square. A negative `amount` calms the shake. A `decay` above 0 is the trauma
            /// that this amount loses each second, in place of the `shake` resource's.
            #[func]
            fn add_trauma(&self, amount: f32, #[opt(default = 0.0)] decay: f32) {
                if !report::finite(&self.link.node, "add_trauma", amount.is_finite()) {
                    return;
                }
                if decay == 0.0 {
                    self.link.edit(move |director| director.core.add_trauma(amount));
                } else {
                    shake(&self.link, "add_trauma", move |it| it.add_fading(amount, decay));
                }
            }

            /// All the trauma that there is now, from 0 to 1, for instance to rumble a gamepad.
            #[func]
            fn get_trauma(&self) -> f32 {
                self.link.with("get_trauma", |it| it.core.layers.shake.trauma()).unwrap_or_default()
            }

            /// Adds 0.2 of trauma: a footfall or a small hit.
            #[func]
            fn shake_light(&self) {
                self.add_trauma(Shaker::LIGHT, 0.0);
            }

            /// Adds 0.4 of trauma: a solid hit.
            #[func]
            fn shake_medium(&self) {
                self.add_trauma(Shaker::MEDIUM, 0.0);
            }

            /// Adds 0.7 of trauma: a crash.
            #[func]
            fn shake_heavy(&self) {
                self.add_trauma(Shaker::HEAVY, 0.0);
            }

            /// Adds the most trauma that there can be.
            #[func]
            fn shake_explosion(&self) {
                self.add_trauma(Shaker::EXPLOSION, 0.0);
            }

            /// Shakes the view across by up to `distance`, in metres or pixels, for exactly
            /// `duration` seconds. It fades over the second half.
            #[func]
            fn shake_for(
                &self,
                #[opt(default = $distance)] distance: f32,
                #[opt(default = 0.3)] duration: f32,
            ) {
                shake(&self.link, "shake_for", move |it| it.shake_for(distance, duration));
            }

            /// Holds `trauma`, from 0 to 1, until `stop_shake`. Another call changes the level.
            #[func]
            fn start_shake(&self, #[opt(default = 0.4)] trauma: f32) {
                shake(&self.link, "start_shake", move |it| it.start(trauma));
            }

            /// Lets the shake from `start_shake` die away.
            #[func]
            fn stop_shake(&self) {
                self.link.edit(|director| director.core.layers.shake.stop());
            }

            /// Starts the default impulse at a global position, `scale` times as strong, for every
            /// director that looks at this world.
            #[func]
            fn emit_impulse(&self, position: $vector, #[opt(default = 1.0)] scale: f32) {
                self.emit_custom_impulse(position, None, scale);
            }

            /// Like `emit_impulse`, with an impulse of your own. With null the defaults apply.
            #[func]
            fn emit_custom_impulse(
                &self,
                position: $vector,
                impulse: Option<Gd<$impulse>>,
                #[opt(default = 1.0)] scale: f32,
            ) {
                let at = Pose { position: $convert(position), ..Pose::default() };
                let (link, impulse) = (&self.link, $impulse::or_default(impulse.as_ref()));
                impulse::broadcast(&link.node, link.space, "emit_impulse", at, impulse, scale);
            }

            /// Zooms in to aim, to 50 degrees unless `effects` says otherwise, or back out. The
            /// player's look input slows to match.
            #[func]
            fn set_aiming(&self, aiming: bool) {
                self.link.edit(move |director| director.core.layers.zoom.aiming = aiming);
            }

            /// Whether `set_aiming` is on.
            #[func]
            fn is_aiming(&self) -> bool {
                self.link.with("is_aiming", |it| it.core.layers.zoom.aiming) == Some(true)
            }

            /// Widens the view for a moment, as for an impact: by 15 degrees times `strength`,
            /// unless `effects` says otherwise. A negative strength narrows it.
            #[func]
            fn punch(&self, #[opt(default = 1.0)] strength: f32) {
                play(&self.link, "punch", move |it| it.zoom.punch(strength));
            }

            /// Runs the game at `scale`, from 0 to 1, times its own `Engine.time_scale` for
            /// `duration` real seconds. Of several, the slowest counts. The game's own time scale
            /// comes back afterwards, also if this director leaves the tree.
            #[func]
            fn slow_motion(
                &self,
                #[opt(default = 0.3)] scale: f32,
                #[opt(default = 1.0)] duration: f32,
            ) {
                play(&self.link, "slow_motion", move |it| it.time.slow(scale, duration));
            }

            /// Freezes the game for `duration` real seconds. It is `slow_motion` at a scale of 0.
            #[func]
            fn hit_stop(&self, #[opt(default = 0.08)] duration: f32) {
                play(&self.link, "hit_stop", move |it| it.time.slow(0.0, duration));
            }

            /// Ends this director's slow motion and hit-stop now.
            #[func]
            fn stop_slow_motion(&self) {
                change(&self.link, |it| it.time.stop());
            }

            /// Turns the view to a global position or a node over `duration` seconds; a 2D or
            /// orthographic view pans there. It stays for `hold` seconds, or with 0 until
            /// `release_focus` or until the node leaves the tree, and then comes back.
            #[func]
            fn focus_on(
                &self,
                subject: Variant,
                #[opt(default = Glance::default().duration)] duration: f32,
                #[opt(default = Glance::default().hold)] hold: f32,
            ) {
                let point = subject.try_to::<$vector>().ok().map($convert);
                focus_on(&self.link, &subject, point, duration, hold);
            }

            /// Brings the view back from `focus_on`, in the time that the way out took.
            #[func]
            fn release_focus(&self) {
                change(&self.link, |it| it.focus.release());
            }

            /// Whether the view is on its way to, or holding, what `focus_on` was given.
            #[func]
            fn is_focusing(&self) -> bool {
                self.link.with("is_focusing", |it| it.core.layers.focus.point()).flatten().is_some()
            }

            /// Tints the picture's edge with `color`, at an opacity of `strength` from 0 to 1, and
            /// clears over `duration` real seconds.
            #[func]
            fn damage_vignette(
                &self,
                #[opt(default = Screen::DAMAGE.w)] strength: f32,
                #[opt(default = Screen::BRIEF)] duration: f32,
                #[opt(default = rgb(Screen::DAMAGE))] color: Color,
            ) {
                let tint = rgba(color).with_w(strength * color.a);
                play(&self.link, "damage_vignette", move |it| it.screen.vignette(tint, duration));
            }

            /// Tints the whole picture with `color`, at an opacity of `strength` from 0 to 1, and
            /// clears over `duration` real seconds.
            #[func]
            fn flash(
                &self,
                #[opt(default = 0.8)] strength: f32,
                #[opt(default = Screen::BRIEF)] duration: f32,
                #[opt(default = Color::WHITE)] color: Color,
            ) {
                let tint = rgba(color).with_w(strength * color.a);
                play(&self.link, "flash", move |it| it.screen.flash(tint, duration));
            }

            /// Covers the picture with `color` over `duration` real seconds, until `fade_in`.
            /// `fade_finished` follows.
            #[func]
            fn fade_out(
                &self,
                #[opt(default = Screen::GRADUAL)] duration: f32,
                #[opt(default = Color::BLACK)] color: Color,
            ) {
                let color = rgba(color).truncate();
                play(&self.link, "fade_out", move |it| it.screen.fade_out(color, duration));
            }

            /// Uncovers the picture over `duration` real seconds. To open a scene from black, call
            /// `fade_out(0)` first. `fade_finished` follows.
            #[func]
            fn fade_in(&self, #[opt(default = Screen::GRADUAL)] duration: f32) {
                play(&self.link, "fade_in", move |it| it.screen.fade_in(duration));
            }

            /// Slides in black bars over `duration` real seconds. They crop the picture to
            /// `aspect`, its width over its height, and go at the sides of a wider one.
            #[func]
            fn show_letterbox(
                &self,
                #[opt(default = Screen::GRADUAL)] duration: f32,
                #[opt(default = Screen::WIDESCREEN)] aspect: f32,
            ) {
                play(&self.link, "show_letterbox", move |it| it.screen.letterbox(aspect, duration));
            }

            /// Slides the bars out over `duration` real seconds.
            #[func]
            fn hide_letterbox(&self, #[opt(default = Screen::GRADUAL)] duration: f32) {
                play(&self.link, "hide_letterbox", move |it| it.screen.letterbox(0.0, duration));
            }

            /// Ends every shake, impulse, zoom, slow motion, focus and screen effect at once.
            #[func]
            fn clear_effects(&self) {
                change(&self.link, Layers::clear);
            }
        }
    };
}

effect_methods!(JibDirector3D, JibImpulse3D, Vector3 => convert::vec3, shake_for: 0.1);
effect_methods!(JibDirector2D, JibImpulse2D, Vector2 => convert::from_canvas, shake_for: 6.0);
