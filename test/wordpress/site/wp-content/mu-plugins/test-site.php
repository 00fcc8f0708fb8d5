<?php
/** Keeps the test site to itself, and opens ways in that a new site lacks. */

// WordPress also calls itself, and PHP's server takes one request at a time.
add_filter( 'pre_http_request', fn() => new WP_Error( 'offline', 'The test site makes no requests.' ) );
add_filter( 'pre_wp_mail', '__return_true' );

add_filter( 'use_block_editor_for_post', fn( $is_used ) => $is_used && ! isset( $_COOKIE['classic-editor'] ) );
add_filter( 'locale', fn( $locale ) => isset( $_COOKIE['translated'] ) ? 'eo' : $locale );
foreach ( array( 'template', 'stylesheet' ) as $option ) {
	add_filter( "option_$option", fn( $theme ) => isset( $_COOKIE['classic-theme'] ) ? 'classic' : $theme );
}

// As a theme would print a custom field: formatted first, and never through `the_content`.
add_filter(
	'render_block_core/post-content',
	fn( $html ) => isset( $_GET['as-field'] ) ? do_shortcode( wpautop( wptexturize( get_post()->post_content ) ) ) : $html
);

if ( isset( $_COOKIE['pretty-links'] ) ) {
	add_filter( 'pre_option_permalink_structure', fn() => '/%postname%/' );
}
