//! `JibDebugOverlay`.

use godot::classes::control::{LayoutPreset, MouseFilter};
use godot::classes::node::InternalMode;
use godot::classes::{CanvasLayer, Control, Font, ICanvasLayer, ThemeDb};
use godot::prelude::*;
use jibcam::inspect::{Guides, Ink, Query};
use jibcam::record::Visibility;
use jibcam::{Director, Frame, Shot, World};

use super::paint::{NOTICE, Painter, SHADE, colour};
use super::radar;
use super::readout::{self, PLAIN, Row, row};
use super::tap::{Watch, Watcher};
use crate::clock::{self, Phase};

/// Above a game's own interface, and the director's fades.
const LAYER: i32 = 128;

/// What can be learned only during a director's update.
#[derive(Default)]
struct Glimpse {
    queries: Vec<Query>,
    visibility: Visibility,
}

impl Watcher for Glimpse {
    fn watch(&mut self, core: &Director, _: Frame, world: &dyn World, queries: &[Query]) {
        queries.clone_into(&mut self.queries);
        self.visibility = Visibility::of(core, world);
    }
}

/// Shows over the running game what a 2D or 3D director is doing: the live camera and why it
/// won, any blend, the screen zones, the bounds and the collision sweeps.
///
/// Add it anywhere in the director's viewport, and toggle it with `visible`. While hidden it
/// measures and draws nothing. It takes no input.
#[derive(GodotClass)]
#[class(tool, base = CanvasLayer)]
pub struct JibDebugOverlay {
    /// The director to show. With none it is this node's parent, or else the one in its viewport.
    #[var(get, set, hint = NODE_TYPE, hint_string = "JibDirector3D,JibDirector2D", usage_flags = [DEFAULT])]
    director: PhantomVar<Option<Gd<Node>>>,
    /// Where the text goes: 0 is top left, 1 top right, 2 bottom left and 3 bottom right. The map
    /// of sweeps takes the other corner on the same side.
    #[var(set, hint = ENUM, hint_string = "Top Left,Top Right,Bottom Left,Bottom Right", usage_flags = [DEFAULT])]
    corner: i32,
    /// Whether it draws the live camera's screen zones and its subject.
    #[export]
    show_zones: bool,
    /// Whether it draws the outline of the bounds.
    #[export]
    show_bounds: bool,
    /// Whether it draws a 3D camera's collision sweeps and rays, on a map seen from above.
    #[export]
    show_sweeps: bool,
    canvas: Option<Gd<Control>>,
    watch: Watch<Glimpse>,
    base: Base<CanvasLayer>,
}

#[godot_api]
impl ICanvasLayer for JibDebugOverlay {
    fn init(base: Base<CanvasLayer>) -> Self {
        base.to_init_gd().set_layer(LAYER);
        let (director, canvas, watch) = Default::default();
        let (show_zones, show_bounds, show_sweeps) = (true, true, true);
        Self { director, corner: 1, show_zones, show_bounds, show_sweeps, canvas, watch, base }
    }

    fn enter_tree(&mut self) {
        // It is a tool class only so that the editor knows its `layer`.
        if crate::in_editor() {
            return;
        }
        let id = self.base().instance_id();
        clock::subscribe(id, Phase::BeforeDirectors, |node, _| {
            node.cast::<Self>().bind_mut().follow()
        });
        clock::subscribe(id, Phase::AfterDirectors, |node, _| {
            let canvas = node.cast::<Self>().bind().canvas();
            canvas.into_iter().for_each(|mut it| it.queue_redraw());
        });
        if self.canvas().is_none() {
            let (mut canvas, this) = (Control::new_alloc(), self.to_gd());
            canvas.set_anchors_preset(LayoutPreset::FULL_RECT);
            canvas.set_mouse_filter(MouseFilter::IGNORE);
            let draw = Callable::from_linked_fn("draw", &this.clone(), move |_| this.bind().draw());
            canvas.connect("draw", &draw);
            self.canvas = Some(canvas.clone());
            self.base_mut().add_child_ex(&canvas).internal(InternalMode::BACK).done();
        }
    }

    fn exit_tree(&mut self) {
        clock::unsubscribe(self.base().instance_id());
        self.watch.let_go();
    }
}

#[godot_api]
impl JibDebugOverlay {
    /// The overlay's text, one fact a line, for a log or a bug report.
    #[func]
    fn get_text(&self) -> GString {
        let lines: Vec<_> = self.rows().into_iter().map(|row| row.text).collect();
        GString::from(&lines.join("\n"))
    }

    #[func]
    fn get_director(&self) -> Option<Gd<Node>> {
        self.watch.named()
    }

    #[func]
    fn set_director(&mut self, director: Option<Gd<Node>>) {
        self.watch.name(&self.to_gd().upcast(), director);
    }

    #[func]
    fn set_corner(&mut self, corner: i32) {
        if crate::report::within(&self.to_gd(), "corner", corner as f32, 0.0, 3.0) {
            self.corner = corner;
        }
    }
}

