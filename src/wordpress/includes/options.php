<?php
/** The attributes of <tetris-game>. The build writes option-list.php from the element's manifest. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/** Each option has `attribute`, `property`, `type`, `label` and `description`, and may have `choices`. */
function options(): array {
	static $options = null;
	return $options ??= require __DIR__ . '/option-list.php';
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
