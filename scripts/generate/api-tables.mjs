// The Markdown tables of the API page. Most take a tag's entry in the manifest. Prettier aligns the columns afterwards.

export const code = (text) => (text ? `\`${text}\`` : '');
const cell = (text = '') => text.replaceAll('|', '\\|').replaceAll('\n', ' ');
/** Writes a union type as a list, which is easier to read and can wrap. */
const alternatives = (type) => type.split(' | ').map(code).join(', ');

function table(headings, rows) {
  return [headings, headings.map(() => '-'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
}

/** For items that have only a name and a description, such as slots and CSS parts. */
export function nameTable(heading, items) {
  const rows = items.map(({ name, tagName = name, description }) => [code(tagName), description]);
  return table([heading, 'Meaning'], rows);
}

export function attributeTable({ attributes }) {
  const row = (item) => [code(item.name), alternatives(item.type.text), code(item.default), item.description];
  return table(['Attribute', 'Type', 'Default', 'Meaning'], attributes.map(row));
}

/** Leaves out the properties that the attribute table covers. `messages` is in both tables, because its two types differ. */
export function propertyTable({ members }, { isReadOnly }) {
  const properties = members.filter(
    ({ kind, name, attribute, readonly = false }) =>
      kind === 'field' && (!attribute || name === 'messages') && readonly === isReadOnly,
  );
  const row = ({ name, type, description }) => [code(name), code(type.text), description];
  return table([isReadOnly ? 'Read-only property' : 'Property', 'Type', 'Meaning'], properties.map(row));
}

function signature({ name, parameters = [], return: { type } }) {
  const list = parameters.map((item) => `${item.name}${item.optional || item.default ? '?' : ''}: ${item.type.text}`);
  return `${name}(${list.join(', ')})${type.text === 'void' ? '' : `: ${type.text}`}`;
}

export function methodTable({ members }) {
  const methods = members.filter(({ kind }) => kind === 'method');
  const row = (method) => [code(signature(method)), method.description];
  return table(['Method', 'What it does'], methods.map(row));
}

/** A section for each event, with a table of its detail. `fieldsOf` gives the detail's fields for an event's name. */
export function eventSections(events, fieldsOf) {
  const sections = events.map(({ name, description }) => {
    const rows = fieldsOf(name).map((field) => [code(field.name), alternatives(field.type), field.description]);
    const detail = rows.length ? table(['Field of `detail`', 'Type', 'Note'], rows) : 'The detail is empty.';
    return `### ${code(name)}\n\n${description}\n\n${detail}`;
  });
  return sections.join('\n\n');
}

export function keyTable(keys) {
  const rows = Object.entries(keys).map(([command, codes]) => [code(command), codes.map(code).join(', ') || 'None']);
  return table(['Command', 'Keys'], rows);
}

export function messageTable(messages) {
  const rows = Object.entries(messages).map(([key, text]) => [code(key), text]);
  return table(['Key', 'English text'], rows);
}
