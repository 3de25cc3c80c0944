import { expect, test } from 'vitest';
import { captionOf } from './verdicts';

test('a move in a lost game is not called good', () => {
  expect([0, 0.01, 0.05, 1].map((rate) => captionOf('good', rate))).toEqual([
    'late',
    'late',
    'good',
    'good',
  ]);
  expect([captionOf('best', 0), captionOf('blunder', 0)]).toEqual(['best', 'blunder']);
});
