<?php
/** Fills the empty database, and adds a user for each role that the tests use. */

define( 'WP_INSTALLING', true );
$_SERVER['HTTP_HOST'] = parse_url( getenv( 'WORDPRESS_URL' ), PHP_URL_HOST );
require __DIR__ . '/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

$password = getenv( 'WORDPRESS_PASSWORD' );
wp_install( 'Test site', 'administrator', 'administrator@example.invalid', false, '', $password );
wp_insert_user( array( 'user_login' => 'author', 'user_pass' => $password, 'role' => 'author' ) );
// On multisite, this is the capability that a site's Administrator lacks.
$id = wp_insert_user( array( 'user_login' => 'site-administrator', 'user_pass' => $password, 'role' => 'administrator' ) );
get_userdata( $id )->add_cap( 'unfiltered_html', false );
echo "\nWordPress $wp_version\n\n";

$preferences = array( 'core/edit-post' => array( 'welcomeGuide' => false ) );
foreach ( get_users() as $user ) {
	update_user_meta( $user->ID, 'wp_persisted_preferences', $preferences );
}
