import { expect, test, vi } from 'vitest';
import { Gestures } from './gestures';

function listening() {
  const heard = { tap: vi.fn(), pinch: vi.fn(), swipe: vi.fn() };
  return { heard, gestures: new Gestures(heard) };
}

test('a press that wobbles is a tap where it began', () => {
  const { heard, gestures } = listening();
  gestures.press(1, { x: 50, y: 50 });
  gestures.release(1, { x: 54, y: 47 });
  expect(heard.tap.mock.calls).toEqual([[{ x: 50, y: 50 }]]);
});

test('a drag that comes back to its start is no tap', () => {
  const { heard, gestures } = listening();
  gestures.press(1, { x: 50, y: 50 });
  gestures.move(1, { x: 50, y: 90 });
  gestures.release(1, { x: 50, y: 50 });
  expect(heard.tap).not.toHaveBeenCalled();
  expect(heard.swipe).not.toHaveBeenCalled();
});

test('neither finger of a pinch taps or swipes', () => {
  const { heard, gestures } = listening();
  gestures.press(1, { x: 50, y: 50 });
  gestures.press(2, { x: 100, y: 50 });
  gestures.release(2, { x: 150, y: 50 });
  gestures.release(1, { x: 50, y: 50 });
  expect(heard.pinch).toHaveBeenCalledWith(2, { x: 75, y: 50 }, { x: 100, y: 50 });
  expect(heard.tap).not.toHaveBeenCalled();
  expect(heard.swipe).not.toHaveBeenCalled();
});

test('a press that the system takes over is no tap', () => {
  const { heard, gestures } = listening();
  gestures.press(1, { x: 50, y: 50 });
  gestures.cancel(1);
  gestures.release(1, { x: 50, y: 50 });
  expect(heard.tap).not.toHaveBeenCalled();
});

test('a sideways drag is a swipe', () => {
  const { heard, gestures } = listening();
  gestures.press(1, { x: 150, y: 50 });
  gestures.release(1, { x: 60, y: 60 });
  expect(heard.swipe.mock.calls).toEqual([['left']]);
});
