import { report } from './by-name.js';

console.log(JSON.stringify(await report()));
