//! `JibSplitScreen`.

use godot::classes::node::InternalMode;
use godot::classes::{
    CanvasLayer, ColorRect, Geometry2D, ICanvasLayer, InputEvent, Line2D, SubViewport, control,
};
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::split::{Divider, DynamicSplit, Layout, MOST_PLAYERS, Split};

use super::nodes_in;
use super::split_seat::Seat;
use crate::clock::{self, Phase, Tick};
use crate::convert::{choices, vec2, vector2};
use crate::director::{Director, homes};
use crate::input::JibInput;
use crate::report;
use crate::resource::{ListVar, elements, resource, show_if};

choices!(Layout: Auto, SideBySide, Stacked);

resource! {
    /// Shares the screen between one to four players, in 2D or 3D. Each gets a viewport, a real
    /// camera and a director of their own, so input, bounds, shake and blends stay apart. The scene
    /// needs no other real camera. Put a shared HUD on a later or higher `CanvasLayer`.
    JibSplitScreen(CanvasLayer): Split = Split::default();
    settings {
        /// How the screen is cut in two. Auto cuts across its longer side. With three players the
        /// first has a whole half.
        #[export(enum = (Auto, SideBySide, Stacked))]
        layout: i32;
        /// Whether two players share one view, which splits along a slanted line as they part.
        /// Their cameras should look the same way, as follow and top-down cameras do.
        #[export]
        dynamic: bool;
        /// How far apart two players may be in one shared view, as a share of the picture.
        #[export(range = (0.1, 0.9, 0.01))]
        spread: f32;
        /// The width of the line between views. 0 has none.
        #[export(range = (0.0, 32.0, 1.0, or_greater, suffix = "px"))]
        line_width: f32;
    }
    fields {
        /// The colour of the line between views.
        #[export(color_no_alpha)]
        #[init(val = Color::from_rgb(0.06, 0.07, 0.1))]
        line_color: Color,
        /// For each player, their virtual camera or a node that has their cameras below it, such
        /// as their character. Set it again when a player joins or leaves, or gains a camera.
        #[export]
        #[var(get, set)]
        #[allow(dead_code)]
        players: ListVar<Gd<Node>>,
        player_list: Array<Option<Gd<Node>>>,
        /// Each player's input settings. With no entry, a player has the gamepad of their own
        /// number, and the first has the keyboard and mouse too.
        #[export]
        #[var(get, set)]
        #[allow(dead_code)]
        inputs: ListVar<Gd<JibInput>>,
        input_list: Array<Option<Gd<JibInput>>>,
        seats: Vec<Seat>,
        /// What shows between panes, and the slanted line.
        lines: Option<(Gd<ColorRect>, Gd<Line2D>)>,
        /// The hashes of `players` and `inputs` when the seats were made.
        seated: Option<[u32; 2]>,
        splitter: DynamicSplit,
        divider: Option<Divider>,
    }
    api {
        /// The screen is cut across its longer side.
        #[constant]
        const LAYOUT_AUTO: i32 = 0;
        /// The screen is cut into left and right.
        #[constant]
        const LAYOUT_SIDE_BY_SIDE: i32 = 1;
        /// The screen is cut into top and bottom.
        #[constant]
        const LAYOUT_STACKED: i32 = 2;

        /// Emitted when the shared view of a `dynamic` screen splits, or merges again.
        #[signal]
        fn split_changed(is_split: bool);

        /// The `JibDirector3D` or `JibDirector2D` of a player, counted from 0. Its parent is their
        /// real camera.
        #[func(gd_self)]
        fn get_director(this: Gd<Self>, player: i64) -> Option<Gd<Node>> {
            Self::seat(this, "get_director", player).map(|seat| seat.director)
        }

        /// The viewport of a player, counted from 0. Add a `CanvasLayer` to it for their own HUD.
        #[func(gd_self)]
        fn get_player_viewport(this: Gd<Self>, player: i64) -> Option<Gd<SubViewport>> {
            Self::seat(this, "get_player_viewport", player).map(|seat| seat.viewport)
        }

        /// The part of the screen that a player's viewport covers. On a `dynamic` screen it is all
        /// of it.
        #[func(gd_self)]
        fn get_player_rect(this: Gd<Self>, player: i64) -> Rect2 {
            Self::seat(this, "get_player_rect", player).map(|seat| seat.area).unwrap_or_default()
        }

        /// Whether more than one view is drawn.
        #[func]
        fn is_split(&self) -> bool {
            if self.is_dynamic() { self.divider.is_some() } else { self.seats.len() > 1 }
        }

        #[func]
        fn get_players(&self) -> AnyArray {
            self.player_list.clone().upcast_any_array()
        }

        #[func]
        fn set_players(&mut self, players: AnyArray) {
            if players.len() > MOST_PLAYERS {
                let problem = format!("holds at most {MOST_PLAYERS}. Nothing was changed.");
                report::error(&self.to_gd(), "players", problem);
            } else if let Some(players) = elements(&self.to_gd(), "players", players) {
                (self.player_list, self.seated) = (players, None);
            }
        }

        #[func]
        fn get_inputs(&self) -> AnyArray {
            self.input_list.clone().upcast_any_array()
        }

        #[func]
        fn set_inputs(&mut self, inputs: AnyArray) {
            if let Some(inputs) = elements(&self.to_gd(), "inputs", inputs) {
                self.input_list = inputs;
            }
        }
    }
}

