<?php
/** The Tetris block. It saves only its settings, so WordPress has no markup to strip from an Author's post. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

const EDITOR_ASSETS = 'tetris-game-element-editor';

function register_block(): void {
	$packages = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-html-entities' );
	$config   = array( 'options' => options(), 'texts' => editor_texts(), 'scriptUrl' => game_script_url() );
	wp_register_script( EDITOR_ASSETS, plugins_url( 'editor.js', PLUGIN_FILE ), $packages, VERSION, true );
	wp_add_inline_script( EDITOR_ASSETS, 'window.tetrisGameBlock = ' . wp_json_encode( $config ) . ';', 'before' );
	wp_register_style( EDITOR_ASSETS, plugins_url( 'game.css', PLUGIN_FILE ), array(), VERSION );

	$types = array_column( options(), 'type', 'property' );
	register_block_type(
		dirname( PLUGIN_FILE ),
		array(
			'attributes'      => array_map( fn( $type ) => array( 'type' => $type ), $types ),
			'render_callback' => __NAMESPACE__ . '\render_block',
		)
	);
}

/** They are translated here and not in editor.js, so that one .mo file translates the whole plugin. */
function editor_texts(): array {
	return array(
		'gamePanel'   => __( 'Game', 'tetris-game-element' ),
		'puzzlePanel' => __( 'Puzzle or replay', 'tetris-game-element' ),
		'unset'       => __( 'Default', 'tetris-game-element' ),
	);
}

function render_block( array $settings ): string {
	$attributes = array();
	foreach ( options() as $option ) {
		$value = $settings[ $option['property'] ] ?? '';
		if ( '' !== $value && false !== $value ) {
			// The editor saves text with entities: see `toSaved` in editor.js.
			$attributes[ $option['attribute'] ] = true === $value ? '' : decode_entities( (string) $value );
		}
	}
	return render_game( $attributes, get_block_wrapper_attributes() );
}
