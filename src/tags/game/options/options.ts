// Every option that a default game does without: the other rule sets, the readers of text, and `restore()`.
import { provide } from '../../../browser/loading/registry.js';
import { FULL_CATALOG } from '../../../core/game/catalog.js';
import { restoreRecordedGame } from '../../../core/game/restore.js';

provide('options', { catalog: FULL_CATALOG, restoreGame: restoreRecordedGame });