#[godot_api]
impl ICanvasLayer for JibSplitScreen {
    fn enter_tree(&mut self) {
        self.seated = None;
        let id = self.base().instance_id();
        clock::subscribe(id, Phase::BeforeDirectors, |node, _| Self::arrange(node.cast()));
        clock::subscribe(id, Phase::AfterDirectors, |node, tick| {
            node.cast::<Self>().bind_mut().present(tick);
        });
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        show_if(property, self.core.dynamic, &["spread"]);
        if property.property_name == "layout" {
            property.hint_info.hint_string = "Auto,Side by Side,Stacked".into();
        }
    }

    fn exit_tree(&mut self) {
        clock::unsubscribe(self.base().instance_id());
    }

    #[func(gd_self)]
    fn unhandled_input(this: Gd<Self>, event: Gd<InputEvent>) {
        let seats: Vec<_> = this.bind().seats.iter().filter(|it| it.is_whole()).cloned().collect();
        for mut seat in seats {
            if seat.is_whole() && seat.viewport.is_inside_tree() && seat.push_input(&event) {
                let screen = this.is_instance_valid().then(|| this.get_viewport()).flatten();
                return screen.into_iter().for_each(|mut screen| screen.set_input_as_handled());
            }
        }
    }
}

/// The virtual cameras at and below `node`.
fn cameras_under(node: Gd<Node>) -> Vec<crate::camera::CameraLink> {
    let below = node.find_children_ex("*").owned(false).done();
    std::iter::once(node).chain(below.iter_shared()).filter_map(|it| homes::camera(&it)).collect()
}

impl JibSplitScreen {
    fn is_dynamic(&self) -> bool {
        self.core.dynamic && self.seats.len() == 2
    }

    fn seat(this: Gd<Self>, method: &'static str, player: i64) -> Option<Seat> {
        Self::arrange(this.clone());
        let seat = usize::try_from(player)
            .ok()
            .and_then(|at| this.bind().seats.get(at).filter(|it| it.is_whole()).cloned());
        if seat.is_none() {
            report::error(&this, method, format!("has no player {player} in the tree."));
        }
        seat
    }

    /// Brings the seats up to date with the players and the screen.
    fn arrange(mut this: Gd<Self>) {
        let Some(screen) = this.get_viewport().filter(|_| !crate::in_editor()) else { return };
        Self::seat_players(&mut this);
        let mut this = this.bind_mut();
        let (size, count) = (screen.get_visible_rect().size, this.seats.len());
        let density = screen.get_final_transform().scale();
        let (split, panes) = (this.core, if this.is_dynamic() { 1 } else { count });
        if let Some((back, _)) = &mut this.lines {
            back.set_size(size);
        }
        // Resizing a viewport runs the scripts of any HUD in it.
        let mut seats = this.seats.clone();
        let reentrant = this.base_mut();
        for (player, seat) in seats.iter_mut().enumerate().filter(|(_, seat)| seat.is_whole()) {
            let (screen, gap) = (vec2(size).round().as_uvec2(), split.line_width as u32);
            if let Some(pane) = split.layout.pane(player % panes, panes, screen, gap) {
                let [position, size] = [pane.position, pane.size].map(|it| vector2(it.as_vec2()));
                seat.resize(Rect2::new(position, size), density);
            }
        }
        drop(reentrant);
        this.seats.iter_mut().zip(seats).for_each(|(seat, sized)| seat.area = sized.area);
    }

