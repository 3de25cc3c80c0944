// A thumb presses twice, presses early and presses Back. Nothing may happen that it did not mean.
import { expect, test } from 'vitest';
import type { Phone } from './phone';
import { PhoneApp } from './phoneApp';
import { alternate, askToJoin, openClubRoom } from './rooms';

interface Spot {
  x: number;
  y: number;
}

async function middleOf(phone: Phone, testId: string): Promise<Spot> {
  const box = await (await phone.ready(testId)).boundingBox();
  if (!box) throw new Error(`${testId} is not on screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The presses are dated 150 ms apart, however long this machine takes over what comes `between` them. */
async function tapTwice(phone: Phone, testId: string, between: () => Promise<unknown>) {
  const spot = await middleOf(phone, testId);
  const devTools = await phone.page.context().newCDPSession(phone.page);
  const start = Date.now() / 1000;
  const tap = async (timestamp: number) => {
    await devTools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [spot],
      timestamp,
    });
    await devTools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
  };
  await tap(start);
  await between();
  const under = await phone.page.evaluate(
    ({ x, y }) =>
      document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-testid]')?.dataset.testid,
    spot,
  );
  await tap(start + 0.15);
  await phone.page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
  );
  return under;
}

const count = (phone: Phone, testId: string) => phone.page.getByTestId(testId).count();

test('the second half of a double tap does nothing', async () => {
  const app = await PhoneApp.launch();
  const acts = async () => (await app.calls('send_act')).length;
  await app.tap('settings confirm-touch close options-screen preset-free_renju start back');
  expect(await tapTwice(app, 'play-screen', () => app.seeStones(0))).toBe('board');
  expect(await acts()).toBe(0);

  for (const point of ['h8', 'i9', 'j10']) {
    await app.tapPoint(point);
    await app.seeMove(point);
  }
  expect(await tapTwice(app, 'pass', () => app.seeMove('Pass'))).toBe('pass');
  expect([await acts(), await count(app, 'confirm')]).toEqual([4, 0]);
  await app.tap('pass');
  await app.page.getByText('Two passes in a row are a draw.').waitFor();
  await app.tap('stay');

  expect(await tapTwice(app, 'resign', () => app.see('confirm'))).toBe('confirm');
  expect(await acts()).toBe(4);
  expect(await tapTwice(app, 'stay', () => app.gone('stay'))).toMatch(/undo|hint|pass/);
  expect([await acts(), (await app.calls('ai_hint')).length]).toEqual([4, 0]);

  await tapTwice(app, 'undo', () => expect.poll(() => app.moves()).toHaveLength(3));
  await app.seeStones(2);

  // However late the second press, while the first game is still opening.
  await app.tap('back analysis-board play-on');
  await app.page.getByTestId('start').evaluate((start: HTMLElement) => {
    start.click();
    start.click();
  });
  await app.see('resign');
  const starts = [...(await app.calls('new_game')), ...(await app.calls('play_computer'))];
  expect(starts).toHaveLength(3);
});

test('a question that comes under a thumb is not answered by it', async () => {
  const { owner, link } = await openClubRoom();
  const guest = await askToJoin('a browser', link, 'Bo');
  await alternate(owner, guest, 'h8 i9');
  // The press is made in the page, since no test could be sure to come within a person's reaction time.
  const pressed = guest.page.evaluate(
    () =>
      new Promise<void>((done) => {
        const observer = new MutationObserver(() => {
          const accept = document.querySelector('[data-testid=accept]');
          if (!accept) return;
          observer.disconnect();
          const press = { bubbles: true, cancelable: true, isPrimary: true, detail: 1 };
          for (const type of ['pointerdown', 'pointerup', 'click'])
            accept.dispatchEvent(new PointerEvent(type, press));
          done();
        });
        observer.observe(document.body, { childList: true, subtree: true });
      }),
  );
  await guest.page.waitForTimeout(1100);
  await owner.tap('draw');
  await pressed;
  await guest.tap('decline');
  await owner.see('toast', 'declined');

  await guest.tap('chat');
  await guest.page.getByTestId('chat-text').fill('Half a thou');
  await guest.tap('close resign confirm');
  await owner.see('result');
  expect(await count(owner, 'toast'), 'the news goes with its game').toBe(0);
  await guest.tap('chat');
  expect(await guest.page.getByTestId('chat-text').inputValue()).toBe('Half a thou');
});

test('a hint that will never come, and a refusal that no longer applies, both go', async () => {
  const app = await PhoneApp.launch();
  await app.tap('play-screen');
  await app.playAll('h8 i9');
  await app.tap('hint');
  await app.setVisible(false);
  await app.lastCall('set_foreground').toEqual({ visible: false });
  await app.setVisible(true);
  await app.tap('hint resign confirm play-again');
  await app.seeStones(0);
  await app.ready('hint');

  const refused = async (point: string, change: () => Promise<unknown>) => {
    await app.tapPoint(point);
    await app.see('toast', 'That point is taken.');
    await change();
    // Sooner than it would go by itself.
    await app.page.getByTestId('toast').waitFor({ state: 'detached', timeout: 1500 });
  };
  await app.playAll('h8');
  await refused('h8', () => app.tap('resign confirm'));
  await app.tap('play-again');
  await app.seeStones(0);
  await app.playAll('h8');
  await refused('h8', () => app.tap('back'));
  await app.tap('analysis-board');
  await app.play('h8');
  await app.seeStones(1);
  await refused('h8', () => app.tap('previous'));

  await app.tap('next tools remove');
  await app.see('toast', 'Moves deleted');
  await app.play('c3');
  await app.seeStones(1);
  expect(await count(app, 'toast'), 'Undo is no longer offered').toBe(0);
});

test('Cancel changes nothing, and Back closes the nearest thing or asks', async () => {
  const app = await PhoneApp.launch();
  await app.tap('lessons how-to-play');
  await app.page.getByTestId('topic').selectOption('taraguchi10');
  await app.tap('play-lesson');
  await app.see('more-options', 'Renju · Taraguchi-10');
  await app.tap('close back back options-screen face-to-face preset-gomoku close');
  expect(await app.calls('save_preferences')).toEqual([]);
  for (const sheet of ['host', 'join-by-code']) {
    await app.tap(sheet);
    await app.page.getByTestId('nickname').fill('Slip');
    await app.pressBack();
    await app.lastCall('save_preferences').toMatchObject({ preferences: { nickname: '' } });
  }

  await app.tap('host start');
  await app.see('room-code');
  await app.pressBack();
  await app.tap('stay back play-screen');
  await app.playAll('h8');
  await app.tapPoint('c3');
  await app.see('place');
  await app.pressBack();
  await app.gone('place');
  expect(await app.calls('leave_table')).toHaveLength(1);
  await app.pressBack();

  await app.tap('library game-actions export');
  await app.see('share-png');
  await app.pressBack();
  await app.page.getByTestId('title').fill('Friday');
  await app.pressBack();
  await app.tap('stay rename import');
  await app.page.getByTestId('paste').fill('h8 i9');
  await app.pressBack();
  await app.tap('import');
  expect(await app.page.getByTestId('paste').inputValue()).toBe('h8 i9');
  await app.tap('close filters');
  await app.pressBack();
  await app.gone('filter-rule');
  await app.see('game', 'Friday');

  await app.tap('back analysis-board set-up');
  await app.play('h8');
  await app.seeStones(1);
  await app.pressBack();
  await app.tap('stay');
  await app.seeStones(1);
  await app.tap('back confirm analyse candidate');
  await app.page.locator('[data-stones]:not([data-stones="0"])').waitFor();
  await app.pressBack();
  await app.seeStones(0);
  await app.see('analyse');
});
