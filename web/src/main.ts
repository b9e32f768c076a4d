import { mount } from 'svelte';
import App from './shell/App.svelte';

// A task of its own, apart from the one that has just evaluated every module.
setTimeout(() => {
  mount(App, { target: document.getElementById('app') as HTMLElement });
  document.getElementById('not-started')?.remove();
});
