import type { Handling } from '../engine/actions.js';
import { USUAL_SIZE } from '../engine/board.js';
import { MAX_PREVIEWS } from '../engine/dealer.js';
import type { PieceType } from '../engine/piece.js';
import type { RuleSet } from '../engine/rule-set.js';
import type { Fit as TextFit } from '../formats/board-text.js';
import { fields, isUnset, keyword, messageOf, numberFrom, readText, refuse } from '../formats/values.js';
import { toJson, wholeNumber, type Fault, type Reader } from '../formats/values.js';
import type { Goal } from '../modes/goal.js';
import { MODES, type ModeName } from '../modes/modes.js';
import type { RuleSetRevision, RulesName } from '../rules/rule-sets.js';
import { standard } from '../rules/standard.js';

const MAX_SEED_LENGTH = 200;

/** What the reader of one option needs to know about the others. */
export type Fit = TextFit & Pick<RuleSet, 'startLevels'> & { readonly rules: RulesName; readonly revision?: number };

/** What `createGame` takes. `null` and empty text mean "not set". */
export interface GameOptions {
  rules?: RulesName | null;
  mode?: ModeName | null;
  seed?: string | number | null;
  startLevel?: number | null;
  previews?: number | null;
  board?: string | null;
  queue?: string | null;
  hold?: string | null;
  goal?: string | null;
  timeLimit?: number | string | null;
  gravity?: number | null;
  columns?: number | null;
  rows?: number | null;
  handling?: Partial<Handling> | null;
}

/** The options for a kind of game, cleaned and with every default filled in. */
export interface ResolvedOptions {
  readonly rules: RulesName;
  readonly mode: ModeName;
  /** With `null`, each game gets a random seed. */
  readonly seed: string | null;
  readonly startLevel: number;
  readonly previews: number;
  readonly board: string | null;
  readonly queue: string | null;
  readonly hold: PieceType | null;
  /** It is also `null` when the goal is the mode's default. */
  readonly goal: Goal | null;
  /** In seconds. */
  readonly timeLimit: number | null;
  /** A factor on the rule set's fall speed. */
  readonly gravity: number;
  readonly columns: number;
  readonly rows: number;
  readonly handling: Handling;
}

/** The options of one game. */
export interface SeededOptions extends ResolvedOptions {
  readonly seed: string;
}

export type OptionName = keyof GameOptions;

/** The options whose readers are large, and which a default game does without. */
export const CATALOG_OPTIONS = ['rules', 'board', 'queue', 'goal', 'timeLimit'] as const;

/** The rule sets, and the readers of `CATALOG_OPTIONS`. It is passed in, so that a page need not load all of them. */
export interface Catalog {
  findRuleSet(name: RulesName, revision?: number): RuleSetRevision;
  findFullRows?(board: unknown): number[];
  /** An option that has no reader counts as not set. */
  readonly readers: { readonly [Name in (typeof CATALOG_OPTIONS)[number]]?: OptionReader<Name> };
}

type OptionReader<Name extends OptionName> = (value: unknown, fit: Fit) => ResolvedOptions[Name];
type OptionReaders = { readonly [Name in OptionName]?: OptionReader<Name> };

/** The catalog that is enough for a default game. `catalog.ts` has the full one. */
export const STANDARD_CATALOG: Catalog = { findRuleSet: () => ({ rules: standard, revision: 1 }), readers: {} };

function readSeed(value: unknown): string {
  const seed = readText(value);
  const length = seed.length > MAX_SEED_LENGTH ? [...seed.slice(0, 3 * MAX_SEED_LENGTH)].length : seed.length;
  return length > MAX_SEED_LENGTH ? refuse(`expected at most ${MAX_SEED_LENGTH} characters`) : seed;
}

/** Game time is whole, so a delay such as 16.7 ms is rounded. */
const readDelay: Reader<number> = (value) => Math.round(numberFrom(0, 1000)(value));

/** People also write `0,5` and `2x`. */
const readGravity: Reader<number> = (value) =>
  numberFrom(0, 20)(typeof value === 'string' ? value.replace(',', '.').replace(/[x×]\s*$/i, '') : value);

