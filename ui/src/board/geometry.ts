// Where things are on the canvas. Everything here is in whole device pixels, so lines stay sharp.
import type { Point } from './scene';

export interface Spot {
  x: number;
  y: number;
}

/** How far the board is magnified, and how far it has slid left and up, in canvas widths. */
export interface Zoom extends Spot {
  scale: number;
}

export const WHOLE_BOARD: Zoom = { scale: 1, x: 0, y: 0 };
const MOST_ZOOM = 3;

export interface Geometry {
  size: number;
  /** The canvas's width and height. */
  side: number;
  cell: number;
  lineWidth: number;
  /** The middle of the top left point. */
  origin: Spot;
  /** The square that the wood covers: more than the canvas when zoomed. */
  wood: Spot & { side: number };
}

export function measure(size: number, side: number, coordinates: boolean, zoom = WHOLE_BOARD) {
  const span = side * zoom.scale;
  const margin = coordinates ? 1 : 0.65;
  const cell = Math.max(1, Math.floor(span / (size - 1 + 2 * margin)));
  const lineWidth = Math.max(1, Math.round(cell / 42));
  const wood = { x: -Math.round(zoom.x * side), y: -Math.round(zoom.y * side), side: span };
  // A line of odd width is centred on the middle of a pixel.
  const inset = Math.floor((span - cell * (size - 1)) / 2) + (lineWidth % 2) / 2;
  const origin = { x: wood.x + inset, y: wood.y + inset };
  return { size, side, cell, lineWidth, origin, wood } satisfies Geometry;
}

export function spotOf({ origin, cell }: Geometry, { row, col }: Point): Spot {
  return { x: origin.x + col * cell, y: origin.y + row * cell };
}

/** The point whose cell holds the spot, or null off the board. */
export function pointAt({ origin, cell, size }: Geometry, { x, y }: Spot): Point | null {
  const row = Math.floor((y - origin.y) / cell + 0.5);
  const col = Math.floor((x - origin.x) / cell + 0.5);
  return row >= 0 && row < size && col >= 0 && col < size ? { row, col } : null;
}

export function starPoints(size: number): Point[] {
  const near = size < 13 ? 2 : 3;
  const lines = [near, size - 1 - near];
  const corners = lines.flatMap((row) => lines.map((col) => ({ row, col })));
  const middle = (size - 1) / 2;
  return size % 2 === 1 ? [...corners, { row: middle, col: middle }] : corners;
}

/** The zoom that fills the canvas with these points, and a line or two round them. */
export function framing(points: readonly Point[], size: number): Zoom {
  if (points.length === 0) return WHOLE_BOARD;
  const extent = (lines: number[]) => {
    const [first, last] = [Math.min(...lines), Math.max(...lines)];
    return { middle: (first + last + 1) / 2 / size, length: (last - first + 3) / size };
  };
  const across = extent(points.map(({ col }) => col));
  const down = extent(points.map(({ row }) => row));
  const factor = Math.min(2, 1 / Math.max(across.length, down.length));
  return pinched(WHOLE_BOARD, factor, { x: across.middle, y: down.middle }, { x: 0.5, y: 0.5 });
}

/** Magnifies by `factor` and carries what was under `from` to `to`, both in canvas widths. */
export function pinched(zoom: Zoom, factor: number, from: Spot, to: Spot): Zoom {
  const scale = Math.min(MOST_ZOOM, Math.max(1, zoom.scale * factor));
  const slide = (axis: 'x' | 'y') => {
    const wanted = ((zoom[axis] + from[axis]) * scale) / zoom.scale - to[axis];
    return Math.min(scale - 1, Math.max(0, wanted));
  };
  return { scale, x: slide('x'), y: slide('y') };
}
