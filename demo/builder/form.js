import { create } from './create.js';
import { createField } from './special-fields.js';

/** Adds a folding section for each group, and gives all their fields. */
export function addGroups(parent, groups) {
  return groups.flatMap(({ title, about, note, screen, fields: specs = [], groups: inner = [] }) => {
    const fields = specs.map(createField);
    const section = create('details', {}, create('summary', {}, title));
    if (about) section.firstChild.append(' ', create('span', { className: 'hint' }, about));
    if (note) section.append(create('p', { className: 'hint' }, note));
    if (screen) section.dataset.screen = screen;
    if (fields.length) section.append(create('div', { className: 'fields' }, ...fields.map(({ element }) => element)));
    parent.append(section);
    return [...fields, ...addGroups(section, inner)];
  });
}
