// Points as players write them: a column letter from the left and a row number from the bottom.
import type { Point } from './scene';

const FIRST_COLUMN = 'a'.charCodeAt(0);

export function columnName(col: number): string {
  return String.fromCharCode(FIRST_COLUMN + col);
}

/** Names one of a few alternatives: A, B, C… */
export const letterOf = (index: number) => columnName(index % 26).toUpperCase();

export function pointName({ row, col }: Point, size: number): string {
  return `${columnName(col)}${size - row}`;
}

/** The points of a list written in the source, such as `h8 i9`. Users' text is read in Rust. */
export function pointsNamed(names: string, size: number): Point[] {
  return (names.match(/[a-z]\d+/g) ?? []).map((name) => ({
    row: size - Number(name.slice(1)),
    col: name.charCodeAt(0) - FIRST_COLUMN,
  }));
}
