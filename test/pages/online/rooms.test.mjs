import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, heard } from '../../support/page-queries.mjs';
import { CLASSIC_SCRIPT, MODULE_SCRIPT } from '../../support/pages.mjs';
import { isSeated, reaches, seatOf, shows, useRooms } from './support.mjs';

const world = useRooms();

test('an invitation is the first contact with the server, and leaves the rest of the address alone', async () => {
  const first = await world.open('menu', { head: MODULE_SCRIPT });
  const sockets = [];
  first.on('websocket', (socket) => sockets.push(socket.url()));
  await first.goto(`${first.url()}?q=a%20b&server=/elsewhere#part`);
  await button(first, 'Invite a friend').waitFor();
  const length = await first.evaluate(() => (history.replaceState({ own: 1 }, ''), history.length));
  assert.deepEqual(sockets, []);
  await button(first, 'Invite a friend').click();
  await isSeated(first, 0);
  const link = await first.getByRole('textbox', { name: 'Link' }).inputValue();
  const [, room] = /\?q=a%20b&server=\/elsewhere&tetris-room=([\da-f]{24})#part$/.exec(link);
  assert.deepEqual(sockets, [`${world.server.address.replace('http', 'ws')}rooms/${room}`]);
  assert.deepEqual(await first.evaluate(() => [location.href, history.state, history.length]), [
    link,
    { own: 1 },
    length,
  ]);
  // As on a plain http page.
  await first.evaluate(() => delete Navigator.prototype.clipboard);
  await button(first, 'Copy link').click();
  await button(first, 'Link copied').waitFor();
  await isSeated(await world.visit(link), 1);
});

test('a link leads to its room with the punctuation of the sentence that it was pasted from', async () => {
  const host = await world.open();
  await button(host, 'Invite a friend').click();
  await isSeated(host, 0);
  const guest = await world.visit(`${host.url()}).`);
  await guest.waitForFunction(() => Number.isInteger(window.versus.seat));
  assert.equal(await seatOf(guest), 1);
});

test('a tab that the page opens is a second player', async () => {
  const first = await world.open('room="den"');
  await isSeated(first, 0);
  const [second] = await Promise.all([first.waitForEvent('popup'), first.evaluate(() => void open(location.href))]);
  await second.waitForFunction(() => document.querySelector('tetris-versus')?.seat === 1);
  assert.equal(await seatOf(first), 0);
});

test('the key that a closed tab leaves behind is good for an hour, and is then removed', async () => {
  const first = await world.open('room="den"');
  await isSeated(first, 0);
  const [context, url] = [first.context(), first.url()];
  const witness = await world.openTab(context, world.site.server.add('<title>Another tab</title>'));
  await first.close({ runBeforeUnload: true });
  await witness.waitForFunction(() => localStorage.length === 1);

  await context.addInitScript((later) => (Date.now = () => later), Date.now() + 61 * 60_000);
  const late = await world.openTab(context, url);
  await late.waitForFunction(() => Number.isInteger(window.versus.seat));
  assert.deepEqual([await seatOf(late), await late.evaluate(() => localStorage.length)], [1, 0]);
});

test('two tags in a page play each other without storage, from a start before the code is here', async () => {
  const script = `<script type="module">
    for (const name of ['sessionStorage', 'localStorage']) Object.defineProperty(window, name, { get() { throw new Error('No'); } });
    await customElements.whenDefined('tetris-versus');
    for (const tag of document.querySelectorAll('tetris-versus')) tag.start();
  </script>`;
  const page = await world.openPage(world.markup('room="a b/ü"').repeat(2) + script);
  await reaches(page, 'playing');
  assert.deepEqual(await page.$$eval('tetris-versus', (tags) => tags.map(({ seat }) => seat).sort()), [0, 1]);
  assert.deepEqual(page.problems, []);
});

test('each tag in a page comes back to its own room', async () => {
  const page = await world.openPage(world.markup().repeat(2));
  await button(page.locator('tetris-versus').last(), 'Invite a friend').click();
  await button(page, 'Copy link').waitFor();
  await page.reload();
  await button(page, 'Copy link').waitFor();
  assert.deepEqual(await page.$$eval('tetris-versus', (tags) => tags.map(({ seat }) => seat)), [null, 0]);
});

test('a typed name stays text, and outlasts a reload', async () => {
  const ann = await world.open('room="den"');
  await ann.getByLabel('Name').pressSequentially('<b>z x c</b> p');
  await ann.keyboard.press('Enter');
  await shows(await world.open('room="den"'), '<b>z x c</b> p');
  await ann.reload();
  assert.equal(await ann.getByLabel('Name').inputValue(), '<b>z x c</b> p');
});

test('a name that the server refuses is asked for again', async () => {
  const page = await world.open(`room="den" player-name="${'n'.repeat(21)}"`);
  await shows(page, 'A name needs 1 to 20 visible characters.');
  assert.equal(await seatOf(page), 0);
  assert.equal((await heard(page, 'game-error')).length, 1);
});

test('a spectator can take a seat that is left, or invite a friend of their own', async () => {
  const ann = await world.open();
  await button(ann, 'Invite a friend').click();
  await isSeated(ann, 0);
  const link = ann.url();
  await isSeated(await world.visit(link), 1);
  const [eve, max] = [await world.visit(link), await world.visit(link)];
  await shows(eve, 'Watching');
  await shows(max, 'Watching');
  await button(max, 'Invite a friend').click();
  await isSeated(max, 0);
  assert.notEqual(max.url(), link);
  await button(ann, 'Leave').press('Enter');
  await button(eve, 'Take the free seat').click();
  await isSeated(eve, 0);
  await button(ann, 'Invite a friend').waitFor();
  assert.doesNotMatch(ann.url(), /tetris-room/);
});

test("the texts are in the page's language, and the page can replace them", async () => {
  const page = await world.open(`messages='{"onlineTitle":"Duell"}'`, { lang: 'de' });
  await button(page, 'Jemanden einladen').waitFor();
  await shows(page, 'Duell');
  assert.deepEqual(page.problems, []);
});

test('a bad room or server is named', async () => {
  for (const [attribute, words] of [
    [`room="${'r'.repeat(65)}"`, /room.*1 to 64/],
    ['server="file:///rooms"', /server.*http/],
  ]) {
    const page = await world.open(attribute);
    await shows(page, words);
    assert.match((await heard(page, 'game-error'))[0].message, words);
  }
});

test('the classic script says that it has no online play', async () => {
  const page = await world.open('room="den"', { head: CLASSIC_SCRIPT });
  await shows(page, /classic script has no online play/);
  assert.match((await heard(page, 'game-error'))[0].message, /classic script has no online play/);
});
