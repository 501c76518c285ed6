//! The viewfinder's widgets. They only queue what the user asks for.

use godot::classes::control::{FocusMode, LayoutPreset, SizeFlags};
use godot::classes::node::AutoTranslateMode;
use godot::classes::text_server::{AutowrapMode, OverrunBehavior};
use godot::classes::{
    Button, Control, HBoxContainer, HFlowContainer, HSlider, ItemList, Label, MenuButton,
    Texture2D, VBoxContainer,
};
use godot::obj::NewAlloc;
use godot::prelude::*;

use super::inbox::Inbox;
use super::monitor::{Monitor, assign};
use super::picture::JibPicture;
use super::scene;
use crate::inspect::paint::GOOD;

/// The panel's least width, in pixels at an editor scale of 1.
const WIDTH: f32 = 330.0;
/// The most of the panel's height that the picture takes.
const PICTURE_SHARE: f32 = 0.7;

pub enum Request {
    Solo,
    Align,
    Shake,
    /// Blend from the camera of this row.
    Blend(usize),
    Play,
    Seek(f32),
    /// Select the camera of this row.
    Select(usize),
}

/// One of the editor's own icons.
pub fn icon(name: &str) -> Option<Gd<Texture2D>> {
    scene::editor().get_editor_theme()?.get_icon(name, "EditorIcons")
}

/// One camera in the list.
#[derive(PartialEq)]
pub struct Row {
    pub text: String,
    pub live: bool,
    pub shown: bool,
}

pub struct Panel {
    pub root: Gd<Control>,
    pub inbox: Inbox<Request>,
    pub monitor: Monitor,
    pub picture: Gd<JibPicture>,
    pub title: Gd<Label>,
    pub note: Gd<Label>,
    pub solo: Gd<Button>,
    pub guides: Gd<Button>,
    pub align: Gd<Button>,
    pub blend: Gd<MenuButton>,
    pub play: Gd<Button>,
    timeline: Gd<HBoxContainer>,
    slider: Gd<HSlider>,
    clock: Gd<Label>,
    list: Gd<ItemList>,
    rows: Vec<Row>,
}

/// Makes a named control in `parent`.
fn make<T, P>(parent: &Gd<P>, name: &str) -> Gd<T>
where
    T: NewAlloc + Inherits<Node>,
    P: Inherits<Node>,
{
    let control = T::new_alloc();
    control.clone().upcast::<Node>().set_name(name);
    parent.clone().upcast::<Node>().add_child(&control);
    control
}

fn button<T, P>(parent: &Gd<P>, name: &str, tooltip: &str) -> Gd<T>
where
    T: NewAlloc + Inherits<Node> + Inherits<Button>,
    P: Inherits<Node>,
{
    let control = make::<T, P>(parent, name);
    let mut button = control.clone().upcast::<Button>();
    button.set_text(name);
    button.set_tooltip_text(tooltip);
    button.set_flat(false);
    button.set_theme_type_variation("FlatButton");
    button.set_focus_mode(FocusMode::NONE);
    control
}

