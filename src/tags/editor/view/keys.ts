/** The key's Latin letter as a capital, or else nothing. A keyboard with another script goes by the key's place. */
export function letterOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^\p{L}$/u.test(key) && /^Key[A-Z]$/.test(code) ? code.slice(-1) : '';
}

export function historyKeyOf(event: KeyboardEvent): 'undo' | 'redo' | null {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const letter = letterOf(event);
  if (letter === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'Y' ? 'redo' : null;
}

/** Whether a chord with this key means something to a field or to the editor, as Control with A or Z does. */
export function isEditingKey(event: KeyboardEvent): boolean {
  return /^[AZY]$/.test(letterOf(event)) || /^(Arrow|Backspace|Delete|Home|End)/.test(event.key);
}
