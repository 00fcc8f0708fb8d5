// Runs under jsdom and under happy-dom. Vitest itself fails a run in which anything is thrown and not caught.
import { createGame, verifyMatch, verifyReplay } from 'tetris-game-element/engine';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { click, find, focused, listen, mount, mountLoaded, type, until } from './support.js';

const PARTS = ['board', 'next', 'hold', 'stats', 'toolbar', 'controls'].map((part) => `tetris-${part}`);
const ONE_LINE = 'board="XXX....XXX" queue="I"';
const PAGES = 'v115@vhFRQJUGJKJJvMJTNJGBJ';

const logs = ['log', 'warn', 'error'].map((method) => vi.spyOn(console, method));

afterEach(async () => {
  await vi.dynamicImportSettled();
  await new Promise((resolve) => setTimeout(resolve, 20));
  document.body.replaceChildren();
  localStorage.clear();
  const logged = logs.flatMap(({ mock }) => mock.calls);
  vi.clearAllMocks();
  expect(logged).toEqual([]);
});

test('every tag is defined, and each entry can still be imported', async () => {
  const tags = ['tetris-game', 'tetris-versus', 'tetris-diagram', 'tetris-leaderboard', ...PARTS];
  expect(tags.filter((tag) => !customElements.get(tag))).toEqual([]);

  await import('tetris-game-element/loader');
  await import('tetris-game-element/diagram');
  expect((await import('tetris-game-element')).TetrisGame).toBe(customElements.get('tetris-game'));
});

describe('a game', () => {
  test('enters and leaves full screen', async () => {
    const game = await mountLoaded('<tetris-game></tetris-game>');
    for (const isOn of [true, false]) {
      (await find(game, '[aria-label="Full screen"]')).click();
      await until(() => game.hasAttribute('popover') === isOn);
    }
  });

  test('fires its events, and gives a replay that verifies', async () => {
    const heard = listen('game-start', 'piece-lock', 'line-clear', 'game-over');
    const game = await mountLoaded(`<tetris-game ${ONE_LINE}></tetris-game>`);
    game.start();
    game.tap('hard-drop');
    await find(game, '.name');
    game.clock.advance(5000);
    game.stop();

    expect(heard.map(([name]) => name)).toEqual(['game-start', 'piece-lock', 'line-clear', 'game-over']);
    expect(verifyReplay(heard[3][1].replay).snapshot).toMatchObject({ score: game.score, lines: 1, time: 5000 });
  });

  test.each([
    'rules="classic" theme="retro"',
    'rules="bomb" theme="auto" touch-controls="on"',
    'mode="dig" menu sound',
    'mode="ultra" attract autofocus',
    'board="v115@bhzhPeAgH" dir="rtl"',
  ])('plays to its end with %s', async (attributes) => {
    const game = await mountLoaded(`<tetris-game ${attributes}></tetris-game>`);
    game.focus();
    type('Enter');
    await vi.dynamicImportSettled();
    game.clock.advance(3_600_000);
    expect(game.status).toBe('over');
    await find(game, 'button', 'Watch replay');
  });

  test('runs on the real clock', async () => {
    const game = mount('<tetris-game start-level="20" autostart></tetris-game>');
    await until(() => game.snapshot().pieces > 0);
  });

  test("runs on Vitest's fake timers", async () => {
    vi.useFakeTimers();
    const game = mount('<tetris-game></tetris-game>');
    game.start();
    await vi.advanceTimersByTimeAsync(30_000);
    const { pieces } = game.snapshot();
    game.remove();
    vi.useRealTimers();
    expect(pieces).toBeGreaterThan(0);
  });

  test('reports a bad board', async () => {
    const heard = listen('game-error');
    mount('<tetris-game board="?"></tetris-game>');
    await until(() => heard.length);
    vi.clearAllMocks();
  });

  test('is saved when it is removed, and comes back paused', async () => {
    const markup = '<tetris-game storage-key="test"></tetris-game>';
    const first = await mountLoaded(markup);
    first.start();
    first.tap('hard-drop');
    first.remove();

    expect((await mountLoaded(markup)).snapshot()).toMatchObject({ status: 'paused', pieces: 1 });
  });

  test('shows, seeks and restores a replay', async () => {
    const played = createGame({ seed: 'replay' });
    played.advance(1000);
    played.tap('hard-drop');
    played.advance(1000);
    const viewer = await mountLoaded(`<tetris-game replay="${played.getReplay()}"></tetris-game>`);
    await find(viewer, 'input[type=range]');
    viewer.seek(1500);
    const game = await mountLoaded('<tetris-game></tetris-game>');
    game.restore(played.getReplay());

    expect([viewer.snapshot().pieces, game.snapshot().pieces]).toEqual([1, 1]);
  });

  test('feeds its parts, in its own layout and outside it', async () => {
    const parts = PARTS.map((tag) => `<${tag}></${tag}>`).join('');
    const game = await mountLoaded(`<tetris-game id="g" ${ONE_LINE}><div slot="layout">${parts}</div></tetris-game>`);
    const outside = mount('<tetris-stats for="g"></tetris-stats>');
    await click(game.querySelector('tetris-board'), 'Start');
    game.clock.advance(5000);
    game.tap('hard-drop');

    expect(game.lines).toBe(1);
    for (const stats of [outside, game.querySelector('tetris-stats')]) await find(stats, '*', String(game.score));
    await click(game.querySelector('tetris-toolbar'), 'Pause');
    expect(game.status).toBe('paused');
  });

  test("works inside the page's own shadow root", async () => {
    const heard = listen('game-start');
    const host = mount('<div></div>');
    host.attachShadow({ mode: 'open' }).innerHTML = '<tetris-game></tetris-game>';
    host.shadowRoot.firstChild.focus();
    type('Enter');
    expect(heard[0][2]).toBe(host);
  });
});

