// The element's attributes as PHP, for the shortcode and the block. Translators' tools find the texts in it.

const quote = (text) => `'${text.replace(/['\\]/g, '\\$&')}'`;

function optionOf({ name, fieldName, description, type: { text } }, domain) {
  const kinds = text.split('|').map((kind) => kind.trim());
  const choices = kinds.flatMap((kind) => /^'(.*)'$/.exec(kind)?.[1] ?? []);
  const type = choices.length ? 'string' : ['string', 'number', 'boolean'].find((kind) => kinds.includes(kind));
  if (!type) throw new Error(`The WordPress block has no control for "${name}", whose type is ${text}.`);

  const label = name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
  const choiceOf = (value) =>
    `array( 'value' => ${quote(value)}, 'label' => _x( ${quote(value)}, ${quote(label)}, '${domain}' ) )`;
  const fields = [
    `'attribute' => ${quote(name)}`,
    `'property' => ${quote(fieldName)}`,
    `'type' => ${quote(type)}`,
    `'label' => __( ${quote(label)}, '${domain}' )`,
    `'description' => __( ${quote(description)}, '${domain}' )`,
    ...(choices.length ? [`'choices' => array( ${choices.map(choiceOf).join(', ')} )`] : []),
  ];
  return `\tarray(\n${fields.map((field) => `\t\t${field},\n`).join('')}\t),\n`;
}

/** The text of option-list.php, from the attributes in the manifest. */
export function optionList(attributes, domain) {
  return `<?php
/** Written by the build, from the element's manifest. */

defined( 'ABSPATH' ) || exit;

return array(
${attributes.map((attribute) => optionOf(attribute, domain)).join('')});
`;
}
