import { html, type TemplateResult } from 'lit';
import type { MessageKey } from '../../i18n/en.js';
import { ACTION_NAMES } from '../../i18n/phrases.js';
import { keyLabels, learnKeyLabel } from '../../input/key-labels.js';
import { isMuted, tileStyleOf } from '../../store/effective-settings.js';
import { COMMANDS, type Command } from '../../store/key-bindings.js';
import { isAction } from '../../store/player-commands.js';
import type { Preferences } from '../../store/preferences.js';
import { volumesOf } from '../../store/volumes.js';
import { giveKeysTo } from '../base/focus.js';
import { GamePart } from '../base/game-part.js';
import { define } from '../base/portable-element.js';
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

  protected override attach(): void {
    // It opens only at the player's word, and the rest of the game is inert behind it.
    this.renderRoot.querySelector<HTMLElement>('.root')!.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { store } = this;
    const { texts, preferences } = store;
    const [effects, music] = volumesOf(store);
    return html`
      <div class="root" role="dialog" tabindex="-1" aria-labelledby="title" @keydown=${this.#onKey}>
        <div class="title" id="title">${texts.get('settings')}</div>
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
        <div class="choices">
          <button part="button" @click=${() => store.setPreferences({})}>${texts.get('reset')}</button>
          <button part="button" class="primary" @click=${this.#close}>${texts.get('done')}</button>
        </div>
      </div>
    `;
  }

  #renderHandling(): TemplateResult[] {
    const { texts, preferences, page, session } = this.store;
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
    const onInput = ({ target }: Event): void => this.#prefer(change((target as HTMLInputElement).valueAsNumber));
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
        <input type="checkbox" .checked=${isOn} @change=${() => this.#prefer(change(!isOn))} />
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

  #prefer(changes: Preferences): void {
    this.store.setPreferences({ ...this.store.preferences, ...changes });
  }

  #awaitKey(command: Command | null): void {
    this.#rebinding = command;
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const command = this.#rebinding;
    if (event.code === 'Tab' || event.ctrlKey || event.altKey || event.metaKey) return;
    // The game behind must not hear what is typed here.
    event.stopPropagation();
    if (!command && event.key !== 'Escape') return;
    event.preventDefault();
    if (!command) return this.#close();
    if (event.repeat) return;
    this.#awaitKey(null);
    if (event.key !== 'Escape' && event.code) this.#bind(command, event);
  }

  #bind(command: Command, event: KeyboardEvent): void {
    const chosen = Object.entries(this.store.preferences.keys ?? {});
    const others = chosen.map(([name, codes]) => [name, codes.filter((code) => code !== event.code)]);
    learnKeyLabel(this.store, event);
    this.#prefer({ keys: { ...Object.fromEntries(others), [command]: [event.code] } });
  }

  #close(): void {
    giveKeysTo(this.gameElement);
    this.store.update({ isSettingsOpen: false });
  }
}

define('tetris-settings', TetrisSettings);
