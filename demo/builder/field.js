/** Strings among the children become text nodes, never markup. */
function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function createControl({ name, kind, keywords }) {
  if (kind === 'flag') return create('input', { type: 'checkbox' });
  if (kind === 'number') return create('input', { inputMode: 'numeric', placeholder: 'default' });
  if (kind === 'text') return create(name === 'board' ? 'textarea' : 'input', { spellcheck: false });
  return create('select', {}, new Option('default', ''), ...keywords.map((keyword) => new Option(keyword)));
}

/** The manifest's descriptions put code between backticks. */
function withCode(description) {
  return description.split('`').map((text, index) => (index % 2 ? create('code', {}, text) : text));
}

/** A labelled control for one attribute. */
export class Field {
  #control;
  #warning;

  constructor(attribute) {
    const { name, kind, description } = attribute;
    const id = `attribute-${name}`;
    const label = create('label', { htmlFor: id }, name);
    this.attribute = attribute;
    this.#control = Object.assign(createControl(attribute), { id, name });
    this.#control.setAttribute('aria-describedby', `${id}-hint`);
    this.#warning = create('strong');
    const hint = create('p', { id: `${id}-hint`, className: 'hint' }, this.#warning, ...withCode(description));
    this.element = create('div', { className: `field ${kind}` }, label, this.#control, hint);
  }

  /** The attribute's value: empty for a bare one, and `null` to leave it out. */
  get value() {
    if (this.attribute.kind === 'flag') return this.#control.checked ? '' : null;
    return this.#control.value.trim() || null;
  }

  set value(value) {
    if (this.attribute.kind === 'flag') this.#control.checked = value !== null;
    else this.#control.value = value ?? '';
  }

  /** Marks the field, and says why. `null` takes the mark away. */
  warn(reason) {
    this.#control.setAttribute('aria-invalid', reason !== null);
    this.#warning.textContent = reason ?? '';
    if (reason) this.element.closest('details')?.setAttribute('open', '');
  }

  /** A game falls back to the default for a bad value, which shows in what its property reads back. */
  warnIfIgnoredBy(game) {
    const { kind, property } = this.attribute;
    const isTaken = kind === 'number' ? game[property] === Number(this.value) : game[property] !== null;
    this.warn(this.value !== null && !isTaken ? 'The game ignores this value.' : null);
  }
}
