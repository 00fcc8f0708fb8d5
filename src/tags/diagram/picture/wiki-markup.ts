// The playfield templates of the Hard Drop wiki: {{pfstart}}, a {{pfrow|…}} or {{pfrowblank}} for each row, {{pfend}}.
import { plainText } from '../../../core/formats/board-text.js';
import { quote, refuse } from '../../../core/formats/values.js';
import { withoutEmptyTop } from './rows.js';

const ROW = /\{\{\s*pfrow(blank)?\s*(?:\|([^{}]*))?\}\}/gi;
const USUAL_COLUMNS = 10;

export const isWikiMarkup = (text: string): boolean => /\{\{\s*pf(row|start)/i.test(text);

/** Tells the author of something that does not stop the diagram. */
export type Warn = (message: string) => void;

/** Both have rows from top to bottom, whose lengths have not been checked. */
export interface WikiField {
  readonly rows: string[];
  /** In the form that `readMarks` gives, and with `-` for an outline. */
  readonly overlay: string[];
}

/**
 * Gives a cell and the mark on it. A ghost of no colour, a cleared cell and an arrow all get the mark `-`. So does an unknown
 * code, which is added to `unknown`.
 */
function readCell(written: string, unknown: Set<string>): [cell: string, mark?: string] {
  const code = written
    .trim()
    .toUpperCase()
    .replace(/[‘’‚′]/g, "'");
  if (/^[._]?$/.test(code)) return ['.'];
  // An L, an S or an apostrophe in front gives another look to the same block.
  const [, piece, grey] = /^[LS']?(?:([IOTSZJLP])|([GBCNFY+]))$/.exec(code) ?? [];
  if (piece) return [piece.replace('P', 'T')];
  if (grey) return ['X'];
  if (/^[X\d]$/.test(code)) return ['.', code.toLowerCase()];
  if (/^[-–—][IOTSZJLP]$/.test(code)) return ['.', code[1].replace('P', 'T')];
  if (!/^([-–—].?|[D'])$/.test(code)) unknown.add(code);
  return ['.', '-'];
}

function readField(markup: string, unknown: Set<string>): WikiField {
  const templates = [...markup.matchAll(ROW)];
  if (templates.length !== markup.split(/pfrow/i).length - 1) refuse('a {{pfrow}} lacks one of its brackets');
  const rows = templates.map(([, isBlank, parameters = '']) => {
    const cells = parameters.split('|');
    // Older pages close each row with one more bar.
    if (cells.length === USUAL_COLUMNS + 1 && !cells[USUAL_COLUMNS]) cells.pop();
    return isBlank ? null : cells.map((cell) => readCell(cell, unknown));
  });
  const blank = '.'.repeat(rows.find(Boolean)?.length ?? USUAL_COLUMNS);
  const layer = (at: number): string[] => rows.map((row) => row?.map((cell) => cell[at] ?? '.').join('') ?? blank);
  return { rows: layer(0), overlay: withoutEmptyTop(layer(1)) };
}

export function readWikiMarkup(text: string, warn: Warn): WikiField[] {
  const unknown = new Set<string>();
  const fields = plainText(text)
    .split(/\{\{\s*pfstart/i)
    .map((markup) => readField(markup, unknown))
    .filter(({ rows }) => rows.length);
  if (unknown.size) warn(`Unknown wiki cells are drawn as marked cells: ${quote([...unknown].join(' '))}.`);
  return fields.length ? fields : refuse('it has no {{pfrow}}');
}
