import { randomUUID } from 'node:crypto';
import { verifyReplay } from 'tetris-game-element/engine';
import { Refusal } from './refusal.mjs';

/** A timed mode keeps every honest replay short. */
const GAME = { rules: 'guideline', mode: 'ultra' };
const MAX_NAME_LENGTH = 20;
export const MAX_OPEN_SEEDS = 10_000;
export const MAX_SCORES = 10;

function readName(value) {
  const name = typeof value === 'string' ? value.trim() : '';
  if (!name || name.length > MAX_NAME_LENGTH || /[\p{Control}\p{Bidi_Control}]/u.test(name)) {
    throw new Refusal(400, `A name needs 1 to ${MAX_NAME_LENGTH} printable characters.`);
  }
  return name;
}

/** Hands out seeds, judges the games that were played on them, and ranks the best. It knows nothing of HTTP. */
export class Contest {
  /** Each seed that has not been used, with the time of its issue. The oldest is first. */
  #openSeeds = new Map();
  #scores = [];
  #now;

  constructor({ now = () => Date.now() } = {}) {
    this.#now = now;
  }

  /** The best results, highest first. */
  get scores() {
    return [...this.#scores];
  }

  /** Gives the options of a game that may be entered once. */
  issueGame() {
    const seed = randomUUID();
    this.#openSeeds.set(seed, this.#now());
    if (this.#openSeeds.size > MAX_OPEN_SEEDS) this.#openSeeds.delete(this.#openSeeds.keys().next().value);
    return { ...GAME, seed };
  }

  /** Gives the game's score and its rank, which is `null` below the list. Throws a `Refusal` if it does not count. */
  enter({ name, seed, replay }) {
    const entry = { name: readName(name), ...this.#judge(seed, replay) };
    this.#openSeeds.delete(seed);
    // The sort is stable, so the earlier of two equal scores stays ahead.
    this.#scores = [...this.#scores, entry].sort((a, b) => b.score - a.score).slice(0, MAX_SCORES);
    return { score: entry.score, rank: this.#scores.indexOf(entry) + 1 || null };
  }

  #judge(seed, replay) {
    if (!this.#openSeeds.has(seed)) throw new Refusal(409, 'This seed is used up, too old, or not from this server.');

    const verdict = verifyReplay(replay, { ...GAME, seed });
    if (!verdict.ok) throw new Refusal(422, verdict.error);
    if (verdict.reason === null || verdict.reason === 'stopped') {
      throw new Refusal(422, 'The game was not played to its end.');
    }
    if (verdict.assisted) throw new Refusal(422, 'The game was played with undo or the bot.');

    const { score, lines, time } = verdict.snapshot;
    if (time > this.#now() - this.#openSeeds.get(seed)) {
      throw new Refusal(422, 'The game lasts longer than its seed has existed.');
    }
    return { score, lines };
  }
}
