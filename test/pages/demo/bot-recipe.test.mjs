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

  it('says what is wrong with a bot that gives no placement, and runs again', async () => {
    const page = await openRecipe();
    await editBot(page, 'let calls = 0; export function myBot() { if (calls++) throw new Error("<b>Oops</b>"); }');
    assert.match(await runRound(page, 1, 1), /must return one of findPlacements/);
    assert.equal(await runRound(page, 1, 1), 'The round stopped: <b>Oops</b>');
    assert.equal(page.problems.splice(0).length, 2);
  });

  it("seats the student's bot against the reader", async () => {
    const page = await openRecipe();
    const duel = page.locator('#duel');
    await duel.getByText('Your bot').first().waitFor();
    const { games } = await duel.evaluate(async (match) => {
      match.clock = new (await import('/dist/lib/testing.js')).ManualClock();
      match.seed = 'class';
      match.restart();
      match.clock.advance(40_000);
      return match.snapshot();
    });
    assert.ok(games[1].lines > 0);
    assert.equal(await duel.evaluate(({ bot }) => bot.name), 'myBot');
  });
});
