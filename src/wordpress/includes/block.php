<?php
/**
 * The Tetris block, the blocks inside it that hold the owner's content, and the versus, leaderboard and diagram blocks.
 * They save no markup of their own, so WordPress has none to strip from an Author's post.
 */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

const LOOK_TYPES = array( 'colors' => 'object', 'pictures' => 'object' );

function register_blocks(): void {
	register( '', 'render_block', setting_types( options(), LOOK_TYPES ) );
	register( '/screen', 'render_screen' );
	register( '/versus', 'render_versus_block', setting_types( versus_options(), LOOK_TYPES ) );
	register( '/leaderboard', 'render_leaderboard_block', setting_types( leaderboard_options(), LOOK_TYPES ) );
	register( '/diagram', 'render_diagram_block', setting_types( diagram_options() ) );
}

/** Without `$attributes`, those in the folder's block.json apply. */
function register( string $folder, string $render, array $attributes = array() ): void {
	$settings = array( 'render_callback' => __NAMESPACE__ . "\\$render", 'attributes' => $attributes );
	register_block_type( dirname( PLUGIN_FILE ) . $folder, array_filter( $settings ) );
}

function setting_types( array $options, array $more = array() ): array {
	return array_map( fn( $type ) => array( 'type' => $type ), array_column( $options, 'type', 'property' ) + $more );
}

/** @return array<string, string> Plain text, by attribute. */
function read_settings( array $settings, array $options ): array {
	$attributes = array();
	foreach ( $options as $option ) {
		$value = $settings[ $option['property'] ] ?? '';
		if ( '' !== $value && false !== $value ) {
			// The editor saves text with entities: see `toSaved` in editor/settings.js.
			$attributes[ $option['attribute'] ] = true === $value ? '' : decode_entities( (string) $value );
		}
	}
	return $attributes;
}

function read_settings_and_look( array $settings, array $options ): array {
	return read_settings( $settings, $options ) + array_filter( array( 'style' => look_style( $settings ) ) );
}

function render_block( array $settings, string $screens ): string {
	$screens = trim( $screens ) ? '<style>' . read_style( 'screen/style.css' ) . "</style>$screens" : '';
	return render_game( 'tetris-game', read_settings_and_look( $settings, options() ), get_block_wrapper_attributes(), $screens );
}

function render_versus_block( array $settings ): string {
	return render_versus( read_settings_and_look( $settings, versus_options() ), get_block_wrapper_attributes() );
}

function render_leaderboard_block( array $settings ): string {
	return render_leaderboard( read_settings_and_look( $settings, leaderboard_options() ), get_block_wrapper_attributes() );
}

function render_screen( array $settings, string $content ): string {
	return sprintf( '<div slot="%s" %s>%s</div>', esc_attr( $settings['screen'] ), get_block_wrapper_attributes(), $content );
}

function render_diagram_block( array $settings ): string {
	$diagram = render_diagram( read_settings( $settings, diagram_options() ) );
	$style   = 'center' === ( $settings['align'] ?? '' ) ? array( 'style' => 'text-align:center' ) : array();
	return is_feed() ? "<div>$diagram</div>" : sprintf( '<div %s>%s</div>', get_block_wrapper_attributes( $style ), $diagram );
}
