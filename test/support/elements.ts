import { expect, fixtureSync } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import 'tetris-game-element';
import { ManualClock } from 'tetris-game-element/testing';
import { EVENTS, play as playScript, times } from './headless.mjs';

/** Taken now, so that a test that counts timers does not count these. */
const { setTimeout, requestAnimationFrame } = window;
const PATIENCE_MS = 15_000;

/** The row `LLL....SSS`, with I, O and T to come and S in hold. */
export const FUMEN = 'v115@bhilDeS4JeAgWXAFLDmClcJSAVjrSAVG88A4N88A5G?2BA';

/** Attributes under which each of the first `count` hard drops clears a line. */
export const easyLines = (count) =>
  `board="${times(count, 'XXX....XXX').join('/')}" queue="${'I'.repeat(count)}" seed="test"`;

/** Puts a game under a manual clock on the page. The button after it keeps Tab from leaving the page. */
export function place(attributes = '', properties = {}, children = '') {
  const page = fixtureSync(`<div><tetris-game ${attributes}>${children}</tetris-game><button>After</button></div>`);
  return Object.assign(page.firstElementChild, { clock: new ManualClock() }, properties);
}

/** As `place`, once the game has loaded and is drawn. */
export async function mount(attributes = '', properties = {}, children = '') {
  const game = place(attributes, properties, children);
  await game.loaded;
  await settle();
  // A part that loads on demand moves the buttons around it when it arrives.
  await Promise.all(findAll(game, ':not(:defined)').map(({ localName }) => customElements.whenDefined(localName)));
  await settle();
  return game;
}

/** As `mount`, with the game begun and focused. */
export async function mountPlaying(attributes = '', properties = {}, children = '') {
  const game = await mount(attributes, properties, children);
  game.focus();
  game.start();
  await settle();
  return game;
}

/** Waits until the next frame is drawn, and so until templates and observers have caught up. */
export function settle() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Tries an assertion until it holds, for what loads on demand. Gives its result. */
export async function eventually(assertion) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await settle();
    }
  }
}

/** Calls a method of the headless game on the element. `advance` goes to its clock. */
export function call(game, method, argument) {
  (method === 'advance' ? game.clock : game)[method](argument);
}

/** Plays a script, as for the headless engine, through the element's methods and its clock. */
export function play(game, script) {
  const methods = ['tap', 'press', 'release', 'advance'].map((name) => [name, (value) => call(game, name, value)]);
  playScript(Object.fromEntries(methods), script);
}

/** Gives a list that grows by `{ name, ...detail }` at each of the events, or at every event. */
export function listen(target, ...names) {
  const events = [];
  for (const name of names.length ? names : [...EVENTS, 'game-start', 'game-pause', 'game-resume', 'game-error']) {
    target.addEventListener(name, ({ detail }) => events.push({ name, ...detail }));
  }
  return events;
}

export const namesOf = (events) => events.map(({ name }) => name);

const undoings = [];
afterEach(() => {
  while (undoings.length) undoings.pop()();
});

/** Replaces a property until the test ends. */
export function replace(object, name, descriptor) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { configurable: true, ...descriptor });
  undoings.push(() => (original ? Object.defineProperty(object, name, original) : delete object[name]));
}

/** Games in this file's tests throw no tiles at a feat, which are slow to draw without a GPU. */
export function preferReducedMotion() {
  const { matchMedia } = window;
  const value = (query) => matchMedia(query === '(prefers-reduced-motion: reduce)' ? 'all' : query);
  beforeEach(() => replace(window, 'matchMedia', { value }));
}

/** Gives a list that grows by the receiver of each call to a method, which still works. */
export function spyOn(object, name) {
  const original = object[name];
  const receivers = [];
  replace(object, name, {
    value(...args) {
      receivers.push(this);
      return original.apply(this, args);
    },
  });
  return receivers;
}

/** Gives a list that takes the console's warnings. */
export function catchWarnings() {
  const warnings = [];
  replace(console, 'warn', { value: (warning) => warnings.push(warning) });
  return warnings;
}

/** Every match inside an element, through shadow roots. */
export function findAll(element, selector) {
  return [...(element.shadowRoot?.children ?? []), ...element.children].flatMap((child) => [
    ...(child.matches(selector) ? [child] : []),
    ...findAll(child, selector),
  ]);
}

export const find = (element, selector) => findAll(element, selector)[0];

/** The words that are displayed in a node, through shadow roots. */
export function textOf(node) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || getComputedStyle(node).display === 'none') return '';
  return [...(node.shadowRoot ?? node).childNodes].map(textOf).join(' ').replace(/\s+/g, ' ').trim();
}

/** The terms of a description list, each with its description. */
export function termsOf(element) {
  const describe = (term) => [...term.parentElement.querySelectorAll('dd')].map(textOf).join(' ');
  return Object.fromEntries(findAll(element, 'dt').map((term) => [textOf(term), describe(term)]));
}

export const overlayOf = (game) => find(game, '[part=overlay]');
export const screenOf = (game) => textOf(overlayOf(game));
export const choicesOf = (game) => findAll(overlayOf(game), 'button').map(textOf);
export const figuresOf = (game) => termsOf(find(game, 'tetris-stats'));
export const legendOf = (game) => termsOf(find(game, '.legend'));
export const wellOf = (game) => find(find(game, 'tetris-board'), 'canvas');
export const pictureOf = (game) => wellOf(game).toDataURL();

/** The button or field that a player would know by this name. Waits for it to appear. */
export function control(element, name) {
  const nameOf = (candidate) => candidate.getAttribute('aria-label') ?? textOf(candidate.labels[0] ?? candidate);
  return eventually(() => {
    const found = findAll(element, 'button, input, select').find((candidate) => nameOf(candidate) === name);
    expect(found, `a control called "${name}"`).to.exist;
    return found;
  });
}

/** The element's box, once it has stayed in one place for a frame. What has only just appeared may not be laid out yet. */
function restingBox(element) {
  return eventually(async () => {
    element.scrollIntoView({ block: 'nearest' });
    const box = element.getBoundingClientRect().toJSON();
    await settle();
    expect(element.getBoundingClientRect().toJSON()).to.eql(box);
    return box;
  });
}

/** Clicks with the real mouse, at a fraction of the element's width and height. */
export async function click(element, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await restingBox(element);
  await sendMouse({ type: 'click', position: [Math.round(x + width * across), Math.round(y + height * down)] });
  await settle();
}

export async function choose(element, name) {
  await click(await control(element, name));
}

/** Sets a slider to a number, or a list to the option with this text. */
export async function pick(element, name, value) {
  const field = await control(element, name);
  field.value = value;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  await settle();
}

/** Presses and releases real keys, one after another. */
export async function type(...keys) {
  for (const key of keys) await sendKeys({ press: key });
  await settle();
}

/** Holds a real key down while `act` runs. */
export async function holding(key, act) {
  await sendKeys({ down: key });
  try {
    await act();
  } finally {
    await sendKeys({ up: key });
  }
}

/** Waits until a new screen takes every press again. */
export const lookAtScreen = () => new Promise((resolve) => setTimeout(resolve, 550));
