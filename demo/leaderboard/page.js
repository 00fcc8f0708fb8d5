import { dealGames } from './dealer.js';
import { ask, keepAsking } from './requests.js';
import { UnpostedGames } from './unposted.js';

/** The statuses that refuse the game itself, so that posting it again is of no use. */
const FINAL_REFUSALS = [409, 413, 422];

const form = document.querySelector('form');
const status = document.querySelector('#status');
const listStatus = document.querySelector('#list-status');
const unposted = new UnpostedGames();
let isPosting = false;

const formatScore = (score) => score.toLocaleString('en');

async function showScores() {
  const scores = await keepAsking(
    'scores',
    {},
    () => (listStatus.textContent = 'The list did not load. Trying again…'),
  );
  const rows = scores.map(({ name, lines, score }, index) => {
    const row = document.createElement('tr');
    // Names come from strangers: `textContent` keeps them from being read as HTML.
    for (const text of [index + 1, name, lines, formatScore(score)]) row.insertCell().textContent = text;
    return row;
  });
  document.querySelector('tbody').replaceChildren(...rows);
  listStatus.textContent = rows.length ? '' : 'No scores yet.';
}

function showUnposted() {
  const scores = unposted.all.map(({ score }) => formatScore(score));
  document.querySelector('#unposted').textContent = scores.length
    ? `Not posted yet: ${new Intl.ListFormat('en').format(scores)} points.`
    : 'No game to post.';
  form.post.textContent = scores.length > 1 ? `Post ${scores.length} games` : 'Post';
  form.post.disabled = isPosting || !scores.length;
  form.discard.hidden = form.post.disabled;
}

/** Gives the words to show. Throws if the game has to wait, for the server or for a better name. */
async function post(game) {
  const body = JSON.stringify({ name: form.player.value, seed: game.seed, replay: game.replay });
  const headers = { 'content-type': 'application/json' };
  try {
    const { score, rank } = await ask('scores', { method: 'POST', headers, body });
    return `Verified: ${formatScore(score)} points, ${rank ? `rank ${rank}` : 'short of the list'}.`;
  } catch (error) {
    if (!FINAL_REFUSALS.includes(error.status)) throw error;
    return `Refused: ${formatScore(game.score)} points. ${error.message}`;
  }
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  isPosting = true;
  showUnposted();
  status.textContent = 'Posting…';
  const outcomes = [];
  try {
    for (const game of unposted.all) {
      outcomes.push(await post(game));
      unposted.remove(game);
    }
  } catch (error) {
    outcomes.push(`${error.message} Your game is kept, so you can post it again.`);
  }
  isPosting = false;
  showUnposted();
  status.textContent = outcomes.join('\n');
  showScores();
});

form.discard.addEventListener('click', () => {
  for (const game of unposted.all) unposted.remove(game);
  showUnposted();
  status.textContent = 'Discarded.';
});

addEventListener('beforeunload', (event) => {
  if (unposted.all.length && !unposted.survivesReload) event.preventDefault();
});

dealGames(document.querySelector('tetris-game'), document.querySelector('#notice'), (result) => {
  unposted.add(result);
  showUnposted();
  status.textContent = 'Give your name, and post.';
});
showUnposted();
showScores();
