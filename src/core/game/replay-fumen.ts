import { cellsOf } from '../engine/movement.js';
import type { Lock } from '../engine/scorer.js';
import { COLUMNS, fieldOf, ROWS } from '../formats/fumen-field.js';
import { MAX_PAGES } from '../formats/fumen-reader.js';
import { writeFumen, type PageToWrite } from '../formats/fumen-writer.js';
import { refuse } from '../formats/values.js';
import { RecordedGame } from './recorded-game.js';
import { playReplay, readReplay } from './restore.js';

interface Turn {
  /** Before the piece, from top to bottom. */
  readonly stack: readonly string[];
  readonly piece: PageToWrite['piece'];
}

/** Notes the stack itself at each lock, because a blast or an emptied well does not follow from the pieces. */
class NotedGame extends RecordedGame {
  readonly turns: Turn[] = [];

  override locked(lock: Lock): void {
    super.locked(lock);
    if (this.turns.length === MAX_PAGES) refuse('it has more pieces than the limit of 30,000 pages in a fumen');
    const { placement } = lock;
    const cells = cellsOf(placement);
    const stack = this.state.board.toRows();
    // The piece is on the board already.
    for (const [x, y] of cells) {
      const at = stack.length - 1 - y;
      if (at >= 0) stack[at] = `${stack[at].slice(0, x)}.${stack[at].slice(x + 1)}`;
    }
    this.turns.push({ stack, piece: { type: placement.piece.type, cells, turns: placement.rotation } });
  }
}

function toPage({ stack, piece }: Turn, index: number): PageToWrite {
  if (/\w/.test(stack.slice(0, -ROWS).join(''))) {
    refuse(`A fumen holds ${ROWS} rows, and the stack is higher at piece ${index + 1}.`);
  }
  return { field: fieldOf(stack).replace(/[BR]/g, 'X'), piece };
}

/**
 * Gives a fumen with a page for each piece: the stack before it, and where it locked. It rejects a bad replay, and a
 * game that a fumen cannot hold, with an error that names the cause.
 */
export async function replayToFumen(replay: string): Promise<string> {
  const recording = readReplay(replay);
  const { columns } = recording.options;
  if (columns !== COLUMNS) refuse(`A fumen has ${COLUMNS} columns, and this game has ${columns}.`);
  const game = new NotedGame(recording.options, recording.ruleSet);
  playReplay(recording, game);
  const turns = game.turns.length ? game.turns : [{ stack: game.state.board.toRows(), piece: null }];
  return writeFumen(turns.map(toPage));
}
