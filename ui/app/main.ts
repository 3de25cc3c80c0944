// Starts the page in the app's window.
import { mount } from 'svelte';
import App from '../src/app/App.svelte';

mount(App, { target: document.body });
