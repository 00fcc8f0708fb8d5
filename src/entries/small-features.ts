// The features that the package and the classic script include from the start. An app's tests expect them to work at once,
// and they are too small to be worth a request each.
import { registerUpFront } from '../browser/loading/registry.js';
import '../i18n/en-features.js';
import '../tags/game/autofocus/autofocus.js';
import '../tags/game/narration/narration.js';
import '../tags/game/typing/typing.js';
import '../ui/celebration/tetris-callout.js';

registerUpFront('texts', 'autofocus', 'narration', 'typing', 'celebrations');
