use godot::classes::Curve;
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::director::{BlendPath, BlendRule};
use jibcam::motion::{Ease, Transition};
use jibcam::{Blend, Clock};

use crate::convert::{Convert, Plain, choices, converts};
use crate::director::DirectorLink;
use crate::resource::{Bake, checked, resource, show_if};

choices!(Transition: Linear, Sine, Quint, Quart, Quad, Expo, Elastic, Cubic, Circ, Bounce, Back, Spring);
choices!(Ease: In, Out, InOut, OutIn);
choices!(BlendPath: Auto, Straight, Cylindrical, Spherical);
converts! {
    Plain: bool, Clock, |it| it == Clock::Real, |real| if real { Clock::Real } else { Clock::Game };
}

resource! {
    /// How the view passes from one camera to another. Both cameras keep running meanwhile.
    JibBlend(Resource): Blend = Blend::default();
    settings {
        /// Seconds that the blend takes. 0 cuts.
        #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
        duration: f32;
        /// The average speed, in metres or pixels a second, in place of `duration`. 0 uses the
        /// duration.
        #[export(range = (0.0, 100.0, 0.1, or_greater, suffix = "/s"))]
        speed: f32;
        /// The shape of the easing. It takes `Tween`'s `TRANS_` constants.
        #[export(enum = (Linear, Sine, Quint, Quart, Quad, Expo, Elastic, Cubic, Circ, Bounce, Back, Spring))]
        transition: i32;
        /// Which ends are slow. It takes `Tween`'s `EASE_` constants.
        #[export(enum = (In, Out, InOut, OutIn))]
        ease: i32;
        /// The way that the camera travels. Auto arcs round a subject that both cameras frame,
        /// and otherwise goes straight.
        #[export(enum = (Auto, Straight, Cylindrical, Spherical))]
        route: i32 => path;
        /// Whether the blend runs on through slow motion and a paused tree.
        #[export]
        real_time: bool => clock;
    }
    resources {
        /// Easing that rises from 0 to 1, in place of `transition` and `ease`.
        #[export]
        curve: Option<Gd<Curve>>;
    }
    api {
        /// Spherical if both cameras frame the same subject, and otherwise straight.
        #[constant]
        const ROUTE_AUTO: i32 = 0;
        /// A straight line.
        #[constant]
        const ROUTE_STRAIGHT: i32 = 1;
        /// Round the subject, changing height evenly.
        #[constant]
        const ROUTE_CYLINDRICAL: i32 = 2;
        /// Round and over the subject.
        #[constant]
        const ROUTE_SPHERICAL: i32 = 3;
    }
}

#[godot_api]
impl IResource for JibBlend {
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        show_if(property, self.curve.is_none(), &["transition", "ease"]);
    }
}

impl JibBlend {
    /// The director's default blend with other timing, or `None` after reporting a wrong value.
    pub fn eased(
        director: &DirectorLink,
        duration: f32,
        transition: i32,
        ease: i32,
    ) -> Option<Blend> {
        let usual = director.default_blend().bind().core.clone();
        let easing = Plain::to_core(transition).zip(Plain::to_core(ease));
        let blend = easing.map(|(transition, ease)| Blend {
            duration,
            transition,
            ease,
            speed: 0.0,
            ..usual
        });
        let given = match easing {
            Some(_) => duration.to_variant(),
            None => format!("given transition {transition} with ease {ease}").to_variant(),
        };
        let what = if easing.is_some() { "transition_to's duration" } else { "transition_to" };
        checked(None, &director.node.clone().upcast(), what, &given, blend)
    }
}

impl Bake<Option<Blend>> for Option<Gd<JibBlend>> {
    fn bake(&self) -> Option<Blend> {
        self.as_ref().map(|blend| blend.bind().settings())
    }
}

impl Bake<Blend> for Option<Gd<JibBlend>> {
    fn bake(&self) -> Blend {
        self.as_ref().map_or_else(Blend::cut, |blend| blend.bind().settings())
    }
}

resource! {
    /// The blend for one pair of cameras, in a director's `blend_rules`.
    ///
    /// A rule that names both cameras wins. Then come the incoming camera's `blend_in`, a rule
    /// that names only the incoming camera, one that names only the outgoing camera, one that
    /// names neither, and the director's `default_blend`.
    JibBlendRule(Resource): BlendRule = BlendRule::default();
    settings {
        /// The outgoing camera's node name. Empty means any.
        #[export]
        from: StringName;
        /// The incoming camera's node name. Empty means any.
        #[export]
        to: StringName;
    }
    resources {
        /// The blend to use. With none the view cuts.
        #[export]
        blend: Option<Gd<JibBlend>>;
    }
}