impl Panel {
    pub fn new(flat: bool) -> Self {
        // A plain control, so that the picture's height never holds the editor's layout open.
        let mut root = Control::new_alloc();
        root.set_name(&scene::class("JibViewfinder", flat));
        root.set_custom_minimum_size(Vector2::RIGHT * WIDTH * scene::editor().get_editor_scale());
        root.set_clip_contents(true);
        root.set_auto_translate_mode(AutoTranslateMode::DISABLED);
        root.hide();
        let monitor = Monitor::new(flat);
        root.add_child(&monitor.viewport);
        let mut column: Gd<VBoxContainer> = make(&root, "Column");
        column.set_anchors_preset(LayoutPreset::FULL_RECT);

        let head: Gd<HBoxContainer> = make(&column, "Head");
        let mut title: Gd<Label> = make(&head, "Title");
        title.set_h_size_flags(SizeFlags::EXPAND_FILL);
        title.set_text_overrun_behavior(OverrunBehavior::TRIM_ELLIPSIS);
        let tip = "Keep this camera in the viewfinder, whatever is selected or has priority.";
        let mut solo: Gd<Button> = button(&head, "Solo", tip);
        let mut guides: Gd<Button> = button(&head, "Guides", "Show thirds and screen zones.");
        solo.set_toggle_mode(true);
        guides.set_toggle_mode(true);
        guides.set_pressed(true);

        let mut picture: Gd<JibPicture> = make(&column, "Picture");
        picture.set_h_size_flags(SizeFlags::SHRINK_CENTER);
        picture.set_clip_contents(true);
        picture.bind_mut().texture = monitor.viewport.get_texture().map(Gd::upcast);

        let timeline: Gd<HBoxContainer> = make(&column, "Timeline");
        let mut play: Gd<Button> = button(&timeline, "Play", "Play or pause this camera's move.");
        play.set_toggle_mode(true);
        let mut slider: Gd<HSlider> = make(&timeline, "Time");
        slider.set_h_size_flags(SizeFlags::EXPAND_FILL);
        slider.set_v_size_flags(SizeFlags::SHRINK_CENTER);
        slider.set_step(0.0);
        let clock = make(&timeline, "Clock");

        let tools: Gd<HFlowContainer> = make(&column, "Tools");
        let align: Gd<Button> = button(&tools, "Align with View", "");
        let shake: Gd<Button> = button(&tools, "Shake", "Preview the director's heavy shake.");
        let tip = "Preview the blend from another camera to this one.";
        let blend: Gd<MenuButton> = button(&tools, "Blend From", tip);
        let mut note: Gd<Label> = make(&column, "Note");
        note.set_autowrap_mode(AutowrapMode::WORD_SMART);
        let mut list: Gd<ItemList> = make(&column, "Cameras");
        list.set_v_size_flags(SizeFlags::EXPAND_FILL);
        list.set_allow_reselect(true);

        let mut inbox = Inbox::default();
        inbox.listen(&solo, "toggled", |_| Request::Solo);
        inbox.listen(&align, "pressed", |_| Request::Align);
        inbox.listen(&shake, "pressed", |_| Request::Shake);
        inbox.listen(&play, "toggled", |_| Request::Play);
        inbox.listen(&slider, "value_changed", |time| Request::Seek(time as f32));
        inbox.listen(&list, "item_selected", |row| Request::Select(row as usize));
        if let Some(menu) = blend.get_popup() {
            inbox.listen(&menu, "id_pressed", |row| Request::Blend(row as usize));
        }
        let rows = Vec::new();
        Self {
            root,
            inbox,
            monitor,
            picture,
            title,
            note,
            solo,
            guides,
            align,
            blend,
            play,
            timeline,
            slider,
            clock,
            list,
            rows,
        }
    }

    /// Takes the editor's icons and colours, which change with its theme.
    pub fn theme(&mut self) {
        if let Some(theme) = scene::editor().get_editor_theme() {
            let colour = theme.get_color("warning_color", "Editor");
            assign(&self.note, "theme_override_colors/font_color", colour);
        }
        assign(&self.solo, "icon", icon("Pin"));
        assign(&self.guides, "icon", icon("Grid"));
        assign(&self.align, "icon", icon("CenterView"));
        assign(&self.blend, "icon", icon("Blend"));
        assign(&self.play, "icon", icon(if self.play.is_pressed() { "Pause" } else { "Play" }));
    }

    /// Fits the picture to the panel, and returns its size.
    pub fn fit(&mut self, aspect: f32) -> Vector2 {
        let room = self.root.get_size() * Vector2::new(1.0, PICTURE_SHARE);
        let width = room.x.min(room.y * aspect);
        let size = Vector2::new(width, width / aspect).floor();
        assign(&self.picture, "custom_minimum_size", size);
        size
    }

    /// `time` is how far a timed body has played, and its duration.
    pub fn show_time(&mut self, time: Option<(f32, f32)>) {
        assign(&self.timeline, "visible", time.is_some());
        let Some((now, duration)) = time.map(|(a, b)| (f64::from(a), f64::from(b))) else { return };
        self.slider.set_block_signals(true);
        assign(&self.slider, "max_value", duration);
        assign(&self.slider, "value", now.min(duration));
        self.slider.set_block_signals(false);
        assign(&self.clock, "text", format!("{now:.1} / {duration:.1} s"));
    }

    pub fn show_note(&mut self, text: &str) {
        assign(&self.note, "visible", !text.is_empty());
        assign(&self.note, "text", text);
    }

    /// Lists the cameras, and offers all but the shown one to blend from.
    pub fn show_rows(&mut self, rows: Vec<Row>) {
        let Some(mut menu) = self.blend.get_popup().filter(|_| self.rows != rows) else { return };
        self.list.clear();
        menu.clear();
        for (row, index) in rows.iter().zip(0..) {
            self.list.add_item(&row.text);
            icon("Camera").iter().for_each(|mark| self.list.set_item_icon(index, mark));
            let tint = if row.live { GOOD } else { Color::GRAY.with_alpha(0.5) };
            self.list.set_item_icon_modulate(index, tint);
            if row.shown {
                self.list.select(index);
            } else {
                menu.add_item_ex(&row.text).id(index).done();
            }
        }
        self.blend.set_disabled(rows.len() < 2);
        self.rows = rows;
    }
}
