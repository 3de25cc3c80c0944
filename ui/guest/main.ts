// Starts the page in a guest's browser.
import { mount } from 'svelte';
import App from '../src/app/App.svelte';

mount(App, { target: document.body });
