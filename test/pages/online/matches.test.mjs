import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, heard } from '../../support/page-queries.mjs';
import { verifyMatch } from '../../../dist/browser/engine.js';
import { PHONE } from '../../support/pages.mjs';
import { isSeated, loseRound, reaches, seatOf, setHidden, shows, snapshot, useRooms } from './support.mjs';

const world = useRooms();

const stackOf = async (page, seat) => (await snapshot(page)).games[seat].board;
const hasLocked = (page, seat, pieces) =>
  page.waitForFunction(([seat, pieces]) => window.versus.snapshot().games[seat].pieces === pieces, [seat, pieces]);

test('two players and a late spectator hear of each round and of the match once, with the same seats', async () => {
  const [ann, bob] = await world.begin();
  const eve = await world.open('room="den"');
  await reaches(eve, 'playing');
  assert.equal(await seatOf(eve), null);
  await loseRound(ann);
  await loseRound(ann);
  for (const page of [ann, bob, eve]) await reaches(page, 'over');
  const rounds = await heard(ann, 'round-over');
  assert.deepEqual(
    rounds.map(({ replay }) => verifyMatch(replay).winner),
    [1, 1],
  );
  for (const page of [ann, bob, eve]) {
    assert.deepEqual(await heard(page, 'round-over'), rounds);
    assert.deepEqual(await heard(page, 'match-over'), [{ name: 'match-over', winner: 1, wins: [0, 2] }]);
    assert.deepEqual(await snapshot(page), await snapshot(ann));
    assert.deepEqual(page.problems, []);
  }
  await shows(bob, 'You win!');
  await shows(eve, /Bob.? wins/);
});

test('a rematch begins when both ask, also under a replay', async () => {
  const [ann, bob] = await world.begin('wins="1"');
  await loseRound(bob);
  await button(ann, 'Rematch').press('Enter');
  await shows(bob, /Ann.? wants a rematch/);
  await button(ann, 'Watch replay').press('Enter');
  await ann.locator('tetris-playback').waitFor({ state: 'attached' });
  await bob.evaluate(() => window.versus.start());
  await reaches(bob, 'playing');
  await ann.locator('tetris-playback').waitFor({ state: 'detached' });
  assert.deepEqual((await snapshot(ann)).wins, [0, 0]);
});

test('keys, fingers and calls move the own seat only, whose well is the large one', async () => {
  const [ann, bob] = await world.begin('', PHONE);
  await button(bob, 'Hard drop').tap();
  await bob.evaluate(() => window.versus.tap('hard-drop', 0));
  await ann.evaluate(() => window.versus.focus());
  await ann.keyboard.press('Space');
  for (const page of [ann, bob]) await Promise.all([hasLocked(page, 0, 1), hasLocked(page, 1, 2)]);
  const [own, other] = await Promise.all(
    ['Bob', 'Ann'].map((name) => bob.getByRole('group', { name }).locator('tetris-board').boundingBox()),
  );
  assert.ok(own.width > other.width && own.x < other.x);
});

test('a key that is held through the countdown acts when the round begins', async () => {
  const [ann, bob] = await world.seatTwo();
  await bob.evaluate(() => window.versus.start());
  await bob.evaluate(() => window.versus.focus());
  await bob.keyboard.down('c');
  await ann.evaluate(() => window.versus.start());
  await reaches(bob, 'playing');
  assert.notEqual((await snapshot(bob)).games[1].hold, null);
});

test('no key, call or loss of focus pauses or restarts a match', async () => {
  const [ann] = await world.begin();
  await ann.evaluate(() => window.versus.focus());
  for (const key of ['Space', 'p', 'Escape', 'r', 'Tab', 'Tab']) await ann.keyboard.press(key);
  await ann.evaluate(() => [window.versus.pause(), window.versus.restart(), document.activeElement.blur()]);
  const { status, games } = await snapshot(ann);
  assert.deepEqual([status, games[0].pieces], ['playing', 1]);
  assert.equal(await button(ann, 'Pause').count(), 0);
});

