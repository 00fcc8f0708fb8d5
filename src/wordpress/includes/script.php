<?php
/** Puts the loader on the pages that hold one of our tags, or the classic script where a site asks for it by its handle. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

const LOADER_SCRIPT = 'tetris-game-element-loader';

/** It defines the game, versus and the diagram as soon as it runs. Sites rely on that, on this handle and on the file's name. */
const CLASSIC_SCRIPT = 'tetris-game-element';

const TAG_PATTERN         = '~<tetris-(?:game|versus|diagram|leaderboard)[\s/>]~i';
const LEADERBOARD_PATTERN = '~<tetris-leaderboard[\s/>]~i';
const ONLINE_PATTERN      = '~<tetris-versus\s(?:[^<>]*\s)?opponent\s*=\s*["\']?\s*online\b~i';

/** The tag that WordPress prints for the classic script's handle. */
const CLASSIC_SCRIPT_PATTERN = '~<script\s[^<>]*\bid=["\']' . CLASSIC_SCRIPT . '-js["\'][^<>]*></script>~';

/** They ask Cloudflare's Rocket Loader, LiteSpeed Cache and Autoptimize to leave a script alone. They go before `src`. */
const NOT_OPTIMIZED = array( 'data-cfasync' => 'false', 'data-no-optimize' => '1', 'data-noptimize' => '1' );

function register_scripts(): void {
	wp_register_script( CLASSIC_SCRIPT, classic_script_url(), array(), null, true );
	wp_register_script( LOADER_SCRIPT, starter_url(), array(), null, true );
	add_filter( 'script_loader_tag', fn( $tag, $script ) => LOADER_SCRIPT === $script ? loader_tags() : $tag, 10, 2 );
	add_filter( 'the_content', __NAMESPACE__ . '\watch_content', PHP_INT_MAX );
	add_action( 'wp_print_footer_scripts', __NAMESPACE__ . '\prefer_classic_script', 0 );
	add_filter( 'template_include', __NAMESPACE__ . '\watch_page', PHP_INT_MAX );
}

function classic_script_url(): string {
	return plugins_url( 'tetris-game.js?ver=' . VERSION, PLUGIN_FILE );
}

function loader_url(): string {
	return plugins_url( 'modules-' . VERSION . '/loader.js', PLUGIN_FILE );
}

function starter_url(): string {
	return plugins_url( 'start.min.js?ver=' . VERSION, PLUGIN_FILE );
}

/** The link fetches the loader early, and holds the addresses that start.js needs. */
function loader_tags(): string {
	$link = sprintf(
		'<link rel="modulepreload" id="%s" href="%s" data-fallback="%s">',
		LOADER_SCRIPT,
		esc_url( loader_url() ),
		esc_url( classic_script_url() )
	);
	return $link . wp_get_script_tag( NOT_OPTIMIZED + array( 'id' => LOADER_SCRIPT . '-js', 'src' => starter_url() ) );
}

/** A tag that was pasted into a post enqueues the loader, as a block or a shortcode does. */
function watch_content( $content ) {
	if ( ! is_making_excerpt() && preg_match( TAG_PATTERN, (string) $content ) ) {
		wp_enqueue_script( LOADER_SCRIPT );
	}
	return $content;
}

/** A site may have enqueued the classic script, attached code to it, or put a file of its own in its place. */
function prefer_classic_script(): void {
	$classic    = wp_scripts()->query( CLASSIC_SCRIPT );
	$is_changed = ! $classic || classic_script_url() !== $classic->src || array_diff_key( $classic->extra, array( 'group' => 1 ) );
	if ( wp_script_is( LOADER_SCRIPT ) && ( $is_changed || wp_script_is( CLASSIC_SCRIPT ) ) ) {
		wp_dequeue_script( LOADER_SCRIPT );
		wp_enqueue_script( CLASSIC_SCRIPT );
	}
}

/** A bare tag may stand in a template, a widget or a theme's PHP. Only the finished page shows them all. */
function watch_page( $template ) {
	ob_start( __NAMESPACE__ . '\complete_page' );
	return $template;
}

/** @param string $html The page, or a piece of it if the theme flushes its output. */
function complete_page( string $html ): string {
	static $has_tag = false, $has_leaderboard = false, $has_online = false;
	$has_tag         = $has_tag || preg_match( TAG_PATTERN, $html );
	$has_leaderboard = $has_leaderboard || preg_match( LEADERBOARD_PATTERN, $html );
	$has_online      = $has_online || preg_match( ONLINE_PATTERN, $html );
	// A tag is defined only once, and the classic script's match cannot play online. So the loader takes its place.
	$html = $has_online ? preg_replace( CLASSIC_SCRIPT_PATTERN, '', $html ) ?? $html : $html;
	$end  = $has_tag ? strripos( $html, '</body>' ) : false;
	if ( false === $end ) {
		return $html;
	}
	// Only the loader has the leaderboard. Beside the classic script, it fetches nothing else.
	$has_code = wp_script_is( LOADER_SCRIPT, 'done' ) || ( ! $has_leaderboard && ! $has_online && wp_script_is( CLASSIC_SCRIPT, 'done' ) );
	return substr_replace( $html, ( $has_code ? '' : loader_tags() ) . ( $has_leaderboard ? sign_in_tags() : '' ), $end, 0 );
}
