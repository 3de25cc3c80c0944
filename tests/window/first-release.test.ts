// Every kind of game, in the real window, on a data folder that the first release made.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Phone } from '../browser/phone';
import { Machine, program } from '../harness/machine';
import { AppWindow } from '../harness/window';

const movesOf = (games: string) =>
  games
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).moves.join(' '));

async function openRoom(app: AppWindow) {
  for (const button of ['back', 'host', 'preset-casual', 'color-black', 'start'])
    await app.click(button);
}

async function resign(app: AppWindow) {
  await app.click('resign');
  await app.click('confirm');
  await app.see('result');
}

test('an old data folder keeps its games, and takes one of each kind', async () => {
  const machine = new Machine();
  cpSync('tests/promises/data/user', machine.dataFolder, { recursive: true });
  // A room that was being hosted comes back only within a day.
  const renew = `import sqlite3, sys
sqlite3.connect(sys.argv[1], isolation_level=None).execute('UPDATE rooms SET updated = ${Date.now()}')`;
  await machine.run('python3', ['-c', renew, join(machine.dataFolder, 'wuzi.sqlite')]);
  const app = await AppWindow.launch({ machine });
  await app.see('player-white', 'Cat');
  await app.seeStones(3);
  await app.click('back');
  await app.click('confirm');

  for (const button of ['options-screen', 'preset-casual', 'start']) await app.click(button);
  await app.seeStones(0);
  await app.play('c3 a1 d3 c1 e3 e1 f3 g1 g3');
  await app.see('[data-testid=result][data-winner=black]');

  for (const button of ['back', 'options-computer', 'level-1', 'color-black', 'start'])
    await app.click(button);
  await app.seeStones(0);
  await app.play('d4');
  await app.seeStones(2);
  await resign(app);

  await openRoom(app);
  const [link, friend] = await Promise.all([app.see('room-link'), AppWindow.launch()]);
  await friend.click('join-by-code');
  await friend.type('place-text', link);
  await friend.click('join-typed');
  await app.see('resign');
  await app.play('e5');
  await friend.seeStones(1);
  await friend.play('f6');
  await app.seeStones(2);
  await resign(app);
  await friend.kill();

  await openRoom(app);
  const phone = await Phone.open(await app.see('room-link'));
  await phone.page.getByTestId('nickname').fill('Bo');
  await phone.tap('join');
  await app.see('resign');
  await app.play('g7');
  await phone.seeStones(1);
  await phone.play('h8');
  await app.seeStones(2);
  await resign(app);

  const old = movesOf(readFileSync('tests/promises/data/games.jsonl', 'utf8'));
  const played = ['c3 a1 d3 c1 e3 e1 f3 g1 g3', expect.stringMatching(/^d4 /), 'e5 f6', 'g7 h8'];
  const library = movesOf(await machine.run(program('wuzi-cli'), ['games', '--json']));
  expect(library).toEqual(expect.arrayContaining([...old, ...played]));
  expect(library).toHaveLength(old.length + played.length);
});
