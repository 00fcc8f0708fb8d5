import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations, button } from '../../support/page-queries.mjs';
import { CLASSIC_SCRIPT, LOADER_SCRIPT, PHONE } from '../../support/pages.mjs';
import { heard, lessonWith, PUZZLE, seen, usePages } from './support.mjs';
import { coloursOf } from '../embedding/support/pixels.mjs';

const open = usePages();
const shown = (page) => page.locator('section:visible').evaluateAll((steps) => steps.map(({ id }) => id));
const lessonOf = (page) => page.locator('tetris-lesson');
const focusedText = (page) => lessonOf(page).evaluate(({ shadowRoot }) => shadowRoot.activeElement?.textContent);
const lastProgress = async (page) => (await heard(page, 'lesson-progress')).at(-1);

async function solve(page) {
  await button(page, 'Start').first().click();
  await page.keyboard.press('Space');
  await seen(page, 'Solved!');
}

for (const [name, head] of Object.entries({ loader: LOADER_SCRIPT, classic: CLASSIC_SCRIPT + LOADER_SCRIPT })) {
  test(`a reader goes through by keyboard, with the game from the ${name} script`, async () => {
    const page = await open(lessonWith(), { head });
    await seen(page, 'Step 1 of 3');
    assert.deepEqual(await shown(page), ['one']);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    assert.equal(await focusedText(page), 'Step 2 of 3');
    for (const next of ['Step 3 of 3', 'End of the lesson Solved: 2 of 2']) {
      await button(page, 'Start').waitFor();
      for (const key of ['Tab', 'Enter', 'Space']) await page.keyboard.press(key);
      await page.locator('tetris-game:visible').getByText('Press Enter').waitFor();
      await button(page, 'Next').waitFor();
      // The result ignores a key that may have been meant for the last piece.
      await page.waitForTimeout(700);
      await page.keyboard.press('Enter');
      assert.equal(await focusedText(page), next);
    }
    assert.deepEqual(await heard(page, 'lesson-progress'), [
      { step: 2, steps: 3, solved: [] },
      { step: 2, steps: 3, solved: [2] },
      { step: 3, steps: 3, solved: [2] },
      { step: 3, steps: 3, solved: [2, 3] },
    ]);
    assert.deepEqual(page.problems, []);
  });
}

test('a shown solution solves nothing, and the end leads back to what was skipped', async () => {
  const page = await open(lessonWith('step="2"'));
  await button(page, 'Show solution').click();
  await button(page, 'Try again').waitFor();
  assert.equal(await page.getByText('Solved!').count(), 0);
  assert.equal(await button(page, 'Next').count(), 0);
  await button(page, 'Skip').click();
  await button(page, 'Skip').click();
  await seen(page, 'Solved: 0 of 2');
  await button(page, 'Go to step 2').click();
  await button(page, 'Hint').click();
  await seen(page, 'Put I on the dots');
  await page.keyboard.press('Space');
  await button(page, 'Play again').waitFor();
  assert.deepEqual(await lastProgress(page), { step: 2, steps: 3, solved: [2] });
});

test('progress survives a reload, and two tabs add to each other', async () => {
  const page = await open(lessonWith('storage-key="course" step="2"'));
  await seen(page, 'Step 2 of 3');
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, 'Skip').click();
  await solve(other);
  await page.waitForFunction(() => window.heard['lesson-progress'].at(-1).solved.length);
  assert.deepEqual(await shown(page), ['two']);
  await solve(page);
  await button(page, 'Continue').click();
  await page.reload();
  await seen(page, 'Step 3 of 3');
  assert.deepEqual(await heard(page, 'lesson-progress'), [{ step: 3, steps: 3, solved: [2, 3] }]);
});

