// An app's tests expect these with no wait, and its bundler would make a request of each.
import { registerUpFront } from '../browser/loading/registry.js';
import '../i18n/en-features.js';
import '../tags/game/autofocus/autofocus.js';
import '../tags/game/narration/narration.js';
import '../tags/game/typing/typing.js';
import '../ui/celebration/tetris-callout.js';

registerUpFront('texts', 'autofocus', 'narration', 'typing', 'celebrations');
