// From the first question to a review, on the real back end. Each new screen is audited on the way.
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Pupil } from '../harness/pupil';
import { ALL_LOOKS } from './audit';
import { auditEverySize, SMALLEST, THEMES } from './everySize';
import { PhoneApp } from './phoneApp';

const stage = (app: PhoneApp, name: string) =>
  app.page.locator(`[data-testid=practice][data-stage=${name}]`).waitFor();
const exported = (app: PhoneApp, name: string) => join(app.machine.dataFolder, 'exports', name);

async function solveByHints(app: PhoneApp) {
  while (await app.page.getByTestId('hint').or(app.page.locator('.solved')).first().innerText()) {
    if (await app.page.locator('.solved').count()) return;
    await app.tap('hint');
    const hint = app.page.getByTestId('practice-detail').filter({ hasText: /[:：] ?[a-o]\d+/ });
    await app.play(/[a-o]\d+/.exec(await hint.innerText())?.[0] ?? '');
    await hint.waitFor({ state: 'detached' });
  }
}

/** Along the edge, where it stops nothing, until the coach objects. Returns how many stones are then on the board. */
async function playUntilWarned(app: PhoneApp): Promise<number> {
  const points = 'a1 a3 a5 a7 a9 a11 a13 a15 o1 o3 o5 o7 o9 o11 o13 o15'.split(' ');
  for (const [index, point] of points.entries()) {
    await app.play(point);
    const warning = app.page.getByTestId('coach-warning');
    await warning.or(app.page.locator(`[data-stones="${2 * index + 2}"]`)).waitFor();
    if (await warning.count()) return 2 * index;
  }
  throw new Error('the coach never objected');
}

describe.each(ALL_LOOKS ? THEMES : THEMES.slice(0, 1))('in %s, %s', (locale, colorScheme) => {
  async function launch() {
    const look = { viewport: SMALLEST, locale, colorScheme, deviceScaleFactor: 1 };
    const app = await PhoneApp.launch(look);
    const check = async (screen: string, testId: string) => {
      await app.see(testId);
      await auditEverySize(app.page, `learn-${locale}-${screen}`);
    };
    return { app, check };
  }

  test('a newcomer takes a lesson, does puzzles and hands the phone on', async () => {
    const { app, check } = await launch();
    await check('question', 'question');
    await app.tap('answer-never');
    await check('home', 'take-step');
    await app.tap('take-step');
    await check('lesson', 'practice');
    await app.play('a1');
    await stage(app, 'wrong');
    await app.tap('retry');
    for (const five of ['g5', 'b2', 'e5']) {
      await app.play(five);
      await app.tap('next');
    }
    await check('lesson-done', 'next-lesson');
    await app.tap('next-lesson');
    await app.play('a1');
    await check('lesson-wrong', 'show-why');
    await app.pressBack();

    await app.relaunch();
    await app.tap('lessons');
    await app.page.locator('[data-testid=lesson-five][data-mark=helped]').waitFor();
    await check('lessons', 'lesson-trap');
    await app.tap('back puzzles next-puzzle reveal');
    await check('puzzle-answer', 'about-puzzle');
    await app.tap('back daily');
    await solveByHints(app);
    await check('daily', 'to-puzzles');
    await app.tap('done');
    await check('puzzles', 'theme-trap');
    await app.tap('start-run');
    await check('run', 'run');
    await app.tap('back back progress');
    await check('progress', 'rating-graph');

    await app.tap('add-person save-person');
    await check('person', 'person-problem');
    await app.page.getByTestId('person-name').fill('=Mei');
    await app.tap('save-person');
    await app.see('progress', '=Mei');
    await check('shared-home', 'question');
    await app.tap('skip-question progress export-people');
    await app.see('toast');
    expect(await app.page.getByTestId('rating-graph').count()).toBe(0);
    const rows = readFileSync(exported(app, 'wuzi-progress.csv'), 'utf8').split('\r\n');
    expect(rows.slice(1)).toEqual([
      expect.stringMatching(/^,0,0,0,,\d+,1,1$/),
      "'=Mei,0,0,0,,,0,0",
      '',
    ]);
  });

  test('a coached game asks before a losing move, and its review leads to a lesson', async () => {
    const { app, check } = await launch();
    await app.tap('options-computer level-7 coached');
    await check('options', 'handicap-4');
    await app.tap('start');
    const stones = await playUntilWarned(app);
    await check('are-you-sure', 'coach-warning');
    await app.tap('show-why');
    await check('why', 'reason');
    await app.pressBack();
    await app.gone('reason');
    await app.seeStones(stones);

    await app.play('c1');
    await app.tap('play-anyway');
    await app.seeStones(stones + 2);
    // The computer's reply may have been its five.
    if (await app.page.getByTestId('resign').count()) await app.tap('resign confirm');
    expect(await app.see('rating-change')).not.toContain('→');
    await app.tap('review');
    await app.page.locator('[data-testid=graph][data-done=true]').waitFor({ timeout: 120_000 });
    await app.tap('moment');
    await check('moments', 'to-lesson');
    await app.tap('to-lesson');
    await stage(app, 'to_move');
    await app.tap('back to-puzzles');
    await stage(app, 'to_move');
  });

  test('a teacher sees each pupil’s results, and saves them', async () => {
    const { app, check } = await launch();
    await app.tap('host start-club');
    const address = await app.see('club-address');
    await Pupil.pair(address, ['小明', '-Oliver'], 'h8 h9 i8 i9 j8 g9 k8 g8 l8');
    await app.tap('standings');
    await check('standings', 'standing');
    await app.tap('export-standings');
    await app.see('toast');
    const rows = readFileSync(exported(app, 'wuzi-club.csv'), 'utf8').split('\r\n');
    expect(rows.slice(1)).toEqual(['小明,1,0,0,0,0,0,', "'-Oliver,0,0,1,0,0,0,", '']);
  });
});

