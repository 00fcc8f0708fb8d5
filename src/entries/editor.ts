import '../tags/editor/load.js';

export { TetrisEditor } from '../tags/editor/tetris-editor.js';
export type { EditorMessages } from '../tags/editor/texts.js';
