//! `JibWeaponView3D`.

mod lighting;
mod overlay;

use godot::classes::node::PhysicsInterpolationMode;
use godot::classes::{AnimationPlayer, Camera3D};
use godot::prelude::*;
use jibcam::body::{Weapon, WeaponState};

use super::director_for;
use crate::clock::{self, Phase, Tick};
use crate::convert::transform;
use crate::director::{Director, homes};
use crate::report;
use crate::resource::resource;
use crate::solid::flush_transforms;
use overlay::Overlay;

resource! {
    /// Draws its children over the main view through a lens of their own, so that a held weapon
    /// never pokes through a wall. They are lit by the scene, and sway and kick together.
    ///
    /// Place the children as if the eye were at this node's parent, looking along -Z. Under a
    /// `JibCamera3D` they show while that camera has the view to itself; elsewhere they always show.
    /// This node is moved in each frame, so animate the children.
    JibWeaponView3D(Node3D): Weapon = Weapon::default();
    settings {
        /// The weapon's field of view in degrees, whatever the main view's is.
        #[export(range = (10.0, 170.0, 0.1, degrees))]
        fov: f32;
        /// Metres to the nearest part of the weapon that is drawn.
        #[export(range = (0.001, 1.0, 0.001, suffix = "m"))]
        near: f32;
        /// The point that sway and kick turn the weapon about, in metres from the eye.
        #[export(range = (-1.0, 1.0, 0.01, or_greater, or_less, hide_slider, suffix = "m"))]
        grip: Vector3;

        /// The share of the view's turn that the weapon trails by. 0 has no sway, and a negative
        /// share leads.
        #[export_group(name = "Sway")]
        #[export(range = (-1.0, 1.0, 0.01))]
        sway: f32;
        /// The most degrees that it sways.
        #[export(range = (0.0, 90.0, 0.1, degrees))]
        sway_limit: f32;
        /// Seconds to make up half of the sway. 0 has no sway.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        sway_half_life: f32;

        /// Metres that a kick of strength 1 drives the weapon back.
        #[export_group(name = "Kick")]
        #[export(range = (0.0, 0.3, 0.001, or_greater, suffix = "m"))]
        kick_back: f32;
        /// Degrees that such a kick raises the muzzle.
        #[export(range = (-90.0, 90.0, 0.1, degrees))]
        kick_angle: f32;
        /// Seconds that a kick takes to go out. 0 is at once.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        kick_time: f32;
        /// Seconds that it takes to come home. 0 is at once.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        return_time: f32;
    }
    fields {
        state: WeaponState,
        /// Made in the first frame, with the transform that the scene gave this node.
        overlay: Option<(Overlay, Transform3D)>,
    }
    api {
        /// Kicks the weapon back and up. Kicks never pile up. To kick the aim too, call the
        /// camera's `add_recoil`.
        #[func]
        fn kick(&mut self, #[opt(default = 1.0)] strength: f32) {
            if report::within(&self.to_gd(), "kick's strength", strength, 0.0, 10.0) {
                self.core.kick(&mut self.state, strength);
            }
        }

        /// Plays an animation from its start, on the first `AnimationPlayer` under this node that
        /// has it and whose parent is not hidden.
        #[func(gd_self)]
        fn play(this: Gd<Self>, animation: StringName) {
            let found = this.find_children_ex("*").type_("AnimationPlayer").owned(false).done();
            let mut players = found.iter_shared().filter_map(|it| it.try_cast::<AnimationPlayer>().ok());
            match players.find(|it| it.has_animation(&animation) && !is_holstered(it)) {
                Some(mut player) => {
                    player.stop_ex().keep_state(true).done();
                    player.play_ex().name(&animation).done();
                }
                None => report::error(&this, "play", format!("found no animation \"{animation}\".")),
            }
        }

        /// The camera that draws the weapon, for finding where a muzzle is on screen. Null before
        /// the first frame.
        #[func]
        fn get_weapon_camera(&self) -> Option<Gd<Camera3D>> {
            self.overlay.as_ref().and_then(|(overlay, _)| overlay.camera())
        }
    }
}

fn is_holstered(player: &Gd<AnimationPlayer>) -> bool {
    let parent = player.get_parent().and_then(|it| it.try_cast::<Node3D>().ok());
    parent.is_some_and(|parent| !parent.is_visible())
}

#[godot_api]
impl INode3D for JibWeaponView3D {
    fn enter_tree(&mut self) {
        clock::subscribe(self.base().instance_id(), Phase::AfterDirectors, Self::frame);
    }

    fn exit_tree(&mut self) {
        clock::unsubscribe(self.base().instance_id());
        if let Some((overlay, rest)) = self.overlay.take() {
            drop(overlay);
            self.base_mut().set_transform(rest);
        }
    }
}

impl JibWeaponView3D {
    fn frame(node: Gd<Node>, tick: &Tick) {
        let (mut this, mut place) = (node.clone().cast::<Self>(), node.clone().cast::<Node3D>());
        // It is taken out, since adding its nodes runs the game's handlers.
        let taken = this.bind_mut().overlay.take();
        let (mut overlay, rest) = taken.unwrap_or_else(|| {
            place.set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
            (Overlay::new(&place), place.get_transform())
        });
        let camera = node.get_parent().and_then(|parent| homes::camera(&parent));
        let seat = camera.as_ref().and_then(|camera| camera.seat());
        let director = match &seat {
            Some((director, _)) => Some(director.clone()),
            None => director_for(&node, None),
        };
        let (weapon, mut state) = (this.bind().core, this.bind().state);
        let dt = if node.can_process() { tick.game_dt } else { 0.0 };
        let show = |director: &mut Director| {
            let alone = |id| director.core.live() == Some(id) && !director.core.is_blending();
            let real = director.real_camera.clone()?.try_cast::<Camera3D>().ok()?;
            let shown = seat.as_ref().is_none_or(|(_, id)| alone(*id)) && real.is_current();
            let steady =
                director.core.steady_shot().filter(|_| shown && place.is_visible_in_tree())?;
            overlay.shade(steady.position, director.world(), dt);
            Some((real, steady.rotation, steady.cut))
        };
        let shown = director.and_then(|director| director.peek(show)?);
        if shown.as_ref().is_none_or(|(.., cut)| *cut) {
            state.snap();
        }
        let held = weapon.update(&mut state, shown.as_ref().map(|it| it.1).unwrap_or_default(), dt);
        overlay.show(shown.as_ref().map(|(real, ..)| real), &weapon);
        match shown {
            Some((real, ..)) => {
                place.set_global_transform(real.get_global_transform() * transform(held) * rest)
            }
            None => state.snap(),
        }
        if tick.late {
            flush_transforms(&node);
        }
        let mut this = this.bind_mut();
        (this.state, this.overlay) = (state, Some((overlay, rest)));
    }
}
