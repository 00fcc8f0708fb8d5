import { create } from './create.js';
import { gameTag } from './snippet.js';

/** A game under way would keep its options, so a new one takes its place: just what the snippet gives a new visitor. */
export function createPreview(design) {
  const { content } = create('template', { innerHTML: gameTag(design) });
  const game = document.importNode(content.firstChild, true);
  // Following a link would leave the builder.
  for (const link of game.querySelectorAll('a')) link.target = '_blank';
  return game;
}

/** Shows the game in `box`, on the screen whose content is being edited. */
export function showPreview(box, game, screen) {
  // With a key it would bring back the game and the settings of an earlier try.
  game.removeAttribute('storage-key');
  game.removeAttribute('autofocus');
  box.replaceChildren(game);
  if (screen !== 'paused' && screen !== 'over') return;
  game.start();
  if (screen === 'paused') game.pause();
  else game.stop();
}
