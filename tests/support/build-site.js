import { execFileSync } from 'node:child_process';

/** Builds web/dist once for all the page's tests, exactly as `npm run site` does. */
export default function buildSite() {
  // Vitest sets NODE_ENV to "test", which would give a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync('npm', ['run', '--silent', 'site', '--', '--logLevel', 'warn'], {
    env,
    stdio: 'inherit',
  });
}