test('a tab that did not hear of what another solved does not overwrite it', async () => {
  const page = await open(lessonWith('storage-key="course"'));
  await seen(page, 'Step 1 of 3');
  // A page gets no `storage` event for its own write, just as it gets none while it is in the back-forward cache.
  await page.evaluate(() => localStorage.setItem('tetris-lesson:course', '{"step":3,"solved":[3]}'));
  await button(page, 'Next').click();
  await page.reload();
  await seen(page, 'Step 2 of 3');
  assert.deepEqual(await lastProgress(page), { step: 2, steps: 3, solved: [3] });
});

test('what was solved under one storage key is not carried over to the next', async () => {
  const page = await open(lessonWith('storage-key="first" step="2"'));
  await solve(page);
  await lessonOf(page).evaluate((lesson) => lesson.setAttribute('storage-key', 'second'));
  await button(page, 'Next').click();
  await button(page, 'Skip').waitFor();
  assert.deepEqual(await lastProgress(page), { step: 2, steps: 3, solved: [] });
});

test('a replay of a puzzle is there to watch, and is not a puzzle to solve', async () => {
  const page = await open(lessonWith('step="2"'));
  await button(page, 'Skip').waitFor();
  await solve(page);
  const replay = await page.locator('#two tetris-game').evaluate((game) => game.getReplay());
  const watcher = await open(lessonWith('step="2"').replace('<tetris-game', `<tetris-game replay="${replay}"`));
  await seen(watcher, 'Step 2 of 3');
  assert.equal(await button(watcher, 'Skip').count(), 0);
});

test('damaged or full storage does not stop the lesson', async () => {
  const page = await open(lessonWith('storage-key="course"'));
  await page.evaluate(() => localStorage.setItem('tetris-lesson:course', '{"step":-1,"solved":[3,"x",99]}'));
  await page.reload();
  await seen(page, 'Step 1 of 3');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('full');
    };
  });
  await button(page, 'Next').click();
  await button(page, 'Skip').click();
  assert.deepEqual(await lastProgress(page), { step: 3, steps: 3, solved: [3] });
  assert.equal((await heard(page, 'storage-error')).length, 1);
});

test('steps may come late, and one with two puzzles needs both', async () => {
  const page = await open('<tetris-lesson step="2"></tetris-lesson>');
  await page.evaluate(() => customElements.whenDefined('tetris-lesson').then(() => {}));
  for (const markup of ['<section id="a">A</section>', `<section id="b">B${PUZZLE}${PUZZLE}</section>`]) {
    await lessonOf(page).evaluate((lesson, step) => lesson.insertAdjacentHTML('beforeend', step), markup);
  }
  assert.deepEqual(await shown(page), ['b']);
  await solve(page);
  assert.deepEqual((await lastProgress(page)).solved, []);
  await solve(page);
  await button(page, 'Next').waitFor();
  await page.locator('#b').evaluate((step) => step.remove());
  assert.deepEqual(await shown(page), ['a']);
});

test('the page sets the step, which pauses the hidden game and keeps the focus', async () => {
  const page = await open(lessonWith('step="2"'));
  await button(page, 'Start').click();
  const after = await lessonOf(page).evaluate((lesson) => {
    lesson.step = 1;
    lesson.step = 'first';
    return [lesson.step, lesson.steps, lesson.querySelector('tetris-game').status];
  });
  assert.deepEqual(after, [1, 3, 'paused']);
  assert.equal(await focusedText(page), 'Step 1 of 3');
  assert.equal(await page.getByRole('status').textContent(), 'Wells');
  assert.match(page.problems.join(), /^<tetris-lesson>: Bad step "first"/);
  await page.evaluate(() => (location.hash = 'three'));
  await seen(page, 'Step 3 of 3');
});

test("on a phone, the reader's own start brings the whole game into view, and a script's does not", async () => {
  const page = await open(lessonWith(), PHONE);
  const game = page.locator('#two tetris-game');
  const isInView = () =>
    game.evaluate(async (element) => {
      await new Promise(requestAnimationFrame);
      const { top, bottom } = element.getBoundingClientRect();
      return top > -1 && bottom < innerHeight + 1;
    });
  await button(page, 'Next').tap();
  await button(page, 'Start').waitFor();
  await game.evaluate((element) => element.start());
  assert.equal(await isInView(), false);
  await game.evaluate((element) => element.reset());
  await button(page, 'Start').tap();
  assert.equal(await isInView(), true);
});

