<?php
/** Stands in for a caching plugin that heeds no exclusion. It minifies the plugins' scripts into one file, in the head. */

use MatthiasMullie\Minify;

if ( ! isset( $_COOKIE['combine'] ) ) {
	return;
}

require_once '/usr/share/php/MatthiasMullie/Minify/autoload.php';

function combine_scripts( $html ) {
	$pattern = '~<script[^>]* src=["\'][^"\']*/(wp-content/plugins/[^"\'?]+)[^>]*></script>~';
	preg_match_all( $pattern, $html, $scripts );
	( new Minify\JS( array_map( fn( $path ) => ABSPATH . $path, $scripts[1] ) ) )->minify( WP_CONTENT_DIR . '/combined.js' );
	$tag = sprintf( '<script src="%s"></script>', content_url( 'combined.js' ) );
	return str_replace( '</head>', "$tag</head>", preg_replace( $pattern, '', $html ) );
}

add_action( 'template_redirect', fn() => ob_start( 'combine_scripts' ) );
