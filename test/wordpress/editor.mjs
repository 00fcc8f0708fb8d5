// What the tests do in the block editor.
import { BLOCK_NAME } from './games.mjs';

export const BLOCK = `[data-type="${BLOCK_NAME}"]`;
export const FRAME = '[name="editor-canvas"]';
export const inspector = (page) => page.locator('.block-editor-block-inspector');
export const setting = (page, label) => inspector(page).getByLabel(label, { exact: true });

/** WordPress 6.1 edits in the page itself, and later releases in a frame. */
export async function canvasOf(page) {
  await page.locator(`${FRAME}, .editor-post-title`).first().waitFor();
  return (await page.locator(FRAME).count()) ? page.frameLocator(FRAME) : page;
}

export async function publishFromEditor(page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = page.locator('.editor-post-publish-panel');
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
}

export async function openPanels(page) {
  await inspector(page).locator('.tetris-game-fields').first().waitFor();
  const closed = inspector(page).locator('h2 button[aria-expanded=false]').filter({ hasNotText: 'Advanced' });
  while (await closed.count()) await closed.first().click();
}

/** Adds the block with this `title`. Its preview is there when `ready` matches. */
export async function startPostWithBlock(page, title = 'Tetris', ready = 'tetris-game:state(ready)') {
  await page.goto('/wp-admin/post-new.php');
  const canvas = await canvasOf(page);
  await canvas.getByRole('textbox', { name: 'Add title' }).fill('A puzzle');
  await page.keyboard.press('Enter');
  await canvas.locator('[data-type="core/paragraph"]').pressSequentially('/tetris');
  await page
    .getByRole('option')
    .getByText(new RegExp(`^«?${title}»?$`))
    .click();
  await canvas.locator(ready).waitFor();
  await openPanels(page);
  return canvas;
}

/** Opens the dialog with `<tetris-editor>`, lets `work` use that, and closes it again. */
export async function draw(page, work) {
  await inspector(page).getByRole('button', { name: 'Draw the board' }).first().click();
  const editor = page.locator('.tetris-game-drawing tetris-editor');
  await editor.locator('[part=well]').waitFor();
  await work(editor);
  await page.getByRole('button', { name: 'Done', exact: true }).click();
  await editor.waitFor({ state: 'detached' });
}
