// The script of tetris.html. It runs before the game is defined, so the game starts as asked and no event is missed.
import { readColor } from './color.js';
import { readLanguage } from './language.js';
import { applyQuery, readQuery } from './query.js';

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
  document.title = document.querySelector('h1').textContent = title;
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

/** Takes the names of the game's attributes, colours and events. */
export function setUpPage({ attributes, colors, events }) {
  const page = document.documentElement;
  const game = document.querySelector('tetris-game');
  const title = fromAddress('title', String);

  applyQuery(game, attributes);
  applyColors(page, colors);
  page.dataset.theme = fromAddress('theme', (theme) => theme.toLowerCase()) ?? 'dark';
  Object.assign(page, fromAddress('lang', readLanguage, 'a language tag, such as es or pt-BR'));
  if (title) applyTitle(game, title);

  // Inside a frame it leaves the focus where the outer page has it.
  if (window === parent) customElements.whenDefined('tetris-game').then(() => game.focus());
  else postEvents(game, events);
}
