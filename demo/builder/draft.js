// The browser restores no control that a script has made, so the choices are kept for as long as the tab is open.
const ITEM = 'builder';

/** The attributes that were last saved, by name. */
export function loadDraft() {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(ITEM)));
  } catch {
    return new Map();
  }
}

export function saveDraft(attributes) {
  try {
    sessionStorage.setItem(ITEM, JSON.stringify(attributes));
  } catch {
    // Where storage is blocked, the builder works without it.
  }
}
