//! Runs every director once in each drawn frame, after the game's nodes and tweens.
//!
//! Tweens advance after every `_process`, so the clock is itself a tween that keeps to the end of
//! the tree's list. That is still before the engine sends the frame's transforms to the renderer,
//! so children of the real camera move with it. The tween ignores the time scale, which gives a
//! repeatable real time even at scale 0.

use std::cell::{Cell, RefCell};

use godot::classes::node::{InternalMode, ProcessMode};
use godot::classes::tween::TweenPauseMode;
use godot::classes::{Engine, SceneTree, Tween, Window};
use godot::prelude::*;

use crate::direct::Direct;
use crate::director::{DirectorLink, homes};
use crate::later;

/// One update's time.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tick {
    /// Grows by one for each update of this kind.
    pub count: u64,
    pub game_dt: f32,
    pub real_dt: f32,
    /// The real seconds of the physics ticks since the last frame.
    pub physics_dt: f32,
    /// Whether physics interpolation applies.
    pub interpolating: bool,
    /// Whether this is a physics tick, in which a director updates if physics has its own thread.
    pub in_physics: bool,
    /// Whether the engine has already sent this frame's transforms to the renderer.
    pub late: bool,
}

/// When in a frame a subscriber is called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    BeforeDirectors,
    AfterDirectors,
}

type Subscriber = (InstanceId, Phase, fn(Gd<Node>, &Tick));

#[derive(Default)]
struct Clock {
    directors: RefCell<Vec<DirectorLink>>,
    subscribers: RefCell<Vec<Subscriber>>,
    engine: RefCell<Option<Hooks>>,
    tick: Cell<Tick>,
    physics_frames: Cell<u64>,
    physics_count: Cell<u64>,
}

struct Hooks {
    godot: Direct<Engine>,
    root: Direct<Window>,
    tree: Direct<SceneTree>,
    node: Gd<JibClock>,
    /// The tween, and its age at the last frame.
    tween: Option<(Gd<Tween>, f64)>,
}

thread_local! {
    static CLOCK: Clock = Clock::default();
}

/// The latest frame's time.
pub fn now() -> Tick {
    CLOCK.with(|clock| clock.tick.get())
}

/// Every director in the tree, in the order in which they entered.
pub fn directors() -> Vec<DirectorLink> {
    CLOCK.with(|clock| clock.directors.borrow().clone())
}

/// Of the directors in the tree that `wanted` picks, the one that entered first.
pub fn find_director(wanted: impl Fn(&DirectorLink) -> bool) -> Option<DirectorLink> {
    CLOCK.with(|clock| clock.directors.borrow().iter().find(|it| wanted(it)).cloned())
}

pub fn add_director(director: DirectorLink) {
    CLOCK.with(|clock| clock.directors.borrow_mut().push(director));
    start();
}

pub fn remove_director(director: &DirectorLink) {
    CLOCK.with(|clock| clock.directors.borrow_mut().retain(|it| it != director));
}

/// Calls `call` with `node` in each frame, paused or not, until [`unsubscribe`] or until it is
/// freed. Nothing is borrowed during the call. In the editor it is never called.
pub fn subscribe(node: InstanceId, phase: Phase, call: fn(Gd<Node>, &Tick)) {
    CLOCK.with(|clock| clock.subscribers.borrow_mut().push((node, phase, call)));
    start();
}

pub fn unsubscribe(node: InstanceId) {
    CLOCK.with(|clock| clock.subscribers.borrow_mut().retain(|(id, ..)| *id != node));
}

pub fn shut_down() {
    CLOCK.with(|clock| {
        drop(clock.directors.take());
        if let Some(hooks) = clock.engine.take().filter(|hooks| hooks.node.is_instance_valid()) {
            hooks.node.free();
        }
    });
}

fn start() {
    let tree = Engine::singleton().get_main_loop().and_then(|it| it.try_cast::<SceneTree>().ok());
    let Some(mut tree) = tree.filter(|_| !crate::in_editor()) else { return };
    let Some(mut root) = tree.get_root() else { return };
    CLOCK.with(|clock| {
        let mut engine = clock.engine.borrow_mut();
        if !engine.as_ref().is_some_and(|hooks| hooks.node.is_instance_valid()) {
            let mut node = JibClock::new_alloc();
            node.set_process_mode(ProcessMode::ALWAYS);
            node.set_process_priority(i32::MAX);
            node.set_physics_process_priority(i32::MAX);
            let hook = |name, call: fn(&Clock)| {
                Callable::from_linked_fn(name, &node, move |_| CLOCK.with(call))
            };
            tree.connect("process_frame", &hook("frame_start", Clock::frame_start));
            tree.connect("physics_frame", &hook("tick_start", Clock::tick_start));
            // The root may be busy adding the scene that holds this director.
            let arguments = vslice![node, false, InternalMode::BACK];
            root.call_deferred("add_child", arguments);
            clock.physics_frames.set(Engine::singleton().get_physics_frames());
            *engine = Some(Hooks {
                godot: Direct(Engine::singleton()),
                root: Direct(root),
                tree: Direct(tree),
                node,
                tween: None,
            });
        }
        engine.iter_mut().for_each(Hooks::keep_last);
    });
}

impl Hooks {
    fn is_last(&self) -> bool {
        let last = self.tree.get_processed_tweens().back();
        self.tween.as_ref().is_some_and(|(tween, _)| last.as_ref() == Some(tween))
    }

    fn is_running(&self) -> bool {
        self.tween.as_ref().is_some_and(|(tween, _)| tween.is_running())
    }

