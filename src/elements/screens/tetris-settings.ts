import { html, type TemplateResult } from 'lit';
import type { MessageKey } from '../../i18n/en.js';
import { ACTION_NAMES } from '../../i18n/phrases.js';
import { keyLabels, learnKeyLabel } from '../../input/key-labels.js';
import { COMMANDS, type Command } from '../../settings/key-bindings.js';
import type { Preferences } from '../../settings/preferences.js';
import { isMuted, tileStyleOf, volumesOf } from '../../store/effective-settings.js';
import { isAction } from '../../store/player-commands.js';
import { GamePart } from '../parts/game-part.js';
import { define } from '../portable-element.js';
import { partStyles } from '../styles/shared.js';
import { settingsStyles } from './settings-styles.js';

const SOFT_DROP_FACTORS = [1, 2, 3, 5, 10, 20, 30, 40, Infinity];
/** The top of each slider, in milliseconds. */
const LONGEST_DELAYS = { das: 400, arr: 150, dcd: 200 };

/** The player's keys, handling, help and sound. */
class TetrisSettings extends GamePart {
  static override styles = [partStyles, settingsStyles];

  /** The command that takes the next key pressed. */
  #rebinding: Command | null = null;

  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>('.primary')?.focus(options);
  }

  protected override attach(): void {
    // A player who has gone elsewhere while this loaded keeps their focus.
    if (this.store.surroundings.hasFocus) this.focus({ preventScroll: true });
  }

  /** It is not modal, because that would shut off the whole page. The rest of the game is inert behind it. */
  protected override render(): TemplateResult {
    const { store } = this;
    const { texts } = store;
    const { preferences } = store.settings;
    const [effects, music] = volumesOf(store);
    return html`
      <dialog open class="root" role="dialog" tabindex="-1" aria-labelledby="title" @keydown=${this.#onKey}>
        <div class="head">
          <div class="title" id="title">${texts.get('settings')}</div>
          <button part="button" @click=${() => store.resetPreferences()}>${texts.get('reset')}</button>
          <button part="button" class="primary" @click=${() => store.dialogs.show(null)}>${texts.get('done')}</button>
        </div>
        <div class="panel sections">
          <div>
            <div class="label">${texts.get('handling')}</div>
            ${this.#renderHandling()} ${this.#renderSwitch('ghost', preferences.ghost ?? true, (ghost) => ({ ghost }))}
            ${this.#renderSwitch('patterns', tileStyleOf(store).patterns, (patterns) => ({ patterns }))}
            ${this.#renderSwitch('mute', isMuted(store), (muted) => ({ muted }))}
            ${this.#renderVolume('effectsVolume', effects)} ${this.#renderVolume('musicVolume', music)}
          </div>
          <div>
            <div class="label">${texts.get('keys')}</div>
            ${COMMANDS.map((command) => this.#renderKey(command))}
          </div>
        </div>
      </dialog>
    `;
  }

  #renderHandling(): TemplateResult[] {
    const { texts, page, session } = this.store;
    const { preferences } = this.store.settings;
    const handling = { ...session.game.state.rules.handling, ...page.values.handling, ...preferences.handling };
    const change = (name: string, value: number): Preferences => ({
      handling: { ...preferences.handling, [name]: value },
    });
    const delays = (['das', 'arr', 'dcd'] as const).map((name) => {
      const shown = texts.get('milliseconds', { count: handling[name] });
      return this.#renderSlider(name, handling[name], LONGEST_DELAYS[name], shown, (ms) => change(name, ms));
    });
    const { softDrop } = handling;
    const step = SOFT_DROP_FACTORS.findIndex((factor) => factor >= softDrop);
    const shown = softDrop === Infinity ? texts.get('instant') : `${texts.number(softDrop)}×`;
    const changeSoftDrop = (index: number): Preferences => change('softDrop', SOFT_DROP_FACTORS[index]);
    return [...delays, this.#renderSlider('softDrop', step, SOFT_DROP_FACTORS.length - 1, shown, changeSoftDrop)];
  }

  #renderVolume(name: 'effectsVolume' | 'musicVolume', volume: number): TemplateResult {
    const percent = Math.round(100 * volume);
    return this.#renderSlider(name, percent, 100, `${percent} %`, (value) => ({ [name]: value / 100 }));
  }

  #renderSlider(
    label: MessageKey,
    value: number,
    max: number,
    shown: string,
    change: (value: number) => Preferences,
  ): TemplateResult {
    const onInput = ({ target }: Event): void => this.store.prefer(change((target as HTMLInputElement).valueAsNumber));
    return html`
      <div class="row">
        <label for=${label}>${this.store.texts.get(label)}</label>
        <output aria-hidden="true">${shown}</output>
        <input id=${label} type="range" max=${max} aria-valuetext=${shown} .valueAsNumber=${value} @input=${onInput} />
      </div>
    `;
  }

  #renderSwitch(label: MessageKey, isOn: boolean, change: (isOn: boolean) => Preferences): TemplateResult {
    return html`
      <label class="row">
        ${this.store.texts.get(label)}
        <input type="checkbox" .checked=${isOn} @change=${() => this.store.prefer(change(!isOn))} />
      </label>
    `;
  }

  #renderKey(command: Command): TemplateResult {
    const { texts } = this.store;
    const name = texts.get(isAction(command) ? ACTION_NAMES[command] : command);
    const isWaiting = this.#rebinding === command;
    const keys = isWaiting ? texts.get('chooseKey') : keyLabels(this.store, command).join(' ') || '–';
    return html`
      <div class="row">
        <span>${name}</span>
        <button
          part="button"
          aria-label="${name}: ${keys}"
          aria-pressed=${isWaiting}
          @click=${() => this.#awaitKey(command)}
          @blur=${() => isWaiting && this.#awaitKey(null)}
        >
          ${keys}
        </button>
      </div>
    `;
  }

  #awaitKey(command: Command | null): void {
    this.#rebinding = command;
    this.requestUpdate();
  }

  /** Takes the key that a command is waiting for, before the game's own keyboard hears it. */
  #onKey(event: KeyboardEvent): void {
    const command = this.#rebinding;
    // The Enter that opened the dialog may still be down.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    if (event.code === 'Tab' || event.ctrlKey || event.altKey || event.metaKey) return;
    if (!command) return;
    event.stopPropagation();
    event.preventDefault();
    if (event.repeat) return;
    this.#awaitKey(null);
    if (event.key !== 'Escape' && event.code) this.#bind(command, event);
  }

  #bind(command: Command, event: KeyboardEvent): void {
    const chosen = Object.entries(this.store.settings.preferences.keys ?? {});
    const others = chosen.map(([name, codes]) => [name, codes.filter((code) => code !== event.code)]);
    learnKeyLabel(this.store, event);
    this.store.prefer({ keys: { ...Object.fromEntries(others), [command]: [event.code] } });
  }
}

define('tetris-settings', TetrisSettings);
