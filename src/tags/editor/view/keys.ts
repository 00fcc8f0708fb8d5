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

/**
 * To the page, a key in a shadow root's field is a key on the tag, so its shortcuts would fire. It still hears Tab, Escape,
 * and the chords that mean nothing to a field or to the editor.
 */
export function isForThePage(event: KeyboardEvent): boolean {
  const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  const editsText = /^[AZY]$/.test(letterOf(event)) || /^(Arrow|Backspace|Delete|Home|End)/.test(event.key);
  return event.key === 'Tab' || event.key === 'Escape' || (isChord && !editsText);
}
