<?php
/** The markup and the script that the shortcode and the block share. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

const GAME_SCRIPT = 'tetris-game-element';
const GAME_CLASS  = 'wp-block-tetris-game-element-game';

function register_game(): void {
	wp_register_script( GAME_SCRIPT, game_script_url(), array(), null, true );
	add_filter( 'the_content', __NAMESPACE__ . '\load_script_for_bare_tags' );
}

function game_script_url(): string {
	return plugins_url( 'tetris-game.js?ver=' . VERSION, PLUGIN_FILE );
}

/** A Custom HTML block may hold the tag itself. */
function load_script_for_bare_tags( $content ) {
	if ( preg_match( '/<tetris-game[\s>]/i', (string) $content ) ) {
		wp_enqueue_script( GAME_SCRIPT );
	}
	return $content;
}

/**
 * The element judges the values, so they are only escaped here.
 *
 * @param array<string, string> $attributes Plain text, by attribute.
 * @param string                $wrapper    The wrapper's attributes, as markup.
 */
function render_game( array $attributes, string $wrapper = 'class="' . GAME_CLASS . '"' ): string {
	wp_enqueue_script( GAME_SCRIPT );
	return sprintf(
		'<div %s><style>%s</style><tetris-game%s><noscript>%s</noscript></tetris-game></div>',
		$wrapper,
		game_style(),
		write_attributes( $attributes ),
		esc_html__( 'This game needs JavaScript.', 'tetris-game-element' )
	);
}

/** It goes beside the game, because a classic theme would print an enqueued style in the footer, after the shift. */
function game_style(): string {
	return trim( preg_replace( '~(?:/\*.*?\*/|\s)+~s', ' ', file_get_contents( dirname( PLUGIN_FILE ) . '/game.css' ) ) );
}

/** Gives ` name="value"` pairs that no later content filter takes for markup, a paragraph or a shortcode. */
function write_attributes( array $attributes ): string {
	// WordPress turns the shorter `&#91;` back into a bracket.
	$entities = array( '[' => '&#091;', ']' => '&#093;', "\r\n" => '&#10;', "\r" => '&#10;', "\n" => '&#10;' );
	$pairs    = '';
	foreach ( $attributes as $name => $value ) {
		// `esc_attr` leaves entities alone, so it would change a seed such as `&lt;`.
		$escaped = htmlspecialchars( $value, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
		$pairs  .= sprintf( ' %s="%s"', $name, strtr( $escaped, $entities ) );
	}
	return $pairs;
}

function decode_entities( string $html ): string {
	return html_entity_decode( $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}
