<?php
/** The markup that a match's shortcode and block share. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

function register_invitations(): void {
	add_action( 'template_redirect', __NAMESPACE__ . '\keep_invitation_uncached' );
}

/** @return string[] The parameters in the page's address that name a room: one for each match on the page. */
function room_parameters(): array {
	return preg_grep( '/^tetris-room(-\d+)?$/', array_keys( $_GET ) );
}

/** WordPress repeats a page's address in some of its links. A cache that ignores parameters would give that room to everyone. */
function keep_invitation_uncached(): void {
	if ( room_parameters() ) {
		nocache_headers();
		defined( 'DONOTCACHEPAGE' ) || define( 'DONOTCACHEPAGE', true );
	}
}

/**
 * The element reads an invitation's room from the address. So the markup is the same for everyone, and may be cached.
 *
 * @param array<string, string> $attributes Plain text, by attribute.
 * @param string                $wrapper    A block's attributes for the wrapper, as markup.
 */
function render_versus( array $attributes, string $wrapper = '' ): string {
	if ( 'online' === strtolower( trim( $attributes['opponent'] ?? '' ) ) ) {
		$attributes['server'] = ( $attributes['server'] ?? '' ) ?: site_server();
		if ( ! $attributes['server'] && ! is_making_excerpt() && ! is_feed() ) {
			return '<div>' . esc_html( no_match_server_text() ) . '</div>';
		}
	}
	return render_game( 'tetris-versus', $attributes, $wrapper );
}

function no_match_server_text(): string {
	return __( 'This online match has no server. Give it one, or define TETRIS_SERVER in wp-config.php.', 'tetris-game-element' );
}
