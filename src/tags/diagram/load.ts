// Defines the diagram, with no wait for its view. The loader fetches this, and the entry `/diagram` is this.
import { registerUpFront } from '../../browser/loading/registry.js';
import { definePlain } from '../../ui/plain/element.js';
import { TetrisDiagram } from './tetris-diagram.js';
import './view/diagram-view.js';

registerUpFront('diagram');

definePlain('tetris-diagram', TetrisDiagram);
