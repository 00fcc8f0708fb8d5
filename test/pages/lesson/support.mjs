import { after, afterEach, before } from 'node:test';
import { LOADER_SCRIPT, startSite } from '../../support/pages.mjs';

/** One hard drop solves it. */
export const PUZZLE = '<tetris-game board="XXX....XXX" queue="I" goal="lines:1" rows="8" hints></tetris-game>';

export const lessonWith = (attributes = '') => `<main><h1>Course</h1><tetris-lesson ${attributes}>
  <section id="one"><h2>Wells</h2><p>Keep one column open.</p></section>
  <p> </p><br>
  <section id="two"><h2>Fill it</h2>${PUZZLE}</section>
  <section id="three"><h2>Once more</h2>${PUZZLE}</section>
</tetris-lesson></main>`;

function recordEvents() {
  window.heard = [];
  for (const name of ['lesson-progress', 'storage-error', 'game-error', 'game-start']) {
    addEventListener(name, ({ detail }) => (window.heard[name] ??= []).push(detail));
  }
}

/** Gives a function that opens a page with the loader. */
export function usePages() {
  let site;
  before(async () => (site = await startSite()));
  afterEach(() => site.closePages());
  after(() => site.close());
  return (body, options) => site.open(body, { head: LOADER_SCRIPT, init: recordEvents, ...options });
}

export const heard = (page, name) => page.evaluate((wanted) => window.heard[wanted] ?? [], name);
export const seen = (page, text) => page.getByText(text, { exact: true }).locator('visible=true').first().waitFor();
