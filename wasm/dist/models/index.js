export { clearModelCache } from './files/cache.js';
export { describeModel, loadModel } from './load.js';
