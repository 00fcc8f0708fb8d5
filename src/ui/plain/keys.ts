/** The key was pressed with Control, Alt or Meta. Windows reports AltGr, which types a character, as the first two. */
export function isChord(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}

/**
 * To the page, a key in a shadow root's field is a key on the tag, so typing would fire its shortcuts. This hides the
 * keys from it, except for Tab, Escape and the chords that the tag does not use.
 */
export function keepKeysInside(element: HTMLElement, usesChord?: (event: KeyboardEvent) => boolean): void {
  const keep = (event: KeyboardEvent): void => {
    const isForPage = event.key === 'Tab' || event.key === 'Escape' || (isChord(event) && !usesChord?.(event));
    if (!isForPage) event.stopPropagation();
  };
  for (const name of ['keydown', 'keypress', 'keyup'] as const) element.addEventListener(name, keep);
}
