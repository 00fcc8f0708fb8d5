import type { TemplateResult } from 'lit';
import { provide } from '../../../browser/loading/registry.js';
import '../../../i18n/en-features.js';
import type { Action, Gesture } from '../../../core/engine/actions.js';
import { quote, refuse } from '../../../core/formats/values.js';
import type { SeatNumber } from '../../../core/round/round.js';
import type { Status } from '../../../store/session/events.js';
import type { VersusSnapshot } from '../snapshot.js';
import { Store, type FeatureTable } from '../../../store/store.js';
import { SHARED_FEATURES } from '../../../ui/features.js';
import type { VersusSettings } from '../settings.js';
import { reportFaults } from '../../../ui/faults.js';
import { dispatch } from '../../../ui/dispatch.js';
import { whenLoaded } from '../../../ui/status.js';
import { define } from '../../../ui/portable-element.js';
import { legendStyles } from '../../../ui/legend.js';
import '../../../ui/screens/tetris-scroll-cue.js';
import { StoreHost } from '../../../ui/store-host.js';
import { frameStyles } from '../../../ui/styles/frame.js';
import { partStyles } from '../../../ui/styles/shared.js';
import { themeStyles } from '../../../ui/styles/themes.js';
import { VersusAnnouncer } from './announcer.js';
import { ONLINE_FEATURE } from './online-feature.js';
import { renderVersus } from './stage.js';
import { versusStyles } from './styles.js';
import { TetrisTally } from './tetris-tally.js';
import { Versus, type VersusStore } from './versus.js';

const EVENT_NAMES = ['round-over', 'match-over', 'game-error', 'storage-error'] as const;
const PARTS = 'board, next, hold, stats, controls, toolbar, overlay, button';
const FEATURES: FeatureTable = {
  ...SHARED_FEATURES,
  online: ONLINE_FEATURE,
  opponents: {
    title: 'menu',
    isWanted: ({ page }) => page.values.menu,
    load: () => import('../menu/tetris-opponents.js'),
  },
};

/** All that is seen of a `<tetris-versus>`, and the owner of its store. */
export class VersusView extends StoreHost {
  static override styles = [partStyles, themeStyles, frameStyles, legendStyles, versusStyles];

  readonly store: VersusStore;

  constructor(store: VersusStore) {
    super(store);
    this.store = store;
    store.environment = { ...store.environment, hasFloatingScreens: true };
    this.addController(new VersusAnnouncer(this, store));
    reportFaults(this.store, 'tetris-versus');
  }

  get status(): Status {
    this.store.applyPendingSettings();
    return this.store.session.status;
  }

  get loaded(): Promise<void> {
    return whenLoaded(this.store);
  }

  get seat(): SeatNumber | null {
    return this.store.kind.online?.play.seat ?? null;
  }

  start(dropsMatch?: boolean): void {
    const { session, kind, starter, features } = this.store;
    session.act(() => {
      // A match keeps the opponent that it began with, until it is over or dropped.
      if (kind.wantsOnline && kind.match && (dropsMatch || kind.match.isFinished)) session.reset();
      const isOnline = kind.wantsOnline && !session.plan.isReplay && !(kind.match && session.hasBegun);
      if (!isOnline) return starter[dropsMatch ? 'restart' : 'start'](false);
      features.retry();
      if (kind.lobby) kind.lobby.ready();
      else kind.isOnlineStartDue = true;
    });
  }

  setPaused(isPaused: boolean): void {
    if (!this.store.kind.online || this.store.session.playback) this.store.starter.setPaused(isPaused);
  }

  input(gesture: Gesture, action: Action, seat: number): void {
    if (seat !== 0 && seat !== 1) refuse(`Bad seat ${quote(seat)}: expected 0 or 1.`);
    this.store.session.input(gesture, action, 0, seat);
  }

  snapshot(): VersusSnapshot {
    const { session, kind } = this.store;
    session.sync();
    const [first, second] = kind.online?.play.inOwnOrder(session.play.games) ?? session.play.games;
    return { status: session.status, wins: kind.wins, games: [first.snapshot(), second.snapshot()] };
  }

  protected override render(): TemplateResult {
    return renderVersus(this.store);
  }
}

export function createView(element: HTMLElement, page: VersusSettings): VersusView {
  define('tetris-tally', TetrisTally);
  define('tetris-versus-view', VersusView);
  const view = new VersusView(new Store(page, FEATURES, (store) => new Versus(store, page)));
  view.setAttribute('exportparts', PARTS);
  for (const name of EVENT_NAMES) view.store.session.events.on(name, (detail) => dispatch(element, name, detail));
  return view;
}

provide('match', { createView });
