import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { playRound } from '../../../demo/recipes/bot-round.js';
import { myBot } from '../../../demo/recipes/my-bot.js';
import { verifyMatch } from '../../../dist/lib/engine.js';
import { projectPath } from '../../../scripts/project.mjs';
import { useSite } from '../embedding/support/site.mjs';
import { PHONE } from '../../support/pages.mjs';
import { assertHealthy, propertiesOf } from './page-checks.mjs';

const site = useSite();
const openRecipe = (options) => site.visit(`${site.server.origin}/demo/recipes/bot.html`, options);

/** Gives the words of the result. */
async function runRound(page, level, seed) {
  await page.getByLabel('Our level').selectOption(String(level));
  await page.getByLabel('Seed').fill(String(seed));
  await page.getByRole('button', { name: 'Run a round' }).click();
  return page.locator('#result', { hasText: /won|stopped/ }).textContent();
}

/** As a student does: another text in the file, and a reload. */
async function editBot(page, body) {
  await page.route('**/my-bot.js', (route) => route.fulfill({ contentType: 'text/javascript', body }));
  await page.reload();
}

/** The text of a bot whose fourth line is `body`. */
const botWith = (body) => `import { findPlacements } from '../../dist/browser/engine.js';
export function myBot(game) {
  const [first] = findPlacements(game);
  ${body}
}`;

const FAULTS = [
  ['has no return', botWith(''), /piece 1\. It gave undefined\. Is a return missing/],
  ['gives a number', botWith('return 7;'), /It gave 7\./],
  ['gives the whole list', botWith('return findPlacements(game);'), /It gave a list of \d+: \[\{"type"/],
  ['gives a wrapper', botWith('return { placement: first };'), /It gave \{"placement":/],
  ['is async', botWith('return first;').replace('function', 'async function'), /It gave a promise/],
  ['gives cells in the air', botWith('return { ...first, cells: [[0, 9]] };'), /\[\[0,9\]\].*not a legal move/],
  ['gives its own buttons', botWith('return { ...first, actions: ["left"] };'), /\["left"\].*not a legal move/],
  ['fails later', botWith('return game.snapshot().pieces < 2 ? first : null;'), /piece 3\. It gave null/],
  ['throws', botWith('throw new Error("<b>Oops</b>");'), /It threw Error: <b>Oops<\/b> \(my-bot\.js, line 4\)/],
  ['throws what is no error', botWith('throw null;'), /It threw null/],
  ['has a syntax error', botWith('return first +;'), /SyntaxError: .* \(my-bot\.js, line 4\)/],
  ['throws as it loads', `${botWith('')}\nmissing();`, /ReferenceError: missing .* \(my-bot\.js, line 6\)/],
  ['imports a wrong name', botWith('').replace('findPlacements', 'find'), /SyntaxError: .*'find'.*line 1/],
  ['imports a wrong file', botWith('').replace('engine.js', 'engin.js'), /a file that it imports, was not found/],
  ['is not exported', botWith('').replace('export ', ''), /must export a function named myBot/],
];

describe('the bot recipe', () => {
  it('lists the bot that it runs, in at most twenty lines', async () => {
    const source = readFileSync(projectPath('demo/recipes/my-bot.js'), 'utf8');
    const page = await openRecipe();
    assert.equal(await page.locator('#source', { hasText: 'myBot' }).textContent(), source);
    assert.ok(source.trimEnd().split('\n').length <= 20);
  });

  it('names the winner of the round that it shows, and is healthy at 320 px', async () => {
    const page = await openRecipe(PHONE);
    const winners = [];
    for (const [level, seed] of [
      [3, '10'],
      [5, '2'],
    ]) {
      const words = await runRound(page, level, seed);
      const { replay } = await propertiesOf(page.locator('#viewer'), 'replay');
      const { winner } = verifyMatch(replay, { seed });
      assert.match(words, [/^Your bot won/, /^Our bot won/][winner]);
      winners.push(winner);
    }
    assert.deepEqual(winners, [0, 1]);
    await page.locator('#viewer').getByRole('slider').waitFor();
    await assertHealthy(page);
  });

  it('has the results that its table states for levels 3 and 5', async () => {
    const page = await openRecipe();
    const stated = await page
      .locator('tbody tr')
      .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => Number(cell.textContent))));
    const seeds = Array.from({ length: 10 }, (_, index) => String(index + 1));
    const measured = [];
    // The rounds against the lower levels last minutes each.
    for (const level of [3, 5]) {
      const rounds = await Promise.all(seeds.map((seed) => playRound(myBot, { level, seed })));
      measured.push([level, ...[0, 1, null].map((seat) => rounds.filter(({ winner }) => winner === seat).length)]);
    }
    assert.deepEqual(stated.slice(2), measured);
  });

  it('keeps drawing while the bots play', async () => {
    const page = await openRecipe();
    const shown = await page.evaluate(async () => {
      document.querySelector('#run').click();
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return document.querySelector('#result').textContent;
    });
    assert.equal(shown, 'The bots are playing…');
  });

  for (const [fault, source, cause] of FAULTS) {
    it(`shows the cause, and no result, when the bot ${fault}`, async () => {
      const page = await openRecipe(PHONE);
      await editBot(page, source);
      const words = await runRound(page, 1, 1);
      assert.match(words, /^The round stopped, with no result/);
      assert.match(words, cause);

      await page.locator('#duel').evaluate(async (match) => {
        if (match.hidden) return;
        await match.loaded;
        match.clock = new (await import('/dist/lib/testing.js')).ManualClock();
        match.start();
        match.clock.advance(10_000);
      });
      assert.match(await page.locator('#duel-fault').textContent(), cause);
      assert.equal(await page.locator('#source', { hasText: 'import' }).textContent(), source);
      assert.deepEqual(await page.locator('tetris-versus:visible').all(), []);
      assert.doesNotMatch(await page.locator('main').innerText(), /needs a server/);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      page.problems.length = 0;
    });
  }

  it('runs again after a round that stopped', async () => {
    const page = await openRecipe();
    await editBot(page, botWith('if (!self.hasFailed) return void (self.hasFailed = true); return first;'));
    assert.match(await runRound(page, 1, 1), /stopped/);
    assert.match(await runRound(page, 1, 1), /^Our bot won/);
    assert.equal(page.problems.splice(0).length, 1);
  });

  it("seats the student's bot against the reader", async () => {
    const page = await openRecipe();
    const duel = page.locator('#duel');
    await duel.getByText('Your bot').first().waitFor();
    await page.waitForFunction(() => document.querySelector('#duel').bot);
    const { games } = await duel.evaluate(async (match) => {
      match.clock = new (await import('/dist/lib/testing.js')).ManualClock();
      match.seed = 'class';
      match.restart();
      match.clock.advance(40_000);
      return match.snapshot();
    });
    assert.ok(games[1].lines > 0);
    assert.equal(await page.locator('#duel-fault').textContent(), '');
  });
});
