// Moves the keyboard's cursor over the board.
import type { Point } from './scene';

const FAR = 99;
const STEPS: Record<string, [rows: number, cols: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-FAR, 0],
  PageDown: [FAR, 0],
  Home: [0, -FAR],
  End: [0, FAR],
};

/** Where a key takes the cursor, or null if the key is not one that moves it. */
export function stepped(from: Point, key: string, size: number): Point | null {
  const step = STEPS[key];
  if (!step) return null;
  const within = (line: number) => Math.min(size - 1, Math.max(0, line));
  return { row: within(from.row + step[0]), col: within(from.col + step[1]) };
}
