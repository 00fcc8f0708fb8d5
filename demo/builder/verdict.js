import { create } from './create.js';
import { VERDICTS } from './wording.js';

/** The properties of a game that decide whether its puzzle can be solved. */
const OPTIONS = ['rules', 'goal', 'board', 'queue', 'hold', 'columns', 'rows', 'startLevel', 'timeLimit', 'gravity'];

function puzzleOf(game) {
  if (game.mode !== 'puzzle' || game.replay) return null;
  return Object.fromEntries(OPTIONS.map((name) => [name, game[name]]));
}

/** A line that tells the author whether the puzzle can be solved. */
export class Verdict {
  element = create('p', { id: 'verdict' });
  #asked;
  #worker;

  constructor() {
    this.element.setAttribute('role', 'status');
  }

  /** Catches up with a new preview. Each search has a worker of its own, so an outdated one can be ended at once. */
  follow(game) {
    const puzzle = puzzleOf(game);
    const question = JSON.stringify(puzzle);
    if (question === this.#asked) return;
    this.#asked = question;
    this.#worker?.terminate();
    this.#worker = puzzle && this.#search(puzzle);
    this.#show(puzzle && 'searching');
  }

  #search(puzzle) {
    const worker = new Worker(new URL('solver-worker.js', import.meta.url), { type: 'module' });
    const finish = (status) => {
      worker.terminate();
      if (worker === this.#worker) this.#show(status);
    };
    worker.addEventListener('message', ({ data }) => finish(data));
    worker.addEventListener('error', () => finish('failed'));
    worker.postMessage(puzzle);
    return worker;
  }

  #show(status) {
    this.element.className = status ?? '';
    this.element.textContent = VERDICTS[status] ?? '';
  }
}