async function playAndResign(app: PhoneApp, help = '') {
  await app.page.locator('canvas.playing').waitFor();
  await app.play('h8');
  await app.seeStones(2);
  await app.tap(`${help} resign confirm`.trim());
  return app.see('rating-change');
}

test('a step between the top two levels is not rated, and does not weaken the next level chosen', async () => {
  const app = await PhoneApp.launch();
  await app.tap('options-computer level-8 think-10 start');
  expect(await playAndResign(app)).toContain('not rated');
  await app.tap('back options-computer level-7 start');
  await app.page.getByRole('heading', { name: 'Master' }).waitFor();
  expect(await playAndResign(app)).toContain('→');
});

test('only a game without help is rated, and the rating travels in Export all', async () => {
  const app = await PhoneApp.launch();
  await app.tap('answer-club play-computer');
  await app.page.getByRole('heading', { name: 'Strong' }).waitFor();
  const rating = /1500 → (\d+)/.exec(await playAndResign(app))?.[1];
  expect(Number(rating)).toBeLessThan(1500);
  await app.tap('play-again');
  await app.page.getByRole('heading', { name: 'Club' }).waitFor();
  expect(await playAndResign(app, 'hint')).toContain('not rated');

  await app.tap('back options-computer level-0 handicap-3 start');
  await app.page.getByRole('heading', { name: 'Seed' }).waitFor();
  await app.seeStones(3);
  await app.tap('back library export-all');
  await app.see('toast', '2 games');

  const other = await PhoneApp.launch();
  const imports = join(other.machine.dataFolder, 'imports');
  mkdirSync(imports);
  copyFileSync(exported(app, 'wuzi-library.sgf'), join(imports, 'all.sgf'));
  await other.tap('library import choose-files');
  expect(await other.see('import-counts', 'progress of 1 person')).toContain('2 games');
  await other.tap('close back progress');
  await other.see('rating', rating);
});
