//! What the nodes share that compete as one camera and show one of their child cameras.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use godot::prelude::*;
use jibcam::CameraId;
use jibcam::choose::Candidate;

use crate::camera::CameraLink;
use crate::clock::Tick;
use crate::director::{Addon, Director, WeakDirector};
use crate::report;

/// A way to choose among child cameras.
pub trait Rule {
    /// `fresh` says that the last choice is out of date, so that this one should not wait.
    fn choose(
        &mut self,
        cast: &Cast,
        fresh: bool,
        director: &mut Director,
        tick: &Tick,
    ) -> Option<CameraId>;
}

/// The enabled child cameras of one director.
#[derive(Default)]
pub struct Cast {
    pub candidates: Vec<Candidate>,
    pub cameras: Vec<CameraLink>,
}

/// Choosing may run a child's script stage, which may do anything to the node. So all that the node
/// touches meanwhile is outside the cells that are then borrowed.
pub struct Chooser<R: ?Sized> {
    pub link: CameraLink,
    /// Whether its children have changed since they were listed.
    pub stale: Cell<bool>,
    enlisted: RefCell<WeakDirector>,
    state: RefCell<State>,
    pub rule: RefCell<R>,
}

#[derive(Default)]
struct State {
    children: Vec<CameraLink>,
    cast: Cast,
    /// The target that it last gave to children that had none.
    lent: Option<InstanceId>,
    /// The last of its director's updates in which it chose.
    ran: Option<u64>,
    warned: bool,
}

impl<R: Default> Chooser<R> {
    pub fn new(link: CameraLink) -> Rc<Self> {
        let (enlisted, state, rule) = Default::default();
        Rc::new(Self { link, stale: Cell::new(true), enlisted, state, rule })
    }
}

/// Has the chooser's director run it before each update.
pub fn enlist(chooser: Rc<Chooser<dyn Rule>>) {
    let Some((director, _)) = chooser.link.seat() else { return };
    if chooser.enlisted.replace(director.downgrade()).upgrade().as_ref() != Some(&director) {
        let chooser = Rc::downgrade(&chooser);
        director.edit(move |director| director.addon::<Choosers>().all.push(chooser));
    }
}

#[derive(Default)]
struct Choosers {
    all: Vec<Weak<Chooser<dyn Rule>>>,
    updates: u64,
}

impl Addon for Choosers {
    fn before(&mut self, director: &mut Director, tick: &Tick) {
        let link = director.link();
        self.all.retain(|it| {
            it.upgrade().is_some_and(|it| it.enlisted.borrow().upgrade().as_ref() == Some(&link))
        });
        self.updates += 1;
        // One chooser may pick another, so they run from the outermost in.
        for depth in 0.. {
            let Some(id) = director.core.chain_of_choice().nth(depth) else { break };
            let seat = Some((link.clone(), id));
            let mut choosers = self.all.iter().filter_map(Weak::upgrade);
            let Some(chooser) = choosers.find(|it| it.link.seat() == seat) else { break };
            chooser.run(id, self.updates, director, tick);
        }
    }
}

impl Chooser<dyn Rule> {
    fn run(&self, id: CameraId, update: u64, director: &mut Director, tick: &Tick) {
        let state = &mut *self.state.borrow_mut();
        let was_awake = state.ran.replace(update) == Some(update - 1);
        if self.stale.take() {
            state.children = self.link.children();
        }
        state.list_cast(self.link.borrow().target(), director);
        if state.cast.cameras.is_empty() && !std::mem::replace(&mut state.warned, true) {
            report::warning(&self.link.node(), "its children", "include no enabled camera.");
        }
        let fresh = !was_awake || director.core.is_snapping();
        let choice = self.rule.borrow_mut().choose(&state.cast, fresh, director, tick);
        director.core.role_mut(id).into_iter().for_each(|role| role.stand_in = choice);
    }
}

