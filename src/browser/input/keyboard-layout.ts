import type { Store } from '../../store/store.js';
import { provide } from '../loading/registry.js';

/** Only some browsers tell the layout. In the others, a key's label is learnt when it is first pressed. */
async function readKeyboardLayout(store: Store): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  // It is refused inside a frame.
  const layout = await keyboard?.getLayoutMap().catch(() => null);
  if (layout) store.setEnvironment({ keyLabels: { ...Object.fromEntries(layout), ...store.environment.keyLabels } });
}

provide('keyboard layout', { attach: readKeyboardLayout });
