//! A handle for the engine objects that every frame calls.
//!
//! A call through a `Gd` checks twice that the object is alive: as the `Gd` is dereferenced, and in
//! the method. Each check takes a global lock to word an error that it does not need, and together
//! they were half of a follow camera's cost. This handle leaves only the method's check, so a call
//! on a freed object still panics and does not crash.

use std::ops::{Deref, DerefMut};

use godot::obj::{Bounds, bounds};
use godot::prelude::*;

pub struct Direct<T: GodotClass>(pub Gd<T>);

impl<T: GodotClass + Bounds<Declarer = bounds::DeclEngine>> Direct<T> {
    const SAME_LAYOUT: () =
        assert!(size_of::<Gd<T>>() == size_of::<T>() && align_of::<Gd<T>>() == align_of::<T>());

    /// `None` once the object is freed.
    pub fn alive(&self) -> Option<&T> {
        self.0.is_instance_valid().then(|| &**self)
    }
}

impl<T: GodotClass + Bounds<Declarer = bounds::DeclEngine>> Deref for Direct<T> {
    type Target = T;

    fn deref(&self) -> &T {
        let () = Self::SAME_LAYOUT;
        // SAFETY: an engine class is the same `repr(C)` pointer and id as its `Gd`. This is the
        // cast that `Gd`'s own `Deref` makes, in `RawGd::as_upcast_ref`.
        unsafe { &*std::ptr::from_ref(&self.0).cast() }
    }
}

impl<T: GodotClass + Bounds<Declarer = bounds::DeclEngine>> DerefMut for Direct<T> {
    fn deref_mut(&mut self) -> &mut T {
        let () = Self::SAME_LAYOUT;
        // SAFETY: as for `deref`.
        unsafe { &mut *std::ptr::from_mut(&mut self.0).cast() }
    }
}