    /// Adding nodes may run scripts, so nothing is borrowed meanwhile.
    fn seat_players(this: &mut Gd<Self>) {
        let mut state = this.bind_mut();
        let hashes = [state.player_list.hash_u32(), state.input_list.hash_u32()];
        if state.seated.replace(hashes) == Some(hashes) && state.seats.iter().all(Seat::is_whole) {
            return;
        }
        let (players, inputs) =
            (state.player_list.clone().upcast_any_array(), state.input_list.clone());
        let (mut old, lines) = (std::mem::take(&mut state.seats).into_iter(), state.lines.take());
        drop(state);

        let mut node = this.clone().upcast::<Node>();
        let (back, line) = lines.unwrap_or_else(|| {
            let (mut back, mut line) = (ColorRect::new_alloc(), Line2D::new_alloc());
            back.set_mouse_filter(control::MouseFilter::IGNORE);
            back.set_z_index(-1);
            line.set_antialiased(true);
            node.add_child_ex(&back).internal(InternalMode::FRONT).done();
            node.add_child_ex(&line).internal(InternalMode::BACK).done();
            (back, line)
        });
        let players = nodes_in(&players).take(MOST_PLAYERS);
        let casts: Vec<_> = players.map(|it| it.map(cameras_under).unwrap_or_default()).collect();
        if let Some(player) = casts.iter().position(Vec::is_empty) {
            report::warning(&node, "players", format!("has no camera for player {player}."));
        }
        let mut seats = Vec::new();
        for (player, cameras) in casts.iter().enumerate() {
            let first = cameras.first().or(casts.iter().flatten().next());
            let flat = first.is_some_and(|camera| camera.borrow().space.is_flat());
            let mut kept = old.next().filter(Seat::is_whole);
            kept.take_if(|seat| seat.flat != flat).into_iter().for_each(Seat::free);
            let fresh = kept.is_none();
            let mut seat = kept.unwrap_or_else(|| Seat::new(&mut node, player, flat));
            node.get_viewport().iter().for_each(|screen| seat.inherit(screen));
            let input = inputs.get(player).flatten().or_else(|| fresh.then(|| own_input(player)));
            input.iter().for_each(|input| seat.director.set("input", &input.to_variant()));
            for camera in cameras.iter().filter(|camera| camera.borrow().space.is_flat() == flat) {
                camera.edit(|camera| camera.director = Some(seat.director.clone()));
                homes::rehome(camera);
            }
            seats.push(seat);
        }
        old.filter(Seat::is_whole).for_each(Seat::free);
        let mut state = this.bind_mut();
        (state.seats, state.lines) = (seats, Some((back, line)));
    }

    /// Draws what the directors have made.
    fn present(&mut self, tick: &Tick) {
        let Some((mut back, mut line)) = self.lines.clone() else { return };
        if !self.seats.iter().all(Seat::is_whole) {
            return;
        }
        let divider = if self.is_dynamic() { self.draw_together(tick) } else { None };
        if std::mem::replace(&mut self.divider, divider).is_some() != divider.is_some() {
            let node = self.to_gd().upcast();
            crate::later::emit(&node, "split_changed", vec![divider.is_some().to_variant()]);
        }
        back.set_color(self.line_color);
        back.set_visible(self.seats.len() > 1 && !self.is_dynamic());
        line.set_visible(divider.is_some_and(|it| it.strength > 0.0));
        let mut outlines: Vec<_> = self.seats.iter().map(Seat::outline).collect();
        if let Some(divider) = divider {
            let half = divider.second_side(vec2(self.seats[1].area.size)).map(vector2);
            let inside = Geometry2D::singleton().intersect_polygons(&outlines[1], &half.into());
            outlines[1] = inside.get(0).unwrap_or_default();
            line.set_points(&[half[0], half[1]].into());
            line.set_width(self.core.line_width * divider.strength);
            line.set_default_color(self.line_color.with_alpha(divider.strength.sqrt()));
        } else if self.is_dynamic() {
            outlines[1].clear();
        }
        self.seats.iter_mut().zip(&outlines).for_each(|(seat, outline)| seat.show(outline));
    }

    fn draw_together(&mut self, tick: &Tick) -> Option<Divider> {
        let directors = [self.seats[0].link()?, self.seats[1].link()?];
        let view = |director: &mut Director| {
            let own = director.core.live().and_then(|id| director.core.get(id)?.bounds.clone());
            Some((*director.core.shot()?, own.or_else(|| director.core.bounds.clone())))
        };
        let (first, second) = (directors[0].peek(view)??, directors[1].peek(view)??);
        let (mut shots, bounds) = ([first.0, second.0], [first.1.as_ref(), second.1.as_ref()]);
        let divider = self.splitter.update(&mut shots, self.core.spread, bounds);
        for (director, shot) in directors.iter().zip(shots) {
            let tick = Tick { in_physics: director.updates_in_physics(), ..*tick };
            director.peek(|director| director.show(&shot, &tick));
        }
        divider
    }
}

/// The input settings of a player who has no entry in `inputs`.
fn own_input(player: usize) -> Gd<JibInput> {
    let mut input = JibInput::new_gd();
    input.set("gamepad", &(player as i64).to_variant());
    input.set("keyboard_and_mouse", &(player == 0).to_variant());
    input
}
