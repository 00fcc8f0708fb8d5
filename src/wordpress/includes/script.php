<?php
/** Loads the game's script, on the pages that hold a game. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

const GAME_SCRIPT = 'tetris-game-element';

function register_script(): void {
	wp_register_script( GAME_SCRIPT, game_script_url(), array(), null, true );
	add_filter( 'template_include', __NAMESPACE__ . '\watch_page', PHP_INT_MAX );
}

function game_script_url(): string {
	return plugins_url( 'tetris-game.min.js?ver=' . VERSION, PLUGIN_FILE );
}

/** A bare tag may stand in a post, a template, a widget or a theme's PHP. Only the finished page shows them all. */
function watch_page( $template ) {
	ob_start( __NAMESPACE__ . '\add_missing_script' );
	return $template;
}

/** @param string $html The page, or a piece of it if the theme flushes its output. */
function add_missing_script( string $html ): string {
	static $has_game = false;
	$has_game        = $has_game || preg_match( '~<tetris-game[\s/>]~i', $html );
	if ( ! $has_game || wp_script_is( GAME_SCRIPT, 'done' ) ) {
		return $html;
	}
	$end    = strripos( $html, '</body>' );
	$script = wp_get_script_tag( array( 'id' => GAME_SCRIPT . '-js', 'src' => game_script_url() ) );
	return false === $end ? $html : substr_replace( $html, $script, $end, 0 );
}
