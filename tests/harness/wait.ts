// Waiting for something to become true. The limits are generous: they catch a hang, and measure nothing.

import { setTimeout as sleep } from 'node:timers/promises';

/** Asks again until the answer is truthy; an error counts as "not yet". */
export async function until<T>(
  what: string,
  ask: () => T | Promise<T>,
  seconds = 30,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + seconds * 1000;
  let last: unknown;
  do {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      last = error;
    }
    await sleep(50);
  } while (Date.now() < deadline);
  throw new Error(`gave up waiting for ${what}`, { cause: last });
}
