import { DiagramView } from '../tags/diagram/view/diagram-view.js';
import { supplies, TetrisDiagram } from '../tags/diagram/tetris-diagram.js';

export { TetrisDiagram };
export type { TetrisDiagramEventMap } from '../tags/diagram/tetris-diagram.js';
export type { DiagramMessages } from '../tags/diagram/picture/texts.js';

supplies.View = DiagramView;
supplies.loadGame = () => import('./index.js');

// A server, and a browser that is too old, leave the text inside the tag as it is.
const canDraw = typeof document !== 'undefined' && 'adoptedStyleSheets' in document;
if (canDraw && !customElements.get('tetris-diagram')) customElements.define('tetris-diagram', TetrisDiagram);
