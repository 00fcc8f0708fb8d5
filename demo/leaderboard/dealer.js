import { keepAsking } from './requests.js';

/** Keeps a game supplied with seeds from the server, and tells the player whenever a game could not be posted. */
export function dealGames(game, notice, onFinished) {
  /** The server takes one game on each seed. */
  const finishedSeeds = new Set();
  let isAsking = false;
  let isServerDown = false;
  /** The game under way began before a new seed had come. */
  let isPractice = false;

  function findWarning() {
    const hasNewSeed = !finishedSeeds.has(game.seed);
    if (isPractice && hasNewSeed) return 'This game cannot be posted. The server is back: restart for one that can.';
    if (isPractice) return 'The server dealt no new seed, so this game cannot be posted.';
    if (!isServerDown) return null;
    if (game.inert) return 'The server does not answer. Start it with "npm run leaderboard".';
    if (hasNewSeed) return 'The server does not answer. Play on: you can post this game later.';
    return 'The server does not answer. Until it does, a new game cannot be posted.';
  }

  function showNotice() {
    const warning = findWarning();
    const allClear = game.inert ? 'Asking the server for a game…' : 'Play to the end, then post your score.';
    notice.classList.toggle('warning', !!warning);
    // A screen reader would read the same words out again at every try.
    if (notice.textContent !== (warning ?? allClear)) notice.textContent = warning ?? allClear;
  }

  async function fetchSeed() {
    if (isAsking) return;
    isAsking = true;
    const { rules, mode, seed } = await keepAsking('games', { method: 'POST' }, () => {
      isServerDown = true;
      showNotice();
    });
    isAsking = isServerDown = false;
    Object.assign(game, { rules, mode, seed, inert: false });
    showNotice();
  }

  game.addEventListener('game-start', ({ detail: { seed } }) => {
    isPractice = finishedSeeds.has(seed);
    // A player's eyes are on the well, so the pause is what makes them read the notice.
    if (isPractice) game.pause();
    showNotice();
    // A game under way keeps its options, so the next seed can be in place long before "Play again".
    fetchSeed();
  });

  game.addEventListener('game-over', ({ detail }) => {
    if (!isPractice && detail.reason !== 'stopped') {
      finishedSeeds.add(detail.seed);
      onFinished(detail);
    }
    isPractice = false;
    showNotice();
  });

  showNotice();
  fetchSeed();
}
