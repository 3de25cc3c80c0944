//! Draws the board and its stones, in the app's colours. Lengths are in cells, with a point's middle as the origin.

use tiny_skia::{
    FillRule, GradientStop, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, RadialGradient, Rect, Shader,
    SpreadMode, Stroke, Transform,
};
use wuzi_rules::{Color, Point, Size};

use super::{Stone, lettering, wood};

/// Colours are `0xRRGGBBAA`.
type Ink = u32;

const LINE: Ink = 0x4A32_10FF;
const FAINT_LINE: Ink = 0x4A32_10CC;
const STONE_RADIUS: f32 = 0.47;
const SHADOW: [(f32, Ink); 3] = [(0.57, 0x2E1A_048C), (0.81, 0x2E1A_0433), (1.0, 0x2E1A_0400)];
/// These three are by colour, Black's first.
const SHADING: [[(f32, Ink); 4]; 2] = [
    [(0.0, 0x7778_7CFF), (0.22, 0x3A3B_3EFF), (0.6, 0x1616_18FF), (1.0, 0x0505_05FF)],
    [(0.0, 0xFFFF_FFFF), (0.45, 0xF8F6_F0FF), (0.8, 0xE0DC_D1FF), (1.0, 0xBFB9_AAFF)],
];
const NUMBER: [Ink; 2] = [0xFFFF_FFFF, 0x221D_17FF];
const LAST_NUMBER: [Ink; 2] = [0xFF8A_75FF, 0xB838_2BFF];

#[derive(Clone)]
pub(super) struct Canvas {
    pub(super) pixels: Pixmap,
    cell: f32,
    line_width: f32,
}

impl Canvas {
    /// The empty board, with `cell` pixels between lines.
    pub(super) fn new(size: Size, cell: u16) -> Canvas {
        let side = (u32::from(size.get()) + 1) * u32::from(cell);
        let mut pixels = Pixmap::new(side, side).expect("a board has an area");
        wood::paint(&mut pixels);
        let cell = f32::from(cell);
        let mut canvas = Canvas { pixels, cell, line_width: (cell / 42.0).round().max(1.0) };
        canvas.grid(size.get());
        canvas.coordinates(size.get());
        canvas
    }

    pub(super) fn stone(&mut self, Stone { point, color, number }: Stone, is_last: bool) {
        let at = self.at(point.row.into(), point.col.into());
        let ball = at.pre_scale(STONE_RADIUS, STONE_RADIUS);
        self.fill(PathBuilder::from_circle(0.1, 0.18, 1.22), glow((0.1, 0.18), (0.1, 0.18), 1.22, &SHADOW), ball);
        let body = glow((-0.36, -0.42), (-0.12, -0.14), 1.2, &SHADING[color.index()]);
        self.fill(PathBuilder::from_circle(0.0, 0.0, 1.0), body, ball);
        if color == Color::White {
            self.stroke(PathBuilder::from_circle(0.0, 0.0, 1.0), 0x4A34_1480, 0.04, ball);
        }
        if let Some(number) = number {
            let ink = if is_last { LAST_NUMBER } else { NUMBER }[color.index()];
            self.write(&number.to_string(), if number < 100 { 0.29 } else { 0.24 }, ink, at);
        }
    }

    /// Marks a stone of the winning line.
    pub(super) fn ring(&mut self, point: Point) {
        let at = self.at(point.row.into(), point.col.into());
        for (ink, width) in [(0xFFF4_DCD9, 0.15), (0xD832_1FFF, 0.09)] {
            self.stroke(PathBuilder::from_circle(0.0, 0.0, STONE_RADIUS), ink, width, at);
        }
    }

    fn grid(&mut self, lines: u8) {
        let (last, width) = (f32::from(lines - 1), self.line_width / self.cell);
        let mut grid = PathBuilder::new();
        for line in (0..lines).map(f32::from) {
            let across = Rect::from_xywh(0.0, line - width / 2.0, last, width);
            let down = Rect::from_xywh(line - width / 2.0, 0.0, width, last);
            across.into_iter().chain(down).for_each(|rect| grid.push_rect(rect));
        }
        self.fill(grid.finish(), solid(FAINT_LINE), self.at(0.0, 0.0));
        let frame = Rect::from_xywh(-width / 2.0, -width / 2.0, last + width, last + width).map(PathBuilder::from_rect);
        self.stroke(frame, LINE, 2.0 * width, self.at(0.0, 0.0));

        let near = if lines < 13 { 2.0 } else { 3.0 };
        let corners = [near, last - near].into_iter().flat_map(|row| [(row, near), (row, last - near)]);
        for (row, col) in corners.chain((lines % 2 == 1).then_some((last / 2.0, last / 2.0))) {
            self.fill(PathBuilder::from_circle(0.0, 0.0, 0.085), solid(LINE), self.at(row, col));
        }
    }

    fn coordinates(&mut self, lines: u8) {
        const OUTSIDE: f32 = 0.72;
        for (line, letter) in (0..lines).zip('A'..) {
            self.write(&(lines - line).to_string(), 0.19, LINE, self.at(line.into(), -OUTSIDE));
            self.write(&letter.to_string(), 0.19, LINE, self.at(f32::from(lines - 1) + OUTSIDE, line.into()));
        }
    }

    /// A line of odd width is centred on the middle of a pixel, so that it stays sharp.
    fn at(&self, row: f32, col: f32) -> Transform {
        let place = |line: f32| (line + 1.0) * self.cell + self.line_width % 2.0 / 2.0;
        Transform::from_translate(place(col), place(row)).pre_scale(self.cell, self.cell)
    }

    fn write(&mut self, text: &str, height: f32, ink: Ink, at: Transform) {
        let scale = height / lettering::HEIGHT;
        self.stroke(lettering::strokes(text), ink, 3.0, at.pre_scale(scale, scale));
    }

    fn fill(&mut self, path: Option<Path>, shader: Shader, at: Transform) {
        let Some(path) = path else { return };
        self.pixels.fill_path(&path, &Paint { shader, ..Paint::default() }, FillRule::Winding, at, None);
    }

    fn stroke(&mut self, path: Option<Path>, ink: Ink, width: f32, at: Transform) {
        let Some(path) = path else { return };
        let pen = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.pixels.stroke_path(&path, &Paint { shader: solid(ink), ..Paint::default() }, &pen, at, None);
    }
}

fn rgba(ink: Ink) -> tiny_skia::Color {
    let [red, green, blue, alpha] = ink.to_be_bytes();
    tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}

fn solid(ink: Ink) -> Shader<'static> {
    Shader::SolidColor(rgba(ink))
}

/// A gradient from a spot out to a circle.
fn glow(spot: (f32, f32), centre: (f32, f32), radius: f32, inks: &[(f32, Ink)]) -> Shader<'static> {
    let stops = inks.iter().map(|&(at, ink)| GradientStop::new(at, rgba(ink))).collect();
    RadialGradient::new(spot.into(), 0.0, centre.into(), radius, stops, SpreadMode::Pad, Transform::identity())
        .expect("the gradient has stops and a radius")
}
