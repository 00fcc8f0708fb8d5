import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { transform } from 'esbuild';
import ts from 'typescript';
import { projectPath } from '../../../scripts/project.mjs';
import { CLASSIC_SCRIPT, MODULE_SCRIPT, PHONE } from '../../support/pages.mjs';
import { fingersOn } from './support/fingers.mjs';
import { gameIn, painted, STILL, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const FUMEN = 'v115@bhC8DeC8JeRwB';

/** Runs in the page. All that a game says, with the marks of `translate` left out. */
function wordsOf(game) {
  const read = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    return node.role === 'status' ? [] : [...(node.shadowRoot ?? node).childNodes].flatMap(read);
  };
  return read(game).join(' ').replace(/\s+/g, ' ');
}

/** Each step changes some text. Gives what the game says after each. */
async function tour(page, afterEachStep = () => {}) {
  const game = gameIn(page);
  const steps = [
    () => page.getByLabel('Mode').selectOption('Sprint'),
    () => game.run((element) => element.start()),
    () => page.keyboard.press('Space'),
    () => game.advance(2100),
    () => page.keyboard.press('p'),
    () => game.button('Settings').press('Enter'),
    () => page.getByLabel('Music').press('ArrowRight'),
    () => game.run((element) => element.stop()),
    () => game.run((element) => ((element.replay = element.getReplay()), element.loaded)),
    () => game.run((element) => element.seek(2000)),
  ];
  await game.run((element) => element.loaded);
  await game.useManualClock();
  await game.run((element) => element.focus());
  const said = [];
  for (const step of steps) {
    await step();
    await page.waitForFunction(() => !document.querySelector('tetris-game').shadowRoot.querySelector(':not(:defined)'));
    await page.getByText('Loading…').waitFor({ state: 'hidden' });
    await painted(page);
    said.push([await game.run(wordsOf), await game.snapshot()]);
    await afterEachStep();
  }
  return said;
}

const openTour = (head) =>
  site.open(`<tetris-game menu seed="1" storage-key="k" board="${FUMEN}"></tetris-game>`, { head });

async function assertUsualTour(page, afterEachStep) {
  const said = await tour(page, afterEachStep);
  assert.deepEqual(said, await tour(await openTour()));
  assert.match(said.at(-1)[0], /Score 100/);
}

describe('a page with Prototype.js', () => {
  const PROTOTYPE = '<script src="/node_modules/prototype-js-core/prototype.js"></script>';
  for (const [order, head] of Object.entries({
    'before the module': PROTOTYPE + MODULE_SCRIPT,
    'after the classic script': CLASSIC_SCRIPT + PROTOTYPE,
  })) {
    it(`plays as any other, with it ${order}`, async () => assertUsualTour(await openTour(head)));
  }
});

describe('a page that the browser translates', () => {
  /** As Chrome does it: each text node gives way to an element with a new one inside. */
  function translate(node) {
    for (const child of [...(node.shadowRoot ?? node).childNodes]) {
      if (child.nodeType !== Node.TEXT_NODE) translate(child);
      else if (child.data.trim())
        child.replaceWith(Object.assign(document.createElement('font'), { textContent: child.data }));
    }
  }

  it('keeps every text up to date', async () => {
    const page = await openTour();
    await assertUsualTour(page, () => gameIn(page).run(translate));
  });
});

describe('the classic script, minified again', () => {
  const code = readFileSync(projectPath('dist/tetris-game.js'), 'utf8');

  it('plays as before', async () => {
    const url = site.server.add((await transform(code, { minify: true })).code, { path: '/again.js' });
    await assertUsualTour(await openTour(`<script src="${url}"></script>`));
  });

  it("has no template literal for a caching plugin's minifier to damage", () => {
    const hasTemplate = (node) => ts.isTemplateLiteral(node) || !!node.forEachChild(hasTemplate);
    assert.equal(hasTemplate(ts.createSourceFile('classic.js', code, ts.ScriptTarget.Latest)), false);
  });

  it('has no regular expression right after an arrow, where such a minifier takes it for code', () => {
    assert.equal(code.includes('=>/'), false);
  });

  it('holds the same texts as the module script, in every language', async () => {
    const languages = ['ar', 'de', 'es', 'fr', 'it', 'ja', 'ko', 'pl', 'pt', 'ru', 'tr', 'zh-Hans', 'zh-Hant'];
    const body = languages.map((language) => `<tetris-game lang="${language}"></tetris-game>`).join('');
    async function textsUnder(head) {
      const page = await site.open(body, { head });
      await page.waitForFunction(() =>
        [...document.querySelectorAll('tetris-game')].every(({ messages }) => messages.next !== 'Next'),
      );
      return page.$$eval('tetris-game', (games) => games.map(({ messages }) => messages));
    }
    const again = site.server.add((await transform(code, { minify: true })).code, { path: '/again.js' });
    assert.deepEqual(await textsUnder(`<script src="${again}"></script>`), await textsUnder(MODULE_SCRIPT));
  });
});

describe('a game in a Swiper carousel', () => {
  async function openCarousel() {
    const page = await site.open(
      `<link rel="stylesheet" href="/node_modules/swiper/swiper-bundle.css">
      <div class="swiper"><div class="swiper-wrapper">
        <div class="swiper-slide"><tetris-game ${STILL}></tetris-game></div><div class="swiper-slide">Next</div>
      </div></div>
      <script src="/node_modules/swiper/swiper-bundle.js"></script><script>carousel = new Swiper('.swiper')</script>`,
      PHONE,
    );
    await page.waitForLoadState('networkidle');
    return {
      page,
      game: gameIn(page),
      fingers: await fingersOn(page),
      shift: () => page.evaluate('carousel.translate'),
    };
  }

  it('moves only the piece at a drag in play', async () => {
    const { page, game, fingers, shift } = await openCarousel();
    await game.play();
    await painted(page);
    for (const place of [game.well, game.button('Left'), game.element.locator('tetris-next')]) {
      await fingers.drag(place, { right: -130, ms: 120 });
    }
    assert.deepEqual([await game.column(), Math.abs(await shift())], [0, 0]);
  });

  it('lets the carousel turn while it is not being played', async () => {
    const { game, fingers, shift } = await openCarousel();
    await fingers.drag(game.element.locator('tetris-next'), { right: -200, ms: 120 });
    await waitForValue(async () => (await shift()) < -200);
  });
});

describe('a browser that is too old', () => {
  for (const [build, head] of Object.entries({ module: MODULE_SCRIPT, 'classic script': CLASSIC_SCRIPT })) {
    it(`shows the text inside the tag under the ${build}`, async () => {
      const init = () => delete HTMLElement.prototype.attachInternals;
      const page = await site.open('<tetris-game>No game here</tetris-game>', { head, init });
      assert.ok(await page.getByText('No game here').isVisible());
    });
  }
});

it('a browser that refuses custom states without dashes plays', async () => {
  const init = () => (CustomStateSet.prototype.add = () => document.querySelector('::'));
  const page = await site.open('<tetris-game></tetris-game>', { init });
  await gameIn(page).button('Start').click();
  assert.equal(await gameIn(page).status(), 'playing');
});
