import { loadNearScreen, type LazyTag } from '../browser/loading/near-screen.js';

// These give a project that imports only the loader the types of all the tags.
export type {} from './editor.js';
export type {} from './elements.js';
export type {} from './leaderboard.js';
export type {} from './lesson.js';

/** The hidden steps of a lesson never come near the screen, but they are printed. */
const isInLesson = (element: Element): boolean => element.matches('tetris-lesson *');

const game: LazyTag = { load: () => import('../tags/game/load.js'), error: 'game-error', isUrgent: isInLesson };

const TAGS: Record<string, LazyTag> = {
  'tetris-game': game,
  // A part of a game loads the game too, since it may stand far from it.
  'tetris-next': game,
  'tetris-hold': game,
  'tetris-stats': game,
  'tetris-toolbar': game,
  'tetris-controls': game,
  'tetris-versus': {
    load: () => import('../tags/versus/load.js'),
    error: 'game-error',
    // A visitor who was invited to a match has come for that.
    isUrgent: (element) => location.search.includes('tetris-room') || isInLesson(element),
  },
  'tetris-diagram': {
    load: () => import('../tags/diagram/load.js'),
    error: 'diagram-error',
    // An article may be printed without being scrolled, and printing waits for no script.
    isUrgent: () => true,
  },
  'tetris-leaderboard': {
    load: () => import('../tags/leaderboard/load.js'),
    error: 'leaderboard-error',
    // Its game needs the contest's options, however far away the list is.
    isUrgent: (element) => element.hasAttribute('for'),
  },
  'tetris-editor': {
    load: () => import('../tags/editor/load.js'),
    error: 'editor-error',
    // Its form needs its value.
    isUrgent: () => true,
  },
  'tetris-lesson': {
    load: () => import('../tags/lesson/load.js'),
    error: 'lesson-error',
    // It would move the page if it hid its steps later.
    isUrgent: () => true,
  },
};

// A server has no document.
if (typeof document !== 'undefined') loadNearScreen(TAGS);