    /// Replaces the tween if another came after it, or if the game stopped it with its own.
    fn keep_last(&mut self) {
        if self.is_last() && self.is_running() {
            return;
        }
        self.stop();
        let Some(mut tween) = self.tree.create_tween() else { return };
        tween.set_pause_mode(TweenPauseMode::PROCESS);
        tween.set_ignore_time_scale();
        let step =
            Callable::from_linked_fn("frame_end", &self.node, |_| CLOCK.with(Clock::frame_end));
        tween.tween_method(&step, &0.0.to_variant(), &1.0.to_variant(), 1e12);
        self.tween = Some((tween, 0.0));
    }

    fn stop(&mut self) {
        if let Some((mut tween, _)) = self.tween.take() {
            tween.kill();
        }
    }
}

impl Clock {
    fn is_idle(&self) -> bool {
        self.directors.borrow().is_empty() && self.subscribers.borrow().is_empty()
    }

    /// Visits each director. A visit may run scripts that add or remove directors.
    fn each(&self, visit: impl Fn(&DirectorLink)) {
        let at = |index: usize| self.directors.borrow().get(index).cloned();
        let mut index = 0;
        while let Some(director) = at(index) {
            visit(&director);
            later::flush();
            // Where the list has shifted, start again: a director skips a tick that it has seen.
            index = if at(index).is_some_and(|it| it == director) { index + 1 } else { 0 };
        }
    }

    fn tick_start(&self) {
        if self.tick.get().interpolating {
            self.directors.borrow().iter().for_each(DirectorLink::before_tick);
        }
    }

    fn frame_start(&self) {
        let ticks = self.engine.borrow().as_ref().map(|hooks| hooks.godot.get_physics_frames());
        if ticks != Some(self.physics_frames.get()) {
            self.directors.borrow().iter().for_each(DirectorLink::after_ticks);
        }
    }

    fn frame_end(&self) {
        let mut engine = self.engine.borrow_mut();
        let Some(hooks) = engine.as_mut() else { return };
        let in_time = hooks.is_last();
        let Some((tween, age)) = &mut hooks.tween else { return };
        let real_dt = tween.get_total_elapsed_time() - *age;
        *age += real_dt;
        let godot = &hooks.godot;
        let physics_frames = godot.get_physics_frames();
        let physics_ticks = physics_frames - self.physics_frames.replace(physics_frames);
        let mut tick = Tick {
            count: self.tick.get().count + 1,
            game_dt: hooks.root.get_process_delta_time() as f32,
            real_dt: real_dt as f32,
            physics_dt: physics_ticks as f32 / godot.get_physics_ticks_per_second() as f32,
            interpolating: hooks.tree.is_physics_interpolation_enabled(),
            in_physics: false,
            late: !in_time,
        };
        if self.is_idle() {
            hooks.stop();
        }
        drop(engine);
        tick.late |= tick.interpolating
            && self.directors.borrow().iter().any(DirectorLink::awaits_interpolation);
        self.tick.set(tick);
        if tick.late {
            Callable::from_fn("run", |_| CLOCK.with(Clock::run)).call_deferred(&[]);
        } else {
            self.run();
        }
    }

    fn run(&self) {
        let tick = self.tick.get();
        later::flush();
        homes::settle();
        self.notify(Phase::BeforeDirectors, &tick);
        self.each(|director| director.update(&tick));
        self.notify(Phase::AfterDirectors, &tick);
    }

    fn run_in_physics(&self, game_dt: f32) {
        if !self.directors.borrow().iter().any(DirectorLink::updates_in_physics) {
            return;
        }
        self.physics_count.set(self.physics_count.get() + 1);
        let real_dt = (Engine::singleton().get_physics_ticks_per_second() as f32).recip();
        let count = self.physics_count.get();
        let tick = Tick { count, game_dt, real_dt, in_physics: true, ..Tick::default() };
        later::flush();
        self.each(|director| director.update(&tick));
    }

    fn notify(&self, phase: Phase, tick: &Tick) {
        if self.subscribers.borrow().is_empty() {
            return;
        }
        let subscribers = self.subscribers.borrow().clone();
        for (id, _, call) in subscribers.into_iter().filter(|it| it.1 == phase) {
            match Gd::<Node>::try_from_instance_id(id) {
                Ok(node) if node.is_inside_tree() => call(node, tick),
                Ok(_) => {}
                Err(_) => unsubscribe(id),
            }
        }
        later::flush();
    }
}

/// The clock's place among the nodes: a hidden child of the root that is processed last.
#[derive(GodotClass)]
#[class(init, internal, base = Node)]
struct JibClock {
    base: Base<Node>,
}

#[godot_api]
impl INode for JibClock {
    fn ready(&mut self) {
        self.base_mut().set_physics_process(crate::solid::is_threaded());
    }

    // Binding `self` would lock a mutex and wake its waiters in every frame.
    #[func(gd_self)]
    fn process(_this: Gd<Self>, _: f64) {
        CLOCK.with(|clock| {
            // Listing the tweens is dear, and a late frame is as good as any without interpolation.
            let Tick { late, interpolating, .. } = clock.tick.get();
            if let Some(hooks) = clock.engine.borrow_mut().as_mut()
                && !clock.is_idle()
                && (late || interpolating || !hooks.is_running())
            {
                hooks.keep_last();
            }
        });
    }

    #[func(gd_self)]
    fn physics_process(_this: Gd<Self>, delta: f64) {
        CLOCK.with(|clock| clock.run_in_physics(delta as f32));
    }
}
