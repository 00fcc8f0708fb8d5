<?php
/** The markup that the diagram's shortcode and block share. It fits in a line of text. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/** The CSS property that each of the plugin's own attributes sets. */
const DIAGRAM_LENGTHS = array( 'size' => 'font-size', 'height' => 'height' );

/** @param array<string, string> $attributes Plain text, by attribute. */
function render_diagram( array $attributes ): string {
	if ( is_making_excerpt() ) {
		return '';
	}
	if ( is_feed() ) {
		return link_to_post( __( 'See the diagram on the website.', 'tetris-game-element' ) );
	}
	wp_enqueue_script( LOADER_SCRIPT );
	$own = array_diff_key( without_empty_language( $attributes ), DIAGRAM_LENGTHS );
	return sprintf(
		'<tetris-diagram%s><noscript>%s</noscript></tetris-diagram>',
		write_attributes( $own + array_filter( array( 'style' => diagram_style( $attributes ) ) ) ),
		esc_html__( 'This diagram needs JavaScript.', 'tetris-game-element' )
	);
}

/** A bare number is in pixels. Anything but a length is left out. */
function diagram_style( array $attributes ): string {
	$style = '';
	foreach ( DIAGRAM_LENGTHS as $name => $property ) {
		$typed = strtr( $attributes[ $name ] ?? '', ',', '.' );
		if ( preg_match( '/^(\d*\.?\d+) *(px|r?em|)$/iD', $typed, $length ) && $length[1] > 0 ) {
			$style .= sprintf( '%s:%s%s;', $property, $length[1], $length[2] ?: 'px' );
		}
	}
	return $style;
}
