import { report } from './by-path.js';
import { show } from '../show.js';

show(report, new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }));
