import { randomUUID } from 'node:crypto';
import { verifyReplay } from 'tetris-game-element/engine';
import { readName } from './names.mjs';
import { DATABASE_FILE, Records } from './records.mjs';
import { Refusal } from './refusal.mjs';

/** A timed mode keeps every honest replay short. */
const GAME = { rules: 'guideline', mode: 'ultra' };
/** In pieces a second. The handling stays free, because players tune it in Settings. */
const LIMITS = { maxPace: 10 };
export const MAX_SCORES = 10;

/** Hands out seeds, judges the games that were played on them, and ranks the best. It knows nothing of HTTP. */
export class Contest {
  #records;
  #now;

  constructor({ file = DATABASE_FILE, now = () => Date.now() } = {}) {
    this.#records = new Records(file);
    this.#now = now;
  }

  /** The best results, highest first. */
  get scores() {
    return this.#records.best(MAX_SCORES);
  }

  /** Gives the options of a game that may be entered once. */
  issueGame() {
    const seed = randomUUID();
    this.#records.addSeed(seed, this.#now());
    return { ...GAME, seed };
  }

  /** Gives the game's score and its rank, which is `null` below the list. Throws a `Refusal` if it does not count. */
  enter({ name, seed, replay }) {
    const earlier = this.#records.entryOn(seed);
    if (earlier && earlier.replay !== replay) throw new Refusal(409, 'This seed is used up by another game.');
    // A player whose answer was lost posts again, and gets that answer.
    const { score, rank } = earlier ?? this.#add(readName(name), seed, replay);
    return { score, rank };
  }

  #add(name, seed, replay) {
    const { score, lines } = this.#judge(seed, replay);
    const ahead = this.scores.filter((other) => other.score >= score).length;
    const entry = { seed, name, score, lines, replay, rank: ahead < MAX_SCORES ? ahead + 1 : null };
    this.#records.addEntry(entry);
    return entry;
  }

  #judge(seed, replay) {
    const issuedAt = this.#records.timeOfIssue(seed);
    if (issuedAt === undefined) throw new Refusal(409, 'This seed is too old, or not from this server.');

    const verdict = verifyReplay(replay, { ...GAME, seed }, LIMITS);
    if (!verdict.ok) throw new Refusal(422, verdict.error);
    if (verdict.reason === null || verdict.reason === 'stopped') {
      throw new Refusal(422, 'The game was not played to its end.');
    }
    // This is the client's own word, so it can only count against a game.
    if (verdict.assisted) throw new Refusal(422, 'The game was played with undo or the bot.');
    if (verdict.snapshot.time > this.#now() - issuedAt) {
      throw new Refusal(422, 'The game lasts longer than its seed has existed.');
    }
    return verdict.snapshot;
  }
}
