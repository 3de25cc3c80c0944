// The eight ways to turn a board on screen. Points keep their names, and the coordinates turn with them.
import type { Point, Scene } from './scene';

/** 4 swaps rows with columns. Then 2 reverses the rows, and 1 the columns. */
export type Orientation = number;

export const UPRIGHT = 0;
export const MIRRORED = 1;
export const CLOCKWISE = 5;
const ALL = [0, 1, 2, 3, 4, 5, 6, 7];

export const swapsAxes = (orientation: Orientation) => (orientation & 4) !== 0;

/** Where a point of the board is on screen. */
export function turned({ row, col }: Point, orientation: Orientation, size: number): Point {
  const [down, across] = swapsAxes(orientation) ? [col, row] : [row, col];
  return {
    row: orientation & 2 ? size - 1 - down : down,
    col: orientation & 1 ? size - 1 - across : across,
  };
}

export function turnedBack(point: Point, orientation: Orientation, size: number): Point {
  const inverse = ALL.find((other) => followedBy(orientation, other) === UPRIGHT);
  return turned(point, inverse ?? UPRIGHT, size);
}

export function followedBy(first: Orientation, second: Orientation): Orientation {
  // On a board of four lines, this point is somewhere else in each orientation.
  const [probe, size] = [{ row: 0, col: 1 }, 4];
  const { row, col } = turned(turned(probe, first, size), second, size);
  const fits = (point: Point) => point.row === row && point.col === col;
  return ALL.find((orientation) => fits(turned(probe, orientation, size))) ?? UPRIGHT;
}

export function turnedScene(scene: Scene, orientation: Orientation): Scene {
  if (orientation === UPRIGHT) return scene;
  const turn = <Mark extends Point>(mark: Mark) => ({
    ...mark,
    ...turned(mark, orientation, scene.size),
  });
  return {
    ...scene,
    orientation,
    lastMove: scene.lastMove && turn(scene.lastMove),
    ...Object.fromEntries(
      Object.entries(scene).flatMap(([name, marks]) =>
        Array.isArray(marks) ? [[name, marks.map(turn)]] : [],
      ),
    ),
    lines: scene.lines?.map((line) => line.map(turn)),
  };
}
