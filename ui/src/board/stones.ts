// Stones, each stamped from a sprite that is shaded once per size.
import { circle, type Brush } from './brush';
import { spotOf } from './geometry';
import type { Color, Stone } from './scene';

export const STONE_RADIUS = 0.47;
const MOST_SPRITES = 12;

const SHADING: Record<Color, [number, string][]> = {
  black: [
    [0, '#77787c'],
    [0.22, '#3a3b3e'],
    [0.6, '#161618'],
    [1, '#050505'],
  ],
  white: [
    [0, '#ffffff'],
    [0.45, '#f8f6f0'],
    [0.8, '#e0dcd1'],
    [1, '#bfb9aa'],
  ],
};

const sprites = new Map<string, HTMLCanvasElement>();

/** `lift` is 0 for a stone at rest, and 1 for one that is just starting to drop. */
export function drawStone({ context, geometry }: Brush, stone: Stone, lift = 0) {
  const { x, y } = spotOf(geometry, stone);
  const image = sprite(stone.color, geometry.cell, x % 1);
  const reach = geometry.cell * (1 + 0.3 * lift);
  context.globalAlpha = 1 - 0.6 * lift;
  const top = Math.floor(y) - reach - geometry.cell * 0.15 * lift;
  context.drawImage(image, Math.floor(x) - reach, top, 2 * reach, 2 * reach);
  context.globalAlpha = 1;
}

export function drawGhost({ context, geometry }: Brush, stone: Stone, opacity: number) {
  context.globalAlpha = opacity;
  circle(context, spotOf(geometry, stone), geometry.cell * (STONE_RADIUS - 0.03));
  context.fillStyle = stone.color === 'black' ? '#111' : '#fff';
  context.fill();
  context.lineWidth = geometry.lineWidth;
  context.strokeStyle = '#3d2a0e';
  context.stroke();
  context.globalAlpha = 1;
}

/** The half pixel of an odd grid line is drawn into the sprite, so stamping never blurs it. */
function sprite(color: Color, cell: number, subpixel: number): HTMLCanvasElement {
  const nudge = Math.abs(subpixel);
  const key = `${color} ${cell} ${nudge}`;
  const known = sprites.get(key);
  if (known) return known;
  if (sprites.size >= MOST_SPRITES) sprites.clear();
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = 2 * cell;
  const context = canvas.getContext('2d');
  if (context) shade(context, color, cell + nudge, cell * STONE_RADIUS);
  sprites.set(key, canvas);
  return canvas;
}

function shade(context: CanvasRenderingContext2D, color: Color, middle: number, radius: number) {
  context.translate(middle, middle);
  context.scale(radius, radius);

  const shadow = context.createRadialGradient(0.1, 0.18, 0.7, 0.1, 0.18, 1.22);
  shadow.addColorStop(0, 'rgba(46, 26, 4, 0.55)');
  shadow.addColorStop(0.55, 'rgba(46, 26, 4, 0.2)');
  shadow.addColorStop(1, 'rgba(46, 26, 4, 0)');
  context.fillStyle = shadow;
  context.fillRect(-2, -2, 4, 4);

  const body = context.createRadialGradient(-0.36, -0.42, 0.02, -0.12, -0.14, 1.2);
  for (const [at, tone] of SHADING[color]) body.addColorStop(at, tone);
  circle(context, { x: 0, y: 0 }, 1);
  context.fillStyle = body;
  context.fill();
  if (color === 'white') {
    context.lineWidth = Math.max(0.03, 0.8 / radius);
    context.strokeStyle = 'rgba(74, 52, 20, 0.5)';
    context.stroke();
  }
}
