// Defines the editor. The loader fetches this, and the entry `/editor` is this.
import { TetrisEditor } from './tetris-editor.js';

// A server, and a browser that is too old, leave the text inside the tag as it is.
const canDraw = typeof document !== 'undefined' && 'adoptedStyleSheets' in document;
if (canDraw && !customElements.get('tetris-editor')) customElements.define('tetris-editor', TetrisEditor);
