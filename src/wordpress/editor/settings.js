// The controls for the element's attributes. WordPress loads the files in this folder as they are, and provides its
// packages on `wp`. They pass their parts on through `tetrisGameBlock`.
(({ components, element, htmlEntities }, shared) => {
  const { createElement: h, Fragment, useState } = element;
  const { texts, shareHere } = shared;

  const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
  const FIRST_AMOUNTS = { lines: 10, score: 1000, garbage: 10, 't-spin': 2 };
  /** A goal that is one shape and nothing more. */
  const SHAPE = /^(shape):(?!.*\b(?:then|or)\b)/is;

  /** WordPress filters an Author's settings as HTML, so text is saved as HTML. An empty setting is not saved. */
  function toSaved({ type }, value) {
    if (value === '' || value === false) return undefined;
    if (type === 'number') return Number(value);
    return type === 'string' ? value.replace(/[&<>]/g, (character) => ENTITIES[character]) : value;
  }

  function toText(saved) {
    return htmlEntities.decodeEntities(String(saved ?? ''));
  }

  /** Gives a copy with one entry changed. An empty entry is left out, and an empty result is `undefined`. */
  function withEntry(record, key, value) {
    const entries = Object.entries({ ...record, [key]: value }).filter(([, entry]) => entry);
    return entries.length ? Object.fromEntries(entries) : undefined;
  }

  function Choice({ field, labels }) {
    const choices = Object.entries(labels).map(([value, label]) => ({ value, label }));
    return h(components.SelectControl, { ...field, options: [{ value: '', label: texts.unset }, ...choices] });
  }

  function Lines({ field }) {
    return h(components.TextareaControl, { ...field, spellCheck: false, style: { fontFamily: 'monospace' } });
  }

  function Goal({ field, labels, block }) {
    const { attributes, setAttributes } = block;
    const [, kind, amount] = SHAPE.exec(field.value) ?? /^([a-z-]*)(?::(\d*))?$/.exec(field.value) ?? [];
    // A goal that these controls cannot express stays as it was typed.
    if (field.value && !labels[kind]) return h(components.TextControl, field);

    function chooseKind(chosen) {
      // A shape is meant for a puzzle, so it needs no mode.
      if (chosen === 'shape') return field.onChange('shape:');
      field.onChange(chosen in FIRST_AMOUNTS ? `${chosen}:${FIRST_AMOUNTS[chosen]}` : chosen);
      // A goal with no mode makes a puzzle, which cannot start without pieces.
      const mode = chosen === 'garbage' ? 'dig' : 'marathon';
      if (chosen && !attributes.mode && !attributes.queue && !attributes.board) setAttributes({ mode });
    }
    const onChange = (typed) => field.onChange(`${kind}:${typed.replace(/\D/g, '')}`);
    return h(
      Fragment,
      null,
      h(Choice, { field: { ...field, value: kind, onChange: chooseKind }, labels }),
      kind in FIRST_AMOUNTS &&
        h(components.TextControl, { label: texts.amount, inputMode: 'numeric', value: amount ?? '', onChange }),
      kind === 'shape' && h(controls.board, { field: { label: texts.shape, help: texts.shapeHelp }, block }),
    );
  }

  /** Each language is named in its own words. */
  function Language({ field, option }) {
    const nameOf = (tag) => new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
    return h(Choice, { field, labels: Object.fromEntries(option.choices.map((tag) => [tag, nameOf(tag)])) });
  }

  /** The element refuses the same links, but only in the console. */
  function isShareLink(link) {
    try {
      return /^https?:$/.test(new URL(link, window.location).protocol) && /\{replay\}|%7Breplay%7D/i.test(link);
    } catch {
      return false;
    }
  }

  function ShareLink({ field }) {
    const isHere = field.value === shareHere;
    const onChange = (isOn) => field.onChange(isOn ? shareHere : '');
    const isBad = field.value !== '' && !isShareLink(field.value);
    return h(
      Fragment,
      null,
      h(components.ToggleControl, { label: texts.shareHere, help: texts.shareHelp, checked: isHere, onChange }),
      !isHere && h(components.TextControl, { ...field, inputMode: 'url', spellCheck: false }),
      isBad && h(components.Notice, { status: 'warning', isDismissible: false }, texts.badLink),
    );
  }

  /** It shows the number as it was typed, or the `0.0` on the way to `0.05` would turn into `0`. */
  function NumberField(field) {
    const [typed, setTyped] = useState('');
    function onChange(text) {
      setTyped(text);
      field.onChange(text);
    }
    const value = typed && String(Number(typed)) === field.value ? typed : field.value;
    return h(components.TextControl, { ...field, type: 'number', step: 'any', value, onChange });
  }

  function Plain({ field, option: { type, choices }, labels = {} }) {
    const { value, ...common } = field;
    if (type === 'boolean') return h(components.ToggleControl, { ...common, checked: value === 'true' });
    if (type === 'number') return h(NumberField, field);
    if (!choices) return h(components.TextControl, field);
    return h(Choice, { field, labels: Object.fromEntries(choices.map((name) => [name, labels[name] ?? name])) });
  }

  const controls = { goal: Goal, replay: Lines, lang: Language, 'share-url': ShareLink };

  function Setting({ option, words: { label, help, labels }, block, Control = controls[option.attribute] ?? Plain }) {
    const field = {
      label,
      help,
      value: toText(block.attributes[option.property]),
      onChange: (value) => block.setAttributes({ [option.property]: toSaved(option, value) }),
    };
    return h(Control, { field, option, labels, block });
  }

  Object.assign(shared, { Setting, controls, toSaved, toText, withEntry });
})(window.wp, window.tetrisGameBlock);
