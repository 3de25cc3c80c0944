// The marks on top of the stones. Each has a shape of its own, so none relies on colour.
import { circle, INK, label, stroke, trace, write, type Brush } from './brush';
import { spotOf } from './geometry';
import type { Color, Disc, Point, Stone } from './scene';
import { STONE_RADIUS } from './stones';

const DISC_TONES = { best: '#1d7a48', good: '#2b6a9b', fair: '#6b6254' };
const SIGNS = [-1, 1];

export const accentOn = (color: Color) => (color === 'black' ? INK.accentOnBlack : INK.accent);

/** A dot, or a line under the stone's number. A dot there would turn a 7 into a question mark. */
export function drawLastMove(brush: Brush, stone: Stone, color: string) {
  const { context, geometry } = brush;
  if (stone.label) {
    trace(brush, stone, [SIGNS.map((sign) => [0.17 * sign, 0.29])]);
    return stroke(brush, color, 0.06);
  }
  circle(context, spotOf(geometry, stone), geometry.cell * 0.12);
  context.fillStyle = color;
  context.fill();
}

export function drawRing(brush: Brush, point: Point) {
  circle(brush.context, spotOf(brush.geometry, point), brush.geometry.cell * STONE_RADIUS);
  stroke(brush, 'rgba(255, 244, 220, 0.85)', 0.15);
  stroke(brush, '#d8321f', 0.09);
}

export function drawLine(brush: Brush, points: readonly Point[]) {
  const [first, last] = [points[0], points[points.length - 1]];
  if (!first || !last) return;
  const end: [number, number] = [last.col - first.col, last.row - first.row];
  trace(brush, first, [[[0, 0], end]]);
  stroke(brush, 'rgba(255, 244, 220, 0.7)', 0.17);
  stroke(brush, '#d8321f', 0.1);
}

export function drawCross(brush: Brush, point: Point) {
  const arm = 0.17;
  trace(
    brush,
    point,
    SIGNS.map((sign) => [
      [-arm, -arm * sign],
      [arm, arm * sign],
    ]),
  );
  stroke(brush, INK.accent, 0.085);
}

export function drawAlert(brush: Brush, point: Point) {
  const { context, geometry } = brush;
  trace(brush, point, [
    [
      [0, -0.27],
      [0.27, 0.2],
      [-0.27, 0.2],
    ],
  ]);
  context.closePath();
  context.fillStyle = INK.accent;
  context.fill();
  stroke(brush, INK.accent, 0.08);
  const { x, y } = spotOf(geometry, point);
  write(brush, '!', { x, y: y + geometry.cell * 0.03 }, geometry.cell * 0.38, '#fff');
}

export function drawDisc(brush: Brush, disc: Disc) {
  const { context, geometry } = brush;
  circle(context, spotOf(geometry, disc), geometry.cell * 0.42);
  context.fillStyle = DISC_TONES[disc.tone];
  context.fill();
  if (disc.tone === 'best') stroke(brush, '#fff', 0.06);
  label(brush, disc.label, disc, '#fff');
}

export function drawDot(brush: Brush, dot: Stone) {
  circle(brush.context, spotOf(brush.geometry, dot), brush.geometry.cell * 0.21);
  brush.context.fillStyle = dot.color === 'black' ? '#221d17' : '#fff';
  brush.context.fill();
  // The pale rim tells a black one from a star point.
  stroke(brush, dot.color === 'black' ? '#fff4dc' : INK.line, 0.04);
}

export function drawSquare(brush: Brush, point: Point) {
  const { context, geometry } = brush;
  const { x, y } = spotOf(geometry, point);
  const half = geometry.cell * 0.43;
  context.beginPath();
  context.rect(x - half, y - half, 2 * half, 2 * half);
  stroke(brush, INK.accent, 0.07);
}

export function drawBrackets(brush: Brush, point: Point) {
  const corners = SIGNS.flatMap((x) =>
    SIGNS.map((y): [number, number][] => [
      [0.5 * x, 0.27 * y],
      [0.5 * x, 0.5 * y],
      [0.27 * x, 0.5 * y],
    ]),
  );
  trace(brush, point, corners);
  stroke(brush, INK.accent, 0.055);
}

/** Lines right across the board, which show the aim while a finger hides it. */
export function drawCrosshair(brush: Brush, point: Point) {
  const last = brush.geometry.size - 1;
  trace(brush, point, [
    [
      [-point.col, 0],
      [last - point.col, 0],
    ],
    [
      [0, -point.row],
      [0, last - point.row],
    ],
  ]);
  stroke(brush, INK.accent, 0.07);
}
