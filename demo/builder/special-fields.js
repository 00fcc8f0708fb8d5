// Fields that need more than one plain control.
import { BoardField } from './board-field.js';
import { create } from './create.js';
import { Field } from './field.js';
import { DIAGRAM } from './tags.js';

const MAX_PICTURE_KB = 200;

function labelled(control, label) {
  control.setAttribute('aria-label', label);
  return control;
}

/** As a colour picker needs it: `#rrggbb`. */
function toHex(color) {
  const context = Object.assign(create('canvas').getContext('2d'), { fillStyle: color });
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return `#${[red, green, blue].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

class ColorField extends Field {
  #picker = labelled(create('input', { type: 'color' }), `Pick a colour: ${this.spec.label}`);

  constructor(spec) {
    super({ ...spec, placeholder: 'From theme' });
    this.row.prepend(this.#picker);
    this.#picker.addEventListener('input', () => (this.text = this.#picker.value));
  }

  async follow(game) {
    super.follow(game);
    await (game.updateComplete ?? game.loaded);
    // A match keeps its wells one level deeper.
    const view = game.shadowRoot?.querySelector('tetris-versus-view') ?? game;
    await view.updateComplete;
    // Only the game's own styles know what its theme supplies.
    const board = view.shadowRoot?.querySelector(game.localName === DIAGRAM ? 'svg' : 'tetris-board');
    if (board?.isConnected)
      this.#picker.value = toHex(getComputedStyle(board).getPropertyValue(`--_${this.spec.name}`));
  }
}

/** A chosen file goes into the snippet as a data URL, so there is nothing to upload. */
class PictureField extends Field {
  constructor(spec) {
    super({ ...spec, placeholder: 'Address' });
    const chooser = create('input', { type: 'file', accept: 'image/*', hidden: true });
    const button = create('button', { type: 'button', onclick: () => chooser.click() }, 'File');
    this.row.append(labelled(button, `File: ${spec.label}`), chooser);
    chooser.addEventListener('change', () => {
      if (chooser.files.length) this.#take(chooser.files[0]);
      chooser.value = '';
    });
  }

  #take(file) {
    if (!file.type.startsWith('image/')) return this.warn('That file is not a picture.');
    if (file.size > MAX_PICTURE_KB * 1000)
      return this.warn(`That file is over ${MAX_PICTURE_KB} kB. Put it on your site, and give its address.`);
    const reader = new FileReader();
    reader.addEventListener('load', () => {
      this.text = reader.result;
      this.control.dispatchEvent(new Event('input', { bubbles: true }));
    });
    reader.readAsDataURL(file);
  }
}

/** A kind of goal, and a number for the kinds that end in a colon. Any other goal is set in the editor. */
class GoalField extends Field {
  static #SUGGESTED = { 'lines:': '10', 'score:': '5000', 'garbage:': '10', 't-spin:': '2' };
  #amount = labelled(create('input', { inputMode: 'numeric', size: 5 }), 'How many');
  #note = create('p', { className: 'hint' }, 'Set it in the editor, under “Pieces and puzzles”.');
  #drawn = null;

  constructor(spec) {
    super({ ...spec, kind: 'keyword', keywords: Object.keys(spec.options) });
    this.row.append(this.#amount);
    this.row.after(this.#note);
    this.control.addEventListener('input', () => (this.#amount.value = GoalField.#SUGGESTED[this.control.value] ?? ''));
  }

  get text() {
    const kind = this.control.value;
    if (kind === 'drawn') return this.#drawn;
    return kind ? kind + this.#amount.value.trim() : null;
  }

  set text(text) {
    const [, kind = 'drawn', amount = ''] = (text ?? '').match(/^([^:]*:?)(\d*)$/) ?? [];
    this.control.value = kind === '' || Object.hasOwn(this.spec.options, kind) ? kind : 'drawn';
    this.#amount.value = amount;
    this.#drawn = this.control.value === 'drawn' ? text : null;
  }

  follow(game) {
    super.follow(game);
    this.#note.hidden = this.control.value !== 'drawn';
    this.#amount.hidden = !this.control.value.endsWith(':');
  }
}

/** A switch that does nothing outside a puzzle. */
class PuzzleFlagField extends Field {
  constructor(spec) {
    super({ ...spec, kind: 'flag' });
  }

  follow(game) {
    const isIdle = this.control.checked && game.mode !== 'puzzle';
    this.warn(isIdle ? 'Only a puzzle has this help. It needs a way to win, and its pieces.' : null);
  }
}

/** A switch that is on unless its attribute says `off`. */
class OnFlagField extends Field {
  get text() {
    return this.control.checked ? null : 'off';
  }

  set text(text) {
    this.control.checked = text === null;
  }
}

/** Its button fills in the link that suits most pages. */
class ShareLinkField extends Field {
  constructor(spec) {
    super(spec);
    const suggest = () => {
      this.text = spec.placeholder;
      this.control.dispatchEvent(new Event('input', { bubbles: true }));
    };
    this.row.append(create('button', { type: 'button', onclick: suggest }, 'Use my page'));
  }
}

const FIELDS = {
  board: BoardField,
  color: ColorField,
  picture: PictureField,
  goal: GoalField,
  'puzzle-flag': PuzzleFlagField,
  'share-link': ShareLinkField,
};

export function createField(spec) {
  const Kind = spec.isOnByDefault ? OnFlagField : (FIELDS[spec.kind] ?? Field);
  return new Kind(spec);
}
