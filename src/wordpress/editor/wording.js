// The controls for `messages`: a field for each text, so that nobody has to write JSON.
(({ components, element }, shared) => {
  const { controls, commonTexts, messages: english, texts, withEntry } = shared;
  const { createElement: h, Fragment, useState } = element;

  function readMessages(json) {
    try {
      return { ...JSON.parse(json) };
    } catch {
      return {};
    }
  }

  function textProps(field, key) {
    const own = readMessages(field.value);
    const onChange = (text) => field.onChange(JSON.stringify(withEntry(own, key, text)) ?? '');
    return { key, value: own[key] ?? '', onChange };
  }

  // For a tag whose texts are not the game's.
  shared.ListedWording = ({ field, labels }) =>
    Object.entries(labels).map(([key, label]) => h(components.TextControl, { ...textProps(field, key), label }));

  controls.messages = function Wording({ field, labels: listed, block: { attributes } }) {
    const own = readMessages(field.value);
    // A field that was added stays while it is empty.
    const [added, setAdded] = useState(Object.keys(own));
    const mode = attributes.mode ?? (attributes.goal ? 'puzzle' : 'marathon');
    const labels = listed ?? { [mode]: texts.title, ...commonTexts };
    const shown = new Set([...Object.keys(labels), ...added, ...Object.keys(own)]);

    const textField = (key) =>
      h(components.TextControl, {
        ...textProps(field, key),
        label: labels[key] ?? english[key] ?? key,
        placeholder: english[key],
        help: english[key]?.includes('{') ? texts.keepBraces : undefined,
      });
    const others = Object.entries(english)
      .filter(([key]) => !shown.has(key))
      .map(([value, label]) => ({ value, label }));
    return h(
      Fragment,
      null,
      [...shown].map(textField),
      h(components.SelectControl, {
        label: texts.otherText,
        value: '',
        options: [{ value: '', label: texts.chooseText }, ...others],
        onChange: (key) => setAdded([...added, key]),
      }),
    );
  };
})(window.wp, window.tetrisGameBlock);
