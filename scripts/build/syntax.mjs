/** A node of a syntax tree and all the nodes inside it, parents first. */
export function nodesIn(node, found = []) {
  if (node.type) found.push(node);
  for (const child of Object.values(node)) if (child && typeof child === 'object') nodesIn(child, found);
  return found;
}

/** Replaces ranges of `code`, which must not overlap. An edit has a `start`, an `end` and the new `text`. */
export function applyEdits(code, edits) {
  let result = '';
  let done = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += code.slice(done, start) + text;
    done = end;
  }
  return result + code.slice(done);
}
