// Defines the diagram, with no wait for its view. The loader fetches this, and the entry `/diagram` is this.
import { registerUpFront } from '../../browser/loading/registry.js';
import { TetrisDiagram } from './tetris-diagram.js';
import './view/diagram-view.js';

registerUpFront('diagram');

// A server, and a browser that is too old, leave the text inside the tag as it is.
const canDraw = typeof document !== 'undefined' && 'adoptedStyleSheets' in document;
if (canDraw && !customElements.get('tetris-diagram')) customElements.define('tetris-diagram', TetrisDiagram);
