<?php
/** Keeps the tags that an Administrator pastes. On multisite, WordPress would remove them for all but a Super Admin. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

function register_pasted_tags(): void {
	add_filter( 'wp_kses_allowed_html', __NAMESPACE__ . '\allow_tags', 10, 2 );
}

/** A tag may have the attributes of a `div`, and its own, which any Author can set with a shortcode. */
function allow_tags( $allowed, $context ) {
	if ( 'post' !== $context || ! current_user_can( 'manage_options' ) ) {
		return $allowed;
	}
	$tags = array(
		'tetris-game'        => array_column( options(), 'attribute' ),
		'tetris-versus'      => array_column( versus_options(), 'attribute' ),
		'tetris-diagram'     => array_column( element()['diagramOptions'], 'attribute' ),
		'tetris-leaderboard' => array( 'for', ...LIST_ATTRIBUTES ),
	);
	foreach ( $tags as $tag => $attributes ) {
		$allowed[ $tag ] = array_fill_keys( $attributes, true ) + ( $allowed['div'] ?? array() );
	}
	return $allowed;
}
