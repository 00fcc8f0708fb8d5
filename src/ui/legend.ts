import { css } from 'lit';
import { make } from '../browser/dom.js';
import { ACTIONS } from '../core/engine/actions.js';
import type { MessageKey } from '../i18n/en.js';
import { ACTION_NAMES } from '../i18n/phrases.js';
import { keyLabels } from '../browser/input/key-labels.js';
import type { Command } from '../store/settings/key-bindings.js';
import type { Store } from '../store/store.js';

/** Left and right share a row of their own. */
const LISTED_ACTIONS = ACTIONS.filter((action) => action !== 'left' && action !== 'right');

/** For a list inside `.legend`. Each tag gives that its room, and the list its size. */
export const legendStyles = css`
  .legend dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
    color: var(--_muted);
    direction: var(--_direction);
  }
  .legend dl div {
    display: flex;
    align-items: center;
    gap: 0.3em;
    white-space: nowrap;
  }
  .legend dt {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* The key for left stays on the left. */
  .legend dd {
    direction: ltr;
  }
  .legend kbd + kbd {
    margin-left: 0.3em;
  }
`;

type Row = readonly [name: string, caps: readonly string[]];

/** This makes plain nodes, because Lit's markers for these nested lists would be a fifth of all the nodes in a game. */
function makeList(rows: readonly Row[]): HTMLElement {
  const makeRow = ([name, caps]: Row): HTMLElement =>
    make('div', {}, make('dt', {}, name), make('dd', {}, ...caps.map((cap) => make('kbd', {}, cap))));
  return make('dl', {}, ...rows.map(makeRow));
}

/** Lists each command that works in this game, with its first key. */
export function renderLegend(store: Store, seat: number = 0): HTMLElement {
  const { state, mode } = store.session.game;
  const actions = LISTED_ACTIONS.filter((action) => state.rules.actions.includes(action));
  const row = (name: MessageKey, ...commands: Command[]): Row => [
    store.texts.get(name),
    commands.flatMap((command) => keyLabels(store, command, seat).slice(0, 1)),
  ];
  const rows = [row('move', 'left', 'right'), ...actions.map((action) => row(ACTION_NAMES[action], action))];
  if (mode.turnBased) rows.push(row('undo', 'undo'));
  else if (store.session.own.canPause) rows.push(row('pause', 'pause'));
  return makeList(rows.filter(([, caps]) => caps.length));
}
