<?php
/** Loads the game's script on the pages that hold a game or a match, and the diagram's on those that hold only diagrams. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

const GAME_SCRIPT    = 'tetris-game-element';
const DIAGRAM_SCRIPT = 'tetris-diagram-element';

/** The tags that call for each script, which is named after the first. The game's comes first, because it defines them all. */
const SCRIPT_TAGS = array(
	GAME_SCRIPT    => array( 'tetris-game', 'tetris-versus' ),
	DIAGRAM_SCRIPT => array( 'tetris-diagram' ),
);

function register_scripts(): void {
	foreach ( array_keys( SCRIPT_TAGS ) as $script ) {
		wp_register_script( $script, script_url( $script ), array(), null, true );
	}
	add_filter( 'script_loader_tag', __NAMESPACE__ . '\write_diagram_script', 10, 2 );
	add_filter( 'template_include', __NAMESPACE__ . '\watch_page', PHP_INT_MAX );
}

function script_url( string $script ): string {
	return plugins_url( SCRIPT_TAGS[ $script ][0] . '.min.js?ver=' . VERSION, PLUGIN_FILE );
}

function script_tag( string $script ): string {
	$type = DIAGRAM_SCRIPT === $script ? array( 'type' => 'module' ) : array();
	return wp_get_script_tag( $type + array( 'id' => "$script-js", 'src' => script_url( $script ) ) );
}

/** WordPress 6.1 cannot enqueue a module. */
function write_diagram_script( $tag, $script ) {
	if ( DIAGRAM_SCRIPT !== $script ) {
		return $tag;
	}
	return wp_script_is( GAME_SCRIPT ) ? '' : script_tag( $script );
}

/** A bare tag may stand in a post, a template, a widget or a theme's PHP. Only the finished page shows them all. */
function watch_page( $template ) {
	ob_start( __NAMESPACE__ . '\add_missing_script' );
	return $template;
}

/** @param string $html The page, or a piece of it if the theme flushes its output. */
function add_missing_script( string $html ): string {
	static $seen = array();
	$seen       += array_filter( SCRIPT_TAGS, fn( $tags ) => preg_match( '~<(?:' . implode( '|', $tags ) . ')[\s/>]~i', $html ) );
	$needed      = array_key_first( array_intersect_key( SCRIPT_TAGS, $seen ) );
	if ( ! $needed || wp_script_is( $needed, 'done' ) || wp_script_is( GAME_SCRIPT, 'done' ) ) {
		return $html;
	}
	$end = strripos( $html, '</body>' );
	return false === $end ? $html : substr_replace( $html, script_tag( $needed ), $end, 0 );
}
