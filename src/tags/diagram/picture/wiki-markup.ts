// The playfield templates of the Hard Drop wiki: {{pfstart}}, a {{pfrow|…}} or {{pfrowblank}} for each row, {{pfend}}.
import { plainText } from '../../../core/formats/board-text.js';
import { quote, refuse } from '../../../core/formats/values.js';

const ROW = /\{\{\s*pfrow(blank)?\s*(?:\|([^{}]*))?\}\}/gi;
const USUAL_COLUMNS = 10;

export const isWikiMarkup = (text: string): boolean => /\{\{\s*pf(row|start)/i.test(text);

/** Tells the author of something that does not stop the diagram. */
export type Warn = (message: string) => void;

/**
 * The wiki's ghosts, cleared cells, crosses, arrows and numbers all become `-`, a cell that is marked but empty. So does
 * an unknown code, which is added to `unknown`.
 */
function readCell(written: string, unknown: Set<string>): string {
  const code = written
    .trim()
    .toUpperCase()
    .replace(/[‘’‚′]/g, "'");
  if (/^[._]?$/.test(code)) return '.';
  // An L, an S or an apostrophe in front gives another look to the same block.
  const [, piece, grey] = /^[LS']?(?:([IOTSZJLP])|([GBCNFY+]))$/.exec(code) ?? [];
  if (piece) return piece.replace('P', 'T');
  if (grey) return 'X';
  if (!/^([-–—].?|[XD'\d])$/.test(code)) unknown.add(code);
  return '-';
}

function readField(markup: string, unknown: Set<string>): string[] {
  const templates = [...markup.matchAll(ROW)];
  if (templates.length !== markup.split(/pfrow/i).length - 1) refuse('a {{pfrow}} lacks one of its brackets');
  const rows = templates.map(([, isBlank, parameters = '']) => {
    const cells = parameters.split('|');
    // Older pages close each row with one more bar.
    if (cells.length === USUAL_COLUMNS + 1 && !cells[USUAL_COLUMNS]) cells.pop();
    return isBlank ? '' : cells.map((cell) => readCell(cell, unknown)).join('');
  });
  const blank = '.'.repeat(rows.find(Boolean)?.length ?? USUAL_COLUMNS);
  return rows.map((row) => row || blank);
}

/** The rows of each playfield, from top to bottom. Their lengths have not been checked. */
export function readWikiMarkup(text: string, warn: Warn): string[][] {
  const unknown = new Set<string>();
  const fields = plainText(text)
    .split(/\{\{\s*pfstart/i)
    .map((markup) => readField(markup, unknown))
    .filter((rows) => rows.length);
  if (unknown.size) warn(`Unknown wiki cells are drawn as marked cells: ${quote([...unknown].join(' '))}.`);
  return fields.length ? fields : refuse('it has no {{pfrow}}');
}
