import { create } from './create.js';
import { Field } from './field.js';

const USUAL_COLUMNS = 10;

/** These only make sense together, and the editor may have read them all from the board's text. */
const PICTURE = ['board', 'marks', 'columns'];

/**
 * A board, drawn in `<tetris-editor>`. `spec.edits` maps the editor's properties to the fields that hold them. A field keeps
 * its text until the author changes that very thing, so text that the editor cannot read is not lost.
 */
export class BoardField extends Field {
  #editor = create('tetris-editor', { id: 'board-editor' });
  /** By property of the editor: its field, that field's text when they last agreed, and what the editor then read back. */
  #links = new Map();

  constructor(spec) {
    super({ ...spec, kind: 'lines' });
    this.element.classList.add('board');
    this.element.querySelector('label').htmlFor = this.#editor.id;
    this.control.setAttribute('aria-label', `${spec.label}, as text`);
    this.element.append(this.#editor);
    this.#editor.addEventListener('input', () => this.#takeEdit());
  }

  async follow(game, fields) {
    super.follow(game);
    await customElements.whenDefined('tetris-editor');
    for (const [property, name] of Object.entries(this.spec.edits)) {
      const field = fields.find(({ spec }) => spec.name === name);
      const { text } = field;
      // A board brings its own width, and another would cut it.
      const isWanted = property !== 'columns' || !this.text;
      if (isWanted && text !== this.#links.get(property)?.text) this.#editor[property] = text;
      this.#links.set(property, { field, text });
    }
    for (const [property, link] of this.#links) link.read = this.#read(property);
  }

  #read(property) {
    const { board, columns } = this.#editor;
    const isUsual = columns === USUAL_COLUMNS;
    if (property === 'columns') return isUsual ? null : String(columns);
    // A diagram learns its width from its rows.
    if (property === 'board' && !board && !isUsual && !this.#links.has('columns')) return '.'.repeat(columns);
    return this.#editor[property] || null;
  }

  #takeEdit() {
    const changed = [...this.#links.keys()].filter((name) => this.#read(name) !== this.#links.get(name).read);
    const isRedrawn = changed.some((name) => PICTURE.includes(name));
    for (const [property, link] of this.#links) {
      link.read = this.#read(property);
      const isPartOfIt = isRedrawn && PICTURE.includes(property) && (link.read || property === 'columns');
      if (!changed.includes(property) && !isPartOfIt) continue;
      link.field.text = link.read;
      link.text = link.field.text;
    }
  }
}
