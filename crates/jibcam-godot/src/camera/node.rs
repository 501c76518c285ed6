//! The properties, methods and signals that `JibCamera3D` and `JibCamera2D` share.

use godot::prelude::*;

/// `node` as the class that a property holds.
pub fn typed<T: Inherits<Node>>(node: Option<&Gd<Node>>) -> Option<Gd<T>> {
    node.filter(|node| node.is_instance_valid())?.clone().try_cast().ok()
}

/// Declares a camera class over a [`CameraLink`](super::CameraLink) named `link`. `fields` and
/// `api` add what only one space has.
macro_rules! camera_node {
    (
        $(#[$($doc:tt)*])*
        $name:ident($base:ident) in $space:expr;
        director: $director:ident, path: $path:ident, shot: $shot:ident, unit: $unit:literal,
        slots: ($body:ident, $aim:ident, $lens:ident, $effect:ident);
        fields { $($fields:tt)* }
        api { $($api:tt)* }
    ) => {pastey::paste! {
        $(#[$($doc)*])*
        #[derive(GodotClass)]
        #[class(init, tool, base = $base)]
        pub struct $name {
            /// The enabled camera with the highest priority is live. The latest change wins a tie.
            #[export]
            #[var(get, set)]
            priority: PhantomVar<i32>,
            /// Whether this camera competes by priority. `switch_to` reaches a disabled one too.
            #[export]
            #[var(get, set)]
            enabled: PhantomVar<bool>,
            /// The node to follow. Changing it while the camera is live blends over to the new one.
            #[export]
            #[var(get, set)]
            target: PhantomVar<Option<Gd<$base>>>,
            /// The node to look at. Setting it is enough; `aim` refines how.
            #[export]
            #[var(get, set)]
            look_target: PhantomVar<Option<Gd<$base>>>,
            /// What places the camera. With none it stays at this node's own transform.
            #[export]
            #[var(get, set)]
            #[allow(dead_code)]
            body: $crate::resource::SlotVar<dyn $body>,
            /// What turns the camera once it is placed. With none it keeps its body's direction,
            /// or looks straight at `look_target`.
            #[export]
            #[var(get, set)]
            #[allow(dead_code)]
            aim: $crate::resource::SlotVar<dyn $aim>,
            /// How much the camera shows. With none it uses the real camera's own settings.
            #[export]
            #[var(get, set)]
            #[allow(dead_code)]
            lens: $crate::resource::SlotVar<dyn $lens>,
            /// Layers on top of this camera, applied in order.
            #[export]
            #[var(get, set)]
            #[allow(dead_code)]
            effects: $crate::resource::ListVar<DynGd<Resource, dyn $effect>>,
            /// The rail that a rail body travels.
            #[export]
            #[var(get = get_rail_path, set = set_rail_path)]
            path: PhantomVar<Option<Gd<$path>>>,
            /// Seconds into a timed body, such as a rail. Setting it pauses playback there without
            /// a cut, so an `AnimationPlayer` can key it. It is not saved.
            #[var(get, set, hint = RANGE, hint_string = "0,60,0.001,or_greater,suffix:s", usage_flags = [EDITOR])]
            playback_time: PhantomVar<f32>,
            /// A node whose shape confines this camera, in place of the director's `bounds`.
            #[export]
            #[var(get, set)]
            bounds: PhantomVar<Option<Gd<Node>>>,
            /// How the view behaves at the edge of this camera's own `bounds`. With none it stops
            /// dead, and zooms in to fit a small room.
            #[export]
            bounds_edges: Option<Gd<$crate::bounds::JibEdges>>,
            $($fields)*
            /// With no `target`, the camera follows the first node in this group, also one that
            /// spawns late or respawns. Empty follows nobody.
            #[export_group(name = "Finding the Target")]
            #[export]
            #[var(get, set)]
            target_group: PhantomVar<StringName>,
            /// A target that jumps farther than this in one frame makes the camera cut instead of
            /// flying after it. 0 never cuts.
            #[export(range = (0.0, 100.0, 0.1, or_greater, suffix = $unit))]
            #[var(get, set)]
            cut_distance: PhantomVar<f32>,
            /// How the view blends to this camera. With none the director decides.
            #[export_group(name = "Taking Over")]
            #[export]
            #[var(get, set)]
            blend_in: PhantomVar<Option<Gd<$crate::stages::JibBlend>>>,
            /// Whether it takes over with the current view's heading, so that the player's view
            /// does not swing.
            #[export]
            #[var(get, set)]
            adopt_view: PhantomVar<bool>,
            /// The director that shows this camera. With none it is the one in its own viewport.
            #[export]
            #[var(get, set)]
            director: PhantomVar<Option<Gd<$director>>>,
            /// Whether this camera shows a mix of its child cameras, by their `mix_weight`. They
            /// then no longer compete by priority. It mixes up to 16.
            #[export_group(name = "Mixing")]
            #[export]
            #[var(get, set)]
            mix_children: PhantomVar<bool>,
            /// This camera's share of its parent's mix, relative to its siblings'. 0 leaves it out.
            #[export(range = (0.0, 1.0, 0.01, or_greater))]
            #[var(get, set)]
            mix_weight: PhantomVar<f32>,
            #[init(val = $crate::camera::CameraLink::new(base.to_init_gd().upcast(), $space))]
            pub link: $crate::camera::CameraLink,
            base: Base<$base>,
        }

        #[godot_api]
        impl [<I $base>] for $name {
            fn enter_tree(&mut self) {
                self.link.enter_tree();
            }

            fn exit_tree(&mut self) {
                self.link.exit_tree();
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                $crate::editor::camera_warnings(&self.link)
            }

            fn on_validate_property(&self, property: &mut godot::register::info::PropertyInfo) {
                if $crate::in_editor() {
                    self.link.hide_unused(property);
                }
            }
        }

        impl Drop for $name {
            fn drop(&mut self) {
                self.link.dissolve();
            }
        }

        #[godot_api]
        impl $name {
            /// Emitted when this camera becomes the live one, as any blend to it starts.
            #[signal]
            fn became_live();

            /// Emitted when another camera, or none, becomes live in its place.
            #[signal]
            fn stopped_being_live();

            /// Emitted when a timed body starts to play.
            #[signal]
            fn started();

            /// Emitted when a timed body has played to its end.
            #[signal]
            fn finished();

            /// Whether this is its director's live camera.
            #[func]
            fn is_live(&self) -> bool {
                self.link.is_live()
            }

            /// What this camera shows, or would show if it were live. Null without a director.
            #[func]
            fn get_shot(&self) -> Option<Gd<$shot>> {
                self.link.shot("get_shot").map($shot::of)
            }

            /// Turns the camera by degrees: +x right, +y up. It shows in the same frame.
            #[func]
            fn add_look(&self, degrees: Vector2) {
                if degrees.is_finite() || $crate::report::finite(&self.link.node(), "add_look", false) {
                    self.link.with_rig("add_look", |rig| rig.look($crate::convert::vec2(degrees)));
                }
            }

            /// Returns the heading, pitch and zoom to where the body starts them, with a cut.
            #[func]
            fn reset(&self) {
                self.link.with_rig("reset", jibcam::Rig::reset);
            }

            $($api)*

            #[func]
            fn get_priority(&self) -> i32 {
                self.link.borrow().priority
            }

            #[func]
            fn set_priority(&self, priority: i32) {
                self.link.borrow_mut().priority = priority;
                self.link.rerank();
            }

            #[func]
            fn get_enabled(&self) -> bool {
                self.link.borrow().enabled
            }

            #[func]
            fn set_enabled(&self, enabled: bool) {
                self.link.borrow_mut().enabled = enabled;
                self.link.rerank();
            }

            #[func]
            fn get_target(&self) -> Option<Gd<$base>> {
                $crate::camera::node::typed(self.link.borrow().given_target())
            }

            #[func]
            fn set_target(&self, node: Option<Gd<$base>>) {
                self.link.edit(|camera| camera.set_target(node.map(Gd::upcast)));
            }

            #[func]
            fn get_look_target(&self) -> Option<Gd<$base>> {
                $crate::camera::node::typed(self.link.borrow().look_target())
            }

            #[func]
            fn set_look_target(&self, node: Option<Gd<$base>>) {
                self.link.edit(|camera| camera.set_look_target(node.map(Gd::upcast)));
            }

            #[func]
            fn get_body(&self) -> Option<Gd<Resource>> {
                self.link.borrow().body.as_ref().map(|slot| slot.resource.clone())
            }

            #[func]
            fn set_body(&self, body: Option<Gd<Resource>>) {
                self.link.fill("body", $space.slots().body, body, |camera| &mut camera.body);
            }

            #[func]
            fn get_aim(&self) -> Option<Gd<Resource>> {
                self.link.borrow().aim.as_ref().map(|slot| slot.resource.clone())
            }

            #[func]
            fn set_aim(&self, aim: Option<Gd<Resource>>) {
                self.link.fill("aim", $space.slots().aim, aim, |camera| &mut camera.aim);
            }

            #[func]
            fn get_lens(&self) -> Option<Gd<Resource>> {
                self.link.borrow().lens.as_ref().map(|slot| slot.resource.clone())
            }

            #[func]
            fn set_lens(&self, lens: Option<Gd<Resource>>) {
                self.link.fill("lens", $space.slots().lens, lens, |camera| &mut camera.lens);
            }

            #[func]
            fn get_effects(&self) -> AnyArray {
                self.link.borrow().effects.clone().upcast_any_array()
            }

            #[func]
            fn set_effects(&self, effects: AnyArray) {
                if let Some(effects) = $crate::resource::elements(&self.link.node(), "effects", effects) {
                    self.link.edit(|camera| camera.effects = effects);
                }
            }

            // `get_path` is taken by `Node`.
            #[func]
            fn get_rail_path(&self) -> Option<Gd<$path>> {
                $crate::camera::node::typed(self.link.borrow().path())
            }

            #[func]
            fn set_rail_path(&self, path: Option<Gd<$path>>) {
                self.link.edit(|camera| camera.path = path.map(Gd::upcast));
            }

            #[func]
            fn get_playback_time(&self) -> f32 {
                $crate::cinema::playback_time(&self.link)
            }

            #[func]
            fn set_playback_time(&self, seconds: f32) {
                $crate::cinema::set_playback_time(&self.link, seconds);
            }

            #[func]
            fn get_bounds(&self) -> Option<Gd<Node>> {
                self.link.borrow().bounds().cloned()
            }

            #[func]
            fn set_bounds(&self, node: Option<Gd<Node>>) {
                self.link.edit(|camera| camera.set_bounds(node));
            }

            #[func]
            fn get_target_group(&self) -> StringName {
                self.link.borrow().target_group.clone().unwrap_or_default()
            }

            #[func]
            fn set_target_group(&self, group: StringName) {
                self.link.edit(|camera| camera.target_group = Some(group).filter(|it| !it.is_empty()));
            }

            #[func]
            fn get_cut_distance(&self) -> f32 {
                self.link.borrow().cut_distance
            }

            #[func]
            fn set_cut_distance(&self, distance: f32) {
                self.link.edit_checked("cut_distance", distance.to_variant(), |rig| rig.cut_distance = distance);
            }

            #[func]
            fn get_blend_in(&self) -> Option<Gd<$crate::stages::JibBlend>> {
                self.link.borrow().blend_in.clone()
            }

            #[func]
            fn set_blend_in(&self, blend: Option<Gd<$crate::stages::JibBlend>>) {
                $crate::resource::hold(&blend, &self.link.node());
                self.link.edit(|camera| camera.blend_in = blend);
                $crate::resource::revise();
            }

            #[func]
            fn get_adopt_view(&self) -> bool {
                self.link.borrow().adopt_view
            }

            #[func]
            fn set_adopt_view(&self, adopt: bool) {
                self.link.edit(|camera| camera.adopt_view = adopt);
            }

            #[func]
            fn get_director(&self) -> Option<Gd<$director>> {
                $crate::camera::node::typed(self.link.borrow().director.as_ref())
            }

            #[func]
            fn set_director(&self, director: Option<Gd<$director>>) {
                self.link.edit(|camera| camera.director = director.map(Gd::upcast));
                $crate::director::homes::rehome(&self.link);
            }

            #[func]
            fn get_mix_children(&self) -> bool {
                self.link.borrow().mix_children
            }

            #[func]
            fn set_mix_children(&self, mix: bool) {
                self.link.edit(|camera| camera.mix_children = mix);
                self.link.children().iter().for_each($crate::camera::CameraLink::rerank);
                self.link.remix();
            }

            #[func]
            fn get_mix_weight(&self) -> f32 {
                self.link.borrow().mix_weight
            }

            #[func]
            fn set_mix_weight(&self, weight: f32) {
                if $crate::report::within(&self.link.node(), "mix_weight", weight, 0.0, 1e6) {
                    self.link.borrow_mut().mix_weight = weight;
                    self.link.remix_parent();
                }
            }
        }
    }};
}
pub(crate) use camera_node;
