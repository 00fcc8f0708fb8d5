// Defines the lesson. The loader fetches this, and the entry `/lesson` is this.
import { TetrisLesson } from './tetris-lesson.js';

// A server, and a browser that is too old, leave all the steps showing.
const canDraw = typeof document !== 'undefined' && 'adoptedStyleSheets' in document;
if (canDraw && !customElements.get('tetris-lesson')) customElements.define('tetris-lesson', TetrisLesson);
