import '../tags/lesson/load.js';

export { TetrisLesson, type LessonProgressDetail, type TetrisLessonEventMap } from '../tags/lesson/tetris-lesson.js';
export type { LessonMessages } from '../tags/lesson/texts.js';
