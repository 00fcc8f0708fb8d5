<?php
/**
 * Tells the site's Tetris server who is logged in. A token is never written into a page, which a cache could serve to
 * someone else. Each visitor's browser asks for its own: see sign-in.js.
 */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

const TOKEN_ACTION = 'tetris_game_token';

/** The secret alone is not enough: any Author can give a leaderboard a server of their own. */
function has_sign_in(): bool {
	return defined( 'TETRIS_SIGN_IN_SECRET' ) && \TETRIS_SIGN_IN_SECRET && site_server();
}

/**
 * The REST API would need a nonce, and that cannot be in a cached page either. This request needs none: it changes
 * nothing, and WordPress lets no other origin read the answer.
 */
function register_sign_in(): void {
	if ( has_sign_in() ) {
		add_action( 'wp_ajax_' . TOKEN_ACTION, __NAMESPACE__ . '\send_token' );
		add_action( 'wp_ajax_nopriv_' . TOKEN_ACTION, __NAMESPACE__ . '\send_token' );
	}
}

/** These tags are the same for every visitor. An Author cannot write a `meta` tag, and so cannot change the address. */
function sign_in_tags(): string {
	if ( ! has_sign_in() ) {
		return '';
	}
	$address = admin_url( 'admin-ajax.php?action=' . TOKEN_ACTION, 'relative' );
	$script  = plugins_url( 'sign-in.min.js?ver=' . VERSION, PLUGIN_FILE );
	return sprintf( '<meta name="tetris-game-element-token" content="%s">', esc_url( $address ) )
		. wp_get_script_tag( NOT_OPTIMIZED + array( 'src' => $script ) );
}

/** Only a POST is answered, because some caches keep the answer to a GET whatever its headers say. */
function send_token(): void {
	if ( 'POST' !== $_SERVER['REQUEST_METHOD'] ) {
		wp_send_json_error( null, 405 );
	}
	wp_send_json( array( 'server' => site_server(), 'token' => is_user_logged_in() ? sign_token( wp_get_current_user() ) : null ) );
}

/** A JSON Web Token that is good for about a day. */
function sign_token( \WP_User $user ): string {
	// It stays the same for an hour, since a leaderboard fetches its list again for each new token.
	$expiry = time() - time() % HOUR_IN_SECONDS + DAY_IN_SECONDS;
	// WordPress keeps a display name as HTML.
	$claims = array( 'sub' => (string) $user->ID, 'name' => decode_entities( $user->display_name ), 'exp' => $expiry );
	$text   = base64_url( '{"alg":"HS256","typ":"JWT"}' ) . '.' . base64_url( wp_json_encode( $claims ) );
	return "$text." . base64_url( hash_hmac( 'sha256', $text, \TETRIS_SIGN_IN_SECRET, true ) );
}

function base64_url( string $bytes ): string {
	return rtrim( strtr( base64_encode( $bytes ), '+/', '-_' ), '=' );
}
