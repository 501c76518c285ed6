//! Thin Godot classes over the core's settings, whose defaults and validation are the only ones.

use std::sync::atomic::{AtomicU64, Ordering};

use godot::classes::{Curve, Resource};
use godot::meta::GodotType;
use godot::meta::shape::GodotShape;
use godot::obj::Bounds;
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use jibcam::Settings;

use crate::report;

/// Counts edits to any setting. A camera that is awake compares one number in a frame, and reads
/// its resources again only when that differs, however deeply the edited one is nested.
static REVISION: AtomicU64 = AtomicU64::new(1);

pub fn revision() -> u64 {
    REVISION.load(Ordering::Relaxed)
}

pub fn revise() {
    REVISION.fetch_add(1, Ordering::Relaxed);
}

/// Declares a class whose properties are a core type's settings.
///
/// - `settings`: `name: GodotType` is the core field of that name. `=> a.b` names another field,
///   and `, by Converter` another [`Convert`](crate::convert::Convert). A value that the core
///   rejects is reported and dropped.
/// - `resources`: properties that hold resources, which [`Bake`] turns into the core field.
/// - `fields` and `api`: more fields, and more items for the class's primary `impl` block.
///
/// The class gets `fn settings(&self)`, which returns the complete core value.
macro_rules! resource {
    (
        $(#[$($doc:tt)*])*
        $name:ident($base:ident): $core:ty = $initial:expr;
        settings {$(
            $(#[$($meta:tt)*])*
            $field:ident: $kind:ty $(=> $($path:ident).+)? $(, by $by:ty)?;
        )*}
        $(resources {$(
            $(#[$($held_meta:tt)*])*
            $held:ident: $held_kind:ty $(=> $($held_path:ident).+)?;
        )*})?
        $(fields { $($fields:tt)* })?
        $(api { $($api:tt)* })?
    ) => {pastey::paste! {
        $(#[$($doc)*])*
        #[derive(GodotClass)]
        #[class(init, tool, base = $base)]
        pub struct $name {
            $(
                $(#[$($meta)*])*
                #[var(get, set)]
                $field: PhantomVar<$kind>,
            )*
            $($(
                $(#[$($held_meta)*])*
                #[var(set)]
                $held: $held_kind,
            )*)?
            #[init(val = ($initial))]
            core: $core,
            user: std::cell::Cell<Option<InstanceId>>,
            base: Base<$base>,
            $($($fields)*)?
        }

        #[godot_api]
        impl $name {
            $(
                #[func]
                fn [<get_ $field>](&self) -> $kind {
                    type By = $crate::resource::or!($($by)?; $crate::convert::Plain);
                    let value = &$crate::resource::at!(self.core; $($($path).+)?; $field);
                    <By as $crate::convert::Convert<$kind, _>>::to_godot(value)
                }

                #[func]
                fn [<set_ $field>](&mut self, value: $kind) {
                    type By = $crate::resource::or!($($by)?; $crate::convert::Plain);
                    let (given, mut core) = (value.to_variant(), self.core.clone());
                    let value = <By as $crate::convert::Convert<$kind, _>>::to_core(value);
                    let edited = value.map(|value| {
                        $crate::resource::at!(core; $($($path).+)?; $field) = value;
                        core
                    });
                    self.accept(stringify!($field), &given, edited);
                }
            )*
            $($(
                #[func]
                fn [<set_ $held>](&mut self, value: $held_kind) {
                    $crate::resource::Watch::watch(&value, &self.to_gd().upcast());
                    self.$held = value;
                    $crate::resource::announce(&self.base_mut().clone().upcast(), true);
                }
            )*)?
            #[func(gd_self)]
            fn _held_changed(this: Gd<Self>) {
                $crate::resource::announce(&this.upcast(), false);
            }
            $($($api)*)?
        }

        impl $name {
            #[allow(unused_mut, dead_code)]
            pub fn settings(&self) -> $core {
                let mut core = self.core.clone();
                $($(
                    $crate::resource::at!(core; $($($held_path).+)?; $held) =
                        $crate::resource::Bake::bake(&self.$held);
                )*)?
                core
            }

            #[allow(dead_code)]
            fn accept(&mut self, setting: &'static str, given: &Variant, edited: Option<$core>) {
                let (object, user) = (self.to_gd().upcast(), self.user.get());
                if let Some(core) = $crate::resource::checked(user, &object, setting, given, edited) {
                    self.core = core;
                    // While this guard lives, a handler of `changed` may call back in.
                    let _reentrant = self.base_mut();
                    let is_choice = matches!(given.get_type(), VariantType::BOOL | VariantType::INT);
                    $crate::resource::announce(&object, is_choice);
                }
            }
        }

        impl $crate::resource::Held for $name {
            fn held_by(&self, node: InstanceId) {
                self.user.set(Some(node));
            }
        }
    }};
}
pub(crate) use resource;

macro_rules! or {
    (; $fallback:ty) => {
        $fallback
    };
    ($given:ty; $fallback:ty) => {
        $given
    };
}
pub(crate) use or;

macro_rules! at {
    ($root:expr; ; $field:ident) => { $root.$field };
    ($root:expr; $($path:ident).+; $field:ident) => { $root.$($path).+ };
}
pub(crate) use at;

/// A resource that remembers a node that holds it, to name that node in its errors.
pub trait Held {
    fn held_by(&self, node: InstanceId);
}

/// Passes on settings that the core accepts, and otherwise reports why not.
pub fn checked<S: Settings>(
    user: Option<InstanceId>,
    object: &Gd<Object>,
    setting: &'static str,
    given: &Variant,
    edited: Option<S>,
) -> Option<S> {
    let problem = match edited.as_ref().map(S::validate) {
        Some(Ok(())) => return edited,
        Some(Err(error)) => format!("must be between {} and {}, not {given}", error.min, error.max),
        None => format!("cannot be {given}"),
    };
    report::error_in(user, object, setting, format!("{problem}. Nothing was changed."));
    None
}

/// Tells cameras and the editor of an edit. `reshapes` says that other settings may now apply.
pub fn announce(object: &Gd<Object>, reshapes: bool) {
    revise();
    if reshapes && crate::in_editor() {
        object.clone().notify_property_list_changed();
    }
    if let Ok(mut resource) = object.clone().try_cast::<Resource>() {
        resource.emit_changed();
    }
}

/// For `on_validate_property`: hides the named properties unless they apply. They are still saved.
pub fn show_if(property: &mut PropertyInfo, applies: bool, names: &[&str]) {
    if !applies && names.iter().any(|name| property.property_name == *name) {
        let editor = PropertyUsageFlags::EDITOR.ord();
        property.usage = PropertyUsageFlags::from_ord(property.usage.ord() & !editor);
    }
}

/// A held resource as the core's value.
pub trait Bake<C> {
    fn bake(&self) -> C;
}

impl Bake<Option<jibcam::motion::Curve>> for Option<Gd<Curve>> {
    /// The curve's whole domain becomes 0 to 1. One with no points counts as none.
    fn bake(&self) -> Option<jibcam::motion::Curve> {
        let curve = self.as_ref().filter(|curve| curve.get_point_count() > 0)?;
        let (start, end) = (curve.get_min_domain(), curve.get_max_domain());
        let baked = jibcam::motion::Curve::from_fn(|x| curve.sample(start.lerp(end, x)));
        baked.validate().is_ok().then_some(baked)
    }
}

/// A held value whose own edits must count as edits of its holder.
pub trait Watch {
    fn watch(&self, holder: &Gd<Object>);
}

impl<T: Inherits<Resource>> Watch for Option<Gd<T>> {
    fn watch(&self, holder: &Gd<Object>) {
        let Some(mut resource) = self.clone().map(Gd::upcast::<Resource>) else { return };
        let revise = holder.callable("_held_changed");
        if !resource.is_connected("changed", &revise) {
            resource.connect("changed", &revise);
        }
    }
}

/// Arrays hold Jibcam's own resources, which announce their edits themselves.
impl<T: godot::meta::Element> Watch for Array<T> {
    fn watch(&self, _: &Gd<Object>) {}
}

/// Tells a resource which node holds it.
pub fn hold<T>(resource: &Option<Gd<T>>, node: &Gd<Node>)
where
    T: Held + Bounds<Declarer = godot::obj::bounds::DeclUser> + GodotClass,
{
    resource.iter().for_each(|it| it.bind().held_by(node.instance_id()));
}

/// A script's array as a typed one. Scripts may assign an untyped literal, which is copied.
pub fn elements<T: GodotClass>(
    node: &Gd<impl Inherits<Object>>,
    setting: &'static str,
    array: AnyArray,
) -> Option<Array<Option<Gd<T>>>> {
    let copied = || array.iter_shared().map(|it| it.try_to().ok()).collect::<Option<Array<_>>>();
    let typed = array.to_variant().try_to().ok().or_else(copied);
    if typed.is_none() {
        report::error(
            node,
            setting,
            format!("holds only {}s. Nothing was changed.", T::class_id()),
        );
    }
    typed
}

/// Like a `PhantomVar<S>`, but its accessors use the wider type `V`, so
/// that a wrong value reaches our own check and message. Its field is never read, so it needs
/// `#[allow(dead_code)]`.
pub struct ShownAs<S, V>(std::marker::PhantomData<(S, V)>);

impl<S: GodotConvert, V: GodotType> GodotConvert for ShownAs<S, V> {
    type Via = V;

    fn godot_shape() -> GodotShape {
        S::godot_shape()
    }
}

impl<S, V> Default for ShownAs<S, V> {
    fn default() -> Self {
        Self(std::marker::PhantomData)
    }
}

impl<S: GodotConvert, V: GodotType> Export for ShownAs<S, V> {}

// It is always declared with its own accessors, so nothing calls these.
impl<S: GodotConvert, V: GodotType> Var for ShownAs<S, V> {
    type PubType = V;

    fn var_get(_: &Self) -> V {
        unreachable!()
    }

    fn var_set(_: &mut Self, _: V) {}

    fn var_pub_get(_: &Self) -> V {
        unreachable!()
    }

    fn var_pub_set(_: &mut Self, _: V) {}
}

/// A property for one resource that implements the slot trait `D`.
pub type SlotVar<D> = ShownAs<Option<DynGd<Resource, D>>, Option<Gd<Resource>>>;
/// A property for a list of `T`, to which scripts may assign an untyped array.
pub type ListVar<T> = ShownAs<Array<Option<T>>, AnyArray>;
