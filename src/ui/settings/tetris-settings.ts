import { html, type TemplateResult } from 'lit';
import { volumesOf } from '../../browser/audio/volumes.js';
import { provide } from '../../browser/loading/registry.js';
import '../../i18n/en-features.js';
import type { MessageKey } from '../../i18n/en.js';
import { playerName } from '../../i18n/player-name.js';
import type { Player, Preferences } from '../../store/settings/player.js';
import { isMuted, tileStyleOf, wantsTouchControls } from '../../store/effective-settings.js';
import type { Store } from '../../store/store.js';
import { keepInside } from '../keep-inside.js';
import { define } from '../portable-element.js';
import { partStyles } from '../styles/shared.js';
import { renderGestures } from '../touch/gesture-list.js';
import { BindingsEditor } from './bindings-editor.js';
import { dialogStyles, GameDialog } from '../dialog.js';
import { renderNumberField, renderSlider } from './number-inputs.js';
import { settingsStyles } from './styles.js';
import { TetrisTrial } from './tetris-trial.js';

const SOFT_DROP_FACTORS = [1, 2, 3, 5, 10, 20, 30, 40, Infinity];
/** The top of each slider, in milliseconds. */
const LONGEST_DELAYS = { das: 400, arr: 150, dcd: 200 };

const hasAny = (preferences: Preferences): boolean => Object.keys(preferences).length > 0;

/** Reset is also the player's way to repair the storage, so it removes damaged records too. */
function resetPreferences(store: Store): void {
  const records = store.autosave?.records;
  store.changeSettings(() => {
    for (const player of [store.player, ...store.players]) {
      player.preferences = {};
      records?.remove(player.record);
    }
    records?.removeObstructions();
    store.autosave?.save();
  });
}

/** The player's keys, handling, help and sound. */
class TetrisSettings extends GameDialog {
  static override styles = [partStyles, dialogStyles, settingsStyles];

  /** By seat. */
  readonly #editors: BindingsEditor[] = [];

  /** What Reset has removed, for Undo. Reset stands beside Done, and a finger may slip. */
  #removed = new Map<Player, Preferences>();

  protected readonly firstStop = '.primary';

  protected override render(): TemplateResult {
    const { store } = this;
    const { texts } = store;
    const editors = store.players.map((_, seat) => (this.#editors[seat] ??= new BindingsEditor(this, store, seat)));
    const warnings = editors.map(({ warning }) => warning);
    return html`
      <dialog
        open
        class="root"
        role="dialog"
        tabindex="-1"
        aria-labelledby="title"
        @keydown=${this.#onKey}
        @input=${keepInside}
      >
        <div class="head">
          ${this.renderTitle('settings')}
          <button
            part="button"
            @click=${this.#canUndo ? this.#undoReset : this.#reset}
            .textContent=${texts.get(this.#canUndo ? 'undo' : 'reset')}
          ></button>
          ${this.renderDone()}
          <p role="alert" .textContent=${warnings.join(' ').trim()}></p>
        </div>
        <div class="panel sections">
          ${editors.length > 1 ? this.#renderPair() : this.#renderSolo()} ${editors[0].renderPad()}
        </div>
      </dialog>
    `;
  }

  /**
   * Lit sets a field only when its setting changes. A field that holds a refused number must therefore be reset here.
   */
  #reset(): void {
    for (const field of this.renderRoot.querySelectorAll<HTMLInputElement>('[type=number]'))
      field.value = field.defaultValue;
    const { player, players } = this.store;
    this.#removed = new Map([player, ...players].map((each) => [each, each.preferences]));
    resetPreferences(this.store);
  }

  /** A reset can be undone until the player changes a setting again. */
  get #canUndo(): boolean {
    const removed = [...this.#removed];
    return removed.some(([, before]) => hasAny(before)) && !removed.some(([{ preferences }]) => hasAny(preferences));
  }

  #undoReset(): void {
    for (const [player, before] of this.#removed) if (hasAny(before)) this.store.prefer(before, player);
    this.#removed.clear();
  }

  #renderSolo(): TemplateResult {
    const [shared, handling, keys] = [this.#renderShared(), this.#renderHandling(0), this.#editors[0].renderKeys()];
    // On a phone, repeat delays and keys matter least.
    if (this.store.environment.isTouchDevice)
      return html`<div>${shared}</div>
        <div>${handling}</div>
        <div>${keys}</div>`;
    return html`<div>${handling} ${shared}</div>
      <div>${keys}</div>`;
  }

  #renderPair(): TemplateResult {
    const renderPlayer = (editor: BindingsEditor, seat: number): TemplateResult => html`
      <div role="group" aria-labelledby="player-${seat}">
        <div class="player" id="player-${seat}" .textContent=${playerName(this.store.texts, seat)}></div>
        ${editor.renderKeys()} ${this.#renderHandling(seat)}
      </div>
    `;
    const sections = [this.#editors.map(renderPlayer), html`<div>${this.#renderShared()}</div>`];
    return html`${this.store.environment.isTouchDevice ? sections.reverse() : sections}`;
  }

  #renderShared(): TemplateResult[] {
    const { store } = this;
    const [effects, music] = volumesOf(store);
    return [
      ...this.#renderTouch(),
      this.#renderSwitch('ghost', store.player.preferences.ghost ?? true, (ghost) => ({ ghost })),
      this.#renderSwitch('patterns', tileStyleOf(store).patterns, (patterns) => ({ patterns })),
      this.#renderSwitch('mute', isMuted(store), (muted) => ({ muted })),
      this.#renderVolume('effectsVolume', effects),
      this.#renderVolume('musicVolume', music),
      ...(store.environment.hasTouchScreen ? renderGestures(store) : []),
    ];
  }

