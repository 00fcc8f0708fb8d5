<?php
/** The block's colours and pictures, as the element's CSS properties. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/**
 * A bracket opens only after the name of a colour function, so a colour can load nothing. Some themes give their
 * palette as variables. The editor's preview uses this pattern too.
 */
const COLOR_PATTERN = '^(?:(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color(?:-mix)?)\(|var\((?=--[\w-]*color)|[\w #.,%/+)-]){1,200}$';

/** The label of each colour, by the end of its `--tetris-*`. */
function colors(): array {
	return array(
		'background' => __( 'Background', 'tetris-game-element' ),
		'panel'      => __( 'Panels and cards', 'tetris-game-element' ),
		'text'       => __( 'Text', 'tetris-game-element' ),
		'accent'     => __( 'Main button and highlights', 'tetris-game-element' ),
		'on-accent'  => __( 'Text on the main button', 'tetris-game-element' ),
		'line'       => __( 'Borders', 'tetris-game-element' ),
		'well'       => __( 'Playing field', 'tetris-game-element' ),
		'grid'       => __( 'Grid lines', 'tetris-game-element' ),
	) + cell_labels( 'piece-' );
}

/** The label of each picture, by the end of its `--tetris-image-*`. */
function pictures(): array {
	return array( 'well' => __( 'Behind the playing field', 'tetris-game-element' ) ) + cell_labels( '' );
}

function cell_labels( string $piece_prefix ): array {
	return array(
		"{$piece_prefix}i" => __( 'Long piece (I)', 'tetris-game-element' ),
		"{$piece_prefix}o" => __( 'Square piece (O)', 'tetris-game-element' ),
		"{$piece_prefix}t" => __( 'T piece', 'tetris-game-element' ),
		"{$piece_prefix}s" => __( 'S piece', 'tetris-game-element' ),
		"{$piece_prefix}z" => __( 'Z piece', 'tetris-game-element' ),
		"{$piece_prefix}j" => __( 'J piece', 'tetris-game-element' ),
		"{$piece_prefix}l" => __( 'L piece', 'tetris-game-element' ),
		'garbage'          => __( 'Grey blocks', 'tetris-game-element' ),
	);
}

/** @param array $settings The block's. Its `colors` are CSS, and its `pictures` are ids in the media library. */
function look_style( array $settings ): string {
	$style = '';
	foreach ( array_intersect_key( $settings['colors'] ?? array(), colors() ) as $name => $color ) {
		if ( is_string( $color ) && preg_match( '~' . COLOR_PATTERN . '~iD', $color ) ) {
			$style .= "--tetris-$name:$color;";
		}
	}
	foreach ( array_intersect_key( $settings['pictures'] ?? array(), pictures() ) as $name => $id ) {
		$url = is_int( $id ) && $id > 0 ? wp_get_attachment_image_url( $id, 'well' === $name ? 'large' : 'medium' ) : false;
		if ( $url ) {
			$style .= sprintf( '--tetris-image-%s:url("%s");', $name, esc_url_raw( $url ) );
		}
	}
	return $style;
}
