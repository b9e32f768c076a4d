// The page keeps the reader's place, focus and preferences.
import { expect, test } from 'vitest';
import { hasWebKit } from '../support/browser.js';
import { button, panel, sentenceBox } from './lab-support.js';
import { arrived, choose, linkOf, openInWebKit, phone, trained, useSite } from './support.js';

const open = useSite();
const byId = (page, id) => page.locator(`[id="${id}"]`);
const topOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().top);
const expectTop = (locator, top) =>
  expect.poll(async () => Math.abs((await topOf(locator)) - top)).toBeLessThan(2);
const focusIsIn = (scope) => scope.evaluate((element) => element.contains(document.activeElement));
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });

test('a figure stays under the finger while the lab above it grows and shrinks', async () => {
  const page = await open('at=pruning.heads&pruning.model=lab&pause=5', phone);
  const figure = byId(page, 'pruning.heads');
  const control = figure.getByRole('radiogroup', { name: 'Heads in the lab' });
  await arrived(page, 'pruning');
  await expectTop(figure, 60);
  const before = await topOf(control);
  for (const heads of [32, 2]) {
    await choose(figure, 'Heads in the lab', heads);
    await page
      .locator(`#lab [aria-label="Head ${heads - 1}"]`)
      .first()
      .waitFor();
    await expectTop(control, before);
  }

  // Not only when a control is in use.
  await page.evaluate(() => scrollBy(0, 130));
  await page.locator('#lab').evaluate((lab) => (lab.style.paddingBottom = '777px'));
  await expectTop(control, before - 130);
});

test.runIf(hasWebKit())('it does so in WebKit, which has no anchoring of its own', async () => {
  const page = await openInWebKit('at=pruning.heads&pruning.model=lab&pause=5');
  const topNow = () => document.getElementById('pruning.heads')?.getBoundingClientRect().top;
  await expect.poll(() => page.evaluate(topNow), { timeout: 60_000 }).toBeCloseTo(60, -1);
  const labHeight = () => document.getElementById('lab').offsetHeight;
  await page.waitFor(() => !document.querySelector('figure[aria-busy]'));
  const before = await page.evaluate(labHeight);
  await page.click(() =>
    [...document.querySelectorAll('[id="pruning.heads"] [role=radiogroup] label')].find(
      (option) => option.innerText.trim() === '16',
    ),
  );
  await page.waitFor(() => document.querySelector('#lab [aria-label="Head 15"]') !== null);
  expect(await page.evaluate(labHeight)).toBeGreaterThan(before + 500);
  await expect.poll(() => page.evaluate(topNow)).toBeCloseTo(60, -1);
});

test('a link, a reload and Back from the glossary return to the figure', async () => {
  const page = await open('at=sharing&pause=5', phone);
  const cache = byId(page, 'sharing.cache');
  await arrived(page, 'sharing');
  await cache.evaluate((figure) => scrollBy(0, figure.getBoundingClientRect().top - 150));
  await expect.poll(() => linkOf(page).at).toBe('sharing.cache');
  const top = await topOf(cache);

  await page.reload();
  await expectTop(cache, top);

  await page.locator('#sharing a[href^="#term-"]').first().dispatchEvent('click');
  await expect.poll(() => page.evaluate(() => document.activeElement.id)).toMatch(/^term-/);
  await page.goBack();
  await expectTop(cache, top);
  expect(await focusIsIn(cache)).toBe(true);

  await button(page, 'Share').click();
  const other = await open('', {
    ...phone,
    url: await page.locator('dialog textarea').inputValue(),
  });
  await expectTop(byId(other, 'sharing.cache'), 60);
});

test('large type and the theme stay through links and Back, and a link may set them', async () => {
  const page = await open('pause=5');
  const looks = () => page.evaluate(() => ({ ...document.documentElement.dataset }));
  const home = page.url().split('#')[0];
  await choose(page.locator('#lab'), 'Heads', 2);
  await button(page, 'Large type').click();
  await button(page, 'Dark').click();
  const chosen = { theme: 'dark', type: 'large' };

  await page.goBack();
  await page.locator('#lab').getByText('4 heads of dimension').waitFor();
  expect(await looks()).toEqual(chosen);

  await page.goto(`${home}#lab.cost`);
  await expect.poll(() => focusIsIn(panel(page, 'cost'))).toBe(true);
  expect(await looks()).toEqual(chosen);
  expect(await page.getByText('This link is damaged').count()).toBe(0);

  await page.goto(`${home}?again#theme=light&pause=5`);
  await expect.poll(looks).toEqual({ theme: 'light', type: 'large' });
  await page.goto(`${home}?once-more#embed=lab.cost&pause=5`);
  await expect.poll(looks).toEqual({ theme: 'light', type: 'normal' });
});

test('on a phone, errors and the scores are in reach, and the focus is never dropped', async () => {
  const page = await open('heads=32&pause=5&damage', phone);
  await button(page, 'Dismiss').press('Enter');
  await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).not.toBe('BODY');
  await trained(page);
  expect((await button(page, 'Resume').boundingBox()).y).toBeLessThan(1000);
  const firstHead = page.locator('#lab').getByRole('switch').first();
  expect(await topOf(firstHead)).toBeGreaterThan(await topOf(button(page, 'Resume')));
  const readingOrder = () =>
    page.locator('#lab [role=region]').evaluateAll((all) => all.map(({ id }) => id));
  await expect.poll(readingOrder).toEqual(['lab.scores', 'lab.cost', 'lab.heads']);

  await sentenceBox(page).fill('zebra');
  await sentenceBox(page).evaluate((box) => box.scrollIntoView({ block: 'end' }));
  await page.keyboard.press('Enter');
  await expect.poll(() => isInSight(page.locator('#lab').getByRole('alert'))).toBe(true);

  // Resume becomes Pause, which is disabled when the training ends.
  await page.evaluate(() => (location.hash = 'heads=1&width=16&pause=5'));
  await trained(page, /^\s*1 head,/);
  await expect.poll(readingOrder).toEqual(['lab.heads', 'lab.scores', 'lab.cost']);
  await button(page, 'Resume').press('Enter');
  await trained(page, /600 steps/);
  expect(await focusIsIn(panel(page, 'scores'))).toBe(true);
});
