import { create } from './create.js';
import { READERS } from './readers.js';

const KEYPADS = { number: 'decimal', limit: 'numeric', size: 'numeric', server: 'url' };

function createControl({ kind, keywords, options = {}, unset = 'Usual', placeholder = '' }) {
  if (kind === 'flag') return create('input', { type: 'checkbox' });
  if (kind === 'lines') return create('textarea', { spellcheck: false });
  if (kind !== 'keyword') return create('input', { placeholder, spellcheck: false, inputMode: KEYPADS[kind] ?? '' });
  return create(
    'select',
    {},
    new Option(unset, ''),
    ...keywords.map((word) => new Option(options[word] ?? word, word)),
  );
}

/** Hints put code between backticks. */
function withCode(hint = '') {
  return hint.split('`').map((text, index) => (index % 2 ? create('code', {}, text) : text));
}

/** A labelled control for one choice. `spec` comes from groups.js. */
export class Field {
  #warning = create('strong');

  constructor(spec) {
    const { name, kind, label, hint } = spec;
    const id = `field-${name}`;
    this.spec = spec;
    this.control = Object.assign(createControl(spec), { id, name });
    this.control.setAttribute('aria-describedby', `${id}-hint`);
    this.row = create('div', { className: 'row' }, this.control);
    this.element = create(
      'div',
      { className: `field ${kind}` },
      create('label', { htmlFor: id }, label),
      this.row,
      create('p', { id: `${id}-hint`, className: 'hint' }, this.#warning, ...withCode(hint)),
    );
  }

  /** Fields of one name share their text, unless the spec keeps one apart. */
  get draftName() {
    return this.spec.draftName ?? this.spec.name;
  }

  /** What was entered: empty for a ticked box, and `null` for nothing. */
  get text() {
    if (this.spec.kind === 'flag') return this.control.checked ? '' : null;
    return this.control.value.trim() || null;
  }

  set text(text) {
    if (this.spec.kind === 'flag') this.control.checked = text !== null;
    else this.control.value = text ?? '';
  }

  /** The text made clean, or `null` if it is to be left out. */
  get value() {
    const reader = READERS[this.spec.kind];
    return reader && this.text ? reader.read(this.text) : this.text;
  }

  /** Marks the field, and says why. `null` takes the mark away. */
  warn(reason) {
    this.control.setAttribute('aria-invalid', reason !== null);
    this.#warning.textContent = reason ?? '';
    if (!reason) return;
    for (const group of this.control.form.querySelectorAll('details')) group.open ||= group.contains(this.control);
  }

  /** Catches up with a new preview. */
  follow(game) {
    const { target, kind, property } = this.spec;
    if (this.text === null) return this.warn(null);
    if (this.value === null) return this.warn(READERS[kind].advice);
    if (target !== 'attribute' || !game.hasAttribute(this.spec.name)) return this.warn(null);
    // A game falls back to the default for a bad value, which shows in what its property reads back.
    const isTaken = kind === 'number' ? game[property] === Number(this.value) : game[property] !== null;
    this.warn(isTaken ? null : 'This value is ignored.');
  }
}
