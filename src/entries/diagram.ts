import { DiagramView } from '../diagram-element/diagram-view.js';
import { supplies, TetrisDiagram } from '../diagram-element/tetris-diagram.js';

export { TetrisDiagram };
export type { TetrisDiagramEventMap } from '../diagram-element/tetris-diagram.js';
export type { DiagramMessages } from '../diagram/texts.js';

supplies.View = DiagramView;
supplies.loadGame = () => import('./index.js');

// A server, and a browser that is too old, leave the text inside the tag as it is.
const canDraw = typeof document !== 'undefined' && 'adoptedStyleSheets' in document;
if (canDraw && !customElements.get('tetris-diagram')) customElements.define('tetris-diagram', TetrisDiagram);
