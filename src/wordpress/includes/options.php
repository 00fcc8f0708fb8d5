<?php
/** The attributes of <tetris-game>, <tetris-versus> and <tetris-diagram>. The build writes element.json from their manifest. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/** It has `options`, `versusOptions`, `diagramOptions`, and the game's English `messages` by key. */
function element(): array {
	static $element = null;
	return $element ??= wp_json_file_decode( __DIR__ . '/element.json', array( 'associative' => true ) );
}

/** Each option has `attribute`, `property` and `type`, and may have `choices`. */
function options(): array {
	return element()['options'];
}

function versus_options(): array {
	return element()['versusOptions'];
}

/** An author cannot give the tag a style, so the plugin adds two lengths: see `diagram_style`. */
function diagram_options(): array {
	$length = fn( $name, $type ) => array( 'attribute' => $name, 'property' => $name, 'type' => $type );
	return array( ...element()['diagramOptions'], $length( 'size', 'number' ), $length( 'height', 'string' ) );
}

/** The attribute that an author means by `start-level`, `Start_Level` or `startLevel`. Null if there is none. */
function find_attribute( string $name, array $options ): ?string {
	$letters = preg_replace( '/[^a-z0-9]/i', '', $name );
	foreach ( $options as $option ) {
		if ( 0 === strcasecmp( $letters, $option['property'] ) ) {
			return $option['attribute'];
		}
	}
	return null;
}
