import type { SettingTable } from '../store/settings/setting-table.js';

export function attributeOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

interface Accessors<Host, Name> {
  get(element: Host, name: Name): unknown;
  set(element: Host, name: Name, value: unknown): void;
}

/**
 * Gives a class of elements a property and an attribute for each setting. Call it from a static block. Lit's reactive
 * properties would not do: they apply late, and a diagram has no Lit.
 */
export function defineAttributes<Host extends HTMLElement, Table extends SettingTable>(
  element: { prototype: Host },
  table: Table,
  { get, set }: Accessors<Host, keyof Table & string>,
): void {
  const prototype: Host & { connectedCallback?(): void } = element.prototype;
  const names = Object.keys(table);
  const attributes = names.filter((name) => table[name].attribute !== 'none').map(attributeOf);
  const { connectedCallback } = prototype;

  // A setting such as `lang` has the browser's own property.
  for (const name of names.filter((own) => !(own in prototype))) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Host): unknown {
        return get(this, name);
      },
      set(this: Host, value: unknown): void {
        set(this, name, value);
      },
    });
  }
  Object.defineProperty(element, 'observedAttributes', {
    get(): string[] {
      // Lit prepares a class in its own getter, so that has to run too.
      return [...(Reflect.get(Object.getPrototypeOf(element), 'observedAttributes', this) ?? []), ...attributes];
    },
  });
  Object.assign(prototype, {
    attributeChangedCallback(this: Host, attribute: string, _old: unknown, value: unknown): void {
      const name = names.find((own) => attributeOf(own) === attribute);
      if (name) set(this, name, value);
    },
    connectedCallback(this: Host): void {
      // A property that was set before the tag was defined hides its accessor.
      for (const name of names.filter((own) => Object.hasOwn(this, own))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        set(this, name, value);
      }
      connectedCallback?.call(this);
    },
  });
}
