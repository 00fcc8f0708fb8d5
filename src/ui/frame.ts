// The parts of the template that a game and a match share. `styles/frame.ts` styles them.
import { html, nothing, type TemplateResult } from 'lit';
import {
  coveringDialog,
  hidesTouchControls,
  showsReplay,
  themeOf,
  wantsTouchControls,
} from '../store/effective-settings.js';
import type { Store } from '../store/store.js';

export function classes(names: Record<string, unknown>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(' ');
}

export function renderPlaybackBar({ session }: Store): TemplateResult | typeof nothing {
  return session.playback ? html`<tetris-playback exportparts="button"></tetris-playback>` : nothing;
}

function isPlayedByTouch(store: Store): boolean {
  return wantsTouchControls(store) && !showsReplay(store);
}

export function renderTouchControls(store: Store): TemplateResult | typeof nothing {
  return isPlayedByTouch(store) && !hidesTouchControls(store)
    ? html`<tetris-controls part="controls" exportparts="button"></tetris-controls>`
    : nothing;
}

/** The classes of the element around the frame. */
export function boxClasses(store: Store): string {
  return classes({
    box: true,
    rtl: store.environment.isRightToLeft,
    awaiting:
      store.session.phase === 'loading' && ['options', 'storage'].some((name) => store.features.isAwaited(name)),
    untranslated: store.texts.isBlank && !store.session.hasBegun,
    live: store.session.allows('press'),
    touch: isPlayedByTouch(store),
    bare: hidesTouchControls(store),
    replay: showsReplay(store) && store.session.phase !== 'broken',
  });
}

/**
 * The frame is the element that takes the focus and has the theme. It holds `content`, the dialogs and the live region.
 */
export function renderFrame(store: Store, content: TemplateResult): TemplateResult {
  const { texts, page } = store;
  const dialog = coveringDialog(store);
  // The page's own messages are in the page's language.
  const language = Object.keys(page.values.messages).length ? nothing : texts.language;
  return html`
    <div
      class="root frame themed ${themeOf(store)}"
      role="application"
      tabindex=${dialog ? -1 : 0}
      aria-label=${texts.get('label')}
      lang=${language}
      @focus=${() => store.setEnvironment({ hasFocus: true, hasAllKeys: true })}
      @blur=${() => store.setEnvironment({ hasAllKeys: false })}
    >
      <div class="content" ?inert=${!!dialog}>${content}</div>
      ${dialog === 'settings' ? html`<tetris-settings exportparts="button"></tetris-settings>` : nothing}
      ${dialog === 'analysis' ? html`<tetris-analysis exportparts="button"></tetris-analysis>` : nothing}
      <div role="status" aria-live="polite"></div>
    </div>
  `;
}
