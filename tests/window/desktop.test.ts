// The app among other windows, with a window manager and a session bus.

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Machine, program } from '../harness/machine';
import { until } from '../harness/wait';
import { AppWindow } from '../harness/window';

async function logIn() {
  const machine = new Machine();
  const bus = `unix:path=${join(machine.folder, 'bus')}`;
  const daemon = machine.spawn('dbus-daemon', ['--session', `--address=${bus}`, '--print-address']);
  await once(daemon.stdout, 'data');
  await once(machine.spawn('openbox', ['--startup', 'echo ready']).stdout, 'data');
  const env = {
    DBUS_SESSION_BUS_ADDRESS: bus,
    WUZI_DATA_DIR: '',
    XDG_DATA_HOME: '',
    XDG_CONFIG_HOME: '',
  };
  const xdotool = async (command: string) =>
    (await machine.run('xdotool', command.split(' '))).trim();
  const findWindow = () => until('the window', () => xdotool('search --onlyvisible --name ^Wuzi$'));
  return { machine, env, xdotool, findWindow };
}

test('a minimised host keeps its room, and a second launch raises it and hands over a file', async () => {
  const { machine, env, xdotool, findWindow } = await logIn();
  const app = await AppWindow.launch({ machine, env });
  await app.click('host');
  await app.click('start');
  const code = await app.see('room-code');
  const window = await findWindow();
  const visibility = () => app.evaluate('return document.visibilityState');

  await xdotool(`windowminimize ${window}`);
  await expect.poll(visibility).toBe('hidden');
  const neighbour = new Machine();
  await expect
    .poll(() => neighbour.run(program('wuzi-cli'), ['rooms', '--json', '--wait', '1']))
    .toContain(code);

  writeFileSync(join(machine.folder, '对局 1.sgf'), '(;GM[4]SZ[15];B[hh];W[ii])');
  const second = machine.spawn(
    'env',
    ['--chdir', machine.folder, program('wuzi'), '对局 1.sgf'],
    env,
  );
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect.poll(visibility).toBe('visible');
  await expect.poll(() => xdotool('getactivewindow')).toBe(window);
  const unset = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  await expect
    .poll(() => machine.run('env', [...unset, program('wuzi-cli'), 'games', '--json']))
    .toContain('["h8","i7"]');
});

test('F11 fills the screen, Ctrl+Q quits, and the window comes back where it was', async () => {
  const { machine, env, xdotool, findWindow } = await logIn();
  const place = async () =>
    (await xdotool(`getwindowgeometry ${await findWindow()}`)).replace(/.*\n/, '');
  const app = await AppWindow.launch({ machine, env });
  const window = await findWindow();
  await xdotool(`windowsize --sync ${window} 900 640 windowmove --sync ${window} 300 200`);
  const chosen = await place();

  await xdotool('key F11');
  await expect.poll(place).toContain('2560x1600');
  await xdotool('key F11');
  await expect.poll(place).toBe(chosen);
  await xdotool('key ctrl+q');
  await until('the app to end', () =>
    machine.run('pgrep', ['-x', 'wuzi']).then(
      () => false,
      () => true,
    ),
  );
  await app.kill();

  machine.spawn(program('wuzi'), [], env);
  await expect.poll(place).toBe(chosen);
});

test('--version and a wrong option answer without a window', async () => {
  const machine = new Machine();
  expect(await machine.run(program('wuzi'), ['--version'])).toMatch(/^wuzi \d+\.\d+/);
  await expect(machine.run(program('wuzi'), ['--nope'])).rejects.toThrow(/2: .*no option --nope/);
});
