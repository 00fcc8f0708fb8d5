// Fields that need more than one plain control.
import { create } from './create.js';
import { Field } from './field.js';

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
    await game.updateComplete;
    // A match keeps its wells one level deeper.
    const view = game.shadowRoot?.querySelector('tetris-versus-view') ?? game;
    await view.updateComplete;
    // Only the game's own styles know what its theme supplies.
    const board = view.shadowRoot?.querySelector('tetris-board');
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

/** A kind of goal, and a number or a shape for the kinds that end in a colon. */
class GoalField extends Field {
  static #SUGGESTED = {
    'lines:': '10',
    'score:': '5000',
    'garbage:': '10',
    't-spin:': '2',
    'shape:': 'XX........\nXX..XXXX..',
  };
  #amount = labelled(create('input', { inputMode: 'numeric', size: 5 }), 'How many');
  #rows = create('textarea', { spellcheck: false });
  #shape = create(
    'label',
    { className: 'shape' },
    'The shape to build',
    this.#rows,
    create(
      'span',
      { className: 'hint' },
      'One line for each row, as wide as the well: X is a block and . a gap. Include any blocks at the start.',
    ),
  );

  constructor(spec) {
    super({ ...spec, kind: 'keyword', keywords: Object.keys(spec.options) });
    this.row.append(this.#amount);
    this.element.append(this.#shape);
    this.control.addEventListener('input', () => (this.#detail.value = GoalField.#SUGGESTED[this.control.value] ?? ''));
  }

  get text() {
    const kind = this.control.value;
    return kind ? kind + this.#detail.value.trim() : null;
  }

  set text(text) {
    const [, kind, detail] = (text ?? '').match(/^([^:]*:?)(.*)/s);
    this.control.value = kind;
    this.#detail.value = detail;
  }

  get #detail() {
    return this.control.value === 'shape:' ? this.#rows : this.#amount;
  }

  follow(game) {
    super.follow(game);
    this.#shape.hidden = this.#detail !== this.#rows;
    this.#amount.hidden = !this.#shape.hidden || !this.control.value.endsWith(':');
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
