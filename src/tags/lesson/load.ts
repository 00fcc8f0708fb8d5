// Defines the lesson. The loader fetches this, and the entry `/lesson` is this.
import { definePlain } from '../../ui/plain/element.js';
import { TetrisLesson } from './tetris-lesson.js';

definePlain('tetris-lesson', TetrisLesson);
