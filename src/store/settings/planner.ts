import type { Handling } from '../../core/engine/actions.js';
import type { FumenSetup } from '../../core/formats/fumen-setup.js';
import { isFumen } from '../../core/formats/pasted-text.js';
import { describeFault, isUnset, messageOf, type Fault } from '../../core/formats/values.js';
import { resolveOptions, type Catalog, type ResolvedOptions } from '../../core/game/options.js';
import type { Plan } from '../session/plan.js';
import type { Opening } from '../session/playback.js';
import { pickedOptions, type MenuChoice } from './menu-choice.js';
import type { GameSettings } from './page-settings.js';

type Given = GameSettings['given'];

export interface PlanInputs {
  readonly page: GameSettings;
  readonly choice: MenuChoice;
  /** The player's own, which wins over the page's. */
  readonly handling?: Partial<Handling>;
  /** Set while code that the game needs is missing. It has an `error` if that failed to load. */
  readonly blocker: { readonly error?: string } | null;
  readonly catalog: Catalog;
  /** A drill keeps the plan loading until it has found a queue. */
  readonly drill?: { amendPlan(plan: Plan): Plan };
  // These two give `undefined` while their code is missing. The first throws on bad text.
  readFumen(text: string): FumenSetup | undefined;
  openReplay(text: string): Opening | undefined;
}

function attempt<T>(read: () => T): { value?: T; error?: string } {
  try {
    return { value: read() };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

function resolve(given: Given, catalog: Catalog): { options: ResolvedOptions; faults: Fault[] } {
  const faults: Fault[] = [];
  return { options: resolveOptions(given, catalog, (fault) => faults.push(fault)), faults };
}

/** A fumen gives the board, and the pieces unless the page names its own. */
function withFumen(given: Given, fumen?: FumenSetup): Given {
  return {
    ...given,
    board: fumen?.board,
    queue: isUnset(given.queue) ? fumen?.queue : given.queue,
    hold: isUnset(given.hold) ? fumen?.hold : given.hold,
  };
}

/** An empty well, which is shown until a real game can be made. */
function placeholder(options: ResolvedOptions): ResolvedOptions {
  const unset = { board: null, queue: null, hold: null, goal: null, timeLimit: null };
  return { ...options, ...unset, mode: 'marathon', seed: '0', startLevel: 1 };
}

/** Makes one plan of the page's options and the player's choices. */
export function makePlan({ page, choice, handling, blocker, catalog, drill, readFumen, openReplay }: PlanInputs): Plan {
  const { given, values } = page;
  const { board } = given;
  const isReplay = values.replay !== null;
  const fumen = isFumen(board) ? attempt(() => readFumen(board)) : null;
  const replay = isReplay && !blocker ? openReplay(values.replay!) : undefined;
  const wanted = { ...(fumen ? withFumen(given, fumen.value) : given), handling: values.handling };

  const ofPage = resolve(wanted, catalog);
  // Other rules have other defaults and other pieces, so a pick in the menu has to be judged with the rest.
  const picked = values.menu && pickedOptions(choice, ofPage.options, catalog);
  const ofPlayer = picked ? resolve({ ...wanted, ...picked }, catalog) : ofPage;
  const fatal = ofPlayer.faults.find(({ isFatal }) => isFatal);

  const problem = isReplay ? replay?.error : (fumen?.error ?? (fatal && describeFault(fatal)));
  const error = (blocker ? blocker.error : problem) ?? null;
  const isLoading = !error && (!!blocker || (isReplay && !replay?.playback));
  const ruleSet = catalog.findRuleSet(ofPlayer.options.rules);
  const preferred = !ruleSet.rules.fixedOptions.includes('handling') && handling;
  const playable = { ...ofPlayer.options, handling: { ...ofPlayer.options.handling, ...preferred } };
  const options = isLoading || error ? placeholder(playable) : playable;
  const plan: Plan = {
    id: JSON.stringify([values.replay ?? options, isLoading, error]),
    options,
    ruleSet,
    pageOptions: ofPage.options,
    // Nothing can be judged without the code that reads it.
    faults: blocker ? [] : ofPage.faults.filter(({ isFatal }) => !isFatal),
    fullRows: blocker || error || isReplay || isUnset(wanted.board) ? [] : catalog.findFullRows!(wanted.board),
    isReplay,
    playback: replay?.playback,
    isLoading,
    error,
  };
  return drill?.amendPlan(plan) ?? plan;
}
