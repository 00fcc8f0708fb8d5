import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button } from '../../support/page-queries.mjs';
import { isSeated, reaches, snapshot, useRooms } from './support.mjs';

const world = useRooms();

test('after a reload the keys work with no click', async () => {
  const [ann] = await world.begin();
  await ann.reload();
  await reaches(ann, 'playing');
  await ann.keyboard.press('Space');
  assert.equal((await snapshot(ann)).games[0].pieces, 1);
});

test('an invitation leads to a match that is far down its page', async () => {
  const host = await world.openPage(`<div style="height: 4000px"></div>${world.markup()}`);
  await host.evaluate(() => window.versus.scrollIntoView());
  await button(host, 'Invite a friend').click();
  await isSeated(host, 0);
  const guest = await world.visit(host.url());
  await isSeated(guest, 1);
  await guest.waitForFunction(() => window.versus.getBoundingClientRect().bottom <= innerHeight + 1);
});
