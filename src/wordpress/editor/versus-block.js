// The versus block in the editor: its sidebar and its preview.
(({ blockEditor, blocks, element }, shared) => {
  const { createElement: h, Fragment } = element;
  const { versusOptions: options, versusPanels: panels, GamePreview, Sidebar } = shared;

  const extras = { colors: shared.Colors, pictures: shared.Pictures };

  function Preview({ attributes }) {
    return h('div', blockEditor.useBlockProps(), h(GamePreview, { tag: 'tetris-versus', options, attributes }));
  }

  blocks.registerBlockType('tetris-game-element/versus', {
    edit: (block) => h(Fragment, null, h(Sidebar, { block, options, panels, extras }), h(Preview, block)),
    save: () => null,
  });
})(window.wp, window.tetrisGameBlock);
