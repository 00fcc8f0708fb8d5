// The block's colours and pictures: their controls, and the preview's style. look.php writes the published one.
(({ blockEditor, components, data, element }, shared) => {
  const { createElement: h } = element;
  const { Button, ColorIndicator, ColorPalette, Dropdown } = components;
  const { colors, pictures, texts, withEntry } = shared;

  const COLOR = new RegExp(shared.colorPattern, 'i');

  function colorOf(attributes, name) {
    const color = attributes.colors?.[name];
    return typeof color === 'string' && COLOR.test(color) ? color : undefined;
  }

  /** The address of each picture that is set and still in the media library, by name. */
  function usePictureUrls(attributes) {
    return data.useSelect(
      (select) => {
        const urlOf = (id) =>
          Number.isInteger(id)
            ? select('core').getEntityRecord('postType', 'attachment', id, { context: 'view' })?.source_url
            : undefined;
        return Object.fromEntries(Object.keys(pictures).map((name) => [name, urlOf(attributes.pictures?.[name])]));
      },
      [attributes.pictures],
    );
  }

  function useLookStyle(attributes) {
    const urls = Object.entries(usePictureUrls(attributes));
    return Object.fromEntries([
      ...Object.keys(colors).map((name) => [`--tetris-${name}`, colorOf(attributes, name)]),
      ...urls.map(([name, url]) => [`--tetris-image-${name}`, url && `url(${JSON.stringify(url)})`]),
    ]);
  }

  function Row({ label, isSet, onRemove, children }) {
    const remove = h(Button, { icon: 'no-alt', label: texts.remove, onClick: onRemove });
    return h('div', { className: 'tetris-game-row', role: 'group', 'aria-label': label }, children, isSet && remove);
  }

  function swatchButton(sample, label, props) {
    return h(Button, { className: 'tetris-game-swatch', ...props }, sample, label);
  }

  function Colors({ attributes, setAttributes }) {
    const palette = data.useSelect((select) => select('core/block-editor').getSettings().colors, []);
    return Object.entries(colors).map(([name, label]) => {
      const value = colorOf(attributes, name);
      const onChange = (color) => setAttributes({ colors: withEntry(attributes.colors, name, color) });
      const picker = h(Dropdown, {
        popoverProps: { placement: 'left-start', offset: 36, shift: true },
        renderToggle: ({ isOpen, onToggle }) =>
          swatchButton(h(ColorIndicator, { colorValue: value }), label, { onClick: onToggle, 'aria-expanded': isOpen }),
        renderContent: () =>
          h(
            'div',
            { className: 'tetris-game-palette' },
            h(ColorPalette, { colors: palette, value, onChange, enableAlpha: true, clearable: false }),
          ),
      });
      return h(Row, { key: name, label, isSet: !!value, onRemove: () => onChange() }, picker);
    });
  }

  function Pictures({ attributes, setAttributes }) {
    const urls = usePictureUrls(attributes);
    const rows = Object.entries(pictures).map(([name, label]) => {
      const value = attributes.pictures?.[name];
      const choose = (id) => setAttributes({ pictures: withEntry(attributes.pictures, name, id) });
      const sample = urls[name] ? h('img', { src: urls[name], alt: '' }) : h(ColorIndicator);
      const picker = h(blockEditor.MediaUpload, {
        title: label,
        allowedTypes: ['image'],
        value,
        onSelect: ({ id }) => choose(id),
        render: ({ open }) => swatchButton(sample, label, { onClick: open }),
      });
      return h(Row, { key: name, label, isSet: !!value, onRemove: () => choose() }, picker);
    });
    return h(blockEditor.MediaUploadCheck, null, rows);
  }

  Object.assign(shared, { Colors, Pictures, useLookStyle });
})(window.wp, window.tetrisGameBlock);
