// Study by position on the real back end: the explorer, books, the scratch board, analysis and added engines.
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { program } from '../harness/machine';
import { PhoneApp } from './phoneApp';

const DESKTOP = {
  system: 'Windows',
  viewport: { width: 1120, height: 760 },
  deviceScaleFactor: 1,
} as const;
/** The second is the first, mirrored and in another order, until its fourth move. */
const GAMES = `(;PB[Ann]PW[Bo]RE[B+R];B[hh];W[hg];B[jf];W[gi];B[kg])
  (;PB[Cy]PW[Di]RE[W+R];B[ff];W[hg];B[hh];W[ii];B[aa])`;

function folder(app: PhoneApp, name: string): string {
  const path = join(app.machine.dataFolder, name);
  rmSync(path, { recursive: true, force: true });
  mkdirSync(path, { recursive: true });
  return path;
}

async function playLine(app: PhoneApp, points: string, stonesBefore = 0) {
  for (const [index, point] of points.split(' ').entries()) {
    await app.play(point);
    await app.seeStones(stonesBefore + index + 1);
  }
}

test('the explorer finds games in any orientation, and the board is kept only when asked', async () => {
  const app = await PhoneApp.launch(DESKTOP);
  await app.tap('library import');
  await app.page.getByTestId('paste').fill(GAMES);
  await app.tap('import-text see-imported by-position');
  await playLine(app, 'h8 h9 j10');
  expect(await app.see('continuation', 'g7')).toContain('Games: 2. Black won 1, White won 1');

  await app.tap('games-after');
  await app.page.getByTestId('open').filter({ hasText: 'Cy' }).tap();
  await app.see('detail', 'Cy – Di');
  await app.seeStones(4);
  // It is mirrored to match, so the point at the left edge is on the o file.
  await app.play('a1');
  await app.see('line', 'o1');
  await app.tap('back close rotate');
  await app.seeStones(3);
  await app.play('o15');
  await app.see('line', 'a15');
  await app.tap('flip');
  await app.play('o15');
  await app.see('line', 'a1');

  await app.tap('back');
  await expect.poll(() => app.page.getByTestId('game').count()).toBe(2);
  await app.tap('by-position');
  await app.seeStones(5);
  await app.tap('keep');
  await app.see('toast', 'Kept');
  await app.tap('back');
  await expect.poll(() => app.page.getByTestId('game').count()).toBe(3);
});

test('a book is written, exported, opened again, merged and unmerged', async () => {
  const app = await PhoneApp.launch(DESKTOP);
  await app.tap('library books new-book');
  await app.page.getByTestId('title').fill('Mine');
  await app.tap('confirm');
  await playLine(app, 'h8 h9 j10 g7');
  await app.tap('previous label');
  await app.seeStones(3);
  await app.tapPoint('g7');
  await app.tap('marked label-A label first');
  await app.seeStones(0);
  await playLine(app, 'h8 h9 f10');
  expect(await app.see('book-moves', 'i7')).toMatch(/i7\s+marked\s+A/);
  await app.see('detail', '4 moves');

  await app.tap('book-menu export-book');
  await app.see('toast', 'Saved');
  const exported = readFileSync(join(app.machine.dataFolder, 'exports', 'wuzi-Mine.lib'));
  writeFileSync(join(folder(app, 'imports'), 'Theirs.lib'), exported);
  await app.tap('close remove');
  await app.see('detail', '2 moves');
  await app.tap('back import-book');
  await app.see('detail', '4 moves');
  await app.tap('back');
  await app.page.getByTestId('open-book').filter({ hasText: 'Mine' }).tap();
  await app.tap('book-menu merge open-book');
  await app.see('detail', '4 moves');
  await app.tap('undo');
  await app.see('detail', '2 moves');
  await app.page.keyboard.press('Control+y');
  await app.see('detail', '4 moves');
});

test('the solver answers, and an added engine analyses, plays, and is named when it fails', async () => {
  const app = await PhoneApp.launch(DESKTOP);
  await app.tap('analysis-board');
  await playLine(app, 'h8 a1 i8 o1 j8');
  await app.tap('analyse ask-fours');
  await app.see('answer', 'White has no win by fours');
  await app.tap('ask-defences');
  await app.see('answer', 'Defences: g8 k8');

  writeFileSync(join(folder(app, 'programs'), 'notes.txt'), 'not a program');
  await app.tap('ask-defences analysis-options add-engine');
  await app.see('engine-failure', 'notes.txt could not be started');
  const engine = join(folder(app, 'programs'), 'pbrain-twin');
  symlinkSync(program('pbrain-wuzi'), engine);
  await app.tap('add-engine');
  await app.see('analysis', 'twin');
  await app.tap('close');
  expect(await app.see('candidate', '#1')).toMatch(/[gk]8/);

  await app.tap('analyse play-on');
  await app.page.getByTestId('engine').selectOption('twin');
  await app.tap('color-black start');
  await app.see('player-white', 'twin');
  await app.seeStones(6);

  await app.tap('back');
  rmSync(engine);
  writeFileSync(engine, '#!/bin/sh\nexit 3\n', { mode: 0o755 });
  await app.tap('continue');
  await app.play('a15');
  await app.see('problem', 'The engine twin ended without an answer');
});
