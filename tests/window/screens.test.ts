// Every screen of play in the real window is usable at a phone's size.
import { expect, test } from 'vitest';
import { ALL_LOOKS, AUDIT, AXE, lookName, LOOKS } from '../browser/audit';
import { AppWindow } from '../harness/window';

test.each(LOOKS)('the window at $width×$height, $language, $theme', async (look) => {
  const app = await AppWindow.launch();
  await app.evaluate(AXE);
  await app.resize(look.width, look.height);
  const check = async (screen: string, testId: string) => {
    await app.see(testId);
    expect.soft(await app.evaluate(`return ${AUDIT}`), screen).toEqual([]);
    if (ALL_LOOKS) await app.screenshot(`app-${lookName(look)}-${screen}`);
  };
  const click = async (testIds: string) => {
    for (const testId of testIds.split(' ')) await app.click(testId);
  };

  await click(`settings language-${look.language} theme-${look.theme} warnings`);
  await check('settings', 'nickname');
  await click('close options-computer level-8');
  await check('new-game', 'think-1000');
  await click('close play-screen');
  await app.see('moves');
  await app.seeStones(0);
  await app.play('h8 h9 i8 i9 j8');
  await check('game', 'warning');
  await click('back');
  await check('home', 'continue');
  await click('join-by-code');
  await app.type('place-text', '127.0.0.1:1');
  await click('join-typed');
  await check('join', 'join-problem');
  await app.click('[role=dialog] [data-testid=trouble]');
  await check('trouble', '[role=dialog] ol');
  await app.click('[role=dialog] [role=dialog] [data-testid=close]');
  await click('close how-to-play');
  await app.select('topic', 'taraguchi10');
  await click('next next next next');
  await check('how-to-play', 'choice-offer_ten');
  await click('back host start');
  await check('waiting', 'qr');
  await click('back play-screen resign confirm');
  await check('result', 'result');
});
