import { expect, test } from 'vitest';
import { CLOCKWISE, followedBy, MIRRORED, turned, turnedBack, UPRIGHT } from './orientation';

const POINT = { row: 2, col: 5 };

test('a clockwise turn takes the top left to the top right, and four make none', () => {
  expect(turned({ row: 0, col: 0 }, CLOCKWISE, 15)).toEqual({ row: 0, col: 14 });
  expect(turned({ row: 0, col: 14 }, CLOCKWISE, 15)).toEqual({ row: 14, col: 14 });
  expect([CLOCKWISE, CLOCKWISE, CLOCKWISE, CLOCKWISE].reduce(followedBy)).toBe(UPRIGHT);
});

test.each([0, 1, 2, 3, 4, 5, 6, 7])('orientation %i is undone, and mirrored on screen', (first) => {
  const { row, col } = turned(POINT, first, 15);
  expect(turnedBack({ row, col }, first, 15)).toEqual(POINT);
  expect(turned(POINT, followedBy(first, MIRRORED), 15)).toEqual({ row, col: 14 - col });
});
