<?php
/** Stands in for a caching plugin that minifies inline styles. */

use MatthiasMullie\Minify;

if ( ! isset( $_COOKIE['minify'] ) ) {
	return;
}

require_once '/usr/share/php/MatthiasMullie/Minify/autoload.php';

function minify_styles( $html ) {
	return preg_replace_callback( '~(?<=<style>)[^<]+~', fn( $css ) => ( new Minify\CSS( $css[0] ) )->minify(), $html );
}

add_filter( 'the_content', 'minify_styles', PHP_INT_MAX );
