// The script of tetris.html. It runs before the game is defined, so the game starts as asked and no event is missed.
import { readColor } from './color.js';
import { readLanguage } from './language.js';
import { applyQuery, isColorInFragment, readQuery } from './query.js';
import { offerVersus, replaceAddress } from './standalone-versus.js';

/** What `read` makes of a value in the address. A bad one gets a warning. */
function fromAddress(name, read, expected) {
  const text = readQuery().get(name)?.trim();
  const value = text ? read(text) : null;
  if (text && !value) console.warn(`Bad ${name} ${JSON.stringify(text)}: expected ${expected}. The default is used.`);
  return value;
}

function applyColors(page, names) {
  for (const name of names) {
    const color = fromAddress(name, readColor, 'a colour, such as f06 or tomato');
    if (color) page.style.setProperty(`--tetris-${name}`, color);
  }
  // A frame can be seen through only if its colour scheme is that of the page around it.
  if (page.style.getPropertyValue('--tetris-background')) page.style.colorScheme = 'normal';
}

/** The title is also the game's name for screen readers, unless `messages` gives it another. */
function applyTitle(game, title) {
  try {
    const messages = JSON.parse(game.getAttribute('messages')?.trim() || '{}');
    game.setAttribute('messages', JSON.stringify({ label: title, ...messages }));
  } catch {
    // The game says what is wrong with them.
  }
}

/** Any page may hear them: they tell only of the game that it has framed. */
function postEvents(game, types) {
  for (const type of types) {
    game.addEventListener(type, ({ detail }) => parent.postMessage({ source: 'tetris-game', type, detail }, '*'));
  }
}

/** Whether `link` leads to this page with nothing but the replay, so that it would lose the colours and the language. */
function isBareLinkHere(link) {
  try {
    const { origin, pathname, search } = new URL(link, location.href);
    return origin + pathname === location.origin + location.pathname && /^\?replay=[^&]*$/.test(search);
  } catch {
    return false;
  }
}

/** A link with the replay after the # keeps the query, and so the friend sees the same game. */
function setUpSharing(game) {
  const link = readQuery().get('share-url');
  // A frame shares only if it is asked to, and a file on disk has no address that a friend could open.
  const sharesUnasked = window === parent && (location.protocol !== 'file:' || /[?&#]replay=/.test(location.href));
  if (link === undefined ? sharesUnasked : isBareLinkHere(link)) game.shareUrl = '#replay={replay}';
  if (isColorInFragment()) replaceAddress(location.href.replace('#', '%23'));
}

/** Takes the names of the colours, and of the attributes and events of each tag. */
export function setUpPage({ colors, tags }) {
  const page = document.documentElement;
  const game = document.querySelector('tetris-game');
  const title = fromAddress('title', String);
  const opensMatch = !!readQuery().get('opponent');

  /** A replay is for the tag that the address opens. */
  function setUpTag(element) {
    const { attributes, events } = tags[element.localName];
    const takesReplay = opensMatch === (element !== game);
    applyQuery(
      element,
      attributes.filter((name) => takesReplay || name !== 'replay'),
    );
    if (title) applyTitle(element, title);
    if (window !== parent) postEvents(element, events);
  }

  applyColors(page, colors);
  page.dataset.theme = fromAddress('theme', (theme) => theme.toLowerCase()) ?? 'dark';
  Object.assign(page, fromAddress('lang', readLanguage, 'a language tag, such as es or pt-BR'));
  if (title) document.title = document.querySelector('h1').textContent = title;
  setUpTag(game);
  setUpSharing(game);
  const first = offerVersus(game, setUpTag, opensMatch);

  // Inside a frame it leaves the focus where the outer page has it.
  if (window === parent) customElements.whenDefined(first.localName).then(() => first.focus());
}
