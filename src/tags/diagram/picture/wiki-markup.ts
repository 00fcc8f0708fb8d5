// The playfield templates of the Hard Drop wiki: {{pfstart}}, a {{pfrow|…}} or {{pfrowblank}} for each row, {{pfend}}.
import { plainText } from '../../../core/formats/board-text.js';
import { quote, refuse } from '../../../core/formats/values.js';

const ROW = /\{\{\s*pfrow(blank)?\s*(?:\|([^{}]*))?\}\}/gi;
const USUAL_COLUMNS = 10;

export const isWikiMarkup = (text: string): boolean => /\{\{\s*pf(row|start)/i.test(text);

/** The wiki's ghosts, cleared cells, crosses, arrows and numbers all become `-`, a cell that is marked but empty. */
function readCell(written: string, row: number): string {
  const code = written.trim().toUpperCase();
  if (/^[._]?$/.test(code)) return '.';
  // An L in front makes a piece lighter.
  if (/^L?[IOTSZJL]$/.test(code)) return code.slice(-1);
  if (code === 'P') return 'T';
  if (/^L?[GBC]$/.test(code)) return 'X';
  return /^(-.?|[XD'’\d])$/.test(code) ? '-' : refuse(`row ${row} has ${quote(code)}, which is no cell of the wiki's`);
}

function readField(markup: string): string[] {
  const templates = [...markup.matchAll(ROW)];
  if (templates.length !== markup.split(/pfrow/i).length - 1) refuse('a {{pfrow}} lacks one of its brackets');
  const rows = templates.map(([, isBlank, parameters = ''], index) => {
    const cells = parameters.split('|');
    // Older pages close each row with one more bar.
    if (cells.length === USUAL_COLUMNS + 1 && !cells[USUAL_COLUMNS]) cells.pop();
    return isBlank ? '' : cells.map((cell) => readCell(cell, index + 1)).join('');
  });
  const blank = '.'.repeat(rows.find(Boolean)?.length ?? USUAL_COLUMNS);
  return rows.map((row) => row || blank);
}

/** The rows of each playfield, from top to bottom. Their lengths have not been checked. */
export function readWikiMarkup(text: string): string[][] {
  const fields = plainText(text)
    .split(/\{\{\s*pfstart/i)
    .map(readField)
    .filter((rows) => rows.length);
  return fields.length ? fields : refuse('it has no {{pfrow}}');
}
