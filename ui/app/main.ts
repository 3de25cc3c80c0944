// Starts the page in the app's window, once the language and the theme are known.
import { mount } from 'svelte';
import App from '../src/app/App.svelte';
import { report } from '../src/app/problems';
import { session } from '../src/app/session.svelte';

session
  .start()
  .catch(report)
  .then(() => mount(App, { target: document.body }));