test('a hidden tab stops both games until it is back, and the other cannot resume them', async () => {
  const [ann, bob] = await world.begin();
  await setHidden(ann, true);
  await shows(bob, /Ann.? is away\.\s+Seconds left: \d+/);
  await bob.evaluate(() => [window.versus.resume(), window.versus.focus()]);
  await bob.keyboard.press('Enter');
  assert.equal((await snapshot(bob)).status, 'paused');
  await setHidden(ann, false);
  for (const page of [ann, bob]) await reaches(page, 'playing');
});

test('a reload gives back the seat and the well, and no match is saved', async () => {
  const [ann, bob] = await world.begin('storage-key="site"');
  await bob.evaluate(() => window.versus.tap('hard-drop'));
  await hasLocked(ann, 1, 1);
  const before = await stackOf(bob, 1);
  await bob.reload();
  await reaches(bob, 'playing');
  assert.equal(await seatOf(bob), 1);
  assert.deepEqual(await stackOf(bob, 1), before);
  assert.deepEqual(await bob.evaluate(() => Object.keys(localStorage)), []);
});

test('a tab that was closed gets its seat back from the link', async () => {
  const [ann, bob] = await world.begin();
  const [context, url] = [bob.context(), bob.url()];
  await world.openTab(context, world.site.server.add('<title>Another tab</title>'));
  await bob.close({ runBeforeUnload: true });
  await reaches(ann, 'paused');
  const again = await world.openTab(context, url);
  await isSeated(again, 1);
  await reaches(ann, 'playing');
});

test('leaving asks first, and then loses the match', async () => {
  const [ann, bob] = await world.begin();
  await button(ann, 'Leave').click();
  await button(ann, 'Keep playing').click();
  await button(ann, 'Leave').click();
  await ann.locator('tetris-overlay').getByRole('button', { name: 'Leave' }).click();
  await shows(bob, /Ann.? has left/);
  await button(ann, 'Join again').waitFor();
  for (const page of [ann, bob]) {
    assert.deepEqual(await heard(page, 'match-over'), [{ name: 'match-over', winner: 1, wins: [0, 1] }]);
    assert.equal((await heard(page, 'round-over')).length, 1);
  }
});

test('a removed tag is away, and plays on when it is put back', async () => {
  const [ann, bob] = await world.begin();
  await ann.evaluate(() => (window.removed = document.body.removeChild(window.versus)) && null);
  await reaches(bob, 'paused');
  await ann.evaluate(() => document.body.append(window.removed));
  for (const page of [ann, bob]) await reaches(page, 'playing');
  assert.deepEqual(ann.problems, []);
});

test('the page can change to the bot in a match, and back', async () => {
  const [ann, bob] = await world.begin();
  await ann.evaluate(() => (window.versus.opponent = 'bot'));
  await shows(ann, 'Versus');
  await reaches(bob, 'paused');
  await ann.evaluate(() => (window.versus.opponent = 'online'));
  await reaches(bob, 'playing');
  assert.equal(await seatOf(ann), 0);
  assert.deepEqual(ann.problems, []);
});

test('a gamepad gets ready and plays in the second seat', async () => {
  const [ann, bob] = await world.seatTwo();
  const [start, hardDrop] = [9, 12];
  await ann.evaluate(() => window.versus.start());
  await bob.evaluate(() => {
    window.pad = { connected: true, mapping: 'standard', axes: [], buttons: Array(17).fill({ pressed: false }) };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event('gamepadconnected'));
    window.versus.focus();
  });
  const tapsUntilDone = (index) => {
    const { status, games } = window.versus.snapshot();
    window.pad.buttons[index] = { pressed: !window.pad.buttons[index].pressed };
    return index === 9 ? status === 'playing' : games[1].pieces > 0;
  };
  for (const index of [start, hardDrop]) await bob.waitForFunction(tapsUntilDone, index, { polling: 100 });
  const { status, games } = await snapshot(bob);
  assert.deepEqual([status, games[0].pieces], ['playing', 0]);
});
