import { report } from './by-name.js';
import { show } from './show.js';

show(report, new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }));
