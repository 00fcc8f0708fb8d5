// The game may come from another script, so this file uses only its public API.
import { readReplayText } from '../../core/formats/replay-reader.js';
import type { GameOverDetail } from '../../core/game/events.js';
import { attributeOf } from '../../ui/attributes.js';
import type { TetrisGame } from '../game/tetris-game.js';
import type { Deal } from './client.js';
import type { Contest } from './contest.js';

/** The game's settings that the contest overrides. `menu` is among them, since it would let the player change the others. */
// prettier-ignore
const TAKEN_OVER = [
  'rules', 'mode', 'seed', 'startLevel', 'previews', 'board', 'queue', 'hold', 'goal', 'timeLimit', 'gravity', 'columns',
  'rows', 'menu', 'series',
] as const;

/** Why a game cannot be posted, as the key of a message. */
type Obstacle = 'notEntered' | 'practice' | 'notFinished' | 'missedGoal';

function settingsOf(game: TetrisGame): Record<string, unknown> {
  return Object.fromEntries(TAKEN_OVER.map((name) => [name, game[name]]));
}

/** Keeps one game supplied with the contest's options and seeds, and collects its results. */
export class Dealer {
  readonly game: TetrisGame;
  /** Why the game that is under way, or has just ended, cannot be posted. */
  obstacle: Obstacle | null = null;
  /** The seed of the result on the game's screen, if that can be posted. */
  resultSeed: string | null = null;

  readonly #contest: Contest;
  readonly #pageSettings: Record<string, unknown>;
  readonly #connection = new AbortController();
  /** The options and the seed for the next game. */
  #next: Deal | null = null;
  /** A game has begun on the seed of `#next`, so another is needed. */
  #isNextTaken = false;
  #isFetching = false;
  /** The game was paused a moment ago for want of a seed, and starts again if one comes at the first try. */
  #isHolding = false;
  /** The seed of the game that ended last, until another begins. */
  #endedSeed: string | null = null;

