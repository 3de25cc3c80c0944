// Draws one whole frame, from the wood up.
import { label, type Brush } from './brush';
import { drawCoordinates, drawGrid, drawZone } from './grid';
import * as marks from './marks';
import { samePoint, stoneAt, type Color, type Point, type Scene } from './scene';
import { drawGhost, drawStone } from './stones';

export interface Frame {
  scene: Scene;
  /** The least height of the coordinates in device pixels, or null for none. */
  coordinates: number | null;
  /** The point under the mouse, the keyboard's cursor or a finger's aim. */
  cursor?: { point: Point; color: Color | null; crosshair: boolean } | null;
  /** How far the last stone still has to drop, from 1 to 0. */
  lift?: number;
}

const LABEL_ON = { black: '#fff', white: '#221d17' };

export function draw(brush: Brush, { scene, coordinates, cursor, lift = 0 }: Frame) {
  drawGrid(brush);
  if (scene.zone) drawZone(brush, scene.zone);
  if (coordinates !== null) drawCoordinates(brush, coordinates, scene.orientation);
  if (cursor?.crosshair) marks.drawCrosshair(brush, cursor.point);

  for (const stone of scene.stones) {
    drawStone(brush, stone, samePoint(stone, scene.lastMove) ? lift : 0);
  }
  for (const line of scene.lines ?? []) marks.drawLine(brush, line);
  for (const stone of scene.stones) {
    const last = samePoint(stone, scene.lastMove);
    const ink = last ? marks.accentOn(stone.color) : LABEL_ON[stone.color];
    if (stone.label) label(brush, stone.label, stone, ink);
    if (last) marks.drawLastMove(brush, stone, ink);
  }
  for (const ghost of scene.ghosts ?? []) {
    drawGhost(brush, ghost, 0.62);
    if (ghost.label) label(brush, ghost.label, ghost, LABEL_ON[ghost.color]);
  }
  for (const dot of scene.dots ?? []) marks.drawDot(brush, dot);
  for (const point of scene.rings ?? []) marks.drawRing(brush, point);
  for (const point of scene.alerts ?? []) marks.drawAlert(brush, point);
  for (const point of scene.crosses ?? []) marks.drawCross(brush, point);
  for (const disc of scene.discs ?? []) marks.drawDisc(brush, disc);
  for (const point of scene.squares ?? []) marks.drawSquare(brush, point);

  if (!cursor) return;
  if (cursor.color && !stoneAt(scene, cursor.point)) {
    drawGhost(brush, { ...cursor.point, color: cursor.color }, cursor.crosshair ? 0.65 : 0.4);
  }
  marks.drawBrackets(brush, cursor.point);
}
