import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { TetrisGame } from 'tetris-game-element/elements';
import { importSource } from '../../../scripts/import-source.mjs';
import { projectPath } from '../../../scripts/project.mjs';

const { modules } = JSON.parse(readFileSync(projectPath('custom-elements.json'), 'utf8'));
const game = modules[0].declarations.find(({ tagName }) => tagName === 'tetris-game');
const namesOf = (items) => items.map(({ name }) => name).sort();

// The manifest comes from comments, which nothing else compares with the code.
test('the manifest lists the attributes that the element observes', () => {
  // It watches its `id` only for the parts that name it.
  assert.deepEqual(namesOf(game.attributes), TetrisGame.observedAttributes.filter((name) => name !== 'id').toSorted());
});

test('the manifest lists the events that the element fires', async () => {
  const { SESSION_EVENT_NAMES } = await importSource('src/store/session/events.ts');

  assert.deepEqual(namesOf(game.events), SESSION_EVENT_NAMES.toSorted());
});

test('the manifest gives the defaults that a new element reads back', () => {
  const element = new TetrisGame();
  const asSource = (value) => (typeof value === 'string' ? `'${value}'` : String(value));

  const ownValues = game.attributes.filter(({ name }) => name !== 'autofocus' && name !== 'messages');

  for (const { fieldName, default: listed = 'null' } of ownValues) {
    assert.equal(listed, asSource(element[fieldName]), fieldName);
  }
});

test('no attribute hides its values behind an alias', () => {
  const members = game.attributes.flatMap(({ type }) => type.text.split(' | '));
  const aliases = members.filter((member) => !/^('.+'|string|number|boolean|null)$/.test(member));

  assert.deepEqual(aliases, []);
});
