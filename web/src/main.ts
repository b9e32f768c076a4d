import { mount } from 'svelte';
import App from './shell/App.svelte';

document.getElementById('not-started')?.remove();
mount(App, { target: document.getElementById('app') as HTMLElement });
