// The browser restores no control that a script has made, so the choices are kept for as long as the tab is open.
const ITEM = 'builder';

/** What was last entered, by the name of its field. */
export function loadDraft() {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(ITEM)));
  } catch {
    return new Map();
  }
}

export function saveDraft(entries) {
  try {
    sessionStorage.setItem(ITEM, JSON.stringify(entries));
  } catch {
    // Where storage is blocked, the builder works without it.
  }
}
