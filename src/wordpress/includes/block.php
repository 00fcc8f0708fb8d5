<?php
/**
 * The Tetris block, and the blocks inside it that hold the owner's content. They save no markup of their own, so
 * WordPress has none to strip from an Author's post.
 */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

function register_blocks(): void {
	$types = array_column( options(), 'type', 'property' ) + array( 'colors' => 'object', 'pictures' => 'object' );
	register_block_type(
		dirname( PLUGIN_FILE ),
		array(
			'attributes'      => array_map( fn( $type ) => array( 'type' => $type ), $types ),
			'render_callback' => __NAMESPACE__ . '\render_block',
		)
	);
	register_block_type( dirname( PLUGIN_FILE ) . '/screen', array( 'render_callback' => __NAMESPACE__ . '\render_screen' ) );
}

function render_block( array $settings, string $screens ): string {
	$attributes = array();
	foreach ( options() as $option ) {
		$value = $settings[ $option['property'] ] ?? '';
		if ( '' !== $value && false !== $value ) {
			// The editor saves text with entities: see `toSaved` in editor/settings.js.
			$attributes[ $option['attribute'] ] = true === $value ? '' : decode_entities( (string) $value );
		}
	}
	$attributes += array_filter( array( 'style' => look_style( $settings ) ) );
	$screens     = trim( $screens ) ? '<style>' . read_style( 'screen/style.css' ) . "</style>$screens" : '';
	return render_game( $attributes, get_block_wrapper_attributes(), $screens );
}

function render_screen( array $settings, string $content ): string {
	return sprintf( '<div slot="%s" %s>%s</div>', esc_attr( $settings['screen'] ), get_block_wrapper_attributes(), $content );
}
