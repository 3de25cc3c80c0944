// Starts the page in the app's window, once the language and the theme are known.
import { mount } from 'svelte';
import { logErrorsTo } from '../src/backend/errorLog';
import * as commands from '../src/backend/generated/commands';
import { preferences } from '../src/backend/preferences.svelte';
import { woodArrived } from '../src/board/wood';
import { club } from '../src/features/club/club.svelte';
import { session } from '../src/features/play/session.svelte';
import { showProblem } from '../src/features/problems/problems.svelte';
import { learner } from '../src/features/progress/learner.svelte';
import { localeFor } from '../src/locales/languages';
import { loadCatalogue } from '../src/locales/messages.svelte';
import App from '../src/shells/app/App.svelte';
import { closeAllScreens } from '../src/shells/app/navigation.svelte';

async function start() {
  club.watch();
  const starting = session.start(closeAllScreens);
  learner.askEarly();
  const [started] = await Promise.allSettled([starting, woodArrived]);
  await loadCatalogue(localeFor(preferences.language));
  if (started.status === 'rejected') showProblem(started.reason);
  session.beginListening();
  mount(App, { target: document.body });
  document.getElementById('too-old')?.remove();
}

logErrorsTo((line) => void commands.logError(line).catch(console.error));
void start();
