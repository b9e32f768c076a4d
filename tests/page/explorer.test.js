import { load } from 'manyheads';
import { loadModel } from 'manyheads/models';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.mjs';
import { expectAccessible, linkOf, phone, saved, useSite } from './support.js';

const open = useSite();
const mh = await load();
const model = await loadModel(mh, fromRoot('web/public/models/stories-4h'));
const text = 'The little girl opened the door and looked into the';

const figure = (page, name) => page.locator(`[id="explorer.${name}"]`);
const thumbnails = (page) =>
  figure(page, 'heads')
    .getByRole('group', { name: /^Heads/ })
    .getByRole('button');
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const status = (page) => page.locator('#explorer textarea + * [role=status]');
const guesses = (page) => figure(page, 'next').getByRole('list').innerText();

async function explore(fields = {}, options = {}) {
  const link = new URLSearchParams({
    v: 1,
    at: 'explorer',
    pause: 0,
    'explorer.text': text,
    ...fields,
  });
  const page = await open(String(link), options);
  await page.locator('#explorer [aria-busy=false]').first().waitFor();
  return page;
}

function bestGuess(off) {
  const [best] = model.nextTokens(model.inspect(text, { off }).logits);
  return new RegExp(`${best.token.trim()}\\s+${(100 * best.probability).toFixed(1)}%`);
}

test('one click finds the previous-token head, and switching it off changes the guess', async () => {
  const [best] = model
    .inspect(text)
    .weights.flatMap((weights, layer) =>
      mh.readings(weights).map(({ previousShare }, head) => ({ layer, head, previousShare })),
    )
    .sort((a, b) => b.previousShare - a.previousShare);
  const name = `${best.layer}.${best.head}`;

  const page = await explore();
  expect(await thumbnails(page).count()).toBe(16);
  expect(await guesses(page)).toMatch(bestGuess([]));
  await button(figure(page, 'heads'), 'Previous token').click();
  const first = await thumbnails(page).first().innerText();
  expect(first).toContain(name);
  expect(first).toContain(`${Math.round(100 * best.previousShare)}%`);
  expect(await figure(page, 'head').getByRole('heading').innerText()).toBe(`Head ${name}`);
  expect(await figure(page, 'layer').getByRole('heading').innerText()).toContain(
    `layer ${best.layer}`,
  );

  const without = bestGuess([{ layer: best.layer, head: best.head }]);
  expect(without).not.toEqual(bestGuess([]));
  await button(page, `Switch head ${name} off`).click();
  await expect.poll(() => guesses(page)).toMatch(without);
  expect(linkOf(page)).toMatchObject({ 'explorer.sort': 'previous', 'explorer.off': name });

  await page.reload();
  await expect.poll(() => guesses(page)).toMatch(without);
  await page.goBack();
  await expect.poll(() => guesses(page)).toMatch(bestGuess([]));
});

test('the keyboard moves through heads and cells, whose numbers are the model’s', async () => {
  const { weights, tokens } = model.inspect(text);
  const page = await explore();
  await thumbnails(page).first().focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  const grid = page.getByRole('grid', { name: 'Head 1.2 in full' });
  for (const key of ['ArrowUp', 'ArrowRight']) await grid.press(key);

  const count = tokens.length;
  const row = weights[1].data.subarray((2 * count + count - 2) * count).subarray(0, count);
  expect(await grid.getByRole('gridcell').textContent()).toContain(`: ${row[1].toFixed(2)}`);
  const csv = (await saved(button(figure(page, 'words'), 'CSV'))).bytes.toString().trim();
  const shown = csv.split('\r\n').slice(1);
  expect(shown.map((line) => Number(line.split(',')[3]))).toEqual(
    [...row].map((weight) => expect.closeTo(weight, 4)),
  );
});

test('any text is read as text, or gets a message', async () => {
  const page = await explore();
  const box = page.getByLabel('Your text');
  const odd = '<img src=x> 🦊 שלום 狐 e\u0301';
  await box.fill(odd);
  await expect
    .poll(() => status(page).innerText())
    .toContain(`${model.tokenize(odd).tokens.length} tokens`);
  expect(await figure(page, 'words').innerText()).toMatch(/^[^\ufffd]*🦊[^\ufffd]*$/);
  expect(await page.locator('#explorer img').count()).toBe(0);

  for (const [typed, message] of [
    ['', /Type a few words/],
    ['fox '.repeat(200), /this model reads 128 at most/],
    ['fox '.repeat(2000), /8,000 characters/],
  ]) {
    await box.fill(typed);
    await expect.poll(() => status(page).innerText()).toMatch(message);
    expect(await box.inputValue()).toBe(typed);
  }
  await button(page, 'Names').click();
  await expect.poll(() => status(page).innerText()).toMatch(/read by 4 layers of 4 heads/);
});

test('a link with heads that the model lacks says so', async () => {
  const page = await explore({ 'explorer.off': '0.1,9.9' });
  expect(await page.locator('#explorer').getByRole('alert').innerText()).toContain('9.9');
  expect(await figure(page, 'next').innerText()).toContain('1 head off: 0.1');
});

test('it works by touch on a phone, and is accessible in both themes', async () => {
  const page = await explore({ 'explorer.off': '0.1', theme: 'dark' }, phone);
  await page.getByLabel('Model', { exact: true }).selectOption('Story model, 16 heads a layer');
  await expect.poll(() => thumbnails(page).count()).toBe(64);
  await thumbnails(page).nth(17).tap();
  expect(linkOf(page)).toMatchObject({ 'explorer.model': 'stories-16h', 'explorer.head': '1.1' });
  await expectAccessible(page, '#explorer');
  await expectAccessible(await explore({ 'explorer.off': '0.1', theme: 'light' }), '#explorer');
});