describe('the focus and the keys', () => {
  test('go to one of two games, whether a key is sent to the tag or to what has the focus in it', async () => {
    const [first, second] = [
      await mountLoaded('<tetris-game></tetris-game>'),
      await mountLoaded('<tetris-game></tetris-game>'),
    ];
    second.focus();
    expect(document.activeElement).toBe(second);
    type('Enter');
    first.start();
    await first.updateComplete;
    expect([type('Space', ' '), type('KeyQ', 'q')]).toEqual([true, false]);
    second.clock.advance(500);
    type('Space', ' ', second);

    expect([first.snapshot().pieces, second.snapshot().pieces]).toEqual([0, 2]);
    type('KeyP', 'p');
    expect(second.status).toBe('paused');
  });

  test('pause a game on the real clock when they leave', async () => {
    const heard = listen('game-pause');
    const game = mount('<tetris-game autofocus></tetris-game>');
    await until(() => document.activeElement === game);
    type('Enter');
    expect(game.status).toBe('playing');
    mount('<input>').focus();
    await until(() => heard.length);
    expect(heard[0][1]).toEqual({ reason: 'blur' });
  });

  test("leave the page's own field its keys", async () => {
    const game = await mountLoaded('<tetris-game><form slot="over"><input></form></tetris-game>');
    game.start();
    game.stop();
    await vi.dynamicImportSettled();
    game.querySelector('input').focus();
    expect([type('KeyR', 'r'), game.status]).toEqual([false, 'over']);
  });
});

describe('what loads on demand', () => {
  test('the settings open, are stored, and close on Escape', async () => {
    const game = await mountLoaded('<tetris-game storage-key="test" sound></tetris-game>');
    game.focus();
    game.start();
    game.pause();
    await click(game, 'Settings');
    (await find(game, 'input[type=checkbox]')).click();
    expect(localStorage.getItem('tetris-game:test:settings')).not.toBeNull();

    const dialog = await find(game, 'tetris-settings');
    expect(dialog.shadowRoot.activeElement).toBe(focused());
    type('Escape');
    await until(() => !dialog.isConnected);
    type('KeyP', 'p');
    expect(game.status).toBe('playing');
  });

  test('the menu picks a mode', async () => {
    const game = await mountLoaded('<tetris-game menu></tetris-game>');
    const select = await find(game, 'select#mode');
    select.selectedIndex = [...select.options].findIndex(({ textContent }) => textContent === 'Sprint');
    select.dispatchEvent(new Event('change', { bubbles: true }));
    const heard = listen('game-start');
    game.start();
    expect(heard[0][1].mode).toBe('sprint');
  });

  test('a puzzle gives a hint', async () => {
    const game = await mountLoaded(`<tetris-game ${ONE_LINE} goal="lines:1" hints></tetris-game>`);
    game.start();
    await click(game, 'Hint');
    await find(game, '*', 'on the dots');
  });

  test('a result has its link, its analysis and its replay', async () => {
    const game = await mountLoaded(
      `<tetris-game ${ONE_LINE} storage-key="test" share-url="/?r={replay}"></tetris-game>`,
    );
    game.start();
    game.tap('hard-drop');
    game.clock.advance(5000);
    game.stop();
    game.clock.advance(5000);
    await click(game, 'Copy link');
    await click(game, 'Analysis');
    await click(game, 'Done');
    await click(game, 'Watch replay');
    await find(game, 'input[type=range]');
  });

  test('a touch button moves the piece', async () => {
    const game = await mountLoaded('<tetris-game touch-controls="on"></tetris-game>');
    game.start();
    const button = await find(await find(game, 'tetris-controls'), '[aria-label="Hard drop"]');
    const init = { bubbles: true, composed: true };
    for (const name of ['pointerdown', 'pointerup']) {
      button.dispatchEvent(Object.assign(new MouseEvent(name, init), { pointerId: 1, pointerType: 'touch' }));
    }
    expect(game.snapshot().pieces).toBe(1);
  });

  test('a language arrives', async () => {
    await find(mount('<tetris-game lang="de"></tetris-game>'), 'button', 'Starten');
  });
});

