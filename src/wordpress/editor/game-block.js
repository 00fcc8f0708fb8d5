// The Tetris block in the editor: its sidebar and its preview.
(({ blockEditor, blocks, element }, shared) => {
  const { createElement: h, Fragment } = element;
  const { options, panels, previewAttributes, PuzzleCheck, Sidebar, useLookStyle, SCREEN_BLOCK } = shared;

  /** A preview must not start, take the keys, make a sound or store anything. Its wrapper has the language. */
  const NOT_PREVIEWED = ['autostart', 'autofocus', 'sound', 'storage-key', 'lang'];
  const RIGHT_TO_LEFT = new RegExp(shared.rightToLeft, 'i');

  const extras = { colors: shared.Colors, pictures: shared.Pictures, screens: shared.Screens };
  const ref = shared.previewWith({ src: shared.scriptUrl });

  function Preview({ attributes }) {
    const { lang } = attributes;
    const shown = previewAttributes(attributes, options, NOT_PREVIEWED);
    return h(
      'div',
      blockEditor.useBlockProps(),
      h(PuzzleCheck, { attributes }),
      h(
        'div',
        lang ? { lang, dir: RIGHT_TO_LEFT.test(lang) ? 'rtl' : 'ltr' } : null,
        h('tetris-game', { ...shown, style: useLookStyle(attributes), ref }),
      ),
      h('div', blockEditor.useInnerBlocksProps({}, { allowedBlocks: [SCREEN_BLOCK], renderAppender: false })),
    );
  }

  blocks.registerBlockType('tetris-game-element/game', {
    edit: (block) => h(Fragment, null, h(Sidebar, { block, options, panels, extras }), h(Preview, block)),
    save: () => h(blockEditor.InnerBlocks.Content),
  });
})(window.wp, window.tetrisGameBlock);
