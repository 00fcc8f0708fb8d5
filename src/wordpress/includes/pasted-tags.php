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
	$tags = array( 'tetris-game' => options(), 'tetris-versus' => versus_options(), 'tetris-diagram' => element()['diagramOptions'] );
	foreach ( $tags as $tag => $options ) {
		$allowed[ $tag ] = array_fill_keys( array_column( $options, 'attribute' ), true ) + ( $allowed['div'] ?? array() );
	}
	return $allowed;
}
