// What a visitor reads when something is wrong on a page that is not in English, and what its author is told.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { importSource } from '../../../scripts/import-source.mjs';
import { CLASSIC_SCRIPT, MODULE_SCRIPT } from '../../support/pages.mjs';
import { gameIn, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const LOADER = '<script type="module" src="/dist/browser/loader.js"></script>';
const open = (body) => site.open(`<div lang="de">${body}</div>`, { head: LOADER });

/** The console has the cause, and the page does not. */
async function expectOnlyInConsole(page, cause) {
  await waitForValue(() => page.problems.some((problem) => cause.test(problem)));
  await waitForValue(() => page.getByText(cause).count(), 0);
  page.problems = page.problems.filter((problem) => !cause.test(problem));
}

for (const [tag, text, cause] of [
  ['<tetris-game replay="nonsense">', 'Die Aufzeichnung ist beschädigt', /Bad replay/],
  ['<tetris-game board="X?">', 'Das Spiel ist falsch eingerichtet.', /Bad board/],
  ['<tetris-game board="v115@vh">', 'Das Spiel ist falsch eingerichtet.', /Bad fumen/],
  ['<tetris-versus replay="nonsense">', 'Die Aufzeichnung ist beschädigt', /Bad replay/],
  ['<tetris-diagram board="v115@vh">', 'Das Diagramm kann nicht angezeigt werden.', /Bad fumen/],
]) {
  it(`${tag} says "${text}"`, async () => {
    const page = await open(tag);
    await page.getByText(text).first().waitFor();
    await expectOnlyInConsole(page, cause);
  });
}

it('a saved game that cannot be restored says so in German', async () => {
  const page = await open('<tetris-game></tetris-game>');
  await page.getByText('Marathon').waitFor();
  await gameIn(page).run((game) => game.restore('nonsense'));
  await page.getByRole('alert').getByText('Der Spielstand ist beschädigt').waitFor();
  await expectOnlyInConsole(page, /Bad /);
});

it('a match that does not load says so in German', async () => {
  const page = await site.open('<div lang="de"></div>', { head: MODULE_SCRIPT });
  await page.route('**/versus-view-*', (route) => route.fulfill({ status: 404 }));
  await page.$eval('div', (holder) => (holder.innerHTML = '<tetris-versus></tetris-versus>'));
  await page.getByText('Ein Teil des Spiels wurde nicht geladen.').waitFor();
  page.problems = page.problems.filter((problem) => !problem.includes('404'));
});

it("a diagram is drawn while its language is still on its way, and an English one doesn't ask for it", async () => {
  const page = await site.open('', { head: LOADER });
  const requests = [];
  await page.route('**/languages-*', (route) => requests.push(route));
  const show = async (lang) => {
    await page.evaluate((html) => (document.body.innerHTML = html), `<tetris-diagram lang="${lang}" playable>X...`);
    await page.getByRole('img').waitFor();
  };
  await show('en-GB');
  await page.$eval('tetris-diagram', (diagram) => diagram.loaded);
  assert.equal(requests.length, 0);
  await show('fr');
  await waitForValue(() => requests.length, 1);
  await requests[0].continue();
  await page.getByRole('button', { name: 'Jouer d’ici' }).waitFor();
});

it('the classic script, which packs its translations, has them as they are written', async () => {
  const { messages } = await importSource('src/i18n/ru.ts');
  const body = '<div lang="ru"><tetris-game></tetris-game><tetris-diagram playable>X...</tetris-diagram></div>';
  const page = await site.open(body, { head: CLASSIC_SCRIPT });
  await waitForValue(() => gameIn(page).run((game) => game.messages), messages);
  await page.getByRole('button', { name: 'Играть отсюда' }).waitFor();
});
