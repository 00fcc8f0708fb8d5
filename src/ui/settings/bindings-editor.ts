import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { ACTIONS } from '../../core/engine/actions.js';
import type { MessageKey } from '../../i18n/en.js';
import { ACTION_NAMES } from '../../i18n/phrases.js';
import { playerName } from '../../i18n/player-name.js';
import { keyLabels, learnKeyLabel } from '../../browser/input/key-labels.js';
import { COMMANDS, type Command } from '../../store/settings/key-bindings.js';
import type { Store } from '../../store/store.js';
import { isAction } from '../../store/player-commands.js';

/** On a pad, Start also pauses. */
const PAD_COMMANDS = COMMANDS.filter((command) => command !== 'pause');

/** What the next press is for: a command's only key, its second key, or its button on a pad. */
interface Awaited {
  readonly command: Command;
  readonly purpose: 'key' | 'second key' | 'pad';
}

/** The part of the settings in which one player binds keys and a pad's buttons. */
export class BindingsEditor {
  readonly #host: ReactiveControllerHost;
  readonly #store: Store;
  readonly #seat: number;
  #awaited: Awaited | null = null;

  constructor(host: ReactiveControllerHost, store: Store, seat: number) {
    this.#host = host;
    this.#store = store;
    this.#seat = seat;
  }

  /** Takes the key that a command is waiting for, before the game's own keyboard hears it. */
  onKey(event: KeyboardEvent): void {
    const awaited = this.#awaited;
    const { key, code, ctrlKey, altKey, metaKey } = event;
    const isShortcut = metaKey || (ctrlKey && key !== 'Control') || (altKey && key !== 'Alt');
    if (!awaited || code === 'Tab' || isShortcut) return;
    event.stopPropagation();
    event.preventDefault();
    if (event.repeat) return;
    this.#await(null);
    if (key !== 'Escape' && code && awaited.purpose !== 'pad') this.#bind(awaited, event);
  }

  renderKeys(): TemplateResult {
    const { texts, players } = this.#store;
    const renderRow = (command: Command): TemplateResult => html`
      <div class="row binding">
        <span .textContent=${this.#nameOf(command)}></span>
        ${this.#renderButton({ command, purpose: 'key' }, keyLabels(this.#store, command, this.#seat))}
        ${this.#renderButton({ command, purpose: 'second key' }, ['+'])}
      </div>
    `;
    // Two players share the keys that are not moves.
    const commands = players.length > 1 ? ACTIONS : COMMANDS;
    return html`
      <div class="label" .textContent=${texts.get('keys')}></div>
      ${commands.map(renderRow)}
    `;
  }

  renderPad(): TemplateResult | typeof nothing {
    const { texts, environment } = this.#store;
    const { padPanel, hasGamepad } = environment;
    if (!padPanel || !hasGamepad) return nothing;
    const renderRow = (command: Command): TemplateResult => html`
      <div class="row binding">
        <span .textContent=${this.#nameOf(command)}></span>
        ${this.#renderButton({ command, purpose: 'pad' }, padPanel.labelsOf(command))}
      </div>
    `;
    return html`<div>
      <div class="label" .textContent=${texts.get('gamepad')}></div>
      ${PAD_COMMANDS.map(renderRow)}
    </div>`;
  }

  /** Names the commands whose last key the player has given another job. */
  get warning(): string {
    const { texts, players } = this.#store;
    const { keys, defaultKeys } = players[this.#seat];
    const lost = COMMANDS.filter((command) => defaultKeys[command].length > 0 && keys[command].length === 0);
    const whose = players.length > 1 ? ` (${playerName(texts, this.#seat)})` : '';
    return lost.length
      ? texts.get('noKey', { commands: lost.map((name) => this.#nameOf(name)).join(', ') + whose })
      : '';
  }

  #nameOf(command: Command): string {
    return this.#store.texts.get(isAction(command) ? ACTION_NAMES[command] : command);
  }

  #renderButton(wanted: Awaited, labels: readonly string[]): TemplateResult {
    const { texts } = this.#store;
    const { command, purpose } = wanted;
    const isSecond = purpose === 'second key';
    const isWaiting = this.#awaited?.command === command && this.#awaited.purpose === purpose;
    const isPrompting = this.#awaited?.command === command && (this.#awaited.purpose === 'pad') === (purpose === 'pad');
    const prompt: MessageKey = purpose === 'pad' ? 'chooseButton' : 'chooseKey';
    const shown = isPrompting && !isSecond ? texts.get(prompt) : labels.join(' ') || '–';
    const name = purpose === 'pad' ? `${texts.get('gamepad')}, ${this.#nameOf(command)}` : this.#nameOf(command);
    return html`
      <button
        part="button"
        class=${isSecond ? 'second' : ''}
        aria-label="${name}: ${isSecond ? texts.get(isWaiting ? prompt : 'secondKey') : shown}"
        aria-pressed=${isWaiting}
        .textContent=${shown}
        @click=${({ target }: Event) => {
          // Safari does not focus a button at a click.
          (target as HTMLElement).focus();
          this.#await(wanted);
        }}
        @blur=${() => isWaiting && this.#await(null)}
      ></button>
    `;
  }

  #await(awaited: Awaited | null): void {
    this.#awaited = awaited;
    const ofPad = awaited?.purpose === 'pad' ? { command: awaited.command, onBound: () => this.#await(null) } : null;
    this.#store.environment.padPanel?.awaitInput(ofPad);
    this.#host.requestUpdate();
  }

  #bind({ command, purpose }: Awaited, event: KeyboardEvent): void {
    const store = this.#store;
    const player = store.players[this.#seat];
    const { keys, preferences } = player;
    const without = (codes: readonly string[]): string[] => codes.filter((code) => code !== event.code);
    const others = Object.entries(preferences.keys ?? {}).map(([name, codes]) => [name, without(codes)]);
    const first = purpose === 'second key' ? without(keys[command]).slice(0, 1) : [];
    learnKeyLabel(store, event);
    store.prefer({ keys: { ...Object.fromEntries(others), [command]: [...first, event.code] } }, player);

    // A key that one player takes, the other loses.
    for (const rival of store.players.filter((other) => other !== player)) {
      const lost = ACTIONS.find((action) => rival.keys[action].includes(event.code));
      if (lost) store.prefer({ keys: { ...rival.preferences.keys, [lost]: without(rival.keys[lost]) } }, rival);
    }
  }
}