describe('a match', () => {
  test('is played against the bot, and its round is shown again', async () => {
    const heard = listen('round-over', 'match-over');
    const match = await mountLoaded('<tetris-versus wins="1" seed="test" storage-key="test"></tetris-versus>');
    match.start();
    while (match.status === 'playing') {
      match.tap('hard-drop');
      match.clock.advance(500);
    }
    const [[, { replay }], [, result, target]] = heard;

    expect([verifyMatch(replay).winner, result.wins, target]).toEqual([1, [0, 1], match]);
    await find(match, 'button', 'Rematch');
    await find(await mountLoaded(`<tetris-versus replay="${replay}"></tetris-versus>`), 'input[type=range]');
  });

  test("takes each player's keys", async () => {
    const match = await mountLoaded('<tetris-versus opponent="player"></tetris-versus>');
    match.focus();
    match.start();
    type('KeyL', 'l');
    expect(match.snapshot().games.map(({ pieces }) => pieces)).toEqual([0, 1]);
  });
});

describe('a diagram', () => {
  test('reads the text inside it', async () => {
    const diagram = await mountLoaded('<tetris-diagram>XXXX.XXXXX</tetris-diagram>');
    expect(diagram.pages).toBe(1);
    await find(diagram, 'svg');
  });

  test('turns its pages by key and by button, and is played from there', async () => {
    const heard = listen('page-change', 'game-start');
    const diagram = await mountLoaded(`<tetris-diagram board="${PAGES}" playable></tetris-diagram>`);
    diagram.focus();
    type('ArrowRight');
    await click(diagram, 'Next');
    expect(heard.map(([, { page }]) => page)).toEqual([2, 3]);

    await click(diagram, 'Play from here');
    const game = await find(diagram, 'tetris-game');
    await until(() => game.status === 'playing');
    type('Space', ' ');
    expect(game.snapshot().pieces).toBe(1);
  });
});

test('an editor follows its keys', async () => {
  const editor = mount('<tetris-editor board="X..."></tetris-editor>');
  const values = [];
  editor.addEventListener('input', () => values.push(editor.value));
  const well = await find(editor, '[part=well]');
  for (const key of ['ArrowRight', 't']) well.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  expect(values).toEqual(['XT..']);
});

describe('a leaderboard', () => {
  test("lists a contest, and gives its game the contest's options", async () => {
    const entries = [{ id: 1, rank: 1, name: 'Ada', score: 900, lines: 4, time: 1000 }];
    const facts = { rankedBy: 'score', period: 'day', periods: ['2026-01-02', '2026-01-01'] };
    const answer = {
      ...facts,
      entries,
      replay: createGame({ seed: 'entry' }).getReplay(),
      options: { mode: 'ultra', seed: 'dealt' },
    };
    vi.stubGlobal('fetch', async () => Response.json(answer));
    const game = await mountLoaded('<tetris-game id="game"></tetris-game>');
    const leaderboard = mount('<tetris-leaderboard for="game" server="/scores"></tetris-leaderboard>');
    await find(leaderboard, 'td', 'Ada');
    await until(() => game.seed === 'dealt');
    game.start();
    game.clock.advance(120_000);
    await find(leaderboard, 'button', 'Post');
    (await find(leaderboard, '[aria-label="Watch replay: Ada"]')).click();
    await find(leaderboard, 'input[type=range]');
    await click(leaderboard, 'Close');
    vi.unstubAllGlobals();
    expect(game.mode).toBe('ultra');
  });
});

// A page's last test may leave a game playing. Nothing may be thrown once the runner has taken the DOM away.
afterAll(() => void mount('<tetris-game start-level="20"></tetris-game>').start());
