import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { projectPath } from '../../../scripts/project.mjs';
import { gameIn, painted, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const PAGE = pathToFileURL(projectPath('demo/tetris.html')).href;

const visit = (query) => site.visit(`${PAGE}?${new URLSearchParams(query)}`);

describe('the standalone page, opened from disk', () => {
  it('is played to the end by keys alone, with no click first and no request', async () => {
    const page = await site.visit('about:blank');
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(PAGE);
    const game = gameIn(page);
    await page.keyboard.press('Enter');
    assert.equal(await game.status(), 'playing');
    await waitForValue(async () => {
      await page.keyboard.press('Space');
      return game.status();
    }, 'over');
    await game.button('Play again').waitFor();
    assert.deepEqual(requests, [PAGE]);
  });

  it('plays the game that its query string names', async () => {
    const page = await visit({ goal: 'lines:1', board: 'XXX....XXX', queue: 'I', seed: '42' });
    for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
    const result = await gameIn(page).run(({ seed, lines, status }) => ({ seed, lines, status }));
    assert.deepEqual(result, { seed: '42', lines: 1, status: 'over' });
  });

  it("keeps its query string as text, and takes only the game's own attributes from it", async () => {
    const markup = '"><img id=injected>';
    const page = await visit({ seed: markup, board: markup, onfocus: 'window.injected = 1', style: 'display: none' });
    const game = gameIn(page);
    const names = await game.run((element) => element.getAttributeNames());
    assert.deepEqual(names.sort(), ['board', 'menu', 'seed', 'sound', 'storage-key']);
    assert.equal(await game.run((element) => element.seed), markup);
    assert.equal(await page.locator('#injected').count(), 0);
  });
});

describe("the standalone page's address", () => {
  const colorOf = (locator) => locator.evaluate((element) => getComputedStyle(element).backgroundColor);
  const buttonColor = (page) => colorOf(page.locator('button.primary'));

  it('takes a colour however it is typed', async () => {
    const page = await site.visit('about:blank');
    for (const query of ['accent=%23f06', 'Accent=+FF0066', 'accent=rgb(255+0+102)', 'accent=#f06&seed=1']) {
      await page.goto(`${PAGE}?${query}`);
      assert.equal(await buttonColor(page), 'rgb(255, 0, 102)', query);
    }
    assert.equal(await gameIn(page).run(({ seed }) => seed), '1');
  });

  it('loads nothing for a colour, and names each one that it leaves out', async () => {
    const url = `url(${site.server.origin}/picture.png)`;
    const refused = {
      background: url,
      panel: `var(--none, ${url})`,
      well: `\\76 ar(--none, ${url})`,
      accent: `image-set("${site.server.origin}/picture.png" 1x)`,
      line: `red; background: ${url}`,
      grid: `env(none, ${url})`,
      text: `red ${url}`,
    };
    const page = await site.visit('about:blank');
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(
      `${PAGE}?${new URLSearchParams({ ...refused, 'image-well': url, 'image-t': 'red', font: 'serif' })}`,
    );
    await painted(page);
    assert.equal(requests.length, 1);
    assert.equal(await page.locator('html').getAttribute('style'), null);
    assert.deepEqual(
      page.problems
        .splice(0)
        .map((line) => line.split(' ')[1])
        .sort(),
      Object.keys(refused).sort(),
    );
  });

  it("gives the page the game's background, in every theme", async () => {
    const page = await site.visit('about:blank', { colorScheme: 'light' });
    const seen = new Set();
    for (const query of ['', 'theme=+Light', 'theme=auto', 'theme=retro', 'theme=contrast', 'background=navy']) {
      await page.goto(`${PAGE}?${query}`);
      const color = await colorOf(page.locator('html'));
      assert.equal(color, await colorOf(page.locator('tetris-game .themed').first()), query);
      seen.add(color);
    }
    assert.equal(seen.size, 5);
  });

  it('sets the language and its direction', async () => {
    const languageOf = (page) => page.locator('html').evaluate(({ lang, dir }) => [lang, dir]);
    const german = await visit({ lang: 'DE_at' });
    await german.getByText('Punkte').first().waitFor();
    assert.deepEqual(await languageOf(german), ['de-AT', 'ltr']);
    assert.deepEqual(await languageOf(await visit({ lang: 'ar' })), ['ar', 'rtl']);
    const bad = await visit({ lang: '"><b>' });
    assert.deepEqual(await languageOf(bad), ['en', '']);
    assert.match(bad.problems.splice(0).join(), /^Bad lang/);
  });

  it('names the page and the game with a title, as text', async () => {
    const title = '</title><img id=injected>';
    const page = await visit({ title, messages: '{"tetris":"Wow!"}' });
    assert.equal(await page.title(), title);
    assert.equal(await page.locator('#injected').count(), 0);
    assert.doesNotMatch(await page.locator('body').ariaSnapshot(), /tetris/i);
    assert.deepEqual(await gameIn(page).run(({ messages }) => [messages.label, messages.tetris]), [title, 'Wow!']);
  });
});

describe("the standalone page's match", () => {
  const press = (page, name) => page.getByRole('button', { name, exact: true }).press('Enter');

  it('is reached from the menu and leads back, and both games wait', async () => {
    const page = await visit({ 'storage-key': '', lang: 'de' });
    const [game, match] = [gameIn(page), gameIn(page, 'tetris-versus')];
    await page.getByRole('button', { name: 'Duell' }).waitFor();
    const played = await game.run((element) => {
      element.start();
      element.tap('hard-drop');
      element.pause();
      return element.getReplay();
    });
    await press(page, 'Duell');
    assert.equal(await match.hasFocus(), true);
    await match.run((element) => element.start());
    await press(page, 'Zurück');
    assert.deepEqual(await game.run((element) => [element.status, element.getReplay()]), ['paused', played]);
    await press(page, 'Duell');
    assert.equal(await match.status(), 'paused');
    await page.reload();
    await match.element.waitFor();
  });

  it('opens from the address, with its own attributes', async () => {
    const page = await visit({ opponent: 'bot', 'bot-level': '2', theme: 'light' });
    const match = gameIn(page, 'tetris-versus');
    await waitForValue(match.hasFocus);
    assert.deepEqual(await match.run(({ botLevel, theme }) => [botLevel, theme]), [2, 'light']);
    assert.equal(await gameIn(page).element.isVisible(), false);
  });
});

describe("the standalone page's link", () => {
  const init = () => (navigator.clipboard.writeText = async (link) => (window.link = link));
  const finish = (page) => gameIn(page).run((game) => (game.start(), game.stop(), game.getReplay()));

  for (const query of ['accent=#f06', 'accent=f06&storage-key=', 'accent=f06&share-url=tetris.html?replay={replay}']) {
    it(`keeps the colours and the language of ${query}, and leads to the friend's game`, async () => {
      const page = await site.visit(`${site.server.origin}/demo/tetris.html?lang=de&${query}`, { init });
      await finish(page);
      await gameIn(page).button('Link kopieren').press('Enter');
      const friend = gameIn(await site.visit(await page.evaluate(() => window.link)));
      await friend.button('Selbst spielen').waitFor();
      const color = await friend.element.locator('.primary').evaluate((main) => getComputedStyle(main).backgroundColor);
      assert.equal(color, 'rgb(255, 0, 102)');
      await friend.button('Selbst spielen').press('Enter');
      assert.deepEqual(await friend.run(({ status, replay }) => [status, replay]), ['playing', null]);
    });
  }

  it('may have its replay in the query', async () => {
    const page = await visit({ replay: await finish(await visit({})) });
    await gameIn(page).button('Play your own').press('Enter');
    await waitForValue(() => page.url(), PAGE);
    assert.equal(await gameIn(page).status(), 'playing');
  });
});

describe('the standalone page in a frame', () => {
  it('posts its events, from the very first, also out of a sandbox', async () => {
    const page = await site.open(
      `<iframe sandbox="allow-scripts" width="600" height="600"
        src="/demo/tetris.html?autostart&storage-key=&goal=lines:1&board=XXX....XXX&queue=I"></iframe>`,
      { head: '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>' },
    );
    await gameIn(page.frames()[1]).run((game) => {
      game.resume();
      game.tap('hard-drop');
    });
    await page.waitForFunction(() => window.heard.some(({ type }) => type === 'game-over'));
    const heard = await page.evaluate(() => window.heard);
    const types = heard.map(({ type }) => type);
    for (const type of ['game-start', 'game-change', 'piece-lock', 'line-clear']) assert.ok(types.includes(type), type);
    const over = heard.find(({ type }) => type === 'game-over');
    assert.deepEqual(over, { source: 'tetris-game', type: 'game-over', detail: { ...over.detail, reason: 'goal' } });
  });

  it("shows its score on the page of the manual's example", async () => {
    const [, example] = readFileSync(projectPath('docs/embedding.md'), 'utf8').match(/```html\n(<iframe\n[^`]+)```/);
    const page = await site.open(example, { head: '<base href="/demo/">' });
    const score = await gameIn(page.frames()[1]).run((game) => {
      game.start();
      game.tap('hard-drop');
      game.stop();
      return game.score;
    });
    await waitForValue(() => page.locator('output').textContent(), String(score));
    // Chromium has no sharing on Linux, and says so.
    page.problems = page.problems.filter((line) => !line.includes('web-share'));
  });
});
