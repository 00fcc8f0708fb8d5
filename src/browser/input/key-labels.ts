import { isDefaultKey, type Command } from '../../store/settings/key-bindings.js';
import { seatMovedBy } from '../../store/settings/player.js';
import type { Store } from '../../store/store.js';

const SYMBOLS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  NumpadEnter: 'Enter',
  ControlLeft: 'Ctrl',
  ControlRight: 'Ctrl',
};

/** What is printed on the keys of a command. A default letter is that letter on every layout. */
export function keyLabels({ players, texts, environment }: Store, command: Command, seat: number = 0): string[] {
  // A move wins over another player's key for pause.
  const isOwn = (code: string): boolean => command === 'start' || [seat, -1].includes(seatMovedBy(players, code));
  const labels = players[seat].keys[command].filter(isOwn).map((code) => {
    if (code === 'Space') return texts.get('spaceKey');
    const typed = isDefaultKey(command, code) ? undefined : environment.keyLabels[code];
    return (
      SYMBOLS[code] ??
      typed?.toLocaleUpperCase(environment.locale) ??
      code.replace(/^(Key|Digit)|(?<=^(Shift|Alt)).+/, '')
    );
  });
  return [...new Set(labels)];
}

export function learnKeyLabel(store: Store, { key, code, shiftKey }: KeyboardEvent): void {
  const known = store.environment.keyLabels;
  if (!shiftKey && /^\S$/.test(key) && known[code] !== key)
    store.setEnvironment({ keyLabels: { ...known, [code]: key } });
}