test('steps keep the look of the page, and all show in print and without a script', async () => {
  const markup = `<style>main { font: 21px serif; color: rgb(1, 2, 3) } #two { display: grid }</style>${lessonWith()}`;
  const page = await open(markup);
  await seen(page, 'Step 1 of 3');
  const look = await page
    .locator('#one p')
    .evaluate((text) => getComputedStyle(text).font + getComputedStyle(text).color);
  assert.equal(look, '21px serifrgb(1, 2, 3)');
  assert.deepEqual(await shown(page), ['one']);
  await page.emulateMedia({ media: 'print' });
  assert.deepEqual(await shown(page), ['one', 'two', 'three']);
  assert.equal(await button(page, 'Next').count(), 0);
  assert.deepEqual(await shown(await open(markup, { head: '' })), ['one', 'two', 'three']);
});

test('the games of steps that were never opened are painted for print, and out of reach until then', async () => {
  const page = await open(lessonWith());
  const wells = page.locator('tetris-board canvas[width]');
  await wells.nth(1).waitFor({ state: 'attached' });
  for (const well of await wells.all()) assert.ok((await well.evaluate(coloursOf)).length > 2);
  assert.deepEqual(await shown(page), ['one']);
  assert.equal(await button(page, 'Start').count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), page.viewportSize().height);
  await page.emulateMedia({ media: 'print' });
  assert.equal(await wells.locator('visible=true').count(), 2);
});

for (const [device, options] of Object.entries({ computer: {}, phone: PHONE })) {
  test(`a ${device} prints a paused and a ready puzzle with no card and no button`, async () => {
    const page = await open(lessonWith('step="2"'), options);
    await button(page, 'Start').click();
    await page.keyboard.press('p');
    await button(page, 'Resume').focus();
    await page.pdf();
    assert.equal(await button(page, 'Resume').and(page.locator(':focus')).count(), 1);

    await page.emulateMedia({ media: 'print' });
    assert.equal(await page.locator('tetris-board canvas:visible').count(), 2);
    assert.equal(await page.locator('button:visible, kbd:visible, tetris-overlay .root:visible').count(), 0);
  });
}

test('a finished game is printed with its result, and nothing veils the well', async () => {
  const page = await open('<tetris-lesson><section><tetris-game></tetris-game></section></tetris-lesson>');
  await button(page, 'Start').click();
  await page.locator('tetris-game').evaluate((game) => game.stop());
  await page.emulateMedia({ media: 'print' });
  await page.locator('.cover .title').waitFor();
  assert.equal(await page.locator('button:visible').count(), 0);
  const veil = await page.locator('.cover').evaluate((cover) => getComputedStyle(cover).backgroundColor);
  assert.equal(veil, 'rgba(0, 0, 0, 0)');
});

test('every language fits a phone, messages stay text, and axe finds nothing in any theme', async () => {
  const page = await open(lessonWith(`messages='{"back":"<b>Up</b>"}'`), { ...PHONE, lang: 'de' });
  await seen(page, 'Schritt 1 von 3');
  await seen(page, '<b>Up</b>');
  const places = new Set();
  for (const lang of 'en ar de es fr it ja ko pl pt-BR ru tr zh-CN zh-TW'.split(' ')) {
    await lessonOf(page).evaluate((lesson, value) => (lesson.lang = value), lang);
    places.add(
      await lessonOf(page).evaluate(({ shadowRoot }) => [...shadowRoot.children].map((bar) => bar.textContent).join()),
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  }
  assert.equal(places.size, 14);
  for (const theme of ['dark', 'light', 'retro', 'contrast']) {
    await lessonOf(page).evaluate((lesson, value) => (lesson.theme = value), theme);
    assert.deepEqual(await axeViolations(page), [], theme);
  }
});
