// Launch time and memory against an empty Tauri window, and the CPU that an idle board uses. Run `scripts/bench-start-up`.

import { once } from 'node:events';
import { closeSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'vitest';
import { end, Machine, program } from '../tests/harness/machine';
import { AppWindow } from '../tests/harness/window';

const ROUNDS = Number(process.env.ROUNDS ?? 9);
const SETTLE_MS = 3000;
const IDLE_SECONDS = 20;
const MS_PER_TICK = 10;
const [WIDTH, HEIGHT] = [1280, 800];
/** Both windows cover this row of the screen with the board's wood. */
const ROW = 333;
const WOODEN_PIXELS = 200;

/** The `/proc/PID/stat` fields from the state on, for every process of a group. */
function processesOf(group: number | undefined): { pid: string; stat: string[] }[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => ({
      pid,
      stat: readOrEmpty(`/proc/${pid}/stat`).replace(/.*\) /s, '').split(' '),
    }))
    .filter(({ stat }) => Number(stat[2]) === group);
}

function readOrEmpty(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const median = (numbers: number[]) =>
  [...numbers].sort((a, b) => a - b)[numbers.length >> 1] ?? NaN;

function megabytesOf(group: number | undefined): number {
  const pss = (pid: string) =>
    Number(/^Pss:\s+(\d+)/m.exec(readOrEmpty(`/proc/${pid}/smaps_rollup`))?.[1] ?? 0);
  return sum(processesOf(group).map(({ pid }) => pss(pid))) / 1024;
}

/** Reads the display's own memory, so that neither program is asked or changed. The file ends with the pixels. */
function showsWood(screenFile: string, screenBytes: number): boolean {
  const row = Buffer.alloc(WIDTH * 4);
  const file = openSync(screenFile, 'r');
  readSync(file, row, 0, row.length, screenBytes - (HEIGHT - ROW) * row.length);
  closeSync(file);
  let wooden = 0;
  for (let at = 0; at < row.length; at += 4) {
    const [blue = 0, green = 0, red = 0] = row.subarray(at, at + 3);
    if (red > 195 && green > 145 && red - green > 25 && green - blue > 45) wooden++;
  }
  return wooden >= WOODEN_PIXELS;
}

test('from launch to a drawn board', async () => {
  const machine = new Machine();
  const xvfb = machine.spawn('Xvfb', [
    // Left to choose, it would take the harness's number, which looks free from another namespace.
    ':77',
    '-displayfd',
    '1',
    '-screen',
    '0',
    `${WIDTH}x${HEIGHT}x24`,
    '-fbdir',
    machine.folder,
    '-noreset',
  ]);
  const DISPLAY = `:${String(await once(xvfb.stdout, 'data')).trim()}`;
  const screen = join(machine.folder, 'Xvfb_screen0');
  const screenBytes = readFileSync(screen).length;

  async function launch(binary: string) {
    while (showsWood(screen, screenBytes)) await sleep(50);
    const started = performance.now();
    const app = machine.spawn(binary, [], { DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: '1' });
    while (!showsWood(screen, screenBytes)) {
      if (app.exitCode !== null) throw new Error(`${binary} ended before it drew`);
      await sleep(4);
    }
    const ms = performance.now() - started;
    await sleep(SETTLE_MS);
    const megabytes = megabytesOf(app.pid);
    await end(app);
    return { ms, megabytes };
  }

  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const empty = await launch(join(dirname(program('wuzi')), 'examples/empty-window'));
    const wuzi = await launch(program('wuzi'));
    // The first round fills the caches.
    if (round > 0) rounds.push({ empty, wuzi });
  }
  for (const unit of ['ms', 'megabytes'] as const) {
    const empty = median(rounds.map((round) => round.empty[unit]));
    const wuzi = median(rounds.map((round) => round.wuzi[unit]));
    const ratio = (wuzi / empty).toFixed(2);
    console.log(
      `${unit}: Wuzi ${wuzi.toFixed(0)}, empty ${empty.toFixed(0)}, ratio ${ratio} (medians of ${ROUNDS})`,
    );
  }
});

test('an idle board', async () => {
  const app = await AppWindow.launch();
  await app.click('play-computer');
  await app.see('resign');
  await app.play('h8');
  await app.seeStones(2);
  await sleep(SETTLE_MS);
  const group = Number(await app.machine.run('pgrep', ['-x', 'WebKitWebDriver']));
  const ticks = () =>
    sum(processesOf(group).map(({ stat }) => Number(stat[11]) + Number(stat[12])));
  const before = ticks();
  await sleep(IDLE_SECONDS * 1000);
  const used = (ticks() - before) * MS_PER_TICK;
  console.log(
    `idle: ${used} ms of CPU in ${IDLE_SECONDS} s, over ${processesOf(group).length} processes`,
  );
});
