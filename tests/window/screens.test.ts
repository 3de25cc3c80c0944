// Every screen in the real window is usable at a phone's size.
import { expect, test } from 'vitest';
import { ALL_LOOKS, AUDIT, AXE, lookName, LOOKS, type Look } from '../browser/audit';
import { AppWindow } from '../harness/window';

async function tour(look: Look) {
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
  return { app, check, click };
}

test.each(LOOKS)('playing at $width×$height, $language, $theme', async (look) => {
  const { app, check, click } = await tour(look);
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

test.each(LOOKS)('studying at $width×$height, $language, $theme', async (look) => {
  const { app, check, click } = await tour(look);
  await click('close play-screen');
  await app.see('resign');
  await app.seeStones(0);
  await app.play('h8 h9 i8 i9 j8 c3 k8 g8 l8');
  await click('review');
  await app.see('[data-testid=graph][data-done=true]', '', 120);
  await click('first next next next next next next');
  await check('review', 'try-again');
  await click('try-again');
  await check('try-again', 'drill');
  await click('back back back library');
  await check('library', 'game');
  await click('game-actions');
  await check('game-actions', 'rename');
  await click('export');
  await check('export', 'export-gif');
  await click('close import');
  await check('import', 'choose-files');
  await click('close back puzzles');
  await check('puzzles', 'progress');
  await click('next-puzzle');
  await check('puzzle', 'drill');
  await click('back back analysis-board analyse');
  await check('analysis', 'candidate');
  await click('set-up');
  await check('set-up', 'tool-white');
});
