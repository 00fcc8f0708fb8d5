import { create } from './create.js';
import { gameTag, leaderboardTag } from './snippet.js';

/** A longer list would push the snippet far down. */
const PREVIEW_ROWS = 3;

function parse(html) {
  const { content } = create('template', { innerHTML: html });
  return document.importNode(content.firstChild, true);
}

/** A game under way would keep its options, so a new one takes its place: just what the snippet gives a new visitor. */
export function createPreview(design) {
  // The page's classic script cannot play online, and a preview must not take a seat on the typed server.
  const standIn = design.isOnline && { opponent: 'player' };
  const game = parse(gameTag({ ...design, attributes: { ...design.attributes, ...standIn } }));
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

/** Adds the list below the game. It never calls the typed server, whose address may be half written. */
export function showLeaderboard(box, design) {
  const limit = String(Math.min(design.leaderboard.limit ?? PREVIEW_ROWS, PREVIEW_ROWS));
  const list = parse(leaderboardTag({ ...design, leaderboard: { server: location.origin, limit } }));
  list.removeAttribute('storage-key');
  box.append(list);
}

export function showOnlineNote(box) {
  const link = create('a', { href: 'recipes/online.html' }, 'Try an online match');
  box.append(create('p', { className: 'hint' }, 'This preview shows only the look. ', link, '.'));
}
