import type { Handling } from '../../core/engine/actions.js';
import type { FumenSetup } from '../../core/formats/fumen-setup.js';
import { isFumen } from '../../core/formats/pasted-text.js';
import { isUnset, messageOf } from '../../core/formats/values.js';
import {
  describeFault,
  resolveOptions,
  SUPPLIED_OPTIONS,
  type Fault,
  type ResolvedOptions,
} from '../../core/game/options.js';
import { supplies } from '../../core/game/supplies.js';
import { findRuleSet } from '../../core/rules/rule-sets.js';
import type { Plan } from '../session/plan.js';
import type { Playback } from '../session/playback.js';
import { pickedOptions, type MenuChoice } from './menu-choice.js';
import type { PageSettings } from './page-settings.js';

/** The function, which may throw; or why it did not load; or nothing, while it is loading. */
type LateReader<T> = ((text: string) => T) | { readonly error: string } | undefined;

/** The code that reads these texts loads on demand. */
export interface Readers {
  readonly fumen?: LateReader<FumenSetup>;
  readonly replay?: LateReader<() => Playback>;
  /** These are supplied to all games at once, so a game notes only why one did not load. */
  readonly options?: { readonly error: string };
  readonly storage?: { readonly error: string };
}

interface Reading<T> {
  readonly isLoading?: boolean;
  readonly value?: T;
  readonly error?: string;
}

function readWith<T>(read: LateReader<T>, text: string | null): Reading<T> {
  if (text === null) return {};
  if (typeof read !== 'function') return read ?? { isLoading: true };
  try {
    return { value: read(text) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

function resolve(given: PageSettings['given']): { options: ResolvedOptions; faults: Fault[] } {
  const faults: Fault[] = [];
  return { options: resolveOptions(given, (fault) => faults.push(fault)), faults };
}

/** A fumen gives the board, and the pieces unless the page names its own. */
function withFumen(given: PageSettings['given'], fumen?: FumenSetup): PageSettings['given'] {
  return {
    ...given,
    board: fumen?.board,
    queue: isUnset(given.queue) ? fumen?.queue : given.queue,
    hold: isUnset(given.hold) ? fumen?.hold : given.hold,
  };
}

/** An empty well, which stands in until a real game can be made. */
function standIn(options: ResolvedOptions): ResolvedOptions {
  return {
    ...options,
    mode: 'marathon',
    seed: '0',
    startLevel: 1,
    board: null,
    queue: null,
    hold: null,
    goal: null,
    timeLimit: null,
  };
}

/** The plan while code that the page's settings need is on its way, or if that has failed with `error`. */
export function waitingPlan({ given }: PageSettings, error: string | null): Plan {
  const unread = Object.fromEntries(SUPPLIED_OPTIONS.map((name) => [name, null]));
  const pageOptions = resolve({ ...given, ...unread }).options;
  const options = standIn(pageOptions);
  const isLoading = !error;
  const id = JSON.stringify([options, isLoading, error]);
  return { id, options, pageOptions, faults: [], fullRows: [], isReplay: !isUnset(given.replay), isLoading, error };
}

/** Makes one plan of the page's options and the player's choices. */
export function makePlan(page: PageSettings, choice: MenuChoice, handling: Partial<Handling>, readers: Readers): Plan {
  const { given, values } = page;
  const fumenText = isFumen(given.board) ? given.board : null;
  const fumen = readWith(readers.fumen, fumenText);
  const replay = readWith(readers.replay, values.replay);
  const wanted = { ...(fumenText ? withFumen(given, fumen.value) : given), handling: values.handling };

  const ofPage = resolve(wanted);
  // Other rules have other defaults and other pieces, so a pick in the menu has to be judged with the rest.
  const picked = values.menu && pickedOptions(choice, ofPage.options);
  const ofPlayer = picked ? resolve({ ...wanted, ...picked }) : ofPage;
  const fatal = ofPlayer.faults.find(({ isFatal }) => isFatal);

  const isReplay = values.replay !== null;
  const isLoading = !!(isReplay ? replay : fumen).isLoading;
  const problem = isReplay ? replay.error : (fumen.error ?? (fatal && describeFault(fatal)));
  const error = (!isLoading && problem) || null;
  const preferred = !findRuleSet(ofPlayer.options.rules).fixedOptions.includes('handling') && handling;
  const playable = { ...ofPlayer.options, handling: { ...ofPlayer.options.handling, ...preferred } };
  const options = isLoading || error ? standIn(playable) : playable;
  return {
    id: JSON.stringify([values.replay ?? options, isLoading, error]),
    options,
    pageOptions: ofPage.options,
    faults: ofPage.faults.filter(({ isFatal }) => !isFatal),
    fullRows: error || isReplay || isUnset(wanted.board) ? [] : supplies.readers!.fullRows(wanted.board),
    isReplay,
    createPlayback: replay.value,
    isLoading,
    error,
  };
}
