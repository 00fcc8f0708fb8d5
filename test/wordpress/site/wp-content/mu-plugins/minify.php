<?php
/** Stands in for a caching plugin. It minifies inline styles, and each plugin's script unless it is named `min.js`. */

use MatthiasMullie\Minify;

if ( ! isset( $_COOKIE['minify'] ) ) {
	return;
}

require '/usr/share/php/MatthiasMullie/Minify/autoload.php';

function minified_script_url( $url ) {
	$path = wp_parse_url( $url, PHP_URL_PATH );
	if ( ! str_contains( $path, '/plugins/' ) || str_ends_with( $path, 'min.js' ) ) {
		return $url;
	}
	( new Minify\JS( ABSPATH . $path ) )->minify( WP_CONTENT_DIR . '/minified.js' );
	return content_url( 'minified.js' );
}

function minify_styles( $html ) {
	return preg_replace_callback( '~(?<=<style>)[^<]+~', fn( $css ) => ( new Minify\CSS( $css[0] ) )->minify(), $html );
}

add_filter( 'script_loader_src', 'minified_script_url' );
add_filter( 'the_content', 'minify_styles', PHP_INT_MAX );
add_filter( 'language_attributes', fn( $attributes ) => "$attributes data-minified" );
