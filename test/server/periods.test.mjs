import assert from 'node:assert/strict';
import { before, it } from 'node:test';
import { describeOnEach } from './support/databases.mjs';
import { tower, TOWER } from './support/games.mjs';
import { bodyOf, keyOf, startServer } from './support/server.mjs';

/** The kind of period, its time zone, a moment, and the name and the end of the period that it falls in. */
const MOMENTS = [
  ['day', undefined, '2026-12-31T23:59:59.999Z', '2026-12-31', '2027-01-01T00:00Z'],
  ['day', undefined, '2027-01-01T00:00Z', '2027-01-01', '2027-01-02T00:00Z'],
  ['week', undefined, '2027-01-03T23:59Z', '2026-W53', '2027-01-04T00:00Z'],
  ['week', undefined, '2027-01-04T00:00Z', '2027-W01', '2027-01-11T00:00Z'],
  ['week', undefined, '2029-12-31T12:00Z', '2030-W01', '2030-01-07T00:00Z'],
  ['month', undefined, '2028-02-29T12:00Z', '2028-02', '2028-03-01T00:00Z'],
  ['month', 'Pacific/Kiritimati', '2026-12-31T10:00Z', '2027-01', '2027-01-31T10:00Z'],
  ['day', 'Asia/Kathmandu', '2027-05-01T18:14Z', '2027-05-01', '2027-05-01T18:15Z'],
  ['week', 'America/Los_Angeles', '2027-01-04T07:59Z', '2026-W53', '2027-01-04T08:00Z'],
  // Days of 23 and of 25 hours, and one after which the clocks skip midnight.
  ['day', 'Europe/Berlin', '2027-03-27T23:30Z', '2027-03-28', '2027-03-28T22:00Z'],
  ['day', 'Europe/Berlin', '2027-10-30T22:30Z', '2027-10-31', '2027-10-31T23:00Z'],
  ['day', 'America/Santiago', '2024-09-07T12:00Z', '2024-09-07', '2024-09-08T04:00Z'],
];

const contests = {
  ...Object.fromEntries(MOMENTS.map(([period, timeZone], index) => [`c${index}`, { ...TOWER, period, timeZone }])),
  weekly: { ...TOWER, period: 'week' },
  daily: { ...TOWER, period: 'day', timeZone: 'Asia/Tokyo' },
};

describeOnEach('periods', (kind) => {
  let server;
  before(async () => {
    server = await startServer({ database: await kind.create(), config: { contests }, env: { TZ: 'America/Adak' } });
  });

  it("names and ends each in the contest's time zone, whatever the machine's is", async () => {
    for (const [index, [period, , moment, name, end]] of MOMENTS.entries()) {
      await server.setClock(moment);
      const about = bodyOf(await server.get(`contests/c${index}`));
      assert.deepEqual([about.period, about.periods, new Date(about.endsAt)], [period, [name], new Date(end)]);
    }
  });

  it('begins each with an empty list, and keeps the earlier ones', async () => {
    await server.setClock('2026-12-22T12:00Z');
    await server.enter('weekly', 'Bob');
    await server.setClock('2026-12-29T12:00Z');
    const best = await server.enter('weekly', 'Ada');
    await server.setClock('2027-01-12T12:00Z');
    assert.deepEqual(bodyOf(await server.get('contests/weekly/scores')), { period: '2027-W02', entries: [] });
    assert.equal(await server.place('weekly', keyOf('Ada')), null);

    const worse = await server.enter('weekly', 'Ada', tower(9));
    assert.deepEqual(bodyOf(await server.get('contests/weekly')).periods, ['2027-W02', '2026-W53', '2026-W52']);
    assert.deepEqual(await server.list('weekly'), [{ ...worse, name: 'Ada' }]);
    assert.deepEqual(await server.list('weekly', 'period=2026-W53'), [{ ...best, name: 'Ada' }]);
    assert.deepEqual(await server.place('weekly', keyOf('Ada'), 'period=2026-W53'), { ...best, name: 'Ada' });
    assert.deepEqual(await server.list('weekly', 'period=2027-W01'), []);

    await server.admin('DELETE', `contests/weekly/scores/${best.id}`);
    assert.deepEqual(bodyOf(await server.get('contests/weekly')).periods, ['2027-W02', '2026-W52']);
  });

  it('counts a game for the period in which it is first posted', async () => {
    await server.setClock('2027-06-01T14:59Z');
    const game = await server.playGame('daily');
    await server.setClock('2027-06-01T15:00Z');
    const answer = bodyOf(await server.post('daily', game));
    await server.setClock('2027-06-02T15:00Z');
    assert.deepEqual(bodyOf(await server.post('daily', game)), answer);
    assert.deepEqual(bodyOf(await server.get('contests/daily')).periods, ['2027-06-03', '2027-06-02']);
    assert.deepEqual(await server.list('daily'), []);
  });
});
