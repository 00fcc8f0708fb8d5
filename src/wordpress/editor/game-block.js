// The Tetris block in the editor: its sidebar and its preview.
(({ blockEditor, blocks, element }, shared) => {
  const { createElement: h, Fragment } = element;
  const { options, panels, GamePreview, Sidebar, SCREEN_BLOCK } = shared;

  const extras = { colors: shared.Colors, pictures: shared.Pictures, screens: shared.Screens };

  function Preview({ attributes }) {
    return h(
      'div',
      blockEditor.useBlockProps(),
      h(GamePreview, { tag: 'tetris-game', options, attributes }),
      h('div', blockEditor.useInnerBlocksProps({}, { allowedBlocks: [SCREEN_BLOCK], renderAppender: false })),
    );
  }

  blocks.registerBlockType('tetris-game-element/game', {
    edit: (block) => h(Fragment, null, h(Sidebar, { block, options, panels, extras }), h(Preview, block)),
    save: () => h(blockEditor.InnerBlocks.Content),
  });
})(window.wp, window.tetrisGameBlock);
