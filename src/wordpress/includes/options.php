<?php
/** The attributes of <tetris-game>. The build writes options.json from the element's manifest. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/** Each option has `attribute`, `property`, `type` and `description`, and may have `choices`. */
function options(): array {
	static $options = null;
	return $options ??= wp_json_file_decode( dirname( PLUGIN_FILE ) . '/options.json', array( 'associative' => true ) );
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
