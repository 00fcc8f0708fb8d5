// Two tabs on one storage do things at random, and a plain model says what a reload must find.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { GAME_FEATURES } from '../../../src/tags/game/features.js';
import '../../../src/ui/fumen.js';
import { stores } from '../../../src/ui/ancestry.js';
import { FUMEN, place, play, replace } from '../../support/elements.js';
import { play as playHeadless, start } from '../../support/headless.mjs';
import { stored } from '../../browser/storage/visits.js';

/** Every drop scores, and none ends the game. The fumen makes each new element wait for a chunk. */
const GAME = `rules="guideline" gravity="0" rows="40" board="${FUMEN}"`;
const STRANGERS_OPTIONS = { rules: 'guideline', gravity: 0, rows: 40, board: 'LLL....SSS', queue: 'IOT', hold: 'S' };
const STRANGERS = playHeadless(start(STRANGERS_OPTIONS), 'hard 300 '.repeat(16)).getReplay();
const KEYS = ['a', 'b'];

const dataOf = (key, kind) =>
  Object.entries(stored())
    .filter(([item]) => item.startsWith(`tetris-game:${key}:${kind}`))
    .map(([, text]) => JSON.parse(text).data);

async function flush() {
  for (let turn = 0; turn < 20; turn++) await null;
}

class World {
  /** By key: the game that was last put away after play, and the tab that has it. */
  saves = {};
  /** By key, and then by game: the highest score with which it ended, or its save was replaced. */
  results = { a: new Map(), b: new Map() };
  handling = { a: {}, b: {} };
  requests = [];
  tabs = [];

  async open(key) {
    const game = place(GAME, { storageKey: key });
    await flush();
    return { game, key, home: null, identity: null, isPlayed: false, save: null, lookedIn: null };
  }

  /** A tab's game goes into storage if it was played. */
  putAway(tab) {
    if (!tab.isPlayed) return;
    const replaced = this.saves[tab.home];
    if (replaced && replaced !== tab.save) this.count(tab.home, replaced);
    tab.save = this.saves[tab.home] = { replay: tab.game.getReplay(), score: tab.game.score, identity: tab.identity };
    tab.isPlayed = false;
  }

  count(key, { identity, score }) {
    if (score) this.results[key].set(identity, Math.max(score, this.results[key].get(identity) ?? 0));
  }

  /** The tab's game is about to end, or to be given up. */
  end(tab) {
    if (tab.home) this.count(tab.home, { identity: tab.identity, score: tab.game.score });
    if (tab.save && this.saves[tab.home] === tab.save) delete this.saves[tab.home];
    Object.assign(tab, { home: null, identity: null, isPlayed: false, save: null });
  }

  begin(tab) {
    if (!tab.home) this.expectOffer(tab);
    tab.home ??= tab.key;
    tab.identity ??= {};
  }

  /** A tab that is ready, or whose game is over, offers the save under its key if it has not looked there yet. */
  expectOffer(tab) {
    if (tab.lookedIn === tab.key) return;
    tab.lookedIn = tab.key;
    tab.save = this.saves[tab.key];
    if (!tab.save) return;
    expect([tab.game.status, tab.game.getReplay()]).to.eql(['paused', tab.save.replay]);
    Object.assign(tab, { home: tab.key, identity: tab.save.identity });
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
    world.begin(tab);
    game.resume();
    play(game, 'left hard 300');
    tab.isPlayed = true;
  },
  pause(world, tab) {
    tab.game.pause();
    world.putAway(tab);
  },
  stop(world, tab) {
    world.end(tab);
    tab.game.stop();
  },
  pressR(world, tab) {
    if (!tab.hasLoaded) return;
    world.end(tab);
    for (const type of ['keydown', 'keyup'])
      tab.game.dispatchEvent(new KeyboardEvent(type, { key: 'r', code: 'KeyR' }));
    tab.lookedIn = null;
    world.begin(tab);
    // A new game with no press in it would make way for a later key's save.
    if (!tab.save) STEPS.play(world, tab);
  },
  endStrangersGame(_, tab) {
    if (!tab.hasLoaded || tab.home) return;
    tab.game.restore(STRANGERS);
    tab.game.stop();
    tab.lookedIn = null;
  },
  touchPuzzles(_, { key }) {
    for (let seed = 0; seed < 20; seed++) {
      const puzzle = Object.assign(document.createElement('tetris-game'), {
        goal: 'lines:1',
        queue: 'I',
        seed,
        storageKey: key,
      });
      puzzle.restart();
      puzzle.tap('left');
      puzzle.pause();
    }
  },
  changeHandling(world, tab) {
    // Each tab changes its own value. This is what the settings' slider does, without the dialog.
    const name = ['das', 'arr'][world.tabs.indexOf(tab)];
    const store = stores.get(tab.game);
    const value = (world.handling[tab.key][name] = (world.handling[tab.key][name] ?? 50) + 1);
    store.prefer({ handling: { ...store.player.preferences.handling, [name]: value } });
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
  it('lose nothing that was played, whatever they do and however late their chunks are', async () => {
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
    let resultsFound = 0;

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
        for (const key of KEYS) {
          const scores = [...world.results[key].values()].sort((a, b) => b - a);
          expect(
            dataOf(key, 'history')
              .flat()
              .map(({ score }) => score),
          ).to.eql(scores.slice(0, 10));
          expect(dataOf(key, 'best')[0]?.score).to.equal(scores[0]);
          expect(dataOf(key, 'settings')[0]?.handling ?? {}).to.eql(world.handling[key]);
          resultsFound += scores.length;
        }
      } finally {
        for (const { game } of world.tabs) game.remove();
      }
    }

    await fc.assert(fc.asyncProperty(steps, run), { seed: 1984, numRuns: 60 });
    expect(errors).to.eql([]);
    expect(gamesFound).to.be.above(30);
    expect(resultsFound).to.be.above(20);
  });
});
