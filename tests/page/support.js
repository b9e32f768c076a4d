import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium, launchWebKit, serve } from '../support/browser.js';
import { tinyText } from './legible.js';

export const siteFolder = fileURLToPath(new URL('../../web/dist', import.meta.url));

/**
 * Serves the built site from a sub-folder for the tests of one file, and returns
 * `open(fragment, options)`, which gives a page in a fresh profile. Options are Playwright's for a
 * context, and `before(page)` runs ahead of the visit. A test fails if its page throws or makes an
 * outside request.
 */
export function useSite(launch = launchChromium) {
  let browser, site;
  const contexts = [];
  const faults = [];

  beforeAll(async () => {
    [browser, site] = await Promise.all([launch(), serve(siteFolder, { base: '/course/heads/' })]);
  });
  afterEach(async () => {
    // A route that is still rewriting a response would fail when its context closes.
    const pages = contexts.flatMap((context) => context.pages());
    await Promise.all(pages.map((page) => page.unrouteAll({ behavior: 'ignoreErrors' })));
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  return async function open(fragment = '', { before, url = site.url, ...options } = {}) {
    const viewport = { width: 1280, height: 800 };
    const context = await browser.newContext({ viewport, serviceWorkers: 'block', ...options });
    contexts.push(context);
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(request.url());
    });
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    await before?.(page);
    await page.goto(fragment ? `${url}#${fragment}` : url);
    return page;
  };
}

/**
 * Serves the site and visits it in WebKit, until the test ends. This is no Playwright page: see
 * `launchWebKit` for what it can do. Use it in `test.runIf(hasWebKit())`.
 */
export async function openInWebKit(fragment = '', size = undefined) {
  const site = await serve(siteFolder, { base: '/course/heads/' });
  onTestFinished(site.close);
  const page = await launchWebKit(size);
  onTestFinished(page.close);
  await page.goto(`${site.url}#${fragment}`);
  return page;
}

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Waits until the lab has stopped training, and gives what it then announces. */
export async function trained(page, words = /all right/) {
  const status = page.locator('[id="lab.scores"] [role=status]').filter({ hasText: words });
  return (await status.textContent({ timeout: 60_000 })).trim();
}

/** Waits until a section has loaded, and the figures that it has so far are whole. */
export function arrived(page, section) {
  return page.waitForFunction(
    (id) => document.querySelector(`#${id}:not(.waiting, :has(figure[aria-busy]))`) !== null,
    section,
  );
}

/** Picks an option of a segmented control. */
export function choose(scope, group, option) {
  return scope
    .getByRole('radiogroup', { name: group, exact: true })
    .getByRole('radio', { name: String(option), exact: true })
    .check();
}

/** Tells the page that its tab is hidden, or shown again. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** How much the number that `read` gives grows in `ms`. */
export async function growthOf(page, read, ms = 500) {
  const start = await read();
  await page.waitForTimeout(ms);
  return (await read()) - start;
}

/** The keys and values in the page's address. */
export function linkOf(page) {
  return Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));
}

/** Clicks a button and gives the file that it saves. */
export async function saved(button) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** A heatmap's cells as rows of [red, green, blue, alpha]. */
export function cellsOf(canvas) {
  return canvas.evaluate((element) => {
    const { width, height, data } = element
      .getContext('2d')
      .getImageData(0, 0, element.width, element.height);
    const cell = (y, x) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => cell(y, x)),
    );
  });
}

/** axe finds no WCAG 2.2 AA violation within `selector`, no text is tiny, and nothing scrolls sideways. */
export async function expectAccessible(page, selector = 'html') {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async (include) => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const found = await window.axe.run(include, { runOnly, resultTypes: ['violations'] });
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
  }, selector);
  expect(violations).toEqual([]);
  expect(await tinyText(page, typeof selector === 'string' ? selector : 'body')).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}
