import { report } from './by-name.js';

report().then(postMessage);
