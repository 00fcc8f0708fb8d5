<?php
/** The attributes of <tetris-game>. The build writes element.json from the element's manifest. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/** It has `options`, and the English `messages` by key. */
function element(): array {
	static $element = null;
	return $element ??= wp_json_file_decode( __DIR__ . '/element.json', array( 'associative' => true ) );
}

/** Each option has `attribute`, `property` and `type`, and may have `choices`. */
function options(): array {
	return element()['options'];
}

/** The attribute that an author means by `start-level`, `Start_Level` or `startLevel`. Null if there is none. */
function find_attribute( string $name ): ?string {
	$letters = preg_replace( '/[^a-z0-9]/i', '', $name );
	foreach ( options() as $option ) {
		if ( 0 === strcasecmp( $letters, $option['property'] ) ) {
			return $option['attribute'];
		}
	}
	return null;
}
