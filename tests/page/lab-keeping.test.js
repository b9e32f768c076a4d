// The lab keeps what the learner asked for, and says what it couldn't.
import { createLab } from 'manyheads/lab';
import { expect, test } from 'vitest';
import {
  button,
  card,
  mh,
  modelOf,
  panel,
  pictures,
  stepsShown,
  typeSentence,
} from './lab-support.js';
import { choose, linkOf, trained, useSite } from './support.js';

const open = useSite();
const set = (page, group, option) => choose(page.locator('#lab'), group, option);

test('a saved model survives Back and a reload, and links say that they lack it', async () => {
  const model = createLab(mh, { width: 16, heads: 2, seed: 3, learningRate: 0.05 });
  model.train(7);
  const file = { name: 'mine.safetensors', mimeType: '', buffer: Buffer.from(model.save()) };
  const page = await open('pause=1');
  await page.locator('#lab input[type=file]').setInputFiles(file);
  await trained(page, /for 7 steps/);
  await button(page, 'Train longer').click();
  await trained(page, /607 steps/);
  const mine = await pictures(page);

  await set(page, 'Heads', 1);
  for (const comeBack of ['goBack', 'reload']) {
    await page[comeBack]();
    await trained(page, /2 heads, trained for 607 steps/);
    await expect.poll(() => pictures(page)).toEqual(mine);
  }

  const dialog = page.getByRole('dialog');
  await button(page, 'Export cost').click();
  await button(panel(page, 'cost'), 'Embed').click();
  expect(await dialog.innerText()).toContain('leaves out the lab’s model from mine.safetensors');
  await page.keyboard.press('Escape');
  await button(page, 'Share').click();
  expect(await dialog.innerText()).toContain('leaves out the lab’s model from mine.safetensors');
  expect(await dialog.innerText()).not.toContain('same model');

  const elsewhere = await open('', { url: await dialog.getByRole('textbox').inputValue() });
  await elsewhere.getByText('a saved model that isn’t in this browser').waitFor();
});

test('a pause holds through a switched head and a seed that can’t go lower', async () => {
  const page = await open('seed=0&rounds=50');
  await expect.poll(() => stepsShown(page)).toBeGreaterThan(0);
  await card(page, 1).waitFor();
  // Both in one turn, so that no picture can come between them.
  await button(page, 'Pause').evaluate((pause) => {
    pause.click();
    document.querySelector('#lab [role=switch]').click();
  });
  await expect.poll(() => linkOf(page)).toMatchObject({ off: '0', pause: expect.any(String) });
  await trained(page);
  const link = linkOf(page);
  await page.locator('#lab').getByRole('button', { name: 'Seed: one less' }).click();
  await expect.poll(() => linkOf(page)).toEqual(link);
});

test('a width that can’t have the heads asked for says so, and the next gives them back', async () => {
  const page = await open('heads=32&kv=16&pause=0');
  await set(page, 'Width', 48);
  await page.getByText('32 heads don’t divide a width of 48, so this model has 24.').waitFor();
  await panel(page, 'cost').getByText('vs width 32, 32 heads, 16 K/V').waitFor();
  await set(page, 'Width', 64);
  await expect.poll(() => linkOf(page)).toMatchObject({ width: '64', heads: '32', kv: '16' });
  expect(await page.locator('#lab').innerText()).not.toContain('don’t divide');
});

test('heads are named for what breaks without them, and an odd sentence is called odd', async () => {
  const page = await open();
  await trained(page);
  const model = await modelOf(page);
  const full = model.evaluate().questions;
  for (let head = 0; head < 4; head++) {
    const label = await card(page, head).locator('.job').innerText();
    const { questions } = model.evaluate({ off: [head] });
    const falls = questions.map(({ accuracy }, i) => full[i].accuracy - accuracy);
    const worst = Math.max(...falls);
    expect(label).toContain(worst < 0.05 ? 'not needed' : full[falls.indexOf(worst)].name);
    for (const { name } of full.filter((_, i) => falls[i] < 0.05))
      expect(label).not.toContain(name);
  }

  expect(await page.locator('#lab').innerText()).not.toContain('unlike');
  await typeSentence(page, 'The old fox chased Mia.');
  await panel(page, 'heads').getByText('The subject here is ‘fox’').waitFor();
  await panel(page, 'scores').getByText('percentages don’t apply').waitFor();
  expect(await panel(page, 'scores').locator('.note').innerText()).toContain('subject “fox”');
});
