// A field that the constructor assigns need not be declared as well.
import { applyEdits, nodesIn } from './syntax.mjs';

/** The name in a statement such as `this.board = board`. */
function assignedBy({ expression }) {
  const target = expression?.operator === '=' ? expression.left : undefined;
  return target?.object?.type === 'ThisExpression' && !target.computed ? target.property.name : [];
}

function needlessFields({ body: { body: members } }) {
  const assigned = members.find(({ kind }) => kind === 'constructor')?.value.body.body.flatMap(assignedBy) ?? [];
  const bare = members.filter((member) => member.type === 'PropertyDefinition' && !member.value && !member.static);
  return bare.filter(({ key }) => key.type === 'Identifier' && assigned.includes(key.name));
}

/** A Vite plugin. It leaves subclasses alone, where an assignment could reach an inherited setter. */
export const assignedFields = {
  name: 'assigned-fields',
  enforce: 'post',
  transform(code, id) {
    if (id.includes('node_modules')) return null;
    const classes = nodesIn(this.parse(code)).filter(({ type, superClass }) => /^Class[DE]/.test(type) && !superClass);
    const edits = classes.flatMap(needlessFields).map(({ start, end }) => ({ start, end, text: '' }));
    return { code: applyEdits(code, edits), map: null };
  },
};
