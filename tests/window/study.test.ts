// In the real window: play, review, try again, study a variation, play on, and take a lesson.

import { expect, test } from 'vitest';
import { choosePath } from '../harness/dialog';
import { program } from '../harness/machine';
import { AppWindow, KEYS } from '../harness/window';

const stage = (name: string) => `[data-testid=drill][data-stage=${name}]`;

/** Plays the hinted move until the drill is solved. */
async function solveByHints(app: AppWindow) {
  while ((await app.count(stage('solved'))) === 0) {
    await app.click('hint');
    await app.play((await app.see('drill-detail', 'Hint: ')).replace('Hint: ', ''));
    await app.see(`${stage('to_move')}, ${stage('solved')}`);
  }
}

test('a game is reviewed, tried again, annotated and played on from', async () => {
  const app = await AppWindow.launch();
  await app.click('play-screen');
  await app.see('resign');
  await app.play('h8 h9 i8 i9 j8 c3 k8 g8 l8');
  await app.click('review');
  await app.see('[data-testid=graph][data-done=true]', '', 120);

  await app.click('[data-testid=line] li:nth-child(6) button');
  await app.see('reason', 'Left an open three unblocked');
  await app.click('show-why');
  await app.see('reason', 'Proved by the solver');
  await app.seeStones(9);

  await app.click('try-again');
  await app.see(stage('to_move'));
  await app.seeStones(5);
  await app.play('a1');
  await app.see(stage('flawed'), 'open three');
  await app.click('take-back');
  await app.see(stage('to_move'));
  await solveByHints(app);
  await app.click('drill-done');

  await app.click('previous');
  await app.seeStones(5);
  await app.play('k8');
  await app.see('variation');
  await app.click('comment');
  await app.type('comment-field', '<b>Block</b> first');
  await app.click('confirm');
  await app.see('comment-text', '<b>Block</b> first');
  await app.click('analyse');
  await app.see('candidate', '%');

  // Opened afresh, the game has its own moves, and the variation with its comment.
  await app.click('back');
  await app.click('review');
  await app.click('first');
  for (let move = 0; move < 5; move++) await app.press(KEYS.right);
  await app.see('branches', 'c3');
  await app.click('[data-testid=branches] button:last-child');
  await app.see('comment-text', 'Block');

  await app.click('play-on');
  await app.click('start');
  await app.see('resign');
  await app.play('g8');
  await app.seeStones(8);
});

test('a set-up position is studied by wheel, swipe, slider and autoplay', async () => {
  const app = await AppWindow.launch();
  await app.click('analysis-board');
  await app.click('set-up');
  await app.click('tool-white');
  await app.play('a1 a2 a3 a4 a5');
  await app.click('confirm');
  await app.see('toast', 'already won');
  await app.clickPoint('a3');
  await app.click('confirm');
  await app.see('analyse');
  await app.play('a3 h8 i9');
  await app.see('export');

  const [from, to] = [await app.locate('d12'), await app.locate('m12')];
  const perform = (type: string, actions: object[]) =>
    app.command('POST', '/actions', { actions: [{ type, id: type, actions }] });
  await perform('wheel', [{ type: 'scroll', ...from, deltaX: 0, deltaY: -120 }]);
  await app.seeStones(6);
  await perform('pointer', [
    { type: 'pointerMove', ...from },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerMove', ...to },
    { type: 'pointerUp', button: 0 },
  ]);
  await app.seeStones(5);
  await app.type('scrub', KEYS.home);
  await app.seeStones(4);
  await app.click('autoplay');
  await app.seeStones(7);
});

test('an engine that is picked in the dialog is the opponent, and the game is under its name', async () => {
  const app = await AppWindow.launch();
  await app.click('options-computer');
  await app.click('add-engine');
  await choosePath(program('pbrain-wuzi'));
  await app.see('remove-engine');
  await app.click('start');
  await app.see('player-white', 'wuzi');
  await app.play('h8');
  await app.seeStones(2);
  await app.click('back');
  await app.click('library');
  await app.see('game', '– wuzi');
});

test('a lesson refuses a wrong move, is finished, and stays finished', async () => {
  const app = await AppWindow.launch();
  await app.click('lessons');
  await app.click('lesson-five');
  await app.see('practice', 'add the fifth');
  await app.play('a1');
  await app.click('retry');
  for (const five of ['g5', 'b2', 'e5']) {
    await app.see('[data-testid=practice][data-stage=to_move]');
    await app.play(five);
    await app.click('next');
  }
  await app.see('practice', 'Lesson done');

  await app.kill();
  const again = await AppWindow.launch({ machine: app.machine });
  await again.click('lessons');
  expect(await again.see('detail', '1 of')).toBe('1 of 25 lessons done');
});
