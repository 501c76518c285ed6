//! The player's comfort settings, which hold for the whole game.

use std::sync::Mutex;

use godot::prelude::*;
use jibcam::Comfort;

use crate::resource::checked;

/// A game may load its settings on another thread.
static COMFORT: Mutex<Option<Comfort>> = Mutex::new(None);

/// The player's comfort settings.
pub fn comfort() -> Comfort {
    COMFORT.lock().ok().and_then(|comfort| *comfort).unwrap_or_default()
}

macro_rules! comfort_class {
    ($($(#[$($doc:tt)*])* $name:ident;)*) => {pastey::paste! {
        /// The one place to scale or turn off motion that can make players unwell, for a game's
        /// accessibility menu. It is a singleton that every director obeys at once:
        /// `JibComfort.shake = 0.0`.
        #[derive(GodotClass)]
        #[class(init, singleton)]
        pub struct JibComfort {
            $(
                $(#[$($doc)*])*
                #[var(get, set)]
                $name: PhantomVar<f32>,
            )*
            base: Base<Object>,
        }

        #[godot_api]
        impl JibComfort {
            /// Sets every scale to `amount`, from 0 (no such motion at all) to 1 (the default).
            #[func]
            fn set_all(&self, amount: f32) {
                self.accept("set_all's amount", amount, Comfort { $($name: amount),* });
            }

            $(
                #[func]
                fn [<get_ $name>](&self) -> f32 {
                    comfort().$name
                }

                #[func]
                fn [<set_ $name>](&self, scale: f32) {
                    self.accept(stringify!($name), scale, Comfort { $name: scale, ..comfort() });
                }
            )*
        }
    }};
}

comfort_class! {
    /// Scales every shake, impulse and handheld drift, from 0 (off) to 4.
    shake;
    /// Scales head bob and the landing dip, from 0 (off) to 4.
    head_bob;
    /// Scales the roll of shakes and the strafe tilt, from 0 (off) to 4.
    roll;
    /// Scales punches, the slow-motion dip and zoom by speed, from 0 (off) to 4. The aim zoom stays.
    fov_kick;
    /// Scales the opacity of flashes and of the damage vignette, from 0 (off) to 1.
    flash;
}

impl JibComfort {
    fn accept(&self, setting: &'static str, given: f32, edited: Comfort) {
        let object = self.to_gd().upcast();
        if let Some(edited) = checked(None, &object, setting, &given.to_variant(), Some(edited))
            && let Ok(mut comfort) = COMFORT.lock()
        {
            *comfort = Some(edited);
            crate::resource::revise();
        }
    }
}
