<?php
/** The attributes of our tags. The build writes element.json from their manifest. */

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

/** The plugin joins a list to its game and fetches its token, so an author sets neither `for` nor `token`. */
function leaderboard_options(): array {
	$own = fn( $name, $type, $property = null ) => array( 'attribute' => $name, 'property' => $property ?? $name, 'type' => $type );
	return array(
		$own( 'server', 'string' ),
		$own( 'contest', 'string' ),
		$own( 'limit', 'number' ),
		$own( 'list-only', 'boolean', 'listOnly' ),
		$own( 'messages', 'string' ),
		...array_filter( options(), fn( $option ) => in_array( $option['attribute'], CONTEST_GAME_ATTRIBUTES, true ) ),
	);
}

/** @param string $name One of our shortcodes, as it was typed. */
function shortcode_options( string $name ): array {
	$kinds = array( 'versus' => versus_options(), 'diagram' => diagram_options(), 'leaderboard' => leaderboard_options() );
	return $kinds[ shortcode_kind( $name ) ] ?? options();
}

/** The word after `tetris`, or an empty text for a game. */
function shortcode_kind( string $name ): string {
	return strtolower( substr( $name, strlen( 'tetris-' ) ) );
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