// prettier-ignore
export const OPTION_NAMES: readonly OptionName[] = [
  'rules', 'mode', 'seed', 'startLevel', 'previews', 'board', 'queue', 'hold', 'goal', 'timeLimit', 'gravity', 'columns',
  'rows', 'handling',
];

export const OPTION_READERS = {
  mode: keyword(Object.keys(MODES) as ModeName[]),
  seed: readSeed,
  startLevel: (value: unknown, { startLevels }: Fit) => wholeNumber(...startLevels)(value),
  previews: wholeNumber(0, MAX_PREVIEWS),
  hold: (value: unknown, { pieceTypes }: Fit): PieceType => keyword([...pieceTypes] as PieceType[])(value),
  gravity: readGravity,
  columns: wholeNumber(4, 24),
  rows: wholeNumber(8, 40),
  handling: fields<Handling>({ das: readDelay, arr: readDelay, dcd: readDelay, softDrop: numberFrom(1) }),
};

export function withSeed(options: ResolvedOptions): SeededOptions {
  return { ...options, seed: options.seed ?? Math.random().toString(36).slice(2, 10) };
}

/** Reads the options, which depend on each other. A bad one is reported, and replaced by the default of that `revision`. */
export function resolveOptions(
  given: Readonly<Partial<Record<OptionName, unknown>>>,
  catalog: Catalog,
  report: (fault: Fault) => void,
  revision?: number,
): ResolvedOptions {
  function read<Name extends OptionName>(name: Name, fit?: Fit): ResolvedOptions[Name] | null {
    const value = given[name];
    if (isUnset(value)) return null;
    const reader = (catalog.readers as OptionReaders)[name] ?? (OPTION_READERS as OptionReaders)[name];
    try {
      return reader?.(value, fit!) ?? null;
    } catch (error) {
      report({ name, value, reason: messageOf(error), isFatal: ['board', 'queue', 'goal'].includes(name) });
      return null;
    }
  }

  const hasGoal = !isUnset(given.goal);
  const mode = read('mode') ?? (hasGoal ? 'puzzle' : 'marathon');
  const { authored } = MODES[mode];
  const rules = read('rules') ?? (hasGoal && authored ? 'guideline' : 'standard');
  const { pieceTypes, startLevels, fixedOptions, previews, handling } = catalog.findRuleSet(rules, revision).rules;

  /** Some rules fix an option. Any value but the `usual` one is then reported as bad. */
  function unlessFixed<T>(name: OptionName, value: T | null, usual: T): T {
    if (value === null || !fixedOptions.includes(name) || toJson(value) === toJson(usual)) return value ?? usual;
    report({ name, value: given[name], reason: `the ${rules} rules do not take it` });
    return usual;
  }

  const columns = unlessFixed('columns', read('columns'), USUAL_SIZE.columns);
  const rows = unlessFixed('rows', read('rows'), USUAL_SIZE.rows);
  const fit = { columns, rows, pieceTypes, startLevels, rules, revision };
  const goal = read('goal', fit);
  const options: ResolvedOptions = {
    rules,
    mode,
    seed: read('seed'),
    startLevel: read('startLevel', fit) ?? startLevels[0],
    previews: read('previews') ?? previews,
    board: read('board', fit),
    queue: read('queue', fit),
    hold: read('hold', fit),
    goal: goal === MODES[mode].goal ? null : goal,
    timeLimit: read('timeLimit') ?? MODES[mode].timeLimit ?? null,
    gravity: unlessFixed('gravity', read('gravity'), 1),
    columns,
    rows,
    handling: unlessFixed('handling', { ...handling, ...read('handling') }, handling),
  };
  if (authored && !goal) report({ name: 'goal', value: null, reason: 'a puzzle needs one', isFatal: true });
  if (authored && !options.queue && !options.hold) {
    report({ name: 'queue', value: null, reason: 'a puzzle needs pieces', isFatal: true });
  }
  return options;
}
