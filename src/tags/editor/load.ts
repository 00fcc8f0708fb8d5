// Defines the editor. The loader fetches this, and the entry `/editor` is this.
import { definePlain } from '../../ui/plain/element.js';
import { TetrisEditor } from './tetris-editor.js';

definePlain('tetris-editor', TetrisEditor);
