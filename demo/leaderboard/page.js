const game = document.querySelector('tetris-game');
const form = document.querySelector('form');
const postButton = form.querySelector('button');
const status = document.querySelector('#status');

/** The seed and the replay of the last game that ended. */
let finishedGame;

async function ask(path, options) {
  const answer = await fetch(`api/${path}`, options)
    .then((response) => response.json())
    .catch(() => ({ error: 'The server does not answer. Start it with "npm run leaderboard".' }));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

function showError({ message }) {
  status.textContent = message;
}

async function prepareNextGame() {
  const { rules, mode, seed } = await ask('games', { method: 'POST' });
  Object.assign(game, { rules, mode, seed, inert: false });
}

async function showScores() {
  const rows = (await ask('scores')).map(({ name, lines, score }, index) => {
    const row = document.createElement('tr');
    // Names come from strangers: `textContent` keeps them from being read as HTML.
    for (const text of [index + 1, name, lines, score.toLocaleString('en')]) row.insertCell().textContent = text;
    return row;
  });
  document.querySelector('tbody').replaceChildren(...rows);
}

async function postGame() {
  const body = JSON.stringify({ name: form.querySelector('#name').value, ...finishedGame });
  const headers = { 'content-type': 'application/json' };
  const { score, rank } = await ask('scores', { method: 'POST', headers, body });
  status.textContent = `Verified: ${score.toLocaleString('en')} points, ${rank ? `rank ${rank}` : 'short of the list'}.`;
}

// A game under way keeps its options, so the next seed can be in place long before "Play again".
game.addEventListener('game-start', () => prepareNextGame().catch(showError));

game.addEventListener('game-over', ({ detail: { seed, replay } }) => {
  finishedGame = { seed, replay };
  postButton.disabled = false;
  status.textContent = 'Give your name, and post the game.';
});

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  postButton.disabled = true;
  try {
    await postGame();
    showScores().catch(showError);
  } catch (error) {
    showError(error);
    // A refusal does not use up the seed, so the player may mend the name and try again.
    postButton.disabled = false;
  }
});

Promise.all([prepareNextGame(), showScores()]).catch(showError);
