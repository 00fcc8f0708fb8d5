// How every tag reads its attributes and properties. `ui/attributes.ts` connects a table to an element.
import { isUnset, keyword, messageOf, requireLength, type Fault, type Reader } from '../../core/formats/values.js';

export type Theme = 'dark' | 'light' | 'auto' | 'retro' | 'contrast';

export interface Setting<T> {
  readonly read: Reader<T>;
  /** Stands in for a value that is not set, or is bad. */
  readonly fallback: T;
  /**
   * `bare` means that an empty attribute counts as set, as for `<tetris-game menu>`. `none` means that there is no
   * attribute.
   */
  readonly attribute?: 'bare' | 'none';
}

export type SettingTable = Readonly<Record<string, Setting<unknown>>>;

export function setting<T>(read: Reader<T>, fallback: T, attribute?: Setting<T>['attribute']): Setting<T> {
  return { read, fallback, attribute };
}

/** Frameworks write a false value into an attribute as a word, such as `menu="false"`. */
export const isOff = (value: unknown): boolean => /^\s*(false|off|no|0|null|undefined)\s*$/i.test(String(value));

export const FLAG = setting((value) => !isOff(requireLength(value)), false, 'bare');
export const THEME = setting(keyword<Theme>(['dark', 'light', 'auto', 'retro', 'contrast']), 'dark');

/** What the page has set on one element. */
export class PageSettings<Table extends SettingTable> {
  /** The values as the page wrote them. `values` has them parsed, with defaults for the rest. */
  readonly given: { [Name in keyof Table]?: unknown } = {};
  readonly values = {} as { [Name in keyof Table]: Table[Name]['fallback'] };
  /** The bad values, by name. */
  readonly faults = new Map<string, Fault>();

  readonly #table: SettingTable;

  constructor(table: Table) {
    this.#table = table;
    for (const name in table) this.values[name] = table[name].fallback;
  }

  set(name: string, value: unknown): void {
    Object.assign(this.given, { [name]: value });
    Object.assign(this.values, { [name]: this.#read(name, value) });
  }

  #read(name: string, value: unknown): unknown {
    const { read, fallback, attribute } = this.#table[name];
    const isBare = attribute === 'bare' && typeof value === 'string';
    this.faults.delete(name);
    try {
      return isUnset(value) && !isBare ? fallback : read(value);
    } catch (error) {
      this.faults.set(name, { name, value, reason: messageOf(error) });
      return fallback;
    }
  }
}
