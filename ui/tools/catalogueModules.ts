// Turns each Fluent catalogue into a module that holds it parsed, so that no page spends its launch on parsing.
import { FluentResource } from '@fluent/bundle';
import type { Plugin } from 'vite';

/** A message with one of these first words is for a screen that only the app has. */
const APP_ONLY =
  /\b(analysis|book|caption|chapter|club|coach|course|damage|engine|explorer|fault|flaw|learn|lesson|lessons|library|practice|progress|puzzles|question|report|scan|shape|solver|study|unsaved)-/;
const startsAppOnly = new RegExp(`^${APP_ONLY.source}`);
const quotesAppOnly = new RegExp(`['"\`]${APP_ONLY.source}`);

/** The guest page is sent over Wi-Fi, so it gets none of the app's own messages. */
export function catalogueModules(page: 'app' | 'guest' = 'app'): Plugin {
  return {
    name: 'wuzi-catalogues',
    transform(source, file) {
      if (!file.endsWith('.ftl')) return;
      const resource = new FluentResource(source);
      if (page === 'guest')
        resource.body = resource.body.filter(({ id }) => !startsAppOnly.test(id));
      const parsed = JSON.stringify(resource);
      // Engines read JSON faster than the same object as a script.
      return { code: `export default JSON.parse(${JSON.stringify(parsed)});`, map: null };
    },
    renderChunk(code) {
      const missing = page === 'guest' && quotesAppOnly.exec(code);
      if (missing) this.error(`the guest page uses a message that it lacks: ${missing[1]}-…`);
    },
  };
}
