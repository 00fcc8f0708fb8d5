import { after, afterEach, before } from 'node:test';
import { LOADER_SCRIPT, startSite } from '../../support/pages.mjs';

function recordInputs() {
  window.inputs = 0;
  addEventListener('input', () => window.inputs++);
}

/** Gives a way to open a page with an editor in a form. */
export function useEditor() {
  let site;
  before(async () => (site = await startSite()));
  afterEach(() => site.closePages());
  after(() => site.close());
  return async (attributes = '', { rest = '', ...options } = {}) => {
    const body = `<main><h1>Draw</h1><form><tetris-editor name="board" ${attributes}></tetris-editor></form>${rest}</main>`;
    const page = await site.open(body, { head: LOADER_SCRIPT, init: recordInputs, ...options });
    await wellOf(page).waitFor();
    return page;
  };
}

export const editorOf = (page) => page.locator('tetris-editor');
export const wellOf = (page) => page.getByRole('application');
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const seen = (page, text) => editorOf(page).getByText(text).waitFor();
export const read = (page, name) => editorOf(page).evaluate((editor, key) => editor[key], name);
export const set = (page, values) =>
  editorOf(page).evaluate((editor, given) => void Object.assign(editor, given), values);

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The middle of a cell of a well of ten columns, counted from 0 at the bottom left. */
export async function placeOf(page, column, row) {
  const { x, y, width, height } = await wellOf(page).boundingBox();
  return { x: x + ((column + 0.5) * width) / 10, y: y + height - ((row + 0.5) * width) / 10 };
}

export async function drag(page, ...cells) {
  for (const [index, cell] of cells.entries()) {
    const { x, y } = await placeOf(page, ...cell);
    await page.mouse.move(x, y);
    if (!index) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Through the real clipboard, into whatever has the focus. */
export async function pasteText(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
}
