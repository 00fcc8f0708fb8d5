// The Tetris block in the editor. WordPress loads this file as it is, and provides its packages on `wp`.
(({ blockEditor, blocks, components, element, htmlEntities }, { options, texts, scriptUrl }) => {
  const { createElement: h, Fragment } = element;

  /** A preview must not start, make a sound or store anything. */
  const NOT_PREVIEWED = ['autostart', 'sound', 'storage-key'];
  const MULTILINE = ['board', 'replay'];
  const PUZZLE = ['board', 'queue', 'hold', 'goal', 'replay'];
  const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

  /** WordPress filters an Author's settings as HTML, so text is saved as HTML. An empty setting is not saved. */
  function toSaved({ type }, value) {
    if (value === '' || value === false) return undefined;
    if (type === 'number') return Number(value);
    return type === 'string' ? value.replace(/[&<>]/g, (character) => ENTITIES[character]) : value;
  }

  function toText(saved) {
    return htmlEntities.decodeEntities(String(saved ?? ''));
  }

  /** The manifest puts code between backticks. */
  function helpOf({ description }) {
    return description.split('`').map((text, index) => (index % 2 ? h('code', { key: index }, text) : text));
  }

  function Setting({ option, saved, onSave }) {
    const common = {
      label: option.label,
      help: helpOf(option),
      onChange: (value) => onSave(toSaved(option, value)),
    };
    if (option.type === 'boolean') return h(components.ToggleControl, { ...common, checked: Boolean(saved) });

    const field = { ...common, value: toText(saved) };
    if (option.choices) {
      const unset = { value: '', label: texts.unset };
      return h(components.SelectControl, { ...field, options: [unset, ...option.choices] });
    }
    if (MULTILINE.includes(option.attribute)) {
      return h(components.TextareaControl, { ...field, spellCheck: false, style: { fontFamily: 'monospace' } });
    }
    return h(components.TextControl, { ...field, type: option.type === 'number' ? 'number' : 'text' });
  }

  function Settings({ attributes, setAttributes }) {
    const setting = (option) =>
      h(Setting, {
        key: option.property,
        option,
        saved: attributes[option.property],
        onSave: (value) => setAttributes({ [option.property]: value }),
      });
    const puzzle = options.filter(({ attribute }) => PUZZLE.includes(attribute));
    const game = options.filter((option) => !puzzle.includes(option));
    return h(
      blockEditor.InspectorControls,
      null,
      h(components.PanelBody, { title: texts.gamePanel }, game.map(setting)),
      h(components.PanelBody, { title: texts.puzzlePanel }, puzzle.map(setting)),
    );
  }

  /** The canvas may be an iframe, and each document has custom elements of its own. */
  function loadGameInto(canvas) {
    if ([...canvas.scripts].some(({ src }) => src === scriptUrl)) return;
    canvas.head.append(Object.assign(canvas.createElement('script'), { src: scriptUrl }));
  }

  function preparePreview(game) {
    if (!game) return;
    // Clicks then select the block, and the keys stay with the editor.
    game.inert = true;
    loadGameInto(game.ownerDocument);
  }

  function Preview({ attributes }) {
    const shown = options
      .filter(({ attribute, property }) => !NOT_PREVIEWED.includes(attribute) && attributes[property] !== undefined)
      .map(({ attribute, property }) => [attribute, toText(attributes[property])]);
    return h(
      'div',
      blockEditor.useBlockProps(),
      h('tetris-game', { ...Object.fromEntries(shown), ref: preparePreview }),
    );
  }

  blocks.registerBlockType('tetris-game-element/game', {
    edit: (props) => h(Fragment, null, h(Settings, props), h(Preview, props)),
    save: () => null,
  });
})(window.wp, window.tetrisGameBlock);
