import type { Action } from '../../core/engine/actions.js';
import { request } from '../../store/player-commands.js';
import type { Store } from '../../store/store.js';
import { reviewOf } from './fault-review.js';

/** In milliseconds. */
const SEEK_STEP = 5000;

/** What a move's key or button does in a replay. Returns whether it has a use there. */
export function steerPlayback(store: Store, action: Action): boolean {
  if (action === 'hard-drop') return request(store, store.session.allows('pause') ? 'pause' : 'start');
  if (action === 'soft-drop' || action === 'rotate-cw') {
    const review = reviewOf(store);
    review?.step(action === 'soft-drop' ? 1 : -1);
    return !!review;
  }
  if (action !== 'left' && action !== 'right') return false;
  store.session.seek(store.session.playback!.position + (action === 'left' ? -SEEK_STEP : SEEK_STEP));
  return true;
}
