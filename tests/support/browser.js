export { launchChromium, launchFirefox, serve } from '../../scripts/lib/browsers.mjs';
