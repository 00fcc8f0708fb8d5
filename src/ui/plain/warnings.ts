import { describeFault } from '../../core/formats/values.js';
import type { PageSettings, SettingTable } from '../../store/settings/setting-table.js';
import { attributeOf } from '../attributes.js';

export function warn(tag: string, message: string): void {
  console.warn(`<${tag}>: ${message}`);
}

/** Changes one of a tag's settings. If the value is bad, it warns in the console and gives the warning. */
export function setOrWarn<Table extends SettingTable>(
  tag: string,
  page: PageSettings<Table>,
  name: string,
  value: unknown,
): string | undefined {
  page.set(name, value);
  const fault = page.faults.get(name);
  const message = fault && describeFault({ ...fault, name: attributeOf(name) });
  if (message) warn(tag, message);
  return message;
}
