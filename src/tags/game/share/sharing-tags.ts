// A page may have several tags whose `share-url` fits one address. This leads a link to the one that made it.
import { stores } from '../../../ui/ancestry.js';
import { findReplay, linkTo, type LinkedReplay } from './address.js';

/** In the order of the page, also in open shadow roots. */
function gamesIn(root: ParentNode): Element[] {
  return [...root.querySelectorAll('*')].flatMap((element) =>
    stores.has(element) ? [element] : element.shadowRoot ? gamesIn(element.shadowRoot) : [],
  );
}

function replayIn(address: string, game: Element): LinkedReplay | undefined {
  const { shareUrl } = stores.get(game)!.page.values;
  return shareUrl ? findReplay(address, shareUrl, game.baseURI) : undefined;
}

/** The tags that `address` fits. One in a closed shadow root cannot be found, so it stands alone. */
function rivalsOf(game: Element, address: string): Element[] {
  const rivals = gamesIn(game.ownerDocument).filter((other) => replayIn(address, other));
  return rivals.includes(game) ? rivals : [game];
}

/** An `id` outlasts a change of the tags' order. */
function nameOf({ id }: Element, index: number): string {
  return /^[\w-]+$/.test(id) ? id : String(index + 1);
}

/** The link that a tag shares. It names the tag only where it would fit another too. */
export function linkFrom(game: Element, replay: string): string {
  const linkWith = (text: string): string => linkTo(text, stores.get(game)!.page.values.shareUrl!, game.baseURI);
  const rivals = rivalsOf(game, linkWith(replay));
  return linkWith(rivals.length > 1 ? `${replay}.${nameOf(game, rivals.indexOf(game))}` : replay);
}

/** The replay in the page's address, if it is for this tag. A link that names none of the tags is for the first. */
export function replayFor(game: Element): string | undefined {
  const { URL: address, readyState } = game.ownerDocument;
  const linked = replayIn(address, game);
  if (!linked) return;
  const rivals = rivalsOf(game, address);
  const named = rivals.find((rival, index) => nameOf(rival, index) === linked.maker);
  // The tag that is named may be in the part of the page that is still to come.
  const chosen = named ?? (linked.maker && readyState === 'loading' ? null : rivals[0]);
  return chosen === game ? linked.replay : undefined;
}