impl JibDebugOverlay {
    fn canvas(&self) -> Option<Gd<Control>> {
        self.canvas.as_ref().filter(|canvas| canvas.is_instance_valid()).cloned()
    }

    fn follow(&mut self) {
        if self.base().is_visible() {
            self.watch.follow(&self.to_gd().upcast());
        } else {
            self.watch.let_go();
            self.watch.watcher.take();
        }
    }

    fn rows(&self) -> Vec<Row> {
        let visibility = self.watch.watcher.borrow().visibility;
        let director = self.watch.wanted(&self.to_gd().upcast());
        let rows = director.and_then(|it| it.peek(|director| readout::rows(director, visibility)));
        rows.unwrap_or_else(|| vec![row("No Jibcam director was found", NOTICE)])
    }

    fn draw(&self) {
        let (Some(canvas), Some(font)) = (self.canvas(), ThemeDb::singleton().get_fallback_font())
        else {
            return;
        };
        // It takes the same share of a pixel-art screen as of a large one.
        let letter = (canvas.get_size().y / 50.0).round().clamp(6.0, 64.0);
        let painter = &mut Painter { canvas, pen: (letter / 10.0).floor().max(1.0) };
        if let Some(director) = self.watch.director() {
            director.peek(|it| self.draw_marks(painter, &it.core, letter));
        }
        self.draw_rows(painter, &font, letter, &self.rows());
    }

    fn draw_marks(&self, painter: &mut Painter, core: &Director, letter: f32) {
        let Some(shot) = core.shot() else { return };
        if self.show_zones {
            painter.guides(&Guides::of(core));
        }
        let own = core.live().and_then(|id| core.get(id)?.bounds.as_ref());
        if let Some(bounds) = own.or(core.bounds.as_ref()).filter(|_| self.show_bounds) {
            let lines =
                bounds.lines().into_iter().filter_map(|line| on_canvas(painter, shot, line));
            painter.lines(lines.collect::<Vec<_>>(), colour(Ink::Bounds));
        }
        let queries = &self.watch.watcher.borrow().queries;
        if self.show_sweeps && !queries.is_empty() {
            let hits = queries.iter().filter_map(|it| it.stop);
            let text = format!("Sweeps and rays: {}, {} hit", queries.len(), hits.count());
            let area = self.place(painter, Vector2::splat(letter * 13.0), letter, true);
            radar::draw(painter, area, shot, queries);
            write(
                painter,
                area.position + Vector2::new(0.5, 1.2) * letter,
                &text,
                letter * 0.9,
                PLAIN,
            );
        }
    }

    fn draw_rows(&self, painter: &mut Painter, font: &Gd<Font>, letter: f32, rows: &[Row]) {
        let measure =
            |row: &Row| font.get_string_size_ex(&row.text).font_size(letter as i32).done().x;
        // In steps, so that changing figures do not make the panel tremble.
        let step = letter * 4.0;
        let width = (rows.iter().map(measure).fold(letter * 18.0, f32::max) / step).ceil() * step;
        let (line, edge) = (letter * 1.4, letter * 0.6);
        let size = Vector2::new(width, line * rows.len() as f32) + Vector2::splat(edge * 2.0);
        let area = self.place(painter, size, letter, false);
        painter.canvas.draw_rect(area, SHADE);
        for (index, row) in rows.iter().enumerate() {
            let at = area.position + Vector2::new(edge, edge + line * index as f32);
            if let Some(share) = row.bar {
                let bar = Rect2::new(at, Vector2::new(width * share.clamp(0.0, 1.0), line));
                painter.canvas.draw_rect(bar, row.colour.with_alpha(0.3));
            }
            write(painter, at + Vector2::DOWN * letter * 1.05, &row.text, letter, row.colour);
        }
    }

    /// A panel's place: in `corner`, or in the one above or below it.
    fn place(&self, painter: &Painter, size: Vector2, margin: f32, opposite: bool) -> Rect2 {
        let (right, bottom) = (self.corner % 2 == 1, (self.corner >= 2) != opposite);
        let free = painter.canvas.get_size() - size - Vector2::splat(margin * 2.0);
        let share = Vector2::new(right.into(), bottom.into());
        Rect2::new((Vector2::splat(margin) + free * share).round(), size)
    }
}

fn on_canvas(
    painter: &Painter,
    shot: &Shot,
    line: [jibcam::glam::Vec3; 2],
) -> Option<[Vector2; 2]> {
    Some(shot.to_screen_segment(line)?.map(|pixel| painter.at(pixel / shot.viewport)))
}

fn write(painter: &mut Painter, at: Vector2, text: &str, size: f32, colour: Color) {
    if let Some(font) = ThemeDb::singleton().get_fallback_font() {
        painter
            .canvas
            .draw_string_ex(&font, at, text)
            .font_size(size as i32)
            .modulate(colour)
            .done();
    }
}
