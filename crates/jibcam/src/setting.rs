//! Plain-data settings with one default and one valid range each.

use glam::{Vec2, Vec3};

/// The largest length that a setting takes, in world units.
pub const FAR: f32 = 1e7;
/// The longest time that a setting takes, in seconds.
pub const LONG: f32 = 1e5;

/// A setting whose value is outside its range.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{setting} must be between {min} and {max}")]
pub struct SettingError {
    /// The field's name.
    pub setting: &'static str,
    /// The least valid value.
    pub min: f32,
    /// The greatest valid value.
    pub max: f32,
}

/// Settings that can check themselves.
///
/// ```
/// use jibcam::{Lens, Settings};
///
/// let error = Lens { fov: 0.0, ..Lens::default() }.validate().unwrap_err();
/// assert_eq!(error.to_string(), "fov must be between 10 and 170");
/// ```
pub trait Settings {
    /// Names the first value that is out of range or not a number.
    fn validate(&self) -> Result<(), SettingError>;
}

impl<T: Settings> Settings for Option<T> {
    fn validate(&self) -> Result<(), SettingError> {
        self.iter().try_for_each(T::validate)
    }
}

impl<T: Settings> Settings for Vec<T> {
    fn validate(&self) -> Result<(), SettingError> {
        self.iter().try_for_each(T::validate)
    }
}

/// A value whose every component can be held to a range.
pub(crate) trait Ranged {
    fn within(&self, min: f32, max: f32) -> bool;

    fn check(&self, setting: &'static str, min: f32, max: f32) -> Result<(), SettingError> {
        if self.within(min, max) { Ok(()) } else { Err(SettingError { setting, min, max }) }
    }
}

impl Ranged for f32 {
    fn within(&self, min: f32, max: f32) -> bool {
        (min..=max).contains(self)
    }
}

impl Ranged for Vec2 {
    fn within(&self, min: f32, max: f32) -> bool {
        self.extend(min).within(min, max)
    }
}

impl Ranged for Vec3 {
    fn within(&self, min: f32, max: f32) -> bool {
        self.to_array().iter().all(|part| part.within(min, max))
    }
}

/// Declares a settings struct with its `Default` and its validation.
///
/// A field is `name: Type = default;`. After the default, `, in (min, max)` gives a range and
/// `, check validate` validates nested settings.
macro_rules! settings {
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            $(
                $(#[$doc:meta])*
                $field:ident: $kind:ty = $default:expr
                $(, in ($min:expr, $max:expr))? $(, check $nested:ident)?;
            )*
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq)]
        pub struct $name {
            $($(#[$doc])* pub $field: $kind,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $crate::Settings for $name {
            fn validate(&self) -> Result<(), $crate::SettingError> {
                $(
                    $($crate::setting::Ranged::check(&self.$field, stringify!($field), $min, $max)?;)?
                    $($crate::Settings::$nested(&self.$field)?;)?
                )*
                Ok(())
            }
        }
    };
}
pub(crate) use settings;
