// The canvas and its geometry, with the few strokes that stones and marks are made of.
import { FONT } from '../kit/font';
import { spotOf, type Geometry, type Spot } from './geometry';
import type { Point } from './scene';

export interface Brush {
  context: CanvasRenderingContext2D;
  geometry: Geometry;
}

/** The wood is the same in both themes, so its marks are too. */
export const INK = { line: '#5c3f16', accent: '#c2301f', accentOnBlack: '#ff7a66' };

export function circle(context: CanvasRenderingContext2D, { x, y }: Spot, radius: number) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Writes centred on a spot, `height` pixels high. */
export function write(
  brush: Brush,
  text: string,
  at: Spot,
  height: number,
  color: string,
  widest?: number,
) {
  const { context } = brush;
  context.font = `600 ${Math.round(height)}px ${FONT}`;
  context.textAlign = 'center';
  context.fillStyle = color;
  // Digits and capitals are about 0.72 em high; engines disagree on the "middle" baseline.
  context.fillText(text, at.x, at.y + height * 0.36, widest);
}

/** Writes a number or a short word so that it fits in a stone. */
export function label(brush: Brush, text: string, point: Point, color: string) {
  const { cell } = brush.geometry;
  const height = cell * (text.length > 2 ? 0.36 : 0.46);
  const letters = [...text];
  const short = letters.length > 4 ? `${letters.slice(0, 3).join('')}…` : text;
  write(brush, short, spotOf(brush.geometry, point), height, color, cell * 0.8);
}

/** Traces lines through offsets from a point, given in cells. */
export function trace({ context, geometry }: Brush, point: Point, lines: [number, number][][]) {
  const { x, y } = spotOf(geometry, point);
  context.beginPath();
  for (const line of lines) {
    line.forEach(([dx, dy], index) =>
      context[index ? 'lineTo' : 'moveTo'](x + dx * geometry.cell, y + dy * geometry.cell),
    );
  }
}

/** Strokes the current path, `width` cells wide. */
export function stroke({ context, geometry }: Brush, color: string, width: number) {
  context.lineCap = context.lineJoin = 'round';
  context.lineWidth = Math.max(1, geometry.cell * width);
  context.strokeStyle = color;
  context.stroke();
}
