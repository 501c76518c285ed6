//! The properties, methods and signals that `JibDirector3D` and `JibDirector2D` share.

/// Declares a director class over a [`DirectorLink`](super::DirectorLink) named `link`. `offset`
/// is the space's vector type with its conversion; `fields` and `api` add what only one space has.
macro_rules! director_node {
    (
        $(#[$($doc:tt)*])*
        $name:ident in $space:expr;
        camera: $camera:ident, shot: $shot:ident, shake: $shake:literal, offset: $vector:ident => $convert:expr;
        fields { $($fields:tt)* }
        api { $($api:tt)* }
    ) => {pastey::paste! {
        $(#[$($doc)*])*
        #[derive(GodotClass)]
        #[class(init, tool, base = Node)]
        pub struct $name {
            /// The camera that the director shows or is blending to. Setting it is `switch_to`.
            #[var(get, set)]
            live_camera: PhantomVar<Option<Gd<$camera>>>,
            /// The live camera's node name, or empty. Setting it is `switch_to`, and an
            /// `AnimationPlayer` can key it; empty hands back to the priorities. It is not saved.
            #[var(get, set, usage_flags = [EDITOR])]
            live_camera_name: PhantomVar<StringName>,
            /// The blend for a change of camera that has no rule and no `blend_in`. It is never
            /// null: each director starts with its own, of 1 s.
            #[export]
            #[var(get, set)]
            default_blend: PhantomVar<Option<Gd<$crate::stages::JibBlend>>>,
            /// Blends for pairs of cameras, by name.
            #[export]
            #[var(get, set)]
            #[allow(dead_code)]
            blend_rules: $crate::resource::ListVar<Gd<$crate::stages::JibBlendRule>>,
            /// A node whose shape confines every camera that has no `bounds` of its own.
            #[export]
            #[var(get, set)]
            bounds: PhantomVar<Option<Gd<Node>>>,
            /// How the view behaves at the edge of the director's `bounds`. With none it stops
            /// dead, and zooms in to fit a small room.
            #[export]
            bounds_edges: Option<Gd<$crate::bounds::JibEdges>>,
            /// How trauma shakes the view. With none the defaults apply.
            #[var(get, set, hint = RESOURCE_TYPE, hint_string = $shake, usage_flags = [DEFAULT])]
            shake: PhantomVar<Option<Gd<Resource>>>,
            /// The aim zoom, punch, slow motion and screen effects. With none the defaults apply.
            #[var(get, set, hint = RESOURCE_TYPE, hint_string = "JibEffects", usage_flags = [DEFAULT])]
            effects: PhantomVar<Option<Gd<Resource>>>,
            /// Whether the player's mouse, keys and sticks steer the live camera.
            #[export_group(name = "Input")]
            #[export]
            #[var(get, set)]
            input_enabled: PhantomVar<bool>,
            /// Sensitivity, inversion, devices and actions. With none the defaults apply.
            #[export]
            #[var(get = get_input_settings, set = set_input_settings)]
            input: PhantomVar<Option<Gd<$crate::input::JibInput>>>,
            $($fields)*
            #[init(val = $crate::director::DirectorLink::new(base.to_init_gd().upcast(), $space))]
            pub link: $crate::director::DirectorLink,
            base: Base<Node>,
        }

        #[godot_api]
        impl INode for $name {
            fn enter_tree(&mut self) {
                self.link.enter_tree();
            }

            fn exit_tree(&mut self) {
                self.link.exit_tree();
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                $crate::editor::director_warnings(&self.link)
            }

            // Godot reads a class's defaults from an untouched instance, and warns of any that is
            // an object. Such an instance has not made its blend yet, and does not list it.
            fn on_validate_property(&self, property: &mut godot::register::info::PropertyInfo) {
                if property.property_name == "default_blend"
                    && self.link.properties.borrow().default_blend.is_none()
                {
                    property.usage = godot::register::info::PropertyUsageFlags::NONE;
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
            /// Emitted when another camera becomes live. Either may be null.
            #[signal]
            fn camera_changed(from: Option<Gd<$camera>>, to: Option<Gd<$camera>>);

            /// Emitted when a blend starts. Exactly one `blend_ended` follows.
            #[signal]
            fn blend_started(from: Option<Gd<$camera>>, to: Option<Gd<$camera>>);

            /// Emitted when a blend is over. `finished` is false if it was interrupted.
            #[signal]
            fn blend_ended(finished: bool);

            /// Emitted when the view jumps: the first frame, a change with no blend, a teleport.
            #[signal]
            fn cut();

            /// Emitted when the view has arrived where `focus_on` sent it.
            #[signal]
            fn focus_reached();

            /// Emitted when the view is back from `focus_on`.
            #[signal]
            fn focus_ended();

            /// Emitted when a `fade_out` or `fade_in` is complete. One that another replaces emits
            /// nothing.
            #[signal]
            fn fade_finished();

            /// Emitted when the last slow motion or hit-stop has ended.
            #[signal]
            fn slow_motion_ended();

            /// Whether a blend is under way.
            #[func]
            fn is_blending(&self) -> bool {
                self.link.status.borrow().blending
            }

            /// Makes a camera live, given by name or as a node, whatever its priority. It stays
            /// live until the next switch, or until a change of priority puts another on top.
            #[func]
            fn switch_to(&self, camera: Variant) {
                self.link.switch_to("switch_to", camera, None);
            }

            /// Like `switch_to`, with a blend of `duration` seconds; 0 cuts. `transition` and
            /// `ease` take `Tween`'s constants, and are sine in-out unless given.
            #[func]
            fn transition_to(
                &self,
                camera: Variant,
                #[opt(default = 1.0)] duration: f32,
                #[opt(default = 1)] transition: i32,
                #[opt(default = 2)] ease: i32,
            ) {
                if let Some(blend) = $crate::stages::JibBlend::eased(&self.link, duration, transition, ease) {
                    self.link.switch_to("transition_to", camera, Some(blend));
                }
            }

            /// Switches back to the camera that was live before. Returns false if it is gone.
            #[func]
            fn switch_back(&self) -> bool {
                self.link.with("switch_back", |director| director.core.switch_back(None)) == Some(true)
            }

            /// Ends any blend and settles the live camera at once. Call it after a teleport.
            #[func]
            fn snap(&self) {
                self.link.teleport(jibcam::Director::snap);
            }

            /// Shifts the view by `offset` and keeps its motion. Call it in the frame in which
            /// the target goes through a portal or the world's origin moves.
            #[func]
            fn warp(&self, offset: $vector) {
                if $crate::report::finite(&self.link.node, "warp", offset.is_finite()) {
                    self.link.teleport(move |director| director.warp($convert(offset)));
                }
            }

            /// What the last frame showed. Null before the first.
            #[func]
            fn get_shot(&self) -> Option<Gd<$shot>> {
                self.link.with("get_shot", |director| director.core.shot().copied())?.map($shot::of)
            }

            /// The last frame's shot without its shake, for aiming. Null before the first.
            #[func]
            fn get_steady_shot(&self) -> Option<Gd<$shot>> {
                let steady = |director: &mut $crate::director::Director| director.core.steady_shot().copied();
                self.link.with("get_steady_shot", steady)?.map($shot::of)
            }

            /// The director's state as text for a saved game: which camera is live, and each
            /// camera's priority, heading, zoom, stance and playback. It holds no settings.
            #[func]
            fn save_state(&self) -> GString {
                self.link.save_state()
            }

            /// Returns to a state from `save_state`, with a cut. Call it once the scene's cameras
            /// are in the tree. Text that is damaged, from a later release or of other cameras
            /// gives an error and false, and changes nothing.
            #[func]
            fn restore_state(&self, text: GString) -> bool {
                self.link.restore_state(&text)
            }

            $($api)*

            #[func]
            fn get_live_camera(&self) -> Option<Gd<$camera>> {
                $crate::camera::node::typed(self.link.live_node().as_ref())
            }

            #[func]
            fn set_live_camera(&self, camera: Option<Gd<$camera>>) {
                match camera {
                    Some(camera) => self.link.switch_to("live_camera", camera.to_variant(), None),
                    None => self.link.hand_back(),
                }
            }

            #[func]
            fn get_live_camera_name(&self) -> StringName {
                self.link.live_node().map(|node| node.get_name()).unwrap_or_default()
            }

            #[func]
            fn set_live_camera_name(&self, name: StringName) {
                if name.is_empty() {
                    self.link.hand_back();
                } else {
                    self.link.switch_to("live_camera_name", name.to_variant(), None);
                }
            }

            #[func]
            fn get_default_blend(&self) -> Option<Gd<$crate::stages::JibBlend>> {
                Some(self.link.default_blend())
            }

            #[func]
            fn set_default_blend(&self, blend: Option<Gd<$crate::stages::JibBlend>>) {
                $crate::resource::hold(&blend, &self.link.node);
                self.link.set(|it| it.default_blend = blend);
                self.link.default_blend();
            }

            #[func]
            fn get_blend_rules(&self) -> AnyArray {
                self.link.properties.borrow().blend_rules.clone().upcast_any_array()
            }

            #[func]
            fn set_blend_rules(&self, rules: AnyArray) {
                if let Some(rules) = $crate::resource::elements(&self.link.node, "blend_rules", rules) {
                    self.link.set(|it| it.blend_rules = rules);
                }
            }

            #[func]
            fn get_bounds(&self) -> Option<Gd<Node>> {
                $crate::camera::node::typed(self.link.properties.borrow().bounds.as_ref())
            }

            #[func]
            fn set_bounds(&self, node: Option<Gd<Node>>) {
                self.link.set(|it| it.bounds = node);
            }

            #[func]
            fn get_shake(&self) -> Option<Gd<Resource>> {
                self.link.properties.borrow().shake.clone()
            }

            #[func]
            fn set_shake(&self, shake: Option<Gd<Resource>>) {
                if self.link.admits("shake", $shake, &shake) {
                    self.link.set(|it| it.shake = shake);
                }
            }

            #[func]
            fn get_effects(&self) -> Option<Gd<Resource>> {
                self.link.properties.borrow().effects.clone()
            }

            #[func]
            fn set_effects(&self, effects: Option<Gd<Resource>>) {
                if self.link.admits("effects", "JibEffects", &effects) {
                    self.link.set(|it| it.effects = effects);
                }
            }

            #[func]
            fn get_input_enabled(&self) -> bool {
                self.link.properties.borrow().input_enabled
            }

            #[func]
            fn set_input_enabled(&self, enabled: bool) {
                self.link.set(|it| it.input_enabled = enabled);
            }

            #[func]
            fn get_input_settings(&self) -> Option<Gd<$crate::input::JibInput>> {
                self.link.properties.borrow().input.clone()
            }

            #[func]
            fn set_input_settings(&self, input: Option<Gd<$crate::input::JibInput>>) {
                $crate::resource::hold(&input, &self.link.node);
                self.link.set(|it| it.input = input);
            }
        }
    }};
}
pub(crate) use director_node;
