// Two tabs on one storage do things at random, and a plain model says what a reload must find.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { GAME_FEATURES } from '../../../src/tags/game/features.js';
import '../../../src/ui/fumen.js';
import { FUMEN, place, play, replace } from '../../support/elements.js';
import './visits.js';

/** Zen never ends by itself, and the fumen makes each new element wait for a chunk. */
const GAME = `mode="zen" board="${FUMEN}"`;
const KEYS = ['a', 'b'];

async function flush() {
  for (let turn = 0; turn < 20; turn++) await null;
}

class World {
  /** By key: the game that was last put away after play, and the tab that has it. */
  saves = {};
  requests = [];
  tabs = [];

  async open(key) {
    const game = place(GAME, { storageKey: key });
    await flush();
    return { game, key, home: null, isPlayed: false, save: null, lookedIn: null };
  }

  /** A tab's game goes into storage if it was played. */
  putAway(tab) {
    if (tab.isPlayed) tab.save = this.saves[tab.home] = { replay: tab.game.getReplay() };
    tab.isPlayed = false;
  }

  /** A tab that is ready, or whose game is over, offers the save under its key if it has not looked there yet. */
  expectOffer(tab) {
    if (tab.lookedIn === tab.key) return;
    tab.lookedIn = tab.key;
    tab.save = this.saves[tab.key];
    if (!tab.save) return;
    expect([tab.game.status, tab.game.getReplay()]).to.eql(['paused', tab.save.replay]);
    tab.home = tab.key;
  }

  async answer(isDelivered) {
    for (const { resolve, reject } of this.requests.splice(0)) isDelivered ? resolve() : reject(new Error());
    await flush();
    for (const tab of this.tabs.filter(({ hasLoaded, hasFailed }) => !hasLoaded && !hasFailed)) {
      Object.assign(tab, { hasLoaded: isDelivered, hasFailed: !isDelivered });
      if (isDelivered) this.expectOffer(tab);
      else expect(tab.game.status).to.equal('ready');
    }
  }
}

const STEPS = {
  play(world, tab) {
    const { game } = tab;
    if (!tab.hasLoaded) return;
    game.start();
    if (!tab.home) world.expectOffer(tab);
    tab.home ??= tab.key;
    game.resume();
    play(game, 'hard 300');
    tab.isPlayed = true;
  },
  pause(world, tab) {
    tab.game.pause();
    world.putAway(tab);
  },
  stop(world, tab) {
    tab.game.stop();
    if (tab.save && world.saves[tab.home] === tab.save) delete world.saves[tab.home];
    Object.assign(tab, { home: null, isPlayed: false, save: null });
  },
  async reload(world, tab) {
    tab.game.remove();
    world.putAway(tab);
    world.tabs[world.tabs.indexOf(tab)] = await world.open(tab.key);
  },
  async changeKey(world, tab) {
    const wasReady = tab.hasLoaded && tab.game.status === 'ready';
    tab.game.storageKey = tab.key = KEYS.find((key) => key !== tab.key);
    await flush();
    if (wasReady) world.expectOffer(tab);
  },
  async retry(_, tab) {
    if (!tab.hasFailed) return;
    tab.game.board = FUMEN;
    tab.hasFailed = false;
    await flush();
  },
  deliver: (world) => world.answer(true),
  fail: (world) => world.answer(false),
};

describe('two games on one storage', () => {
  it('lose nothing that was played, through pauses, reloads, key changes and late or failing chunks', async () => {
    let world;
    const errors = [];
    replace(console, 'error', { value: (error) => errors.push(error) });
    replace(GAME_FEATURES.fumen, 'load', {
      value: () => new Promise((resolve, reject) => world.requests.push({ resolve, reject })),
    });
    const name = fc.constantFrom(...Object.keys(STEPS), 'play', 'play', 'pause', 'deliver');
    // Thirty steps take less than the ten seconds after which a game saves by itself.
    const steps = fc.array(fc.tuple(name, fc.nat(1)), { minLength: 20, maxLength: 30 });
    let gamesFound = 0;

    async function run(script) {
      localStorage.clear();
      world = new World();
      world.tabs = [await world.open('a'), await world.open('a')];
      try {
        for (const [step, tab] of script) await STEPS[step](world, world.tabs[tab]);
        for (const key of KEYS) {
          for (const tab of [...world.tabs]) await STEPS.reload(world, Object.assign(tab, { key }));
          await world.answer(true);
          expect(world.tabs[0].game.getReplay()).to.equal(world.saves[key]?.replay ?? null);
          if (world.saves[key]) gamesFound++;
        }
      } finally {
        for (const { game } of world.tabs) game.remove();
      }
    }

    await fc.assert(fc.asyncProperty(steps, run), { seed: 1984, numRuns: 60 });
    expect(errors).to.eql([]);
    expect(gamesFound).to.be.above(40);
  });
});
