export type Values = Readonly<Record<string, unknown>>;

/** Replaces each `{name}` in a message with its value. A name that has no value stays as it is written. */
export function fillIn(message: string, values: Values = {}): string {
  return message.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
}
