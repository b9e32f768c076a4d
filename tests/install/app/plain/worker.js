import { report } from './by-path.js';

report().then(postMessage);
