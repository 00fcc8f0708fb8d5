const PREFIX = 'leaderboard:';

/** Without storage, the games still last as long as the page. */
function tryStorage(use) {
  try {
    use(localStorage);
    return true;
  } catch {
    return false;
  }
}

/** Finished games that the server has not taken yet. Each has an item of its own, so two tabs lose none. */
export class UnpostedGames {
  #bySeed = new Map();
  /** False once a game could not be stored. */
  survivesReload = true;

  constructor() {
    tryStorage((storage) => {
      for (const item of Object.keys(storage).filter((key) => key.startsWith(PREFIX))) {
        const game = JSON.parse(storage.getItem(item));
        this.#bySeed.set(game.seed, game);
      }
    });
  }

  /** The highest score first. */
  get all() {
    return [...this.#bySeed.values()].sort((a, b) => b.score - a.score);
  }

  add({ seed, score, replay }) {
    const game = { seed, score, replay };
    this.#bySeed.set(seed, game);
    if (!tryStorage((storage) => storage.setItem(PREFIX + seed, JSON.stringify(game)))) this.survivesReload = false;
  }

  remove({ seed }) {
    this.#bySeed.delete(seed);
    tryStorage((storage) => storage.removeItem(PREFIX + seed));
  }
}