impl State {
    fn list_cast(&mut self, target: Option<&Gd<Node>>, director: &Director) {
        let home = director.link();
        let lent = std::mem::replace(&mut self.lent, target.map(Gd::instance_id));
        self.cast.candidates.clear();
        self.cast.cameras.clear();
        for child in &self.children {
            let Some((_, camera)) = child.seat().filter(|(seat, _)| *seat == home) else {
                continue;
            };
            let mut state = child.borrow_mut();
            let own = state.target().map(Gd::instance_id);
            if own != self.lent && (own.is_none() || own == lent) && state.target_group.is_none() {
                state.set_target(target.cloned());
            }
            if state.enabled {
                self.cast.candidates.push(Candidate { camera, priority: state.priority });
                self.cast.cameras.push(child.clone());
            }
        }
    }
}

/// Declares such a node: `resource!` with a `chooser` field whose rule has `settings`.
macro_rules! chooser_node {
    (
        $(#[$($doc:tt)*])*
        $name:ident($base:ident, $virtuals:ident, $notice:ident) in $space:expr;
        $rule:ty: $core:ty = $initial:expr;
        settings { $($settings:tt)* }
        fields { $($fields:tt)* }
        api { $($api:tt)* }
    ) => {
        $crate::resource::resource! {
            $(#[$($doc)*])*
            $name($base): $core = $initial;
            settings { $($settings)* }
            fields {
                $($fields)*
                /// Whom its child cameras follow, if they have no `target` of their own.
                #[export]
                #[var(get, set)]
                target: PhantomVar<Option<Gd<$base>>>,
                /// It competes with other cameras by this priority, in place of its children.
                #[export]
                #[var(get, set)]
                priority: PhantomVar<i32>,
                /// Whether it competes by priority.
                #[export]
                #[var(get, set)]
                enabled: PhantomVar<bool>,
                chooser: std::cell::OnceCell<std::rc::Rc<$crate::cinema::chooser::Chooser<$rule>>>,
            }
            api {
                $($api)*

                #[func]
                fn get_target(&self) -> Option<Gd<$base>> {
                    $crate::camera::node::typed(self.link().borrow().target())
                }

                #[func]
                fn set_target(&self, node: Option<Gd<$base>>) {
                    self.link().edit(|camera| camera.set_target(node.map(Gd::upcast)));
                }

                #[func]
                fn get_priority(&self) -> i32 {
                    self.link().borrow().priority
                }

                #[func]
                fn set_priority(&self, priority: i32) {
                    self.link().borrow_mut().priority = priority;
                    self.link().rerank();
                }

                #[func]
                fn get_enabled(&self) -> bool {
                    self.link().borrow().enabled
                }

                #[func]
                fn set_enabled(&self, enabled: bool) {
                    self.link().borrow_mut().enabled = enabled;
                    self.link().rerank();
                }
            }
        }

        impl $name {
            fn chooser(&self) -> &std::rc::Rc<$crate::cinema::chooser::Chooser<$rule>> {
                self.chooser.get_or_init(|| {
                    let link = $crate::camera::CameraLink::new(self.to_gd().upcast(), $space);
                    $crate::cinema::chooser::Chooser::new(link)
                })
            }

            fn link(&self) -> $crate::camera::CameraLink {
                self.chooser().link.clone()
            }

            fn on_frame(node: Gd<Node>, _: &$crate::clock::Tick) {
                node.cast::<Self>().bind().enlist();
            }

            fn enlist(&self) {
                if let Ok(mut rule) = self.chooser().rule.try_borrow_mut() {
                    rule.settings = self.core;
                }
                $crate::cinema::chooser::enlist(self.chooser().clone());
            }
        }

        #[godot_api]
        impl $virtuals for $name {
            fn enter_tree(&mut self) {
                self.chooser().stale.set(true);
                self.link().enter_tree();
                // With physics on its own thread, the director may run before the next frame.
                self.enlist();
                let phase = $crate::clock::Phase::BeforeDirectors;
                $crate::clock::subscribe(self.base().instance_id(), phase, Self::on_frame);
            }

            fn exit_tree(&mut self) {
                $crate::clock::unsubscribe(self.base().instance_id());
                self.link().exit_tree();
            }

            fn on_notification(&mut self, what: $notice) {
                if let (Some(chooser), $notice::CHILD_ORDER_CHANGED) = (self.chooser.get(), what) {
                    chooser.stale.set(true);
                }
            }
        }

        impl Drop for $name {
            fn drop(&mut self) {
                self.chooser.get().iter().for_each(|it| it.link.dissolve());
            }
        }
    };
}
pub(super) use chooser_node;
