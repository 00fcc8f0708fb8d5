import { isUnset } from '../../core/formats/values.js';
import { goalOf } from '../../core/game/setup.js';
import { DEFAULT_KEYS } from '../../store/settings/key-bindings.js';
import type { GameSettingName } from '../../store/settings/page-settings.js';
import type { Store } from '../../store/store.js';

/** The page gets a frozen copy, so that it can neither change the store's value nor believe that it has. */
function frozenCopy<T extends object>(value: T): T {
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    Array.isArray(item) ? Object.freeze([...item]) : item,
  ]);
  return Object.freeze(Object.fromEntries(entries)) as T;
}

/** The value of one of the tag's properties: what the page set if that is valid, and otherwise the default. */
export function readBack(store: Store, name: GameSettingName): unknown {
  const { given, values } = store.page;
  const { pageOptions, faults, error } = store.settings.plan;
  // An option cannot be judged before the code that reads it has arrived.
  const isUnread = store.features.isAwaited('options') || (name === 'queue' && store.features.isAwaited('drill'));
  if (isUnread && name in pageOptions && !isUnset(given[name])) return given[name];
  const isSet = !isUnset(given[name]) && !faults.some((fault) => fault.name === name);
  switch (name) {
    case 'seed':
    case 'board':
    case 'queue':
      return isSet ? given[name] : null;
    case 'previews':
    case 'hold':
    case 'timeLimit':
      return isSet ? pageOptions[name] : null;
    case 'goal':
      return isSet && (pageOptions.goal || !error) ? goalOf(pageOptions) : null;
    case 'handling':
      return frozenCopy(pageOptions.handling);
    case 'keys':
      return frozenCopy({ ...DEFAULT_KEYS, ...values.keys });
    case 'messages':
      return frozenCopy(store.texts.messages);
    default:
      return { ...values, ...pageOptions }[name];
  }
}
