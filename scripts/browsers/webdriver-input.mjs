/** WebDriver gives named keys as private-use characters. */
const NAMED_KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};
const BUTTONS = { left: 0, middle: 1, right: 2 };

function keyAction(type, key) {
  const value = key.length === 1 ? key : NAMED_KEYS[key];
  if (!value) throw new Error(`"${key}" is neither one character nor one of ${Object.keys(NAMED_KEYS).join(', ')}.`);
  return { type, value };
}

/** The part of Puppeteer's keyboard that `sendKeys` uses. `perform` runs the actions of one WebDriver input source. */
export function createKeyboard(perform) {
  const send = (...actions) => perform({ type: 'key', id: 'keyboard', actions });
  const stroke = (key) => [keyAction('keyDown', key), keyAction('keyUp', key)];
  return {
    down: (key) => send(keyAction('keyDown', key)),
    up: (key) => send(keyAction('keyUp', key)),
    press: (key) => send(...stroke(key)),
    type: (text) => send(...[...text].flatMap(stroke)),
  };
}

/** The part of Puppeteer's mouse that `sendMouse` and `resetMouse` use. */
export function createMouse(perform) {
  const heldButtons = new Set();
  const send = (action) => perform({ type: 'pointer', id: 'mouse', actions: [action] });
  return {
    move: (x, y) => send({ type: 'pointerMove', x, y, duration: 0 }),
    async down({ button = 'left' }) {
      heldButtons.add(button);
      await send({ type: 'pointerDown', button: BUTTONS[button] });
    },
    async up({ button = 'left' }) {
      heldButtons.delete(button);
      await send({ type: 'pointerUp', button: BUTTONS[button] });
    },
    async click(x, y, options) {
      await this.move(x, y);
      await this.down(options);
      await this.up(options);
    },
    async reset() {
      for (const button of heldButtons) await this.up({ button });
      await this.move(0, 0);
    },
  };
}
