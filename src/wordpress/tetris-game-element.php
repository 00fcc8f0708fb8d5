<?php
/**
 * Plugin Name:       Tetris Game
 * Description:       Puts a complete Tetris, a versus match, a leaderboard, a puzzle or a diagram in any post or page, with a block or a shortcode.
 * Version:           {{version}}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       tetris-game-element
 * Domain Path:       /languages
 * Update URI:        false
 */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

const VERSION     = '{{version}}';
const PLUGIN_FILE = __FILE__;

require __DIR__ . '/includes/options.php';
require __DIR__ . '/includes/script.php';
require __DIR__ . '/includes/sharing.php';
require __DIR__ . '/includes/game.php';
require __DIR__ . '/includes/versus.php';
require __DIR__ . '/includes/leaderboard.php';
require __DIR__ . '/includes/sign-in.php';
require __DIR__ . '/includes/shortcode-text.php';
require __DIR__ . '/includes/shortcode.php';
require __DIR__ . '/includes/diagram.php';
require __DIR__ . '/includes/diagram-shortcode.php';
require __DIR__ . '/includes/prose.php';
require __DIR__ . '/includes/pasted-tags.php';
require __DIR__ . '/includes/look.php';
require __DIR__ . '/includes/block.php';
require __DIR__ . '/includes/panels.php';
require __DIR__ . '/includes/versus-panels.php';
require __DIR__ . '/includes/leaderboard-panels.php';
require __DIR__ . '/includes/diagram-panels.php';
require __DIR__ . '/includes/editor.php';

add_action( 'init', __NAMESPACE__ . '\register_scripts' );
add_action( 'init', __NAMESPACE__ . '\register_shortcode' );
add_action( 'init', __NAMESPACE__ . '\register_diagram_shortcode' );
add_action( 'init', __NAMESPACE__ . '\register_prose_filters' );
add_action( 'init', __NAMESPACE__ . '\register_pasted_tags' );
add_action( 'init', __NAMESPACE__ . '\register_sharing' );
add_action( 'init', __NAMESPACE__ . '\register_invitations' );
add_action( 'init', __NAMESPACE__ . '\register_sign_in' );
add_action( 'init', __NAMESPACE__ . '\register_blocks' );
add_action( 'init', __NAMESPACE__ . '\register_editor' );
