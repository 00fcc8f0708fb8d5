import '../tags/diagram/load.js';

export type { DiagramMessages } from '../tags/diagram/picture/texts.js';
export { TetrisDiagram, type TetrisDiagramEventMap } from '../tags/diagram/tetris-diagram.js';
