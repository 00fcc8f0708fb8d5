<?php
/** The markup that the leaderboard's shortcode and block share: a list, and as a rule its game. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/** Which settings go to which tag. The contest gives the game its rules, so none of those is here. */
const LIST_ATTRIBUTES         = array( 'server', 'contest', 'limit', 'theme', 'lang', 'messages', 'storage-key', 'style' );
const CONTEST_GAME_ATTRIBUTES = array( 'theme', 'lang', 'storage-key', 'sound', 'touch-controls', 'full-screen', 'style' );

/** The server that wp-config.php names, or an empty text. */
function site_server(): string {
	return defined( 'TETRIS_SERVER' ) ? rtrim( trim( \TETRIS_SERVER ), '/' ) : '';
}

/**
 * @param array<string, string> $attributes Plain text, by attribute.
 * @param string                $wrapper    A block's attributes for the wrapper, as markup.
 */
function render_leaderboard( array $attributes, string $wrapper = '' ): string {
	if ( is_making_excerpt() ) {
		return '';
	}
	if ( is_feed() ) {
		return '<div>' . link_to_post( __( 'See the leaderboard on the website.', 'tetris-game-element' ) ) . '</div>';
	}
	$attributes           = without_empty_language( $attributes );
	$attributes['server'] = ( $attributes['server'] ?? '' ) ?: site_server();
	if ( ! $attributes['server'] ) {
		return '<div>' . esc_html( no_server_text() ) . '</div>';
	}
	wp_enqueue_script( LOADER_SCRIPT );
	$only = fn( $names ) => array_intersect_key( $attributes, array_flip( $names ) );
	$id   = is_switched_on( $attributes['list-only'] ?? 'off' ) ? '' : wp_unique_id( 'tetris-contest-' );
	return sprintf(
		'<div %s><style>%s</style><div>%s%s</div></div>',
		$wrapper ?: 'class="wp-block-tetris-game-element-leaderboard"',
		read_style( 'leaderboard/style.css' ),
		$id ? render_game( 'tetris-game', array( 'id' => $id ) + $only( CONTEST_GAME_ATTRIBUTES ) ) : '',
		render_list( array_filter( array( 'for' => $id ) ) + $only( LIST_ATTRIBUTES ) )
	);
}

/** start.js shows the hidden text if the loader fails, since the classic script has no leaderboard to put in its place. */
function render_list( array $attributes ): string {
	return sprintf(
		'<div%s><tetris-leaderboard%s><noscript>%s</noscript><span hidden>%s</span></tetris-leaderboard></div>',
		write_attributes( array_filter( array( 'dir' => direction( $attributes ) ) ) ),
		write_attributes( $attributes ),
		esc_html__( 'This leaderboard needs JavaScript.', 'tetris-game-element' ),
		esc_html__( 'The leaderboard did not load, so no result can be posted.', 'tetris-game-element' )
	);
}

/** `list-only` is the plugin's own switch, so no element reads it. */
function is_switched_on( string $value ): bool {
	return ! in_array( strtolower( $value ), array( 'off', 'false', 'no', '0' ), true );
}

function no_server_text(): string {
	return __( 'This leaderboard has no server. Give it one, or define TETRIS_SERVER in wp-config.php.', 'tetris-game-element' );
}
