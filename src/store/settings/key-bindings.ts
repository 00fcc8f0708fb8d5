import type { Action } from '../../core/engine/actions.js';
import { fields, refuse, type Reader } from '../../core/formats/values.js';

/** The commands that do not move a piece. */
export type Request = 'start' | 'pause' | 'restart' | 'mute' | 'undo';
export type Command = Action | Request;

/** For each command, its `KeyboardEvent.code` values. */
export type Keys = Readonly<Record<Command, readonly string[]>>;

export const DEFAULT_KEYS: Keys = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  'soft-drop': ['ArrowDown'],
  'sonic-drop': [],
  'hard-drop': ['Space'],
  'rotate-cw': ['ArrowUp', 'KeyX'],
  'rotate-ccw': ['KeyZ'],
  'rotate-180': ['KeyA'],
  hold: ['KeyC', 'ShiftLeft', 'ShiftRight'],
  start: ['Enter', 'NumpadEnter'],
  pause: ['KeyP', 'Escape'],
  restart: ['KeyR'],
  mute: ['KeyM'],
  undo: ['KeyU'],
};

export const COMMANDS = Object.keys(DEFAULT_KEYS) as Command[];

/** Reads a list of names that match `pattern` for any of the commands. */
export function perCommand(pattern: RegExp, expected: string): Reader<Partial<Keys>> {
  const readList: Reader<readonly string[]> = (value) => {
    const isValid = Array.isArray(value) && value.every((name) => typeof name === 'string' && pattern.test(name));
    return isValid ? [...value] : refuse(`expected a list of ${expected}`);
  };
  const readers = Object.fromEntries(COMMANDS.map((command) => [command, readList]));
  return fields<Keys>(readers as Record<Command, typeof readList>);
}

export const readKeys = perCommand(/^[A-Z]\w+$/, 'KeyboardEvent.code values, such as ["KeyA"]');

export function isDefaultKey(command: Command, code: string): boolean {
  return DEFAULT_KEYS[command].includes(code);
}

/** A key that `chosen` gives a job loses its old one. `start` never applies during play, so it can share a key. */
export function rebind(keys: Keys, chosen: Partial<Keys> = {}): Keys {
  // A page may write back all the keys that it read. Only those that differ are a choice.
  const changed = COMMANDS.filter((command) => chosen[command] && `${chosen[command]}` !== `${keys[command]}`);
  const taken = changed.flatMap((command) => (command === 'start' ? [] : chosen[command]));
  const codesOf = (command: Command): readonly string[] =>
    changed.includes(command)
      ? chosen[command]!
      : keys[command].filter((code) => command === 'start' || !taken.includes(code));
  return Object.fromEntries(COMMANDS.map((command) => [command, codesOf(command)])) as Keys;
}

/**
 * The commands of a pressed key. A key that the page or the player chose is matched by its position. A default letter
 * is matched by the letter typed, so that it works on any layout, and failing that by its position.
 */
export function commandsFor(keys: Keys, code: string, typed: string): Command[] {
  const byPosition = COMMANDS.filter((command) => keys[command].includes(code));
  if (typed.length > 1 || byPosition.some((command) => !isDefaultKey(command, code))) return byPosition;
  const letterCode = `Key${typed.toUpperCase()}`;
  const byLetter = COMMANDS.filter(
    (command) => keys[command].includes(letterCode) && isDefaultKey(command, letterCode),
  );
  return byLetter.length ? byLetter : byPosition;
}
