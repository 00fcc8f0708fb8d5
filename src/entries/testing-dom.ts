// A set-up file for tests in jsdom and happy-dom. A browser lacks nothing, so there it only defines the tags.
import { liftListenerLimit } from '../testing/listener-limit.js';
import { addMissingApis } from '../testing/missing-apis.js';
import { mendDifferences } from '../testing/differences.js';
import { stopWithTheDom } from '../testing/teardown.js';

export type {} from './elements.js';

// Vitest picks Lit's development build, which would say so in every test file. It skips a warning that is in this set.
((globalThis as { litIssuedWarnings?: Set<string> }).litIssuedWarnings ??= new Set()).add('dev-mode');

// A runner also loads its set-up files for tests that have no DOM.
if (typeof document !== 'undefined') {
  // A static import would load Lit before the line above.
  const { defineElements, TetrisDiagram, TetrisGame, TetrisVersus } = await import('./elements.js');
  const LitBase = Object.getPrototypeOf(TetrisVersus);
  // That build also gives advice on rendering, which a page can do nothing about.
  LitBase.disableWarning?.('change-in-update');
  addMissingApis();
  mendDifferences(TetrisDiagram);
  liftListenerLimit(LitBase.prototype);
  defineElements();
  await import('./leaderboard.js');
  await import('./lesson.js');
  await import('./editor.js');
  // Every tag starts with the same clock.
  stopWithTheDom(LitBase.prototype, new TetrisGame().clock);
}
