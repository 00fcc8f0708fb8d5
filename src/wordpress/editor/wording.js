// The control for `messages`: a field for each text, so that nobody has to write JSON.
(({ components, element }, { controls, commonTexts, messages: english, texts, withEntry }) => {
  const { createElement: h, Fragment, useState } = element;

  function readMessages(json) {
    try {
      return { ...JSON.parse(json) };
    } catch {
      return {};
    }
  }

  controls.messages = function Wording({ field, block: { attributes } }) {
    const own = readMessages(field.value);
    // A field that was added stays while it is empty.
    const [added, setAdded] = useState(Object.keys(own));
    const mode = attributes.mode ?? (attributes.goal ? 'puzzle' : 'marathon');
    const labels = { [mode]: texts.title, ...commonTexts };
    const shown = new Set([...Object.keys(labels), ...added, ...Object.keys(own)]);

    const textField = (key) =>
      h(components.TextControl, {
        key,
        label: labels[key] ?? english[key] ?? key,
        placeholder: english[key],
        help: english[key]?.includes('{') ? texts.keepBraces : undefined,
        value: own[key] ?? '',
        onChange: (text) => field.onChange(JSON.stringify(withEntry(own, key, text)) ?? ''),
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
