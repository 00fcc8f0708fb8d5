// The page's classic script has no editor, lesson or leaderboard. The loader brings those.
import '../dist/browser/loader.js';
import { startBuilder } from './builder/builder.js';
import { applyQuery } from './query.js';
import { showSourceWhenOpened } from './source-view.js';

applyQuery(document.querySelector('#game'), customElements.get('tetris-game').observedAttributes);
document.querySelectorAll('details[data-source]').forEach(showSourceWhenOpened);
await startBuilder(document.querySelector('.builder'));
