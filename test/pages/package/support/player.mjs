import assert from 'node:assert/strict';

/** Runs in the page. Between two pieces it gives nothing, so that the caller waits. */
function turnOf(game) {
  const { status, piece, pieces } = game.snapshot();
  return (status === 'over' || (status === 'playing' && piece)) && JSON.stringify({ status, pieces });
}

/** Starts the game in a page or a frame with real keys, and drops pieces until it ends. Gives the `game-over` detail. */
export async function playToTheEnd(frame) {
  const { keyboard } = frame.page?.() ?? frame;
  const game = await frame.waitForSelector('tetris-game:state(ready)');
  const nextTurn = async () => JSON.parse(await (await frame.waitForFunction(turnOf, game)).jsonValue());
  const ending = await game.evaluateHandle((element) => {
    const seen = {};
    element.addEventListener('game-over', ({ detail }) => (seen.detail = detail));
    element.focus();
    return seen;
  });

  await keyboard.press('Enter');
  let turn = await nextTurn();
  while (turn.status !== 'over') {
    const before = turn.pieces;
    await keyboard.press('Space');
    turn = await nextTurn();
    assert.ok(turn.pieces > before || turn.status === 'over', 'Space did not drop the piece.');
  }
  return (await ending.jsonValue()).detail;
}
