import { html, type TemplateResult } from 'lit';
import '../../i18n/en-features.js';
import type { Action } from '../../core/engine/actions.js';
import type { MessageKey } from '../../i18n/en.js';
import type { Store } from '../../store/store.js';
import { drawIcon } from '../icons.js';

const GESTURES: readonly (readonly [Action, name: MessageKey, gesture: MessageKey, sign: string])[] = [
  ['left', 'move', 'drag', 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4'],
  ['rotate-cw', 'rotateCw', 'tap', 'M12 11a1 1 0 1 0 .1 0M12 4a8 8 0 1 0 .1 0'],
  ['hard-drop', 'hardDrop', 'flickDown', 'M12 3v18M6 15l6 6 6-6'],
  ['hold', 'hold', 'swipeUp', 'M12 21V3M6 9l6-6 6 6'],
];

/** A row for each gesture that works under the current rules. */
export function renderGestures({ texts, session }: Store): TemplateResult[] {
  return GESTURES.filter(([action]) => session.game.state.rules.actions.includes(action)).map(
    ([, name, gesture, sign]) => html`
      <div class="gesture">
        ${drawIcon(sign)}
        <span .textContent=${texts.get(gesture)}></span>
        <b .textContent=${texts.get(name)}></b>
      </div>
    `,
  );
}
