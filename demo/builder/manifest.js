/** Tells which control suits a type such as `boolean`, `number | null` or `'on' | 'off'`. */
function readType(text) {
  const members = text
    .split('|')
    .map((member) => member.trim())
    .filter((member) => member !== 'null');
  const keywords = members.map((member) => member.match(/^['"](.*)['"]$/)?.[1]);
  if (keywords.every(Boolean)) return { kind: 'keyword', keywords };
  return { kind: { boolean: 'flag', number: 'number' }[members.join()] ?? 'text' };
}

/** The attributes of an element, as the manifest lists them. A new one gets a control with no change here. */
export async function loadAttributes(tag) {
  const response = await fetch(new URL('../../custom-elements.json', import.meta.url));
  const { modules } = await response.json();
  const element = modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag);
  return element.attributes.map(({ name, fieldName, description, type, default: fallback }) => ({
    name,
    property: fieldName,
    label: name,
    hint: description,
    placeholder: /^\d+$/.test(fallback) ? fallback : undefined,
    isOnByDefault: fallback === 'true',
    ...readType(type.text),
  }));
}
