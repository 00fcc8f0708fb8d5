import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, heard } from '../../support/page-queries.mjs';
import { startTestServer } from '../../support/server.mjs';
import { isSeated, reaches, shows, useRooms } from './support.mjs';

const world = useRooms();

test('a restart of the server is told, and the players can join again', async () => {
  const pages = await world.begin();
  const port = Number(new URL(world.server.address).port);
  await world.server.close();
  for (const page of pages) await shows(page, 'The server does not answer.');
  world.server = await startTestServer({ port });
  for (const [seat, page] of pages.entries()) {
    await shows(page, /the server restarted/);
    assert.deepEqual(await heard(page, 'match-over'), []);
    await button(page, 'Join again').click();
    await isSeated(page, seat);
  }
});

test('a connection that falls silent in a match is replaced', async () => {
  const [ann, bob] = await world.seatTwo();
  let [connections, silenced] = [0, 0];
  await bob.routeWebSocket(/rooms/, (socket) => {
    const number = ++connections;
    const server = socket.connectToServer();
    socket.onMessage((text) => number === silenced || server.send(text));
    server.onMessage((text) => number === silenced || socket.send(text));
  });
  await bob.reload();
  await isSeated(bob, 1);
  for (const page of [ann, bob]) await page.evaluate(() => window.versus.start());
  await reaches(bob, 'playing');
  silenced = connections;
  await shows(ann, /Bob.? is away/);
  for (const page of [ann, bob]) await reaches(page, 'playing');
  assert.ok(connections > silenced);
});

test('each reason for a close has its words and a way on', async () => {
  const page = await world.open('room="den"');
  let reason;
  await page.routeWebSocket(/rooms/, (socket) => socket.onMessage(() => socket.close({ code: 4000, reason })));
  const cases = [
    ['version', /different versions/, 'Reload the page'],
    ['room-full', /room is full/, 'Join again'],
    ['server-full', /busy/, 'Join again'],
    ['too-many', /busy/, 'Join again'],
    ['idle', /nobody was playing/, 'Join again'],
    ['replaced', /another tab/, 'Join again'],
    ['foul', /could not accept/, 'Join again'],
    ['of-a-later-version', /could not accept/, 'Join again'],
    ['unavailable', /does not answer/, 'Try again'],
  ];
  for (const [given, words, wayOn] of cases) {
    reason = given;
    await page.reload();
    await shows(page, words);
    await button(page, wayOn).waitFor();
    assert.match((await heard(page, 'game-error'))[0].message, words);
    const spoken = await page.getByRole('status').filter({ hasText: words }).textContent();
    assert.equal(spoken.split(words).length - 1, 1, spoken);
  }
});
