// The empty board: wood, lines, star points, coordinates, and the shade outside an opening's zone.
import { circle, INK, write, type Brush } from './brush';
import { spotOf, starPoints } from './geometry';
import { columnName } from './notation';
import { swapsAxes, turnedBack, UPRIGHT } from './orientation';
import type { Zone } from './scene';
import { drawWood } from './wood';

export function drawGrid({ context, geometry }: Brush) {
  const { size, cell, lineWidth, origin, wood } = geometry;
  drawWood(context, wood.x, wood.y, wood.side + 1);

  const left = origin.x - lineWidth / 2;
  const top = origin.y - lineWidth / 2;
  const length = cell * (size - 1) + lineWidth;
  context.beginPath();
  for (let line = 0; line < size; line++) {
    context.rect(left + line * cell, top, lineWidth, length);
    context.rect(left, top + line * cell, length, lineWidth);
  }
  context.fillStyle = INK.line;
  context.globalAlpha = cell < 16 ? 0.45 : 0.8;
  context.fill();
  context.globalAlpha = 1;
  if (cell < 16) return;

  context.lineWidth = lineWidth;
  context.strokeStyle = INK.line;
  const frame = length + lineWidth;
  context.strokeRect(origin.x - lineWidth, origin.y - lineWidth, frame, frame);
  for (const star of starPoints(size)) {
    circle(context, spotOf(geometry, star), Math.max(2, cell * 0.085));
    context.fill();
  }
}

/** `leastHeight` keeps the letters legible on a phone. */
export function drawCoordinates(brush: Brush, leastHeight: number, orientation = UPRIGHT) {
  const { size, cell } = brush.geometry;
  const height = Math.min(cell * 0.42, Math.max(leastHeight, cell * 0.25));
  for (let line = 0; line < size; line++) {
    const beside = spotOf(brush.geometry, { row: line, col: -0.72 });
    const below = spotOf(brush.geometry, { row: size - 1 + 0.72, col: line });
    const { row, col } = turnedBack({ row: line, col: line }, orientation, size);
    const [number, letter] = [`${size - row}`, columnName(col).toUpperCase()];
    write(brush, swapsAxes(orientation) ? letter : number, beside, height, INK.line);
    write(brush, swapsAxes(orientation) ? number : letter, below, height, INK.line);
  }
}

export function drawZone({ context, geometry }: Brush, zone: Zone) {
  const corner = Math.floor(geometry.size / 2) - zone.radius - 0.5;
  const { x, y } = spotOf(geometry, { row: corner, col: corner });
  const side = geometry.cell * (2 * zone.radius + 1);
  context.beginPath();
  context.rect(x, y, side, side);
  if (zone.side === 'inside') context.rect(0, 0, geometry.side, geometry.side);
  context.fillStyle = 'rgba(58, 34, 6, 0.27)';
  context.fill('evenodd');
  context.setLineDash([geometry.cell / 5, geometry.cell / 5]);
  context.lineWidth = 2 * geometry.lineWidth;
  context.strokeStyle = INK.accent;
  context.strokeRect(x, y, side, side);
  context.setLineDash([]);
}