  /** Only what would have an effect here. */
  #renderTouch(): TemplateResult[] {
    const { store } = this;
    const { hasTouchScreen, hasOwnLayout, hasControls } = store.environment;
    const { buttons = true, leftHanded = false, vibration = false } = store.player.preferences;
    const hasOwnButtons = wantsTouchControls(store) && !hasOwnLayout;
    const canVibrate = hasTouchScreen && 'vibrate' in navigator;
    return [
      hasOwnButtons && hasTouchScreen && this.#renderSwitch('touchButtons', buttons, (isOn) => ({ buttons: isOn })),
      (hasOwnButtons || hasControls) && this.#renderSwitch('leftHanded', leftHanded, (isOn) => ({ leftHanded: isOn })),
      canVibrate && this.#renderSwitch('vibration', vibration, (isOn) => ({ vibration: isOn })),
    ].filter((row) => !!row);
  }

  #renderHandling(seat: number): TemplateResult[] {
    const { texts, page, session, players } = this.store;
    const { preferences } = players[seat];
    if (session.game.state.rules.fixedOptions.includes('handling')) return [];
    const handling = { ...session.game.state.rules.handling, ...page.values.handling, ...preferences.handling };
    const change = (name: string, value: number): void =>
      this.store.prefer({ handling: { ...preferences.handling, [name]: value } }, players[seat]);
    const delays = (['das', 'arr', 'dcd'] as const).map((name) => {
      const set = (ms: number): void => change(name, Math.round(ms));
      const shown = texts.get('milliseconds', { count: handling[name] });
      const unit = texts.get('milliseconds', { count: '' }).trim();
      const field = renderNumberField(texts.get(name), handling[name], [0, 1000], unit, set);
      return renderSlider(texts.get(name), handling[name], LONGEST_DELAYS[name], shown, set, field);
    });
    const { softDrop } = handling;
    const step = SOFT_DROP_FACTORS.findIndex((factor) => factor >= softDrop);
    const shown = softDrop === Infinity ? texts.get('instant') : `${texts.number(softDrop)}×`;
    const field = renderNumberField(texts.get('softDrop'), softDrop, [1, 1000], '×', (factor) =>
      change('softDrop', factor),
    );
    const setStep = (index: number): void => change('softDrop', SOFT_DROP_FACTORS[index]);
    return [
      html`<div class="label" .textContent=${texts.get('handling')}></div>`,
      ...delays,
      renderSlider(texts.get('softDrop'), step, SOFT_DROP_FACTORS.length - 1, shown, setStep, field),
      html`<tetris-trial exportparts="button" .seat=${seat} .handling=${handling}></tetris-trial>`,
    ];
  }

  #renderVolume(name: 'effectsVolume' | 'musicVolume', volume: number): TemplateResult {
    const percent = Math.round(100 * volume);
    return renderSlider(this.store.texts.get(name), percent, 100, `${percent} %`, (value) =>
      this.store.prefer({ [name]: value / 100 }),
    );
  }

  #renderSwitch(label: MessageKey, isOn: boolean, change: (isOn: boolean) => Preferences): TemplateResult {
    return html`
      <label class="row">
        <span .textContent=${this.store.texts.get(label)}></span>
        <input type="checkbox" .checked=${isOn} @change=${() => this.store.prefer(change(!isOn))} />
      </label>
    `;
  }

  #onKey(event: KeyboardEvent): void {
    // The Enter that opened the dialog may still be down.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    for (const editor of this.#editors) editor.onKey(event);
  }
}

define('tetris-trial', TetrisTrial);
define('tetris-settings', TetrisSettings);
provide('settings');
