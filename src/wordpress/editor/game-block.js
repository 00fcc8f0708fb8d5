// The Tetris block in the editor: its sidebar and its preview.
(({ blockEditor, blocks, components, element }, shared) => {
  const { createElement: h, Fragment } = element;
  const { options, panels, scriptUrl, Setting, toText, useLookStyle, SCREEN_BLOCK } = shared;

  /** A preview must not start, take the keys, make a sound or store anything. Its wrapper has the language. */
  const NOT_PREVIEWED = ['autostart', 'autofocus', 'sound', 'storage-key', 'lang'];
  const RIGHT_TO_LEFT = new RegExp(shared.rightToLeft, 'i');

  /** What a panel holds beside the element's attributes. */
  const EXTRAS = { colors: shared.Colors, pictures: shared.Pictures, screens: shared.Screens };

  function Sidebar(block) {
    const setting = ([name, words]) =>
      h(Setting, { key: name, option: options.find(({ attribute }) => attribute === name), words, block });
    const panel = ([name, { title, intro, fields = {} }], index) =>
      h(
        components.PanelBody,
        { key: name, title, initialOpen: index === 0 },
        h(
          'div',
          { className: 'tetris-game-fields' },
          intro && h('p', null, intro),
          Object.entries(fields).map(setting),
          EXTRAS[name] && h(EXTRAS[name], block),
        ),
      );
    return h(blockEditor.InspectorControls, null, Object.entries(panels).map(panel));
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
    const { lang } = attributes;
    const shown = options
      .filter(({ attribute, property }) => !NOT_PREVIEWED.includes(attribute) && attributes[property] !== undefined)
      .map(({ attribute, property }) => [attribute, toText(attributes[property])]);
    return h(
      'div',
      blockEditor.useBlockProps(),
      h(
        'div',
        lang ? { lang, dir: RIGHT_TO_LEFT.test(lang) ? 'rtl' : 'ltr' } : null,
        h('tetris-game', { ...Object.fromEntries(shown), style: useLookStyle(attributes), ref: preparePreview }),
      ),
      h('div', blockEditor.useInnerBlocksProps({}, { allowedBlocks: [SCREEN_BLOCK], renderAppender: false })),
    );
  }

  blocks.registerBlockType('tetris-game-element/game', {
    edit: (props) => h(Fragment, null, h(Sidebar, props), h(Preview, props)),
    save: () => h(blockEditor.InnerBlocks.Content),
  });
})(window.wp, window.tetrisGameBlock);