  constructor(game: TetrisGame, contest: Contest) {
    this.game = game;
    this.#contest = contest;
    this.#pageSettings = settingsOf(game);
    const { signal } = this.#connection;
    // The parts of a page's own layout are inside the game, and so may another game be.
    const on = <Detail>(name: string, handle: (detail: Detail) => void): void =>
      game.addEventListener(name, (event) => event.target === game && handle((event as CustomEvent).detail), {
        signal,
      });
    let status = game.status;
    on('game-start', () => this.#onStart());
    on('game-resume', () => this.#onPlay());
    on('game-over', (result: GameOverDetail) => this.#onOver(result));
    on('game-change', () => {
      if (status !== (status = game.status)) this.#updateObstacle();
    });
    const attributes = new MutationObserver((records) => {
      for (const name of TAKEN_OVER) {
        const isChanged = records.some(({ attributeName }) => attributeName === attributeOf(name));
        if (isChanged) this.#pageSettings[name] = game.getAttribute(attributeOf(name));
      }
      this.#apply();
    });
    attributes.observe(game, { attributeFilter: TAKEN_OVER.map(attributeOf) });
    signal.addEventListener('abort', () => attributes.disconnect());
    void this.#begin();
  }

  /** A game that began now could be posted. */
  get hasSeed(): boolean {
    return !!this.#next && this.#contest.openDeals.has(this.#next.seed);
  }

  /** Gives the game back to the page. */
  release(): void {
    this.#connection.abort();
    if (this.#next) Object.assign(this.game, this.#pageSettings);
  }

  /** Fetches a seed, if the game lacks a fresh one. */
  async fetchSeed(): Promise<void> {
    if (this.#isFetching || (this.#next && !this.#isNextTaken)) return;
    this.#isFetching = true;
    const deal = await this.#contest.deal();
    this.#isFetching = false;
    this.#isHolding &&= !!deal;
    if (!deal || this.#connection.signal.aborted) return;
    this.#give(deal);
    this.#replaceUnplayedGame();
    this.#isHolding = false;
    this.#updateObstacle();
  }

  /** The game finds its saved game only under the seed that it was played on, so that seed is tried first. */
  async #begin(): Promise<void> {
    const { game } = this;
    const saved = game.storageKey && this.#contest.storage.deal;
    if (saved) {
      this.#contest.openDeals.set(saved.seed, saved);
      this.#give(saved);
      await game.loaded;
      if (this.#connection.signal.aborted) return;
      // A new seed would take the saved game off the screen, so it waits until the player has gone on.
      this.#isNextTaken ||= game.status !== 'paused' || this.#current?.seed !== saved.seed;
    }
    this.#updateObstacle();
    this.#pauseToWarn();
    await this.fetchSeed();
  }

  #give(deal: Deal): void {
    this.#next = deal;
    this.#isNextTaken = false;
    this.#apply();
  }

  #apply(): void {
    const deal: Record<string, unknown> | null = this.#next && { ...this.#next, series: this.#contest.name };
    if (!deal) return;
    for (const name of TAKEN_OVER) Reflect.set(this.game, name, deal[name] ?? null);
    if (deal.handling) Reflect.set(this.game, 'handling', deal.handling);
  }

  /** The player's own game, from its replay. No event names the seed of a game that was restored. */
  get #current(): { seed: string; assisted: boolean } | null {
    const text = !this.game.replay && this.game.getReplay();
    if (!text) return null;
    try {
      const { options, assisted } = readReplayText(text);
      return { seed: (options as Deal).seed, assisted };
    } catch {
      // The game is from a later release.
      return null;
    }
  }

  /** If the player began before the server's seed arrived, and has placed no piece yet, the game starts over on that seed. */
  #replaceUnplayedGame(): void {
    const { game } = this;
    this.#updateObstacle();
    if (this.obstacle !== 'notEntered' || game.status === 'over' || game.snapshot().pieces > 0) return;
    if (game.status === 'playing' || this.#isHolding || game.autostart) game.restart();
    else game.reset();
  }

  #updateObstacle(): void {
    const current = this.#current;
    // The obstacle of a finished game was settled when it ended, and stays while its replay is watched.
    const isResult = this.game.status === 'over' || (current && !current.assisted && current.seed === this.#endedSeed);
    if (!isResult) {
      const isEntered = !current || this.#contest.openDeals.has(current.seed);
      this.obstacle = current?.assisted ? 'practice' : isEntered ? null : 'notEntered';
      this.resultSeed = null;
    }
    this.#contest.changed();
  }

  #onStart(): void {
    const { game } = this;
    // A script may have set an option since the last deal, and setting a property fires no event.
    const before = JSON.stringify(settingsOf(game));
    this.#apply();
    if (JSON.stringify(settingsOf(game)) !== before) return game.restart();
    this.#endedSeed = null;
    this.#onPlay();
    this.#pauseToWarn();
  }

  /** Pauses a game that cannot be posted. The player is watching the well, and would otherwise miss the warning. */
  #pauseToWarn(): void {
    this.#isHolding = this.obstacle === 'notEntered' && this.game.status === 'playing';
    if (this.#isHolding) this.game.pause();
  }

  #onPlay(): void {
    const current = this.#current;
    const deal = current && !current.assisted && this.#contest.openDeals.get(current.seed);
    if (deal && this.game.storageKey) this.#contest.storage.keepDeal(deal);
    // A game under way keeps its options, so the next seed can be in place long before "Play again".
    if (current?.seed === this.#next?.seed) this.#isNextTaken = true;
    this.#updateObstacle();
    void this.fetchSeed();
  }

  #onOver(result: GameOverDetail): void {
    const { seed } = result;
    this.obstacle = this.#obstacleOf(result);
    this.resultSeed = this.obstacle ? null : seed;
    this.#endedSeed = seed;
    if (seed === this.#next?.seed) this.#isNextTaken = true;
    if (!result.assisted) this.#contest.storage.forgetDeal(seed);
    if (this.obstacle) this.#contest.changed();
    else this.#contest.addResult(result);
    void this.fetchSeed();
  }

  #obstacleOf({ seed, assisted, reason }: GameOverDetail): Obstacle | null {
    if (assisted) return 'practice';
    if (!this.#contest.openDeals.has(seed)) return 'notEntered';
    if (reason === 'stopped') return 'notFinished';
    return this.#contest.facts?.rankedBy === 'time' && reason !== 'goal' ? 'missedGoal' : null;
  }
}
