// What an author does in a `<tetris-editor>`, which `editor` locates.

export const editorField = (editor, name) =>
  editor.getByRole(name === 'Goal' ? 'combobox' : 'textbox', { name, exact: true });

export async function loadText(editor, text) {
  await editorField(editor, 'Paste a board, fumen or tag').fill(text);
  await editor.getByRole('button', { name: 'Load', exact: true }).click();
}

/** The cursor starts at the bottom left. */
export async function pressInWell(editor, ...keys) {
  for (const key of keys) await editor.locator('[part=well]').press(key);
}

export async function expectVerdict(editor, words) {
  await editor.getByRole('button', { name: 'Can it be solved?' }).click();
  await editor.getByText(words).waitFor();
}
