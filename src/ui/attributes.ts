// Settings as attributes and properties. They go past Lit's reactive properties, so that the very next call or read
// meets the new value.
import { attributeOf, type SettingName } from '../store/settings/page-settings.js';

const PROPERTIES_ONLY: readonly SettingName[] = ['handling', 'keys', 'clock', 'bot'];

export function settingsByAttribute<Name extends SettingName>(names: readonly Name[]): Map<string, Name> {
  return new Map(names.filter((name) => !PROPERTIES_ONLY.includes(name)).map((name) => [attributeOf(name), name]));
}

export function defineProperties<Host, Name extends SettingName>(
  prototype: Host,
  names: readonly Name[],
  read: (element: Host, name: Name) => unknown,
  write: (element: Host, name: Name, value: unknown) => void,
): void {
  for (const name of names) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Host): unknown {
        return read(this, name);
      },
      set(this: Host, value: unknown): void {
        write(this, name, value);
      },
    });
  }
}

/** A property that was set before the element was defined hides its accessor. */
export function takeEarlyProperties(element: object, names: readonly string[]): void {
  for (const name of names.filter((own) => Object.hasOwn(element, own))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
