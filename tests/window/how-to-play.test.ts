// The lessons of "How to play", judged by the real rules.
import { expect, test } from 'vitest';
import { LESSONS } from '../../ui/src/features/learn/lessons';
import type { GameView } from '../../ui/src/backend/generated/types';
import { AppWindow } from '../harness/window';

test('every page is a legal position that shows what its caption says', async () => {
  const app = await AppWindow.launch();
  const judged: Record<string, GameView[]> = {};
  for (const [topic, { settings, pages }] of Object.entries(LESSONS)) {
    judged[topic] = await app.evaluate(
      `return Promise.all(arguments[1].map((actions) =>
        __TAURI_INTERNALS__.invoke('try_act', { settings: arguments[0], actions, act: null })))`,
      settings,
      pages,
    );
    expect(judged[topic]?.map(({ actions }) => actions)).toEqual(pages);
  }
  const verdicts = (topic: string) =>
    judged[topic]?.map(
      (game) => game.result?.winner ?? game.idleLine ?? game.forbidden[0]?.reason ?? '-',
    );
  expect(verdicts('freestyle')?.join(' ')).toBe('- - - - black');
  expect(verdicts('standard')?.join(' ')).toBe('- overline');
  expect(verdicts('renju')?.join(' ')).toBe('double_three double_four overline - - - black');
  expect(verdicts('caro')?.join(' ')).toBe('- blocked black');

  await app.click('lessons');
  await app.click('how-to-play');
  await app.see('tip', 'green point');
  await app.seeStones(0);
  await app.play('e5');
  await app.see('caption', 'open three');
  await app.select('topic', 'renju');
  await app.seeStones(8);
  await app.clickPoint('f5');
  await app.see('toast', 'two open threes');
  await app.play('a1');
});
